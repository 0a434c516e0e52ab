"""Learns the correction for a sheet of several columns from games against itself.

Each round plays some games, a little noisily. A sheet's target is its turn's exact value under
the present forecasts, plus a share of how far the following sheets' forecasts were off (TD(λ)
without the luck of the dice).
"""

from itertools import pairwise

import numpy as np

from yatzy.rules import RuleSet
from yatzy.strategy.players.columns import ColumnExpert, open_anywhere
from yatzy.strategy.players.correction import SCALE, Correction, features
from yatzy.strategy.solving.arrays import Floats, Ints
from yatzy.strategy.solving.saved_table import Table
from yatzy.strategy.solving.solver import Progress
from yatzy.strategy.turn import Turn

ROUNDS, GAMES = 160, 400
_HIDDEN = (192, 96)
_LAMBDA = 0.85
_NOISE = 2.0  # points, on the worth of each field of each column
_KEPT_ROUNDS = 10  # whose sheets are learned from
_BATCH = 256
_FIRST_RATE, _LAST_RATE = 2e-3, 2e-5


def learn(
    rules: RuleSet,
    values: Table,
    progress: Progress | None = None,
    rounds: int = ROUNDS,
    games: int = GAMES,
) -> Correction:
    """`values` is the table of one column."""
    random = np.random.default_rng(0)
    blank = ColumnExpert(rules, values, None)
    start = np.full((len(rules.columns), games), blank.space.start)
    sizes = features(blank, start).shape[1], *_HIDDEN, 1
    layers = [random.normal(0, np.sqrt(1 / n), (n + 1, m)) for n, m in pairwise(sizes)]
    layers[-1][:] = 0
    correction = Correction(layers)
    expert, learner = ColumnExpert(rules, values, correction), _Adam(correction)
    played: list[tuple[Floats, Floats]] = []
    for number, rate in enumerate(np.geomspace(_FIRST_RATE, _LAST_RATE, rounds), 1):
        played = [*played[1 - _KEPT_ROUNDS :], _play(expert, start, random)]
        inputs, targets = map(np.concatenate, zip(*played, strict=True))
        for batch in np.array_split(random.permutation(len(inputs)), len(inputs) // _BATCH):
            learner.step(inputs[batch], targets[batch], float(rate))
        if progress:
            progress(number / rounds)
    return correction


def _play(expert: ColumnExpert, states: Ints, random: np.random.Generator) -> tuple[Floats, Floats]:
    """The inputs and targets of every sheet that the games pass through."""
    space, games, turns = expert.space, np.arange(states.shape[1]), []
    while space.open_count(states).any():
        (places, worth), anywhere = expert.steps(states), open_anywhere(space, states)
        turns.append((states, Turn(space, anywhere, worth.max(1)).means()[:, 0]))
        noise = random.normal(0, _NOISE, (len(space.rules.fields), *states.shape))
        seeming = worth + noise[space.entries.fields]
        ends = Turn(space, anywhere, seeming.max(1)).ends()
        outcomes = ends.outcomes[ends.draw(games, random)]
        columns = seeming[outcomes, :, games].argmax(1)
        states = states.copy()
        states[columns, games] = places[outcomes, columns, games]
    inputs, targets, off = [], [], np.zeros(len(games))
    for states, exact in reversed(turns):
        aim = exact + _LAMBDA * off
        off = aim - expert.forecast(states)
        inputs.append(features(expert, states))
        targets.append((aim - expert.plain_sum(states)) / SCALE)
    return np.concatenate(inputs), np.concatenate(targets, dtype=np.float32)


class _Adam:
    """Lowers a network's squared error, by Kingma and Ba's method."""

    def __init__(self, network: Correction) -> None:
        self._network, self._steps = network, 0
        self._means = [np.zeros_like(layer) for layer in network.layers]
        self._squares = [np.zeros_like(layer) for layer in network.layers]

    def step(self, inputs: Floats, targets: Floats, rate: float) -> None:
        *activations, output = self._network.activations(inputs)
        error = (output - targets[:, None]) / len(inputs)
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        parts = zip(self._network.layers, activations, self._means, self._squares, strict=True)
        for layer, before, mean, square in reversed(list(parts)):
            gradient = np.vstack([before.T @ error, error.sum(0)])
            error = (error @ layer[:-1].T) * (before > 0)
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            layer -= rate * mean / (np.sqrt(square) + 1e-8)
