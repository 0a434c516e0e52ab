"""A player's colour with their initial, so that colour never stands alone."""

from PySide6.QtCore import QRectF, QTextBoundaryFinder
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from yatzy.ui import theme
from yatzy.ui.widgets.drawing import draw_box, draw_text, painting, pen


class PlayerBadge(QWidget):
    """A disc in a player's colour with their initial, for paper and for felt."""

    def __init__(self, name: str = "", colour: int = 0, side: int = 0) -> None:
        super().__init__()
        side = side or theme.em(1.8)
        self.setFixedSize(side, side)
        self.show_player(name, colour)

    def show_player(self, name: str, colour: int) -> None:
        self._name, self._colour = name, colour
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = theme.colours().players[self._colour]
        with painting(self) as painter:
            draw_badge(painter, QRectF(self.rect()), self._name, colour)


def draw_badge(painter: QPainter, rect: QRectF, name: str, colour: theme.PlayerColour) -> None:
    """Its light rim sets it off from felt and from dark paper."""
    rim = max(1.0, rect.width() / 18)
    disc = rect.adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2)
    draw_box(painter, disc, disc.width() / 2, colour.fill, pen(colour.light, rim))
    font = theme.font(rect.width() * 0.52, bold=True)
    draw_text(painter, rect, initial(name), font, colour.on_fill)


def initial(name: str) -> str:
    """The first letter as a reader sees it, with its accents or as a whole emoji."""
    name = name.strip()
    units = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, name).toNextBoundary()
    first = name.encode("utf-16-le", "replace")[: 2 * units].decode("utf-16-le", "replace")
    return first.upper() if len(first.upper()) == len(first) else first
