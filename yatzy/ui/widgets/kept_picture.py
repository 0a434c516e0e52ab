"""A widget's painting, kept for as long as it stays the same."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from yatzy.ui import theme
from yatzy.ui.widgets.drawing import painting


class KeptPicture:
    """Qt repaints all that lies under an animation for each frame. This makes that a mere copy."""

    def __init__(self, widget: QWidget, draw: Callable[[QPainter], None]) -> None:
        self._widget, self._draw = widget, draw
        self._pixmap = QPixmap()
        self._made_for: object = None
        widget.destroyed.connect(self._release)

    def _release(self) -> None:
        """The widget's Python half is part of a cycle, and outlives it by a long time."""
        self._pixmap = QPixmap()

    def paint(self, *state: object) -> None:
        """For a paint event. `state` is all that the picture depends on besides size and theme."""
        size, ratio = self._widget.size(), self._widget.devicePixelRatio()
        if self._made_for != (made_for := (state, size, ratio, theme.colours())):
            self._made_for = made_for
            pixels = (size + QSize(1, 1)) * ratio  # a fractional ratio may round the widget up
            if self._pixmap.size() != pixels:
                self._pixmap = QPixmap(pixels)
            self._pixmap.setDevicePixelRatio(ratio)
            self._pixmap.fill(Qt.GlobalColor.transparent)
            with painting(self._pixmap) as painter:
                self._draw(painter)
        with QPainter(self._widget) as painter:
            painter.drawPixmap(0, 0, self._pixmap)
