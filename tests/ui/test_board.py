from dataclasses import replace

from PySide6.QtCore import Qt

import yatzy
from tests.playing import new_game, solo, turn, with_open
from tests.strategy.advising import advisor_for
from tests.ui.test_every_page import unnamed_or_out_of_reach
from tests.ui.test_review import review, two_rounds
from tests.window import Key
from yatzy.rules.catalogue import own_sheet
from yatzy.ui.text import advice

SPOKEN = Qt.ItemDataRole.AccessibleTextRole


def shown(you):
    return you["sheet"].cells.game


def cell(you, row, seat=0):
    return you.index(row, seat).data()


def headline(you):
    you.wait(lambda: you.context.advisor.is_idle)
    return you.text("boardHeadline")


def moves(you):
    headline(you)
    return [you["moves"].item(row).text() for row in range(you["moves"].count())]


def give(you, name, text):
    you.click(name)
    you[name].selectAll()
    you.type(text)


def open_at(you, game):
    you.window.navigator.board(game.position, game.players)
    headline(you)


def test_a_position_is_set_up_by_keys_and_every_move_is_ranked(you):
    you.menu("board")
    you.press(Key.Key_Down, Key.Key_Return, Key.Key_Down, Key.Key_Down, Key.Key_Return)
    you.click_cell("yatzy", 0)
    assert you["board_upper_sum1"].placeholderText() == "12?"
    you.type("24556")
    give(you, "board_upper_sum1", "7")
    you.click("boardThrow2")
    game = shown(you)
    assert (set(game.sheet.entries), game.sheet.upper_sum) == ({"ones", "threes", "yatzy"}, 7)
    assert (game.dice, game.throws_made) == ((2, 4, 5, 5, 6), 2)
    assert [cell(you, row) for row in ("ones", "upper_sum", "total")] == ["✓", "7", ""]
    assert you.index("ones", 0).data(SPOKEN) == "Ones, Player 1: filled"
    ranked = [
        advice.move(each.made, game.position) for each in advisor_for(game.rules).hint(game).moves
    ]
    assert [text.split(".")[0] for text in moves(you)] == ranked
    assert headline(you) == ranked[0]
    assert list(unnamed_or_out_of_reach(you)) == []
    you.press(Key.Key_Return, Key.Key_Down, Key.Key_Down)
    assert you.text("boardCost").startswith(ranked[1])
    you.menu("language:da")
    assert (shown(you).position.released(), you["moves"].currentRow()) == (game.position, 1)


def test_a_rivals_total_turns_the_advice_to_the_win(you):
    open_at(you, with_open(solo(), "chance").throw((1,) * 5).throw((4, 4, 5, 5, 6)))
    assert headline(you) == "Enter 24 in Chance"
    you.click("setUp")
    you.click("boardRival")
    you.click_cell("chance", 1)
    give(you, "board_total2", str(shown(you).sheet.total + 25))
    assert moves(you)[0] == "Hold 4 5 5 6. Chance to win: 25.0%"
    you.click("boardRival")
    assert headline(you) == "Enter 24 in Chance"


def test_an_impossible_position_says_why_and_cannot_be_played(you):
    you.menu("board")
    you.click_cell("twos", 0)
    for face in (1, 2, 3):
        you.click(f"boardFace{face}")
    assert you.text("boardReason") == "Too few dice: 3 instead of 5."
    you.type("45")
    give(you, "board_upper_sum1", "7")
    assert you.text("boardReason").endswith("cannot make 7. The nearest are 6 and 8.")
    you.click("sheet", you["sheet"].rect().topLeft())
    you.press(Key.Key_Space)
    assert (shown(you).throws_made, you.find("moves"), cell(you, "upper_sum")) == (1, None, "")
    give(you, "board_upper_sum1", "8")
    you.click("boardRival")
    you.click_cell("twos", 1)
    assert you.text("boardReason") == (
        "Rival: At this turn the number of filled fields must be 1 or 2, but it is 0."
    )
    you.click("clearBoard")
    assert (headline(you), shown(you).players) == ("What is the best move?", ("Player 1",))
    you.click("boardBack")
    assert headline(you) == "That cannot be"


