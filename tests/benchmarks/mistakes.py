"""The share of each kind in the points that easy and medium give away.

python -m tests.benchmarks.mistakes [GAMES [RULES...]]; the games are split between the levels.
"""

import sys
from collections import Counter

import yatzy
from yatzy.advice.mistakes import kinds_under
from yatzy.strategy import Advisor
from yatzy.strategy.players.simulation import play

LEVELS = ("easy", "medium")
TARGET = 0.8


def costs(advisor, level, games):
    total = Counter()
    for seed in range(games):
        total.update(advisor.costs_by_kind(play(advisor, [level], seed), 0))
    return total


def main(games="1000", *rule_sets):
    shares = []
    for rules in rule_sets or ("german", "danish5"):
        advisor = Advisor(yatzy.ruleset(rules))
        columns = [costs(advisor, level, int(games) // len(LEVELS)) for level in LEVELS]
        columns.append(sum(columns, Counter()))
        print(f"{rules:20}", *(f"{name:>7}" for name in (*LEVELS, "both")))
        for kind in (*kinds_under(advisor.rules), None):
            print(f"  {kind or 'no kind':18}", *(f"{c[kind] / c.total():7.1%}" for c in columns))
        shares.append(1 - columns[-1][None] / columns[-1].total())
        print(f"  named: {shares[-1]:.1%} (target: {TARGET:.0%})", flush=True)
    return int(min(shares) < TARGET)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
