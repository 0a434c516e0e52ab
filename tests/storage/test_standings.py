import random
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime
from statistics import mean

import pytest

from tests.storage.matches import execute, id_of, rename, scored
from yatzy.game import Leave, Match
from yatzy.rules import ruleset
from yatzy.storage.standings import FORM_GAMES, Period, rating, share_beaten
from yatzy.storage.store import Store

TODAY = date(2026, 3, 20)
GERMAN = ruleset("german")


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as store:
        yield store


def table(store, period=Period.ALL, rules=None):
    rows = store.standings.table(period, TODAY, rules)
    return [(each.place, each.player.name, each.games, each.wins) for each in rows]


def shares(match):
    return [share_beaten(match, seat) for seat in range(len(match.levels))]


def test_a_game_is_worth_the_share_of_the_other_people_beaten():
    assert shares(scored({"A": 115, "B": 55, "C": 55})) == [1, 0.25, 0.25]
    assert shares(scored({"A": 55, "B": 30}, head_start=[0, 40])) == [0, 1]
    with_computer = scored({"A": 55, "B": 30, "C": 115}, levels=[None, None, "easy"])
    assert shares(with_computer) == [1, 0, None]
    assert shares(scored({"A": 55, "C": 30}, levels=[None, "easy"])) == [None, None]


def test_who_leaves_neither_loses_nor_is_beaten(store):
    game = scored({"Anna": 55, "Ben": 30, "Cy": 5}).game
    store.save(Match.new(game.start.replay([*game.moves[:-2], Leave(2)])))
    assert table(store) == [(1, "Anna", 1, 1), (2, "Ben", 1, 0)]
    assert execute(store.folder, "SELECT beaten FROM results ORDER BY seat") == [(1,), (0,)]


def test_one_lucky_game_does_not_outrank_a_good_year(store):
    for hour in range(8):
        store.save(scored({"Oma": 5 if hour in (3, 6) else 55, "Ben": 30}, hour))
    store.save(scored({"Guest": 55, "Ben": 30}, 9))
    assert table(store) == [(1, "Oma", 8, 6), (2, "Guest", 1, 1), (3, "Ben", 9, 2)]
    latest = store.standings.table(Period.ALL, TODAY)[0].latest
    assert latest == ("lost", "won", "won", "lost", "won")


def test_games_without_other_people_give_a_row_but_no_place(store):
    store.save(scored({"Anna": 30, "Ben": 30}))
    for name in ("Anna", "Cy"):
        store.save(scored({name: 55, "Computer": 5}, 1, levels=[None, "easy"]))
    store.save(scored({"Cy": 55}, 2))
    assert table(store) == [(1, "Anna", 1, 0), (1, "Ben", 1, 0), (None, "Cy", 2, 1)]


def test_periods_follow_the_local_calendar_and_a_sheet_can_be_chosen(store):
    moments = {
        "Old": datetime(2025, 12, 31, 23, 59),
        "Winter": datetime(2026, 1, 1),
        "March": datetime(2026, 3, 31, 23, 59),
        "Next": datetime(2027, 1, 1),
    }
    for name, moment in moments.items():
        match, moment = scored({name: 55}, bonus=50 if name == "Old" else 35), moment.astimezone()
        store.save(replace(match, started=moment, played=moment))
    names = [[row[1] for row in table(store, period)] for period in Period]
    assert names == [["March"], ["March", "Winter"], sorted(moments)]
    assert table(store, rules=ruleset("german", bonus=50)) == [(None, "Old", 1, 0)]


def test_merged_players_have_one_row_and_one_run_of_wins(store):
    for hour, name in enumerate(["Ana", "Anna", "Ana"]):
        store.save(scored({name: 55, "Ben": 30}, hour))
    store.save(scored({"Anna": 5, "Ben": 30}, 4))
    store.save(scored({"Anna": 115, "Ben": 55}, 5))
    rename(store, "Ana", "Anna")
    assert table(store) == [(1, "Anna", 5, 4), (2, "Ben", 5, 1)]
    assert store.standings.records() == ((4, ("Anna",)), (3, ("Anna",)), (3, ("Anna",)))


def test_form_is_that_of_the_latest_games_on_the_usual_sheet(store):
    matches = [store.save(scored({"Anna": 55}, hour)) for hour in range(FORM_GAMES + 1)]
    store.save(scored({"Anna": 55}, 50, bonus=50))
    for match, points in ((matches[0], 90), (matches[1], 10), (matches[2], 20)):
        store.set_given_away(match.id, [points])
    anna = id_of(store, "Anna")
    assert store.standings.forms([anna, "nobody"]) == {anna: (GERMAN, 15, FORM_GAMES - 2)}


def test_the_best_game_is_of_any_sheet_and_without_the_head_start(store):
    store.save(scored({"Anna": 55, "Ben": 30}, head_start=[100, 0]))
    best = store.save(scored({"Anna": 115}, 1, bonus=50))
    anna = id_of(store, "Anna")
    assert (store.statistics.best_game(anna).id, store.statistics.wins(anna)) == (best.id, 1)


def simulated(rng, skill, games, others):
    """A rating against ordinary players, with totals that spread as real ones do."""
    totals = (rng.gauss(220 + skill, 45) for _ in range(games))
    beaten = (sum(own > rng.gauss(220, 45) for _ in range(others)) / others for own in totals)
    return rating(sum(beaten), games)


def test_the_same_skill_rates_the_same_in_duels_and_at_tables_of_six():
    rng = random.Random(1)
    duels, sixes = (mean(simulated(rng, 20, 30, n) for _ in range(400)) for n in (1, 5))
    assert duels == pytest.approx(sixes, abs=0.01) and duels > 0.57


def test_playing_often_earns_nothing_and_playing_seldom_rarely_passes_a_better_player():
    rng = random.Random(1)

    def ahead(one, other):
        return mean(simulated(rng, *one, 1) > simulated(rng, *other, 1) for _ in range(1000))

    assert ahead((0, 3), (0, 60)) == pytest.approx(0.5, abs=0.06)
    assert ahead((0, 3), (20, 60)) < 0.15
