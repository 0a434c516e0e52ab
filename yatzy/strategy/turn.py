"""The best play of one turn, given what each outcome is worth: in points, or in anything else."""

from typing import NamedTuple

import numpy as np

from yatzy.advice.verdict import Option
from yatzy.rules import Dice
from yatzy.strategy.solving.arrays import Floats, Ints
from yatzy.strategy.solving.states import States

# Values are rounded to this step, and a move's number rides in the bits below it. A maximum then
# also says which move it is, and equal moves are ranked the same way everywhere: an entry first,
# then the most dice kept. It holds for move numbers below 2048, and values below 8192.
_STEP = 2.0**-28
_MOVES = 2048


class Ends(NamedTuple):
    """The ways in which turns can end, sorted by the state that they start from."""

    starts: Ints  # which of the states that is
    outcomes: Ints
    chances: Floats  # above 0, and summing to 1 for each start
    following: Ints  # the state in which the next turn starts
    gain: Ints  # bonuses included
    saved: Ints  # the throws that the player then has saved

    @property
    def firsts(self) -> Ints:
        """Where each start's ends begin."""
        return np.flatnonzero(np.diff(self.starts, prepend=-1))

    def draw(self, starts: Ints, random: np.random.Generator, power: float = 1) -> Ints:
        """An end for each of these starts, drawn by a power of its chance."""
        ladder = np.append(0, np.cumsum(self.chances**power))
        edges = np.append(self.firsts, len(self.starts))
        low, high = ladder[edges[starts]], ladder[edges[starts + 1]]
        drawn = np.searchsorted(ladder, low + random.random(len(starts)) * (high - low), "right")
        return np.asarray(np.minimum(drawn, edges[starts + 1]) - 1)


class Turn:
    """One turn from each of several states. Moves are numbered: the keeps, then the outcomes.

    `worth` has a row for each outcome. Where it matters how many throws are left over, it has
    such a layer for each number of them, from 0 to below `space.throws(states).max()`.
    """

    def __init__(self, space: States, states: Ints, worth: Floats) -> None:
        self.space, self.states = space, states
        keeps, entries, open_ = space.keeps, space.entries, space.open_bits(states)
        self._first_outcome, self._throws = len(keeps.all), space.throws(states)
        layers = worth if worth.ndim == 3 else worth[None]
        open_, side_by_side = np.tile(open_, len(layers)), np.hstack(list(layers))
        outcomes = _ranked(np.where(entries.in_turn(open_), side_by_side, -np.inf), len(keeps.all))
        if len(states) == 1:
            best_entries = entries.best(open_, outcomes)
        else:
            best_entries = np.empty((len(keeps.rolls), len(open_)))
            room = np.empty((entries.spare_rows, len(open_)))
            entries.best_quickly(open_, outcomes, best_entries, room)

        # All by the number of throws left.
        depth = int(self._throws.max())
        self._outcomes = np.hsplit(outcomes, len(layers)) * (depth // len(layers))
        entered = np.hsplit(best_entries, len(layers)) * (depth // len(layers))
        self._best = entered[:1]
        self._keeps: dict[int, Floats] = {}
        spare = np.empty((keeps.spare_rows, len(states)))
        for left in range(1, depth):
            values: Floats = np.empty((len(keeps.all), len(states)))
            values[keeps.whole] = _value(self._best[-1])
            keeps.average(values, spare)
            self._keeps[left] = _ranked(values, 0)
            values = self._keeps[left].copy()
            values[keeps.whole] = entered[left]
            keeps.best(values, spare)
            self._best.append(values[keeps.whole])

    def moves(self, dice: Dice, left: int) -> dict[int, float]:
        """The moves of the first state and their worth, best first."""
        open_, left = int(self.space.open_bits(self.states)[0]), self._at_most(left)
        ranked = self._outcomes[left][self.space.entries.choices(open_, dice), 0]
        if left:
            ranked = np.append(ranked, self._keeps[left][self.space.keeps.within(dice), 0])
        ranked = np.sort(ranked)[::-1]
        return dict(zip(_move(ranked).tolist(), _value(ranked).tolist(), strict=True))

    def best_moves(self) -> Ints:
        """The best move, by the number of throws left, roll and state."""
        return _move(np.array(self._best))

    def means(self) -> Floats:
        """The turn's worth before its first throw, by state and number of saved throws."""
        rolls = np.array(self._best[self.space.rules.throws - 1 :])
        result: Floats = np.einsum("r,nrs->sn", self.space.keeps.roll_chances, _value(rolls))
        return result

    def option(self, move: int, expected_total: float) -> Option:
        outcome = self.outcome(move)
        if outcome is None:
            return Option(expected_total, keep=self.space.keeps.all[move])
        return Option(expected_total, self.space.rules.fields[self.space.entries.fields[outcome]])

    def outcome(self, move: int) -> int | None:
        return move - self._first_outcome if move >= self._first_outcome else None

    def ends(self, move: int = 0, left: int | None = None) -> Ends:
        """How the turn ends after a move made with `left` throws to go; by default, from its
        start, which is to keep nothing."""
        space, chances = self.space, self._play_on(move, left)
        if not space.rules.saves_throws:
            chances = chances.sum(axis=0, keepdims=True)
        starts, outcomes, saved = np.nonzero(chances.T)
        places, gain = (each[outcomes, starts] for each in space.after(self.states))
        following = places + saved * space.size
        return Ends(starts, outcomes, chances[saved, outcomes, starts], following, gain, saved)

    def _at_most(self, left: int) -> int:
        """Limit the throws left to what a game allows. The pad's corrections can give more."""
        return min(left, len(self._best) - 1)

    def _play_on(self, move: int, left: int | None) -> Floats:
        """The chances of the outcomes, by the number of throws left over."""
        keeps, count, first = self.space.keeps, len(self.states), self._first_outcome
        begins = self._throws if left is None else np.full(count, self._at_most(left))
        moves: Floats = np.zeros((first + len(self.space.entries.outcomes), count))
        outcomes = np.zeros((begins.max() + 1, *moves[first:].shape))
        for to_go in reversed(range(len(outcomes))):
            moves[move] += begins == to_go
            outcomes[to_go] = moves[first:]
            if to_go:
                rolls = keeps.throw(moves[:first])
                cells = _move(self._best[to_go - 1]) * count + np.arange(count)
                summed = np.bincount(cells.ravel(), rolls.ravel(), moves.size)
                moves = np.asarray(summed, float).reshape(moves.shape)
        return outcomes


def _ranked(values: Floats, first_move: int) -> Floats:
    ranked: Floats = np.rint(values * (1 / _STEP))
    ranked += np.arange(first_move, first_move + len(values))[:, None] / _MOVES
    return ranked


def _value(ranked: Floats) -> Floats:
    return np.floor(ranked) * _STEP


def _move(ranked: Floats) -> Ints:
    return ((ranked - np.floor(ranked)) * _MOVES).astype(int)
