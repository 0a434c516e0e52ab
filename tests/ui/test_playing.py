"""Whole games and single turns, by real clicks and keys."""

from itertools import cycle

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import yatzy
from tests.playing import new_game, solo, thrown_out, turn, with_open
from tests.window import PLAIN, ROW_ID, Key, settle

DICE = (5, 5, 2, 1, 6)


@pytest.mark.parametrize(
    ("rules", "names"), [*zip(yatzy.RULESET_IDS, cycle([["Anna", "Ben"], ["Anna"], ["Anna"]]))]
)
def test_a_whole_game_by_mouse(you, rules, names):
    you.start(*names, rules=rules)
    you.play_to_the_end()
    you.assert_shows_the_model()
    best = you.game.winners[0]
    expected = f"{names[best]} wins!" if names[1:] else f"{you.points('total')} points"
    assert you.text("result") == ("Draw" if you.game.winners[1:] else expected)
    assert [summary.id for summary in you.store.history()] == [you.model.match.id]


@pytest.mark.parametrize(
    ("rules", "names"),
    [("american", ["Anna", "Ben"]), ("maxi", ["Anna"]), ("short", ["Anna"]), ("triple", ["Anna"])],
)
def test_a_whole_game_by_keyboard(launch, rules, names):
    """On each kind of sheet: with jokers, with six dice, without a bonus, and with columns."""
    you = launch("--reduce-motion", "--seed", "1", "--rules", rules, "--players", *names)
    while not you.game.is_over:
        seat = you.game.current
        for key in (Key.Key_Space, Key.Key_1, Key.Key_3, Key.Key_Space, Key.Key_3, Key.Key_Space):
            you.press(key)
            if you.model.pending_throw:  # giving up good dice takes a second press
                you.press(key)
        assert (you.game.held, you.game.throws_left) == ({0}, 0)
        field, points = you.best_field(), max(you.game.choices.values())
        you.press(*[Key.Key_Down] * (list(you.game.choices).index(field) + 1), Key.Key_Return)
        assert you["sheet"].cells.index_of(seat, field).data(ROW_ID + 1) == points
    you.assert_shows_the_model()


