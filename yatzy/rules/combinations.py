"""What a field asks of the dice, and what it pays.

A combination's `find` gives the dice that make it up, the highest where there is a choice,
or nothing if the dice don't fit.
"""

from dataclasses import dataclass
from itertools import permutations
from typing import Literal

Dice = tuple[int, ...]
FACES = range(1, 7)


@dataclass(frozen=True)
class Face:
    """All dice that show one face."""

    face: int

    def find(self, dice: Dice) -> Dice:
        return (self.face,) * dice.count(self.face)


@dataclass(frozen=True)
class Groups:
    """Groups of alike dice, each of a different face: (3, 2) is a full house."""

    sizes: tuple[int, ...]

    def find(self, dice: Dice) -> Dice:
        candidates = [face for face in set(dice) if dice.count(face) >= min(self.sizes)]
        best: Dice = ()
        for faces in permutations(candidates, len(self.sizes)):
            groups = list(zip(faces, self.sizes, strict=True))
            if all(dice.count(face) >= size for face, size in groups):
                found = tuple(face for face, size in groups for _ in range(size))
                best = max(best, found, key=sum)
        return best


@dataclass(frozen=True)
class Run:
    """Faces in a row, from `start` or from anywhere."""

    length: int
    start: int | None = None

    def find(self, dice: Dice) -> Dice:
        for start in [self.start] if self.start else reversed(FACES):
            run = tuple(range(start, start + self.length))
            if set(run) <= set(dice):
                return run
        return ()


@dataclass(frozen=True)
class Anything:
    """Any dice at all, as for chance."""

    def find(self, dice: Dice) -> Dice:
        return dice


@dataclass(frozen=True)
class Field:
    """One row of the sheet: the combination it asks for and the points it pays.

    It pays `fixed`, plus the pips of its combination or the sum of all dice if it `counts` them.
    """

    id: str
    combination: Face | Groups | Run | Anything
    counts: Literal["pips", "sum", None] = None
    fixed: int = 0

    @property
    def face(self) -> int:
        """The face that an upper field collects; 0 in the lower section."""
        return self.combination.face if isinstance(self.combination, Face) else 0

    def score(self, dice: Dice, joker: bool = False) -> int:
        """The points for these dice. A joker fits every lower field."""
        found = dice if joker and not self.face else self.combination.find(dice)
        if not found:
            return 0
        return self.fixed + {"pips": sum(found), "sum": sum(dice), None: 0}[self.counts]
