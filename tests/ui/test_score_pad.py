import pytest
from PySide6.QtWidgets import QApplication

from tests.playing import new_game
from tests.window import Key
from yatzy.game import Mark


@pytest.fixture
def pad(you):
    you["player1"].setText("Anna")
    you["player2"].setText("Ben")
    you.click("scorePad")
    return you


@pytest.mark.parametrize("text", ["55526", "5 5 5 2 6", "5-5-5-2-6", "5,5,5,2,6"])
def test_typed_dice_count_as_the_last_throw_and_give_previews(pad, text):
    pad.type(text)
    assert (pad.game.dice, pad.game.throws_left, pad.game.held) == ((5, 5, 5, 2, 6), 0, set())
    pad.click_cell("three_of_a_kind")
    assert (pad.points("three_of_a_kind"), pad.text("typedDice")) == (23, "")


def test_dice_are_clicked_in_and_get_a_hint_for_their_throw(pad):
    pad.click("face6", double=True)
    for face in (6, 6, 1):
        pad.click(f"face{face}")
    pad["whichThrow"].setFocus()
    pad.press(Key.Key_Up, Key.Key_H)
    pad.wait(lambda: pad.find("hintText"))
    assert (pad.game.throws_left, pad.text("hintText")) == (1, "Hold 6 6 6 6")


@pytest.mark.parametrize(
    ("text", "fault"),
    [("5557", "“7” is not on a die"), ("555", "Too few dice: 3"), ("555266", "Too many dice: 6")],
)
def test_wrong_input_names_its_fault(pad, text, fault):
    pad.type(text)
    pad.press(Key.Key_Return)
    assert (fault in pad.text("diceFault"), pad.game.dice, pad.text("typedDice")) == (
        True,
        (),
        text,
    )


def test_points_are_picked_corrected_and_erased(pad):
    pad.click_cell("threes")
    assert pad.answers() == ["0", "3", "6", "9", "12", "15"]
    pad.answer("9")
    assert (pad.points("threes"), pad.game.current) == (9, 1)
    pad.click_cell("threes", seat=0)
    pad.answer("12")
    assert (pad.points("total"), pad.game.current) == (12, 1)
    pad.click_cell("threes", seat=0)
    pad.answer("Erase this entry")
    assert (pad.points("threes"), pad.game.current) == (None, 0)


@pytest.mark.parametrize("players", [["Anna"], ["Anna", "Ben"]])
def test_a_whole_game_by_keyboard_is_marked_and_has_no_review(you, players):
    """Each turn's cursor starts at the first open field of the player to move."""
    you.sit_at(new_game(players=players), pad=True)
    rules = you.game.rules
    for _ in range(len(players) * len(rules.fields)):
        you.press(Key.Key_Return, Key.Key_Return, Key.Key_Tab, Key.Key_Return)
        you.activate()
    lowest = tuple(rules.possible_points(field)[1] for field in rules.fields)
    assert {sheet.cells for sheet in you.game.sheets} == {lowest}
    assert (you.store.history()[0].marks, you.find("review")) == ({Mark.PAD}, None)
    assert you.store.statistics.faces().thrown == 0


def test_space_throws_nothing(you):
    you.sit_at(new_game(), pad=True)
    you["sheet"].setFocus()
    you.press(Key.Key_Space)
    assert you.game.moves == ()


@pytest.mark.parametrize("forced_order", [False, True])
def test_escape_closes_the_values_and_writes_nothing(you, forced_order):
    you.sit_at(new_game(forced_order=forced_order), pad=True)
    you.click_cell("chance")
    assert QApplication.focusWidget().window() is you["valuePicker"]
    you.press(Key.Key_Escape)
    assert (you.dialog, you.game.moves) == (None, ())


def test_a_pad_gives_way_to_a_game_with_fewer_dice(you):
    you.sit_at(new_game("danish6"), pad=True)
    you.sit_at(new_game().throw((1, 2, 3, 4, 5)))
    you.assert_shows_the_model()