def test_a_move_is_tried_played_and_taken_back_and_nothing_is_stored(you):
    game = turn(turn(new_game(), (1, 1, 1, 2, 3), "ones"), (6,) * 5, "sixes").throw((2, 3, 4, 5, 6))
    open_at(you, game)
    assert cell(you, "sixes", 1) == "30"
    you.click("die1")
    headline(you)
    assert you.text("boardCost").startswith("Hold 2. That gives away")
    assert you.find("comparison")
    you.click("throw")
    assert (shown(you).dice[0], shown(you).throws_made) == (2, 2)
    assert you.text("boardPlayed").startswith("Last move: Hold 2.")
    you.press(Key.Key_Z, modifier=Qt.KeyboardModifier.ControlModifier)
    headline(you)
    you.click_cell("chance", 0)
    assert shown(you).position == game.position
    assert you.text("boardCost").startswith("Enter 20 in Chance. That gives away")
    you.press(Key.Key_Return)
    assert (cell(you, "chance"), shown(you).current) == ("20", 1)
    you.click("setUp")
    you.type("55555")
    assert headline(you) == "Enter 50 in Yatzy"
    you.click("tryMoves")
    you.click("boardPlay")
    assert cell(you, "total", 1) == "80"
    assert you.store.history() == []


def test_an_own_sheet_asks_only_for_what_it_has(you):
    german = yatzy.ruleset("german", forced_order=True)
    rules = own_sheet(replace(german, layout=german.layout[:6], bonus=0, throws=2))
    you.window.navigator.board(rules=rules)
    you.wait(lambda: you.find("boardThrow2"))
    you.click_cell("threes", 0)
    you.type("44123")
    assert (headline(you), shown(you).round) == ("Hold 4 4", 4)
    assert not (you.find("board_upper_sum1") or you.find("boardThrow3"))


def test_saved_throws_and_a_scored_yatzy_are_asked_for_where_they_count(you):
    you.window.navigator.board(rules=yatzy.ruleset("maxi"))
    you.wait(lambda: you.find("board_saved1"))
    you.click_cell("ones", 0)
    you.type("123456")
    you.click("boardThrowSaved")
    give(you, "board_saved1", "1")
    assert (shown(you).throws_made, shown(you).throws_left) == (4, 1)
    you.window.navigator.board(rules=yatzy.ruleset("american"))
    you.wait(lambda: you.find("board_has_yatzy1"))
    you.click_cell("yatzy", 0)
    you.type("66666")
    assert not shown(you).earns_extra
    you.click("board_has_yatzy1")
    assert shown(you).earns_extra


def test_of_several_columns_it_takes_one(you):
    you.window.navigator.board(rules=yatzy.ruleset("german", columns=(1, 2)))
    headline(you)
    assert shown(you).rules == yatzy.ruleset("german")
    assert you.text("boardNote") == "The board takes one column."


def test_a_step_opens_in_it_from_both_pages_of_a_review(you):
    review(you, two_rounds())
    step = you.window.pages.top._model.step
    for leads_on in ("steps", "back"):
        you["openBoard"].click()
        assert headline(you) == advice.move(step.decision.best, step.before)
        assert (shown(you).position, shown(you).players) == (step.before, ("Anna", "Ben"))
        you.press(Key.Key_Escape)
        you.click(leads_on)


def test_the_pads_position_opens_in_it_and_counts_as_a_hint(you):
    you.sit_at(new_game(), pad=True)
    you["typedDice"].insert("24556")
    you.menu("board")
    assert you.text("message") == "A hint keeps Anna out of the high scores for this game."
    you.answer("Cancel")
    assert not (you.model.match.helped or you.find("boardHeadline"))
    you.menu("board")
    you.answer("Open the board")
    assert (you.text("boardDice"), you.model.match.helped) == ("24556", {0})
    assert you.store.load(you.model.match.id).helped == {0}
