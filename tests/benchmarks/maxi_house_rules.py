"""What Maxi's estimates under house rules lose: python -m tests.benchmarks.maxi_house_rules [full]

Each variant is solved exactly, which needs a C compiler. Without `full` the sheet has only six of
its lower fields, and that takes seconds instead of 20 minutes or more.
"""

import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import yatzy
from yatzy.strategy import shipping
from yatzy.strategy.players.expert import Expert
from yatzy.strategy.solving.adapted import Adapted
from yatzy.strategy.solving.compact import CompactTable, compress
from yatzy.strategy.solving.saved_solver import ExactTable
from yatzy.strategy.solving.saved_table import SavedTable

LOWER = ("two_pairs", "four_of_a_kind", "large_straight", "full_house", "chance", "yatzy")
VARIANTS = ({"bonus": 50, "bonus_at": 75}, {"bonus_at": 100}, {"yatzy_points": 50})


def solved(house_rules, full, folder):
    rules = yatzy.ruleset("maxi", **house_rules)
    if not full:
        rules = replace(rules, layout=tuple(f for f in rules.layout if f.face or f.id in LOWER))
    exact = ExactTable(rules, Path(folder))
    exact.solve()
    return exact


def main(full=False):
    with TemporaryDirectory() as folder:
        plain = solved({}, full, folder)
        compact = CompactTable(plain.blocks.space, compress(plain.blocks, plain.block))
    for house_rules in VARIANTS:
        with TemporaryDirectory() as folder:
            exact = solved(house_rules, full, folder)
            space = exact.blocks.space
            table = SavedTable(space, Adapted(space.rules, compact).by_saved)
            found = shipping.measure(Expert(space.rules, table), exact, games=100)
            print(
                f"{house_rules}: {found.loss:.2f} ± {found.margin:.2f} of {exact.perfect_score:.1f}"
                f" points lost; values off by {found.mean_error:.1f} on average",
                flush=True,
            )


if __name__ == "__main__":
    main(sys.argv[1:] == ["full"])
