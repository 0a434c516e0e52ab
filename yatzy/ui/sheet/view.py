"""The score sheet on screen."""

from PySide6.QtCore import QEvent, QModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from yatzy.model.game_model import GameModel
from yatzy.ui import theme
from yatzy.ui.actions import is_key_of
from yatzy.ui.sheet.cells import Highlights, is_lit
from yatzy.ui.sheet.model import POINTS, Index, SheetModel
from yatzy.ui.sheet.painter import SheetPainter
from yatzy.ui.text import names
from yatzy.ui.text.language import tr

Action = QAbstractItemView.CursorAction
_MOVING_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_Right)
_JUMPING_KEYS = (Qt.Key.Key_Home, Qt.Key.Key_End, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class SheetView(QTableView):
    """Shows a game model's score sheet and passes it the cells that the player picks."""

    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self._model = model
        self.setObjectName("sheet")
        self.setAccessibleName(tr("Score sheet"))
        self.cells = SheetModel(model.game)
        self.cells.setParent(self)
        self.painter = SheetPainter(theme.em())
        self.roomy = False
        self.caption = ""
        self.pointed = self._pressed = QModelIndex()
        self._hinted: str | None = None
        self.setHorizontalHeader(_Heading(self))
        self.setModel(self.cells)
        self.setItemDelegate(_Delegate(self))
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.setShowGrid(False)
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.cells.modelReset.connect(self._fit)
        model.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        model, game, day = self._model, self._model.game, self._model.match.day
        # While the dice roll, previews would give their faces away.
        highlights = Highlights(not model.is_rolling, model.pending_scratch, model.suggestion.field)
        occasion = [names.game_of(day)] if day else []
        self.caption = " · ".join([*occasion, names.rules_title(game.rules)])
        before = self.cells.game
        self.cells.show_game(game, highlights)
        if game.sheets is not before.sheets:
            self.horizontalHeader().viewport().update()
        if (game.current, game.round) != (before.current, before.round):
            self.setCurrentIndex(QModelIndex())  # or Enter would write into the last turn's cell
        # Where the sheet scrolls, it follows what is new.
        if highlights.hinted and highlights.hinted != self._hinted:
            self.scrollTo(self.cells.index_of(game.current, highlights.hinted))
        elif game.last_entry and game.last_entry is not before.last_entry:
            for seat in (game.last_entry.seat, game.current):
                self.scrollTo(self.cells.index_of(seat, game.last_entry.field))
        self._hinted = highlights.hinted
        self._point_at(self.pointed)

    def can_pick(self, index: Index) -> bool:
        cell = self.cells.cell(index)
        return cell is not None and self._model.can_pick(index.column() - 1, cell.row)

    def step(self, direction: int) -> None:
        """Take the focus and move the cursor as the Down (1) or Up (-1) key does."""
        self.setFocus()
        self.setCurrentIndex(self._next_index(direction))

    def _next_index(self, direction: int) -> QModelIndex:
        """In the column of the player to move, the cursor skips what cannot be picked."""
        model, here = self.cells, self.currentIndex()
        own = model.game.current + 1
        cells = [
            model.index(row, here.column() if here.isValid() else own)
            for row in range(model.rowCount())
        ]
        if cells[0].column() == own:
            cells = [index for index in cells if self.can_pick(index)] or cells
        if not here.isValid():  # the score pad lets filled fields be picked too
            cells = [index for index in cells if index.data(POINTS) is None] or cells
        cells = cells[::direction]
        ahead = (i for i in cells if here.isValid() and (i.row() - here.row()) * direction > 0)
        return next(ahead, cells[0])

    def moveCursor(self, action: Action, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        if action in (Action.MoveUp, Action.MoveDown) or not self.currentIndex().isValid():
            return self._next_index(-1 if action == Action.MoveUp else 1)
        return super().moveCursor(action, modifiers)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if event.key() in (*_MOVING_KEYS, *_JUMPING_KEYS):
            super().keyPressEvent(event)
        elif is_key_of(event, "enter"):
            if not index.isValid():
                self.step(1)
            elif not event.isAutoRepeat():
                self._pick(index, by_mouse=False)
        elif is_key_of(event, "writePoints"):
            self._edit(index)
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        wanted = event.button() == Qt.MouseButton.LeftButton and self.can_pick(index)
        self._pressed = index if wanted else QModelIndex()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._pressed = QModelIndex()  # the second half of a double click is no click

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, QModelIndex()
        if pressed == self.indexAt(event.position().toPoint()):
            self._pick(pressed, by_mouse=True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self.indexAt(event.position().toPoint()))

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt's own would paint every cell, and pick one for a stray Enter to fill."""
        self.update(self.currentIndex())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.update(self.currentIndex())

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(QModelIndex())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        self._edit(self.indexAt(event.pos()) if by_mouse else self.currentIndex())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def _pick(self, index: QModelIndex, by_mouse: bool) -> None:
        if self.can_pick(index):
            pause = QApplication.doubleClickInterval() if by_mouse else 0
            self._model.pick(index.column() - 1, self.cells.rows[index.row()].id, pause)

    def _edit(self, index: QModelIndex) -> None:
        if self.can_pick(index):
            self._model.ask_for_points(index.column() - 1, self.cells.rows[index.row()].id)

    def _point_at(self, index: QModelIndex) -> None:
        if index.column() >= self.cells.columnCount() or index.row() >= self.cells.rowCount():
            index = QModelIndex()
        before, self.pointed = self.pointed, index
        if before != index:
            self.update(before)
            self.update(index)
        hand = self.can_pick(index)
        self.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if hand else Qt.CursorShape.ArrowCursor
        )

    def _fit(self) -> None:
        """Share out the room. The type grows with it; below a readable size the sheet scrolls."""
        rows, seats = self.cells.rows, len(self.cells.columns)
        width, height = self.width(), self.height()
        bar = self.verticalScrollBar().sizeHint().width()
        least_row, least_seat = theme.em(1.45), theme.em(2.75)
        if height < least_row * (len(rows) + 1.2):
            width -= bar
        labels_per_em = SheetPainter(100).label_width(rows) / 100
        by_width = width / (labels_per_em + 4.9 * seats)
        size = int(
            max(theme.em(0.93), min(height / (len(rows) + 1.2) * 0.5, by_width, theme.em(2)))
        )
        self.painter = SheetPainter(size)

        labels = round(self.painter.label_width(rows))
        seat = max(least_seat, min((width - labels) // seats, round(width / (seats + 2.2))))
        labels = max(labels, width - seat * seats)
        if labels + seat * seats > width:
            height -= bar
        self.roomy = self.painter.notes_fit(rows, labels)
        for index in range(seats + 1):
            self.setColumnWidth(index, seat if index else labels)

        pitch = max(least_row, height / (len(rows) + 1.2))
        edges = [round(pitch * (index + 1.2)) for index in range(len(rows) + 1)]
        self.horizontalHeader().setFixedHeight(edges[0])
        for index in range(len(rows)):
            self.setRowHeight(index, edges[index + 1] - edges[index])
        self.viewport().update()

    def minimumSizeHint(self) -> QSize:
        return QSize(100, 100)


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: SheetView) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, rect = self._view, QRectF(option.rect)
        row, cell = view.cells.rows[index.row()], view.cells.cell(index)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if cell is None:
            view.painter.label(painter, rect, row, view.roomy)
        else:
            view.painter.cell(painter, rect, cell, index == view.pointed and view.can_pick(index))
        if view.hasFocus() and index == view.currentIndex():
            view.painter.cursor(painter, rect, row.id)


class _Heading(QHeaderView):
    def __init__(self, view: SheetView) -> None:
        super().__init__(Qt.Orientation.Horizontal, view)
        self._view = view
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, self.minimumHeight())

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        game, seat = self._view.cells.game, section - 1
        if section == 0:
            self._view.painter.caption(painter, QRectF(rect), self._view.caption)
        else:
            sign = ("★" if game.is_over else "▸") if is_lit(game, seat) else ""
            self._view.painter.heading(painter, QRectF(rect), game.players[seat], sign)
