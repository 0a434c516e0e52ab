import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction

from tests.playing import new_game, turn
from tests.window import Key, settle
from yatzy.game import Write

FAMILY = ("Anna", "Ben", "Cy")
DICE = (5, 5, 2, 1, 6)


def choose(you, seat, item):
    head = you["sheet"].horizontalHeader()
    section = head.count() - len(you.game.players) + seat
    middle = head.sectionViewportPosition(section) + head.sectionSize(section) // 2
    you.click(head.viewport(), QPoint(middle, head.height() // 2))
    menu = you["playerMenu"]
    you.click(menu, menu.actionGeometry(menu.findChild(QAction, f"{item}Action")).center())
    settle()


def test_a_player_is_renamed_from_the_head_of_the_column(you):
    you.sit_at(new_game(players=FAMILY).throw(DICE))
    choose(you, 1, "renamePlayer")
    you.type("anna")
    you.press(Key.Key_Return)
    assert "already has that name" in you.text("nameFault")
    you.type("lena")
    you.press(Key.Key_Return)
    assert (you.dialog, you.stored_game().players) == (None, ("Anna", "annalena", "Cy"))
    you.assert_shows_the_model()


def test_the_others_play_on_when_one_leaves(you):
    you.sit_at(new_game(players=FAMILY).throw(DICE))
    choose(you, 0, "leaveGame")
    you.answer("Leave")
    you.play_turn()
    assert (you.stored_game().left, you.game.current) == ({0}, 2)
    you.assert_shows_the_model()


def test_a_latecomer_joins_the_pad(you):
    you.sit_at(new_game().replay([Write(0, "ones", 3), Write(1, "ones", 2)]), pad=True)
    you.click("addLatecomer")
    you.type("cy")
    you.answer("Add")
    assert (you.stored_game().players, you.game.current) == (("Anna", "Ben", "cy"), 2)
    you.assert_shows_the_model()


def test_saved_throws_are_corrected_on_the_pad(you):
    you.sit_at(new_game("maxi").play(Write(0, "ones", 3)), pad=True)
    choose(you, 0, "correctSavedThrows")
    you.type("2")
    you.press(Key.Key_Return)
    assert (you.dialog, you.stored_game().saved_throws) == (None, (2, 0))


@pytest.mark.parametrize(("answer", "is_allowed"), [("Cancel", 0), ("Allow and take back", 1)])
def test_where_taking_back_is_off_the_key_says_so_and_offers_it(you, answer, is_allowed):
    you.sit_at(turn(new_game(), DICE, "ones"))
    you.press(Key.Key_Z, modifier=Qt.KeyboardModifier.ControlModifier)
    assert you.dialog.windowTitle() == "Taking back is off"
    you.answer(answer)
    assert (you.model.match.take_back, you.points("ones")) == (
        is_allowed,
        None if is_allowed else 1,
    )
    if is_allowed:
        assert you.store.load(you.model.match.id).take_back


def test_a_computer_waits_for_the_answer_to_that_offer(you):
    you.sit_at(turn(new_game(), DICE, "ones"), levels=[None, "easy"])
    you.model.take_back()
    moves = you.game.moves
    you.model.play_for_computer(you.model.match.next_throw())
    assert you.game.moves == moves
    you.answer("Cancel")
    you.wait(lambda: you.game.moves != moves)
