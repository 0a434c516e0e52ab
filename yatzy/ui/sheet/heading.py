"""The heads of the sheet's columns."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QWidget

from yatzy.game.face import Face
from yatzy.ui import theme
from yatzy.ui.sheet.measures import INSET, Measures
from yatzy.ui.sheet.painter import SheetPainter
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.drawing import fill_sharply, text_width
from yatzy.ui.widgets.kept_picture import KeptPicture
from yatzy.ui.widgets.labels import FittedLabel
from yatzy.ui.widgets.player_badge import elided_name


class Head(NamedTuple):
    """What stands above one player's columns."""

    name: str
    face: Face
    is_lit: bool
    has_left: bool
    sections: range  # those that are shown
    multipliers: tuple[int, ...]  # none while the columns are folded


class _Standing(FittedLabel):
    """Breaks its line before the last part, and cuts long names rather than shrink for them."""

    def __init__(self, players: Callable[[], list[str]]) -> None:
        super().__init__(0, name="standing")
        self._players = players

    def _wording(self) -> str:
        text, players = "\n".join(self.text().rsplit(" · ", 1)), self._players()
        room = max(self.width() * 0.45, self.font().pixelSize() * 5)
        for name in sorted(players, key=len, reverse=True):
            text = text.replace(name, elided_name(name, players, self.font(), room))
        return text


class Heading(QHeaderView):
    """The caption or a series' standing, then each player's portrait, name and multipliers."""

    menu_wanted = Signal(int)  # the section

    def __init__(self, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(1)
        self._picture = KeptPicture(self.viewport(), self._draw)
        self._caption, self._heads = "", list[Head]()
        self._standing: _Standing | None = None
        self._pressed: int | None = None

    def fit(self, measures: Measures) -> None:
        self._measures, self._painter = measures, SheetPainter(measures)
        self.setFixedHeight(measures.edges[0])
        self._place_standing()
        self.viewport().update()

    def show_heads(self, caption: str, heads: list[Head]) -> None:
        if (caption, heads) != (self._caption, self._heads):
            self._caption, self._heads = caption, heads
            self.viewport().update()

    def show_standing(self, text: str) -> None:
        """Show a series' standing in the caption's place. Its label is made on first use."""
        if self._standing is None:
            self._standing = _Standing(lambda: [head.name for head in self._heads])
            self._standing.setParent(self)  # the viewport would scroll it along
            self._place_standing()
        self._standing.say(text)
        self.viewport().update()

    def sizeHint(self) -> QSize:
        return QSize(0, self.minimumHeight())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Qt's own would move the sheet's cursor, which unfolds columns in mid-click."""
        is_left = event.button() == Qt.MouseButton.LeftButton
        self._pressed = self.logicalIndexAt(event.position().toPoint()) if is_left else None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._pressed = None

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed == self.logicalIndexAt(event.position().toPoint()):
            self.sectionClicked.emit(pressed)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(self.logicalIndexAt(event.pos()))

    def paintEvent(self, event: QPaintEvent) -> None:
        self._picture.paint(self._heads, self._shown_caption(), self._measures, self.offset())

    def _shown_caption(self) -> str:
        return "" if self._standing and self._standing.text() else self._caption

    def _place_standing(self) -> None:
        if label := self._standing:
            size = self._measures.type_size
            room = self._measures.edges[0] - 2
            # In more than two lines it would break long scores apart instead of shrinking.
            label.setFixedHeight(min(room, round(size * 2.6)))
            inset = round(size * INSET)
            top = 1 + (room - label.height()) // 2
            label.setGeometry(inset, top, self._measures.labels - inset - 2, label.height())
            theme.set_type(label, size * 0.95)

    def _draw(self, painter: QPainter) -> None:
        c, size = theme.colours(), self._measures.type_size
        corner = QRectF(0, 0, self._measures.labels, self.height())
        self._painter.caption(painter, corner, self._shown_caption())
        painter.setClipRect(QRectF(self.rect()).adjusted(corner.width(), 0, 0, 0))
        table = [head.name for head in self._heads]
        lower = self._measures.multipliers
        for head in self._heads:
            left = self.sectionViewportPosition(head.sections[0])
            width = self._measures.seat * len(head.sections)
            rect = QRectF(left, 0, width, self.height() + 1)  # a fractional ratio may round it up
            colour, text = c.players[head.face.colour], head.name
            if head.has_left:
                fill_sharply(painter, rect, c.band)
                colour = colour._replace(fill=c.band, on_fill=c.soft, ink=c.soft, light=c.edge)
                noted = tr("{name} (has left)").format(name=head.name)
                if text_width(noted, theme.font(size, bold=True)) + 2 * size < rect.width():
                    text = noted
            if lower:
                line = QRectF(left, self.height() - lower, width, lower + 1)
                self._painter.multipliers(painter, line, head.multipliers, colour, head.is_lit)
                rect.setBottom(line.top())
            if len(head.sections) > 1:  # the name stays in view while the columns scroll
                rect &= QRectF(self.rect()).adjusted(corner.width(), 0, 0, 0)
            if rect.width() > size:
                self._painter.heading(painter, rect, text, table, head.face, colour, head.is_lit)
            if lower:
                self._painter.divider(painter, QRectF(left, 0, width, self.height() + 1))
