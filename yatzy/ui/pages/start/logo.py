"""The logo in the start page's sidebar."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from yatzy.ui import theme
from yatzy.ui.widgets.drawing import (
    LEFT,
    centred,
    draw_die,
    draw_shadow,
    draw_text,
    painting,
    text_width,
)
from yatzy.ui.widgets.labels import Label

_DICE = ((-14, 5), (12, 6))  # angle and face


class Logo(Label):
    """Paints the game's name and two dice."""

    def __init__(self) -> None:
        super().__init__("Yatzy", wrap=False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.em(4.4))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, size = theme.colours(), min(theme.em(2.6), self.width() / 5.6)
        font, die = theme.font(size, bold=True), centred(QPointF(), size * 0.8, size * 0.8)
        with painting(self) as painter:
            title = QRectF(self.rect()).adjusted(8, 0, 0, 0)
            draw_text(painter, title, self.text(), font, c.on_felt, LEFT)
            for place, (angle, face) in enumerate(_DICE):
                painter.resetTransform()
                right = 8 + text_width(self.text(), font) + size * (0.8 + 0.9 * place)
                painter.translate(right, self.height() / 2 + size * (0.15 - 0.3 * place))
                painter.rotate(angle)
                draw_shadow(painter, die)
                draw_die(painter, die, face, c.accent if face == 6 else c.die, c.pip)
