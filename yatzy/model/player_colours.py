"""Which colour belongs to which player."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache

from yatzy.game.names import name_key
from yatzy.model.settings import Settings

COLOURS = range(8)  # the theme says what each looks like
_key = lru_cache(maxsize=64)(name_key)  # asked for at every redraw

ColoursOf = Callable[[Sequence[str]], tuple[int, ...]]


def by_seat(players: Sequence[str]) -> tuple[int, ...]:
    """For players who own no colours."""
    return tuple(COLOURS[: len(players)])


class PlayerColours:
    """Gives each name a colour that it keeps from game to game."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def of(self, players: Sequence[str]) -> tuple[int, ...]:
        """A different colour for each player. Nothing is remembered.

        Of two who own one colour, the one who has had it longer keeps it at this table.
        """
        owned = self._owned()
        keys = [_key(name) for name in players]
        given: dict[int, int] = {}  # by seat
        for key, colour in owned.items():
            if key in keys and colour not in given.values():
                given[keys.index(key)] = colour
        owners = Counter(owned.values())
        for seat in range(len(keys)):
            if seat not in given:
                free = [colour for colour in COLOURS if colour not in given.values()]
                given[seat] = min(free or COLOURS, key=owners.__getitem__)
        return tuple(given[seat] for seat in range(len(keys)))

    def remember(self, players: Sequence[str]) -> None:
        """Let those who have no colour yet keep the one that they have at this table."""
        owned = self._owned()
        for name, colour in zip(players, self.of(players), strict=True):
            owned.setdefault(name_key(name), colour)
        self._settings.player_colours = owned

    def rename(self, old: str, new: str) -> None:
        """The colour follows the player, unless the new name has one already."""
        owned, old, new = self._owned(), name_key(old), name_key(new)
        if new not in owned:
            self._settings.player_colours = {
                new if key == old else key: colour for key, colour in owned.items()
            }

    def _owned(self) -> dict[str, int]:
        stored = self._settings.player_colours.items()
        return {key: colour for key, colour in stored if type(colour) is int and colour in COLOURS}
