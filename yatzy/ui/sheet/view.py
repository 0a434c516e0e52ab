"""The score sheet on screen."""

from itertools import product

from PySide6.QtCore import QEvent, QModelIndex, QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QRegion,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractItemView, QApplication, QTableView

from yatzy.game import Entry, Game, feats
from yatzy.game.face import FacesOf, by_seat
from yatzy.model.play.game_model import GameModel, Suggestion
from yatzy.ui import theme
from yatzy.ui.actions import is_key_of
from yatzy.ui.sheet import measures
from yatzy.ui.sheet.cells import SUMS, Cell, Highlights, column_of, is_lit
from yatzy.ui.sheet.heading import Head, Heading
from yatzy.ui.sheet.model import POINTS, Index, SheetModel
from yatzy.ui.sheet.painter import SheetPainter
from yatzy.ui.sheet.picture import SheetPicture
from yatzy.ui.text import names
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.animation import Animation, ease_out, phase
from yatzy.ui.widgets.drawing import painting

Action = QAbstractItemView.CursorAction
Hint = QAbstractItemView.ScrollHint
_MOVING_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_Right)
_JUMPING_KEYS = (Qt.Key.Key_Home, Qt.Key.Key_End, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_COUNTING_MS = 450


class SheetView(QTableView):
    """Shows a game model's score sheet and passes it the cells that the player picks.

    Where it must scroll, the names of players and fields and the totals stay in view.
    """

    player_picked = Signal(int, QPoint)  # a seat, and the screen's point below its column's head
    field_indicated = Signal(str)  # the mover's row under the pointer or the cursor; empty for none

    def __init__(self, model: GameModel, faces_of: FacesOf = by_seat) -> None:
        super().__init__()
        self._model, self._faces_of = model, faces_of
        self._faces = faces_of(model.match)
        self.setObjectName("sheet")
        self.setAccessibleName(tr("Score sheet"))
        self.cells = SheetModel(model.game)
        self.cells.setParent(self)
        self.caption = ""
        self.pointed = self._pressed = QModelIndex()
        self._cursor_leads = False  # whether it has moved since the pointer did
        self._hinted: str | None = None
        self._marked: str | None = None  # hinted or golden
        self._counting = Animation(self, _COUNTING_MS, self._redraw_counted)
        self._counted: dict[tuple[int, int], Cell] = {}  # as they were, by row and column
        self._picture = SheetPicture(self, self._paint_cell)
        self._heading = Heading(self)
        self.setHorizontalHeader(self._heading)
        self.setModel(self.cells)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setShowGrid(False)
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self._fit()
        self.horizontalHeader().sectionClicked.connect(self._pick_player)
        self.cells.modelReset.connect(self._start_afresh)
        self.cells.dataChanged.connect(self._redraw)
        model.opened.connect(self._counting.finish)
        model.changed.connect(self._refresh)
        model.scratch_proposed.connect(self._go_to_field)
        self._refresh()

    def colour_of(self, seat: int) -> theme.PlayerColour:
        return theme.colours().players[self._faces[seat].colour]

    def let_players_be_picked(self) -> None:
        self.horizontalHeader().setSectionsClickable(True)
        self.horizontalHeader().viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def show_standing(self, text: str) -> None:
        self.setAccessibleDescription(text)
        self._heading.show_standing(text)

    def _show_heads(self) -> None:
        game = self.cells.game
        heads = [
            Head(name, self._faces[seat], is_lit(game, seat), seat in game.left)
            for seat, name in enumerate(game.players)
        ]
        self._heading.show_heads(self.caption, heads)

    def count_up(self, before: Game, entry: Entry, delay_ms: int) -> None:
        """Show the entry only after the delay, and then let its sums count up to what they are."""
        self._counting.finish()
        cells = column_of(before, entry.seat, self.cells.rows, Highlights(previews=False))
        self._counted = {
            (row, entry.seat + 1): cell
            for row, cell in enumerate(cells)
            if cell.row in (entry.field, *SUMS)
        }
        self._counting.milliseconds = delay_ms + _COUNTING_MS
        self._counting.play()

    def offers(self) -> list[QRectF]:
        """Where in the viewport points are on offer, or a scratch is demanded."""
        seat = self.cells.game.current
        return [
            self.painter.preview_pill(
                QRectF(self.visualRect(self.cells.index(row, seat + 1))), cell
            )
            for row, cell in enumerate(self.cells.columns[seat])
            if cell.preview or cell.forced or cell.pending
        ]

    def _refresh(self) -> None:
        model, game, day = self._model, self._model.game, self._model.match.day
        golden = None
        if model.cheers and model.suggestion == Suggestion():  # a hint's gold must be the only one
            golden = feats.unbeatable(game) or feats.served(game)
        # While the dice roll, previews would give their faces away.
        highlights = Highlights(
            not model.is_rolling, model.pending_scratch, model.suggestion.field, golden
        )._replace(made_up=model.made_up)
        occasion = [names.game_of(day)] if day else []
        self.caption = " · ".join([*occasion, names.rules_title(game.rules)])
        before, faces = self.cells.game, self._faces
        self._faces = self._faces_of(model.match)
        self.cells.show_game(game, highlights)
        if faces != self._faces:
            self._fit()
        self._show_heads()
        if (game.current, game.round) != (before.current, before.round):
            self.setCurrentIndex(QModelIndex())  # or Enter would write into the last turn's cell
        marked = highlights.hinted or golden
        new = marked if marked != self._marked else None
        if new and self.currentIndex() != self.cells.index_of(game.current, new):
            self.setCurrentIndex(QModelIndex())  # Enter leads there, not into an earlier pick
        self._marked = marked
        # Where the sheet scrolls, it follows what is new.
        if highlights.hinted and highlights.hinted != self._hinted:
            self.scrollTo(self.cells.index_of(game.current, highlights.hinted))
        elif game.last_entry and game.last_entry is not before.last_entry:
            for seat in (game.last_entry.seat, game.current):
                self.scrollTo(self.cells.index_of(seat, game.last_entry.field))
        self._hinted = highlights.hinted
        self._point_at(self.pointed)
        self._redraw(self.pointed)

    def can_pick(self, index: Index) -> bool:
        cell = self.cells.cell(index)
        return cell is not None and self._model.can_pick(index.column() - 1, cell.row)

    def step(self, direction: int) -> None:
        """Take the focus and move the cursor as the Down (1) or Up (-1) key does."""
        if not self.hasFocus() and self.currentIndex().column() != self.cells.game.current + 1:
            self.setCurrentIndex(QModelIndex())  # as a click on a column's head leaves it
        self.setFocus()
        self.setCurrentIndex(self._next_index(direction))

    def go_to_first_offer(self) -> None:
        """Take the focus, with the cursor on the hinted or golden field, or else the first."""
        self.setCurrentIndex(QModelIndex())
        self.step(1)

    def go_to_most_points(self) -> None:
        """Take the focus, with the cursor on the field that pays most for the dice."""
        game = self.cells.game
        if field := max(game.choices, key=game.choices.__getitem__, default=None):
            self._go_to_field(field)
        else:
            self.step(1)

    def _go_to_field(self, field: str) -> None:
        self.setFocus()
        self.setCurrentIndex(self.cells.index_of(self.cells.game.current, field))

    def currentChanged(self, current: Index, previous: Index) -> None:
        """Going to another field withdraws a proposed scratch or throw."""
        super().currentChanged(current, previous)
        self._cursor_leads = True
        self._redraw(previous)
        self._follow_cursor()
        model, field = self._model, self._model.pending_scratch
        stays = field and current == self.cells.index_of(model.game.current, field)
        if model.proposed and current.isValid() and not stays:
            model.think_again()

    def _next_index(self, direction: int) -> QModelIndex:
        """In the column of the player to move, the cursor skips what cannot be picked.

        It begins on a field that is hinted or golden.
        """
        model, here = self.cells, self.currentIndex()
        own = model.game.current + 1
        marked = [cell.row for cell in model.columns[own - 1] if cell.hinted or cell.golden]
        if marked and not here.isValid():
            return model.index_of(own - 1, marked[0])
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
            if self._model.is_rolling:
                return  # no field is golden yet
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
        self._follow_cursor()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._follow_cursor()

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
        """A cell's points on the score pad; anywhere else, the column's player."""
        if index.column() > 0 and self._model.can_write(self.cells.rows[index.row()].id):
            self._model.ask_for_points(index.column() - 1, self.cells.rows[index.row()].id)
        else:
            self._pick_player(index.column())

    def _pick_player(self, column: int) -> None:
        if column > 0:
            below = QPoint(self.columnViewportPosition(column), 0)
            self.player_picked.emit(column - 1, self.viewport().mapToGlobal(below))

    def _point_at(self, index: QModelIndex) -> None:
        if index.column() >= self.cells.columnCount() or index.row() >= self.cells.rowCount():
            index = QModelIndex()
        before, self.pointed = self.pointed, index
        if before != index:
            self._cursor_leads = False
            self._redraw(before)
            self._redraw(index)
        hand = self.can_pick(index)
        self.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if hand else Qt.CursorShape.ArrowCursor
        )
        self._indicate()

    def _cursor(self) -> QModelIndex:
        return self.currentIndex() if self.hasFocus() else QModelIndex()

    def _follow_cursor(self) -> None:
        self._redraw(self.currentIndex())
        self._indicate()

    def _indicate(self) -> None:
        both = (
            (self._cursor(), self.pointed) if self._cursor_leads else (self.pointed, self._cursor())
        )
        own = (index for index in both if index.column() in (0, self.cells.game.current + 1))
        self.field_indicated.emit(next((self.cells.rows[index.row()].id for index in own), ""))

    def _start_afresh(self) -> None:
        self.pointed, self._counted = QModelIndex(), {}
        self._fit()
        self.updateGeometry()

    def _fit(self) -> None:
        rows, seats = self.cells.rows, len(self.cells.columns)
        bar = self.verticalScrollBar().sizeHint().width()
        self.measures = sizes = measures.measure(rows, seats, self.width(), self.height(), bar)
        self.painter = SheetPainter(sizes)
        self._picture.fit(sizes, seats)
        for index in range(seats + 1):
            self.setColumnWidth(index, sizes.seat if index else sizes.labels)
        self._heading.fit(sizes)
        for index in range(len(rows)):
            self.setRowHeight(index, sizes.edges[index + 1] - sizes.edges[index])
        self.viewport().update()

    def minimumSizeHint(self) -> QSize:
        return QSize(100, 100)

    def _totals_top(self) -> int:
        last = self.cells.rowCount() - 1
        return min(self.rowViewportPosition(last), self.viewport().height() - self.rowHeight(last))

    def visualRect(self, index: Index) -> QRect:
        rect = super().visualRect(index)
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
        super().scrollTo(index, hint)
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
            self._picture.mark_stale(index.row(), index.column())
            self.viewport().update(self.visualRect(index))

    def _redraw_counted(self) -> None:
        if self._share_counted():
            for row, column in self._counted:
                self._redraw(self.cells.index(row, column))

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

    def _paint_cell(self, painter: QPainter, rect: QRectF, row: int, column: int) -> None:
        if column:
            cell = self.cells.columns[column - 1][row]
            if self._counting.progress < 1 and (row, column) in self._counted:
                cell = self._while_counting(self._counted[row, column], cell)
            pointed = (row, column) == (self.pointed.row(), self.pointed.column())
            pointed = pointed and self.can_pick(self.pointed)
            focused = cell.preview == 0 and self._cursor() == self.cells.index(row, column)
            self.painter.cell(painter, rect, cell, self.colour_of(column - 1), pointed, focused)
        else:
            self.painter.label(painter, rect, self.cells.rows[row], self.cells.game.rules)

    def _share_counted(self) -> float:
        end = self._counting.milliseconds
        return ease_out(phase(self._counting.progress * end, end - _COUNTING_MS, end))

    def _while_counting(self, was: Cell, now: Cell) -> Cell:
        counted = self._share_counted()
        if not counted and now.preview is None:
            return was._replace(lit=now.lit)
        if now.row not in SUMS or now.row == "bonus" or now.points is None or was.points is None:
            return now
        return now._replace(points=round(was.points + (now.points - was.points) * counted))
