"""A player's portrait on their colour, and their name where room is short."""

from collections.abc import Iterable
from itertools import takewhile

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from yatzy.game.face import Face
from yatzy.ui import theme
from yatzy.ui.widgets.drawing import artwork, draw_box, elided, painting, pen
from yatzy.ui.widgets.labels import ElidedLabel


class PlayerBadge(QWidget):
    """A portrait on a disc, for paper and for felt."""

    def __init__(self, face: Face, side: int = 0) -> None:
        super().__init__()
        self.face, side = face, side or theme.em(2)
        self.setFixedSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            draw_badge(painter, QRectF(self.rect()), self.face)


class NameLabel(ElidedLabel):
    """A name that, cut short, still differs from the others at its table."""

    def __init__(self, name: str, table: Iterable[str]) -> None:
        super().__init__(name)
        self._table = tuple(table)

    def shown_text(self) -> str:
        return elided_name(self.text(), self._table, self.font(), self.width())


def draw_badge(
    painter: QPainter, rect: QRectF, face: Face, colour: theme.PlayerColour | None = None
) -> None:
    """In the face's own colour, unless another is given. The light rim sets it off from felt."""
    colour, rim = colour or theme.colours().players[face.colour], max(1.0, rect.width() / 22)
    disc = rect.adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2)
    draw_box(painter, disc, disc.width() / 2, colour.fill, pen(colour.light, rim))
    artwork("portraits", face.portrait).render(painter, rect)


def elided_name(name: str, table: Iterable[str], font: QFont, width: float) -> str:
    """The name cut to the width, keeping the part in which it differs from the others."""
    plain = elided(name, font, width)
    shared = max(
        (_shared_start(name, other) for other in table if other != name), key=len, default=""
    )
    if plain == name or len(plain) > len(shared) + 2:
        return plain
    # From the word that differs, or from the letter if that word is long.
    word = max(shared.rfind(" "), shared.rfind("-")) + 1
    rest = name[word if len(shared) - word < 4 else len(shared) - 1 :]
    for kept in range(len(name) - len(rest) - 2, 0, -1):
        if elided(short := f"{name[:kept]}…{rest}", font, width) == short:
            return short
    return elided(rest, font, width)


def _shared_start(one: str, other: str) -> str:
    return "".join(
        a for a, _ in takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))
    )
