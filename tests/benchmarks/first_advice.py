"""The wait for the first hint: python -m tests.benchmarks.first_advice

Each figure is a fresh process with an empty cache that gets its advisor as the window does,
imports included.
"""

import os
import subprocess
import sys
import tempfile

import yatzy

CASES = [(rules, {}) for rules in yatzy.RULESET_IDS] + [
    ("maxi", {"bonus": 50, "bonus_at": 75}),
    ("maxi", {"forced_order": True}),
]
TIMED = """
import os, time, yatzy
from PySide6.QtCore import QCoreApplication
from yatzy.model.advice.advisor_service import AdvisorService
app, service, start = QCoreApplication(), AdvisorService(), time.perf_counter()
rules = yatzy.ruleset({!r}, **{!r})
game = yatzy.Game.new(rules, ["Anna"]).throw((2, 2, 3, 5, 6, 6)[: rules.dice_count])
service.ask("me", rules, lambda advisor: advisor.hint(game), lambda hint: app.quit())
app.exec()
print(f"{{time.perf_counter() - start:.2f}} s, {{sum(os.times()[:4]):.2f}} s of processor time")
"""


def main():
    for rules, house_rules in CASES:
        with tempfile.TemporaryDirectory() as home:
            command = [sys.executable, "-c", TIMED.format(rules, house_rules)]
            result = subprocess.check_output(command, env={**os.environ, "YATZY_HOME": home})
        print(f"{rules} {house_rules or ''}: {result.decode().strip()}", flush=True)


if __name__ == "__main__":
    main()
