"""The levels from easy to strong, which undervalue later turns and the bonus."""

import zlib
from typing import NamedTuple

import numpy as np

from yatzy.game import Position, Sheet
from yatzy.strategy.players.expert import Expert
from yatzy.strategy.players.recent_turns import RecentTurns
from yatzy.strategy.solving.arrays import Floats, Ints
from yatzy.strategy.turn import Turn


class PlayingStyle(NamedTuple):
    """How a weaker level departs from perfect play."""

    later_turns: float  # the weight it gives to what a field is worth if left open
    bonus: float  # the weight it gives to a step towards the bonus
    random_loss: float  # divided by the rounds: the most that a hold for one field may cost
    saving: float = 0.5  # the weight it gives to a saved throw
    yatzy_fever: float = 0  # the points that a Yatzy seems to be worth beyond its own


STYLES = {
    "easy": PlayingStyle(0.05, 0.25, 100, 0.7),
    "casual": PlayingStyle(0, 0, 0, 1, yatzy_fever=500),
    "medium": PlayingStyle(0.2, 0.2, 0, 1),
    "strong": PlayingStyle(0.6, 0.5, 0, 1),
}


class Amateur:
    """A weaker level, which plays in a given style."""

    def __init__(self, expert: Expert, style: PlayingStyle) -> None:
        self._expert, self._style = expert, style
        self._turns = RecentTurns(16)
        self._chases = RecentTurns(len(expert.space.rules.fields))

    def move(self, position: Position) -> int:
        turn = self._turns.get(self._solve_turn, self._expert.state_of(position))
        best = next(iter(turn.moves(position.dice, position.throws_left)))
        if not self._style.random_loss or turn.outcome(best) is not None:
            return best
        totals = self._expert.moves(position)
        floor = totals[best] - self._style.random_loss / len(position.rules.fields)
        holds = sorted(
            move for move in {best, *self._chasing_holds(position)} if totals[move] >= floor
        )
        # The pick comes from the position, so that a resumed game goes on the same way.
        pick = zlib.crc32(
            repr((position.sheet.cells, position.dice, position.throws_left)).encode()
        )
        return holds[pick % len(holds)]

    def _chasing_holds(self, position: Position) -> set[int]:
        """For each field in turn, the hold of a player who thinks of nothing else."""
        rules, holds, in_turn = position.rules.one_column, set(), 0
        for column in position.sheet.columns:
            in_turn |= rules.in_turn(rules.open_bits(column.entries))
        for field in rules.fields:
            if in_turn & rules.bits([field]):
                turn = self._chases.get(self._solve_chase, field)
                move = next(iter(turn.moves(position.dice, position.throws_left)))
                if turn.outcome(move) is None:
                    holds.add(move)
        return holds

    def _solve_turn(self, state: int) -> Turn:
        return self._expert.turn_valued(state, self._seeming)

    def _seeming(self, states: Ints, places: Ints, gain: Ints) -> Floats:
        expert, space, style = self._expert, self._expert.space, self._style
        later = expert.later(states, space.without_bonus(places))
        whole, saving = expert.later(states, places), np.zeros(1)
        if space.rules.saves_throws:
            later, whole, saving = later[0], whole[0], whole - whole[0]
        seeming = gain + style.later_turns * later + style.bonus * (whole - later)
        is_yatzy = np.array(space.rules.fields)[space.entries.fields, None] == space.rules.yatzy
        fever = 0 if space.rules.saves_throws else style.yatzy_fever  # it would spend them all
        return np.asarray(seeming + style.saving * saving + fever * (is_yatzy & (gain > 0)))

    def _solve_chase(self, field: str) -> Turn:
        space = self._expert.space
        alone = Sheet(space.rules, tuple(None if f == field else 0 for f in space.rules.fields))
        return Turn(space, np.array([space.of(alone)]), space.entries.points[:, None] * 1.0)
