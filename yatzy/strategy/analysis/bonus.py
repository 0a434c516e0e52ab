"""The chance of having the bonus at the game's end, under the expert's play.

Near the end it is worked out over every state that can follow. Earlier there are too many, and
it is read from a table of all states. A solve gives that table for nothing new: one more point
of bonus raises a state's value by exactly the chance of earning it.

To make the tables again: python -m yatzy.strategy.analysis.bonus FOLDER [RULES...]
"""

import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from yatzy import folders
from yatzy.game import Game
from yatzy.rules import RULESET_IDS, RuleSet, ruleset
from yatzy.strategy.analysis.chances import Chances
from yatzy.strategy.analysis.outlook import Explanation, outlook
from yatzy.strategy.solving import tables
from yatzy.strategy.solving.arrays import Floats, Ints
from yatzy.strategy.solving.solver import solve

_EXACT_FIELDS = 5  # with more of them open, the states that follow are never few
_BUDGET = 90_000  # states times keeps that one explanation has time to visit
_NUDGE = 1 / 16  # points of bonus; less would drown in the rounding of float32
_RANK = 128
_STEP = 0.003  # to which the factors are rounded


class BonusTable:
    """The chance of earning the bonus yet from each state, as the factors of its matrix."""

    def __init__(self, rows: Ints, weights: Floats, columns: Ints) -> None:
        self._rows, self._weights, self._columns = rows, weights, columns

    @classmethod
    def of(cls, chances: Floats) -> "BonusTable":
        squares, vectors = np.linalg.eigh(chances.T.astype(float) @ chances)
        sizes, columns = np.sqrt(squares[-_RANK:].clip(_STEP**2)), vectors[:, -_RANK:]
        # Each factor is scaled by its size, so that one step is as fine as the next.
        factors = [np.rint(each / _STEP) for each in (chances @ columns, columns * sizes)]
        return cls(factors[0].astype(np.int32), _STEP**2 / sizes, factors[1].astype(np.int32))

    @classmethod
    def shipped(cls, rules: RuleSet) -> "BonusTable | None":
        path = folders.resource("bonus", _file_name(rules))
        with suppress(OSError, ValueError, BadZipFile), np.load(path) as file:
            return cls(file["rows"], file["weights"], file["columns"])
        return None

    def write(self, folder: Path, rules: RuleSet) -> None:
        rows, columns = np.asfortranarray(self._rows), np.asfortranarray(self._columns)
        path = folder / _file_name(rules)
        np.savez_compressed(path, rows=rows, weights=self._weights, columns=columns)

    def at(self, states: Ints) -> Floats:
        rows, columns = np.divmod(states, len(self._columns))
        chances: Floats = (self._rows[rows] * self._weights * self._columns[columns]).sum(axis=1)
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
        if sheet.bonus or not game.rules.bonus or not sheet.bonus_in_reach:
            chance = float(sheet.bonus > 0)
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
        undecided = states != space.without_bonus(states)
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


def solve_chances(rules: RuleSet) -> Floats:
    more, less = (solve(replace(rules, bonus=rules.bonus + by)) for by in (_NUDGE, -_NUDGE))  # type: ignore[arg-type]
    return ((more - less) / (2 * _NUDGE)).clip(0, 1)


def _file_name(rules: RuleSet) -> str:
    return tables.cache_path(rules).with_suffix(".npz").name


def main(folder: str, *ids: str) -> None:
    for rules in map(ruleset, ids or RULESET_IDS):
        if not rules.saves_throws:
            chances = solve_chances(rules)
            table = BonusTable.of(chances)
            table.write(Path(folder), rules)
            sample = np.random.default_rng(0).integers(chances.size, size=100_000)
            misses = np.abs(table.at(sample) - chances.flat[sample])
            print(f"{rules.id}: off by {misses.mean():.4f} on average, {misses.max():.4f} at most")


if __name__ == "__main__":
    main(*sys.argv[1:])
