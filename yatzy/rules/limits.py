"""The limits of a rule set, whether it is built in or a household's own."""

import re
import reprlib
from collections import Counter
from itertools import combinations_with_replacement, pairwise
from typing import Literal

from yatzy.rules.combinations import FACES, Field, Run
from yatzy.rules.rule_set import RuleSet

MAX_BONUS = 200
MAX_FIELD_POINTS = 150  # the fixed ones
MAX_EXTRA_YATZY = 200
MAX_LOWER_FIELDS = 14
MAX_COLUMNS = 6
MAX_MULTIPLIER = 6
MAX_SHEET_NAME = 40  # characters, for a field's name too
DICE_COUNTS = range(5, 7)
THROW_COUNTS = range(2, 5)
_MAX_FURTHER_STEPS = 2
# These are rows' ids too.
_SUMS = ("upper_sum", "bonus", "lower_sum", "yatzy_bonus", "column_total", "head_start", "total")

Breach = Literal[
    "number",  # one that is out of its range
    "name",  # too long
    "id",  # unusable, or used twice
    "too_many_fields",
    "unfillable",
    "columns",  # with what they don't combine with
    "extra_yatzy",
    "saved_throws",
]


class RulesFault(ValueError):
    """Rules that cannot be played. The window words the `fault`, and names the `field`."""

    def __init__(self, fault: Breach, message: str, field: Field | None = None) -> None:
        super().__init__(message)
        self.fault, self.field = fault, field


def checked(rules: RuleSet) -> RuleSet:
    """The same rules, or RulesFault."""
    _check_range("dice", rules.dice_count, DICE_COUNTS[0], DICE_COUNTS[-1])
    _check_range("throws", rules.throws, THROW_COUNTS[0], THROW_COUNTS[-1])
    _check_name(rules.name)
    _check_bonus(rules)
    if (count := len(rules.layout) - len(FACES)) > MAX_LOWER_FIELDS:
        message = f"a sheet has at most {MAX_LOWER_FIELDS} lower fields, not {count}"
        raise RulesFault("too_many_fields", message)
    uses = Counter([*_SUMS, *(row.id for row in rules.layout)])
    for row in rules.layout[len(FACES) :]:
        if uses[row.id] > 1:
            raise RulesFault("id", f"the id {reprlib.repr(row.id)} is taken", row)
        _check_field(row, rules)
    _check_range("extra_yatzy", rules.extra_yatzy, 0, MAX_EXTRA_YATZY)
    if rules.extra_yatzy and not can_have_extra_yatzy(rules):
        raise RulesFault("extra_yatzy", "extra_yatzy needs five dice and a field for five alike")
    _check_columns(rules)
    return rules


def can_have_extra_yatzy(rules: RuleSet) -> bool:
    """Whether further Yatzys are allowed. With six dice they would make the table too large."""
    return rules.dice_count == DICE_COUNTS[0] and rules.yatzy is not None


def _check_bonus(rules: RuleSet) -> None:
    _check_range("bonus", rules.bonus, 0, MAX_BONUS)
    _check_range("bonus_at", rules.bonus_at, 1, rules.highest_upper_sum)
    _check_range("the number of further steps", len(rules.further_steps), 0, _MAX_FURTHER_STEPS)
    for (at, points), (next_at, next_points) in pairwise(((0, 0), *rules.further_steps)):
        _check_range("a step's sum above the last", next_at - at, 1, rules.highest_upper_sum)
        _check_range("a step's bonus above the last", next_points - points, 1, MAX_BONUS)


def _check_field(row: Field, rules: RuleSet) -> None:
    if not re.fullmatch(rf"\w[\w -]{{0,{MAX_SHEET_NAME - 1}}}", row.id):
        allowed = f"up to {MAX_SHEET_NAME} letters, digits, spaces, - and _"
        raise RulesFault("id", f"an id has {allowed}, unlike {reprlib.repr(row.id)}", row)
    _check_name(row.name, row)
    points = "yatzy_points" if row.id == rules.yatzy else f"the points of {row.id}"
    _check_range(points, row.fixed, 0, MAX_FIELD_POINTS, row)
    sizes = (row.combination.length,) if isinstance(row.combination, Run) else row.groups
    throws = combinations_with_replacement(FACES, rules.dice_count)
    is_sound = min(sizes, default=1) > 0 and sum(sizes) <= rules.dice_count
    if not (is_sound and any(map(row.combination.find, throws))):
        raise RulesFault("unfillable", f"no {rules.dice_count} dice can fill {row.id}", row)


def _check_columns(rules: RuleSet) -> None:
    if rules.columns == (1,):
        return
    _check_range("the number of columns", len(rules.columns), 2, MAX_COLUMNS)
    for multiplier in rules.columns:
        _check_range("a column's multiplier", multiplier, 1, MAX_MULTIPLIER)
    if rules.saves_throws or rules.extra_yatzy or rules.forced_order:
        message = "columns don't combine with saved throws, further Yatzys or a forced order"
        raise RulesFault("columns", message)


def _check_name(name: str, field: Field | None = None) -> None:
    if len(name) > MAX_SHEET_NAME:
        raise RulesFault("name", f"a name has at most {MAX_SHEET_NAME} characters", field)


def _check_range(what: str, value: int, low: int, high: int, field: Field | None = None) -> None:
    if not low <= value <= high:
        message = f"{what} must be a whole number from {low} to {high}, not {reprlib.repr(value)}"
        raise RulesFault("number", message, field)
