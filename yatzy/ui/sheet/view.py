"""The score sheet on screen."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QModelIndex, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
)
from PySide6.QtWidgets import QAbstractItemView, QApplication

from yatzy.game import Entry, Game, feats
from yatzy.game.face import FacesOf, by_seat
from yatzy.model.play.game_model import GameModel, Suggestion
from yatzy.ui import theme
from yatzy.ui.actions import is_key_of
from yatzy.ui.sheet.cells import SPANNING, Highlights, is_lit
from yatzy.ui.sheet.counting import Counting
from yatzy.ui.sheet.grid import SheetGrid
from yatzy.ui.sheet.heading import Head
from yatzy.ui.sheet.model import POINTS, Index
from yatzy.ui.text import names
from yatzy.ui.text.language import tr

Action = QAbstractItemView.CursorAction
_MOVING_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_Right)
_JUMPING_KEYS = (Qt.Key.Key_Home, Qt.Key.Key_End, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class SheetView(SheetGrid):
    """Shows a game model's score sheet and passes it the cells that the player picks."""

    player_picked = Signal(int, QPoint)  # a seat, and the screen's point below its column's head
    field_indicated = Signal(str)  # the mover's field under the pointer or the cursor, or empty

    def __init__(self, model: GameModel, faces_of: FacesOf = by_seat) -> None:
        super().__init__(model.game)
        self._model, self._faces_of = model, faces_of
        self._faces = faces_of(model.match)
        self.setObjectName("sheet")
        self.setAccessibleName(tr("Score sheet"))
        self.caption = ""
        self.pointed = self._pressed = QModelIndex()
        self._cursor_leads = False  # whether it has moved since the pointer did
        self._hinted: str | None = None
        self._marked: str | None = None  # hinted or golden
        self._counting = Counting(self, self.cells, self._redraw)
        self.setModel(self.cells)
        self._fit()
        self._heading.sectionClicked.connect(self._pick_head)
        self._heading.menu_wanted.connect(self._pick_player)
        self.cells.modelReset.connect(self._start_afresh)
        model.opened.connect(self._counting.finish)
        model.changed.connect(self._refresh)
        model.scratch_proposed.connect(self._go_to_field)
        self._refresh()

    def colour_of(self, seat: int) -> theme.PlayerColour:
        return theme.colours().players[self._faces[seat].colour]

    def let_players_be_picked(self) -> None:
        self.horizontalHeader().viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def show_standing(self, text: str) -> None:
        self.setAccessibleDescription(text)
        self._heading.show_standing(text)

    def _show_heads(self) -> None:
        game, heads = self.cells.game, []
        for seat, name in enumerate(game.players):
            multipliers = () if seat in self.cells.folded else game.rules.columns
            state = self._faces[seat], is_lit(game, seat), seat in game.left
            heads.append(Head(name, *state, self._shown_sections(seat), multipliers))
        self._heading.show_heads(self.caption, heads)

    def count_up(self, before: Game, entry: Entry, delay_ms: int) -> None:
        """Show the entry only after the delay, and then let its sums count up to what they are."""
        self._counting.start(before, entry, delay_ms)

    def offers(self) -> list[QRectF]:
        """Where in the viewport points are on offer, or a scratch is demanded."""
        return [
            self.painter.preview_pill(QRectF(self.visualRect(index)), cell)
            for index in self._cells_in(self._own_sections())
            if (cell := self.cells.cell(index)) and (cell.preview or cell.forced or cell.pending)
        ]

    def _own_sections(self) -> range:
        return self.cells.sections(self.cells.game.current)

    def _cells_in(self, sections: Iterable[int]) -> list[QModelIndex]:
        rows = range(len(self.cells.rows))
        return [self.cells.index(row, section) for section in sections for row in rows]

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
        has_passed = (game.current, game.round) != (before.current, before.round)
        if has_passed:
            self.setCurrentIndex(QModelIndex())  # or Enter would write into the last turn's cell
        self._look_at(None if has_passed or game.dice != before.dice else self._looked_at)
        self._show_heads()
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
            self.show_columns(self._first_seat())
        self._hinted = highlights.hinted
        self._point_at(self.pointed)
        self._redraw(self.pointed)

    def can_pick(self, index: Index) -> bool:
        seat = self.cells.seat_at(index.column())
        is_open = seat >= 0 and seat not in self.cells.folded
        return is_open and self._model.can_pick(seat, self.cells.id_at(index))

    def step(self, direction: int) -> None:
        """Take the focus and move the cursor as the Down (1) or Up (-1) key does."""
        if not self.hasFocus() and self.currentIndex().column() not in self._own_sections():
            self.setCurrentIndex(QModelIndex())  # it was left among another player's cells
        self.setFocus()
        self.setCurrentIndex(self._next_index(direction))

    def go_to_first_offer(self) -> None:
        """Take the focus, with the cursor on the hinted or golden field, or else the first."""
        self.setCurrentIndex(QModelIndex())
        self.step(1)

    def go_to_most_points(self) -> None:
        """Take the focus, with the cursor on the field that pays most for the dice."""
        game = self.cells.game
        if field := feats.best_paid(game, game.choices):
            self._go_to_field(field)
        else:
            self.step(1)

    def _go_to_field(self, field: str) -> None:
        self.setFocus()
        self.setCurrentIndex(self.cells.index_of(self.cells.game.current, field))

    def currentChanged(self, current: Index, previous: Index) -> None:
        """Going to another field withdraws a proposed scratch or throw.

        A folded player unfolds while the cursor is there.
        """
        if current.column() > 0:
            self._look_at(self.cells.seat_at(current.column()))
        super().currentChanged(current, previous)
        self._cursor_leads = True
        self._redraw(previous)
        self._follow_cursor()
        model, field = self._model, self._model.pending_scratch
        stays = field and current == self.cells.index_of(model.game.current, field)
        if model.proposed and current.isValid() and not stays:
            model.think_again()

    def _next_index(self, direction: int) -> QModelIndex:
        """The cursor runs through the columns of the player to move, one after the other, and
        skips what cannot be picked. It begins on a field that is hinted or golden.
        """
        here, own = self.currentIndex(), self._own_sections()
        if here.isValid() and here.column() not in own:
            cells = self._cells_in([here.column()])
        else:
            cells = self._cells_in(own)
            cells = [index for index in cells if self.can_pick(index)] or cells
        if not here.isValid():
            if self._marked:
                return self.cells.index_of(self.cells.game.current, self._marked)
            # The score pad lets filled fields be picked too.
            cells = [index for index in cells if index.data(POINTS) is None] or cells
            return cells[::direction][0]

        def place(index: QModelIndex) -> tuple[int, int]:
            return index.column() * direction, index.row() * direction

        cells = cells[::direction]
        return next((index for index in cells if place(index) > place(here)), cells[0])

    def moveCursor(self, action: Action, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        here = self.currentIndex()
        if action in (Action.MoveUp, Action.MoveDown) or not here.isValid():
            return self._next_index(-1 if action == Action.MoveUp else 1)
        if action == Action.MoveLeft and here.column():  # Qt would skip what is folded away
            return here.siblingAtColumn(here.column() - 1)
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
        is_own = index.column() in self._own_sections() and not self.cells.game.is_over
        wanted = self.can_pick(index) or (index.column() > 0 and not is_own)
        is_left = event.button() == Qt.MouseButton.LeftButton
        self._pressed = index if wanted and is_left else QModelIndex()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._pressed = QModelIndex()  # the second half of a double click is no click

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, QModelIndex()
        if not pressed.isValid() or pressed != self.indexAt(event.position().toPoint()):
            return
        if self.can_pick(pressed):
            self._pick(pressed, by_mouse=True)
        else:
            self._fold_or_unfold(self.cells.seat_at(pressed.column()))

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

    def _pick(self, index: QModelIndex, by_mouse: bool) -> None:
        if self.can_pick(index):
            pause = QApplication.doubleClickInterval() if by_mouse else 0
            self._model.pick(self.cells.seat_at(index.column()), self.cells.id_at(index), pause)

    def _edit(self, index: QModelIndex) -> None:
        """Ask for a cell's points on the score pad, or else open the player's menu."""
        if self.can_pick(index) and self._model.pad.can_write(field := self.cells.id_at(index)):
            self._model.pad.ask_for_points(self.cells.seat_at(index.column()), field)
        else:
            self._pick_player(index.column())

    def _fold_or_unfold(self, seat: int) -> None:
        self._look_at(seat if seat in self.cells.folded else None)
        self._point_at(QModelIndex())  # another cell is under the pointer now

    def _pick_head(self, section: int) -> None:
        if self._is_folded(section):
            self._fold_or_unfold(self.cells.seat_at(section))
        else:
            self._pick_player(section)

    def _pick_player(self, section: int) -> None:
        if section > 0:
            below = self.viewport().mapToGlobal(QPoint(self.columnViewportPosition(section), 0))
            self.player_picked.emit(self.cells.seat_at(section), below)

    def _point_at(self, index: QModelIndex) -> None:
        if index.column() >= self.cells.columnCount() or index.row() >= self.cells.rowCount():
            index = QModelIndex()
        before, self.pointed = self.pointed, index
        if before != index:
            self._cursor_leads = False
            self._redraw(before)
            self._redraw(index)
        hand = self.can_pick(index) or self._is_folded(index.column())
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
        own = self._own_sections()
        index = next((each for each in both if each.column() in (0, *own)), None)
        if index and not index.column():  # a label stands for the row's first open cell
            row = [index.siblingAtColumn(section) for section in own]
            index = next((each for each in row if each.data(POINTS) is None), row[0])
        self.field_indicated.emit(self.cells.id_at(index) if index else "")

    def _start_afresh(self) -> None:
        self.pointed, self._looked_at = QModelIndex(), None
        self._counting.forget()
        self._fit()
        self.updateGeometry()

    def _paint_cell(self, painter: QPainter, rect: QRectF, row: int, column: int) -> None:
        rules, seat = self.cells.game.rules, self.cells.seat_at(column)
        if not column:
            self.painter.label(painter, rect, self.cells.rows[row], rules)
            return
        sections, colour = self.cells.sections(seat), self.colour_of(seat)
        if seat in self.cells.folded:
            cells = [self._counting.cell(row, section) for section in sections]
            self.painter.folded(painter, rect, cells, colour)
        else:
            cell, width = self._counting.cell(row, column), self.measures.seat
            pointed = (row, column) == (self.pointed.row(), self.pointed.column())
            pointed = pointed and self.can_pick(self.pointed)
            focused = cell.preview == 0 and self._cursor() == self.cells.index(row, column)
            if cell.row in SPANNING:  # each column shows its part of the whole
                in_view = max(1, min(len(sections), (self.width() - self.measures.labels) // width))
                before = column - sections[0]
                whole = rect.adjusted(-before * width, 0, (in_view - 1 - before) * width, 0)
                cell, rect = (
                    (cell, whole) if before < in_view else (cell._replace(points=None), rect)
                )
            self.painter.cell(painter, rect, cell, colour, pointed, focused)
        if rules.has_columns and column == sections[0]:
            self.painter.divider(painter, rect)
