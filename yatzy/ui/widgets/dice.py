"""Small pictured dice: a row of them, and a key that types one."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from yatzy.rules import Dice, RuleSet
from yatzy.ui import theme
from yatzy.ui.text import names
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import RapidButton
from yatzy.ui.widgets.drawing import DIE_PITCH, centred, draw_dice, painting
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


class FaceKey(RapidButton):
    """A key that shows one face and adds it to the typed dice."""

    def __init__(
        self,
        face: int,
        rules: RuleSet,
        add: Callable[[int], object],
        name: str,
        framed: bool = True,
    ) -> None:
        super().__init__("", lambda: add(face), "" if framed else "quiet", name)
        self.setAccessibleName(tr("Add a {face}").format(face=face))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._face, self._rules, self._share = face, rules, 0.74 if framed else 0.86

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        side = min(self.width(), self.height()) * self._share
        die = centred(QRectF(self.rect()).center(), side, side)
        with painting(self) as painter:
            draw_dice(painter, die.topLeft(), side, (self._face,), rules=self._rules)
