"""For each roll, the maximum of some rows of an array, in few passes over memory.

Rolls that agree in their three low faces have many of those rows in common, and so do rolls that
agree in the high ones. The maximum of each such *part* is found once for all of them.
"""

import numpy as np

from yatzy.rules import FACES, Dice
from yatzy.strategy.solving.arrays import Floats, Ints


class Maxima:
    """`wanted` has each roll's rows, at least one."""

    def __init__(self, rolls: list[Dice], wanted: list[set[int]]) -> None:
        split = []
        for faces in FACES[:3], FACES[3:]:
            halves = [tuple(face for face in dice if face in faces) for dice in rolls]
            common: dict[Dice, set[int]] = {}
            for half, rows in zip(halves, wanted, strict=True):
                common[half] = common.get(half, rows) & rows
            split.append([tuple(sorted(common[half])) for half in halves])
            wanted = [rows - common[half] for half, rows in zip(halves, wanted, strict=True)]
        split.append([tuple(sorted(rows)) for rows in wanted])
        parts = sorted({part for each in split for part in each if part}, key=len, reverse=True)
        number = {part: row for row, part in enumerate(parts)}
        self._rows = _nth_members(parts)
        self._parts = _nth_members(
            [tuple(number[part] for part in own if part) for own in zip(*split, strict=True)]
        )
        self.spare_rows = len(parts) + max(len(parts), len(rolls))

    def find(self, values: Floats, out: Floats, spare: Floats, least: Floats | None = None) -> None:
        """`least` is a further row that all rolls want."""
        count = len(self._rows[0])
        parts, spare = spare[:count], spare[count:]
        _maximum(values, self._rows, parts, spare)
        if least is not None:
            np.maximum(parts, least, out=parts)
        _maximum(parts, self._parts, out, spare)


def _nth_members(groups: list[tuple[int, ...]]) -> list[Ints]:
    """Each group's first member, each group's second, and so on.

    A list ends with the last group that has so many; others before it repeat their first.
    """
    lists = []
    for nth in range(max(map(len, groups))):
        end = max(at for at, group in enumerate(groups) if len(group) > nth) + 1
        lists.append(np.array([group[nth if nth < len(group) else 0] for group in groups[:end]]))
    return lists


def _maximum(values: Floats, members: list[Ints], out: Floats, spare: Floats) -> None:
    values.take(members[0], 0, out, "clip")  # the default mode would buffer the result
    for rows in members[1:]:
        own = out[: len(rows)]
        np.maximum(own, values.take(rows, 0, spare[: len(rows)], "clip"), out=own)
