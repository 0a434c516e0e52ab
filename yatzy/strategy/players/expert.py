"""Play for the best expected score, read from a solved table."""

from functools import lru_cache

import numpy as np

from yatzy.game import Game, Sheet
from yatzy.rules import RuleSet
from yatzy.strategy.solving.arrays import Floats, Ints
from yatzy.strategy.solving.states import states_of
from yatzy.strategy.turn import Option, Turn

_BATCH = 96  # states whose turn fits into the processor's cache


class Expert:
    """The level that always plays for the best expected score."""

    def __init__(self, rules: RuleSet, values: Floats) -> None:
        self.space = states_of(rules)
        self._values = values.reshape(-1)
        self.turn = lru_cache(maxsize=256)(self._turn)

    def to_come(self, states: Ints) -> Floats:
        """The points still to come from the start of a turn, on average."""
        return self._values[states].astype(float)

    def worth(self, states: Ints) -> Floats:
        """For each outcome, the points it gains and those to come after it."""
        following, gain = self.space.after(states)
        return gain + self.to_come(following)

    def expected_total(self, sheet: Sheet) -> float:
        """Between turns."""
        return sheet.total + float(self._values[self.space.of(sheet)])

    def expected_totals(self, game: Game) -> tuple[float, ...]:
        totals = [self.expected_total(sheet) for sheet in game.sheets]
        if game.dice:
            totals[game.current] = max(self.moves(game).values())
        return tuple(totals)

    def turn_of(self, game: Game) -> Turn:
        return self.turn(self.space.of(game.sheet))

    def moves(self, game: Game) -> dict[int, float]:
        """After a throw: each move's expected total, best first."""
        moves, total = self.turn_of(game).moves(game.dice, game.throws_left), game.sheet.total
        return {move: total + value for move, value in moves.items()}

    def move(self, game: Game) -> int:
        return next(iter(self.moves(game)))

    def options(self, game: Game) -> dict[int, Option]:
        turn = self.turn_of(game)
        return {move: turn.option(move, total) for move, total in self.moves(game).items()}

    def outcome_chances(self, states: Ints) -> Floats:
        """How a whole turn ends, from each state."""
        batches = np.split(states, range(_BATCH, len(states), _BATCH))
        return np.hstack([Turn(self.space, b, self.worth(b)).outcome_chances() for b in batches])

    def _turn(self, state: int) -> Turn:
        states = np.array([state])
        return Turn(self.space, states, self.worth(states))
