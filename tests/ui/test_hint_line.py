"""The hint's line under the sheet, and the comparison behind its "Why?"."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QLabel

from tests.gallery import NAMES, clipped, finish_layouts
from tests.playing import altered, new_game, solo, thrown_out, turn, with_open
from tests.window import Key
from yatzy.game import Show, Throw
from yatzy.model.play.game_model import Suggestion

FOURS = (4, 1, 2, 4, 5)


@pytest.fixture
def you(you):
    you.settings.help_explained = True
    return you


def ask(you):
    you.press(Key.Key_H)
    you.wait(lambda: you.find("hintText"))
    finish_layouts()


def place(you, name):
    finish_layouts()
    return QRect(you[name].mapTo(you.window, QPoint()), you[name].size())


def last_turn():
    """Ben needs 26 in Chance, and has 24 with a throw left."""
    game = turn(with_open(new_game(), "chance"), (5, 5, 5, 5, 5), "chance")
    return game.throw(FOURS).throw((4, 4, 5, 5, 6))


def test_the_button_holds_just_the_advised_dice_and_then_throws(you, announced):
    you.sit_at(solo().throw(FOURS).hold({0, 1}))
    assert not you.find("hintLine")
    ask(you)
    assert you.text("hintText") == "Hold 4 4. Let go of 1"
    assert announced[-1] == f"Hold 4 4. Let go of 1 – {you.text('coachText')}"
    assert [you[name].property("look") for name in ("followHint", "throw")] == ["main", "outline"]
    you.click("followHint")
    assert (you.game.held, you.text("hintText")) == ({0, 3}, "Hold 4 4")
    assert [you[name].property("look") for name in ("followHint", "throw")] == ["", "main"]
    you.click("followHint")
    assert (you.game.throws_made, you.find("hintLine")) == (2, None)


def test_the_hints_key_again_holds_the_dice_but_makes_no_move(you):
    you.sit_at(solo().throw(FOURS))
    ask(you)
    you.press(Key.Key_H, Key.Key_H)
    assert (you.game.held, you.game.throws_made) == ({0, 3}, 1)


def test_a_narrow_line_leaves_the_end_of_a_long_reason_to_why(you):
    you.window.resize(800, 600)
    you.settings.text_size = 150
    you.sit_at(solo().throw((3, 3, 3, 5, 6)))
    ask(you)
    assert you.text("coachText") == "Go for Threes."
    you.click("explain")
    assert "Go for Threes. Three of a kind is worth" in you.text("why")


def test_a_hint_to_throw_all_dice_releases_those_held(you):
    you.sit_at(with_open(solo(), "sixes").throw((1, 2, 3, 4, 4)).hold({3, 4}))
    ask(you)
    assert you.text("followHint") == "Release all"
    you.click("followHint")
    assert (you.game.held, you.text("followHint")) == (set(), "Throw")


def test_either_of_two_dice_alike_follows_the_hint(you):
    you.sit_at(last_turn())
    ask(you)
    assert you.text("coachText") == "You need 26 to win. Throw one 4 again."
    you.type("2345")
    assert you.text("followHint") == "Throw"


def test_an_advised_scratch_takes_one_click(you):
    you.sit_at(thrown_out(with_open(solo(), "yatzy", "sixes"), (1, 2, 3, 4, 6)))
    ask(you)
    assert you.text("hintText") == "Scratch Yatzy"
    you.click("followHint")
    assert you.points("yatzy") == 0


def test_the_button_names_a_saved_throw_before_it_spends_one(you):
    game = altered(with_open(solo("maxi"), "yatzy"), saved_throws=(2,))
    you.sit_at(thrown_out(game, (6, 6, 6, 6, 6, 1)))
    ask(you)
    you.click("followHint")
    assert you.text("followHint") == "Use a saved throw"
    you.click("followHint")
    assert you.game.saved_throws == (1,)


def test_the_line_gives_way_to_the_question_before_a_scratch(you):
    you.sit_at(solo().throw(FOURS))
    ask(you)
    you.click_cell("yatzy")
    assert you.text("prompt").startswith("Scratch Yatzy") and not you.find("hintLine")
    you.press(Key.Key_Escape)
    assert you.find("hintLine")


def test_a_hint_asked_for_during_the_roll_comes_when_the_dice_rest(you):
    you.sit_at(solo())
    you.model._roll_ms = lambda match: 60_000
    you.model.play(Throw(FOURS))
    you.press(Key.Key_H)
    you.wait(lambda: you.context.advisor.is_idle)
    assert (you.find("hintLine"), you.model.suggestion) == (None, Suggestion())
    you.model._roll.start(0)
    you.wait(lambda: you.find("hintText"))
    assert you.model.suggestion.hold == {0, 3}


def test_a_warning_is_not_accepted_before_it_can_be_read(you):
    you.settings.help_explained = False
    you.sit_at(solo())
    you.model._roll_ms = lambda match: 60_000
    you.model.play(Throw(FOURS))
    you.press(Key.Key_H, Key.Key_H)
    you.model._roll.start(0)
    you.wait(lambda: you.find("hintLine"))
    assert you.find("confirmHint") and not you.model.match.helped


@pytest.mark.parametrize(
    ("game", "on_pad", "size"),
    [
        (new_game().throw(FOURS), False, (1200, 700)),
        (new_game("maxi", NAMES).throw((*FOURS, 4)), False, (800, 600)),
        (new_game().play(Show(FOURS, 1)), True, (800, 600)),
    ],
)
def test_the_line_moves_nothing_and_why_covers_nothing(you, game, on_pad, size):
    you.window.resize(*size)
    you.sit_at(game, pad=on_pad)
    if on_pad:
        you.model.pad.give_throw_number(1)
    before = place(you, "sheet")
    ask(you)
    assert place(you, "sheet") == before
    assert place(you, "hintLine").top() > before.bottom()
    you.click("explain")
    why, sheet, line = (place(you, name) for name in ("whyPanel", "sheet", "hintLine"))
    assert why.left() > sheet.right() if size[0] > 800 else why.top() > line.bottom()
    assert you.window.rect().contains(why) and not list(clipped(you.window))


def test_why_stays_open_for_later_hints_until_escape(you):
    you.sit_at(solo().throw(FOURS))
    ask(you)
    you.click("explain")
    assert you.text("betterMove") == "Hold 4 4"
    assert "more later" in you.text("differences")
    before = place(you, "sheet")
    you.model.play(Throw((6, 6, 6, 2, 1)))
    assert (place(you, "sheet"), you.find("betterMove")) == (before, None)
    ask(you)
    assert you.text("betterMove") == "Hold 6 6 6"
    you["whyText"].setFocus()
    you.press(Key.Key_Escape)
    assert you.find("hintLine") and not you.find("whyPanel") and you["throw"].hasFocus()
    you.press(Key.Key_Escape)
    assert you.find("prompt") and not you.find("hintLine")


def test_the_coach_speaks_of_the_win_as_the_hint_does(you):
    you.settings.coach_asks_first = True
    you.sit_at(last_turn())
    you.click_cell("chance")
    you.wait(lambda: you.find("thinkAgain"))
    assert you.text("coachText") == "That lowers the chance to win from 25% to 0%."
    you.click("showBest")
    you.wait(lambda: you.find("hintText"))
    you.click("explain")
    assert you["whyPanel"].findChild(QLabel, "chances").text() == "Winning: 25% against 1.2%"
    assert you["betterMove"].x() < you["otherMove"].x()


def test_advice_that_is_an_estimate_says_so(you):
    you.sit_at(with_open(solo("maxi", bonus=50), "yatzy").throw((6,) * 6))
    ask(you)
    assert you.text("coachText").endswith(" (Estimate)")
