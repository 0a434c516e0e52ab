"""The ways to play, the marks that set a match apart, and what follows from both."""

from datetime import date
from enum import Enum, StrEnum, auto


class Mark(StrEnum):
    """What sets a match apart from an ordinary one. A mark is never removed."""

    HELPED = "helped"  # somebody used a hint or the coach; Match.helped says who
    SEEDED = "seeded"  # its dice could be known beforehand
    IMPORTED = "imported"  # it, or some of its moves, came from a file
    COPIED = "copied"  # it branched off another match
    PAD = "pad"  # played with real dice on the score pad
    LATE = "late"  # a game of the day that was begun after its day


_FROM_ELSEWHERE = frozenset({Mark.IMPORTED, Mark.COPIED})


class Mode(Enum):
    """A way to play."""

    ORDINARY = auto()
    DAILY = auto()  # the game of the day: solo, with the same dice for everybody
    PAD = auto()  # the score pad: the players throw real dice

    @classmethod
    def of(cls, marks: frozenset[Mark], day: date | None) -> "Mode":
        return cls.PAD if Mark.PAD in marks else cls.DAILY if day else cls.ORDINARY

    @property
    def has_real_dice(self) -> bool:
        """Whether dice and points are typed in, and any entry can be corrected."""
        return self is Mode.PAD

    @property
    def can_be_reviewed(self) -> bool:
        """Whether every throw and hold is on record."""
        return self is not Mode.PAD

    @property
    def has_computers(self) -> bool:
        """Whether a computer may take a seat."""
        return self is Mode.ORDINARY

    def can_rank(self, marks: frozenset[Mark]) -> bool:
        """Whether a total with these marks may be a high score. See also Match.can_rank."""
        return not marks & {*_FROM_ELSEWHERE, Mark.SEEDED, Mark.HELPED}

    def counts_for_fairness(self, marks: frozenset[Mark]) -> bool:
        """Whether the dice of a match with these marks were thrown here, from a fresh seed."""
        return not self.has_real_dice and not marks & {*_FROM_ELSEWHERE, Mark.SEEDED}

    def is_daily_attempt(self, marks: frozenset[Mark]) -> bool:
        """Whether a match with these marks is an attempt at the game of the day."""
        return self is Mode.DAILY and not marks & _FROM_ELSEWHERE
