"""The kinds of move. A game's list of them only ever grows: taking back is a move too."""

from dataclasses import dataclass
from typing import Literal

from yatzy.rules import Dice


class IllegalMove(ValueError):
    """A move that the rules don't allow now."""

    number: int | None = None  # counted from 1, if it came up in a replay


@dataclass(frozen=True)
class Throw:
    """Throw the dice that are not held."""

    faces: Dice  # what the dice not held come to show, left to right


@dataclass(frozen=True)
class Hold:
    """Choose the dice that the next throw leaves alone."""

    positions: frozenset[int]  # the whole set now held


@dataclass(frozen=True)
class Enter:
    """End the turn by entering the dice in a field."""

    field: str
    seat: int | None = None  # score pad: whose dice they were, if not the player's to move


@dataclass(frozen=True)
class TakeBack:
    """Undo the last entry, before anyone has thrown again. On the score pad, the last step."""


@dataclass(frozen=True)
class Rename:
    """Give a player another name."""

    seat: int
    name: str


@dataclass(frozen=True)
class Leave:
    """A player stops, and takes no place. The others play on."""

    seat: int


@dataclass(frozen=True)
class Show:
    """Score pad: the real dice as they lie after the given throw. Empty `dice` clears them."""

    dice: Dice
    throw: int


@dataclass(frozen=True)
class Write:
    """Score pad: points without dice, into an open field or over an earlier entry."""

    seat: int
    field: str
    points: int
    extra: bool = False  # the dice were a further Yatzy that earns its extra points
    throws: int | None = None  # how many the turn took, where unused ones are saved


@dataclass(frozen=True)
class Erase:
    """Score pad: open a filled field again."""

    seat: int
    field: str
    # The throws that the entry saved or spent are taken back with it. Not so in record versions 1
    # and 2, where erasing the only entry also hands typed dice to whoever scores next.
    refund: bool = True


@dataclass(frozen=True)
class Join:
    """Score pad: a latecomer gets the last column. Somebody who has left gets theirs back."""

    name: str


@dataclass(frozen=True)
class SetSaved:
    """Score pad: correct the number of throws that a player has saved."""

    seat: int
    count: int


@dataclass(frozen=True)
class Reprice:
    """Score pad: change what a lower field pays, in all columns and for all players."""

    row: str
    counts: Literal["pips", "sum", None]
    points: int  # the fixed ones


@dataclass(frozen=True)
class SetBonus:
    """Score pad: change the bonus, and the upper sum that earns it."""

    points: int
    at: int


PadMove = Show | Write | Erase | Join | SetSaved | Reprice | SetBonus
Move = Throw | Hold | Enter | TakeBack | Rename | Leave | PadMove


def is_pad_move(move: Move) -> bool:
    """Whether only the score pad allows it."""
    return isinstance(move, PadMove) or (isinstance(move, Enter) and move.seat is not None)


def require(condition: bool, otherwise: str) -> None:
    if not condition:
        raise IllegalMove(otherwise)
