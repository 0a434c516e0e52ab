"""Files that version 2 wrote. Every later version must open them whole: never write them anew."""

import shutil
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import get_args

import pytest

import yatzy
from tests.storage.matches import execute, id_of
from yatzy.game import Move
from yatzy.game.moves import Reprice, SetBonus
from yatzy.storage.backup.restoring import restore
from yatzy.storage.merging import Arrival
from yatzy.storage.standings import Period
from yatzy.storage.store import Store
from yatzy.storage.summary import Summary

FOLDER = Path(__file__).parent / "version2"


def record(name):
    return yatzy.read_match(FOLDER / f"{name}.yatzy")


def totals(match):
    return [sheet.total for sheet in match.game.sheets]


@pytest.fixture(params=["database", "backup"])
def store(request, tmp_path):
    if request.param == "database":
        shutil.copyfile(FOLDER / "games.sqlite", tmp_path / "games.sqlite")
    else:
        assert restore(tmp_path, FOLDER / "all.yatzy-backup").settings == {"theme": "dark"}
    with closing(Store(tmp_path)) as store:
        yield store
        assert (store.trouble, store.loss) == (None, None)


def test_a_match_with_a_renamed_a_helped_and_a_leaving_player():
    match = record("table")
    assert match.game.rules == yatzy.ruleset("german", yatzy_points=75, extra_yatzy=50)
    assert match.game.players == ("Ana", "Benny", "Cy", "Computer")
    assert (match.helped, match.game.left, totals(match)) == ({1}, {2}, [109, 104, 44, 104])


def test_a_score_pad_with_saved_throws_and_a_latecomer():
    game = record("pad").game
    assert (game.players, game.starter) == ((*"ABCDEFG", "Latecomer"), 2)
    assert totals(record("pad")) == [3, 0, 23, 0, 15, 0, 0, 0]
    assert game.saved_throws == (0, 0, 1, 0, 1, 0, 0, 0)


def test_the_records_hold_every_kind_of_move():
    moves = {type(move) for name in ("table", "pad") for move in record(name).game.moves}
    assert moves == set(get_args(Move)) - {Reprice, SetBonus}  # those came with version 3


def test_the_standings_count_the_people_who_finished(store):
    assert [each.place for each in store.standings.table(Period.ALL, date.today())][:2] == [1, 2]
    query = "SELECT seat, beaten FROM results WHERE beaten IS NOT NULL ORDER BY seat"
    assert execute(store.folder, query) == [(0, 1), (1, 0)]


def test_the_stored_games_are_those_of_the_records(store):
    summaries = store.unfinished() + store.history()
    pad, day, table = matches = [store.load(summary.id) for summary in summaries]
    assert summaries == [Summary.of(match) for match in matches]
    assert (pad, day) == (record("pad"), record("day"))
    assert (table.game.players[0], table.game.sheets) == ("Anna", record("table").game.sheets)
    assert store.import_match(record("table")) == (Arrival.KNOWN, table)


def test_the_statistics_and_the_practice_are_kept(store):
    rules, german = record("table").game.rules, yatzy.ruleset("german")
    assert [each.name for each in store.statistics.high_scores(rules)] == ["Anna"]
    assert [each.given_away for each in store.statistics.scores(id_of(store, "anna"), rules)] == [
        12.5
    ]
    assert [(each.day, each.name) for each in store.attempts()] == [(date(2026, 12, 3), "Anna")]
    assert [each.cost for each in store.practice.answers("Anna", german)] == [1.5]
    assert [each.cost for each in store.practice.mistakes("Anna", german)] == [4.0]
