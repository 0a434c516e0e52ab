"""Which of the dice make up a field."""

from collections.abc import Mapping

from yatzy.rules.combinations import Dice
from yatzy.rules.rule_set import RuleSet


def making_up(rules: RuleSet, entries: Mapping[str, int], dice: Dice, field: str) -> frozenset[int]:
    """The positions of the dice that a field asks for, if it scores on a sheet with these entries.

    Of dice that are alike, the first ones count. A joker that does not fit takes them all.
    """
    if not (dice and rules.choices(entries, dice).get(field)):
        return frozenset()
    found = rules.field(field).combination.find(dice) or dice
    return frozenset(i for i, face in enumerate(dice) if dice[:i].count(face) < found.count(face))
