"""A pocket card: what a player at a real table needs to play nearly as well as the solver."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from yatzy.rules import Dice, RuleSet


class HoldPattern(NamedTuple):
    """A pattern to hold. Of its `keeps`, the first that the dice have is held."""

    kind: Literal["alike", "run", "face", "exact"]  # "face": every die that shows one face
    keeps: tuple[Dice, ...]


class Example(NamedTuple):
    """Dice on a blank sheet, with the card's field for them and the one that tempts."""

    dice: Dice
    field: str
    other: str


@dataclass(frozen=True)
class Card:
    """A price for each field, and what to hold on the first throw.

    The dice go where `profit` is highest, and of equal fields into the first on the sheet.
    A forced order leaves nothing to choose: prices and loss are then 0, and there is no example.
    """

    rules: RuleSet
    prices: dict[str, int]
    par_weight: float
    loss: float  # points a game, with perfect holds, in games that the prices were not tuned on
    games: int  # how many those were
    example: Example | None
    holds: tuple[HoldPattern, ...]  # the first that fits; if none does, all dice are thrown again
    hold_loss: float  # points, on the first throw of a game

    def profit(self, field: str, points: int, bonus_is_open: bool = True) -> float:
        """What an entry is worth by the card. See `Sheet.bonus_is_open`."""
        counts_par = bonus_is_open and self.rules.field(field).face
        over_par = points - self.rules.par(field) if counts_par else 0
        return points - self.prices[field] + self.par_weight * over_par

    def scratch_order(self, bonus_is_open: bool = True) -> list[str]:
        """All fields, in the order in which to scratch them."""
        return sorted(self.prices, key=lambda field: -self.profit(field, 0, bonus_is_open))
