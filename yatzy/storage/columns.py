"""Converts rules, players and times to and from the values of SQL columns."""

import json
from datetime import UTC, datetime

from yatzy.game.names import name_key
from yatzy.rules import RuleSet, house_rules, ruleset

# What reading a garbled value can raise. SQLite keeps no checksums that would tell earlier.
GARBLED = (ValueError, TypeError, LookupError, OverflowError, OSError)


def rules_key(rules: RuleSet) -> str:
    return json.dumps({"id": rules.id, **house_rules(rules)}, sort_keys=True)


def rules_of(key: str) -> RuleSet:
    return ruleset(**json.loads(key))


def player_key(name: str, level: str | None = None) -> str:
    """Identifies a player across games: a person by name, a computer by level."""
    return f"computer:{level}" if level else f"person:{name_key(name)}"


def seconds(moment: datetime) -> int:
    return int(moment.timestamp())


def moment_of(seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
