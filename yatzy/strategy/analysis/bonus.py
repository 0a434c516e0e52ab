"""The chance of having the bonus at the game's end, under the expert's play.

Near the end it is worked out over every state that can follow. Earlier there are too many, and
it is read from a shipped table of all states, or else estimated.
"""

from contextlib import suppress
from typing import NamedTuple
from zipfile import BadZipFile

import numpy as np

from yatzy import folders
from yatzy.game import Game
from yatzy.rules import RuleSet
from yatzy.strategy.analysis.chances import Chances
from yatzy.strategy.analysis.outlook import Explanation, outlook
from yatzy.strategy.solving import tables
from yatzy.strategy.solving.arrays import Floats, Ints

_EXACT_FIELDS = 5  # with more of them open, the states that follow are never few
_BUDGET = 90_000  # states times keeps that one explanation has time to visit


class BonusTable(NamedTuple):
    """The chance of earning the bonus yet from each state, as the factors of its matrix."""

    rows: Ints
    weights: Floats
    columns: Ints

    @classmethod
    def shipped(cls, rules: RuleSet) -> "BonusTable | None":
        path = folders.resource("bonus", file_name(rules))
        with suppress(OSError, ValueError, BadZipFile), np.load(path) as file:
            return cls(*(file[name] for name in cls._fields))
        return None

    def at(self, states: Ints) -> Floats:
        rows, columns = np.divmod(states, len(self.columns))
        chances: Floats = (self.rows[rows] * self.weights * self.columns[columns]).sum(axis=1)
        return chances.clip(0, 1)


class Explainer:
    """Adds the chance of the bonus to a move's outlook."""

    def __init__(self, chances: Chances) -> None:
        self._chances, self._expert = chances, chances.expert
        self._table = BonusTable.shipped(self._expert.space.rules)
        self._ahead: tuple[int, dict[int, float], bool] | None = None  # of the latest state

    def explain(self, game: Game, move: int) -> Explanation:
        found = outlook(self._expert, game, move)
        sheet, is_estimate = game.sheet, False
        _, top_bonus = game.rules.bonus_steps[-1]
        if not (top_bonus and sheet.bonus_missing and sheet.bonus_in_reach):
            chance = float(bool(top_bonus) and not sheet.bonus_missing)
        else:
            later, is_estimate = self._after_turn(game)
            upper, missing = game.rules.upper_fields, sheet.bonus_missing
            chance = found.mean(
                lambda e: 1 if e.field in upper and e.points >= missing else later[e.state]
            )
        parts = (found.option, found.now, found.later, found.endings)
        return Explanation(*parts, min(1.0, chance), is_estimate)

    def _after_turn(self, game: Game) -> tuple[dict[int, float], bool]:
        """The chance from each state that this turn can lead to, and whether it is estimated."""
        space, states = self._expert.space, self._expert.turn_of(game).states
        if self._ahead is None or self._ahead[0] != states[0]:
            possible = space.entries.in_turn(space.open_bits(states))
            following = np.unique(space.after(states)[0][possible])
            near = game.sheet.open_count <= _EXACT_FIELDS
            chances, exact = self._from(following, near * _BUDGET // len(space.keeps.all))
            later = dict(zip(following.tolist(), chances.tolist(), strict=True))
            self._ahead = int(states[0]), later, not (exact or self._table)
        return self._ahead[1:]

    def _from(self, states: Ints, budget: int) -> tuple[Floats, bool]:
        """For distinct states with equally many open fields; exact if `budget` states suffice."""
        space, result = self._expert.space, np.zeros(len(states))
        undecided = space.can_earn_bonus(states)
        states = states[undecided]
        if not states.size:
            return result, True
        if states.size > budget:
            result[undecided] = self._look_up(states)
            return result, False
        chances = self._expert.outcome_chances(states)
        following, which = np.unique(space.after(states)[0][chances > 0], return_inverse=True)
        later, exact = self._from(following, budget - len(states))
        earned = space.earns_bonus(states).astype(float)
        earned[chances > 0] += later[which]
        result[undecided] = (chances * earned).sum(axis=0)
        return result, exact

    def _look_up(self, states: Ints) -> Floats:
        if self._table:
            return self._table.at(states)
        return np.array([each.bonus for each in self._chances.estimate.prospects(states)])


def file_name(rules: RuleSet) -> str:
    return tables.cache_path(rules).with_suffix(".npz").name
