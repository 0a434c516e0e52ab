"""Players' names: how they are tidied, compared and checked."""

import unicodedata
from collections.abc import Iterable
from typing import Literal

MAX_PLAYERS = 6
MAX_NAME_LENGTH = 40

# Invisible, and of no use in a name: byte-order mark, zero-width space, direction overrides.
_DROPPED = "\ufeff\u200b\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


class BadName(ValueError):
    """A player's name that is empty, too long or used twice."""

    def __init__(self, fault: Literal["empty", "long", "twice"], seat: int, name: str) -> None:
        reason = {
            "empty": "is empty",
            "long": f"is longer than {MAX_NAME_LENGTH} characters",
            "twice": f"is {name!r}, like another player's",
        }[fault]
        super().__init__(f"the name of player {seat + 1} {reason}")
        self.fault, self.seat, self.name = fault, seat, name


def tidy_name(name: str) -> str:
    """Trimmed, composed (NFC), with single spaces; empty if nothing in it can be seen."""
    kept = (
        " " if unicodedata.category(char) in ("Cc", "Cs") else char
        for char in name
        if char not in _DROPPED
    )
    name = unicodedata.normalize("NFC", " ".join("".join(kept).split()))
    return name if any(unicodedata.category(char) not in ("Cf", "Zs") for char in name) else ""


def name_key(name: str) -> str:
    """Equal for names that mean one player, such as "anna " and "Anna"."""
    return unicodedata.normalize("NFKC", tidy_name(name).casefold())


def checked_names(names: Iterable[str]) -> tuple[str, ...]:
    """The tidied names of one game's players. ValueError if their number or a name is wrong."""
    given = list(names)
    if isinstance(names, str) or not all(isinstance(name, str) for name in given):
        raise ValueError(f"the players must be a list of names, not {names!r}")
    if not 1 <= len(given) <= MAX_PLAYERS:
        raise ValueError(f"a game takes 1 to {MAX_PLAYERS} players, not {len(given)}")
    tidied = tuple(map(tidy_name, given))
    for seat, name in enumerate(tidied):
        if not name:
            raise BadName("empty", seat, name)
        if len(name) > MAX_NAME_LENGTH:
            raise BadName("long", seat, name)
        if name_key(name) in map(name_key, tidied[:seat]):
            raise BadName("twice", seat, name)
    return tidied
