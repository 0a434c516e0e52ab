"""What of a sheet matters for the points still to come, as a place in a table.

A *row* is the set of open lower fields, with one more bit where further Yatzys earn extra.
A *column* is the set of open upper fields with the points missing for the bonus. A *state*
numbers the table's cells row by row.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

import numpy as np

from yatzy.game import Sheet
from yatzy.rules import RuleSet
from yatzy.strategy.solving.arrays import Bools, Ints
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
        self._lay_out_rows()
        self._lay_out_columns()
        self.shape = (len(self.row_open), len(self.column_open))
        self.start = self.of(Sheet.blank(rules))
        self._reach: dict[int, frozenset[int]] = {}

        # For each outcome and column: the column it leads to, and whether it earns the bonus.
        upper_points = (entries.points * (entries.fields < upper))[:, None]
        missing = np.maximum(self._missing - upper_points, 0)
        self.next_column = self._column[self.column_open & ~(1 << entries.fields[:, None]), missing]
        self._earns_bonus = (self._missing > 0) & (missing == 0)
        self.column_gain = entries.points[:, None] + rules.bonus * self._earns_bonus

    def of(self, sheet: Sheet) -> int:
        entries = sheet.entries
        lower, upper = divmod(self.rules.open_bits(entries), 1 << self._upper_count)
        row = lower | self._extra_bit * self._earns_extras(entries)
        return row * self.shape[1] + int(self._column[upper, sheet.bonus_missing])

    def open_bits(self, states: Ints) -> Ints:
        rows, columns = np.divmod(states, self.shape[1])
        result: Ints = self.row_open[rows] | self.column_open[columns]
        return result

    def open_count(self, states: Ints) -> Ints:
        return np.asarray(np.bitwise_count(self.open_bits(states)), int)

    def after(self, states: Ints) -> tuple[Ints, Ints]:
        """For each outcome, the state it leads to and the points it gains, bonuses included."""
        rows, columns = np.divmod(states, self.shape[1])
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
        """Which outcomes bring the upper sum to the threshold."""
        result: Bools = self._earns_bonus[:, states % self.shape[1]]
        return result

    def without_bonus(self, states: Ints) -> Ints:
        """The same sheets with no bonus left to play for."""
        columns = states % self.shape[1]
        result: Ints = states - columns + self._column[self.column_open[columns], 0]
        return result

    def count_ahead(self, state: int) -> int:
        """How many states can follow, at most."""
        row, column = divmod(state, self.shape[1])
        return len(self._columns_ahead(column)) << int(self.row_open[row]).bit_count()

    def _columns_ahead(self, column: int) -> frozenset[int]:
        if column not in self._reach:
            is_open = self.column_open[column] >> self.entries.fields & 1 == 1
            following = set(self.next_column[is_open, column].tolist())
            self._reach[column] = frozenset([column]).union(*map(self._columns_ahead, following))
        return self._reach[column]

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
        threshold = self.rules.bonus_at
        sums = [{0}]  # what each set of upper fields can add up to
        for field in self.rules.upper_fields:
            sums += [_sums(known, self.rules.possible_points(field)) for known in sums]
        columns: list[tuple[int, int]] = []
        self._column = np.empty((len(sums), threshold + 1), int)
        for open_ in sorted(range(len(sums)), key=int.bit_count):
            reachable = np.minimum([*sorted(sums[open_]), 0], threshold)
            missing = [threshold - filled for filled in sums[~open_]]
            needs = np.union1d(reachable[np.searchsorted(reachable[:-1], missing)], [0])
            places = np.searchsorted(needs, np.arange(threshold + 1)) % len(needs)
            self._column[open_] = len(columns) + places
            columns += [(open_, need) for need in needs.tolist()]
        self.column_open: Ints
        self.column_open, self._missing = np.array(columns).T.copy()


def _sums(first: Iterable[int], second: Iterable[int]) -> set[int]:
    return {a + b for a, b in product(first, second)}


@lru_cache(maxsize=8)
def states_of(rules: RuleSet) -> States:
    return States(rules)
