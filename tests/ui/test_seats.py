from collections import Counter
from datetime import date, timedelta
from random import Random

from PySide6.QtCore import QDate

from tests.storage.matches import scored
from tests.ui.test_start_page import have_played
from tests.window import Key
from yatzy.game import Mode
from yatzy.game.face import Face
from yatzy.game.roll_off import roll_off
from yatzy.ui.pages.game.player_menu import PlayerMenu


def faces(you):
    return you.context.library.faces_of(you.model.match)


def type_names(you, *names):
    for number, name in enumerate(names, 1):
        you[f"player{number}"].setText(name)


def test_known_players_take_the_empty_seats_at_one_click_each(you):
    have_played(you, "Mormor", "Mor", "Mikkel")
    for place in (3, 1, 1):
        you.click(f"known{place}")
    assert not you.find("known1")
    you.press(Key.Key_Return)
    assert you.game.players == ("Mikkel", "Mormor", "Mor")
    assert [face.portrait for face in faces(you)] == ["owl", "cat", "bear"]


def test_a_removed_player_is_offered_again(you):
    have_played(you, "Anna", "Ben")
    type_names(you, "Anna", "Ben")
    you.click("removePlayer1")
    assert (you.text("player1"), you.text("player2")) == ("Ben", "")
    assert you["known1"].accessibleName() == "Anna"


def test_a_known_player_starts_the_daily_game_by_their_face_and_is_ticked(you):
    have_played(you, "Anna", "Ben")
    type_names(you, "Anna")
    you.click("daily2")
    assert (you.game.players, you.model.match.mode) == (("Ben",), Mode.DAILY)
    you.play_to_the_end()
    you.menu("newGame")
    ticked = {you[n].accessibleName(): you[n].is_ticked for n in ("daily1", "daily2")}
    assert ticked == {
        f"Game of the day: Ben scored {you.game.sheet.total}.": True,
        "Game of the day: Anna has not played it yet.": False,
    }


def test_the_face_shown_at_first_sight_is_the_one_that_stays(you):
    you.seat_computer(1, "easy")
    you["player2"].setText("Mikkel")
    shown = (you["face1"].face, you["face2"].face)
    you.click("start")
    you.wait(lambda: you.game.moves)
    assert faces(you) == shown == (Face(1, "robot-easy"), Face(0, "cat"))


def test_a_click_on_a_face_changes_it_for_good_and_a_taken_colour_is_swapped(launch):
    you = launch()
    type_names(you, "Anna", "Ben")
    you.click("face2")
    you.click("whale")
    you.click("colour1")
    you.answer("Done")
    assert (you["face1"].face, you["face2"].face) == (Face(1, "cat"), Face(0, "whale"))
    you.quit()
    assert faces(launch("--players", "Ben", "Anna")) == (Face(0, "whale"), Face(1, "cat"))


def test_a_computer_has_its_own_name_and_typing_seats_a_person(launch):
    you = launch()
    you.settings.seats = [["Anna", None], ["Ben", "easy"]]
    you.quit()
    you = launch()
    assert (you.text("player2"), you["player2"].placeholderText()) == ("", "Pip")
    you["player2"].setFocus()
    you.type("Cy")
    you.press(Key.Key_Return)
    assert (you.game.players, you.model.match.levels) == (("Anna", "Cy"), (None, None))


def test_a_columns_menu_changes_the_face_and_the_helper_for_good_but_no_computer(you):
    def entries(seat):
        menu = PlayerMenu(you.model, seat, you.window, you.context.library)
        return {action.objectName(): action for action in menu.actions()}

    type_names(you, "Anna")
    you.click("addComputer")
    you.click("start")
    you.click("throw")
    assert list(entries(1)) == ["leaveGameAction"]
    entries(0)["helperAction"].trigger()
    entries(0)["faceAction"].trigger()
    you.click("owl")
    you.answer("Done")
    assert (faces(you)[0].portrait, len(you.game.moves)) == ("owl", 1)
    you.menu("newGame")
    assert (you["face1"].face.portrait, you.text("seatLine1")) == ("owl", "With a helper")


def test_seats_can_be_moved(you):
    type_names(you, "Anna", "Ben")
    you.click("addComputer")
    you.seat_menu(3, "moveUp")
    you.seat_menu(1, "moveDown")
    you.click("start")
    assert you.game.players == ("Rollo", "Anna", "Ben")


def test_a_roll_off_seats_the_highest_throw_first(you):
    type_names(you, "Anna", "Ben")
    orders = set()
    while len(orders) < 2:
        you.seat_menu(1, "rollOff")
        first, second = map(sum, you.context.setup.rolled.values())
        assert first > second
        orders.add((you.text("player1"), you.text("player2")))
    assert orders == {("Anna", "Ben"), ("Ben", "Anna")}


def test_every_seat_wins_a_roll_off_as_often():
    chance = Random(1)
    sums = [list(map(sum, roll_off(8, chance))) for _ in range(4000)]
    assert all(len(set(each)) == 8 for each in sums)
    wins = Counter(each.index(max(each)) for each in sums)
    assert all(430 < wins[seat] < 570 for seat in range(8))


def test_a_head_start_and_a_helper_are_remembered_with_the_player(launch):
    you = launch()
    type_names(you, "Mor", "Mikkel")
    assert not you.find("seatLine2")
    you.seat_menu(2, "fairGame")
    assert (you.dialog.focusWidget(), you.find("evenChances")) == (you["headStart1"], None)
    you["headStart2"].choose(60)
    you.click("helper2")
    you.answer("Done")
    assert you.text("seatLine2") == "Head start: 60 points · With a helper"
    you.quit()
    for names, rules, head_starts in (
        (("Mikkel", "Far"), "german", (60, 0)),
        (("Mikkel", "Far"), "short", (30, 0)),
        (("Mikkel",), "german", (0,)),
    ):
        you = launch("--rules", rules, "--players", *names)
        assert (you.game.position.head_starts, you.model.match.helpers) == (head_starts, {0})
        you.quit()


def test_one_click_evens_the_chances_of_players_with_a_history(you):
    for hour in range(3):
        you.store.save(scored({"Mor": 115, "Mikkel": 55}, hour))
    you.menu("newGame")
    type_names(you, "Mor", "Mikkel")
    you.click("addComputer")
    you.seat_menu(1, "fairGame")
    you.click("evenChances")
    you.answer("Done")
    you.click("start")
    assert you.game.position.head_starts == (105, 165, 0)


def test_a_paper_game_is_entered_with_its_date_and_the_next_one_is_today(you):
    day = date.today() - timedelta(days=400)
    type_names(you, "Anna", "Ben")
    assert not you.find("otherDay")
    you.click("scorePad")
    you.click("otherDay")
    you["playedOn"].setDate(QDate(day.year, day.month, day.day))
    you.click("start")
    assert you.model.match.played.astimezone().date() == day
    you.menu("newGame")
    you.click("scorePad")
    you.click("start")
    assert you.model.match.played.astimezone().date() == date.today()
