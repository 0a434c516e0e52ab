"""How long answers take with a table at hand: python -m tests.benchmarks.advice [GAMES]"""

import os
import sys
import tempfile
import time
from collections import defaultdict
from multiprocessing import get_context
from statistics import median

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

import yatzy
from tests.window import Key, on_a_laptop, opened
from yatzy.advice.accuracy import accuracy
from yatzy.game.dice import next_faces
from yatzy.strategy import Advisor

TABLES = [
    ("german", {}, 2),
    ("american", {}, 2),
    ("colours", {}, 2),
    ("maxi", {}, 2),
    ("danish6", {}, 2),
    ("danish6", {}, 6),
    ("danish6", {"strict_scratch": True}, 4),
]
IN_THE_WINDOW = [("german", 2), ("maxi", 2), ("danish6", 2), ("danish6", 8)]


def measure(rules, players, games):
    """Milliseconds by question. Each has an advisor of its own, so none prepares another's."""
    advisors, times = defaultdict(lambda: Advisor(rules)), defaultdict(list)

    def timed(method, *arguments, name=None):
        question = getattr(advisors[name or method], method)
        start = time.perf_counter()
        answer = question(*arguments)
        times[name or method].append(1000 * (time.perf_counter() - start))
        return answer

    for seed in range(games):
        game = yatzy.Game.new(rules, [f"Player {seat}" for seat in range(players)])
        while not game.is_over:
            game = game.throw(next_faces(seed, game))
            for method in ("options", "hint", "win_chances"):
                timed(method, game)
            tempting = timed("choose", game, "easy", name="easy")
            timed("explain", game, tempting)
            timed("compare", game, tempting)
            option = timed("choose", game, "champion", name="champion")
            game = game.enter(option.field) if option.field else game.hold(option.positions(game))
        timed("win_curve", timed("review", game))
        timed("given_away", game, 0)
    return times


def first_explanation(rules):
    """Milliseconds for a process's first hint, with its rows and reasons."""
    rules = yatzy.ruleset(rules)
    advisor = Advisor(rules)
    game = yatzy.Game.new(rules, ["Anna"]).throw((2, 2, 3, 4, 5, 5)[: rules.dice_count])
    start = time.perf_counter()
    comparison = advisor.hint(game).comparison
    assert comparison.rows and comparison.reasons
    return 1000 * (time.perf_counter() - start)


def until_the_line(you, game):
    """Milliseconds from pressing H until the line is painted."""
    you.sit_at(game)
    you.wait(lambda: you.context.advisor.is_idle)
    start = time.perf_counter()
    you.press(Key.Key_H)
    while not you.context.coach.advice:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    QApplication.processEvents()
    assert you.find("hintLine")
    return 1000 * (time.perf_counter() - start)


def hints_in_the_window(you, rules, players, games):
    """Milliseconds for first throws: of one seat before the last rounds, and of all in them."""
    advisor, times = Advisor(rules), defaultdict(list)
    for seed in range(games):
        game = yatzy.Game.new(rules, [f"Player {seat}" for seat in range(players)])
        while not game.is_over:
            game = game.throw(next_faces(seed, game))
            is_endgame = game.sheet.open_count <= accuracy(rules).exact_chances
            if game.throws_made == 1 and (is_endgame or game.current == 0):
                times["endgame" if is_endgame else "early"].append(until_the_line(you, game))
            option = advisor.choose(game)
            game = game.enter(option.field) if option.field else game.hold(option.positions(game))
    return times


def time_the_line(games):
    print("From asking to the line, in ms: median, longest (targets: early 100, endgame 1000)")
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"YATZY_HOME": home, "YATZY_NO_SOUND": "1"}
        _application = QApplication(on_a_laptop())
        with opened("--language", "en", "--reduce-motion") as you:
            you.settings.help_explained = True
            for rules, players in IN_THE_WINDOW:
                times = hints_in_the_window(you, yatzy.ruleset(rules), players, games)
                for phase, each in times.items():
                    name = f"{rules}, {players} players, {phase}"
                    print(f"  {name:32}{median(each):8.1f}{max(each):8.1f}", flush=True)


def main(games=5):
    print("The first explanation of a new process, in ms (target: 50)")
    for rules in yatzy.RULESET_IDS:
        with get_context("spawn").Pool(1) as process:
            print(f"  {rules:14}{process.apply(first_explanation, [rules]):6.1f}", flush=True)
    for rules, house_rules, players in TABLES:
        print(rules, *house_rules, f"with {players} players, in ms: first, median, longest other")
        times = measure(yatzy.ruleset(rules, **house_rules), players, games)
        for name, (first, *others) in times.items():
            rest = others or [first]  # one game has one review
            print(f"  {name:12}{first:8.1f}{median(rest):8.1f}{max(rest):8.1f}", flush=True)
    time_the_line(games)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
