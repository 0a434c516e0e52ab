"""What the files of tables are called. Equal rules share them, whatever their names."""

import hashlib

from yatzy.rules import RuleSet
from yatzy.rules.catalogue import built_in_like

_LAYOUT = 1  # count up when the states are numbered anew or a rule's code changes its meaning


def digest(rules: RuleSet) -> bytes:
    steps = rules.bonus_steps if rules.has_bonus else ()
    return hashlib.sha256(repr([_LAYOUT, rules.essence, steps]).encode()).digest()


def shipped_name(rules: RuleSet, kind: str = "values") -> str:
    return f"{(built_in_like(rules) or rules).id}-{digest(rules).hex()[:16]}.{kind}"


def cached_name(rules: RuleSet) -> str:
    return shipped_name(rules, "table")
