from dataclasses import replace
from datetime import UTC, datetime

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication

from tests.playing import new_game
from tests.window import Key
from yatzy.game import Erase, Mark, Match, Write

FAMILY = ("Anna", "Ben", "Cy")


@pytest.fixture
def pad(you):
    you.sit_at(new_game(players=FAMILY), pad=True)
    return you


def write(you, field, points, seat=None):
    you.click_cell(field, seat)
    you.type(str(points))
    you.press(Key.Key_Return)
    you.activate()


def erase(you, field, seat):
    you.click_cell(field, seat)
    you.answer("Erase this entry")


def undo(you):
    you.press(Key.Key_Z, modifier=Qt.KeyboardModifier.ControlModifier)


def entries(you):
    return [sheet.entries for sheet in you.game.sheets]


def marked(you):
    return [each.text() for each in you.dialog.findChildren(QAbstractButton) if each.isChecked()]


@pytest.mark.parametrize("text", ["55526", "5 5 5 2 6", "5-5-5-2-6", "5,5,5,2,6"])
def test_typed_dice_count_as_the_last_throw_and_give_previews(pad, text):
    pad.type(text)
    assert (pad.game.dice, pad.game.throws_left, pad.game.held) == ((5, 5, 5, 2, 6), 0, set())
    pad.click_cell("three_of_a_kind")
    assert (pad.points("three_of_a_kind"), pad.text("typedDice")) == (23, "")


def test_the_throws_number_is_asked_for_only_when_a_hint_needs_it(pad):
    pad.click("face6", double=True)
    for face in (6, 6, 1):
        pad.click(f"face{face}")
    assert not pad.find("throwQuestion")
    pad.press(Key.Key_H)
    pad.click("confirmHint")
    assert pad.find("throwQuestion")
    pad.type("2")
    pad.wait(lambda: pad.find("hintText"))
    assert (pad.game.throws_left, pad.game.dice) == (1, (6, 6, 6, 6, 1))
    assert (pad.text("hintText"), pad.model.match.helped) == ("Hold 6 6 6 6", {0})


@pytest.mark.parametrize(
    ("text", "fault"),
    [("5557", "“7” is not on a die"), ("555", "Too few dice: 3"), ("555266", "Too many dice: 6")],
)
def test_wrong_input_names_its_fault(pad, text, fault):
    pad["typedDice"].insert(text)
    pad.press(Key.Key_Return)
    assert fault in pad.text("diceFault")
    assert (pad.game.dice, pad.text("typedDice")) == ((), text)


def test_typed_points_are_written(pad):
    write(pad, "chance", 23)
    write(pad, "three_of_a_kind", 23)
    write(pad, "yatzy", "-")
    assert entries(pad) == [{"chance": 23}, {"three_of_a_kind": 23}, {"yatzy": 0}]


@pytest.mark.parametrize(
    ("field", "text", "possible"),
    [
        ("chance", "31", "5 to 30"),
        ("three_of_a_kind", "4", "0, 5 to 30"),
        ("fives", "23", "0, 5, 10, 15, 20, 25"),
        ("full_house", "", "0, 25"),
    ],
)
def test_an_impossible_number_or_none_writes_nothing_and_says_what_is_possible(
    pad, field, text, possible
):
    pad.click_cell(field)
    pad.type(text)
    pad.press(Key.Key_Return, Key.Key_Return)
    assert pad.text("pointsFault").endswith(f"takes {possible}.")
    assert pad.game.moves == ()


def test_a_double_click_opens_the_values_and_writes_nothing(pad):
    pad.click_cell("chance", double=True)
    assert (pad.dialog, pad.game.moves) == (pad["valuePicker"], ())


def test_an_entry_is_marked_and_enter_leaves_it(pad):
    write(pad, "fives", 15)
    pad.click_cell("fives", 0)
    assert (marked(pad), QApplication.focusWidget().selectedText()) == (["15"], "15")
    pad.press(Key.Key_Return)
    assert (pad.dialog, pad.game.moves) == (None, (Write(0, "fives", 15),))


def test_every_step_is_undone_in_turn(pad):
    seen = [entries(pad)]
    for step in (
        lambda: write(pad, "chance", 23),
        lambda: (pad.type("55526"), pad.click_cell("fives")),
        lambda: write(pad, "chance", 17, seat=0),
        lambda: erase(pad, "fives", 1),
    ):
        step()
        assert entries(pad) != seen[-1]
        seen.append(entries(pad))
    for before in reversed(seen[:-1]):
        undo(pad)
        assert entries(pad) == before
    assert pad.stored_game() == pad.game


def test_undoing_takes_typing_away_before_it_touches_the_sheet(pad):
    write(pad, "chance", 23)
    pad.type("552135")
    for text in ("", "5 5 2 1 3", ""):
        undo(pad)
        assert (pad.text("typedDice"), pad.points("chance")) == (text, 23)


@pytest.mark.parametrize("with_dice", [False, True])
def test_whoever_scores_first_has_started(pad, with_dice):
    if with_dice:
        pad.type("66553")
        pad.click_cell("chance", 1)
    else:
        write(pad, "chance", 25, seat=1)
    assert pad.game.current == 2
    pad.type("55526")
    pad.click_cell("fives", 2)
    assert (entries(pad), pad.game.current) == ([{}, {"chance": 25}, {"fives": 15}], 0)


