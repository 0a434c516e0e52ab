"""Every set of faces that can be kept, and how values and chances move between them.

A *roll* is a keep of all the dice. Arrays have a row for each keep, the smallest first, and a
column for each state. Going one die at a time takes six steps a keep, where pairing each keep
with each roll would take hundreds.
"""

from functools import cache
from itertools import accumulate, combinations, combinations_with_replacement, pairwise

import numpy as np

from yatzy.rules import FACES, Dice
from yatzy.strategy.solving.arrays import Floats, Ints

_LARGE = 100_000  # values; six times as many at once would crowd the processor's cache


class Keeps:
    """Numbers every set of faces that can be kept, and relates each to the rolls it leads to."""

    def __init__(self, dice_count: int) -> None:
        # With the most different faces first, those that have an n-th face to drop are a prefix.
        by_size = [
            sorted(combinations_with_replacement(FACES, size), key=lambda keep: -len(set(keep)))
            for size in range(dice_count + 1)
        ]
        self.all = [keep for keeps in by_size for keep in keeps]
        self.index = {keep: row for row, keep in enumerate(self.all)}
        self.rolls = by_size[-1]
        sizes = [slice(*ends) for ends in pairwise(accumulate(map(len, by_size), initial=0))]
        self.whole = sizes[-1]
        # By keep and face: the keep with that die added. A roll stays as it is.
        self.larger: Ints = np.array(
            [
                [self.index.get(tuple(sorted((*keep, face))), row) for face in FACES]
                for row, keep in enumerate(self.all)
            ]
        )
        self._with_one_more = [
            (rows, self.larger[rows].T.copy() - rows.stop) for rows in reversed(sizes[:-1])
        ]
        self._with_one_less = [
            (slice(rows.start, rows.start + len(smaller)), smaller)
            for size, rows in enumerate(sizes)
            for smaller in (self._shrunk(rows, nth) for nth in range(size))
        ]
        self.spare_rows = len(FACES) * len(by_size[-2])
        nothing_kept = np.zeros((len(self.all), 1))
        nothing_kept[0] = 1
        self.roll_chances = self.throw(nothing_kept)[:, 0]

    def roll(self, dice: Dice) -> int:
        """The number of these dice among the rolls."""
        return self.index[tuple(sorted(dice))] - int(self.whole.start)

    def within(self, dice: Dice) -> list[int]:
        """The rows of the keeps that leave some of these dice to throw."""
        faces = sorted(dice)
        return list({self.index[k] for n in range(len(faces)) for k in combinations(faces, n)})

    def average(self, values: Floats, spare: Floats) -> None:
        """Give each keep the mean value of the rolls that it can become."""
        for rows, larger in self._with_one_more:
            mean, above = values[rows], values[rows.stop :]
            if mean.size > _LARGE:
                above.take(larger[0], 0, mean, "clip")  # the default mode would buffer the result
                for with_face in larger[1:]:
                    mean += above.take(with_face, 0, spare[: len(mean)], "clip")
            else:
                taken = spare[: larger.size].reshape(*larger.shape, -1)
                np.add.reduce(above.take(larger, 0, taken, "clip"), 0, out=mean, initial=None)
            mean *= 1 / len(FACES)

    def best(self, values: Floats, spare: Floats) -> None:
        """Raise each roll's value to that of the best keep within it."""
        for rows, smaller in self._with_one_less:
            own = values[rows]
            np.maximum(own, values.take(smaller, 0, spare[: len(smaller)], "clip"), out=own)

    def throw(self, chances: Floats) -> Floats:
        """The chances of the rolls, given those of the keeps, which are overwritten."""
        for rows, smaller in self._with_one_less:
            chances[rows] += chances.take(smaller, 0) * (1 / len(FACES))
        return chances[self.whole]

    def _shrunk(self, rows: slice, nth: int) -> Ints:
        places = ((k, k.index(sorted(set(k))[nth])) for k in self.all[rows] if len(set(k)) > nth)
        return np.array([self.index[keep[:at] + keep[at + 1 :]] for keep, at in places])


@cache
def keeps_of(dice_count: int) -> Keeps:
    return Keeps(dice_count)
