"""Estimated values for house rules with saved throws, made from the plain rules' table.

A value has two parts: the points to come with no bonus to play for, and the share of the bonus
that playing for it adds. The first is the plain rules'. For the second, the upper section is
solved on its own under both rules, which is quick. That tells which plain column is the most
similar, and by what factor the odds of the share differ from it. Lastly, what an open field adds
to the value is scaled as its points are.
"""

from dataclasses import replace

import numpy as np

from yatzy.rules import RuleSet
from yatzy.strategy.solving.arrays import Floats, Ints
from yatzy.strategy.solving.compact import CompactTable
from yatzy.strategy.solving.solver import solve
from yatzy.strategy.solving.states import states_of

_THROWS = 5  # in a turn of the upper section alone; it then earns the bonus about as often
_LEAST_SHARE = 1e-4


class Adapted:
    """Estimates the values of `rules` from the table of the rules that they vary."""

    def __init__(self, rules: RuleSet, table: CompactTable) -> None:
        self._table, self._space, self._plain = table, states_of(rules), table.space
        own, plain = _odds(rules), _odds(self._plain.rules)
        columns = np.arange(len(plain))
        plain_is_open = self._plain.without_bonus(columns) != columns
        self._similar, self._settled = np.empty((2, len(own)), int)
        for open_ in np.unique(self._space.column_open).tolist():
            ours, theirs = self._space.column_open == open_, self._plain.column_open == open_
            self._settled[ours] = np.argmax(theirs)
            candidates = np.flatnonzero(theirs & plain_is_open if open_ else theirs)
            distances = np.abs(np.log(own[ours, None] / plain[candidates]))
            self._similar[ours] = candidates[distances.argmin(axis=1)]
        self._factor = own / plain[self._similar]

        fields = zip(rules.lower_fields, self._plain.rules.lower_fields, strict=True)
        self._changes = {
            1 << n: change
            for n, (own, plain) in enumerate(fields)
            if (change := rules.highest_points(own) / self._plain.rules.highest_points(plain) - 1)
        }

    def by_saved(self, places: Ints) -> Floats:
        rows, columns = self._space.rows_and_columns(places)
        values = self._with_bonus(rows, columns)
        for bit, change in self._changes.items():
            if (own := rows & bit > 0).any():
                # Even a field that pays nothing has a turn, whose throws can be saved.
                without = self._with_bonus(rows[own] ^ bit, columns[own])[:, -values.shape[1] :]
                values[own] += change * (values[own] - without)
        return values

    def _with_bonus(self, rows: Ints, columns: Ints) -> Floats:
        values = self._at(rows, self._settled[columns])
        gained = self._at(rows, self._similar[columns]) - values
        share = (gained / self._plain.rules.bonus).clip(0, 1)
        favoured = share * self._factor[columns, None]
        at_stake = self._space.bonus_at_stake(columns)[:, None]
        return np.asarray(values + at_stake * favoured / (favoured + 1 - share))

    def _at(self, rows: Ints, columns: Ints) -> Floats:
        return self._table.by_saved(rows * self._plain.shape[1] + columns)


def _odds(rules: RuleSet) -> Floats:
    """For each column, the odds of the bonus's share in the value of the upper section alone."""
    upper = rules.layout[: len(rules.upper_fields)]
    alone = replace(rules, layout=upper, throws=_THROWS, saves_throws=False, strict_scratch=False)
    values = solve(alone)[0].astype(float)
    gained = values - values[states_of(alone).without_bonus(np.arange(len(values)))]
    share: Floats = (gained / max(rules.bonus, 1)).clip(_LEAST_SHARE, 1 - _LEAST_SHARE)
    return share / (1 - share)
