"""From a change on the analysis board to its painted ranking: python -m tests.benchmarks.board

The targets are 100 ms with the table at hand, and 1 s for an endgame against a rival.
"""

import os
import random
import tempfile
import time
from statistics import median

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

import yatzy
from tests.window import on_a_laptop, opened, settle
from yatzy.model.advice.board import Board
from yatzy.ui.pages.board.page import BoardPage

# The rules, how many fields are open, and whether there is a rival.
CASES = [
    *((rules, 9, False) for rules in ("german", "danish6", "maxi")),
    *(("german", 8, True), ("german", 3, True), ("danish6", 3, True), ("maxi", 2, True)),
]
CHANGES = 8


def seconds_after(you, board, change, *arguments):
    began = time.perf_counter()
    change(*arguments)
    while board.is_waiting:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    settle()
    seconds = time.perf_counter() - began
    assert you.find("moves"), board.fault
    return seconds


def measure(you, rules, open_count, has_rival, rng):
    """Each change is of the dice, or a tick that leads to a sheet not seen before."""
    board = Board(you.context.advisor, yatzy.Game.new(rules, ["Anna"]).position, ("Anna",))
    you.window.pages.open(lambda: BoardPage(you.context, board), BoardPage)
    you.wait(lambda: you.context.advisor.is_idle)
    seconds = {"dice": [], "tick": []}
    for _ in range(CHANGES):
        board.clear()
        *first, last = rng.sample(rules.fields, len(rules.fields) - open_count)
        for field in first:
            board.model.pick(0, field)
        if has_rival:
            board.add_rival("Ben")
            board.model.pick(1, rng.choice(sorted({*rules.fields} - {*first})))
        throws = ["".join(rng.choices("123456", k=rules.dice_count)) for _ in range(2)]
        seconds_after(you, board, board.give_dice, throws[0])
        seconds["tick"].append(seconds_after(you, board, board.model.pick, 0, last))
        seconds["dice"].append(seconds_after(you, board, board.give_dice, throws[1]))
    return ", ".join(
        f"{name} {median(times) * 1000:.0f} ms (at most {max(times) * 1000:.0f})"
        for name, times in seconds.items()
    )


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"YATZY_HOME": home, "YATZY_NO_SOUND": "1"}
        _application = QApplication(on_a_laptop())
        with opened("--language", "en") as you:
            for rules, open_count, has_rival in CASES:
                told = measure(you, yatzy.ruleset(rules), open_count, has_rival, random.Random(1))
                print(f"{rules}, {open_count} open{', a rival' * has_rival}: {told}", flush=True)


if __name__ == "__main__":
    main()