def test_a_die_is_held_by_its_box_or_itself_and_looks_it(you):
    you.sit_at(solo().throw((5,) * 5))
    you.click("hold1")
    you.click("die2")
    assert you.game.held == {0, 1}
    assert [you[f"hold{n}"].isChecked() for n in (1, 2, 3)] == [True, True, False]
    body = QPoint(you["die1"].width() // 2, you["die1"].height() // 4)
    held, free = (you[name].grab().toImage().pixelColor(body) for name in ("die1", "die3"))
    assert held.lightness() < free.lightness() - 60
    you.click("die1")
    you.click("hold2")
    assert you.game.held == set()


def test_space_on_a_focused_box_holds_instead_of_throwing(you):
    you.sit_at(solo().throw(DICE))
    you.press(Key.Key_Tab, Key.Key_Space)
    assert (you.game.held, you.game.throws_left) == ({0}, 2)


def test_with_all_dice_held_nothing_is_thrown(you):
    you.sit_at(solo().throw(DICE).hold(range(5)))
    you.click("throw")
    you.press(Key.Key_Space)
    assert (you.game.throws_left, "All dice are held" in you.text("prompt")) == (2, True)


def test_a_double_click_is_one_throw(you):
    you.start("Anna")
    you.click("throw", double=True)
    assert you.game.throws_left == 2


@pytest.mark.parametrize("key", [Key.Key_Space, Key.Key_Return])
def test_a_key_held_down_is_one_throw(you, key):
    you.start("Anna")
    QTest.keyPress(you.window.windowHandle(), key)
    for _ in range(4):
        QTest.simulateEvent(you["throw"], False, key, PLAIN, "", True)
        QTest.simulateEvent(you["throw"], True, key, PLAIN, "", True)
    QTest.keyRelease(you.window.windowHandle(), key)
    settle()
    assert you.game.throws_left == 2


def test_so_is_one_whose_repeats_qt_fails_to_recognise(you):
    def send(kind, time):
        event = QKeyEvent(kind, Key.Key_Return, PLAIN)
        event.setTimestamp(time)
        QApplication.sendEvent(you.window.windowHandle(), event)

    you.start("Anna")
    for pressed, released in [(1000, 1660), (1660, 1700), (1700, 1720)]:
        send(QEvent.Type.KeyPress, pressed)
        send(QEvent.Type.KeyRelease, released)
    assert (you.game.throws_left, you["sheet"].hasFocus()) == (2, False)
    send(QEvent.Type.KeyPress, 1800)
    assert (you.game.throws_left, you["sheet"].hasFocus()) == (2, True)


def test_while_the_dice_tumble_nothing_is_given_away_thrown_or_entered(launch):
    you = launch("--language", "en")
    you.sit_at(with_open(solo(), "chance").throw(DICE))
    you.settings.help_explained = True
    prompt = you.text("prompt")
    you.context.coach.ask_hint()
    you.wait(lambda: you.context.coach.advice)
    you.model._roll_ms = lambda match: 60_000  # however slow this machine is
    you.click("throw")
    you.press(Key.Key_Space)
    you.click_cell("chance")
    assert (you.game.throws_left, you.text("prompt"), you.index("chance").data()) == (1, prompt, "")
    you.model._roll.start(0)
    you.wait(lambda: not you.model.is_rolling)
    assert you.index("chance").data() == f"+{sum(you.faces())}"


def test_previews_are_no_entries_and_a_stray_click_fills_nothing(you):
    you.sit_at(new_game().throw(DICE))
    assert (you.index("fives").data(), you.points("fives")) == ("+10", None)
    sheet = you["sheet"]
    you.click_cell("fives", seat=1)
    you.click_cell("fives", seat=-1)  # its label
    you.click_cell("total")
    QTest.mousePress(
        sheet.viewport(), Qt.LeftButton, pos=sheet.visualRect(you.index("ones")).center()
    )
    QTest.mouseRelease(
        sheet.viewport(), Qt.LeftButton, pos=sheet.visualRect(you.index("twos")).center()
    )
    assert [sheet.entries for sheet in you.game.sheets] == [{}, {}]


def test_the_last_entry_stays_marked_and_pictured_until_the_next_throw(you):
    you.sit_at(new_game().throw(DICE))
    you.click_cell("fives")
    marked = lambda: you["sheet"].cells.cell(you.index("fives", 0)).last  # noqa: E731
    assert (marked(), you["lastDice"].dice, you.faces()) == (True, DICE, (0,) * 5)
    assert you.text("prompt") == "Anna entered 10 in Fives. Ben, throw the dice."
    you.click("throw")
    assert (marked(), you.find("lastDice")) == (False, None)


def test_the_sheet_tells_how_far_the_bonus_is(you):
    you.sit_at(turn(solo(), DICE, "fives"))
    spoken = you.index("upper_sum").data(Qt.ItemDataRole.AccessibleTextRole)
    assert spoken == "Upper sum, Anna: 10 points"
    assert you.index("bonus").data() == "53 to go"


def test_a_scratch_by_choice_takes_a_second_deliberate_click(you):
    you.sit_at(solo().throw(DICE))
    you.click_cell("yatzy", double=True)
    assert (you.points("yatzy"), "Scratch Yatzy" in you.text("prompt")) == (None, True)
    you.pause(QApplication.doubleClickInterval())
    you.click_cell("yatzy")
    assert you.points("yatzy") == 0


@pytest.mark.parametrize("between", [Key.Key_Escape, Key.Key_1, Key.Key_Space])
def test_anything_else_withdraws_the_question(you, between):
    you.sit_at(solo().throw(DICE))
    you.click_cell("yatzy")
    you.press(between)
    assert "Scratch" not in you.text("prompt")


def test_a_forced_scratch_is_said_shown_and_takes_one_click(you):
    you.sit_at(thrown_out(with_open(solo(), "threes", "yatzy"), DICE))
    assert you.text("prompt") == "Nothing fits. You must scratch a field."
    forced = [cell.row for cell in you["sheet"].cells.columns[0] if cell.forced]
    assert (forced, you["throw"].isEnabled()) == (["threes", "yatzy"], False)
    you.click_cell("yatzy")
    assert you.points("yatzy") == 0


def test_a_draw_and_the_rematch(you):
    you.sit_at(thrown_out(turn(with_open(new_game(), "chance"), DICE, "chance"), DICE))
    you.click_cell("chance")
    assert (you.text("result"), you.points("total", 0)) == ("Draw", you.points("total", 1))
    you.click("rematch")
    assert you.text("turnDisplay") == "Ben\nReady to throw\nRound 1 of 13"
    assert (you["throw"].isEnabled(), you.faces(), you.find("result")) == (True, (0,) * 5, None)
    you.assert_shows_the_model()


def test_no_dialog_or_page_gives_fresh_throws(you):
    you.sit_at(thrown_out(solo(), DICE))
    you.menu("about")
    you.answer("OK")
    you.press(Key.Key_F1)
    assert you.find("instructionsText")
    you.press(Key.Key_F1, Key.Key_Space)
    assert (you.faces(), you["throw"].isEnabled()) == (DICE, False)


def test_a_further_yatzy_is_explained_and_shown(you):
    game = turn(solo("american"), (4,) * 5, "yatzy").throw((4,) * 5)
    you.sit_at(game, take_back=True)
    assert "earns 100 extra and is a joker" in you.text("prompt")
    you.click_cell("chance")
    you.click_cell("fours")
    assert [you.points(row) for row in ("chance", "yatzy_bonus", "total")] == [None, 100, 170]
    you.click("takeBack")
    assert [you.points(row) for row in ("fours", "yatzy_bonus", "total")] == [None, 0, 50]


def test_an_entry_is_final_unless_the_table_allows_taking_back(you):
    you.sit_at(turn(solo(), DICE, "fives"))
    you.press(Key.Key_Z, modifier=Qt.KeyboardModifier.ControlModifier)
    assert (you.points("fives"), you.find("takeBack")) == (10, None)


def test_a_game_finished_twice_is_listed_once(you):
    you.sit_at(with_open(solo(), "chance").throw(DICE), take_back=True)
    you.click_cell("chance")
    you.press(Key.Key_Z, modifier=Qt.KeyboardModifier.ControlModifier)
    assert (you.find("result"), you.store.history(), you.faces()) == (None, [], DICE)
    you.click_cell("chance")
    assert len(you.store.history()) == len(you.store.statistics.high_scores(you.game.rules)) == 1
    assert you.text("story").startswith("Your first game")
