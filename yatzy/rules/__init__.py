"""Combinations, rule sets as data, and house rules."""

from yatzy.rules.catalogue import MAX_BONUS, RULESET_IDS, house_rules, ruleset
from yatzy.rules.combinations import FACES, Dice, Field
from yatzy.rules.rule_set import THROWS, RuleSet

__all__ = [
    "FACES",
    "MAX_BONUS",
    "RULESET_IDS",
    "THROWS",
    "Dice",
    "Field",
    "RuleSet",
    "house_rules",
    "ruleset",
]
