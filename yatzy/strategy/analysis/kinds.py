"""Sorts a mistake into a kind, by the figures of the move made and of the better one.

Each kind has a test of its own. A mistake that passes none has no kind.
"""

from yatzy.game.mistakes import MistakeKind
from yatzy.rules import RuleSet
from yatzy.strategy.analysis.goals import Balance, goals
from yatzy.strategy.analysis.outlook import Outlook

LONG_ODDS = 1 / 3  # a goal below this chance is a long shot
_CLEARLY = 0.1  # a difference between two chances
_MORE_CHANCE_SPENT = 0.25


def kind_of(rules: RuleSet, better: Outlook, made: Outlook) -> MistakeKind | None:
    balance = Balance.of(better, made)
    deciding = max(balance)
    chance_spent = made.ends.get("chance", 0) - better.ends.get("chance", 0)
    if chance_spent >= _MORE_CHANCE_SPENT and balance.later == deciding:
        return MistakeKind.EARLY_CHANCE
    if made.option.field and not better.option.field:
        return MistakeKind.EARLY_STOP
    if made.option.field and not made.points:
        return MistakeKind.WRONG_SCRATCH
    if balance.bonus == deciding:
        return MistakeKind.NEGLECTED_BONUS
    if made.option.field:
        if balance.now == deciding:
            return MistakeKind.PASSED_POINTS
        # Points in an upper field are cheap only below its share of the bonus.
        field = made.option.field
        is_cheap = not rules.field(field).face or made.points < rules.par(field)
        return MistakeKind.CHEAP_ENTRY if is_cheap else None
    if better.option.field:
        return MistakeKind.PASSED_POINTS if balance.now > 0 else None
    return _kind_of_hold(rules, better, made)


def _kind_of_hold(rules: RuleSet, better: Outlook, made: Outlook) -> MistakeKind | None:
    hoped, missed = goals(rules, made, better)[:1], goals(rules, better, made)[:1]
    for goal in hoped:
        is_combination = not rules.field(goal.field).face and goal.field != "chance"
        likelier = [each for each in missed if each.chance > goal.chance]
        if is_combination and goal.chance < LONG_ODDS and (likelier or not missed):
            return MistakeKind.LONG_SHOT
    for goal in missed:
        is_combination = not rules.field(goal.field).face and goal.field != "chance"
        if is_combination and goal.chance - goal.otherwise >= _CLEARLY:
            return MistakeKind.MISSED_DRAW
    return None
