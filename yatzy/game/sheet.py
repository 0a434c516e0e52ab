"""One player's part of the score sheet."""

import reprlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from operator import mul

from yatzy.rules import RuleSet
from yatzy.rules.rule_set import is_whole

MAX_HEAD_START = 500


@dataclass(frozen=True)
class Sheet:
    """One player's entries, with the sums and bonuses that follow from them.

    With several columns the sums count each column times its multiplier. What is said of the way
    to the bonus holds for each of the `columns`, not for their whole.
    """

    rules: RuleSet
    cells: tuple[int | None, ...]  # in sheet order; None while open
    extras: frozenset[str] = frozenset()  # the fields that took a further Yatzy with extra points
    head_start: int = 0

    @classmethod
    def blank(cls, rules: RuleSet) -> "Sheet":
        return cls(rules, (None,) * len(rules.fields))

    @classmethod
    def filled(cls, rules: RuleSet, entries: Mapping[str, int], head_start: int = 0) -> "Sheet":
        """ValueError names an entry that no play could have made, or a wrong head start."""
        if not (is_whole(head_start) and 0 <= head_start <= MAX_HEAD_START):
            raise ValueError(
                f"a head start is 0 to {MAX_HEAD_START}, not {reprlib.repr(head_start)}"
            )
        for field, points in entries.items():
            if field not in rules.fields:
                raise ValueError(f"the {rules.id} rules have no field {reprlib.repr(field)}")
            if not (is_whole(points) and points in rules.possible_points(field)):
                raise ValueError(f"{field} cannot take {reprlib.repr(points)}")
        if rules.forced_order and set(entries) != set(rules.fields[: len(entries)]):
            raise ValueError("under a forced order the fields are filled from top to bottom")
        cells = tuple(int(entries[f]) if f in entries else None for f in rules.fields)
        return cls(rules, cells, head_start=int(head_start))

    @property
    def entries(self) -> dict[str, int]:
        cells = zip(self.rules.fields, self.cells, strict=True)
        return {field: points for field, points in cells if points is not None}

    @property
    def columns(self) -> tuple["Sheet", ...]:
        """Each column as a sheet of its own, without multiplier or head start."""
        return self._several_columns if self.rules.has_columns else (self,)

    @cached_property
    def open_count(self) -> int:
        return self.cells.count(None)

    @cached_property
    def upper_sum(self) -> int:
        return self._sum(slice(len(self.rules.one_column.upper_fields)))

    @cached_property
    def lower_sum(self) -> int:
        return self._sum(slice(len(self.rules.one_column.upper_fields), None))

    @property
    def bonus(self) -> int:
        rules = self.rules
        bonuses = (rules.bonus_for(column.upper_sum) for column in self.columns)
        return sum(map(mul, bonuses, rules.columns))

    @property
    def next_bonus_step(self) -> tuple[int, int] | None:
        """The threshold and points of the lowest step that pays more. None above the last."""
        return next((step for step in self.rules.bonus_steps if step[1] > self.bonus), None)

    @property
    def yatzy_bonus(self) -> int:
        return self.rules.extra_yatzy * len(self.extras) if self.extras and self.yatzys else 0

    @property
    def yatzys(self) -> int:
        """The number of Yatzys: those in a Yatzy field, and further ones that earned extra."""
        entered = sum(bool(each.entries.get(self.rules.yatzy or "")) for each in self.columns)
        # On the score pad the Yatzy itself may have been corrected away since.
        return entered and entered + len(self.extras)

    @cached_property
    def total(self) -> int:
        return self.head_start + self.scored

    @property
    def scored(self) -> int:
        """The total without the head start, which is what high scores and means count."""
        return self.upper_sum + self.bonus + self.lower_sum + self.yatzy_bonus

    @property
    def bonus_missing(self) -> int:
        """The upper points still needed for the bonus, or for its first step."""
        return max(0, self.rules.bonus_at - self.upper_sum)

    @property
    def bonus_in_reach(self) -> bool:
        rules, entries = self.rules, self.entries
        faces = sum(field.face for field in rules.layout if field.id not in entries)
        return self.bonus_missing <= faces * rules.dice_count

    @property
    def bonus_is_open(self) -> bool:
        """Whether there is a bonus that is neither earned nor out of reach."""
        return self.rules.has_bonus and self.bonus_missing > 0 and self.bonus_in_reach

    def with_entry(self, field: str, points: int | None, extra: bool = False) -> "Sheet":
        index = self.rules.fields.index(field)
        cells = (*self.cells[:index], points, *self.cells[index + 1 :])
        extras = self.extras | {field} if extra else self.extras - {field}
        return Sheet(self.rules, cells, extras, self.head_start)

    def column_with(self, field: str) -> "Sheet":
        return self.columns[self.rules.column_of(field)]

    @cached_property
    def _several_columns(self) -> tuple["Sheet", ...]:
        rules, rows = self.rules.one_column, len(self.rules.layout)
        firsts = range(0, len(self.cells), rows)
        return tuple(Sheet(rules, self.cells[first : first + rows]) for first in firsts)

    def _sum(self, rows: slice) -> int:
        sums = (sum(filter(None, column.cells[rows])) for column in self.columns)
        return sum(map(mul, sums, self.rules.columns))
