from datetime import date, timedelta

import pytest

import yatzy
from tests.playing import played_out
from tests.strategy.advising import advisor_for
from yatzy.game import Match
from yatzy.game.dice import seed_of_the_day
from yatzy.model.play.daily_game import streak_of
from yatzy.strategy.players.simulation import play

GERMAN = yatzy.ruleset("german")
DAY = date(2026, 3, 1)


@pytest.mark.parametrize(
    ("days_ago", "streak"), [((), 0), ((0,), 1), ((1, 2), 2), ((0, 1, 2, 4), 3), ((2, 3), 0)]
)
def test_a_streak_ends_today_or_yesterday(days_ago, streak):
    assert streak_of([DAY - timedelta(days=n) for n in days_ago], DAY) == streak


def test_only_finished_first_attempts_make_a_streak(context):
    for days_ago in (1, 2):
        day = date.today() - timedelta(days=days_ago)
        context.library.save(played_out(Match.of_the_day(GERMAN, "Anna", day)))
    begun = Match.of_the_day(GERMAN, "Anna", date.today())
    context.library.save(begun.play(begun.next_throw()))
    assert (context.daily.streak("anna"), context.daily.streak("Ben")) == (2, 0)
    assert context.daily.today("Anna", "german").total is None


def test_playing_as_the_expert_meets_the_target_with_best_moves_only(context, qtbot):
    match = Match.of_the_day(GERMAN, "Anna", DAY)
    for move in play(advisor_for(GERMAN), ["expert"], seed_of_the_day(DAY)).moves:
        match = match.play(match.next_throw() if hasattr(move, "faces") else move)
    daily = context.daily
    assert (daily.target(DAY, GERMAN), daily.grade(match.id)) == (None, None)
    assert context.advisor.is_idle
    daily.work_out(match)
    qtbot.waitUntil(lambda: context.advisor.is_idle, timeout=90_000)
    grade = daily.grade(match.id)
    assert daily.target(DAY, GERMAN) == match.game.sheet.total
    assert (grade.best_moves, grade.given_away) == (grade.moves, pytest.approx(0, abs=1e-3))
