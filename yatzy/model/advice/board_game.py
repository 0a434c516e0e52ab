"""The game model behind the analysis board's dice bar and sheet."""

from PySide6.QtCore import QObject, Signal

from yatzy.model.play.game_model import GameModel, Role


class BoardGame(GameModel):
    """Holds dice, and hands on throws and picked fields for the board to decide what they mean."""

    picked = Signal(int, str)  # seat and field

    def __init__(self, parent: QObject) -> None:
        super().__init__(role=Role.PUZZLE, parent=parent)
        self.takes_ticks = False  # whether a pick fills or opens any field
        self.is_possible = True

    @property
    def persons_turn(self) -> bool:
        return self.is_possible and super().persons_turn

    @property
    def is_throw_next(self) -> bool:
        return not (self.takes_ticks or self.game.dice)

    def can_pick(self, seat: int, field: str) -> bool:
        if self.takes_ticks:
            return field in self.game.rules.fields
        return super().can_pick(seat, field)

    def pick(self, seat: int, field: str, least_pause_ms: int = 0) -> None:
        if self.can_pick(seat, field):
            self.picked.emit(seat, field)
