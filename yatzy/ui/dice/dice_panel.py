"""What the dice bar and the score pad's bar have in common."""

from PySide6.QtWidgets import QWidget

from yatzy.model.play.game_model import GameModel
from yatzy.rules.making_up import making_up


class DicePanel(QWidget):
    """Shows a game model's dice and takes the player's input for them. It redraws by itself."""

    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self._model = model
        self._indicated = ""
        model.changed.connect(self.refresh)

    def detach(self) -> None:
        """Stop following the model, which has opened a match that needs another panel."""
        self._model.changed.disconnect(self.refresh)

    def indicate(self, field: str) -> None:
        """Light up the dice that make up this field, or none."""
        if field != self._indicated:
            self._indicated = field
            self._show_dice()

    def _indicated_dice(self) -> frozenset[int]:
        game = self._model.game
        return making_up(game.rules, game.sheet.entries, game.dice, self._indicated)

    def _show_dice(self) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        raise NotImplementedError

    def press_number(self, number: int) -> None:
        """One of the keys 1 to 6 was pressed."""
        raise NotImplementedError

    def next_control(self) -> QWidget | None:
        """What the player to move uses next; None if that is the sheet."""
        raise NotImplementedError
