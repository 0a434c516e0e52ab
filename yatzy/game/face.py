"""What a player looks like: a portrait on a colour."""

from collections.abc import Callable
from typing import NamedTuple

from yatzy.game.match import LEVELS, Match

COLOURS = range(8)  # the theme says what each looks like
# Each is a file in resources/portraits. New players get them in this order.
PORTRAITS = (
    *("cat", "bear", "owl", "frog", "fox", "rabbit", "panda", "lion"),
    *("penguin", "pig", "dog", "mouse", "elephant", "monkey", "chick", "whale"),
)


class Face(NamedTuple):
    """One of `COLOURS`, and one of `PORTRAITS` or a robot."""

    colour: int = 0
    portrait: str = PORTRAITS[0]


FacesOf = Callable[[Match], tuple[Face, ...]]  # by seat


def robot(level: str) -> str:
    """The portrait of a computer, which no person can have."""
    return f"robot-{level}"


def rival_face(level: str) -> Face:
    """A computer's face outside a game. There each level has a colour of its own."""
    return Face(LEVELS.index(level), robot(level))


def by_seat(match: Match) -> tuple[Face, ...]:
    """A default face for each seat, for use without a roster."""
    seats = enumerate(match.levels)
    return tuple(Face(seat, robot(level) if level else PORTRAITS[seat]) for seat, level in seats)
