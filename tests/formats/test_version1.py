"""Files that version 1 wrote. Every later version must open them whole: never write them anew."""

import shutil
from contextlib import closing
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

import yatzy
from tests.storage.matches import id_of
from yatzy.game import Enter, Erase, Hold, Mark, Show, TakeBack, Throw, Write
from yatzy.game.record import format
from yatzy.storage.merging import Arrival
from yatzy.storage.schema import STEPS
from yatzy.storage.store import Store
from yatzy.storage.summary import Summary

FOLDER = Path(__file__).parent / "version1"


def record(name):
    return yatzy.read_match(FOLDER / f"{name}.yatzy")


def totals(match):
    return [sheet.total for sheet in match.game.sheets]


@pytest.fixture
def store(tmp_path):
    shutil.copyfile(FOLDER / "games.sqlite", tmp_path / "games.sqlite")
    with closing(Store(tmp_path)) as store:
        yield store
        assert (store.trouble, store.set_aside) == (None, None)


def test_every_version_has_its_files():
    for version in range(1, format.VERSION + 1):
        assert list(FOLDER.with_name(f"version{version}").glob("*.yatzy"))
    for version in range(1, len(STEPS) + 1):
        assert (FOLDER.with_name(f"version{version}") / "games.sqlite").exists()


def test_a_match_with_a_computer_and_house_rules():
    match = record("table")
    assert match.game.rules == yatzy.ruleset("american", bonus=40, bonus_at=60, strict_scratch=True)
    assert (match.game.players, match.levels) == (("Søren", "Computer"), (None, "champion"))
    assert (match.id, match.seed, match.take_back) == ("1" * 32, 2**128 - 1, True)
    assert match.marks == {Mark.HELPED, Mark.SEEDED, Mark.IMPORTED, Mark.COPIED}
    assert match.started == datetime(2026, 3, 1, 18, 0, tzinfo=UTC)
    assert match.played == datetime(2026, 3, 1, 18, 30, tzinfo=UTC)
    assert (totals(match), len(match.game.moves), match.game.winners) == ([113, 186], 114, (1,))


def test_a_score_pad():
    match = record("pad")
    entries = [sheet.entries for sheet in match.game.sheets]
    assert entries == [{"sixes": 30, "yatzy": 50}, {"three_of_a_kind": 23}]
    assert (totals(match), match.mode.has_real_dice, match.seed) == ([180, 23], True, -7)


def test_a_game_of_the_day():
    match = record("day")
    assert match.game.rules == yatzy.ruleset("danish6", forced_order=True)
    assert (match.day, match.seed, totals(match)) == (date(2026, 3, 3), 20260303, [63])


def test_a_bare_game_keeps_its_id():
    match = record("bare")
    assert (match.game.dice, match.game.held) == ((5, 5, 5, 2, 6), {0, 1})
    assert match.id == "a41652e7dfe19e1e281a3eeb6e8854e6"


def test_the_database_holds_its_games_and_every_kind_of_thing(store):
    summaries = store.unfinished() + store.history()
    matches = [store.load(summary.id) for summary in summaries]
    assert summaries == [Summary.of(match) for match in matches]
    assert totals(matches.pop(1)) == [129, 81, 92, 115, 85]
    assert matches == [record("pad"), record("day"), record("table")]
    assert {store.import_match(match)[0] for match in matches} == {Arrival.KNOWN}
    kinds = {type(move) for match in matches for move in match.game.moves}
    assert kinds == {Throw, Hold, Enter, TakeBack, Show, Write, Erase}
    assert {mark for summary in summaries for mark in summary.marks} == set(Mark) - {Mark.LATE}
    levels = {level for summary in summaries for level in summary.levels}
    assert levels == {None, "easy", "medium", "expert", "champion"}


def test_the_database_keeps_its_statistics(store):
    statistics, german = store.statistics, yatzy.ruleset("german")
    best = statistics.high_scores(german)
    assert [(each.name, each.total) for each in best] == [("Anna", 129), ("Ben", 81)]
    assert [score.given_away for score in statistics.scores(id_of(store, "Ben"), german)] == [30.25]
    assert statistics.faces().counts == (107, 94, 100, 106, 84, 90)
    assert [(each.day, each.total) for each in store.attempts()] == [(date(2026, 3, 3), 63)]
