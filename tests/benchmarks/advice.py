"""How long answers take with a table at hand: python -m tests.benchmarks.advice [GAMES]"""

import sys
import time
from collections import defaultdict
from multiprocessing import get_context
from statistics import median

import yatzy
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


def main(games=5):
    print("The first explanation of a new process, in ms (target: 50)")
    for rules in yatzy.RULESET_IDS:
        with get_context("spawn").Pool(1) as process:
            print(f"  {rules:14}{process.apply(first_explanation, [rules]):6.1f}", flush=True)
    for rules, house_rules, players in TABLES:
        print(rules, *house_rules, f"with {players} players, in ms: first, median, longest other")
        times = measure(yatzy.ruleset(rules, **house_rules), players, games)
        for name, (first, *others) in times.items():
            print(f"  {name:12}{first:8.1f}{median(others):8.1f}{max(others):8.1f}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
