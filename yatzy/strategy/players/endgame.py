"""Exact prospects near the end of the game, where few states can follow.

A state's *prospects* are the chances of each number of points still to come, from 0 up.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from yatzy.strategy.players.expert import Expert
from yatzy.strategy.solving.arrays import Floats, Ints
from yatzy.strategy.turn import Ends

_MOST_REMEMBERED = 20_000  # states


class Endgame:
    """Computes exact prospects by visiting every state that best play can reach."""

    def __init__(self, expert: Expert) -> None:
        self._expert = expert
        self._known: dict[int, Floats] = {}

    def prospects(self, states: Ints) -> list[Floats]:
        space = self._expert.space
        if len(self._known) > _MOST_REMEMBERED:
            self._known.clear()

        # Forwards, to find the states that best play can reach; then backwards over those.
        rounds = []
        waiting = self._unknown(states)
        while waiting.size:
            open_counts = space.open_count(waiting)
            if not open_counts.any():
                self._known.update(dict.fromkeys(waiting.tolist(), np.ones(1)))
                break
            earliest = open_counts == open_counts.max()
            ends = self._expert.ends_from(waiting[earliest])
            rounds.append((waiting[earliest], ends))
            waiting = self._unknown(np.append(waiting[~earliest], ends.following))
        for starts, ends in reversed(rounds):
            self._learn(starts, ends)
        return [self._known[state] for state in states.tolist()]

    def _unknown(self, states: Ints) -> Ints:
        return np.array([s for s in np.unique(states).tolist() if s not in self._known], int)

    def _learn(self, states: Ints, ends: Ends) -> None:
        weights, gain, firsts = ends.chances, ends.gain, ends.firsts
        distinct, which = np.unique(ends.following, return_inverse=True)
        later = [self._known[state] for state in distinct.tolist()]

        lengths = np.array([len(points) for points in later])
        widths = np.maximum.reduceat(lengths[which] + gain, firsts)
        shifted = Shifted(later, int(gain.max()))
        stops = [*firsts[1:].tolist(), len(gain)]
        for n, state in enumerate(states.tolist()):
            own = slice(firsts[n], stops[n])
            self._known[state] = weights[own] @ shifted.rows(which[own], gain[own], widths[n])


class Shifted:
    """Distributions of points, ready to be moved up by as much as `most`."""

    def __init__(self, distributions: list[Floats], most: int) -> None:
        self.width = most + max(map(len, distributions))
        padded = np.zeros((len(distributions), most + self.width))
        for row, points in zip(padded, distributions, strict=True):
            row[most : most + len(points)] = points
        self._by_gain = sliding_window_view(padded, self.width, axis=1)[:, ::-1]

    def rows(self, which: Ints, gain: Ints, width: int | None = None) -> Floats:
        result: Floats = self._by_gain[which, gain, :width]
        return result
