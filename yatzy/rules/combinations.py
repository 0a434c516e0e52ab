"""What a field asks of the dice, and what it pays.

A combination's `find` gives the dice that make it up, the highest where there is a choice,
or nothing if the dice don't fit. Its `example` is a picture of it, as groups of dice.

The names of these classes and of their attributes must not change: their `repr` goes into the
names of the shipped tables and into stored keys.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import permutations, product
from typing import Literal

Dice = tuple[int, ...]
FACES = range(1, 7)
_EXAMPLE_FACES = (5, 3, 2, 6, 4, 1)


def face_colour(face: int) -> int:
    """0 to 2, where dice are coloured: faces that add up to 7 share a colour."""
    return min(face, 7 - face) - 1


@dataclass(frozen=True)
class Face:
    """All dice that show one face."""

    face: int

    def find(self, dice: Dice) -> Dice:
        return (self.face,) * dice.count(self.face)

    def example(self, dice_count: int) -> tuple[Dice, ...]:
        return ((self.face,),)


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

    def example(self, dice_count: int) -> tuple[Dice, ...]:
        return _groups(_EXAMPLE_FACES, self.sizes)


@dataclass(frozen=True)
class LooseGroups:
    """Groups of alike dice that may show the same face, and may have to be of one colour."""

    sizes: tuple[int, ...]
    one_colour: bool = False

    def find(self, dice: Dice) -> Dice:
        best: Dice = ()
        for faces in product(set(dice), repeat=len(self.sizes)):
            found = sum(_groups(faces, self.sizes), ())
            if Counter(found) <= Counter(dice) and (not self.one_colour or _is_one_colour(found)):
                best = max(best, found, key=sum)
        return best

    def example(self, dice_count: int) -> tuple[Dice, ...]:
        return _groups((5, 2, 5) if self.one_colour else _EXAMPLE_FACES, self.sizes)


@dataclass(frozen=True)
class Flush:
    """All dice of one colour."""

    def find(self, dice: Dice) -> Dice:
        return dice if _is_one_colour(dice) else ()

    def example(self, dice_count: int) -> tuple[Dice, ...]:
        return (((3, 4) * dice_count)[:dice_count],)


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

    def example(self, dice_count: int) -> tuple[Dice, ...]:
        start = self.start or min(2, len(FACES) + 1 - self.length)
        return (tuple(range(start, start + self.length)),)


@dataclass(frozen=True)
class Anything:
    """Any dice at all, as for chance."""

    def find(self, dice: Dice) -> Dice:
        return dice

    def example(self, dice_count: int) -> tuple[Dice, ...]:
        return ((6, 3, 5, 1, 6, 4)[:dice_count],)


Combination = Face | Groups | LooseGroups | Flush | Run | Anything


@dataclass(frozen=True)
class Field:
    """One row of the sheet: the combination it asks for and the points it pays.

    It pays `fixed`, plus the pips of its combination or the sum of all dice if it `counts` them.
    """

    id: str
    combination: Combination
    counts: Literal["pips", "sum", None] = None
    fixed: int = 0
    name: str = ""  # a household's own; a built-in field has a translated one

    @property
    def face(self) -> int:
        """The face that an upper field collects; 0 in the lower section."""
        return self.combination.face if isinstance(self.combination, Face) else 0

    @property
    def is_chance(self) -> bool:
        return isinstance(self.combination, Anything)

    @property
    def is_combination(self) -> bool:
        """Whether it is a lower field that not all dice fit: any but Chance."""
        return not (self.face or self.is_chance)

    @property
    def is_straight(self) -> bool:
        return isinstance(self.combination, Run)

    @property
    def groups(self) -> tuple[int, ...]:
        """The sizes of the groups of alike dice that it asks for, if any."""
        asked = self.combination
        return asked.sizes if isinstance(asked, Groups | LooseGroups) else ()

    @property
    def asks_for_a_colour(self) -> bool:
        asked = self.combination
        return isinstance(asked, Flush) or (isinstance(asked, LooseGroups) and asked.one_colour)

    @property
    def essence(self) -> tuple[Combination, str | None, int]:
        """What it asks and pays, whatever it is called."""
        return self.combination, self.counts, self.fixed

    def score(self, dice: Dice, joker: bool = False) -> int:
        """The points for these dice. A joker fits every lower field."""
        found = dice if joker and not self.face else self.combination.find(dice)
        if not found:
            return 0
        return self.fixed + {"pips": sum(found), "sum": sum(dice), None: 0}[self.counts]


def _groups(faces: Dice, sizes: tuple[int, ...]) -> tuple[Dice, ...]:
    return tuple((face,) * size for face, size in zip(faces, sizes, strict=False))


def _is_one_colour(dice: Dice) -> bool:
    return len(set(map(face_colour, dice))) == 1
