"""Seeded games between computer levels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev

from yatzy.game import Game
from yatzy.game.dice import next_faces
from yatzy.strategy.advisor import Advisor

_Z = 1.96  # 95 % confidence


@dataclass(frozen=True)
class Result:
    """One level's games. The intervals are of 95 % confidence."""

    level: str
    head_start: int  # it counts for the wins alone
    mean: float
    mean_interval: tuple[float, float]
    deviation: float
    wins: float  # the share of games; a shared first place is split
    wins_interval: tuple[float, float]


def play(
    advisor: Advisor, levels: Sequence[str], seed: int, head_start: Sequence[int] | None = None
) -> Game:
    """One whole game, with a level in each seat."""
    players = [f"{level} {seat}" for seat, level in enumerate(levels, 1)]
    game = Game.new(advisor.rules, players, head_start=head_start)
    while not game.is_over:
        game = play_turn(advisor, game, levels[game.current], seed)
    return game


def play_turn(advisor: Advisor, game: Game, level: str, seed: int) -> Game:
    while True:
        game = game.throw(next_faces(seed, game.position))
        option = advisor.choose(game, level)
        if option.field:
            return game.enter(option.field)
        game = game.hold(option.positions(game))


def simulate(
    advisor: Advisor, levels: Sequence[str], games: int, seed: int, head_start: Sequence[int] = ()
) -> list[Result]:
    """Each level's result over at least two games, in which they take turns to start."""
    ahead = list(head_start) or [0] * len(levels)
    rows = list(_totals(advisor, list(levels), ahead, games, seed))
    results = []
    for place, level in enumerate(levels):
        scores = [row[place] - ahead[place] for row in rows]
        wins = fmean((row[place] == max(row)) / row.count(max(row)) for row in rows)
        mean, deviation = fmean(scores), stdev(scores)
        margin = _Z * deviation / sqrt(games)
        score = mean, (mean - margin, mean + margin), deviation
        results.append(Result(level, ahead[place], *score, wins, _wilson(wins, games)))
    return results


def _totals(
    advisor: Advisor, levels: list[str], ahead: list[int], games: int, seed: int
) -> Iterator[list[int]]:
    for number in range(games):
        first = number % len(levels)
        seated = levels[first:] + levels[:first]
        game = play(advisor, seated, seed << 32 | number, ahead[first:] + ahead[:first])
        yield [game.sheets[place - first].total for place in range(len(levels))]


def _wilson(share: float, count: int) -> tuple[float, float]:
    """Wilson's interval, which stays honest for shares near 0 and 1."""
    spread = _Z**2 / count
    centre = (share + spread / 2) / (1 + spread)
    margin = sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread)
    return max(0.0, centre - margin), min(1.0, centre + margin)
