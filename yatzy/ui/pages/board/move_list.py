"""Every move of a position, ranked."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPointF, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from yatzy.game import Position
from yatzy.ui import theme
from yatzy.ui.actions import is_key_of
from yatzy.ui.sheet.model import Index
from yatzy.ui.text import advice, board
from yatzy.ui.text.language import labelled, tr
from yatzy.ui.widgets import drawing
from yatzy.ui.widgets.drawing import DIE_PITCH, LEFT, RIGHT, draw_box, draw_text, pen
from yatzy.ui.widgets.labels import named

if TYPE_CHECKING:
    from yatzy.strategy import Decision, Verdict

_ROW = 2.1  # in em


class MoveList(QListWidget):
    """A row for each move, as dice or a field, with its cost or its chance to win."""

    chosen = Signal(object)  # the Option
    confirmed = Signal()

    position: Position

    def __init__(self) -> None:
        super().__init__()
        named(self, "moves", tr("All moves, the best first"))
        self.moves: tuple[Decision, ...] = ()
        self.setItemDelegate(_MovePainter(self))
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.currentRowChanged.connect(self._choose)

    def show_moves(self, verdict: "Verdict", tried: "Decision | None") -> None:
        with QSignalBlocker(self):
            if verdict.moves is not self.moves:
                self.moves, self.position = verdict.moves, verdict.comparison.position
                heading = board.figure_heading(verdict.plays_to_win)
                self.clear()
                for each in self.moves:
                    figure = labelled(heading, board.figure(each))
                    self.addItem(f"{advice.move(each.made, self.position)}. {figure}")
            if (row := self.moves.index(tried) if tried else -1) != self.currentRow():
                self.scrollToTop()  # the best stays in view if there is room for both
                self.setCurrentRow(row)

    def _choose(self, row: int) -> None:
        if row >= 0:
            self.chosen.emit(self.moves[row].made)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.em(_ROW * 4))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.em(_ROW * 2))

    def event(self, event: QEvent) -> bool:
        """Up and Down stay here, and don't lead to the sheet."""
        is_offered = event.type() == QEvent.Type.ShortcutOverride
        if is_offered and isinstance(event, QKeyEvent) and is_key_of(event, "changeField"):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not is_key_of(event, "enter"):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.confirmed.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt's own would choose the first move."""
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The tried move stays in view when its comparison takes room."""
        super().resizeEvent(event)
        self.scrollToTop()
        self.scrollTo(self.currentIndex())


class _MovePainter(QStyledItemDelegate):
    def __init__(self, moves: MoveList) -> None:
        super().__init__(moves)
        self._list = moves

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, theme.em(_ROW))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        c, em, moves, row = theme.colours(), theme.em(), self._list, index.row()
        decision, position = moves.moves[row], moves.position
        rect = QRectF(moves.visualRect(index)).adjusted(1.5, 1.5, -1.5, -1.5)
        is_focused = moves.hasFocus() and row == max(0, moves.currentRow())
        is_tried = row == moves.currentRow()
        edge = pen(c.ink, 2.5) if is_focused else pen(c.green, 2) if is_tried else None
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_box(painter, rect, 7, c.marked if row == 0 else "" if row % 2 else c.band, edge)
        room = rect.adjusted(em * 0.4, 0, -em * 0.4, 0)
        figure, font = board.figure(decision), theme.font(em, bold=decision.is_best)
        draw_text(painter, room, figure, font, c.ink, RIGHT)
        room.adjust(0, 0, -drawing.text_width(figure, font) - em * 0.5, 0)
        if keep := decision.made.keep:
            side = min(em * 1.5, room.width() / len(keep) / DIE_PITCH)
            corner = QPointF(room.x(), room.center().y() - side / 2)
            drawing.draw_dice(painter, corner, side, keep, rules=position.rules)
        else:
            field = decision.made.field
            text = board.entry(field, position) if field else advice.move(decision.made, position)
            font = drawing.fitted_font(text, room.width(), em, em * 0.75, bold=False)
            draw_text(painter, room, text, font, c.ink, LEFT)
        painter.restore()
