"""The means of levels: python -m tests.benchmarks.ladder GAMES ID LEVEL...

A mean is perfect play's less the points given away, which has far less noise than the scores.
"""

import sys
from statistics import fmean, stdev

import yatzy
from yatzy.game.dice import next_faces
from yatzy.strategy import Advisor


def given_away(advisor, level, seed):
    position, lost = yatzy.Game.new(advisor.rules, [level]).position, 0
    while not position.is_over:
        position = position.throw(next_faces(seed, position))
        option = advisor.choose(position, level)
        lost += advisor.expected_total(position) - option.expected_total
        if option.field:
            position = position.enter(option.field)
        else:
            position = position.hold(option.positions(position))
    return lost


def main(games, id, *levels):
    advisor = Advisor(rules := yatzy.ruleset(id))
    perfect = advisor.expected_total(yatzy.Game.new(rules, ["Anna"]))
    for level in levels:
        lost = [given_away(advisor, level, seed) for seed in range(int(games))]
        mean, margin = perfect - fmean(lost), 1.96 * stdev(lost) / len(lost) ** 0.5
        print(f"{id} {level}: {mean:.1f} ± {margin:.1f} ({100 * mean / perfect:.0f} %)", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
