"""One window's context, wired together."""

from collections.abc import Iterable

from yatzy.game import Game, Match
from yatzy.model.advisor_service import AdvisorService
from yatzy.model.coach import Coach
from yatzy.model.computer_player import ComputerPlayer
from yatzy.model.game_library import GameLibrary
from yatzy.model.game_model import GameModel
from yatzy.model.settings import Settings


class AppContext:
    def __init__(self, settings: Settings, seed: int | None = None) -> None:
        self.settings, self._seed = settings, seed
        self.library = GameLibrary()
        self.advisor = AdvisorService()
        self.game = GameModel(self.library)
        self.computer = ComputerPlayer(self.game, self.advisor, settings)
        self.coach = Coach(self.game, self.advisor, settings)

    def new_match(
        self, game: Game, levels: Iterable[str | None] | None = None, pad: bool = False
    ) -> Match:
        take_back = self.settings.take_back
        return Match.new(game, levels=levels, seed=self._seed, take_back=take_back, pad=pad)

    def close(self) -> None:
        self.computer.set_watched(False)
        self.advisor.close()
        self.library.close()
