"""Makes the shipped tables of the chance of the bonus.

python -m yatzy.strategy.analysis.make_bonus_tables FOLDER [RULES...]

They need no solver of their own: one more point of bonus raises a state's value by exactly the
chance of earning it, so two solves with slightly different bonuses give that chance.
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np

from yatzy.rules import RULESET_IDS, RuleSet, ruleset
from yatzy.strategy.analysis.bonus import BonusTable, file_name
from yatzy.strategy.solving.arrays import Floats
from yatzy.strategy.solving.solver import solve

_NUDGE = 1 / 16  # points of bonus; less would drown in the rounding of float32
_RANK = 128
_STEP = 0.003  # to which the factors are rounded


def solve_chances(rules: RuleSet) -> Floats:
    def values(nudge: float) -> Floats:
        return solve(replace(rules, bonus=rules.bonus + nudge))  # type: ignore[arg-type]

    return ((values(_NUDGE) - values(-_NUDGE)) / (2 * _NUDGE)).clip(0, 1)


def factorised(chances: Floats) -> BonusTable:
    squares, vectors = np.linalg.eigh(chances.T.astype(float) @ chances)
    sizes, columns = np.sqrt(squares[-_RANK:].clip(_STEP**2)), vectors[:, -_RANK:]
    # Each factor is scaled by its size, so that one step is as fine as the next. Column by
    # column, the numbers pack best.
    rows, columns = (
        np.asfortranarray(np.rint(each / _STEP), np.int32)
        for each in (chances @ columns, columns * sizes)
    )
    return BonusTable(rows, _STEP**2 / sizes, columns)


def main(folder: str, *ids: str) -> None:
    for rules in map(ruleset, ids or RULESET_IDS):
        if not rules.saves_throws:
            chances = solve_chances(rules)
            table = factorised(chances)
            np.savez_compressed(Path(folder, file_name(rules)), **table._asdict())
            sample = np.random.default_rng(0).integers(chances.size, size=100_000)
            misses = np.abs(table.at(sample) - chances.flat[sample])
            print(f"{rules.id}: off by {misses.mean():.4f} on average, {misses.max():.4f} at most")


if __name__ == "__main__":
    main(*sys.argv[1:])
