"""The types of a verdict: a move, and how it stands against the best one."""

from dataclasses import dataclass
from typing import NamedTuple

from yatzy.advice.mistakes import AS_GOOD, MistakeKind
from yatzy.game import Game, Position
from yatzy.rules import Dice

NOTICEABLE = 0.01  # points; a cheaper decision is no mistake
_EQUAL = 1e-10  # chances that differ by rounding alone


@dataclass(frozen=True)
class Option:
    """A move after a throw: enter `field`, or throw again keeping the sorted faces `keep`."""

    expected_total: float
    field: str | None = None
    keep: Dice | None = None

    def positions(self, game: Game | Position) -> frozenset[int]:
        """The dice to hold for `keep`, preferring those that are held already."""
        wanted, places = list(self.keep or ()), set()
        for place in (*sorted(game.held), *game.free):
            if game.dice and game.dice[place] in wanted:
                wanted.remove(game.dice[place])
                places.add(place)
        if wanted or self.keep is None:
            raise ValueError(f"{self} is no way to hold the dice {game.dice}")
        return frozenset(places)


class WinChances(NamedTuple):
    """The chance of winning after a move, after the best one, and after the best for points."""

    made: float
    best: float
    for_points: float


@dataclass(frozen=True)
class Decision:
    """A move beside the best one, which plays for the win wherever there are `chances`."""

    made: Option
    best: Option
    cost: float  # in expected points, against the move that has the most
    chances: WinChances | None = None
    kind: MistakeKind | None = None  # of a mistake that gives points away, if it has a name
    is_hard_find: bool = False  # the best move, where the short-sighted one is clearly worse
    is_forced: bool = False  # there was no other move

    @property
    def is_for_the_win(self) -> bool:
        """Whether it gives up points to be likelier to win."""
        chances = self.chances
        return bool(self.cost and chances and is_likelier(chances.made, chances.for_points))

    @property
    def given_away(self) -> float:
        """The cost, or 0 for a move that gives up points to win."""
        return 0.0 if self.is_for_the_win else self.cost

    @property
    def chance_lost(self) -> float:
        return max(0.0, self.chances.best - self.chances.made) if self.chances else 0.0

    @property
    def loss(self) -> float:
        """How bad it is, in points: those given away, or what the lost chance weighs if more."""
        return max(self.given_away, weight_of(self.chance_lost))

    @property
    def loses_the_win(self) -> bool:
        """Whether the lost chance to win outweighs the points given away."""
        return self.loss > max(self.given_away, NOTICEABLE)

    @property
    def is_best(self) -> bool:
        """Whether the move is as good as the best one."""
        return self.loss < AS_GOOD

    @property
    def is_mistake(self) -> bool:
        return self.loss >= NOTICEABLE


def weight_of(chance: float) -> float:
    """A chance to win, in points: one for each percentage point."""
    return 100 * chance


def is_likelier(chance: float, other: float) -> bool:
    return chance > other + _EQUAL
