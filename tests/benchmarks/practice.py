"""The wait for a position: python -m tests.benchmarks.practice [COUNT [RULES…]]

The search runs ahead while the player reads, so it is what the wait can be at most. The second
figure is the wait in the window, from the click on Next until the position is painted.
"""

import os
import sys
import tempfile
import time
from random import Random
from statistics import median, quantiles

from PySide6.QtWidgets import QApplication

import yatzy
from tests.ui.test_practice import QUESTION
from tests.window import Key, on_a_laptop, opened
from yatzy.advice.accuracy import accuracy
from yatzy.advice.mistakes import topics_under
from yatzy.model.practice.mastery import LEADS
from yatzy.strategy import Advisor
from yatzy.strategy.analysis.puzzles import find_puzzle


def searches(advisor, count, drill):
    rng = Random(1)
    for _ in range(count):
        began = time.perf_counter()
        find_puzzle(advisor, rng, rng.choice(LEADS), rng.choice(topics_under(advisor.rules)), drill)
        yield time.perf_counter() - began


def waits(you, rules, count):
    you.window.navigator.practice("Anna", rules)
    you.wait(lambda: you.text("practiceVerdict") == QUESTION)
    for _ in range(count):
        game = you["sheet"].cells.game
        field = max(game.choices, key=game.choices.get)
        you["sheet"].setFocus()
        you["sheet"].setCurrentIndex(you.index(field, 0))
        you.press(*[Key.Key_Return] * (1 if game.choices[field] or game.must_scratch else 2))
        you.wait(lambda: you.text("practiceVerdict") != QUESTION)
        if you.find("showAnswer"):
            you.click("showAnswer")
        you.wait(lambda: you.find("nextPosition") and you.context.advisor.is_idle)
        began = time.perf_counter()
        you.click("nextPosition")
        you.wait(lambda: you.text("practiceVerdict") == QUESTION)
        yield time.perf_counter() - began


def report(name, seconds):
    times = [1000 * each for each in seconds]
    high = quantiles(times, n=20, method="inclusive")[-1]
    print(f"  {name:16}{median(times):8.1f}{high:8.1f}{max(times):8.1f}", flush=True)


def main(count=40, *rules_ids):
    QApplication(on_a_laptop())
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(YATZY_HOME=home, YATZY_NO_SOUND="1")
        with opened("--language", "en") as you:
            for rules in map(yatzy.ruleset, rules_ids or yatzy.RULESET_IDS):
                if not accuracy(rules).is_reliable:
                    print(rules.id, "has no practice")
                    continue
                print(rules.id, "in ms: median, 95th percentile, longest")
                advisor = Advisor(rules)
                report("search", searches(advisor, count, drill=False))
                report("search in drill", searches(advisor, count, drill=True))
                report("next position", waits(you, rules, count))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]), *sys.argv[2:])
