"""The computers' reactions in the running game."""

from PySide6.QtCore import QObject, QTimer, Signal

from yatzy.game import TakeBack
from yatzy.game.reactions import Reactions
from yatzy.model.play.game_model import GameModel

SHOWN_MS = 4500


class RivalVoice(QObject):
    """Signals a computer's reaction to an entry, and when it has had its time."""

    spoke = Signal(object)  # the Reaction
    fell_silent = Signal()

    def __init__(self, model: GameModel, parent: QObject) -> None:
        super().__init__(parent)
        self._model, self._reactions = model, Reactions()
        self._shown = QTimer(self, singleShot=True, interval=SHOWN_MS)
        self._shown.timeout.connect(self.fell_silent)
        model.entered.connect(self._react)
        model.scratched.connect(self._react)
        model.moved.connect(self._give_way)

    def _react(self) -> None:
        if reaction := self._reactions.to_last_move(self._model.match):
            self._shown.start()
            self.spoke.emit(reaction)

    def _give_way(self) -> None:
        """End the reaction at a take-back or a person's second throw: it hides the count."""
        game = self._model.game
        throws_on = self._model.persons_turn and game.throws_made > 1
        if self._shown.isActive() and (throws_on or isinstance(game.moves[-1], TakeBack)):
            self._shown.stop()
            self.fell_silent.emit()
