"""Matches with known scores, and ways into the database from outside."""

import os
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

from tests.playing import new_game
from yatzy.game import Game, Hold, Match
from yatzy.rules import ruleset

# German sheets: the dice for some fields, by the total they make. The other fields are scratched.
SHEETS = {
    5: {"chance": (1, 1, 1, 1, 1)},
    30: {"chance": (6, 6, 6, 6, 6)},
    55: {"chance": (1, 1, 1, 1, 1), "yatzy": (2, 2, 2, 2, 2)},
    115: {
        "chance": (1, 1, 1, 1, 1),
        "fours": (4, 4, 4, 4, 4),
        "fives": (5, 5, 5, 5, 5),
        "sixes": (6, 6, 6, 6, 6),
    },
}


def scored(totals, hour=0, levels=None, head_start=None, **house_rules):
    """A finished match in which each name scores its total, one of SHEETS."""
    game = Game.new(ruleset("german", **house_rules), totals, head_start=head_start)
    for field in game.rules.fields:
        useless = next(d for d in [(1, 1, 2, 2, 3), (4, 4, 5, 5, 6)] if not score(game, field, d))
        for total in totals.values():
            game = game.throw(SHEETS[total].get(field, useless)).enter(field)
    played = datetime(2026, 3, 1, tzinfo=UTC) + timedelta(hours=hour)
    return replace(Match.new(game, levels=levels, take_back=True), started=played, played=played)


def score(game, field, dice):
    return field != "chance" and game.rules.score(field, dice)


def begun(match=None):
    match = match or Match.new(new_game())
    return match.play(match.next_throw())


def holding(match, *positions):
    return match.play(Hold(frozenset(positions)))


def ids(summaries):
    return [summary.id for summary in summaries]


def id_of(store, name):
    return store.roster().named(name).id


def rename(store, old, new):
    """In a store, or through a library."""
    return store.rename_player(id_of(getattr(store, "_store", store), old), new)


def unreviewed(store, name=None):
    """The games that wait for a review, of one person or of anybody."""
    figures = store.statistics
    players = [each.id for each in figures.players() if name in (None, each.name)]
    found = (store.unreviewed(rules, id) for rules in figures.rule_sets() for id in players)
    return {id for ids in found for id in ids}


def connect(folder):
    return closing(sqlite3.connect(folder / "games.sqlite", isolation_level=None))


def execute(folder, statement, *values):
    with connect(folder) as connection:
        return connection.execute(statement, values).fetchall()


@contextmanager
def locked(folder):
    with connect(folder) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        yield


def own_locks():
    """On Linux, this process's locks in the data folder. /proc/locks shifts while it is read."""
    home, locks = Path(os.environ["YATZY_HOME"]).resolve(), []
    for descriptor in list(Path("/proc/self/fd").iterdir()):
        if descriptor.exists() and descriptor.readlink().is_relative_to(home):
            lines = Path("/proc/self/fdinfo", descriptor.name).read_text().splitlines()
            locks += (line.split()[-3:] for line in lines if line.startswith("lock:"))
    return sorted(locks)
