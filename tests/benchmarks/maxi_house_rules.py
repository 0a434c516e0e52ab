"""What Maxi's estimates under house rules lose: python -m tests.benchmarks.maxi_house_rules [full]

Each variant is solved exactly, which needs a C compiler. Without `full` the sheet has only six of
its lower fields, and that takes seconds instead of 20 minutes or more.
"""

import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import yatzy
from yatzy.rules.catalogue import with_saved_throws
from yatzy.strategy import shipping
from yatzy.strategy.players.expert import Expert
from yatzy.strategy.solving.adapted import Adapted
from yatzy.strategy.solving.compact import FINE, CompactTable, compress
from yatzy.strategy.solving.saved_solver import ExactTable
from yatzy.strategy.solving.saved_table import SavedTable

LOWER = ("two_pairs", "four_of_a_kind", "large_straight", "full_house", "chance", "yatzy")
SHIPPED = ({}, {"bonus": 50, "bonus_at": 75})
VARIANTS = (
    *({"bonus": 50}, {"bonus_at": 75}, {"bonus_at": 100}, {"bonus": 35, "bonus_at": 63}),
    {"yatzy_points": 50},
)


def solved(house_rules, full, folder):
    rules = yatzy.ruleset("maxi", **house_rules)
    if not full:
        rules = replace(rules, layout=tuple(f for f in rules.layout if f.face or f.id in LOWER))
    exact = ExactTable(rules, Path(folder))
    exact.solve()
    return exact


def main(full=False):
    tables = []
    for house_rules in SHIPPED:
        with TemporaryDirectory() as folder:
            exact = solved(house_rules, full, folder)
            tables.append(
                CompactTable(exact.blocks.space, compress(exact.blocks, exact.block, FINE))
            )
    for house_rules in VARIANTS:
        with TemporaryDirectory() as folder:
            exact = solved(house_rules, full, folder)
            space = exact.blocks.space
            print(f"{house_rules}: {exact.perfect_score:.1f} points")
            for compact in tables:
                table, bonus = Adapted(space.rules, compact).by_saved, compact.space.rules.bonus
                found = shipping.measure(Expert(space.rules, SavedTable(space, table)), exact, 100)
                is_used = bonus == with_saved_throws(like=space.rules).bonus
                print(
                    f"  from the bonus of {bonus}{' (used)' * is_used}: {found.loss:.2f} ±"
                    f" {found.margin:.2f} lost; values off by {found.mean_error:.1f} on average",
                    flush=True,
                )


if __name__ == "__main__":
    main(sys.argv[1:] == ["full"])
