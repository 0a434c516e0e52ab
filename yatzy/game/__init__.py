"""The immutable game, its moves, its dice, and the match around it."""

from yatzy.game.match import LEVELS, Match
from yatzy.game.mode import Mark, Mode
from yatzy.game.moves import Enter, Erase, Hold, IllegalMove, Move, Show, TakeBack, Throw, Write
from yatzy.game.sheet import Sheet
from yatzy.game.state import Entry, Game

__all__ = [
    "LEVELS",
    "Enter",
    "Entry",
    "Erase",
    "Game",
    "Hold",
    "IllegalMove",
    "Mark",
    "Match",
    "Mode",
    "Move",
    "Sheet",
    "Show",
    "TakeBack",
    "Throw",
    "Write",
]
