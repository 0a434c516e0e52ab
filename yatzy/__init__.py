"""Yatzy's rules and games, without Qt or NumPy. docs/python.md describes this interface."""

from yatzy.game import Game, IllegalMove, Match, Sheet
from yatzy.game.record import (
    RecordError,
    read_match,
    read_record,
    read_sheet,
    write_record,
    write_sheet,
)
from yatzy.rules import RULESET_IDS, RuleSet, ruleset

__version__ = "3.0.0"
__all__ = [
    "RULESET_IDS",
    "Game",
    "IllegalMove",
    "Match",
    "RecordError",
    "RuleSet",
    "Sheet",
    "read_match",
    "read_record",
    "read_sheet",
    "ruleset",
    "write_record",
    "write_sheet",
]
