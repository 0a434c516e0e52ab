"""A table with saved throws, cut into blocks by the numbers of open lower and upper fields.

A block is an array by row, saved throws and column.
"""

from typing import NamedTuple

import numpy as np

from yatzy.strategy.solving.arrays import Ints
from yatzy.strategy.solving.states import States


class Key(NamedTuple):
    """Names a block by its numbers of open fields."""

    lower: int
    upper: int


class Blocks:
    """Says which rows and columns each block has, and where in its block each of them is."""

    def __init__(self, space: States) -> None:
        self.space = space
        self._lower = np.bitwise_count(space.row_open).astype(int)
        self._upper = np.bitwise_count(space.column_open).astype(int)
        self.rows, self.row_index = _grouped(self._lower)
        self.columns, self.column_index = _grouped(self._upper)
        keys = (Key(*key) for key in np.ndindex(len(self.rows), len(self.columns)))
        self.keys = sorted(keys, key=sum)  # a block depends on earlier ones only

    def shape(self, key: Key) -> tuple[int, int, int]:
        levels = self.space.most_saved(sum(key)) + 1
        return len(self.rows[key.lower]), levels, len(self.columns[key.upper])

    def locate(self, places: Ints) -> list[tuple[Key, Ints, Ints, Ints]]:
        """For each block concerned: which of the places are in it, and their rows and columns."""
        rows, columns = self.space.rows_and_columns(places)
        numbers = self._lower[rows] * len(self.columns) + self._upper[columns]
        found = []
        for number in np.unique(numbers).tolist():
            key, own = Key(*divmod(number, len(self.columns))), np.flatnonzero(numbers == number)
            found.append((key, own, self.row_index[rows[own]], self.column_index[columns[own]]))
        return found


def _grouped(counts: Ints) -> tuple[list[Ints], Ints]:
    groups: list[Ints] = [np.flatnonzero(counts == count) for count in range(counts.max() + 1)]
    index = np.empty(len(counts), int)
    for group in groups:
        index[group] = np.arange(len(group))
    return groups, index
