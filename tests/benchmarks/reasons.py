"""Prints hints of seeded games with what a reader needs to judge them.

python -m tests.benchmarks.reasons [COUNT [SEED]]
"""

import random
import sys

from PySide6.QtCore import QCoreApplication

import yatzy
from yatzy.strategy import Advisor
from yatzy.strategy.players.simulation import play
from yatzy.ui.text import advice, language, names, reasons

SHEETS = ("german", "danish5", "danish6", "maxi")


def positions(advisor, count, rng):
    """Decisions of duels between casual and medium, as the dice come to rest."""
    steps = []
    while len(steps) < 10 * count:
        game = play(advisor, ["casual", "medium"], rng.getrandbits(32))
        steps += [s for s in advisor.review(game).steps if s.decision and not s.decision.is_forced]
    return [step.before.released() for step in rng.sample(steps, count)]


def describe(advisor, position):
    rules, sheet, verdict = position.rules, position.sheet, advisor.hint(position)
    free = [names.field_name(rules, field) for field in rules.fields if field not in sheet.entries]
    lead = sheet.total - position.sheets[1 - position.current].total
    comparison = verdict.comparison
    rows = [
        f"{reasons.row_label(row, rules)} {row.better:.0%} against {row.worse:.0%}"
        for row in comparison.rows
    ]
    return (
        f"{rules.id}, round {position.round}, upper sum {sheet.upper_sum} of {rules.bonus_at}, "
        f"lead {lead:+}, throws left {position.throws_left}\n"
        f"  Open: {', '.join(free)}\n"
        f"  Dice: {names.faces(sorted(position.dice))}\n"
        f"  HINT: {advice.move(verdict.best, position)}. {reasons.told(comparison)}\n"
        f"  (compared with: {advice.move(comparison.worse.option, position)}, "
        f"{comparison.cost:.2f} points worse; {'; '.join(rows)})"
    )


def main(count=50, seed=0):
    QCoreApplication([])
    language.use_language("en")
    rng, number = random.Random(seed), 0
    for place, id in enumerate(SHEETS):
        advisor = Advisor(yatzy.ruleset(id))
        for position in positions(advisor, len(range(place, count, len(SHEETS))), rng):
            number += 1
            print(f"{number}. {describe(advisor, position)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
