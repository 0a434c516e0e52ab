from datetime import date, timedelta

from PySide6.QtCore import QDate

from tests.playing import played_out
from tests.ui.test_start_page import have_played
from yatzy import ruleset
from yatzy.game import Mark, Match
from yatzy.game.dice import seed_of_the_day

TODAY = date.today()


def waiting(you):
    faces = filter(None, (you.find(f"turn{place}") for place in range(1, 9)))
    return [face.accessibleName().rpartition(": ")[2] for face in faces]


def test_the_result_shows_who_is_still_to_play_and_one_click_starts_their_turn(you):
    have_played(you, "Anna", "Ben", "Cleo")
    you.choose_sheet("short")
    you.click("daily1")
    you.play_to_the_end()
    assert waiting(you) == ["Ben", "Cleo"]
    for left in (["Cleo"], []):
        you.click("turn1")
        assert (you.model.match.day, you.game.rules.id, you.game.moves) == (TODAY, "short", ())
        you.play_to_the_end()
        assert waiting(you) == left
    assert Mark.LATE not in you.model.match.marks


def test_a_missed_day_is_played_from_the_calendar_late_and_outside_the_streak(you):
    missed = TODAY - timedelta(days=1)
    for day in (TODAY - timedelta(days=2), TODAY):
        you.store.save(played_out(Match.of_the_day(ruleset("short"), "Anna", day)))
    you.choose_sheet("short")
    you.menu("table"), you.click("daysTab")
    assert waiting(you) == []
    you["calendar"].setSelectedDate(QDate(missed.year, missed.month, missed.day))
    you.wait(lambda: you.find("turn1"))
    you.click("turn1")
    assert (you.model.match.day, you.model.match.seed) == (missed, seed_of_the_day(missed))
    you.play_to_the_end()
    assert you.text("streak") == "Played late, so outside the streak"
    daily = you.context.daily
    assert (daily.streak("Anna"), daily.days_played("Anna", late=True)) == (1, {missed})
    you.click("dailyCalendar")
    assert (any("Anna · played late" in text for text in you.texts()), waiting(you)) == (True, [])


def test_a_typed_name_that_is_too_long_stays_on_the_start_page(you):
    have_played(you, "Anna")
    you["player1"].setText("x" * 41)
    you.click("ourTable")
    you.click("daysTab")
    assert waiting(you) == ["Anna"]
    you.menu("newGame")
    you.click("practice")
    assert not any("x" * 41 in text for text in you.texts())
    you.menu("board")
    assert you.find("boardDice")
