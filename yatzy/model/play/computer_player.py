"""The computer as a player."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from yatzy.game import Enter, Hold, Throw
from yatzy.model.advice.advisor_service import AdvisorService
from yatzy.model.play.game_model import GameModel
from yatzy.model.settings import PACES, Settings

if TYPE_CHECKING:
    from yatzy.strategy import Option

TAKE_BACK_MS = 2000  # how long a person has to take an entry back before a computer throws


class ComputerPlayer(QObject):
    """Plays the computers' turns through the game model, one move at a time at the chosen pace."""

    def __init__(self, model: GameModel, advisor: AdvisorService, settings: Settings) -> None:
        super().__init__()
        self._model, self._advisor, self._settings = model, advisor, settings
        self._watched = False
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._act)
        model.changed.connect(self._plan)

    def set_watched(self, watched: bool) -> None:
        """Say whether the game is in view. The computer moves only while it is."""
        self._watched = watched
        self._plan()

    def _plan(self) -> None:
        self._pause.stop()
        self._advisor.withdraw(self)
        model = self._model
        if (
            not (self._watched and model.match.computer_to_move)
            or model.is_rolling
            or model.computers_wait
        ):
            return
        pause = PACES[self._settings.pace]
        if model.match.can_take_back:
            pause = max(pause, TAKE_BACK_MS)
        elif model.game.moves and isinstance(model.game.moves[-1], Throw):
            pause = max(0, pause - model.roll_ms)  # the roll was part of this move
        self._pause.start(pause)

    def _act(self) -> None:
        match, game = self._model.match, self._model.game
        level = match.computer_to_move
        assert level is not None
        if not game.dice or (isinstance(game.moves[-1], Hold) and game.can_throw):
            self._model.play_for_computer(match.next_throw())
        else:
            self._advisor.ask(self, game.rules, lambda a: a.choose(game, level), self._carry_out)

    def _carry_out(self, option: "Option") -> None:
        game = self._model.game
        if option.field:
            self._model.play_for_computer(Enter(option.field))
        elif (positions := option.positions(game)) != game.held:
            self._model.play_for_computer(Hold(positions))
        else:
            self._model.play_for_computer(self._model.match.next_throw())
