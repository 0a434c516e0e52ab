"""The heads of the sheet's columns."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView

from yatzy.ui import theme
from yatzy.ui.sheet.cells import is_lit
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.drawing import text_width
from yatzy.ui.widgets.kept_picture import KeptPicture

if TYPE_CHECKING:
    from yatzy.ui.sheet.view import SheetView


class Heading(QHeaderView):
    """The caption, then each player's badge and name."""

    def __init__(self, view: "SheetView") -> None:
        super().__init__(Qt.Orientation.Horizontal, view)
        self._view = view
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(1)
        self._picture = KeptPicture(self.viewport(), self._draw)

    def sizeHint(self) -> QSize:
        return QSize(0, self.minimumHeight())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.sectionClicked.emit(self.logicalIndexAt(event.pos()))

    def paintEvent(self, event: QPaintEvent) -> None:
        view, game = self._view, self._view.cells.game
        heads = [(view.colour_of(s), is_lit(game, s)) for s in range(len(game.players))]
        words = (view.evening_score, view.caption, game.players, game.left)
        self._picture.paint(heads, words, view.measures, self.offset())

    def _draw(self, painter: QPainter) -> None:
        view, game, c = self._view, self._view.cells.game, theme.colours()
        corner = QRectF(0, 0, view.measures.labels, self.height())
        view.painter.caption(painter, corner, view.evening_score, view.caption)
        painter.setClipRect(QRectF(self.rect()).adjusted(corner.width(), 0, 0, 0))
        for seat, name in enumerate(game.players):
            rect, colour, text = self._rect(seat + 1), view.colour_of(seat), name
            if seat in game.left:
                painter.fillRect(rect, QColor(c.band))
                colour = colour._replace(fill=c.band, on_fill=c.soft, ink=c.soft, light=c.edge)
                noted, size = tr("{name} (has left)").format(name=name), view.measures.type_size
                if text_width(noted, theme.font(size, bold=True)) + 2 * size < rect.width():
                    text = noted
            view.painter.heading(painter, rect, text, colour, is_lit(game, seat))

    def _rect(self, section: int) -> QRectF:
        left = self.sectionViewportPosition(section)
        return QRectF(left, 0, self.sectionSize(section), self.height())
