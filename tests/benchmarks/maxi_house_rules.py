"""What Maxi's estimates under house rules lose: python -m tests.benchmarks.maxi_house_rules

Each variant is solved exactly, which needs a C compiler and ten minutes or more. The loss is the
exact regret of the advice in 100 games.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import yatzy
from yatzy.strategy import shipping
from yatzy.strategy.players.expert import Expert
from yatzy.strategy.solving import tables
from yatzy.strategy.solving.saved_solver import ExactTable

VARIANTS = ({"bonus_at": 100}, {"yatzy_points": 50})


def main():
    for house_rules in VARIANTS:
        rules = yatzy.ruleset("maxi", **house_rules)
        with TemporaryDirectory() as folder:
            exact = ExactTable(rules, Path(folder))
            exact.solve()
            found = shipping.measure(Expert(rules, tables.obtain(rules)), exact, 100)
            print(
                f"{house_rules}: {exact.perfect_score:.1f} points; {found.loss:.2f} ±"
                f" {found.margin:.2f} lost; values off by {found.mean_error:.1f} on average",
                flush=True,
            )


if __name__ == "__main__":
    main()
