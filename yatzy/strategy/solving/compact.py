"""The compact table of rules with saved throws: a few megabytes in place of gigabytes.

Along its rows, its columns and its saved throws, each block is nearly a mix of a few patterns
(a Tucker decomposition). Blocks with the same rows share their row patterns, and likewise for
columns. A block's *core* says how much of each combination of patterns it holds.
"""

from collections.abc import Callable
from math import prod, sqrt
from typing import NamedTuple

import numpy as np

from yatzy.strategy.solving.arrays import Floats, Ints
from yatzy.strategy.solving.blocks import Blocks, Key
from yatzy.strategy.solving.packing import Arrays, rounded
from yatzy.strategy.solving.states import States

_SAMPLED_ROWS = 16  # of each block, to find the patterns over its columns and saved throws
_HALF_WEIGHT = 10  # so many saved throws are rare, and their errors count half


class Fineness(NamedTuple):
    """How many patterns of each kind a table keeps, and how finely it is rounded."""

    rows: int
    columns: int
    saved: int
    bits: int  # below the point, of a block scaled to a mean square of its values

    @property
    def step(self) -> float:
        return 2.0**-self.bits


FINE = Fineness(80, 56, 10, 12)
SMALL = Fineness(20, 18, 5, 9)  # a quarter of the bytes, for ten times the loss


class CompactTable:
    """Works values out from the arrays that `compress` made."""

    def __init__(self, space: States, arrays: Arrays) -> None:
        self.space, self._blocks, self._arrays = space, Blocks(space), arrays
        self._step = Fineness(*arrays["grade"].tolist()).step
        kinds = "rows", "columns", "saved"
        self._patterns = {
            name: _unit(each) for name, each in arrays.items() if name.startswith(kinds)
        }

    def by_saved(self, places: Ints) -> Floats:
        """For places with equally many open fields: a row of values each, by saved throws."""
        located = self._blocks.locate(places)
        levels = self._blocks.shape(located[0][0])[1]
        values = np.empty((len(places), levels))
        for key, own, rows, columns in located:
            core = self._arrays[_name("core", *key)].astype(float)
            distinct, which = np.unique(rows, return_inverse=True)
            by_row = np.tensordot(self._patterns[_name("rows", key.lower)][:, distinct].T, core, 1)
            by_column = self._patterns[_name("columns", key.upper)][:, columns]
            mix = np.einsum("psc,cp->ps", by_row[which], by_column)
            scale = self._step * sqrt(prod(self._blocks.shape(key)))
            values[own] = mix @ self._patterns[_name("saved", *key)] * scale / _weights(levels)
        return values


def compress(blocks: Blocks, block: Callable[[Key], Floats], grade: Fineness) -> Arrays:
    """The arrays of a `CompactTable`, given each block's exact values."""
    arrays = _patterns_from_samples(blocks, block, grade) | {"grade": np.array(grade)}
    for lower, rows in enumerate(blocks.rows):
        reduced = {}
        for key in (key for key in blocks.keys if key.lower == lower and any(key)):
            exact, weights = block(key), _weights(blocks.shape(key)[1])
            saved = (_inverse(arrays[_name("saved", *key)]).T * weights) / sqrt(exact.size)
            columns = _inverse(arrays[_name("columns", key.upper)])
            reduced[key] = np.array([saved @ row @ columns for row in exact])
        matrix = np.hstack([each.reshape(len(rows), -1) for each in reduced.values()])
        patterns = arrays[_name("rows", lower)] = _rounded_patterns(matrix, grade.rows, grade.step)
        for key, each in reduced.items():
            arrays[_name("core", *key)] = rounded(
                np.tensordot(_inverse(patterns).T, each, 1), grade.step
            )
    return arrays


def _patterns_from_samples(
    blocks: Blocks, block: Callable[[Key], Floats], grade: Fineness
) -> Arrays:
    arrays, random = {}, np.random.default_rng(0)
    for upper in range(len(blocks.columns)):
        samples = []
        for key in (key for key in blocks.keys if key.upper == upper and any(key)):
            count, levels, width = blocks.shape(key)
            sample = block(key)[np.sort(random.permutation(count)[:_SAMPLED_ROWS])]
            sample = sample * _weights(levels)[:, None] / sqrt(sample.size)
            patterns, _ = _leading(np.hstack(list(sample)), grade.saved)
            arrays[_name("saved", *key)] = rounded(patterns, grade.step**2)  # they are few
            samples.append((patterns @ sample).reshape(-1, width))
        matrix = np.vstack(samples).T
        arrays[_name("columns", upper)] = _rounded_patterns(matrix, grade.columns, grade.step)
    return arrays


def _leading(matrix: Floats, rank: int) -> tuple[Floats, Floats]:
    """The leading left singular vectors, as rows, and their sizes. A random sketch finds them."""
    basis = np.random.default_rng(0).standard_normal((len(matrix), min(len(matrix), 2 * rank)))
    for _ in range(2):
        basis = np.linalg.qr(matrix @ np.linalg.qr(matrix.T @ basis).Q).Q
    vectors, sizes, _ = np.linalg.svd(basis.T @ matrix, full_matrices=False)
    return (basis @ vectors[:, :rank]).T, sizes[:rank]


def _rounded_patterns(matrix: Floats, rank: int, step: float) -> Ints:
    """The larger a pattern's part, the finer its steps. A coarser one would be mostly noise."""
    patterns, sizes = _leading(matrix, rank)
    scales = np.maximum(sizes / step, 2 * sqrt(patterns.shape[1]))
    return rounded(patterns * scales[:, None], 1)


def _unit(patterns: Ints) -> Floats:
    result: Floats = patterns / np.linalg.norm(patterns, axis=1, keepdims=True)
    return result


def _inverse(patterns: Ints) -> Floats:
    """Takes values to their best mix of the rounded patterns."""
    return np.linalg.pinv(_unit(patterns))


def _weights(levels: int) -> Floats:
    return np.asarray(_HALF_WEIGHT / (_HALF_WEIGHT + np.arange(levels)))


def _name(kind: str, *counts: int) -> str:
    return "-".join([kind, *map(str, counts)])
