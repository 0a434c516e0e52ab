"""Portraits to click, and a row of them that wraps."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from yatzy.game.face import Face
from yatzy.ui import theme
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.drawing import (
    centred,
    draw_box,
    draw_text,
    draw_tick,
    painting,
    pen,
)
from yatzy.ui.widgets.labels import tooltip
from yatzy.ui.widgets.player_badge import draw_badge, elided_name

_RING = 4  # pixels around the portrait, for the focus


class FaceButton(Button):
    """A portrait to click. Without a face it is an empty place with a plus."""

    def __init__(
        self, face: Face | None, label: str, action: Callable[[], object], name: str, side: int
    ) -> None:
        super().__init__("", action, name=name)
        self.face, self._side = face, side
        self.on_felt = self.is_ticked = False
        self._caption, self._beside = "", tuple[str, ...]()
        self.describe(label)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFixedSize(side + 2 * _RING, side + 2 * _RING)

    def describe(self, label: str) -> None:
        self.setAccessibleName(label)
        self.setToolTip(tooltip(label))

    def set_caption(self, text: str, beside: Sequence[str] = ()) -> None:
        """A line below the portrait. Cut short, it still differs from those `beside` it."""
        self._caption, self._beside = text, tuple(beside)
        self.setFixedSize(theme.em(5.2), self._side + 2 * _RING + theme.em(1.3))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, side = theme.colours(), self._side
        disc = centred(QPointF(self.width() / 2, _RING + side / 2), side, side)
        mark = c.accent if self.on_felt else c.green
        with painting(self) as painter:
            if self.hasFocus() or self.underMouse():
                ring = pen(mark, 2.5 if self.hasFocus() else 1)
                draw_box(painter, disc.adjusted(-2.5, -2.5, 2.5, 2.5), side, "", ring)
            if self.face:
                draw_badge(painter, disc, self.face)
            else:
                dashes = pen(mark, 1.2, Qt.PenStyle.DashLine)
                draw_box(painter, disc.adjusted(1, 1, -1, -1), side, "", dashes)
                draw_text(painter, disc, "+", theme.font(side * 0.5), mark)
            if self.is_ticked or self.isChecked():
                size = max(side * 0.4, theme.em(0.9))
                spot = QRectF(disc.right() - size + 3, disc.bottom() - size + 3, size, size)
                draw_box(painter, spot, size, c.accent, pen(c.on_accent))
                draw_tick(painter, spot, c.on_accent)
            font = theme.font(theme.em(0.9))
            caption = elided_name(self._caption, self._beside, font, self.width() - 2)
            below = QRectF(self.rect()).adjusted(0, side + 2 * _RING, 0, 0)
            draw_text(painter, below, caption, font, c.on_felt if self.on_felt else c.ink)


class FaceRow(QWidget):
    """Buttons of one size from left to right, on as many lines as they need."""

    def __init__(self, buttons: Sequence[Button] = (), centred: bool = False) -> None:
        super().__init__()
        self._is_centred = centred
        self.buttons: list[Button] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.arrange(buttons)

    def arrange(self, buttons: Sequence[Button]) -> None:
        """Show these, and hide any others."""
        for gone in set(self.buttons) - set(buttons):
            gone.hide()
        self.buttons = list(buttons)
        for button in buttons:
            if button.parent() is not self:
                button.setParent(self)
            button.show()
        self._place()

    def sizeHint(self) -> QSize:
        return QSize(sum(button.width() for button in self.buttons), self.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _place(self) -> None:
        bottom = 0
        for number, button in enumerate(self.buttons):
            count = min(len(self.buttons), max(1, self.width() // button.width()))
            line, place = divmod(number, count)
            left = (self.width() - count * button.width()) // 2 if self._is_centred else 0
            button.move(left + place * button.width(), line * button.height())
            bottom = (line + 1) * button.height()
        self.setFixedHeight(bottom)
