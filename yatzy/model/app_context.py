"""One window's models, wired together."""

from collections.abc import Mapping
from typing import Any

from yatzy.folders import data_folder
from yatzy.game import Match
from yatzy.model.advice.advisor_service import AdvisorService
from yatzy.model.advice.coach import Coach
from yatzy.model.advice.win_chances import WinChancesModel
from yatzy.model.library.game_library import GameLibrary
from yatzy.model.library.sheet_library import SheetLibrary
from yatzy.model.play.computer_player import ComputerPlayer
from yatzy.model.play.daily_game import DailyGame
from yatzy.model.play.game_model import GameModel
from yatzy.model.play.game_setup import GameSetup
from yatzy.model.play.series_model import SeriesModel
from yatzy.model.play.wakefulness import Wakefulness
from yatzy.model.settings import Settings
from yatzy.rules import RULESET_IDS
from yatzy.storage.naming import with_people_renamed

ROLL_MS = 700


class AppContext:
    """Creates and connects the models that the pages of one window share."""

    def __init__(
        self, settings: Settings, seed: int | None = None, first_rules: str = RULESET_IDS[0]
    ) -> None:
        self.settings = settings
        self.library = GameLibrary(data_folder())
        self.sheets = SheetLibrary(self.library)
        self.advisor = AdvisorService()
        self.daily = DailyGame(self.library, self.advisor)
        self.setup = GameSetup(settings, self.library, self.sheets, first_rules, seed)
        self.game = GameModel(self.library.save, self._roll_ms)
        self.computer = ComputerPlayer(self.game, self.advisor, settings)
        self.coach = Coach(self.game, self.advisor, settings)
        self.win_chances = WinChancesModel(self.game, self.advisor, settings)
        self.series = SeriesModel(self.game, self.library, self.setup)
        self.wakefulness = Wakefulness(self.game)
        self.library.players_changed.connect(self._follow_players)
        self.library.restored.connect(self._take_settings)
        self.game.moved.connect(self._follow_move)
        self.game.helper_switched.connect(self._remember_helper)
        self.game.opened.connect(self._note_opening)
        self.game.finished.connect(lambda: self.daily.work_out(self.game.match))
        self._has_game = False
        self.library.give_faces(settings.player_colours)
        self.library.trophy_search.start()

    def set_game_in_view(self, in_view: bool) -> None:
        """The computer and the coach rest while another page covers the game."""
        self.computer.set_watched(in_view)
        self.coach.set_watched(in_view)
        self.win_chances.set_watched(in_view)
        self.wakefulness.set_watched(in_view)
        if in_view:
            self.daily.work_out(self.game.match)

    def close(self) -> None:
        self.set_game_in_view(False)
        self.wakefulness.close()
        self.advisor.close()
        self.library.close()

    def _follow_players(self, names: Mapping[str, str]) -> None:
        """A new name, a merge or a restored backup may have changed the open game."""
        if self._has_game:
            match = self.game.match
            now = self.library.load(match.id) or with_people_renamed(match, names)
            if now != match:
                self.game.open(now)
            else:
                self.game.changed.emit()  # a face may be another

    def _take_settings(self, settings: Mapping[str, Any]) -> None:
        self.settings.merge(settings)
        self.library.give_faces(self.settings.player_colours)

    def _follow_move(self, before: Match) -> None:
        """A player may have been renamed, or that taken back."""
        names = zip(before.game.players, self.game.game.players, strict=False)
        if changes := {old: new for old, new in names if old != new}:
            self.setup.follow_names(changes)

    def _remember_helper(self, seat: int) -> None:
        match = self.game.match
        self.library.edit_player(
            match.game.players[seat], match.people, has_helper=seat in match.helpers
        )

    def _note_opening(self) -> None:
        self._has_game, match = True, self.game.match
        self.library.prepare(match)
        declined = {f"{match.id}:{seat}": seat for seat in range(len(match.levels))}
        if found := declined.keys() & self.settings.uncoached:
            self.game.set_uncoached(frozenset(declined[each] for each in found))
            self.settings.uncoached = [
                each for each in self.settings.uncoached if each not in found
            ]

    def _roll_ms(self, match: Match) -> int:
        hurried = match.computer_to_move and self.settings.pace == "instant"
        return ROLL_MS if self.settings.animates and not hurried else 0
