"""Combinations, rule sets as data, and house rules."""

from yatzy.rules.catalogue import HOUSE_RULES, OWN, RULESET_IDS, house_rules, ruleset
from yatzy.rules.combinations import FACES, Dice, Field
from yatzy.rules.rule_set import RuleSet

__all__ = [
    "FACES",
    "HOUSE_RULES",
    "OWN",
    "RULESET_IDS",
    "Dice",
    "Field",
    "RuleSet",
    "house_rules",
    "ruleset",
]
