"""What one of two moves plays for, and how their worth divides between now, bonus and later."""

from collections.abc import Iterator
from typing import NamedTuple

from yatzy.rules import RuleSet
from yatzy.strategy.analysis.outlook import Ending, Outlook

CLEAR = 0.1  # a difference between two chances
_VISIBLE = 0.03  # a smaller difference between two chances seldom teaches anything
_BARELY = 0.002
_SLIGHT = 1e-6  # points
_MORE_SAVED = 0.5  # throws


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
    for field, ours in own.by_field.items():
        theirs = other.by_field.get(field, [])
        candidates = []
        for least in _thresholds(rules, field, ours + theirs, par):
            (chance, lead), (otherwise, other_lead) = (
                _above(e, least, par) for e in (ours, theirs)
            )
            goal = Goal(field, least, chance, otherwise, lead - other_lead)
            if _is_telling(goal, own.worth - other.worth):
                candidates.append(goal)
        if candidates:
            # The plainest wording that tells most of the story.
            most = max(goal.weight for goal in candidates)
            found += [goal for goal in candidates if goal.weight >= 0.7 * most > 0][:1]
    # Of two goals that weigh about the same, the clearer difference teaches more.
    return sorted(found, key=lambda goal: -goal.weight * (goal.chance - goal.otherwise) ** 0.5)


def saves_more(own: Outlook, other: Outlook) -> bool:
    """Whether a move leaves clearly more throws saved than the other."""
    return own.saved - other.saved >= _MORE_SAVED


def is_combination(rules: RuleSet, field: str) -> bool:
    return not rules.field(field).face and field != "chance"


def chance_of(outlook: Outlook, field: str, least: int) -> float:
    return sum(e.chance for e in outlook.by_field.get(field, []) if e.points >= least)


def scratch_chance(outlook: Outlook) -> float:
    return outlook.mean(lambda ending: not ending.points)


def _is_telling(goal: Goal, lead: float) -> bool:
    """A small difference counts only if it is what decides, as with a Yatzy in the last turn."""
    difference = goal.chance - goal.otherwise
    return difference >= _VISIBLE or (difference >= _BARELY and goal.weight >= 0.75 * lead > 0)


def _thresholds(rules: RuleSet, field: str, endings: list[Ending], par: float) -> Iterator[int]:
    """The points from which on an entry may be called good, ascending."""
    scoring = [ending for ending in endings if ending.points]
    good = sorted({ending.points for ending in scoring if ending.worth > par + _SLIGHT})
    if good and is_combination(rules, field):
        poor = sum(ending.chance for ending in scoring if ending.points < good[0])
        if poor <= 0.25 * sum(ending.chance for ending in scoring):
            yield 1
    if rules.field(field).counts:  # its points vary
        yield from good


def _above(endings: list[Ending], least: int, par: float) -> tuple[float, float]:
    """The chance of so many points or more, and what those endings add to the mean over par."""
    chosen = [ending for ending in endings if ending.points >= least]
    return sum(e.chance for e in chosen), sum(e.chance * (e.worth - par) for e in chosen)
