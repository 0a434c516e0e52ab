"""The players' chances to win the open game."""

from PySide6.QtCore import QObject, Signal

from yatzy.advice.accuracy import accuracy
from yatzy.game import Hold
from yatzy.model.advice.advisor_service import AdvisorService
from yatzy.model.play.game_model import GameModel
from yatzy.model.settings import Settings


class WinChancesModel(QObject):
    """Keeps the chances up to date while they are wanted and the game is in view."""

    changed = Signal()

    def __init__(self, model: GameModel, advisor: AdvisorService, settings: Settings) -> None:
        super().__init__()
        self._model, self._advisor, self._settings = model, advisor, settings
        self.by_player: dict[str, float] = {}  # without those who have left
        self._watched = False
        model.opened.connect(self._start_afresh)
        model.moved.connect(self._follow)
        settings.changed.connect(self._ask)

    @property
    def are_shown(self) -> bool:
        game = self._model.game
        are_known = len(game.playing) > 1 and accuracy(game.rules).has_win_chances
        return self._settings.win_chances and are_known

    def set_watched(self, watched: bool) -> None:
        self._watched = watched
        self._ask()

    def _start_afresh(self) -> None:
        self.by_player = {}
        self._ask()

    def _follow(self) -> None:
        if not isinstance(self._model.game.moves[-1], Hold):
            self._ask()

    def _ask(self) -> None:
        self._advisor.withdraw(self)
        if not self._watched:
            return
        if self.are_shown:
            game = self._model.game
            self._advisor.ask(self, game.rules, lambda a: a.win_chances(game), self._note)
        self.changed.emit()

    def _note(self, chances: tuple[float, ...]) -> None:
        game = self._model.game
        self.by_player = {game.players[seat]: chances[seat] for seat in sorted(game.playing)}
        self.changed.emit()
