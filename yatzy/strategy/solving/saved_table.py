"""The values of rules with saved throws, as the players read them."""

from collections.abc import Callable

import numpy as np

from yatzy.strategy.solving.arrays import Floats, Ints
from yatzy.strategy.solving.states import States
from yatzy.strategy.turn import Turn

# For places with equally many open fields: a row of values each, by the number of saved throws.
BySaved = Callable[[Ints], Floats]

_LAST_FIELDS = 2  # sheets with at most so many open are quickly solved
_BATCH = 32  # places


class SavedTable:
    """Solves the last turns exactly when they are asked for, and takes earlier ones from `early`.

    Without `early` it solves all, which suits a forced order, where few sheets can follow.
    """

    def __init__(self, space: States, early: BySaved | None = None) -> None:
        self._space, self._early = space, early
        self._solved: dict[int, Floats] = {}

    def take(self, states: Ints) -> Floats:
        """The value of each state, like an array's method of this name."""
        saved, places = np.divmod(states, self._space.size)
        distinct, which = np.unique(places, return_inverse=True)
        return self._by_saved(distinct, int(saved.max(initial=0)) + 1)[which, saved]

    def layers(self, states: Ints, places: Ints) -> Floats:
        """The values of a place for each outcome of these states, by the throws left over."""
        space = self._space
        possible, depth = space.entries.in_turn(space.open_bits(states)), space.throws(states).max()
        distinct, which = np.unique(places[possible], return_inverse=True)
        layers = np.zeros((depth, *places.shape))
        layers[:, possible] = self._by_saved(distinct, int(depth))[which].T
        return layers

    def _by_saved(self, places: Ints, depth: int) -> Floats:
        values, open_counts = np.zeros((len(places), depth)), self._space.open_count(places)
        for open_count in set(open_counts.tolist()) - {0}:
            own = open_counts == open_count
            source = self._early if self._early and open_count > _LAST_FIELDS else self._solve
            values[own] = source(places[own]).take(range(depth), axis=1, mode="clip")
        return values

    def _solve(self, places: Ints) -> Floats:
        space = self._space
        unknown = np.array([p for p in places.tolist() if p not in self._solved], int)
        most_saved = space.most_saved(int(space.open_count(places[:1])[0]))
        for first in range(0, len(unknown), _BATCH):
            batch = unknown[first : first + _BATCH]
            states = batch + most_saved * space.size
            following, gain = space.after(states)
            turn = Turn(space, states, gain + self.layers(states, following))
            self._solved.update(zip(batch.tolist(), turn.means(), strict=True))
        return np.array([self._solved[place] for place in places.tolist()])


Table = Floats | SavedTable  # without saved throws, an array by row and column
