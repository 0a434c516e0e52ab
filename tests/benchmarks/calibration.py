"""How good the estimated chances are: python -m tests.benchmarks.calibration [GAMES [RULES]]

Experts play solo games, and any two of those make a duel. Forecasts are taken between rounds,
while they are estimated, and compared with how the duels ended.

The normal approximation has the exact mean, and a variance fitted to these very games for each
round, on the open fields and the stake in the bonus.
"""

import math
import sys
from typing import NamedTuple

import numpy as np

import yatzy
from yatzy.advice.accuracy import accuracy
from yatzy.strategy.analysis.chances import with_gains
from yatzy.strategy.analysis.estimate import Estimate
from yatzy.strategy.players.expert import Expert
from yatzy.strategy.solving import tables

PAIRINGS = 5  # duels per game


def solo_games(expert, count):
    """The states and totals before each round and after the last, and who earned the bonus when."""
    space, random = expert.space, np.random.default_rng(1)
    states, totals, earned = [np.full(count, space.start)], [np.zeros(count, int)], []
    for _ in space.rules.fields:
        distinct, which = np.unique(states[-1], return_inverse=True)
        ends = expert.ends_from(distinct)
        drawn = ends.draw(which, random)
        states.append(ends.following[drawn])
        totals.append(totals[-1] + ends.gain[drawn])
        earned.append(space.earns_bonus(distinct)[ends.outcomes[drawn], which])
    return states, totals, np.array(earned)


class Quality(NamedTuple):
    brier: float
    worst_miss: float  # between forecast and result, over tenths of the forecast's range


def quality(forecasts, results):
    forecasts, results = np.ravel(forecasts), np.ravel(results)
    tenth = np.minimum(forecasts * 10, 9).astype(int)
    counts = np.bincount(tenth)
    telling = counts >= 100  # a handful of forecasts shows only noise
    gaps = np.bincount(tenth, results - forecasts)[telling] / counts[telling]
    return Quality(np.mean((forecasts - results) ** 2), np.abs(gaps).max())


def measure(rules, games):
    """The quality of our win chances, of the normal approximation's, and of the bonus's chance."""
    expert = Expert(rules, tables.obtain(rules))
    estimate = Estimate.obtain(expert)
    states, totals, earned = solo_games(expert, games)
    first = np.tile(np.arange(games), PAIRINGS)
    second = (first + np.repeat(np.arange(PAIRINGS), games) + 1) % games
    won = (1 + np.sign(totals[-1][first] - totals[-1][second])) / 2

    ours, normal, bonus_forecasts, bonus_results = [], [], [], []
    for round_ in range(1, len(rules.fields) - accuracy(rules).exact_chances):
        now, total = states[round_], totals[round_]
        distinct, which = np.unique(now, return_inverse=True)
        prospects = estimate.prospects(distinct)
        finals = with_gains([prospects[n] for n in which], total)
        shares = finals.cumsum(axis=1) - finals / 2  # a tie counts half
        ours.append([finals[a] @ shares[b] for a, b in zip(first, second, strict=True)])

        mean, features = total + expert.to_come(now), estimate._features(now)[1]
        fit = np.linalg.lstsq(features, (totals[-1] - mean) ** 2, rcond=1e-3)[0]
        variance = np.maximum(features @ fit, 100)
        lead = (mean[first] - mean[second]) / np.sqrt(2 * (variance[first] + variance[second]))
        normal.append([(1 + math.erf(x)) / 2 for x in lead])

        bonus_forecasts.append(estimate.bonus(distinct)[which])
        bonus_results.append(earned[round_:].any(axis=0))

    results = np.tile(won, len(ours))
    return quality(ours, results), quality(normal, results), quality(bonus_forecasts, bonus_results)


def main(games=20_000, rules="german"):
    qualities = measure(yatzy.ruleset(rules), int(games))
    for name, (brier, miss) in zip(("ours", "normal", "bonus"), qualities, strict=True):
        print(f"{rules}, {name}: Brier score {brier:.5f}, worst tenth off by {miss:.2%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
