"""One player's column of the score sheet."""

import reprlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from yatzy.rules import RuleSet
from yatzy.rules.rule_set import is_whole

MAX_HEAD_START = 500


@dataclass(frozen=True)
class Sheet:
    """One player's entries, with the sums and bonuses that follow from them."""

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

    @cached_property
    def open_count(self) -> int:
        return self.cells.count(None)

    @cached_property
    def upper_sum(self) -> int:
        return self._sum(self.rules.upper_fields)

    @cached_property
    def lower_sum(self) -> int:
        return self._sum(self.rules.lower_fields)

    @property
    def bonus(self) -> int:
        return self.rules.bonus_for(self.upper_sum)

    @property
    def next_bonus_step(self) -> tuple[int, int] | None:
        """The threshold and points of the lowest step that pays more. None above the last."""
        return next((step for step in self.rules.bonus_steps if step[1] > self.bonus), None)

    @property
    def yatzy_bonus(self) -> int:
        # On the score pad the Yatzy itself may have been corrected away since.
        return self.rules.extra_yatzy * len(self.extras) if self.entries.get("yatzy") else 0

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

    def with_entry(self, field: str, points: int | None, extra: bool = False) -> "Sheet":
        index = self.rules.fields.index(field)
        cells = (*self.cells[:index], points, *self.cells[index + 1 :])
        extras = self.extras | {field} if extra else self.extras - {field}
        return Sheet(self.rules, cells, extras, self.head_start)

    def _sum(self, fields: tuple[str, ...]) -> int:
        entries = self.entries
        return sum(entries.get(field, 0) for field in fields)
