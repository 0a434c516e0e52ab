"""The decision whether a new name renames a player or merges two."""

from yatzy.game.names import checked_names
from yatzy.game.player import Player
from yatzy.model.library.game_library import GameLibrary


class Renaming:
    """Changes one player's name, merges them into another, or undoes a merge."""

    def __init__(self, library: GameLibrary, id: str) -> None:
        self._library, self._roster = library, library.reread_roster()
        self.player = self._roster[id]
        self.merged = self._roster.merged_into(id)  # those who can be made players again

    def merges_with(self, typed: str) -> Player | None:
        """The other player who has this name already. BadName if it will not do as a name."""
        other = self._roster.named(*checked_names([typed]))
        return (
            other if other and other != self.player and self._roster.is_active(other.id) else None
        )

    def has_played_against(self, other: Player) -> bool:
        """Whether the two have met in a game, which makes it unlikely that they are one."""
        duels = self._library.statistics.head_to_head(self.player.id)
        return any(duel.opponent.id == other.id for duel in duels)

    def carry_out(self, typed: str) -> bool:
        """Whether it was stored. A merged player keeps the other's spelling."""
        return self._library.rename_player(self.player.id, typed)

    def separate(self, merged: Player) -> bool:
        return self._library.separate_player(merged.id)
