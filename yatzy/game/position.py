"""A position, and the rules by which a throw, a hold or an entry leads to the next."""

import reprlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from yatzy.game.moves import IllegalMove, require
from yatzy.game.sheet import Sheet
from yatzy.rules import Dice, RuleSet
from yatzy.rules.rule_set import are_faces, is_whole

T = TypeVar("T")


@dataclass(frozen=True)
class Position:
    """Sheets, turn, dice, holds and throws: all that the rules and the advisor need.

    Immutable: each change returns the next position, or raises IllegalMove.
    """

    rules: RuleSet
    sheets: tuple[Sheet, ...]
    saved_throws: tuple[int, ...]  # by seat; one that is spent goes at once
    starter: int = 0  # the seat that opens each round
    left: frozenset[int] = frozenset()  # the seats of those who have left
    current: int = 0  # the seat to move
    dice: Dice = ()
    held: frozenset[int] = frozenset()
    throws_made: int = 0  # in this turn, saved ones included

    @classmethod
    def opening(
        cls,
        rules: RuleSet,
        entries: Sequence[Mapping[str, int]],
        starter: int = 0,
        head_start: Sequence[int] = (),
    ) -> "Position":
        """The start of a game, with a sheet for each of `entries`. ValueError if one is wrong."""
        if not 0 <= starter < len(entries):
            raise ValueError(f"there is no seat {reprlib.repr(starter)} to start")
        sheets = tuple(
            Sheet.filled(rules, *each)
            for each in zip(entries, head_start or [0] * len(entries), strict=True)
        )
        return cls(rules, sheets, (0,) * len(sheets), starter).passed_on()

    @classmethod
    def solo(cls, sheet: Sheet, saved: int = 0, dice: Dice = (), throws: int = 0) -> "Position":
        """The position of a player alone, with no die held."""
        return cls(sheet.rules, (sheet,), (saved,), dice=dice, throws_made=throws)

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats of those who have not left, in the order of their turns."""
        seats = (*range(self.starter, len(self.sheets)), *range(self.starter))
        return tuple(seat for seat in seats if seat not in self.left) if self.left else seats

    @property
    def sheet(self) -> Sheet:
        """The sheet of the player to move."""
        return self.sheets[self.current]

    @property
    def head_starts(self) -> tuple[int, ...]:
        return tuple(sheet.head_start for sheet in self.sheets)

    @property
    def round(self) -> int:
        """Counted from 1."""
        return len(self.rules.fields) + 1 - max(1, self.sheet.open_count)

    @property
    def is_blank(self) -> bool:
        """Whether nobody has an entry."""
        return all(sheet.open_count == len(sheet.cells) for sheet in self.sheets)

    @property
    def is_over(self) -> bool:
        return self.sheet.open_count == 0

    @property
    def places(self) -> tuple[int | None, ...]:
        """By seat, from 1, as the totals stand. Equal totals share one; who has left has none."""
        totals = {seat: self.sheets[seat].total for seat in self.playing}
        return tuple(
            1 + sum(total > totals[seat] for total in totals.values()) if seat in totals else None
            for seat in range(len(self.sheets))
        )

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.is_over:
            return ()
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)

    @property
    def throws_left(self) -> int:
        """In this turn, with the throws that the player has saved."""
        if self.is_over:
            return 0
        return max(0, self.rules.throws - self.throws_made) + self.saved_throws[self.current]

    @property
    def next_throw_is_saved(self) -> bool:
        """Whether throwing again would spend a saved throw."""
        return self.throws_made >= self.rules.throws and self.throws_left > 0

    @property
    def free(self) -> tuple[int, ...]:
        """The places of the dice that the next throw would move."""
        return tuple(i for i in range(self.rules.dice_count) if i not in self.held)

    @property
    def kept(self) -> Dice:
        """The faces of the held dice, sorted."""
        return tuple(sorted(self.dice[place] for place in self.held))

    @property
    def can_throw(self) -> bool:
        return self.throws_left > 0 and bool(self.free)

    @property
    def can_hold(self) -> bool:
        return self.throws_made > 0 and self.throws_left > 0

    @property
    def choices(self) -> dict[str, int]:
        """The fields that may be entered now, with their points, zeros included."""
        return self.choices_of(self.current)

    @property
    def must_scratch(self) -> bool:
        return self.throws_made > 0 and not self.throws_left and not any(self.choices.values())

    @property
    def is_joker(self) -> bool:
        return bool(self.rules.is_joker(self.rules.open_bits(self.sheet.entries), self.dice))

    @property
    def earns_extra(self) -> bool:
        return self.rules.earns_extra(self.sheet.entries, self.dice)

    def choices_of(self, seat: int) -> dict[str, int]:
        """The `choices` that a player would have with the dice that lie."""
        if not self.dice or seat in self.left:
            return {}
        return self.rules.choices(self.sheets[seat].entries, self.dice)

    def can_leave(self, seat: int) -> bool:
        """Whether this player still has turns to play, and somebody else would stay."""
        playing = self.playing
        return seat in playing and len(playing) > 1 and self.sheets[seat].open_count > 0

    def throws_allowed(self, seat: int) -> int:
        """How many throws this player's turn may take in all."""
        spent = max(0, self.throws_made - self.rules.throws) if seat == self.current else 0
        return self.rules.throws + self.saved_throws[seat] + spent

    def throw(self, faces: Dice) -> "Position":
        """`faces` is what the dice not held come to show, left to right."""
        require(not self.is_over, "the game is over")
        require(self.throws_left > 0, "no throw is left")
        require(bool(free := self.free), "all dice are held")
        require_faces(faces, len(free))
        new, count = iter(faces), self.rules.dice_count
        dice = tuple(self.dice[i] if i in self.held else next(new) for i in range(count))
        return self.with_dice(dice, self.throws_made + 1)

    def hold(self, places: frozenset[int]) -> "Position":
        require(self.can_hold, "dice can be held only between throws")
        require(
            all(is_whole(i) and 0 <= i < self.rules.dice_count for i in places),
            f"the dice are at positions 0 to {self.rules.dice_count - 1}",
        )
        return replace(self, held=places)

    def released(self) -> "Position":
        """With no die held."""
        return replace(self, held=frozenset())

    def enter(self, field: str) -> "Position":
        require(not self.is_over, "the game is over")
        require(bool(self.dice), "nothing has been thrown yet")
        self.require_cell(self.current, field)
        require(field not in self.sheet.entries, f"{field} is already filled")
        require(field in (choices := self.choices), f"{field} may not be chosen now")
        sheet = self.sheet.with_entry(field, choices[field], self.earns_extra)
        return self.scored(self.current, sheet, self.throws_made)

    def leave(self, seat: int) -> "Position":
        self.require_seat(seat)
        require(self.can_leave(seat), "only a player with turns to play can leave, but not all")
        if seat != self.current:
            return replace(self, left=self.left | {seat})
        return replace(self.without_dice(), left=self.left | {seat}).passed_on()

    def with_dice(self, dice: Dice, throw: int) -> "Position":
        """The dice as they lie after that throw of the turn, which may have spent saved ones."""
        saved = self.saved_throws
        if self.rules.saves_throws:
            rest = self.throws_allowed(self.current) - max(throw, self.rules.throws)
            saved = put(saved, self.current, rest)
        held = self.held if dice else frozenset()
        return replace(self, dice=dice, held=held, throws_made=throw, saved_throws=saved)

    def without_dice(self) -> "Position":
        """The position before this turn's first throw."""
        return self.with_dice((), 0)

    def scored(self, seat: int, sheet: Sheet, throws: int) -> "Position":
        """The position after a turn of so many throws. The first to score becomes the starter."""
        before = self.without_dice()
        saved = before.saved_throws
        if self.rules.saves_throws:
            saved = put(saved, seat, before.throws_allowed(seat) - throws)
        sheets, starter = put(self.sheets, seat, sheet), seat if self.is_blank else self.starter
        return replace(before, sheets=sheets, saved_throws=saved, starter=starter).passed_on()

    def passed_on(self) -> "Position":
        """Give the turn to the player with the most open fields, counting from the starter."""
        current = max(self.playing, key=lambda seat: self.sheets[seat].open_count)
        return self if current == self.current else replace(self, current=current)

    def require_seat(self, seat: int) -> None:
        if not (is_whole(seat) and 0 <= seat < len(self.sheets)):
            raise IllegalMove(f"there is no seat {reprlib.repr(seat)}")

    def require_cell(self, seat: int, field: str) -> None:
        self.require_seat(seat)
        if field not in self.rules.fields:
            raise IllegalMove(f"there is no field {reprlib.repr(field)}")


def put(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def require_faces(faces: Dice, count: int) -> None:
    if len(faces) != count or not are_faces(faces):
        raise IllegalMove(f"expected {count} faces from 1 to 6, not {reprlib.repr(list(faces))}")
