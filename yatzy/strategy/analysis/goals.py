"""Where two moves differ: in how the turn ends, and between now, the bonus and later."""

from typing import NamedTuple

from yatzy.rules import RuleSet
from yatzy.strategy.analysis.outlook import Outlook
from yatzy.strategy.players.expert import Ending

CLEAR = 0.1  # a difference between two chances
SHOWS = 0.02  # the least that is worth a word
_VISIBLE = 0.03  # a smaller one counts only with a prize to make up for it
_BARELY = 0.002
_MORE_SAVED = 0.5  # throws
_ALIKE = 3  # so many dice make an upper entry worth going for
_PLAIN_PRIZE = 8  # points that any good ending is taken to be worth, so that its chance counts
_NO_PRIZE = -4  # an ending that falls further short of the other move is nothing to go for


class Difference(NamedTuple):
    """A way for the turn to end that one move reaches more or less often than another."""

    field: str  # empty for a scratch
    least: int  # the fewest points there that count
    chance: float
    otherwise: float  # the chance after the other move
    weight: float  # grows with the gap between the two, and with what is at stake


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


def goals(rules: RuleSet, own: Outlook, other: Outlook) -> list[Difference]:
    """The good endings that a hold reaches more often than the other move, weightiest first."""
    found = []
    for field, endings in own.by_row.items() if own.option.field is None else ():
        row, candidates = rules.field(field), []
        held = (own.option.keep or ()).count(row.face)
        counts = range(max(_ALIKE, held + 1), rules.dice_count + 1)
        for least in [row.face * n for n in counts] if row.face else [] if row.is_chance else [1]:
            good = [ending for ending in endings if ending.points >= least]
            chance, otherwise = chance_of(own, field, least), chance_of(other, field, least)
            gap, prize = chance - otherwise, _mean_worth(good) - other.worth
            decides = gap >= _BARELY and gap * prize >= 0.75 * (own.worth - other.worth) > 0
            if good and prize > _NO_PRIZE and (gap >= _VISIBLE or decides):
                weight = gap * (_PLAIN_PRIZE + max(prize, 0))
                candidates.append(Difference(field, least, chance, otherwise, weight))
        found += sorted(candidates, key=lambda goal: -goal.weight)[:1]
    return sorted(found, key=lambda goal: -goal.weight)


def setbacks(rules: RuleSet, own: Outlook, other: Outlook) -> list[Difference]:
    """The bad endings that the other hold meets clearly more often: a scratch, or Chance used."""
    ways = {"": [[e for e in each.endings if not e.points] for each in (own, other)]}
    for field in filter(lambda field: rules.field(field).is_chance, other.by_row):
        ways[field] = [each.by_row.get(field, []) for each in (own, other)]
    found = []
    for field, (ours, theirs) in ways.items():
        chance, otherwise = (sum(ending.chance for ending in each) for each in (ours, theirs))
        if otherwise - chance >= CLEAR / 2 and (harm := own.worth - _mean_worth(theirs)) > 0:
            weight = (otherwise - chance) * (_PLAIN_PRIZE + harm)
            found.append(Difference(field, 0, chance, otherwise, weight))
    return sorted(found, key=lambda setback: -setback.weight)


def saves_more(own: Outlook, other: Outlook) -> bool:
    """Whether a move leaves clearly more throws saved than the other."""
    return own.saved - other.saved >= _MORE_SAVED


def is_combination(rules: RuleSet, field: str) -> bool:
    return rules.field(field).is_combination


def chance_of(outlook: Outlook, field: str, least: int) -> float:
    return sum(e.chance for e in outlook.by_row.get(field, []) if e.points >= least)


def _mean_worth(endings: list[Ending]) -> float:
    return sum(e.chance * e.worth for e in endings) / (sum(e.chance for e in endings) or 1)
