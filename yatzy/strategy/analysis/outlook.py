"""Where a move leads: every way that the turn can end under the expert's play."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from yatzy.advice.verdict import Option
from yatzy.game import IllegalMove, Position
from yatzy.strategy.players.expert import Expert


class Ending(NamedTuple):
    """One entry that a turn can end in."""

    field: str
    points: int
    chance: float
    gain: int  # the points with any bonuses that they earn
    worth: float  # the gain, and the mean of all later turns
    for_bonus: float  # the part of the worth that is owed to the bonus, now or later
    saved: int  # throws that the player then has for later turns
    state: int  # in which the next turn starts


@dataclass(frozen=True)
class Outlook:
    """What follows from an option. `sheet.total + now + later == option.expected_total`."""

    option: Option
    now: float  # the mean points of this turn, bonuses included
    later: float  # those of all later turns
    endings: tuple[Ending, ...] = field(repr=False)

    @cached_property
    def by_field(self) -> dict[str, list[Ending]]:
        endings = defaultdict(list)
        for ending in self.endings:
            endings[ending.field].append(ending)
        return dict(endings)

    @cached_property
    def ends(self) -> dict[str, float]:
        """The chance that this turn's entry goes into each field that it can go into."""
        return {f: min(1.0, sum(e.chance for e in own)) for f, own in self.by_field.items()}

    def mean(self, figure: Callable[[Ending], float]) -> float:
        """A figure's mean over the endings; of a condition, that is its chance."""
        return sum(ending.chance * figure(ending) for ending in self.endings)

    @property
    def worth(self) -> float:
        return self.now + self.later

    @cached_property
    def points(self) -> float:
        """The mean of this turn's entry alone."""
        return self.mean(lambda ending: ending.points)

    @cached_property
    def for_bonus(self) -> float:
        return self.mean(lambda ending: ending.for_bonus)

    @property
    def saved(self) -> float:
        return self.mean(lambda ending: ending.saved)


@dataclass(frozen=True)
class Explanation(Outlook):
    """An outlook, with the chance of having the bonus at the game's end."""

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
    space, turn = expert.space, expert.turn_of(position)
    _, outcomes, chances, following, gain, saved = expert.ends(position, move)

    points, later = space.entries.points[outcomes], expert.to_come(following)
    extra = position.rules.extra_yatzy * bool(position.sheet.yatzys)
    earned = gain - points - extra * space.entries.further[outcomes]
    for_bonus = earned + later - expert.to_come(space.without_bonus(following))
    fields = [position.rules.fields[index] for index in space.entries.fields[outcomes]]
    columns = (points, chances, gain, gain + later, for_bonus, saved, following)
    endings = tuple(map(Ending, fields, *(column.tolist() for column in columns)))

    total, now = expert.moves(position)[move], float(chances @ gain)
    # Not the mean of `later`, which differs in the seventh decimal: a turn rounds its values.
    rest = total - position.sheet.total - now if position.sheet.open_count > 1 else 0.0
    return Outlook(turn.option(move, total), now, rest, endings)
