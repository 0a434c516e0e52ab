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
CHANGES = 5


def seconds_after(you, board, change, *arguments):
    """By the clock, and of processor time, which a busy machine does not lengthen."""
    began = time.perf_counter(), time.process_time()
    change(*arguments)
    while board.is_waiting:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    settle()
    seconds = time.perf_counter() - began[0], time.process_time() - began[1]
    assert you.find("moves"), board.fault
    return seconds


def measure(you, rules, open_count, has_rival, rng):
    """The first dice on sheets that the advisor has not seen, a tick, and then other dice."""
    board = Board(you.context.advisor, yatzy.Game.new(rules, ["Anna"]).position, ("Anna",))
    you.window.pages.open(lambda: BoardPage(you.context, board, None), BoardPage)
    you.wait(lambda: you.context.advisor.is_idle)
    seconds = {"new sheets": [], "a tick": [], "other dice": []}
    for _ in range(CHANGES):
        board.clear()
        *first, last = rng.sample(rules.fields, len(rules.fields) - open_count)
        for field in first:
            board.model.pick(0, field)
        if has_rival:
            board.add_rival("Ben")
            board.model.pick(1, rng.choice(sorted({*rules.fields} - {*first})))
        throws = ["".join(rng.choices("123456", k=rules.dice_count)) for _ in range(2)]
        seconds["new sheets"].append(seconds_after(you, board, board.give_dice, throws[0]))
        seconds["a tick"].append(seconds_after(you, board, board.model.pick, 0, last))
        seconds["other dice"].append(seconds_after(you, board, board.give_dice, throws[1]))
    return {name: list(zip(*times, strict=True)) for name, times in seconds.items()}


def told(seconds):
    return f"median {median(seconds) * 1000:.0f} ms, at most {max(seconds) * 1000:.0f}"


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"YATZY_HOME": home, "YATZY_NO_SOUND": "1"}
        _application = QApplication(on_a_laptop())
        with opened("--language", "en") as you:
            for rules, open_count, has_rival in CASES:
                print(f"{rules}, {open_count} open{', a rival' * has_rival}", flush=True)
                times = measure(you, yatzy.ruleset(rules), open_count, has_rival, random.Random(1))
                for change, (clock, processor) in times.items():
                    print(f"  {change}: {told(clock)}; processor: {told(processor)}")


if __name__ == "__main__":
    main()
