"""Where a move leads: every way that the turn can end under the expert's play."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from yatzy.advice.verdict import Option
from yatzy.game import IllegalMove, Position
from yatzy.strategy.players.expert import Ending, Expert


@dataclass(frozen=True)
class Outlook:
    """What follows from an option. `sheet.total + now + later == option.expected_total`."""

    option: Option
    now: float  # the mean points of this turn, bonuses included
    later: float  # those of all later turns
    endings: tuple[Ending, ...] = field(repr=False)

    @cached_property
    def by_row(self) -> dict[str, list[Ending]]:
        """The endings by the row that they fill, in whichever column."""
        endings = defaultdict(list)
        for ending in self.endings:
            endings[ending.row].append(ending)
        return dict(endings)

    @cached_property
    def ends(self) -> dict[str, float]:
        """The chance that this turn's entry goes into each field that it can go into."""
        chances: dict[str, float] = defaultdict(float)
        for ending in self.endings:
            chances[ending.field] += ending.chance
        return {field: min(1.0, chance) for field, chance in chances.items()}

    def mean(self, figure: Callable[[Ending], float]) -> float:
        """A figure's mean over the endings; of a condition, that is its chance."""
        return sum(ending.chance * figure(ending) for ending in self.endings)

    @property
    def worth(self) -> float:
        return self.now + self.later

    @cached_property
    def points(self) -> float:
        """The mean of this turn's entry alone, times its column's multiplier."""
        return self.mean(lambda ending: ending.points * ending.times)

    @cached_property
    def for_bonus(self) -> float:
        return self.mean(lambda ending: ending.for_bonus)

    @property
    def saved(self) -> float:
        return self.mean(lambda ending: ending.saved)


@dataclass(frozen=True)
class Explanation(Outlook):
    """An outlook, with the chance of having the bonus at the game's end.

    With several columns there is no one bonus, and that chance is NaN.
    """

    bonus_chance: float
    bonus_is_estimate: bool


def number_of(expert: Expert, position: Position, option: Option) -> int:
    """The turn's number for an option. IllegalMove if the position has no such option."""
    keep = None if option.keep is None else tuple(sorted(option.keep))
    for move, each in expert.options(position).items():
        if (each.field, each.keep) == (option.field, keep):
            return move
    raise IllegalMove(f"{option} is no option with the dice {position.dice} on this sheet")


def outlook(expert: Expert, position: Position, move: int) -> Outlook:
    endings, total = expert.endings(position, move), expert.moves(position)[move]
    now = sum(ending.chance * ending.gain for ending in endings)
    # Not the mean of `later`, which differs in the seventh decimal: a turn rounds its values.
    rest = total - position.sheet.total - now if position.sheet.open_count > 1 else 0.0
    return Outlook(expert.turn_of(position).option(move, total), now, rest, endings)
