"""Players' names: how they are tidied, compared and checked."""

import re
import reprlib
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import count
from typing import Literal

MAX_PLAYERS = 8
MAX_NAME_LENGTH = 40

# Byte-order mark, zero-width space and direction overrides: no stored name has them.
_NEVER_STORED = re.compile("[\ufeff\u200b\u202a-\u202e\u2066-\u2069]")
# Letters and symbols by their category, but drawn as a gap: Hangul fillers, blank Braille.
_GAPS = re.compile("[\u115f\u1160\u3164\uffa0\u2800]")
# Soft hyphen, direction marks, word joiner and the like: of no use in a name.
_USELESS = re.compile("[\u00ad\u061c\u200e\u200f\u2060-\u206f]")
# Invisible marks, mostly variation selectors. Like joiners, they shape their neighbours.
_SELECTORS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0000-\U000e0fff]")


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
    name = _stored_name(_USELESS.sub("", _GAPS.sub(" ", name)))
    return name if _visible(name) else ""


@lru_cache(maxsize=1024)  # few names, many games
def readable_name(name: str) -> str:
    """A stored name, tidied. Version 1 allowed one of nothing but invisible characters."""
    return tidy_name(name)[:MAX_NAME_LENGTH].rstrip() or "?"


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """Equal for names that mean one player, such as "anna " and "Anna"."""
    return _folded(_visible(tidy_name(name)))


def new_name(name: str, names: Mapping[str, str]) -> str | None:
    """Look a name up in `{old: new}`, however it is spelled. None if it is not there."""
    return next((new for old, new in names.items() if name_key(old) == name_key(name)), None)


def free_names(names: Sequence[str], taken: Iterable[str] = ()) -> list[str]:
    """The names, with "Anna (2)" for an Anna who is taken or comes a second time."""
    keys, numbers = set(map(name_key, taken)), defaultdict[str, Iterator[int]](lambda: count(2))
    reserved, free = set(map(name_key, names)), []
    for name in names:
        stem, is_taken = name[: MAX_NAME_LENGTH - 8].rstrip(), name_key(name) in keys
        while is_taken:
            name = f"{stem} ({next(numbers[name_key(stem)])})"
            is_taken = name_key(name) in keys or name_key(name) in reserved
        keys.add(name_key(name))
        free.append(name)
    return free


def checked_names(names: Iterable[str]) -> tuple[str, ...]:
    """The tidied names of one game's players. ValueError if their number or a name is wrong."""
    return _checked(names, tidy_name, name_key)


def stored_names(names: Iterable[str]) -> tuple[str, ...]:
    """Like `checked_names`, for a record: invisible characters count, as they did in version 1."""
    return _checked(names, _stored_name, _folded)


def checked_name(name: str, seat: int, players: Sequence[str]) -> str:
    """A new name for this seat, or for a seat to be added, tidied. BadName if it is wrong."""
    others = [other for place, other in enumerate(players) if place != seat]
    return _checked_name(tidy_name(name), seat, others, name_key)


def _checked(
    names: Iterable[str], tidy: Callable[[str], str], key: Callable[[str], str]
) -> tuple[str, ...]:
    given = list(names) if isinstance(names, Iterable) and not isinstance(names, str) else None
    if given is None or not all(isinstance(name, str) for name in given):
        raise ValueError(f"the players must be a list of names, not {reprlib.repr(names)}")
    if not 1 <= len(given) <= MAX_PLAYERS:
        raise ValueError(f"a game takes 1 to {MAX_PLAYERS} players, not {len(given)}")
    tidied = tuple(map(tidy, given))
    return tuple(_checked_name(name, seat, tidied[:seat], key) for seat, name in enumerate(tidied))


def _checked_name(name: str, seat: int, others: Iterable[str], key: Callable[[str], str]) -> str:
    if not name:
        raise BadName("empty", seat, name)
    if len(name) > MAX_NAME_LENGTH:
        raise BadName("long", seat, name)
    if key(name) in map(key, others):
        raise BadName("twice", seat, name)
    return name


def _stored_name(name: str) -> str:
    kept = (
        " " if unicodedata.category(char) in ("Cc", "Cs") else char
        for char in _NEVER_STORED.sub("", name)
    )
    name = unicodedata.normalize("NFC", " ".join("".join(kept).split()))
    return name if any(unicodedata.category(char) not in ("Cf", "Zs") for char in name) else ""


def _visible(name: str) -> str:
    seen = (char for char in _SELECTORS.sub("", name) if unicodedata.category(char) != "Cf")
    return " ".join("".join(seen).split())


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFC", name).casefold())
