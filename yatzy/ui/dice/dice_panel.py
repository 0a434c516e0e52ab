"""What the dice bar and the score pad's bar have in common."""

from PySide6.QtWidgets import QWidget

from yatzy.model.play.game_model import GameModel


class DicePanel(QWidget):
    """Shows a game model's dice and takes the player's input for them. It redraws by itself."""

    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self._model = model
        model.changed.connect(self.refresh)

    def detach(self) -> None:
        """Stop following the model, which has opened a match that needs another panel."""
        self._model.changed.disconnect(self.refresh)

    def refresh(self) -> None:
        raise NotImplementedError

    def press_number(self, number: int) -> None:
        """One of the keys 1 to 6 was pressed."""
        raise NotImplementedError

    def next_control(self) -> QWidget | None:
        """What the player to move uses next; None if that is the sheet."""
        raise NotImplementedError
