"""A trophy's picture on a disc."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from yatzy.game.face import robot
from yatzy.game.trophies import RIVALS
from yatzy.ui import theme
from yatzy.ui.widgets.drawing import artwork, draw_box, painting, pen

# The pictures are drawn for these grounds, in every theme.
_WON, _NOT_YET = "#17503c", "#6b7570"


class Medal(QWidget):
    """A picture beside the trophy's name."""

    def __init__(self, trophy: str, is_won: bool = True) -> None:
        super().__init__()
        self.trophy, self.is_won = trophy, is_won
        self.setFixedSize(theme.em(3), theme.em(3))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            draw_medal(painter, QRectF(self.rect()), self.trophy, self.is_won)


def draw_medal(painter: QPainter, rect: QRectF, trophy: str, is_won: bool = True) -> None:
    """With a golden rim once it is won, and pale until then."""
    rim = rect.width() / 14
    disc = rect.adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2)
    ground, edge = (_WON, pen(theme.colours().accent, rim)) if is_won else (_NOT_YET, None)
    draw_box(painter, disc, disc.width() / 2, ground, edge)
    painter.setOpacity(1 if is_won else 0.6)
    _drawing(trophy).render(painter, disc)
    painter.setOpacity(1)


def _drawing(trophy: str) -> QSvgRenderer:
    if trophy in RIVALS:
        return artwork("portraits", robot(RIVALS[trophy]))
    return artwork("trophies", trophy)
