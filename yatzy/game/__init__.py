"""The immutable game, its positions and moves, its dice, and the match around it."""

from yatzy.game.game import Game
from yatzy.game.match import LEVELS, Match
from yatzy.game.mode import Mark, Mode
from yatzy.game.moves import (
    Enter,
    Erase,
    Hold,
    IllegalMove,
    Join,
    Leave,
    Move,
    Rename,
    SetSaved,
    Show,
    TakeBack,
    Throw,
    Write,
)
from yatzy.game.names import MAX_PLAYERS
from yatzy.game.position import Position
from yatzy.game.sheet import Sheet
from yatzy.game.state import Entry

__all__ = [
    "LEVELS",
    "MAX_PLAYERS",
    "Enter",
    "Entry",
    "Erase",
    "Game",
    "Hold",
    "IllegalMove",
    "Join",
    "Leave",
    "Mark",
    "Match",
    "Mode",
    "Move",
    "Position",
    "Rename",
    "SetSaved",
    "Sheet",
    "Show",
    "TakeBack",
    "Throw",
    "Write",
]
