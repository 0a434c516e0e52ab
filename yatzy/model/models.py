"""One window's models, wired together."""

from collections.abc import Iterable

from yatzy.game import Game, Match
from yatzy.model.coach import Coach
from yatzy.model.computer import Computer
from yatzy.model.counsel import Counsel
from yatzy.model.game_model import GameModel
from yatzy.model.keeper import Keeper
from yatzy.model.settings import Settings


class Models:
    def __init__(self, settings: Settings, seed: int | None = None) -> None:
        self.settings, self._seed = settings, seed
        self.keeper = Keeper()
        self.counsel = Counsel()
        self.game = GameModel(self.keeper)
        self.computer = Computer(self.game, self.counsel, settings)
        self.coach = Coach(self.game, self.counsel, settings)

    def new_match(
        self, game: Game, levels: Iterable[str | None] | None = None, pad: bool = False
    ) -> Match:
        take_back = self.settings.take_back
        return Match.new(game, levels=levels, seed=self._seed, take_back=take_back, pad=pad)

    def close(self) -> None:
        self.computer.set_watched(False)
        self.counsel.close()
        self.keeper.close()
