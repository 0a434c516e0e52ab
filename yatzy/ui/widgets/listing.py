"""A small table of labels, for figures that are only read."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from yatzy.ui import theme
from yatzy.ui.widgets.drawing import draw_box, painting
from yatzy.ui.widgets.labels import ElidedLabel, Label

_PADDING = 4


class Listing(QWidget):
    """Rows of text under a heading row. Every other row has a band, for the eye to follow."""

    def __init__(self, heads: Sequence[str], rows: Iterable[Sequence[str]], wide: int = 0) -> None:
        """The column `wide` holds names: it takes the spare room, and is cut short if need be."""
        super().__init__()
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(2 * _PADDING, 0, 2 * _PADDING, _PADDING)
        grid.setHorizontalSpacing(theme.em(1.3))
        grid.setVerticalSpacing(2 * _PADDING)
        grid.setColumnStretch(wide, 1)
        grid.setColumnMinimumWidth(wide, theme.em(5))
        for line, texts in enumerate([heads, *rows]):
            for place, text in enumerate(texts):
                look = "" if line else "small"
                label = ElidedLabel(text, look) if place == wide else Label(text, look, wrap=False)
                if place != wide:
                    label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
                grid.addWidget(label, line, place)

    def spread_out(self) -> None:
        """For many figures: all columns share the spare room, and can do with less."""
        self._grid.setHorizontalSpacing(theme.em(0.45))
        for place in range(self._grid.columnCount()):
            self._grid.setColumnStretch(place, 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            for line in range(1, self._grid.rowCount(), 2):
                cell = self._grid.cellRect(line, 0)
                band = QRectF(0, cell.y() - _PADDING, self.width(), cell.height() + 2 * _PADDING)
                draw_box(painter, band, 6, theme.colours().band)
