"""The exact solver for rules with saved throws. It needs a C compiler; playing does not.

One chain serves every number of saved throws: with r throws left, dice are worth the better of
entering them, which saves r, and of the best keep with r - 1 left. An entry counts as a keep of
the dice that make up its combination, so one search finds the best of both.

The table is too large for memory, and goes into a folder block by block.
"""

import ctypes
import os
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from itertools import groupby
from math import prod
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yatzy.game.record.files import replacing
from yatzy.rules import RuleSet
from yatzy.strategy.solving.arrays import Floats, Ints
from yatzy.strategy.solving.blocks import Blocks, Key
from yatzy.strategy.solving.entries import Outcome
from yatzy.strategy.solving.solver import Progress
from yatzy.strategy.solving.states import States, states_of

_LANES = 8  # as in the C file; blocks are padded to a multiple of so many columns
_OPTIONS = ("-O3", "-march=native", "-shared", "-fPIC")


class ExactTable:
    """The exact values in a folder. Blocks that are there already are not solved again."""

    def __init__(self, rules: RuleSet, folder: Path) -> None:
        if rules.strict_scratch or rules.forced_order or rules.extra_yatzy:
            raise ValueError("the exact solver for saved throws needs every entry to be allowed")
        self.blocks, self._folder = Blocks(states_of(rules)), folder

    def solve(self, progress: Progress | None = None) -> None:
        """ValueError if the inner loop cannot be compiled."""
        self._folder.mkdir(parents=True, exist_ok=True)
        missing = [key for key in self.blocks.keys if not self._path(key).exists()]
        done, total = 0, sum(prod(self.blocks.shape(key)) for key in missing)
        with ThreadPoolExecutor(os.cpu_count()) as threads:
            for key in missing:
                with replacing(self._path(key)) as file:
                    np.save(file, self._solve_block(key, threads))
                done += prod(self.blocks.shape(key))
                if progress:
                    progress(done / total)

    @property
    def perfect_score(self) -> float:
        return float(self.take(np.array([self.blocks.space.start]))[0])

    def block(self, key: Key) -> Floats:
        return self._padded(key)[:, :, : self.blocks.shape(key)[2]]

    def take(self, states: Ints) -> Floats:
        values, saved = np.empty(len(states)), self.blocks.space.saved(states)
        for key, own, rows, columns in self.blocks.locate(states):
            values[own] = self.block(key)[rows, saved[own], columns]
        return values

    def _path(self, key: Key) -> Path:
        return self._folder / f"{key.lower}-{key.upper}.npy"

    def _padded(self, key: Key) -> Floats:
        values: Floats = np.load(self._path(key), mmap_mode="r")
        return values

    def _solve_block(self, key: Key, threads: ThreadPoolExecutor) -> Floats:
        blocks, space = self.blocks, self.blocks.space
        row_count, levels, width = blocks.shape(key)
        values = np.zeros((row_count, levels, width + -width % _LANES), np.float32)
        if not any(key):
            return values
        nothing = np.zeros((row_count, levels + space.rules.throws, 1), np.float32)
        after_upper = self._padded(Key(key.lower, key.upper - 1)) if key.upper else nothing
        after_lower = self._padded(Key(key.lower - 1, key.upper)) if key.lower else nothing
        columns = np.resize(blocks.columns[key.upper], values.shape[2])
        block = _Block(blocks, columns, levels, after_upper.shape[2])
        bits = [1 << n for n in range(len(space.rules.lower_fields))]

        def solve_row(kernel: ctypes.CDLL, index: int) -> None:
            row = blocks.rows[key.lower][index]
            lower = [
                after_lower[blocks.row_index[row ^ bit]].ctypes.data if row & bit else None
                for bit in bits
            ]
            pointers = (ctypes.c_void_p * len(bits))(*lower)
            kernel.solve_row(
                ctypes.byref(block), after_upper[index].ctypes, pointers, values[index].ctypes
            )

        list(threads.map(partial(solve_row, _kernel()), range(row_count)))
        return values


class _Block(ctypes.Structure):
    """What the rows of a block have in common, as `Block` in the C file."""

    _fields_ = (("sizes", ctypes.c_int * 9), ("arrays", ctypes.c_void_p * 9))

    def __init__(self, blocks: Blocks, columns: Ints, levels: int, fewer_columns: int) -> None:
        space = blocks.space
        keeps, entries, uppers = space.keeps, space.entries, space.upper_outcomes
        larger, smaller, runs = _neighbours(space)
        entry_keep, entry_outcome = _entries_as_keeps(space)
        is_open = space.column_open[columns] >> entries.fields[:uppers, None] & 1
        upper_next = blocks.column_index[space.next_column[:uppers, columns]] * is_open
        upper_gain = np.where(is_open, space.column_gain[:uppers, columns], -np.inf)
        lower_field = entries.fields[uppers:] - len(space.rules.upper_fields)
        self._arrays: list[NDArray[Any]] = [  # kept alive for as long as their addresses are
            *(np.array(a * _LANES * 4, np.ushort) for a in (larger, smaller)),
            *(np.array(a, np.intc, order="C") for a in (runs, upper_next)),
            *(np.array(a, np.float32, order="C") for a in (upper_gain, entries.points[uppers:])),
            *(np.array(a, np.intc) for a in (lower_field, entry_keep, entry_outcome)),
        ]
        sizes = (space.rules.throws, levels, len(keeps.all), len(keeps.rolls), len(columns))
        super().__init__(
            (*sizes, fewer_columns, uppers, len(lower_field), len(entry_keep)),
            tuple(array.ctypes.data for array in self._arrays),
        )


@cache
def _neighbours(space: States) -> tuple[Ints, Ints, Ints]:
    """Each keep's keeps with one die more and with one less, and the runs of the latter's sizes."""
    keeps = space.keeps
    smaller = [{keeps.index[k[:n] + k[n + 1 :]] for n in range(len(k))} for k in keeps.all]
    runs = [(faces, len(list(run))) for faces, run in groupby(map(len, smaller[1:]))]
    larger = keeps.larger[: keeps.whole.start]
    return larger, np.array([keep for each in smaller for keep in each]), np.array(runs)


@cache
def _entries_as_keeps(space: States) -> Ints:
    """Pairs of a keep and an outcome that every roll with that keep reaches or betters."""
    pairs = set()
    for dice in space.keeps.rolls:
        for place, field in enumerate(space.rules.layout):
            points = field.score(dice)
            keep = field.combination.find(dice)
            keep = dice if keep and field.counts == "sum" else tuple(sorted(keep))
            pairs |= {(keep, Outcome(place, points, False)), ((), Outcome(place, 0, False))}
    number = {outcome: n for n, outcome in enumerate(space.entries.outcomes)}
    return np.array(sorted((space.keeps.index[keep], number[o]) for keep, o in pairs)).T


@cache
def _kernel() -> ctypes.CDLL:
    compiler = shutil.which(os.environ.get("CC", "cc"))
    source = Path(__file__).with_suffix(".c")
    if compiler is None or not source.exists():
        raise ValueError("solving saved throws exactly needs the source code and a C compiler (cc)")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        library = Path(folder, "saved_solver.so")
        command = [compiler, *_OPTIONS, "-o", str(library), str(source)]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        if result.returncode:
            raise ValueError(f"{source.name} could not be compiled: {result.stderr.strip()}")
        return ctypes.CDLL(str(library))
