"""Yatzy's rules and games, without Qt or NumPy. docs/python.md describes this interface."""

from typing import TYPE_CHECKING

from yatzy.game import Game, IllegalMove, Match, Sheet
from yatzy.rules import RULESET_IDS, RuleSet, ruleset

__version__ = "2.0.0"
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
    "ruleset",
    "write_record",
]

if TYPE_CHECKING:
    from yatzy.game.record import RecordError, read_match, read_record, write_record
else:

    def __getattr__(name):
        # Records are imported on first use: the window starts without them.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from yatzy.game import record

        return getattr(record, name)
