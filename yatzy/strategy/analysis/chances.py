"""Chances of winning and of the bonus, with everyone playing on for the best expected score."""

from functools import cached_property

import numpy as np

from yatzy.game import Game
from yatzy.strategy.analysis.estimate import Estimate
from yatzy.strategy.players.endgame import Endgame, Prospects, Shifted
from yatzy.strategy.players.expert import Expert
from yatzy.strategy.solving.arrays import Floats, Ints

EXACT_FIELDS = 5  # win chances are exact for sheets with at most so many open
_EXACT_BONUS_STATES = 40  # a hint has no time for more

# Three-point Gauss-Legendre quadrature on [0, 1], exact for the five rivals of a full game.
_NODES = 0.5 + np.sqrt(0.15) * np.array([[-1], [0], [1]])
_WEIGHTS = np.array([5, 8, 5]) / 18


class Chances:
    """Computes chances of winning and of the bonus: exactly near the end, else estimated."""

    def __init__(self, expert: Expert) -> None:
        self.expert = expert
        self.endgame = Endgame(expert)

    @cached_property
    def estimate(self) -> Estimate:
        return Estimate(self.expert)

    def of_winning(self, game: Game) -> tuple[float, ...]:
        totals = [self._final_totals(game, seat) for seat in range(len(game.sheets))]
        chances = np.array(
            [
                own @ winning_shares(totals[:seat] + totals[seat + 1 :], len(own))
                for seat, own in enumerate(totals)
            ]
        )
        return tuple((chances / chances.sum()).tolist())

    def of_bonus(self, game: Game, move: int) -> float:
        """For the player to move, after this move."""
        if not game.sheet.bonus_missing:
            return 1.0
        space, turn = self.expert.space, self.expert.turn_of(game)
        outcomes, chances, following, _ = self._ends(game, move)
        exact = space.count_ahead(int(turn.states[0])) <= _EXACT_BONUS_STATES
        later = self._prospects(following, exact or game.sheet.open_count == 1)
        earned = space.earns_bonus(turn.states)[outcomes, 0]
        return min(1.0, float(chances @ (earned + np.array([each.bonus for each in later]))))

    def _final_totals(self, game: Game, seat: int) -> Floats:
        """The chance of each final total, from 0 up."""
        sheet = game.sheets[seat]
        if seat != game.current or not game.dice:
            states = np.array([self.expert.space.of(sheet)])
            (later,) = self._prospects(states, sheet.open_count <= EXACT_FIELDS)
            return np.append(np.zeros(sheet.total), later.points)
        _, chances, following, gain = self._ends(game, self.expert.move(game))
        ahead = self._prospects(following, sheet.open_count - 1 <= EXACT_FIELDS)
        return np.append(np.zeros(sheet.total), chances @ with_gains(ahead, gain))

    def _ends(self, game: Game, move: int) -> tuple[Ints, Floats, Ints, Ints]:
        """The outcomes that a move can end in, with their chances, next states and gains."""
        turn = self.expert.turn_of(game)
        chances = turn.outcome_chances(move, game.throws_left)[:, 0]
        outcomes = np.flatnonzero(chances)
        following, gain = self.expert.space.after(turn.states)
        return outcomes, chances[outcomes], following[outcomes, 0], gain[outcomes, 0]

    def _prospects(self, states: Ints, exact: bool) -> list[Prospects]:
        return (self.endgame if exact else self.estimate).prospects(states)


def with_gains(later: list[Prospects], gain: Ints) -> Floats:
    """A row for each of the prospects: the chances of its points with its gain added."""
    shifted = Shifted([each.points for each in later], int(gain.max()))
    return shifted.rows(np.arange(len(later)), gain)


def winning_shares(rivals: list[Floats], width: int) -> Floats:
    """For each total below `width`, the share of first place it takes against these rivals.

    Sharing a place is like drawing lots: with a lot of x, an equal rival is beaten with chance x.
    """
    beaten = np.ones((len(_NODES), width))
    for totals in rivals:
        equal = np.zeros(width)
        equal[: len(totals)] = totals[:width]
        beaten *= equal.cumsum() - (1 - _NODES) * equal
    result: Floats = _WEIGHTS @ beaten
    return result
