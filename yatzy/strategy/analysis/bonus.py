"""The chance of having the bonus at the game's end, under the expert's play.

Near the end it is worked out over every state that can follow. Earlier there are too many, and
it is read from a shipped table of all states, or else estimated.
"""

import math
from contextlib import suppress

import numpy as np

from yatzy.advice.accuracy import accuracy
from yatzy.game import Position
from yatzy.strategy.analysis.chances import Chances
from yatzy.strategy.analysis.outlook import Explanation, outlook
from yatzy.strategy.solving import packing, tables
from yatzy.strategy.solving.arrays import Floats, Ints

BONUS = "bonus"  # the kind of the shipped file
BONUS_SCALE = 2.5  # of the chances in it, which sets how finely they are rounded
_BUDGET = 270_000  # states times their throws times keeps that one explanation has time to visit


class Explainer:
    """Adds the chance of the bonus to a move's outlook."""

    def __init__(self, chances: Chances) -> None:
        self._chances, self._expert = chances, chances.expert
        self._table: packing.Arrays | None = None
        with suppress(tables.TableMissing):
            self._table = tables.read_shipped(self._expert.space.rules, BONUS)

    def explain(self, position: Position, move: int) -> Explanation:
        found = outlook(self._expert, position, move)
        sheet, is_estimate = position.sheet, False
        if position.rules.has_columns:
            chance, is_estimate = math.nan, True
        elif not sheet.bonus_is_open:
            chance = float(position.rules.has_bonus and not sheet.bonus_missing)
        else:
            states = np.unique([ending.state for ending in found.endings])
            near = sheet.open_count <= accuracy(position.rules).exact_chances
            chances, is_exact = self._from(
                states, near * _BUDGET // len(self._expert.space.keeps.all)
            )
            later = dict(zip(states.tolist(), chances.tolist(), strict=True))
            is_estimate = not (is_exact or self._table)
            upper, missing = position.rules.upper_fields, sheet.bonus_missing
            chance = found.mean(
                lambda e: 1 if e.field in upper and e.points >= missing else later[e.state]
            )
        parts = (found.option, found.now, found.later, found.endings)
        return Explanation(*parts, min(chance, 1.0), is_estimate)

    def chance_at_start(self) -> float:
        chances, _ = self._from(np.array([self._expert.space.start]), budget=0)
        return float(chances[0])

    def _from(self, states: Ints, budget: int) -> tuple[Floats, bool]:
        """The chance of the bonus from each state, and whether `budget` throws made it exact.

        The states are distinct, and have equally many open fields.
        """
        space, result = self._expert.space, np.zeros(len(states))
        undecided = space.can_earn_bonus(states)
        states = states[undecided]
        if not states.size:
            return result, True
        budget -= int(space.throws(states).sum())
        if budget < 0:
            table = self._table
            result[undecided] = (
                bonus_chances(table, states) if table else self._chances.estimate.bonus(states)
            )
            return result, False
        ends = self._expert.ends_from(states)
        following, which = np.unique(ends.following, return_inverse=True)
        later, is_exact = self._from(following, budget)
        earned = space.earns_bonus(states)[ends.outcomes, ends.starts] + later[which]
        result[undecided] = np.add.reduceat(ends.chances * earned, ends.firsts)
        return result, is_exact


def bonus_chances(table: packing.Arrays, states: Ints) -> Floats:
    """The chance of earning the bonus yet from each state."""
    return (packing.product_at(table, states) / BONUS_SCALE).clip(0, 1)
