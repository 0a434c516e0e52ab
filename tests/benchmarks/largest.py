"""The largest sheets that the limits allow: python -m tests.benchmarks.largest [DICE…]

Each is solved as in the window, by a child process with an empty cache, and then gives a hint.
They have the most throws and fields, and the steps of the bonus that need the most states.
"""

import os
import resource
import sys
import time
from dataclasses import replace
from tempfile import TemporaryDirectory

from PySide6.QtCore import QCoreApplication

import yatzy
from yatzy.advice.effort import solve_seconds
from yatzy.model.advice.advisor_service import AdvisorService
from yatzy.rules import Field
from yatzy.rules.catalogue import UPPER, own_sheet
from yatzy.rules.combinations import Anything, Groups, Run

STEPS = {5: (27, 52, 75), 6: (35, 60, 89)}
ASKED = [*[Anything()] * 7, *map(Groups, [(2,), (3,), (2, 2)]), *map(Run, (2, 3, 4))]


def largest(dice):
    first, *further = STEPS[dice]
    asked = enumerate([*ASKED, Groups((dice,))])
    rules = replace(
        yatzy.ruleset("german"),
        dice_count=dice,
        throws=4,
        layout=(*UPPER, *(Field(f"f{n}", each, "sum", 150) for n, each in asked)),
        bonus=200,
        bonus_at=first,
        further_steps=tuple((at - first, 200 * n) for n, at in enumerate(further, 1)),
        extra_yatzy=200 if dice == 5 else 0,
    )
    return own_sheet(rules)


def measure(rules, app):
    service, began = AdvisorService(), time.perf_counter()
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    service.changed.connect(lambda: service.failure and app.quit())
    service.ask("me", rules, lambda advisor: advisor.prepare(), lambda _: app.quit())
    app.exec()
    failure = service.failure
    service.close()
    child, own = map(resource.getrusage, (resource.RUSAGE_CHILDREN, resource.RUSAGE_SELF))
    print(
        failure
        or f"{rules.dice_count} dice: {time.perf_counter() - began:.0f} s, foretold"
        f" {solve_seconds(rules):.0f} s; {sum(child[:2]) - sum(before[:2]):.0f} s of processor;"
        f" peaks: {child.ru_maxrss / 977:.0f} MB solving, {own.ru_maxrss / 977:.0f} MB advising"
    )


def main(counts):
    app = QCoreApplication()
    for dice in counts or (6, 5):  # the smaller table first, for the peaks
        with TemporaryDirectory() as os.environ["YATZY_HOME"]:
            measure(largest(int(dice)), app)


if __name__ == "__main__":
    main(sys.argv[1:])
