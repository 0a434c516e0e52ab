"""Estimated prospects early in the game, where too many states can follow to visit them all.

The table knows the mean of the points to come; only the shape around it and the chance of the
bonus are missing. They are found by backward induction over a sample of states. For each number
of open fields, one turn of best play is worked out exactly for every sampled state, and the
results are fitted to a few features of the sheet, which then stand in for all other states.

Shapes are held as their lowest Fourier coefficients. Adding points is then a multiplication,
and a least-squares fit keeps the total chance at 1 and the mean where it is.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from yatzy.advice.accuracy import Basis, accuracy
from yatzy.rules.catalogue import with_saved_throws
from yatzy.strategy.players.expert import Expert
from yatzy.strategy.solving import tables
from yatzy.strategy.solving.arrays import Floats, Ints
from yatzy.strategy.solving.packing import rounded
from yatzy.strategy.turn import Ends

Waves = NDArray[np.complex128]  # a row for each state

_SAMPLE = 400  # states for each number of open fields
_FLATTENING = 0.4  # outcomes are sampled by this power of their chance, to meet odd sheets too
_PERIOD = 1280  # points around the mean; wider than any likely spread of a usual sheet
_WAVES = 64  # in such a period
_USUAL_DEVIATION = 100  # of the total, at most; a richer sheet gets a multiple of period and waves
_BELOW_ZERO = 128  # room for the blur at the lower end, which would otherwise wrap around
_AT_ONCE = 1_000_000  # waves; a large sheet's would take hundreds of megabytes
_KNOTS = np.array([0, 0.02, 0.1, 0.25, 0.45, 0.7, 0.9, 1])
_RIDGE = 0.02
_SOME_SAVED = np.array([3, 12])  # throws; each further one matters less
_STEP = 2**-10  # to which a shipped model is rounded
MODEL = "estimate"  # the kind of its file


class Estimate:
    """Estimates prospects from a model fitted to a sample of states."""

    def __init__(self, expert: Expert, periods: int = 1) -> None:
        self._expert, self._space = expert, expert.space
        self._period, self._waves = periods * _PERIOD, periods * _WAVES
        self._shapes: dict[int, Waves] = {}  # both by the number of open fields
        self._bonuses: dict[int, Floats] = {}

    @classmethod
    def fitted(cls, expert: Expert, sample: int = _SAMPLE) -> "Estimate":
        rounds = _sample(expert, sample)
        variance = sum(
            ends.chances @ _luck(expert, states, ends) ** 2 / len(states) for states, ends in rounds
        )
        estimate = cls(expert, 1 + int(np.sqrt(variance) / _USUAL_DEVIATION))
        for open_count, (states, ends) in enumerate(reversed(rounds), 1):
            estimate._fit(open_count, states, ends)
        return estimate

    @classmethod
    def obtain(cls, expert: Expert) -> "Estimate":
        """Fit a model, or load the shipped one for a compact table, where fitting is too slow."""
        rules = expert.space.rules
        if accuracy(rules).basis is Basis.EXACT:
            return cls.fitted(expert)
        estimate = cls(expert)
        arrays = tables.read_shipped(with_saved_throws(like=rules), MODEL)
        waves = (arrays["shapes"] * _STEP).view(complex)
        estimate._shapes = dict(enumerate(waves, 1))
        estimate._bonuses = dict(enumerate(arrays["bonuses"] * _STEP, 1))
        return estimate

    def arrays(self) -> dict[str, Ints]:
        """The model, for shipping."""
        shapes = np.array(list(self._shapes.values())).view(float)
        bonuses = np.array(list(self._bonuses.values()))
        return {"shapes": rounded(shapes, _STEP), "bonuses": rounded(bonuses, _STEP)}

    def prospects(self, states: Ints) -> list[Floats]:
        """For each state, the chances of its points to come. All have equally many open fields."""
        means = self._expert.to_come(states)
        lowest = np.maximum(means - self._period / 2, -_BELOW_ZERO).astype(int)
        waves = self._shape(states) * self._delay(means - lowest)
        # The fit and the missing frequencies leave ripples, some of them below zero.
        at_most = np.fft.irfft(waves, self._period).cumsum(axis=1)
        return list(map(_points, at_most, lowest))

    def _fit(self, open_count: int, states: Ints, ends: Ends) -> None:
        distinct, which = np.unique(ends.following, return_inverse=True)
        shapes = self._shapes_before(ends, _luck(self._expert, states, ends))
        earned = self._space.earns_bonus(states)[ends.outcomes, ends.starts]
        bonuses = np.add.reduceat(
            ends.chances * (earned + self.bonus(distinct)[which]), ends.firsts
        )

        stake, features = self._features(states)
        mean = shapes.mean(axis=0)
        self._shapes[open_count] = np.vstack([mean, _least_squares(features, shapes - mean)])
        room = (_room(stake) * self._space.can_earn_bonus(states))[:, None] * features
        self._bonuses[open_count] = _least_squares(room, bonuses - stake)

    def _shapes_before(self, ends: Ends, luck: Floats) -> Waves:
        """For each start, the mix of the shapes that follow its ends."""
        firsts, shapes = ends.firsts, []
        edges = np.append(firsts, len(luck))
        parts = 1 + len(luck) * self._waves // _AT_ONCE
        for starts in np.array_split(np.arange(len(firsts)), parts):
            own = slice(edges[starts[0]], edges[starts[-1] + 1])
            distinct, which = np.unique(ends.following[own], return_inverse=True)
            waves = self._shape(distinct)[which] * self._delay(luck[own]) * ends.chances[own, None]
            shapes.append(np.add.reduceat(waves, firsts[starts] - own.start))
        return np.vstack(shapes)

    def _shape(self, states: Ints) -> Waves:
        open_count = int(self._space.open_count(states[:1])[0])
        if not open_count:
            return np.ones((len(states), self._waves), complex)
        fit = self._shapes[open_count]
        result: Waves = fit[0] + self._features(states)[1] @ fit[1:]
        return result

    def _delay(self, points: Floats) -> Waves:
        """The factors that move a distribution up by these points."""
        factors = np.ones((len(points), self._waves), complex)
        factors[:, 1:] = np.exp(-2j * np.pi / self._period * points)[:, None]
        return np.asarray(factors.cumprod(axis=1))

    def bonus(self, states: Ints) -> Floats:
        """The chance of earning the bonus yet, for states with equally many open fields."""
        open_count = int(self._space.open_count(states[:1])[0])
        if not open_count:
            return np.zeros(len(states))
        stake, features = self._features(states)
        # Playing for the bonus costs points elsewhere, so its chance is never below its stake.
        chances = np.clip(stake + _room(stake) * (features @ self._bonuses[open_count]), stake, 1)
        return np.where(self._space.can_earn_bonus(states), chances, 0)

    def _features(self, states: Ints) -> tuple[Floats, Floats]:
        """The share of the bonus that each state's value includes, and a row of features."""
        space, rules = self._space, self._space.rules
        gained = self._expert.to_come(states) - self._expert.to_come(space.without_bonus(states))
        stake = np.clip(gained / np.maximum(space.bonus_at_stake(states), 1), 0, 1)
        tents = np.column_stack([np.interp(stake, _KNOTS, peak) for peak in np.eye(len(_KNOTS))])
        is_open = space.open_bits(states)[:, None] >> np.arange(len(rules.fields)) & 1
        extras = space.has_extras(space.rows_and_columns(states)[0])[:, None]
        yatzy = is_open[:, [space.entries.fields[space.entries.points.argmax()]]]  # the top prize
        by_field = [is_open, is_open * _room(stake)[:, None], is_open * stake[:, None]]
        features = [tents, tents * yatzy, extras, extras * stake[:, None], *by_field]
        if rules.saves_throws:
            saved = space.saved(states)[:, None]
            plenty = saved / (saved + _SOME_SAVED)
            features += [plenty, plenty**2, plenty * yatzy, plenty**2 * yatzy]
        return stake, np.hstack(features)


