"""Backward induction: the points that perfect play still gains, on average, from every state."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from yatzy.rules import RuleSet
from yatzy.strategy.solving.arrays import Floats, Ints
from yatzy.strategy.solving.states import States, states_of

Progress = Callable[[float], object]

# Larger batches fall out of the processor's cache. In smaller ones NumPy's calls get so short
# that the threads mostly wait for the interpreter's lock, as more threads would too.
_BATCH = 1664
_MOST_THREADS = 4
_CACHE_LINE = 16  # in values


class _Batch(NamedTuple):
    rows: Ints
    columns: slice

    @property
    def size(self) -> int:
        return len(self.rows) * int(self.columns.stop - self.columns.start)


def solve(rules: RuleSet, progress: Progress | None = None, *, precise: bool = False) -> Floats:
    """The table of values, by row and column. `progress` hears of the share done.

    Summing over the rolls in float32 errs by up to a thousandth of a point over a whole game.
    `precise` sums in float64, which is slower, for values that are to be rounded yet.
    """
    if rules.saves_throws:
        raise ValueError("rules with saved throws have a solver of their own")
    solver = _Solver(states_of(rules), precise)
    rounds = [solver.batches(open_count) for open_count in range(1, len(rules.fields) + 1)]
    done, total = 0, sum(batch.size for batches in rounds for batch in batches)
    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as threads:
        for batches in rounds:
            for size in threads.map(solver.solve, batches):
                done += size
                if progress:
                    progress(done / total)
    return solver.values


class _Solver:
    def __init__(self, states: States, precise: bool) -> None:
        self.states = states
        self.values: Floats = np.zeros(states.shape, np.float32)
        self._per_thread = threading.local()
        self._roll_chances = states.keeps.roll_chances.astype(float if precise else np.float32)
        upper, fields = states.upper_outcomes, states.entries.fields[:, None]
        rows = np.arange(states.shape[0])
        row_gain = states.row_gain(rows)
        self._upper_extra = row_gain[:upper].astype(np.float32)
        self._upper_gain = _or_never(states.column_gain, states.column_open >> fields & 1)[:upper]
        self._lower_gain = _or_never(
            row_gain + states.entries.points[:, None], states.row_open >> fields & 1
        )[upper:]
        self._next_row = states.next_row(rows)[upper:]

    def batches(self, open_count: int) -> list[_Batch]:
        """The states with so many open fields. They depend only on those with fewer."""
        rows = self.states.possible_rows
        upper_counts = np.bitwise_count(self.states.column_open)
        lower_counts = np.bitwise_count(self.states.row_open[rows])
        batches = []
        for upper in range(len(self.states.rules.upper_fields) + 1):
            start, stop = np.searchsorted(upper_counts, [upper, upper + 1]).tolist()
            matching = rows[lower_counts + upper == open_count]
            step = max(1, _BATCH // (stop - start))
            for first in range(0, len(matching), step):
                batches.append(_Batch(matching[first : first + step], slice(start, stop)))
        return sorted(batches, key=lambda batch: -batch.size)

    def solve(self, batch: _Batch) -> int:
        states, keeps, size = self.states, self.states.keeps, batch.size
        worth, values, spare = self._workspace(size)
        open_ = np.ones(worth.shape[1], int)  # the padding is solved too, and thrown away
        open_[:size] = (states.row_open[batch.rows, None] | states.column_open[batch.columns]).flat
        worth[:, size:] = 0
        self._value_outcomes(batch, worth[:, :size].reshape(len(worth), len(batch.rows), -1))
        if states.rules.forced_order:
            np.copyto(worth, -np.inf, where=~states.entries.in_turn(open_))

        states.entries.best_quickly(open_, worth, values[keeps.whole], spare)
        for _ in range(states.rules.throws - 1):
            keeps.average(values, spare)
            keeps.best(values, spare)
        # Not a matrix product: BLAS would start threads of its own.
        means = np.einsum("r,rs->s", self._roll_chances, values[keeps.whole])
        self.values[batch.rows, batch.columns] = means[:size].reshape(len(batch.rows), -1)
        return size

    def _value_outcomes(self, batch: _Batch, worth: Floats) -> None:
        """An upper entry moves along the state's row, a lower one along its column."""
        rows, columns = batch
        upper = self.states.upper_outcomes
        along_row = self.values[rows].take(self.states.next_column[:upper, columns], 1)
        np.add(along_row.swapaxes(0, 1), self._upper_gain[:, None, columns], out=worth[:upper])
        if self.states.rules.extra_yatzy:
            worth[:upper] += self._upper_extra[:, rows, None]
        along_column = self.values[self._next_row[:, rows], columns]
        np.add(along_column, self._lower_gain[:, rows, None], out=worth[upper:])

    def _workspace(self, size: int) -> list[Floats]:
        """Rows for the outcomes, for the keeps and to spare, each starting a cache line."""
        keeps = self.states.keeps
        ends = np.cumsum([len(self.states.entries.outcomes), len(keeps.all), keeps.spare_rows])
        if not hasattr(self._per_thread, "memory"):
            widest = max(_BATCH, self.states.shape[1]) + _CACHE_LINE
            memory = np.empty((ends[-1] + 1) * widest, np.float32)
            self._per_thread.memory = memory[-memory.ctypes.data // 4 % _CACHE_LINE :]
        width = size + -size % _CACHE_LINE
        return np.split(self._per_thread.memory[: ends[-1] * width].reshape(-1, width), ends[:-1])


def _or_never(gain: Ints, is_open: Ints) -> Floats:
    return np.where(is_open, gain, -np.inf).astype(np.float32)
