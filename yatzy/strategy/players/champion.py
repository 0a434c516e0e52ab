"""Play to win: the same turn, with each outcome valued by its chance of first place."""

from functools import lru_cache

import numpy as np

from yatzy.game import Game, Sheet
from yatzy.strategy.analysis.chances import Chances, winning_shares, with_gains
from yatzy.strategy.solving.arrays import Floats
from yatzy.strategy.turn import Turn

# The exact prospects of all sheets must be found within one decision. Their cost is about the
# number of states ahead times the number of keeps; a clock would make the play irreproducible.
_BUDGET = 1_800_000
_SCALE = 1024  # brings chances into the range where a turn tells values apart best
_EQUAL = 1e-10  # chances that differ by rounding alone


class Champion:
    """The level that plays as the expert until the end is near, and then to win."""

    def __init__(self, chances: Chances) -> None:
        self._expert, self._endgame = chances.expert, chances.endgame
        self._turn = lru_cache(maxsize=16)(self._solve_turn)

    def sees_the_end(self, game: Game) -> bool:
        """Whether there is a rival, and the end is near enough to work out exactly."""
        space = self._expert.space
        ahead = sum(space.count_ahead(space.of(sheet)) for sheet in game.sheets)
        return len(game.sheets) > 1 and ahead * len(space.keeps.all) <= _BUDGET

    def move(self, game: Game) -> int:
        """Of the moves most likely to win, the one with the best expected score."""
        by_score = list(self._expert.moves(game))
        if not self.sees_the_end(game):
            return by_score[0]
        chances = self.win_chances(game)
        best = max(chances.values())
        return next(move for move in by_score if not is_better(best, chances[move]))

    def win_chances(self, game: Game) -> dict[int, float]:
        """After each move, if the rest of this turn is played to win and all others for score."""
        moves = self._turn(game.sheets, game.current).moves(game.dice, game.throws_left)
        return {move: worth / _SCALE for move, worth in moves.items()}

    def _solve_turn(self, sheets: tuple[Sheet, ...], seat: int) -> Turn:
        space = self._expert.space
        worth = _SCALE * self._outcome_chances(sheets, seat)
        return Turn(space, np.array([space.of(sheets[seat])]), worth[:, None])

    def _outcome_chances(self, sheets: tuple[Sheet, ...], seat: int) -> Floats:
        """The chance of winning after each outcome of this seat's turn."""
        space = self._expert.space
        own = np.array([space.of(sheets[seat])])
        possible = space.entries.in_turn(space.open_bits(own))[:, 0]
        following, gain = (each[possible, 0] for each in space.after(own))
        rivals = sheets[:seat] + sheets[seat + 1 :]
        later = self._endgame.prospects(np.append([space.of(s) for s in rivals], following))
        theirs = [
            np.append(np.zeros(s.total), p.points) for s, p in zip(rivals, later, strict=False)
        ]
        ours, total = with_gains(later[len(rivals) :], gain), sheets[seat].total
        chances = np.zeros(len(possible))
        chances[possible] = ours @ winning_shares(theirs, total + ours.shape[1])[total:]
        return chances


def is_better(chance: float, other: float) -> bool:
    return chance > other + _EQUAL
