"""The weaker levels. They play the dice well, but for the wrong goal, as people do."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from yatzy.game import Game
from yatzy.strategy.arrays import Floats, Ints
from yatzy.strategy.expert import Expert
from yatzy.strategy.turn import Turn


class Temper(NamedTuple):
    """How much a player minds, from 0 (not at all) to 1 (as much as it is worth)."""

    later_turns: float  # what a field would be worth if it were left open
    bonus: float  # a step towards the bonus, or away from it


TEMPERS = {"easy": Temper(0.1, 0.0), "medium": Temper(0.6, 0.2)}


class Amateur:
    def __init__(self, expert: Expert, temper: Temper) -> None:
        self._expert, self._temper = expert, temper
        self._turn = lru_cache(maxsize=16)(self._solve_turn)

    def move(self, game: Game) -> int:
        turn = self._turn(self._expert.space.of(game.sheet))
        return next(iter(turn.moves(game.dice, game.throws_left)))

    def worth(self, states: Ints) -> Floats:
        """What each outcome seems to be worth."""
        space, to_come = self._expert.space, self._expert.to_come
        following, gain = space.after(states)
        later = to_come(space.without_bonus(following))
        bonus = to_come(following) - later
        return gain + self._temper.later_turns * later + self._temper.bonus * bonus

    def _solve_turn(self, state: int) -> Turn:
        states = np.array([state])
        return Turn(self._expert.space, states, self.worth(states))
