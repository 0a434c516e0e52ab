"""Where a game's moves have led: the position, the names, and the states to go back to."""

import reprlib
from dataclasses import dataclass, replace
from typing import Self

from yatzy.game.moves import Enter, Hold, IllegalMove, Leave, Move, Rename, TakeBack, Throw
from yatzy.game.names import BadName, checked_name
from yatzy.game.position import Position, put
from yatzy.rules import Dice


@dataclass(frozen=True)
class Entry:
    """The points that a player wrote into a field, and the dice they came from."""

    seat: int
    field: str
    points: int
    dice: Dice  # empty if written on the score pad without dice
    replaced: int | None = None  # the points that it overwrote


@dataclass(frozen=True, eq=False)
class State:
    """The state of a game with the program's own dice. `Pad` adds what real dice need."""

    position: Position
    players: tuple[str, ...]
    last_entry: Entry | None = None
    was_reopened: bool = False  # it had ended, and an entry was erased or taken back
    before: "State | None" = None  # the top of the undo stack, which a throw empties

    @property
    def can_take_back(self) -> bool:
        return self.before is not None

    def after(self, move: Move) -> "State":
        match move:
            case Throw(faces):
                return replace(self, position=self.position.throw(faces), before=None)
            case Hold(places):
                return replace(self, position=self.position.hold(places))
            case TakeBack():
                if self.before is None:
                    raise IllegalMove("only an entry with no throw since can be taken back")
                reopened = self.was_reopened or self.position.is_over
                return replace(self.before, was_reopened=reopened)
        return replace(self._step(move), before=self)

    def _step(self, move: Move) -> Self:
        """A move that can be taken back."""
        position = self.position
        match move:
            case Enter(field):
                seat, after = position.current, position.enter(field)
                entry = Entry(seat, field, after.sheets[seat].entries[field], position.dice)
                return replace(self, position=after, last_entry=entry)
            case Rename(seat, name):
                position.require_seat(seat)
                return replace(self, players=put(self.players, seat, self._name(name, seat)))
            case Leave(seat):
                return replace(self, position=position.leave(seat))
        raise TypeError(f"expected a move, not {reprlib.repr(move)}")

    def _name(self, name: str, seat: int) -> str:
        try:
            return checked_name(name, seat, self.players)
        except BadName as error:
            raise IllegalMove(str(error)) from None
