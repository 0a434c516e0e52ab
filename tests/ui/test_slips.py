"""A slip of the hand loses nothing, and is pointed out."""

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from tests.playing import new_game, solo, thrown_out, turn, with_open
from tests.ui.test_practice import position
from tests.ui.test_score_pad import FAMILY, write
from tests.window import PLAIN, Key, settle
from yatzy.game import Join, Write
from yatzy.model.play.game_model import GameModel, Role, Suggestion

YATZY, POOR = (4,) * 5, (1, 2, 2, 4, 6)
QUESTION = "Give up your 50 in Yatzy? Press again to throw anyway."
OUT_OF_TURN = "That was out of turn."


def maxi_with_saved_throws(dice):
    return thrown_out(turn(solo("maxi"), (*POOR, 6), "ones"), dice)


def is_at(you, field):
    return you["sheet"].hasFocus() and you["sheet"].currentIndex() == you.index(field)


def repeat(widget, key):
    QTest.simulateEvent(widget, False, key, PLAIN, "", True)
    QTest.simulateEvent(widget, True, key, PLAIN, "", True)
    settle()


def test_enter_throws_once_and_then_takes_the_yatzy(launch):
    you = launch("--language", "en", "--seed", "394", "--players", "Anna", "Ben")
    you.press(Key.Key_Return, Key.Key_Return)  # the second while the dice roll
    you.wait(lambda: not you.model.is_rolling)
    assert you.text("prompt") == "Yatzy! Take your 50."
    you.press(Key.Key_Return)
    assert (you.game.throws_made, is_at(you, "yatzy")) == (1, True)
    you.press(Key.Key_Return)
    assert you.points("yatzy") == 50


@pytest.mark.parametrize("focus", ["throw", "hold1", "sheet"])
def test_enter_goes_to_the_hinted_field_or_else_the_first(you, focus):
    you.sit_at(solo().throw(POOR))
    you[focus].setFocus()
    you.press(Key.Key_Enter)
    assert is_at(you, "ones")
    you.model.suggest(Suggestion(field="chance"))
    you[focus].setFocus()
    you.press(Key.Key_Enter)
    assert (is_at(you, "chance"), len(you.game.moves)) == (True, 1)


def test_enter_spends_no_saved_throw(you):
    you.sit_at(game := maxi_with_saved_throws((4,) * 6))
    you["spendSavedThrow"].setFocus()
    you.press(Key.Key_Return)
    assert (you.game, is_at(you, "yatzy")) == (game, True)


def test_enter_on_throw_gives_no_answer_in_practice(you):
    you.click("practice")
    you.click("startPractice")
    while not position(you).can_throw or position(you).next_throw_is_saved:
        you.window.pages.top._session.advance()
    you["throw"].setFocus()
    you.press(Key.Key_Return)
    you.wait(lambda: you.context.advisor.is_idle)
    assert (you["sheet"].hasFocus(), you.text("results")) == (True, "0 of 0 right")


def test_throwing_a_yatzy_away_takes_a_second_press(you, announced):
    you.sit_at(solo().throw(YATZY))
    you.press(Key.Key_Space)
    repeat(you["throw"], Key.Key_Space)
    assert (you.faces(), you.text("prompt"), announced[-1]) == (YATZY, QUESTION, QUESTION)
    you.press(Key.Key_Space)
    assert you.game.throws_made == 2


@pytest.mark.parametrize("between", [Key.Key_Escape, Key.Key_1, Key.Key_Down, Key.Key_Return])
def test_anything_else_withdraws_the_throw(you, between):
    you.sit_at(solo().throw(YATZY))
    you.press(Key.Key_Space, between)
    assert you.text("prompt") == "Yatzy! Take your 50."
    you.press(Key.Key_Space)
    assert (you.faces(), you.text("prompt")) == (YATZY, QUESTION)


@pytest.mark.parametrize(
    ("game", "button"),
    [(solo().throw(YATZY), "throw"), (maxi_with_saved_throws((4,) * 6), "spendSavedThrow")],
)
def test_a_double_click_throws_no_yatzy_away(you, game, button):
    you.sit_at(game)
    you.click(button, double=True)
    you.click(button)
    assert (you.game, you.text("prompt").startswith("Give up")) == (game, True)
    you.pause(QApplication.doubleClickInterval() + 20)
    you.click(button)
    assert you.game.throws_made == game.throws_made + 1


def test_the_key_for_a_saved_throw_asks_too(you):
    you.sit_at(game := maxi_with_saved_throws((4,) * 6))
    you.press(Key.Key_S, Key.Key_Space)
    assert you.game == game
    you.press(Key.Key_S)
    assert you.game.throws_made == 4


