"""Where the sheet's cells lie on screen: fitted, folded and scrolled."""

from itertools import product

from PySide6.QtCore import QModelIndex, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRegion, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QTableView

from yatzy.game import Game
from yatzy.ui import theme
from yatzy.ui.sheet import measures
from yatzy.ui.sheet.heading import Heading
from yatzy.ui.sheet.model import Index, SheetModel
from yatzy.ui.sheet.painter import SheetPainter
from yatzy.ui.sheet.picture import SheetPicture
from yatzy.ui.widgets.drawing import painting

Hint = QAbstractItemView.ScrollHint


class SheetGrid(QTableView):
    """Fits a sheet into its room. A subclass sets the model and paints cells and heads.

    Where several columns a player do not fit, the players fold into one column each, except the
    one to move and one who is looked at. Where it must scroll even so, the names of players and
    fields and the totals stay in view.
    """

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.cells = SheetModel(game)
        self.cells.setParent(self)
        self._looked_at: int | None = None
        self._has_room = True  # for everybody's columns
        self._picture = SheetPicture(self, self._paint_cell)
        self._heading = Heading(self)
        self.setHorizontalHeader(self._heading)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setShowGrid(False)
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.cells.dataChanged.connect(self._redraw)

    def _paint_cell(self, painter: QPainter, rect: QRectF, row: int, column: int) -> None:
        raise NotImplementedError

    def _show_heads(self) -> None:
        raise NotImplementedError

    def band(self, seat: int, row: str) -> QRect:
        """One row of all a player's columns, in the viewport."""
        first = self.cells.index_of(seat, row)
        last = first.siblingAtColumn(self.cells.sections(seat)[-1])
        return self.visualRect(first) | self.visualRect(last)

    def show_columns(self, seat: int) -> None:
        """Scroll sideways to a player's columns, or to the first of them."""
        sections, bar = self._shown_sections(seat), self.horizontalScrollBar()
        left = self._heading.sectionPosition(sections[0])
        right = left + self.measures.seat * len(sections)
        reaching = max(bar.value(), right - self.viewport().width())
        bar.setValue(min(reaching, left - self.measures.labels))

    def _look_at(self, seat: int | None) -> None:
        """Unfold this player too, and fold whoever was looked at before."""
        self._looked_at = seat
        if self._seats_to_fold() != self.cells.folded:
            self._fit(same_cells=True)
            if self._is_folded(self.currentIndex().column()):
                self.setCurrentIndex(QModelIndex())

    def _is_folded(self, section: int) -> bool:
        return self.cells.seat_at(section) in self.cells.folded

    def _first_seat(self) -> int:
        game = self.cells.game
        return game.winners[0] if game.is_over else game.current

    def _seats_to_fold(self) -> frozenset[int]:
        seats = frozenset(() if self._has_room else range(len(self.cells.game.players)))
        return seats - {self._first_seat(), self._looked_at}

    def _shown_sections(self, seat: int) -> range:
        return self.cells.sections(seat)[: 1 if seat in self.cells.folded else None]

    def _shown(self, index: Index) -> Index:
        """The cell that is shown for this one: in a folded player, that of the first column."""
        seat = self.cells.seat_at(index.column())
        is_folded = seat in self.cells.folded
        return self.cells.index(index.row(), self.cells.sections(seat)[0]) if is_folded else index

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def _fit(self, same_cells: bool = False) -> None:
        cells, rows, width = self.cells, self.cells.rows, self.width()
        is_plain = not cells.game.rules.has_columns
        self._has_room = is_plain or measures.has_room(rows, len(cells.columns), width)
        cells.folded = self._seats_to_fold()
        shown = {n for seat in range(len(cells.game.players)) for n in self._shown_sections(seat)}
        bar = self.verticalScrollBar().sizeHint().width()
        self.measures = sizes = measures.measure(rows, len(shown), width, self.height(), bar)
        self.painter = SheetPainter(sizes)
        widths = [sizes.labels, *(sizes.seat * (n in shown) for n in range(1, cells.columnCount()))]
        self._picture.fit(sizes, widths, same_cells)
        for section, each in enumerate(widths):
            self.setColumnHidden(section, not each)
            if each:
                self.setColumnWidth(section, each)
        self._heading.fit(sizes)
        self._show_heads()
        for index in range(len(rows)):
            self.setRowHeight(index, sizes.edges[index + 1] - sizes.edges[index])
        if not is_plain:
            self.updateGeometries()  # Qt would put off the scroll bar's new range
            self.show_columns(self._first_seat() if self._looked_at is None else self._looked_at)
        self.viewport().update()

    def minimumSizeHint(self) -> QSize:
        return QSize(100, 100)

    def _totals_top(self) -> int:
        last = self.cells.rowCount() - 1
        return min(self.rowViewportPosition(last), self.viewport().height() - self.rowHeight(last))

    def visualRect(self, index: Index) -> QRect:
        rect = super().visualRect(self._shown(index))
        if index.row() == self.cells.rowCount() - 1:
            rect.moveTop(self._totals_top())
        if index.column() == 0:
            rect.moveLeft(0)
        return rect

    def indexAt(self, point: QPoint) -> QModelIndex:
        index = super().indexAt(point)
        if index.isValid() and point.x() < self.columnWidth(0):
            index = index.siblingAtColumn(0)
        on_totals = index.isValid() and point.y() >= self._totals_top()
        return index.siblingAtRow(self.cells.rowCount() - 1) if on_totals else index

    def scrollTo(self, index: Index, hint: Hint = Hint.EnsureVisible) -> None:
        super().scrollTo(self._shown(index), hint)
        covered = self.visualRect(index).bottom() + 1 - self._totals_top()
        if covered > 0 and index.isValid() and index.row() < self.cells.rowCount() - 1:
            self.verticalScrollBar().setValue(self.verticalScrollBar().value() + covered)
        covered = self.columnWidth(0) - self.visualRect(index).left()
        if covered > 0 and index.column() > 0:
            self.horizontalScrollBar().setValue(self.horizontalScrollBar().value() - covered)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.viewport().update()  # labels and totals don't move along
        self.horizontalHeader().viewport().update()

    def _redraw(self, index: Index) -> None:
        if index.isValid():
            self._picture.mark_stale(index.row(), self._shown(index).column())
            self.viewport().update(self.visualRect(index))

    def paintEvent(self, event: QPaintEvent) -> None:
        picture, cursor = self._picture.pixmap(self.devicePixelRatio()), self.currentIndex()
        whole, labels, totals = self.viewport().rect(), self.measures.labels, self._totals_top()
        across, down = self.horizontalOffset(), self.verticalOffset()
        lifted = self.rowViewportPosition(self.cells.rowCount() - 1) - totals
        strips = ((0, labels, 0), (labels, whole.width(), across))
        bands = ((0, totals, down), (totals, whole.height(), down + lifted))
        with painting(self.viewport()) as painter:
            covered = QRect(QPoint(), self._picture.size - QSize(1, 1))  # it may be rounded down
            painter.setClipRegion(QRegion(whole) - QRegion(covered))
            painter.fillRect(whole, QColor(theme.colours().paper))
            for (left, right, x), (top, bottom, y) in product(strips, bands):
                part = QRect(left, top, right - left, bottom - top)
                if not part.intersects(event.rect()):
                    continue
                painter.setClipRect(part)
                painter.drawPixmap(-x, -y, picture)
                in_part = (cursor.column() > 0, cursor.row() == self.cells.rowCount() - 1)
                if self.hasFocus() and cursor.isValid() and in_part == (left > 0, top > 0):
                    rect = QRectF(self.visualRect(cursor))
                    self.painter.cursor(painter, rect, self.cells.rows[cursor.row()].id)
