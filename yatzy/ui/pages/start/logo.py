"""The logo in the start page's sidebar."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from yatzy.ui import theme
from yatzy.ui.widgets.drawing import centred, draw_die, draw_shadow, draw_text, painting
from yatzy.ui.widgets.labels import Label

# On a canvas of 100 by 130: x, y, angle and face.
_DICE = ((22, 52, -14, 5), (72, 49, 17, 3), (50, 80, -6, 6), (19, 107, 21, 2), (79, 109, -19, 4))


class Logo(Label):
    """Paints the game's name and a few dice."""

    def __init__(self) -> None:
        super().__init__("Yatzy", wrap=False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 130)

    def paintEvent(self, event: QPaintEvent) -> None:
        c, scale = theme.colours(), min(self.width() / 100, self.height() / 130)
        with painting(self) as painter:
            painter.translate(self.width() / 2 - 50 * scale, (self.height() - 130 * scale) * 0.3)
            title = QRectF(0, 0, 100 * scale, 30 * scale)
            draw_text(painter, title, self.text(), theme.font(24 * scale, True), c.on_felt)
            die = centred(QPointF(), 27 * scale, 27 * scale)
            for x, y, angle, face in _DICE:
                painter.save()
                painter.translate(x * scale, y * scale)
                painter.rotate(angle)
                draw_shadow(painter, die)
                draw_die(painter, die, face, c.accent if face == 6 else c.die, c.pip)
                painter.restore()
