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
_BUFFER = 1024  # values; with a larger one NumPy copies a batch's rows before it works on them
_CACHE_LINE = 16  # in values


class _Batch(NamedTuple):
    rows: Ints
    columns: slice

    @property
    def size(self) -> int:
        return len(self.rows) * int(self.columns.stop - self.columns.start)


def solve(rules: RuleSet, progress: Progress | None = None) -> Floats:
    """The table of values, by row and column. `progress` hears of the share done."""
    if rules.saves_throws:
        raise ValueError("rules with saved throws have a solver of their own")
    solver = _Solver(states_of(rules))
    rounds = [solver.batches(open_count) for open_count in range(1, len(rules.fields) + 1)]
    done, total = 0, sum(batch.size for batches in rounds for batch in batches)
    count = min(os.cpu_count() or 1, _MOST_THREADS)
    with ThreadPoolExecutor(count, initializer=np.setbufsize, initargs=(_BUFFER,)) as threads:
        for batches in rounds:
            for size in threads.map(solver.solve, batches):
                done += size
                if progress:
                    progress(done / total)
    return solver.values


class _Solver:
    def __init__(self, states: States) -> None:
        self.states = states
        self.values: Floats = np.zeros(states.shape, np.float32)
        self._per_thread = threading.local()
        self._roll_chances = states.keeps.roll_chances.astype(np.float32)
        upper, fields = states.upper_outcomes, states.entries.fields[:, None]
        self._upper_gain = _or_never(states.column_gain, states.column_open >> fields & 1)[:upper]
        self._lower_bits, self._lower_points = (
            1 << fields[upper:],
            states.entries.points[upper:, None],
        )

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

        # Counted from a value nearby, the sums stay small enough for float32.
        base = states.entries.best_scratch(worth)
        worth -= base
        states.entries.best_quickly(open_, worth, values[keeps.whole], spare)
        for _ in range(states.rules.throws - 1):
            keeps.average(values, spare)
            keeps.best(values, spare)
        # Not a matrix product: BLAS would start threads of its own.
        means = np.einsum("r,rs->s", self._roll_chances, values[keeps.whole]) + base
        self.values[batch.rows, batch.columns] = means[:size].reshape(len(batch.rows), -1)
        return size

    def _value_outcomes(self, batch: _Batch, worth: Floats) -> None:
        """An upper entry moves along the state's row, a lower one along its column."""
        rows, columns = batch
        states, upper = self.states, self.states.upper_outcomes
        along_row = self.values[rows].take(states.next_column[:upper, columns], 1)
        np.add(along_row.swapaxes(0, 1), self._upper_gain[:, None, columns], out=worth[:upper])
        gain = self._lower_points
        if states.rules.extra_yatzy:
            extra = states.row_gain(rows)
            worth[:upper] += extra[:upper, :, None].astype(np.float32)
            gain = gain + extra[upper:]
        along_column = self.values[states.next_row(rows)[upper:], columns]
        gain = _or_never(gain, states.row_open[rows] & self._lower_bits)
        np.add(along_column, gain[:, :, None], out=worth[upper:])

    def _workspace(self, size: int) -> tuple[Floats, Floats, Floats]:
        """Rows for the outcomes, for the keeps and to spare, each starting a cache line."""
        keeps, entries = self.states.keeps, self.states.entries
        first, second = len(entries.outcomes), len(entries.outcomes) + len(keeps.all)
        rows = second + max(keeps.spare_rows, entries.spare_rows)
        if not hasattr(self._per_thread, "memory"):
            widest = max(_BATCH, self.states.shape[1]) + _CACHE_LINE
            memory = np.empty((rows + 1) * widest, np.float32)
            self._per_thread.memory = memory[-memory.ctypes.data // 4 % _CACHE_LINE :]
        width = size + -size % _CACHE_LINE
        memory = self._per_thread.memory[: rows * width].reshape(rows, width)
        return memory[:first], memory[first:second], memory[second:]


def _or_never(gain: Ints, is_open: Ints) -> Floats:
    return np.where(is_open, gain, -np.inf).astype(np.float32)
