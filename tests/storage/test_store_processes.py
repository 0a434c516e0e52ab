import os
import random
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from tests.storage.matches import begun, execute
from tests.storage.player import edited
from yatzy.game import Mark
from yatzy.game.record.format import derived_id
from yatzy.storage.store import Store

KILLS = int(os.environ.get("YATZY_KILLS", 6))


def start(folder, *arguments):
    command = [sys.executable, "-m", "tests.storage.player", str(folder), *map(str, arguments)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    process = subprocess.Popen(command, cwd=Path(__file__).parents[2], text=True, **pipes)
    assert process.stdout.readline() == "ready\n"
    return process


def go(process):
    process.stdin.write("\n")
    process.stdin.flush()


def last_shown(process):
    with process:
        lines = process.stdout.read().split("\n")[:-1]
    return {id: (int(count), digest) for id, count, digest in map(str.split, lines)}


def assert_kept(folder, shown):
    with closing(Store(folder)) as store:
        for id, (count, digest) in shown.items():
            if digest == "edits":  # the next one may be saved, and not yet shown
                assert store.sheets.all()[id] in (edited(count), edited(count + 1))
            else:
                assert derived_id("", *store.load(id).game.moves[:count]) == digest
        seats = sum(player.games for player in store.statistics.players())
        assert seats == 2 * len(store.history())
        assert (store.trouble, store.set_aside) == (None, None)
    assert execute(folder, "PRAGMA integrity_check") == [("ok",)]


def test_every_move_and_edit_that_was_shown_outlives_a_kill(tmp_path):
    rng, moves, edits = random.Random(0), 0, 0
    for number in range(KILLS):
        folder = tmp_path / str(number // 5)
        folder.mkdir(exist_ok=True)
        process = start(folder, number, 1000)
        go(process)
        if number % 5:
            assert process.stdout.readline()
            time.sleep(rng.uniform(0, 0.3))
        else:  # around the moment when the database is made
            time.sleep(rng.uniform(0, 0.02))
        process.kill()  # SIGKILL, where there are signals
        shown = last_shown(process)
        assert_kept(folder, shown)
        moves += sum(count for count, digest in shown.values() if digest != "edits")
        edits += sum(count for count, digest in shown.values() if digest == "edits")
    print(f"{KILLS} kills, {moves} moves and {edits} edits of sheets shown and kept")
    assert moves


@pytest.mark.parametrize("same_match", [False, True])
def test_two_processes_at_once_lose_nothing(store, home, same_match):
    resumed = [store.save(begun()).id] if same_match else []
    store.close()
    processes = [start(home, seed, 2, *resumed) for seed in (1, 2)]
    for process in processes:
        go(process)
    shown = last_shown(processes[0]) | last_shown(processes[1])
    assert [process.returncode for process in processes] == [0, 0]
    # The branch that lost the shared id is kept as a copy, which is checked below.
    assert_kept(home, {id: state for id, state in shown.items() if id not in resumed})
    games = store.history()
    assert (len(games), store.unfinished()) == (4, [])
    assert all(store.load(summary.id).game.is_over for summary in games)
    assert sum(Mark.COPIED in summary.marks for summary in games) == same_match
