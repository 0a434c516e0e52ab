"""How fast the store is with many games: `python -m tests.benchmarks.storage [COUNT ...]`."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from tests.playing import new_game, played_out, random_move
from yatzy import Match, ruleset
from yatzy.game.match import fresh_id
from yatzy.storage.backup.making import back_up
from yatzy.storage.backup.restoring import restore
from yatzy.storage.csv_export import export_csv
from yatzy.storage.database import Database
from yatzy.storage.match_rows import MatchRows
from yatzy.storage.store import Store

# The start page's share of the start-up, in a new process that has the game imported already.
START_UP = """
import pathlib, sys, time, yatzy
start = time.perf_counter()
from yatzy.storage.store import Store
imported = time.perf_counter()
Store(pathlib.Path(sys.argv[1])).unfinished()
print(imported - start, time.perf_counter() - imported)
"""


def fill(folder, count):
    """Add finished games, an hour apart. All are Anna's under one rule set: the slowest case.

    The same 60 games come round again under new ids, so their dice do not look fair.
    """
    opponents = [("Ben", None), ("Clara", None), ("Computer", "expert")] * 20
    matches = []
    for seed, (name, level) in enumerate(opponents[:count]):
        match = Match.new(new_game("german", ["Anna", name]), levels=[None, level])
        matches.append(played_out(replace(match, seed=seed), seed))

    def put_all(connection):
        shelf = MatchRows()
        for number in range(count):
            match = matches[number % len(matches)]
            played = match.played - timedelta(hours=count - number)
            shelf.merge(connection, replace(match, id=fresh_id(), started=played, played=played))

    with closing(Database(Path(folder))) as database:
        database.write(put_all)


def timed(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - start


def report(name, seconds):
    ms = sorted(1000 * each for each in seconds)
    high = f"  99 % {ms[len(ms) * 99 // 100]:7.2f}" if len(ms) >= 100 else ""
    print(f"  {name:34} median {statistics.median(ms):7.2f}  worst {ms[-1]:7.2f}{high}")


def measure_start_up(folder):
    command = [sys.executable, "-c", START_UP, str(folder)]
    # An installed program has its bytecode; the first run writes it.
    bytecode = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
    runs = [subprocess.check_output(command, env=os.environ | bytecode).split() for _ in range(10)]
    del runs[0]
    report("start-up: imports", [float(run[0]) for run in runs])
    report("start-up: open, list unfinished", [float(run[1]) for run in runs])


def measure_questions(store):
    figures, rules, anna = store.statistics, ruleset("german"), store.roster().named("Anna")
    anna = anna.id if anna else ""
    newest, last_page = store.history(0, 2), max(0, len(store.history()) - 100)
    questions = {
        "history: first 100": lambda: store.history(0, 100),
        "history: last 100": lambda: store.history(last_page, 100),
        "load two games": lambda: [store.load(summary.id) for summary in newest],
        "rule sets": figures.rule_sets,
        "high scores": lambda: figures.high_scores(rules),
        "players": figures.players,
        "figures": lambda: figures.figures(anna, rules),
        "head to head": lambda: figures.head_to_head(anna, rules),
        "scores over time": lambda: figures.scores(anna, rules),
        "faces": figures.faces,
        "known names": store.known_names,
        "trophy counts": store.trophies.counts,
        "trophies of a player": lambda: store.trophies.won(anna),
        "new trophies": lambda: [store.trophies.new_in(summary.id) for summary in newest[:1]],
        "unreviewed": lambda: store.unreviewed(rules, anna, 50),
    }
    for name, ask in questions.items():
        report(name, [timed(ask) for _ in range(7)])


def measure_saving(store, rules, players):
    rng, seconds = random.Random(0), []
    while len(seconds) < 1000:
        match = Match.new(new_game(rules, players))
        while not match.game.is_over:
            match = match.play(random_move(match, rng))
            seconds.append(timed(store.save, match))
    assert store.trouble is None
    report(f"save a move: {rules}, {len(players)} players", seconds)


def measure_backup(store):
    path, other = store.folder / "all.yatzy-backup", store.folder / "other computer"
    report("back up", [timed(back_up, store.folder, path, {})])
    print(f"  {path.stat().st_size / 1e6:.1f} MB of backup")
    report("restore", [timed(restore, other, path)])
    report("restore again", [timed(restore, other, path)])
    report("back up over it", [timed(back_up, store.folder, path, {})])
    anna = store.roster().named("Anna")
    report("rename a player", [timed(store.rename_player, anna.id if anna else "", "Anne")])
    report("restore after that", [timed(restore, store.folder, path)])


def main(counts):
    for count in counts:
        print(f"{count} finished games, in ms")
        with tempfile.TemporaryDirectory() as name, closing(Store(Path(name))) as store:
            fill(store.folder, count)
            print(f"  {sum(file.stat().st_size for file in store.folder.iterdir()) / 1e6:.1f} MB")
            measure_start_up(store.folder)
            measure_questions(store)
            report("CSV export", [timed(export_csv, store.folder, store.folder / "history.csv")])
            measure_backup(store)
            measure_saving(store, "german", ["Anna", "Ben"])
            measure_saving(store, "danish6", list("ABCDEF"))


if __name__ == "__main__":
    main([int(count) for count in sys.argv[1:]] or [0, 1_000, 10_000])
