"""The sheet's cells as one picture, so that what moves over them costs a copy and no more."""

from collections.abc import Callable
from itertools import accumulate, pairwise, product

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from yatzy.ui import theme
from yatzy.ui.sheet.measures import Measures
from yatzy.ui.widgets.drawing import painting, snapped


class SheetPicture:
    """Keeps the painted cells, and paints again only those that are marked as stale."""

    def __init__(self, view: QWidget, paint: Callable[[QPainter, QRectF, int, int], None]) -> None:
        """`paint` takes a cell's rectangle, row and column."""
        self._paint = paint
        self._stale: set[tuple[int, int]] = set()
        view.destroyed.connect(self._release)

    def fit(self, measures: Measures, widths: list[int], same_cells: bool) -> None:
        """`widths` has one for each of the table's columns: 0 where it is folded away.

        With the `same_cells` and measures, only the columns that move or fold are painted again.
        """
        lefts = [0, *accumulate(widths)]
        if same_cells and (measures, lefts[-1]) == (self._measures, self._lefts[-1]):
            # A player's first column folds without moving, but the next one then has no width.
            moved = (
                n for n, w in enumerate(widths) if w and lefts[n : n + 3] != self._lefts[n : n + 3]
            )
            self._stale |= set(product(range(len(self._tops) - 1), moved))
        else:
            self._release()
        self._measures: Measures = measures
        self._tops: list[int] = [edge - measures.edges[0] for edge in measures.edges]
        self._lefts: list[int] = lefts
        self.size = QSize(lefts[-1], self._tops[-1])

    def _release(self) -> None:
        self._pixmap = QPixmap()
        self._made_for: object = None

    def mark_stale(self, row: int, column: int) -> None:
        self._stale.add((row, column))

    def pixmap(self, pixel_ratio: float) -> QPixmap:
        if self._made_for != (pixel_ratio, theme.colours()):
            self._made_for = (pixel_ratio, theme.colours())
            self._pixmap = QPixmap(self.size * pixel_ratio)
            self._pixmap.setDevicePixelRatio(pixel_ratio)
            self._pixmap.fill(theme.colours().paper)
            shown = [n for n, (left, right) in enumerate(pairwise(self._lefts)) if right > left]
            self._stale = set(product(range(len(self._tops) - 1), shown))
        if self._stale:
            with painting(self._pixmap) as painter:
                for row, column in sorted(self._stale):
                    rect = self._rect(row, column, pixel_ratio)
                    painter.setClipRect(rect)
                    self._paint(painter, rect, row, column)
            self._stale.clear()
        return self._pixmap

    def _rect(self, row: int, column: int, pixel_ratio: float) -> QRectF:
        """At 125 %, an edge in the middle of a pixel would show as a seam."""
        edges = (*self._lefts[column : column + 2], *self._tops[row : row + 2])
        left, right, top, bottom = (snapped(edge, pixel_ratio) for edge in edges)
        return QRectF(left, top, right - left, bottom - top)
