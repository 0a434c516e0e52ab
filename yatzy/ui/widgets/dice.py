"""A row of small pictured dice."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from yatzy.rules import Dice, RuleSet
from yatzy.ui import theme
from yatzy.ui.text import names
from yatzy.ui.widgets.drawing import DIE_PITCH, draw_dice
from yatzy.ui.widgets.kept_picture import KeptPicture


class DiceRow(QLabel):
    """A row of small dice that are only shown, coloured if the rules say so."""

    def __init__(self, dice: Dice = (), side: int = 0, rules: RuleSet | None = None) -> None:
        super().__init__()
        self._side = side or theme.em(1.7)
        self._picture = KeptPicture(self, self._draw)
        self.show_dice(dice, rules)

    def show_dice(self, dice: Dice, rules: RuleSet | None = None) -> None:
        self.dice, self._rules = dice, rules
        self.setFixedSize(round(self._side * DIE_PITCH * len(dice)), self._side)
        self.setAccessibleName(names.faces(dice))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._picture.paint(self.dice, self._rules)

    def _draw(self, painter: QPainter) -> None:
        draw_dice(painter, QPointF(), self._side, self.dice, rules=self._rules)
