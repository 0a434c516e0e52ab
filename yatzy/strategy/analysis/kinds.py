"""Sorts a mistake into a kind, by the figures of the move made and of the better one.

Each kind has a test of its own, and the first that fits decides. Some mistakes fit none.
"""

from collections import Counter
from statistics import fmean

from yatzy.advice.mistakes import MistakeKind
from yatzy.rules import RuleSet
from yatzy.strategy.analysis.goals import CLEAR, Balance, goals, is_combination, saves_more
from yatzy.strategy.analysis.outlook import Outlook

_LONG_ODDS = 1 / 3  # a goal below this chance is a long shot
_MORE_CHANCE_SPENT = 0.25
_BONUS_SHARE = 0.02  # less does not show in the chance of the bonus
_REAL_HOPE = 0.5  # the weight that a goal must have to be what a hold plays for


def kind_of(rules: RuleSet, better: Outlook, made: Outlook) -> MistakeKind | None:
    balance = Balance.of(better, made)
    chance_spent = sum(
        made.ends.get(field, 0) - better.ends.get(field, 0)
        for field in rules.fields
        if rules.field(field).is_chance
    )
    if chance_spent >= _MORE_CHANCE_SPENT and balance.later == max(balance):
        return MistakeKind.EARLY_CHANCE
    if made.option.field:
        return _kind_of_entry(rules, better, made, balance)
    if better.option.field:
        kind = MistakeKind.GOOD_DICE_THROWN if balance.now > 0 else None
    else:
        kind = _kind_of_hold(rules, better, made, balance)
    if not kind and saves_more(better, made) and balance.later == max(balance):
        return MistakeKind.SPENT_THROWS
    return kind


def _bonus_decides(rules: RuleSet, balance: Balance) -> bool:
    shows = rules.has_bonus and balance.bonus >= _BONUS_SHARE * rules.bonus
    return shows and balance.bonus == max(balance)


def _kind_of_entry(
    rules: RuleSet, better: Outlook, made: Outlook, balance: Balance
) -> MistakeKind | None:
    field = made.option.field or ""
    if not better.option.field:
        return MistakeKind.EARLY_STOP
    if not made.points:
        return MistakeKind.WRONG_SCRATCH
    if _bonus_decides(rules, balance):
        return MistakeKind.NEGLECTED_BONUS
    # Points in an upper field are cheap only below its share of the bonus.
    is_cheap = not rules.field(field).face or made.points < rules.par(field) * rules.times(field)
    return MistakeKind.CHEAP_ENTRY if is_cheap and balance.now < 0 else None


def _kind_of_hold(
    rules: RuleSet, better: Outlook, made: Outlook, balance: Balance
) -> MistakeKind | None:
    wanted, held = Counter(better.option.keep), Counter(made.option.keep)
    hoped, missed = goals(rules, made, better)[:1], goals(rules, better, made)[:1]
    if _bonus_decides(rules, balance) and any(rules.field(goal.field).face for goal in missed):
        return MistakeKind.NEGLECTED_BONUS
    if held.total() > 1 and not held < wanted:
        for hope in hoped:
            is_long = is_combination(rules, hope.field) and hope.chance < _LONG_ODDS
            if (
                is_long
                and hope.weight >= _REAL_HOPE
                and all(g.chance > hope.chance for g in missed)
            ):
                return MistakeKind.LONG_SHOT
    if held > wanted:
        return MistakeKind.WEAK_HOLD
    for goal in missed:
        # The dice that were let go are a start on a combination, or most of a good upper entry.
        is_start = is_combination(rules, goal.field) or wanted[rules.field(goal.field).face] > 1
        if is_start and goal.chance - goal.otherwise >= CLEAR:
            return MistakeKind.GOOD_DICE_THROWN
    is_low = held and wanted and fmean(held.elements()) < fmean(wanted.elements())
    return MistakeKind.WEAK_HOLD if is_low and balance.now == max(balance) else None
