"""The expert's mean under `triple`, with and without its learned correction.

python -m tests.benchmarks.triple [GAMES]

Both means are also given without the luck of the dice, which narrows their intervals. Each
throw's luck averages 0 however good the forecasts are, so that leaves the mean as it is.
"""

import sys
from statistics import fmean, stdev

import yatzy
from yatzy.game import Position
from yatzy.game.dice import next_faces
from yatzy.strategy.players.columns import ColumnExpert
from yatzy.strategy.players.correction import Correction
from yatzy.strategy.solving import tables


def play(expert, rules, seed):
    """The total, and the luck in it."""
    position, luck = Position.opening(rules, [{}]), 0
    while not position.is_over:
        hoped = position.sheet.total + expert.turn_of(position).means()[0, 0]
        while True:
            position = position.throw(next_faces(seed, position))
            best = next(iter(expert.options(position).values()))
            if best.field:
                break
            position = position.hold(best.positions(position))
        luck += best.expected_total - hoped
        position = position.enter(best.field)
    return position.sheet.total, luck


def mean(values):
    return f"{fmean(values):.1f} ± {1.96 * stdev(values) / len(values) ** 0.5:.1f}"


def main(games=3000):
    rules = yatzy.ruleset("triple")
    values = tables.obtain(rules.one_column)
    for name, correction in (("corrected", Correction.shipped(rules)), ("plain sum", None)):
        expert = ColumnExpert(rules, values, correction)
        played = [play(expert, rules, seed) for seed in range(games)]
        print(
            f"{name}: forecast {expert.expected_total(yatzy.Sheet.blank(rules)):.1f},",
            f"mean {mean([total for total, _ in played])},",
            f"without luck {mean([total - luck for total, luck in played])}",
            flush=True,
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