def _room(stake: Floats) -> Floats:
    """How far the bonus's chance may exceed its stake: 0 if it is certain or out of reach."""
    return np.asarray(2 * np.sqrt(stake) * (1 - stake))


def _sample(expert: Expert, size: int) -> list[tuple[Ints, Ends]]:
    """Round by round, some states and how their turn ends."""
    random, walkers = np.random.default_rng(0), np.full(size, expert.space.start)
    rounds = []
    for _ in expert.space.rules.fields:
        states, which = np.unique(walkers, return_inverse=True)
        ends = expert.ends_from(states)
        rounds.append((states, ends))
        walkers = ends.following[ends.draw(which, random, _FLATTENING)]
    return rounds


def _luck(expert: Expert, states: Ints, ends: Ends) -> Floats:
    """How each end changes the expected total."""
    distinct, which = np.unique(ends.following, return_inverse=True)
    later = expert.to_come(distinct)[which]
    return np.asarray(ends.gain + later - expert.to_come(states)[ends.starts])


def _points(at_most: Floats, lowest: int) -> Floats:
    """The chances from 0 points up, given the running sum of those from `lowest` up."""
    at_most = np.append(np.zeros(max(lowest, 0)), at_most[max(-lowest, 0) :])
    at_most = np.maximum.accumulate(at_most.clip(0, 1))
    return np.asarray(np.diff(at_most / at_most[-1], prepend=0))


def _least_squares(features: Floats, targets: Floats | Waves) -> NDArray[Any]:
    squares = features.T @ features + _RIDGE * np.eye(features.shape[1])
    return np.linalg.solve(squares, features.T @ targets)
