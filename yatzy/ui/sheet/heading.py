"""The heads of the sheet's columns."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QWidget

from yatzy.game.face import Face
from yatzy.ui import theme
from yatzy.ui.sheet.measures import INSET, Measures
from yatzy.ui.sheet.painter import SheetPainter
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.drawing import fill_sharply, text_width
from yatzy.ui.widgets.kept_picture import KeptPicture
from yatzy.ui.widgets.labels import FittedLabel


class Head(NamedTuple):
    """What one column's head shows."""

    name: str
    face: Face
    is_lit: bool
    has_left: bool


class Heading(QHeaderView):
    """The caption or a series' standing, then each player's portrait and name."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(1)
        self._picture = KeptPicture(self.viewport(), self._draw)
        self._caption, self._heads = "", list[Head]()
        self._standing: FittedLabel | None = None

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
        """In the caption's place. Only a sheet that is told of a standing has its label."""
        if self._standing is None:
            self._standing = FittedLabel(0, name="standing")
            self._standing.setParent(self)  # the viewport would scroll it along
            self._place_standing()
        self._standing.say(text)
        self.viewport().update()

    def sizeHint(self) -> QSize:
        return QSize(0, self.minimumHeight())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.sectionClicked.emit(self.logicalIndexAt(event.pos()))

    def paintEvent(self, event: QPaintEvent) -> None:
        self._picture.paint(self._heads, self._shown_caption(), self._measures, self.offset())

    def _shown_caption(self) -> str:
        return "" if self._standing and self._standing.text() else self._caption

    def _place_standing(self) -> None:
        if label := self._standing:
            size = self._measures.type_size
            label.setFixedHeight(self._measures.edges[0] - 2)
            inset = round(size * INSET)
            label.setGeometry(inset, 1, self._measures.labels - inset - 2, label.height())
            theme.set_type(label, size * 0.95)

    def _draw(self, painter: QPainter) -> None:
        c, size = theme.colours(), self._measures.type_size
        corner = QRectF(0, 0, self._measures.labels, self.height())
        self._painter.caption(painter, corner, self._shown_caption())
        painter.setClipRect(QRectF(self.rect()).adjusted(corner.width(), 0, 0, 0))
        table = [head.name for head in self._heads]
        for section, head in enumerate(self._heads, 1):
            left, width = self.sectionViewportPosition(section), self.sectionSize(section)
            rect = QRectF(left, 0, width, self.height() + 1)  # a fractional ratio may round it up
            colour, text = c.players[head.face.colour], head.name
            if head.has_left:
                fill_sharply(painter, rect, c.band)
                colour = colour._replace(fill=c.band, on_fill=c.soft, ink=c.soft, light=c.edge)
                noted = tr("{name} (has left)").format(name=head.name)
                if text_width(noted, theme.font(size, bold=True)) + 2 * size < rect.width():
                    text = noted
            self._painter.heading(painter, rect, text, table, head.face, colour, head.is_lit)
