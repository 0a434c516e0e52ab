"""A rule set, and the one place that decides what may be entered and for how much."""

import dataclasses
import reprlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import combinations_with_replacement
from typing import Any, TypeVar

from yatzy.rules.combinations import FACES, Dice, Field, face_colour

# A set of fields with one bit each, in sheet order. The methods that take one use operators
# only, so the solver can pass a NumPy array of many sheets where the game passes one int.
Bits = TypeVar("Bits", bound=Any)


@dataclass(frozen=True)
class RuleSet:
    """The dice, fields, bonus and house rules of a game. `ruleset` or `read_sheet` makes one.

    `layout` has the rows. With several columns each row is a field in each, such as "ones@2", and
    the methods that take `Bits` are for `one_column` alone.
    """

    id: str
    dice_count: int
    layout: tuple[Field, ...] = dataclasses.field(hash=False)  # slow to hash, and caches ask often
    bonus: int
    bonus_at: int
    extra_yatzy: int = 0  # what a further Yatzy earns; where it earns any, it is also a joker
    strict_scratch: bool = False
    forced_order: bool = False
    throws: int = 3  # in each turn
    saves_throws: bool = False  # whether unused throws may be spent in later turns
    further_steps: tuple[tuple[int, int], ...] = ()  # of the bonus: (sum, points) above the first
    offers_extra_yatzy: bool = False  # whether `extra_yatzy` is one of its house rules
    columns: tuple[int, ...] = (1,)  # the multiplier of each
    name: str = ""  # a household's own; a built-in rule set has a translated one

    @cached_property
    def fields(self) -> tuple[str, ...]:
        """The field ids in sheet order, column after column."""
        return tuple(self._places)

    @cached_property
    def upper_fields(self) -> tuple[str, ...]:
        return tuple(field for field in self.fields if self.field(field).face)

    @cached_property
    def lower_fields(self) -> tuple[str, ...]:
        return tuple(field for field in self.fields if not self.field(field).face)

    @property
    def has_columns(self) -> bool:
        """Whether each player has more than one column."""
        return len(self.columns) > 1

    @property
    def one_column(self) -> "RuleSet":
        """The rules by which each column is filled and added up."""
        return self._one_of_several if self.has_columns else self

    @cached_property
    def yatzy(self) -> str | None:
        """The row for all dice alike, if there is one."""
        return next((row.id for row in self.layout if row.groups == (self.dice_count,)), None)

    @cached_property
    def coloured(self) -> bool:
        return any(row.asks_for_a_colour for row in self.layout)

    @cached_property
    def essence(self) -> tuple[object, ...]:
        """Equal for rules that differ only in what they and their fields are called."""
        return (
            *(self.dice_count, self.throws, self.saves_throws, self.columns),
            tuple(row.essence for row in self.layout),
            self.bonus_steps if self.has_bonus else (),
            *(self.extra_yatzy, self.strict_scratch, self.forced_order),
        )

    @property
    def highest_upper_sum(self) -> int:
        return self.dice_count * sum(field.face for field in self.layout)

    @property
    def eased_bonus_at(self) -> int:
        """A threshold of one die fewer of each face, to go with a forced order."""
        return self.bonus_at - self.highest_upper_sum // self.dice_count

    @cached_property
    def bonus_steps(self) -> tuple[tuple[int, int], ...]:
        """Each upper sum that earns a bonus and that bonus, ascending. Only the highest counts."""
        steps = ((0, 0), *self.further_steps)
        return tuple((self.bonus_at + at, self.bonus + points) for at, points in steps)

    @property
    def yatzy_points(self) -> int:
        """The fixed part of what the Yatzy field pays."""
        return self.field(self.yatzy).fixed if self.yatzy else 0

    @property
    def has_bonus(self) -> bool:
        return any(points for _, points in self.bonus_steps)

    def bonus_for(self, upper_sum: int) -> int:
        return max((points for at, points in self.bonus_steps if upper_sum >= at), default=0)

    def most_saved(self, turns: int) -> int:
        """The most throws that a player can have saved in so many turns."""
        return turns * (self.throws - 1) if self.saves_throws else 0

    def colour_of(self, face: int) -> int | None:
        """0 to 2; None where the dice have no colours."""
        return face_colour(face) if self.coloured else None

    def example(self, field: str) -> tuple[Dice, ...]:
        """Groups of dice that show what a field asks for, such as ((5, 5, 5), (3, 3))."""
        return self.field(field).combination.example(self.dice_count)

    def highest_points(self, field: str) -> int:
        return self.possible_points(field)[-1]

    def field(self, field: str) -> Field:
        """The row of a field. It takes a row's own id too."""
        return self._place(field)[1]

    def column_of(self, field: str) -> int:
        """Counted from 0."""
        return self._place(field)[0]

    def times(self, field: str) -> int:
        """The multiplier of a field's column."""
        return self.columns[self.column_of(field)]

    def field_at(self, row: str, column: int) -> str:
        return f"{row}@{column + 1}" if self.has_columns else row

    def is_yatzy(self, field: str) -> bool:
        return self.field(field).id == self.yatzy

    def score(self, field: str, dice: Iterable[int]) -> int:
        """The plain value of the dice in a field, without a joker."""
        dice = tuple(dice)
        if len(dice) != self.dice_count or not are_faces(dice):
            raise ValueError(f"expected {self.dice_count} faces from 1 to 6, not {dice}")
        return self.field(field).score(dice)

    def possible_points(self, field: str) -> tuple[int, ...]:
        """Every value that a field can take, ascending."""
        return _possible_points(self.field(field), self.dice_count)

    def par(self, field: str) -> float:
        """An upper field's share of the bonus threshold."""
        return self.bonus_at * self.field(field).face * self.dice_count / self.highest_upper_sum

    def choices(self, entries: Mapping[str, int], dice: Dice) -> dict[str, int]:
        """The fields that may take these dice on a sheet with these entries, and their points."""
        if self.has_columns:
            return self._choices_in_columns(entries, dice)
        open_ = self.open_bits(entries)
        allowed = self.allowed(open_, dice)
        points = self.points(dice, self.joker_pays(open_, dice))
        return {field: points[i] for i, field in enumerate(self.fields) if allowed >> i & 1}

    def earns_extra(self, entries: Mapping[str, int], dice: Dice) -> bool:
        """Whether entering these dice, wherever they go, earns `extra_yatzy` on top."""
        return self._can_be_joker(dice) and bool(entries.get(self.yatzy or ""))

    def bits(self, fields: Iterable[str]) -> int:
        return sum(1 << self.fields.index(field) for field in fields)

    def open_bits(self, entries: Mapping[str, int]) -> int:
        return sum(1 << i for i, field in enumerate(self.fields) if field not in entries)

    def points(self, dice: Dice, joker: bool = False) -> tuple[int, ...]:
        """What each row pays for these dice, in sheet order."""
        key = (tuple(sorted(dice)), bool(joker))
        if key not in self._points:
            self._points[key] = tuple(field.score(*key) for field in self.layout)
        return self._points[key]

    def allowed(self, open_: Bits, dice: Dice) -> Bits:
        """Those of the open fields that may take these dice."""
        allowed: Any = self.in_turn(open_)
        if self._can_be_joker(dice) and not self.forced_order:
            placed = _or_else(open_ & self._face_bit(dice), open_ & self.bits(self.lower_fields))
            allowed = _or_else(placed * self.is_joker(open_, dice), allowed)
        if self.strict_scratch:
            scoring = self._scoring_bits(dice, False)
            scoring |= self._scoring_bits(dice, True) * self.joker_pays(open_, dice)
            allowed = _or_else(allowed & scoring, allowed)
        result: Bits = allowed
        return result

    def in_turn(self, open_: Bits) -> Bits:
        """The open fields whose turn it is, whatever the dice: under a forced order, the first."""
        result: Bits = open_ & -open_ if self.forced_order else open_
        return result

    def is_joker(self, open_: Bits, dice: Dice) -> Any:
        """Whether the dice are a further Yatzy: all alike, with the Yatzy field filled."""
        return self._can_be_joker(dice) and open_ & self.bits([self.yatzy or ""]) == 0

    def joker_pays(self, open_: Bits, dice: Dice) -> Any:
        """Whether the dice are a joker for every lower field, as their upper one is filled."""
        return self._can_be_joker(dice) and self.is_joker(open_, dice) & (
            open_ & self._face_bit(dice) == 0
        )

    def _choices_in_columns(self, entries: Mapping[str, int], dice: Dice) -> dict[str, int]:
        points = zip(self.fields, self.points(dice) * len(self.columns), strict=True)
        choices = {field: each for field, each in points if field not in entries}
        scoring = {field: each for field, each in choices.items() if each}
        return scoring if self.strict_scratch and scoring else choices

    def _place(self, field: str) -> tuple[int, Field]:
        if place := self._places.get(field) or self.one_column._places.get(field):
            return place
        raise ValueError(f"the {self.id} rules have no field {field!r}")

    @cached_property
    def _one_of_several(self) -> "RuleSet":
        return replace(self, columns=(1,))

    @cached_property
    def _places(self) -> dict[str, tuple[int, Field]]:
        columns = range(len(self.columns))
        return {self.field_at(row.id, n): (n, row) for n in columns for row in self.layout}

    def _can_be_joker(self, dice: Dice) -> bool:
        return self.extra_yatzy > 0 and len(set(dice)) == 1

    def _face_bit(self, dice: Dice) -> int:
        return self.bits(field.id for field in self.layout if field.face == dice[0])

    def _scoring_bits(self, dice: Dice, joker: bool) -> int:
        return sum(1 << i for i, points in enumerate(self.points(dice, joker)) if points)

    @cached_property
    def _points(self) -> dict[tuple[Dice, bool], tuple[int, ...]]:
        return {}


def require_rule_set(rules: object) -> None:
    """TypeError for anything else, such as a rule set's id."""
    if not isinstance(rules, RuleSet):
        example = 'such as yatzy.ruleset("german")'
        raise TypeError(f"the rules must be a RuleSet, {example}, not {reprlib.repr(rules)}")


def is_whole(value: object) -> bool:
    """Whether a value is an integer, NumPy's included, and not a bool."""
    return hasattr(value, "__index__") and not isinstance(value, bool)


def are_faces(dice: Dice) -> bool:
    return all(is_whole(face) and face in FACES for face in dice)


def _or_else(first: Any, second: Any) -> Any:
    """`first or second`, for ints and arrays alike."""
    return first | second * (first == 0)


@cache
def _possible_points(field: Field, dice_count: int) -> tuple[int, ...]:
    throws = combinations_with_replacement(FACES, dice_count)
    return tuple(sorted({field.score(dice) for dice in throws}))
