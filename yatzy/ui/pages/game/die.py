"""One large die on the felt, and the box that holds it."""

import math

from PySide6.QtCore import Property, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QCheckBox

from yatzy.ui import theme
from yatzy.ui.text.language import tr
from yatzy.ui.widgets import drawing
from yatzy.ui.widgets.drawing import centred, draw_box, draw_die, draw_text, painting, pen

_BODY = 0.86  # of the widget's side; the rest is room for the shadow and for turning
_BLANKS = "YATZY!"  # what the dice show before the first throw


class Die(QAbstractButton):
    """One large die. A click asks to hold or release it."""

    def __init__(self, position: int) -> None:
        super().__init__()
        self.setObjectName(f"die{position + 1}")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # its box takes the keyboard
        self._position = position
        self._face, self._tumble = 0, 1.0
        self.held = self.hinted = False

    def _get_face(self) -> int:
        return self._face

    face = Property(int, _get_face)

    def show_face(self, face: int, held: bool, hinted: bool, can_hold: bool) -> None:
        if (face, held, hinted) != (self._face, self.held, self.hinted):
            self._face, self.held, self.hinted = face, held, hinted
            self.update()
        self.setEnabled(can_hold)
        self.setCursor(
            Qt.CursorShape.PointingHandCursor if can_hold else Qt.CursorShape.ArrowCursor
        )
        name = tr("Die {number}: {face}, held") if held else tr("Die {number}: {face}")
        self.setAccessibleName(
            name.format(number=self._position + 1, face=face or tr("not thrown"))
        )

    def tumble(self, progress: float) -> None:
        """Show the die on its way, from 0 to 1, to the face that it already has."""
        self._tumble = progress
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, side = theme.colours(), min(self.width(), self.height()) * _BODY
        body = centred(QPointF(), side, side)
        with painting(self) as painter:
            painter.translate(QRectF(self.rect()).center())
            if not self._face:
                draw_box(painter, body, side * 0.19, c.felt_well)
                letter = _BLANKS[self._position % len(_BLANKS)]
                draw_text(painter, body, letter, theme.font(side * 0.42, True), c.die_held)
                return
            if self.held:
                draw_die(painter, body, self._face, c.die_held, c.pip)
            else:
                to_go = (1 - self._tumble) ** 2
                angle = to_go * (250 + 45 * self._position) * (-1) ** self._position
                shrink = 1 - 0.2 * abs(math.sin(math.radians(2 * angle)))
                painter.rotate(angle)
                painter.scale(shrink, shrink)
                passing = int(to_go * 6) * (self._position % 5 + 1)
                drawing.draw_shadow(painter, body)
                draw_die(painter, body, (self._face - 1 + passing) % 6 + 1, c.die, c.pip)
            if self.hinted:
                draw_box(painter, body, side * 0.19, "", pen(c.accent, side * 0.09))


class HoldBox(QCheckBox):
    """The check box beside a die."""

    def __init__(self, position: int) -> None:
        super().__init__()
        self.setObjectName(f"hold{position + 1}")
        self.setAccessibleName(tr("Hold die {number}").format(number=position + 1))
        self.setToolTip(tr("Hold (key {number})").format(number=position + 1))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.hinted = False

    def nextCheckState(self) -> None:
        """A click only asks: the tick comes back from the model."""

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        c, side = theme.colours(), min(self.height() * 0.42, self.width() * 0.5)
        box = centred(QRectF(self.rect()).center(), side, side)
        with painting(self) as painter:
            if self.hasFocus():
                draw_box(painter, box.adjusted(-4, -4, 4, 4), side * 0.32, "", pen(c.on_felt, 2))
            if self.hinted:
                beside = QRectF(0, 0, box.left() - 2, self.height())
                draw_text(painter, beside, "◀", theme.font(side * 0.5), c.accent)
            if not self.isEnabled():
                painter.setOpacity(0.6 if self.isChecked() else 0.3)
            if self.isChecked():
                draw_box(painter, box, side * 0.22, c.accent)
                drawing.draw_tick(painter, box, c.on_accent)
            else:
                draw_box(painter, box, side * 0.22, "", pen(c.on_felt_soft, max(1.5, side / 20)))
