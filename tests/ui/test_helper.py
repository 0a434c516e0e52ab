"""The helper, which shows one seat the hint after each throw."""

from PySide6.QtWidgets import QApplication

from tests.playing import new_game, turn, with_open
from tests.ui.test_player_menu import choose
from tests.window import Key
from yatzy.game import Throw

DICE = (5, 5, 2, 1, 6)


def advised(you):
    """The move in the line, once the advisor is done."""
    you.wait(lambda: not you.model.is_rolling and you.context.advisor.is_idle)
    return you.find("hintLine") and you.text("hintText")


def test_it_shows_one_player_the_hint_after_each_throw_and_leaves_the_keys_alone(you):
    you.sit_at(new_game(), helpers=[0])
    assert advised(you) is None
    focused = QApplication.focusWidget()
    you.model.play(Throw(DICE))
    assert (advised(you), you.model.suggestion.hold) == ("Hold 5 5", {0, 1})
    assert QApplication.focusWidget() is focused
    you.press(Key.Key_1, Key.Key_2)
    assert advised(you) == "Hold 5 5"
    for throws in (2, 3):
        you.press(Key.Key_Space)
        assert (bool(advised(you)), you.game.throws_made) == (True, throws)
    you.press(Key.Key_Return, Key.Key_Return, Key.Key_Space)
    assert (you.game.current, you.game.throws_made, advised(you)) == (1, 1, None)
    assert (you.model.match.can_rank(0), you.model.match.can_rank(1)) == (False, True)


def test_it_waits_for_the_dice_to_rest(you):
    you.settings.reduce_motion = False
    you.sit_at(new_game(), helpers=[0])
    advised(you)
    you.model.play(Throw(DICE))
    assert you.model.is_rolling and you.context.advisor.is_idle
    assert advised(you) == "Hold 5 5"


def test_it_explains_on_request_and_the_coach_keeps_quiet(you):
    you.settings.coach_limit, you.settings.coach_asks_first = 1, True
    you.sit_at(new_game().throw(DICE), helpers=[0])
    assert (advised(you), you.find("otherMove")) == ("Hold 5 5", None)
    you.click("explain")
    assert advised(you) and you.find("otherMove")
    you.click_cell("sixes")
    assert (you.game.sheets[0].entries, advised(you)) == ({"sixes": 6}, None)


def test_it_leaves_the_prompt_its_news(you):
    you.sit_at(new_game().throw((6,) * 5), helpers=[0])
    assert (advised(you), you.text("prompt")) == ("Enter 50 in Yatzy", "Yatzy!")
    game = turn(with_open(new_game(), "chance"), (3, 4, 5, 5, 5), "chance")
    you.sit_at(game.throw((6, 6, 6, 5, 5)), helpers=[1])
    assert advised(you) == "Enter 28 in Chance"
    assert any("23 to win" in text for text in you.texts())


def test_it_is_switched_from_the_head_of_the_column_and_stored(you):
    def stored():
        return you.store.load(you.model.match.id).helpers

    you.sit_at(new_game().throw(DICE))
    choose(you, 0, "helper")
    assert (advised(you), stored()) == ("Hold 5 5", {0})
    choose(you, 0, "helper")
    assert (advised(you), stored(), you.model.suggestion.hold) == (None, set(), None)
    assert you.model.match.helped == {0}


def test_on_the_score_pad_it_says_where_typed_dice_go(you):
    you.sit_at(new_game(), pad=True, helpers=[0])
    you.type("66621")
    assert advised(you) == "Enter 18 in Sixes"
    you.press(Key.Key_H, Key.Key_1)
    assert advised(you) == "Hold 6 6 6"
