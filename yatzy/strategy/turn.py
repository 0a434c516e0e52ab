"""The best play of one turn, given what each outcome is worth: in points, or in anything else."""

from dataclasses import dataclass

import numpy as np

from yatzy.game import Game
from yatzy.rules import THROWS, Dice
from yatzy.strategy.solving.arrays import Floats, Ints
from yatzy.strategy.solving.states import States

# Values are rounded to this step, and a move's number rides in the bits below it. A maximum then
# also says which move it is, and equal moves are ranked the same way everywhere: an entry first,
# then the most dice kept. It holds for values and move numbers below 2048.
_STEP = 2.0**-28
_MOVES = 2048


@dataclass(frozen=True)
class Option:
    """A move after a throw: enter `field`, or throw again keeping the sorted faces `keep`."""

    expected_total: float
    field: str | None = None
    keep: Dice | None = None

    def positions(self, game: Game) -> frozenset[int]:
        """The dice to hold for `keep`, preferring those that are held already."""
        wanted, positions = list(self.keep or ()), set()
        for position in (*sorted(game.held), *game.free):
            if game.dice and game.dice[position] in wanted:
                wanted.remove(game.dice[position])
                positions.add(position)
        if wanted or self.keep is None:
            raise ValueError(f"{self} is no way to hold the dice {game.dice}")
        return frozenset(positions)


class Turn:
    """One turn from each of several states. Moves are numbered: the keeps, then the outcomes."""

    def __init__(self, space: States, states: Ints, worth: Floats) -> None:
        self.space, self.states = space, states
        keeps, entries, open_ = space.keeps, space.entries, space.open_bits(states)
        self._first_outcome = len(keeps.all)
        self._outcomes = _ranked(np.where(entries.in_turn(open_), worth, -np.inf), len(keeps.all))
        spare = np.empty((keeps.spare_rows, len(states)))
        if len(states) == 1:
            best_entries = entries.best(open_, self._outcomes)
        else:
            best_entries = np.empty((len(keeps.rolls), len(states)))
            entries.best_quickly(open_, self._outcomes, best_entries, spare)

        # Both by the number of throws left.
        self._best = [best_entries]
        self._keeps: dict[int, Floats] = {}
        for left in range(1, THROWS):
            values: Floats = np.empty((len(keeps.all), len(states)))
            values[keeps.whole] = _value(self._best[-1])
            keeps.average(values, spare)
            self._keeps[left] = _ranked(values, 0)
            values = self._keeps[left].copy()
            values[keeps.whole] = best_entries
            keeps.best(values, spare)
            self._best.append(values[keeps.whole])

    def moves(self, dice: Dice, left: int) -> dict[int, float]:
        """The moves of the first state and their worth, best first."""
        open_ = int(self.space.open_bits(self.states)[0])
        ranked = self._outcomes[self.space.entries.choices(open_, dice), 0]
        if left:
            ranked = np.append(ranked, self._keeps[left][self.space.keeps.within(dice), 0])
        ranked = np.sort(ranked)[::-1]
        return dict(zip(_move(ranked).tolist(), _value(ranked).tolist(), strict=True))

    def option(self, move: int, expected_total: float) -> Option:
        outcome = self.outcome(move)
        if outcome is None:
            return Option(expected_total, keep=self.space.keeps.all[move])
        return Option(expected_total, self.space.rules.fields[self.space.entries.fields[outcome]])

    def outcome(self, move: int) -> int | None:
        return move - self._first_outcome if move >= self._first_outcome else None

    def outcome_chances(self, move: int = 0, left: int = THROWS) -> Floats:
        """How the turn ends after a move made with `left` throws to go; by default, from its
        start, which is to keep nothing."""
        outcomes, _ = self._play_on(move, left)
        return outcomes

    def last_roll_chances(self, move: int, left: int) -> Floats:
        """The dice that the turn ends with, after keeping some."""
        _, rolls = self._play_on(move, left)
        return rolls

    def _play_on(self, move: int, left: int) -> tuple[Floats, Floats]:
        keeps, count, first = self.space.keeps, len(self.states), self._first_outcome
        moves: Floats = np.zeros((first + len(self._outcomes), count))
        moves[move] = 1
        outcomes, last_rolls = moves[first:], np.zeros((len(keeps.rolls), count))
        for best in reversed(self._best[:left]):
            rolls, chosen = keeps.throw(moves[:first]), _move(best)
            cells = chosen * count + np.arange(count)
            summed = np.bincount(cells.ravel(), rolls.ravel(), moves.size)
            moves = np.asarray(summed, float).reshape(moves.shape)
            outcomes += moves[first:]
            last_rolls += rolls * (chosen >= first)
        return outcomes, last_rolls


def _ranked(values: Floats, first_move: int) -> Floats:
    ranked: Floats = np.rint(values * (1 / _STEP))
    ranked += np.arange(first_move, first_move + len(values))[:, None] / _MOVES
    return ranked


def _value(ranked: Floats) -> Floats:
    return np.floor(ranked) * _STEP


def _move(ranked: Floats) -> Ints:
    return ((ranked - np.floor(ranked)) * _MOVES).astype(int)
