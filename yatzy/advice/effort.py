"""How long a table takes to solve, known before NumPy is loaded."""

from bisect import bisect_left
from functools import lru_cache

from yatzy.rules import FACES, RuleSet

# Nanoseconds of processor time for a state, by the number of dice: for each throw after the
# first, and for each field.
_COSTS = {5: (750, 75), 6: (2000, 110)}
_CORES = 2
_START = 0.4  # seconds, for the solver's process


def solve_seconds(rules: RuleSet) -> float:
    """An estimate for two cores. 0 with saved throws, which are never solved while playing."""
    if rules.saves_throws:
        return 0
    column = rules.one_column
    thresholds = tuple(at for at, _ in rules.bonus_steps) if rules.has_bonus else ()
    states: float = _upper_states(rules.dice_count, thresholds) << len(column.lower_fields)
    if rules.extra_yatzy:
        states *= 1.5  # a filled Yatzy field may have scored or not
    throw, field = _COSTS[rules.dice_count]
    cost = throw * (rules.throws - 1) + field * len(column.fields)
    return _START + states * cost / 1e9 / _CORES


@lru_cache(maxsize=16)
def _upper_states(dice_count: int, thresholds: tuple[int, ...]) -> int:
    """The number of states of the upper section: the width of the solver's table."""
    sums = [{0}]
    for face in FACES:
        sums += [{s + n * face for s in known for n in range(dice_count + 1)} for known in sums]
    count = 0
    for open_, filled in zip(map(sorted, sums), reversed(sums), strict=True):
        needs = {
            tuple(bisect_left(open_, at - s) % len(open_) for at in thresholds) for s in filled
        }
        count += len(needs | {(0,) * len(thresholds)})
    return count
