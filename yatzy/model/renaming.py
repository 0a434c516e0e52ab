"""The decision whether a new name renames a player or merges two."""

from yatzy.game.names import checked_names, name_key
from yatzy.model.game_library import GameLibrary
from yatzy.storage.columns import player_key


class Renaming:
    """Changes one player's name in everything that is stored."""

    def __init__(self, library: GameLibrary, old: str) -> None:
        self._library, self.old = library, old
        known = library.known_names()
        self._others = {name_key(name): name for name in known if name_key(name) != name_key(old)}

    def merges_with(self, typed: str) -> str | None:
        """The other player who has this name already. BadName if it will not do as a name."""
        return self._others.get(name_key(*checked_names([typed])))

    def has_played_against(self, other: str) -> bool:
        """If so, the two are hardly one person."""
        duels = self._library.statistics.head_to_head(player_key(self.old))
        return any(duel.opponent.key == player_key(other) for duel in duels)

    def carry_out(self, typed: str) -> bool:
        """Whether it was stored. A merged player keeps the other's spelling."""
        return self._library.rename_player(self.old, self.merges_with(typed) or typed)
