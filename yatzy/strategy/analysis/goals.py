"""What one of two moves plays for, and how their worth divides between now, bonus and later."""

from collections.abc import Iterator
from typing import NamedTuple

from yatzy.rules import RuleSet
from yatzy.strategy.analysis.outlook import Outlook

_VISIBLE = 0.03  # a smaller difference between two chances seldom teaches anything
_BARELY = 0.002
_SLIGHT = 1e-6  # points


class Goal(NamedTuple):
    """A good end of the turn that one move reaches more often than another."""

    field: str
    least: int  # the fewest points there that count; 1 if any do
    chance: float
    otherwise: float  # the chance after the other move
    weight: float  # how many points of the difference between the moves it accounts for


class Balance(NamedTuple):
    """What the better of two moves gains, in three parts that add up to the difference."""

    now: float  # in this turn's entry
    bonus: float
    later: float  # in the fields that are left

    @classmethod
    def of(cls, better: Outlook, worse: Outlook) -> "Balance":
        bonus = better.for_bonus - worse.for_bonus
        now = better.points - worse.points
        return cls(now, bonus, better.worth - worse.worth - now - bonus)


def goals(rules: RuleSet, own: Outlook, other: Outlook) -> list[Goal]:
    """What a hold plays for more than the other move does, the weightiest first.

    An end is good if it beats the other move's entry, or else the mean of the two holds.
    """
    if own.option.field:
        return []
    par = other.worth if other.option.field else (own.worth + other.worth) / 2
    found = []
    for field in own.ends:
        candidates = [
            goal
            for least in _thresholds(rules, field, own, other, par)
            if _is_telling(goal := _goal(field, least, own, other, par), own.worth - other.worth)
        ]
        if candidates:
            # The plainest wording that tells most of the story.
            most = max(goal.weight for goal in candidates)
            found += [goal for goal in candidates if goal.weight >= 0.7 * most > 0][:1]
    # Of two goals that weigh about the same, the clearer difference teaches more.
    return sorted(found, key=lambda goal: -goal.weight * (goal.chance - goal.otherwise) ** 0.5)


def is_combination(rules: RuleSet, field: str) -> bool:
    return not rules.field(field).face and field != "chance"


def chance_of(outlook: Outlook, field: str, least: int) -> float:
    return outlook.mean(lambda ending: ending.field == field and ending.points >= least)


def scratch_chance(outlook: Outlook) -> float:
    return outlook.mean(lambda ending: not ending.points)


def _is_telling(goal: Goal, lead: float) -> bool:
    """A small difference counts only if it is what decides, as with a Yatzy in the last turn."""
    difference = goal.chance - goal.otherwise
    return difference >= _VISIBLE or (difference >= _BARELY and goal.weight >= 0.75 * lead > 0)


def _thresholds(
    rules: RuleSet, field: str, own: Outlook, other: Outlook, par: float
) -> Iterator[int]:
    endings = [e for e in own.endings + other.endings if e.field == field and e.points]
    good = sorted({e.points for e in endings if e.worth > par + _SLIGHT})
    if good and is_combination(rules, field):
        poor = sum(e.chance for e in endings if e.points < good[0])
        if poor <= 0.25 * sum(e.chance for e in endings):
            yield 1
    yield from (least for least in good if len(rules.possible_points(field)) > 2)


def _goal(field: str, least: int, own: Outlook, other: Outlook, par: float) -> Goal:
    def lead(outlook: Outlook) -> float:
        return outlook.mean(lambda e: (e.field == field and e.points >= least) * (e.worth - par))

    chances = (chance_of(outlook, field, least) for outlook in (own, other))
    return Goal(field, least, next(chances), next(chances), lead(own) - lead(other))