@pytest.mark.parametrize(("held", "throws"), [({0, 1, 2, 3}, 2), ({0, 1, 2, 4}, 2), ({0, 3, 4}, 1)])
def test_a_throw_that_cannot_lose_the_combination_is_not_questioned(you, held, throws):
    you.sit_at(with_open(solo(), "small_straight", "ones").throw((1, 2, 3, 4, 4)).hold(held))
    you.press(Key.Key_Space)
    assert you.game.throws_made == throws


def test_nor_is_one_in_a_puzzle_or_on_the_pad(you):
    you.sit_at(solo().throw(YATZY))
    puzzle = GameModel(role=Role.PUZZLE)
    puzzle.open(you.model.match)
    answers = []
    puzzle.answered.connect(answers.append)
    puzzle.throw()
    assert (answers, puzzle.proposed) == ([you.model.match.next_throw()], None)
    you.sit_at(solo(), pad=True)
    you.type("44444")
    you.model.pad.give_throw_number(1)
    you["sheet"].setFocus()
    you.press(Key.Key_Space)
    assert "Give up" not in you.text("prompt")


def test_enter_goes_from_name_to_name_and_starts_from_the_last(you):
    you.click("addPlayer")
    you["player2"].setText("Bo")
    you["player1"].setFocus()
    for number, name in enumerate(FAMILY, 1):
        repeat(you[f"player{number}"], Key.Key_Return)
        assert you[f"player{number}"].hasFocus()
        you.type(name)
        you.press(Key.Key_Return)
    assert you.game.players == FAMILY


@pytest.mark.parametrize("typed", ["", "55526"])
def test_a_second_entry_in_a_round_is_out_of_turn(you, announced, typed):
    you.sit_at(new_game(players=FAMILY).play(Write(0, "sixes", 18)), pad=True)
    you.type(typed)
    write(you, "fives", 15, seat=0)
    assert you.text("prompt").startswith(f"Anna entered 15 in Fives. {OUT_OF_TURN}")
    assert OUT_OF_TURN in announced[-1]
    write(you, "fives", 10, seat=1)
    assert OUT_OF_TURN not in you.text("prompt")


def test_latecomers_catch_up_in_any_order(you):
    game = solo().replay(Write(0, field, 0) for field in ("ones", "twos", "threes"))
    you.sit_at(game.replay([Join("Ben"), Join("Cy")]), pad=True)
    for seat in (2, 1):
        for field in ("ones", "twos"):
            write(you, field, 2, seat)
            assert you.points(field, seat) == 2
            assert OUT_OF_TURN not in you.text("prompt")


@pytest.mark.parametrize(("old", "new"), [(23, 20), (23, 0), (0, 20)])
def test_a_correction_says_what_it_changed(you, announced, old, new):
    game = new_game().replay([Write(0, "ones", 3), Write(0, "three_of_a_kind", old)])
    you.sit_at(game, pad=True)
    write(you, "three_of_a_kind", new, seat=0)
    for said in (you.text("prompt"), announced[-1]):
        assert said.startswith(f"Three of a kind for Anna changed from {old} to {new}.")
        assert OUT_OF_TURN not in said


def test_a_correction_earns_no_bonus_twice(you):
    upper = {"fours": 20, "fives": 25, "sixes": 30}
    you.sit_at(solo().replay(Write(0, *entry) for entry in upper.items()), pad=True)
    write(you, "sixes", 24)
    assert (you.points("sixes"), "bonus" in you.text("prompt")) == (24, False)


@pytest.mark.parametrize("is_portal", [True, False])
@pytest.mark.parametrize("action", ["export", "saveAs", "backUp", "print"])
def test_a_name_without_its_suffix_replaces_nothing_unasked(you, tmp_path, action, is_portal):
    you.sit_at(solo().throw(POOR))
    for answer in ("Cancel", "Replace"):
        you.menu(action)
        if action == "print":
            you.answer("Save as PDF…")
        path = tmp_path / f"budget{you.dialog.nameFilters()[0].partition('*')[2][:-1]}"
        path.write_bytes(b"older")
        # As a portal does, it then has no question about a name that it has not seen.
        you.dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, is_portal)
        QTimer.singleShot(0, you.window, lambda: refuse_qts_question(you))
        you.choose_file(tmp_path / "budget")
        assert you.text("message") == f"There is a file named {path.name} already."
        you.answer(answer)
        you.wait(lambda: not you.dialog)
        assert (path.read_bytes() == b"older") == (answer == "Cancel")


def refuse_qts_question(you):
    """It would block the test."""
    if isinstance(you.dialog, QMessageBox):
        you.dialog.reject()


def test_two_windows_keep_each_others_house_rules(launch):
    windows = {"german": launch("--language", "en"), "maxi": launch("--language", "en")}
    for rules, you in windows.items():
        you.activate()
        you.click("changeRules"), you.click(rules), you.click("bonusLine")
        you["bonus"].setValue(77)
    settings = launch().settings
    assert [settings.rules(rules).bonus for rules in windows] == [77, 77]
