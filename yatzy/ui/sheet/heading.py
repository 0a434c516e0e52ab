"""The heads of the sheet's columns."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QPainter
from PySide6.QtWidgets import QHeaderView

from yatzy.ui import theme
from yatzy.ui.sheet.cells import is_lit
from yatzy.ui.text.language import tr

if TYPE_CHECKING:
    from yatzy.ui.sheet.view import SheetView


class Heading(QHeaderView):
    """The caption, then each player's badge and name."""

    def __init__(self, view: "SheetView") -> None:
        super().__init__(Qt.Orientation.Horizontal, view)
        self._view = view
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(1)

    def sizeHint(self) -> QSize:
        return QSize(0, self.minimumHeight())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.sectionClicked.emit(self.logicalIndexAt(event.pos()))

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        view, game, seat = self._view, self._view.cells.game, section - 1
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if section == 0:
            view.painter.caption(painter, QRectF(rect), view.evening_score, view.caption)
            return
        name, colour, c = game.players[seat], view.colour_of(seat), theme.colours()
        if seat in game.left:
            painter.fillRect(rect, QColor(c.band))
            colour = colour._replace(fill=c.band, on_fill=c.soft, ink=c.soft, light=c.edge)
            name = tr("{name} (has left)").format(name=name)
        view.painter.heading(painter, QRectF(rect), name, colour, is_lit(game, seat))