@pytest.mark.parametrize("first", ["55213", "5 5 2 1 3 "])
def test_a_second_throw_replaces_the_first(pad, first):
    pad.type(f"{first}55526")
    assert (pad.game.dice, pad.text("typedDice")) == ((5, 5, 5, 2, 6), "55526")
    assert not pad.find("diceFault")


@pytest.mark.parametrize("erase_first", [False, True])
def test_dice_stay_while_an_old_entry_is_moved(pad, erase_first):
    write(pad, "chance", 23)
    write(pad, "chance", 20)
    pad.type("55526")
    steps = [lambda: write(pad, "three_of_a_kind", 23, 0), lambda: erase(pad, "chance", 0)]
    for step in steps[:: -1 if erase_first else 1]:
        step()
        assert (pad.game.current, pad.faces()) == (2, (5, 5, 5, 2, 6))
    pad.click_cell("fives", 2)
    assert entries(pad) == [{"three_of_a_kind": 23}, {"chance": 20}, {"fives": 15}]


def test_somebody_who_is_ahead_is_offered_the_dice(pad):
    write(pad, "chance", 23)
    pad.type("55526")
    pad.click_cell("fives", 0)
    pad.answer("Use the dice 5 5 5 2 6: 15 points")
    assert (entries(pad)[0], pad.game.dice) == ({"chance": 23, "fives": 15}, ())


def test_a_corrected_game_keeps_its_date(you):
    game, march = new_game(players=["Anna"]), datetime(2026, 3, 1, 18, tzinfo=UTC)
    game = game.replay(game.pad.writable(0, field)[0] for field in game.rules.fields)
    you.sit_at(replace(Match.new(game, pad=True), started=march, played=march))
    write(you, "fives", 15, seat=0)
    erase(you, "chance", 0)
    write(you, "chance", 23, seat=0)
    assert [(each.played, each.totals) for each in you.store.history()] == [(march, (38,))]


def test_the_pad_counts_saved_throws(you):
    you.sit_at(new_game("maxi", ["Anna"]), pad=True)
    you.type("555126")
    you.click("whichThrow1")
    assert you.text("throwsKept").endswith(": 2")
    you.click_cell("fives")
    assert you.game.saved_throws == (2,)
    you.click_cell("chance")
    you.click("throwsTakenSaved")
    you.answer("23")
    assert (you.game.saved_throws, you.points("chance")) == ((1,), 23)
    undo(you)
    assert you.game.saved_throws == (2,)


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
        you.press(Key.Key_Return, Key.Key_Return, Key.Key_Down, Key.Key_Tab, Key.Key_Return)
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


def test_the_prompt_tells_of_leaving_and_of_taking_that_back(you):
    you.sit_at(new_game(players=["Anna", "Ben", "Cleo"]), pad=True)
    you.model.leave(2)
    assert you.text("prompt").startswith("Cleo has left. Anna: type your dice")
    you.menu("takeBack")
    assert you.text("prompt").startswith("The last step was taken back. Anna: type your dice")


def test_the_prompt_names_the_cell_that_was_taken_back(you):
    you.sit_at(new_game(players=["Anna", "Ben", "Cleo"]), pad=True)
    for move in (
        Write(0, "twos", 6),
        Write(1, "chance", 20),
        Write(0, "twos", 8),
        Erase(1, "chance"),
    ):
        you.model.play(move)
    for cell in ("Chance for Ben", "Twos for Anna", "Chance for Ben", "Twos for Anna"):
        you.menu("takeBack")
        assert you.text("prompt").startswith(f"Taken back: {cell}.")


def test_enter_leads_to_the_best_field_of_the_player_to_move_whatever_was_clicked_before(you):
    you.sit_at(new_game(players=["Anna", "Ben", "Cleo"]), pad=True)
    you["sheet"].setCurrentIndex(you.index("ones", 2))  # as a click on her name does
    you["typedDice"].setFocus()
    you.type("33322")
    you.press(Key.Key_Return, Key.Key_Return)
    assert you.game.sheets[0].entries == {"full_house": 25}


def test_an_entry_out_of_turn_is_pointed_out(you):
    you.sit_at(new_game(players=["Anna", "Ben", "Cleo"]), pad=True)
    for seat, is_early in ((1, False), (0, True), (2, False)):  # Ben starts, and Cleo is next
        you.model.play(Write(seat, "sixes", 18))
        assert ("That was out of turn." in you.text("prompt")) == is_early


@pytest.mark.parametrize("field", ["ones", "chance"])
def test_the_picker_stays_inside_the_window_also_once_it_refuses_a_value(you, field):
    you.sit_at(new_game("danish6"), pad=True)
    you.click_cell(field, 1)
    for _ in range(2):
        assert you.window.geometry().contains(you.dialog.geometry())
        you.type("99")
        you.press(Key.Key_Return)


def test_a_name_that_is_taken_back_takes_its_colour_along(you):
    you.sit_at(new_game(players=["Karl", "Dora"]), pad=True)
    colours = you.context.library.faces_of(you.model.match)
    you.model.rename(0, "Oma")
    you.menu("takeBack")
    assert you.context.library.faces_of(you.model.match) == colours
