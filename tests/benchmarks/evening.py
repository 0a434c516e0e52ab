"""Memory over an evening: python -m tests.benchmarks.evening [GAMES [RULES ...]]

One window plays games against the expert with a hint in each turn, and opens each game's review.
The rule sets take turns. It prints the resident memory after every sixth game, and the peak.
"""

import os
import sys
import tempfile

import psutil
from PySide6.QtWidgets import QApplication

from tests.playing import new_game
from tests.window import on_a_laptop, opened
from yatzy.game import Enter, Hold

RULES = ("german", "danish5", "danish6", "scandinavian", "maxi", "colours")


def play_and_review(you, rules, seed):
    you.sit_at(new_game(rules), levels=[None, "expert"], seed=seed)
    model, coach = you.model, you.context.coach
    while not you.game.is_over:
        you.wait(lambda: not model.match.computer_to_move)
        if not you.game.is_over:
            model.play(model.match.next_throw())
            coach.ask_hint()
            you.wait(lambda: coach.advice)
            best = coach.advice.hint.best
            model.play(Enter(best.field) if best.field else Hold(best.positions(you.game)))
    you.menu("review")
    you.wait(lambda: you.find("verdict") and you.context.advisor.is_idle)
    you.menu("newGame")


def main(games=60, *rule_sets):
    rule_sets, peak = rule_sets or RULES, 0
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"YATZY_HOME": home, "YATZY_NO_SOUND": "1"}
        _application = QApplication(on_a_laptop())
        with opened("--reduce-motion") as you:
            you.settings.pace, you.settings.help_explained = "instant", True
            for number in range(int(games)):
                play_and_review(you, rule_sets[number % len(rule_sets)], number)
                peak = max(peak, resident := psutil.Process().memory_info().rss / 1e6)
                if number % 6 == 5:
                    print(f"{number + 1} games: {resident:.0f} MB, at most {peak:.0f}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
