"""Whether a player is getting better, judged by the points that they give away."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, variance
from typing import Literal, NamedTuple

from yatzy.storage.standings import FORM_GAMES

MOST_GAMES = 40  # the later half of at most so many is compared with the earlier
FEWEST_GAMES = 10
_SURE = 2.3  # standard errors; chance alone gets this far in at most one case of twenty
_LEAST_CHANGE = 1  # points a game


class Improvement(NamedTuple):
    """The points given away a game lately, and how they have changed."""

    lately: float
    games: int
    trend: Literal["better", "worse", "level"] | None = None  # None while games are missing
    change: float = 0  # in points a game, from the earlier half of the games to the later

    @classmethod
    def of(cls, given_away: Sequence[float]) -> "Improvement":
        """Judge the points given away in one or more games, the oldest first."""
        lately, games = fmean(given_away[-FORM_GAMES:]), len(given_away)
        if games < FEWEST_GAMES:
            return cls(lately, games)
        half = games // 2
        before, after = given_away[-2 * half : -half], given_away[-half:]
        change = fmean(after) - fmean(before)
        error = sqrt((variance(before) + variance(after)) / half)
        if abs(change) < max(_LEAST_CHANGE, _SURE * error):
            return cls(lately, games, "level", change)
        return cls(lately, games, "better" if change < 0 else "worse", change)
