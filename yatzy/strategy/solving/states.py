"""What of a sheet matters for the points still to come, as a place in a table.

A *row* is the set of open lower fields, with one more bit where further Yatzys earn extra.
A *column* is the set of open upper fields with the points missing for the bonus's highest step.
Without a bonus, none are ever missing.
A *place* numbers the table's cells row by row. A *state* is a place and the number of saved
throws; with none saved, it is the place.
"""

from collections.abc import Iterable
from functools import lru_cache, reduce
from itertools import product
from operator import or_

import numpy as np

from yatzy.game import Sheet
from yatzy.rules import RuleSet
from yatzy.strategy.solving.arrays import Bools, Floats, Ints
from yatzy.strategy.solving.entries import Entries
from yatzy.strategy.solving.keeps import keeps_of


class States:
    """Numbers the states of a rule set, and says where each entry leads from each."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self.keeps = keeps_of(rules.dice_count)
        self.entries = entries = Entries(rules)
        self._upper_count = upper = len(rules.upper_fields)
        self.upper_outcomes = int(np.count_nonzero(entries.fields < upper))
        self._top = rules.bonus_steps[-1][0] if rules.has_bonus else 0
        self._lay_out_rows()
        self._lay_out_columns()
        self.shape = (len(self.row_open), len(self.column_open))
        self.size = self.shape[0] * self.shape[1]
        self.start = self.of(Sheet.blank(rules))
        self._reach: dict[int, int] = {}

        # For each outcome and column: the column it leads to, and whether it earns the bonus.
        upper_points = (entries.points * (entries.fields < upper))[:, None]
        missing = np.maximum(self._missing - upper_points, 0)
        self.next_column = self._column[self.column_open & ~(1 << entries.fields[:, None]), missing]
        before, after = self._top - self._missing, self._top - missing
        self._below_bonus = (before < rules.bonus_at) & rules.has_bonus
        self._earns_bonus = self._below_bonus & (after >= rules.bonus_at)
        self.column_gain = entries.points[:, None] + self._bonus(after) - self._bonus(before)
        faces = np.array([field.face for field in rules.layout[:upper]])
        highest = rules.dice_count * (self.column_open[:, None] >> np.arange(upper) & 1) @ faces
        self._at_stake = self._bonus(before + highest) - self._bonus(before)

    def of(self, sheet: Sheet, saved: int = 0) -> int:
        entries = sheet.entries
        lower, upper = divmod(self.rules.open_bits(entries), 1 << self._upper_count)
        row = lower | self._extra_bit * self._earns_extras(entries)
        column = int(self._column[upper, max(0, self._top - sheet.upper_sum)])
        saved = min(saved, self.most_saved(sheet.open_count))  # the pad's corrections can add more
        return saved * self.size + row * self.shape[1] + column

    def most_saved(self, open_count: int) -> int:
        """The most throws that a player with so many open fields can have saved."""
        return self.rules.most_saved(len(self.rules.fields) - open_count)

    def saved(self, states: Ints) -> Ints:
        return states // self.size

    def throws(self, states: Ints) -> Ints:
        """The most throws that a turn can take."""
        return self.rules.throws + self.saved(states)

    def rows_and_columns(self, states: Ints) -> tuple[Ints, Ints]:
        return np.divmod(states % self.size, self.shape[1])

    def open_bits(self, states: Ints) -> Ints:
        rows, columns = self.rows_and_columns(states)
        result: Ints = self.row_open[rows] | self.column_open[columns]
        return result

    def open_count(self, states: Ints) -> Ints:
        return np.asarray(np.bitwise_count(self.open_bits(states)), int)

    def after(self, states: Ints) -> tuple[Ints, Ints]:
        """For each outcome, the place it leads to and the points it gains, bonuses included."""
        rows, columns = self.rows_and_columns(states)
        following = self.next_row(rows) * self.shape[1] + self.next_column[:, columns]
        return following, self.column_gain[:, columns] + self.row_gain(rows)

    def next_row(self, rows: Ints) -> Ints:
        result: Ints = rows & ~self._closes | self._starts_extras
        return result

    def row_gain(self, rows: Ints) -> Ints:
        return np.outer(self.entries.further, self.rules.extra_yatzy * self.has_extras(rows))

    def has_extras(self, rows: Ints) -> Bools:
        result: Bools = rows & self._extra_bit != 0
        return result

    def earns_bonus(self, states: Ints) -> Bools:
        """Which outcomes bring the upper sum to the bonus's first step."""
        result: Bools = self._earns_bonus[:, states % self.shape[1]]
        return result

    def can_earn_bonus(self, states: Ints) -> Bools:
        """Whether the bonus's first step is still to be played for."""
        result: Bools = self._below_bonus[states % self.shape[1]]
        return result

    def missing(self, states: Ints) -> Ints:
        """The upper points still needed for the bonus's highest step; 0 if it is decided."""
        result: Ints = self._missing[states % self.shape[1]]
        return result

    def bonus_at_stake(self, states: Ints) -> Floats:
        """The most bonus points that can still be gained."""
        return self._at_stake[states % self.shape[1]].astype(float)

    def without_bonus(self, states: Ints) -> Ints:
        """The same sheets with no bonus left to play for."""
        columns = states % self.shape[1]
        result: Ints = states - columns + self._column[self.column_open[columns], 0]
        return result

    def count_ahead(self, state: int) -> int:
        """How many places can follow, at most."""
        row, column = divmod(state % self.size, self.shape[1])
        return self._columns_ahead(column).bit_count() << int(self.row_open[row]).bit_count()

    def _columns_ahead(self, column: int) -> int:
        """The columns that can follow this one, with a bit for each."""
        if column not in self._reach:
            is_open = self.column_open[column] >> self.entries.fields & 1 == 1
            following = set(self.next_column[is_open, column].tolist())
            self._reach[column] = reduce(or_, map(self._columns_ahead, following), 1 << column)
        return self._reach[column]

    def _bonus(self, upper_sums: Ints) -> Ints:
        thresholds, points = zip(*self.rules.bonus_steps, strict=True)
        result: Ints = np.array([0, *points])[np.searchsorted(thresholds, upper_sums, "right")]
        return result

    def _earns_extras(self, entries: dict[str, int]) -> bool:
        return self.rules.earns_extra(entries, self.keeps.rolls[-1])  # all alike

    def _lay_out_rows(self) -> None:
        rules, entries = self.rules, self.entries
        self._extra_bit = 1 << len(rules.lower_fields)
        starts = [self._earns_extras({rules.fields[o.field]: o.points}) for o in entries.outcomes]
        self._starts_extras = self._extra_bit * np.array(starts)[:, None]
        self._closes = 1 << entries.fields[:, None] >> self._upper_count
        rows = np.arange(self._extra_bit * (1 + any(starts)))
        self.row_open = rows % self._extra_bit << self._upper_count
        yatzy_open = rows & np.bitwise_or.reduce(self._closes[starts, 0]) != 0
        self.possible_rows = rows[~(self.has_extras(rows) & yatzy_open)]

    def _lay_out_columns(self) -> None:
        """Only sums that can occur get a column, and those that need the same entries share it.

        With only the sixes open, missing 7 is missing 12. A bonus out of reach is like one that
        is earned: nothing is missing, as nothing is left to play for.
        """
        rules, top = self.rules, self._top
        steps_below = np.array([top - at for at, _ in rules.bonus_steps])
        missing = np.arange(top + 1)[:, None] - steps_below
        sums = [{0}]  # what each set of upper fields can add up to
        for field in rules.upper_fields:
            sums += [_sums(known, rules.possible_points(field)) for known in sums]
        columns: list[tuple[int, int]] = []
        self._column = np.empty((len(sums), top + 1), int)
        for open_ in sorted(range(len(sums)), key=int.bit_count):
            reachable = np.array([*sorted(sums[open_]), 0])
            needs = list(map(tuple, reachable[np.searchsorted(reachable[:-1], missing)].tolist()))
            occurring = {needs[0], *(needs[max(0, top - filled)] for filled in sums[~open_])}
            number = {need: len(columns) + n for n, need in enumerate(sorted(occurring))}
            self._column[open_] = [number.get(need, len(columns)) for need in needs]
            example = {need: each for each, need in enumerate(needs)} | {needs[0]: 0}
            columns += [(open_, example[need]) for need in number]
        self.column_open: Ints
        self.column_open, self._missing = np.array(columns).T.copy()


def _sums(first: Iterable[int], second: Iterable[int]) -> set[int]:
    return {a + b for a, b in product(first, second)}


@lru_cache(maxsize=2)
def states_of(rules: RuleSet) -> States:
    return States(rules)
