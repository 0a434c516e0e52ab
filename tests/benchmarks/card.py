"""What a pocket card loses: python -m tests.benchmarks.card [GAMES [ID ...]]

The expert holds and stops, and the card's rule picks the field. The loss is the sum of what those
entries give away, which has far less noise than the scores.
"""

import sys
import time
from statistics import fmean, stdev

import yatzy
from yatzy.game.dice import next_faces
from yatzy.strategy import Advisor


def field_by(card, game):
    """The rule, from the card's public numbers alone."""
    rules, sheet = game.rules, game.sheet
    bonus_is_open = sheet.bonus_missing > 0 and sheet.bonus_in_reach

    def profit(field):
        points = game.choices[field]
        over_par = points - rules.par(field) if bonus_is_open and field in rules.upper_fields else 0
        return points - card.prices[field] + card.par_weight * over_par

    return max(game.choices, key=profit)


def play(advisor, card, seed):
    """The points given away, and the score."""
    game, lost = yatzy.Game.new(advisor.rules, ["Anna"]), 0
    while not game.is_over:
        game = game.throw(next_faces(seed, game.position))
        best = advisor.choose(game, "expert")
        if best.field:
            game = game.enter(field_by(card, game))
            lost += best.expected_total - advisor.expected_total(game)
        else:
            game = game.hold(best.positions(game))
    return lost, game.sheets[0].total


def _mean(values):
    return f"{fmean(values):.2f} ± {1.96 * stdev(values) / len(values) ** 0.5:.2f}"


def main(games=1000, *ids):
    for id in ids or ("german", "danish5"):
        advisor, began = Advisor(rules := yatzy.ruleset(id)), time.process_time()
        card = advisor.card()
        print(f"{id}: made in {time.process_time() - began:.1f} s, states {card.loss:.2f}")
        lost, scores = zip(*(play(advisor, card, seed) for seed in range(int(games))), strict=True)
        perfect = advisor.expected_total(yatzy.Game.new(rules, ["Anna"]))
        print(f"  loses {_mean(lost)}; scores {_mean(scores)} of {perfect:.2f}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
