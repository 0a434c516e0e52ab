"""Chances of winning, with everyone playing on for the best expected score."""

from functools import cached_property

import numpy as np

from yatzy.advice.accuracy import accuracy
from yatzy.game import Position
from yatzy.strategy.analysis.estimate import Estimate
from yatzy.strategy.players.endgame import Endgame, Shifted
from yatzy.strategy.players.expert import Expert
from yatzy.strategy.solving.arrays import Floats, Ints

# Four-point Gauss-Legendre quadrature on [0, 1], exact for the seven rivals of a full game.
_SIGNS = np.array([1, -1, -1, 1])
_NODES = (0.5 + np.array([-1, -1, 1, 1]) * np.sqrt((3 + _SIGNS * np.sqrt(4.8)) / 28))[:, None]
_WEIGHTS = (18 - _SIGNS * np.sqrt(30)) / 72


class Chances:
    """Computes chances of winning: exactly near the end, else estimated."""

    def __init__(self, expert: Expert) -> None:
        self.expert = expert
        self.endgame = Endgame(expert)
        self._exact_fields = accuracy(expert.space.rules).exact_chances

    @cached_property
    def estimate(self) -> Estimate:
        return Estimate.obtain(self.expert)

    def of_winning(self, position: Position) -> tuple[float, ...]:
        """Each seat's chance of winning; 0 for those who have left."""
        totals = {seat: self._final_totals(position, seat) for seat in position.playing}
        chances = np.zeros(len(position.sheets))
        for seat, own in totals.items():
            rivals = [theirs for other, theirs in totals.items() if other != seat]
            chances[seat] = own @ winning_shares(rivals, len(own))
        return tuple((chances / chances.sum()).tolist())

    def _final_totals(self, position: Position, seat: int) -> Floats:
        """The chance of each final total, from 0 up."""
        sheet = position.sheets[seat]
        if seat != position.current or not position.dice:
            states = np.array([self.expert.state_of(position, seat)])
            (later,) = self._prospects(states, sheet.open_count)
            return np.append(np.zeros(sheet.total), later)
        ends = self.expert.turn_of(position).ends(self.expert.move(position), position.throws_left)
        ahead = self._prospects(ends.following, sheet.open_count - 1)
        return np.append(np.zeros(sheet.total), ends.chances @ with_gains(ahead, ends.gain))

    def _prospects(self, states: Ints, open_count: int) -> list[Floats]:
        exact = open_count <= self._exact_fields
        return (self.endgame if exact else self.estimate).prospects(states)


def with_gains(later: list[Floats], gain: Ints) -> Floats:
    """A row for each of the prospects: the chances of its points with its gain added."""
    return Shifted(later, int(gain.max())).rows(np.arange(len(later)), gain)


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
