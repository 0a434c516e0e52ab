"""One window's models, wired together."""

from yatzy.folders import data_folder
from yatzy.game import Match
from yatzy.model.advisor_service import AdvisorService
from yatzy.model.coach import Coach
from yatzy.model.computer_player import ComputerPlayer
from yatzy.model.daily_game import DailyGame
from yatzy.model.evening import Evening
from yatzy.model.game_library import GameLibrary
from yatzy.model.game_model import GameModel
from yatzy.model.game_setup import GameSetup
from yatzy.model.player_colours import PlayerColours
from yatzy.model.settings import Settings
from yatzy.storage.naming import with_person_renamed

ROLL_MS = 700


class AppContext:
    """Creates and connects the models that the pages of one window share."""

    def __init__(
        self, settings: Settings, seed: int | None = None, first_rules: str = "german"
    ) -> None:
        self.settings = settings
        self.library = GameLibrary(data_folder())
        self.advisor = AdvisorService()
        self.daily = DailyGame(self.library, self.advisor)
        self.setup = GameSetup(settings, self.library, first_rules, seed)
        self.game = GameModel(self.library.save, self._roll_ms)
        self.computer = ComputerPlayer(self.game, self.advisor, settings)
        self.coach = Coach(self.game, self.advisor, settings)
        self.player_colours = PlayerColours(settings)
        self.evening = Evening(self.game)
        self.library.player_renamed.connect(self._follow_renaming)
        self.library.games_added.connect(self._reload_game)
        self.game.moved.connect(self._follow_move)
        self.game.opened.connect(self._note_opening)
        self._has_game = False

    def set_game_in_view(self, in_view: bool) -> None:
        """The computer and the coach rest while another page covers the game."""
        self.computer.set_watched(in_view)
        self.coach.set_watched(in_view)

    def close(self) -> None:
        self.set_game_in_view(False)
        self.advisor.close()
        self.library.close()

    def _follow_renaming(self, old: str, new: str) -> None:
        self.player_colours.rename(old, new)
        self.evening.rename(old, new)
        if self._has_game and not self.game.game.moves:  # it is not stored yet
            self.game.open(with_person_renamed(self.game.match, old, new))
        self._reload_game()

    def _follow_move(self, before: Match) -> None:
        """A player may have been renamed, or that taken back."""
        for old, new in zip(before.game.players, self.game.game.players, strict=False):
            if old != new:
                self.setup.rename(old, new)
                self.player_colours.rename(old, new)

    def _reload_game(self) -> None:
        """A renaming or a restored backup may have changed the open game."""
        stored = self.library.load(self.game.match.id) if self._has_game else None
        if stored and stored != self.game.match:
            self.game.open(stored)

    def _note_opening(self) -> None:
        self._has_game = True
        self.library.prepare(self.game.match)
        self.player_colours.remember(self.game.game.players)

    def _roll_ms(self, match: Match) -> int:
        hurried = match.computer_to_move and self.settings.pace == "instant"
        return ROLL_MS if self.settings.animates and not hurried else 0
