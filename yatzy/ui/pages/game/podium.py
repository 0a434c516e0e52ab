"""The pictures of a result: the podium, and a solo score against the player's own past."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from yatzy.game import Game
from yatzy.game.face import Face
from yatzy.ui import theme
from yatzy.ui.text import names
from yatzy.ui.text.language import number, tr
from yatzy.ui.widgets.animation import Animation, ease_out, overshoot, phase
from yatzy.ui.widgets.drawing import centred, draw_box, draw_text, fitted_font, pen
from yatzy.ui.widgets.kept_picture import KeptPicture
from yatzy.ui.widgets.labels import Label, tooltip
from yatzy.ui.widgets.player_badge import draw_badge

_RISE_MS = 1500
_CROWN = (
    (-0.4, 0),
    (-0.52, -0.56),
    (-0.22, -0.3),
    (0, -0.68),
    (0.22, -0.3),
    (0.52, -0.56),
    (0.4, 0),
)


class _Blocks(Label):
    """Blocks that rise side by side from one floor. Its text says the same in words."""

    def __init__(self, lines: Sequence[str], name: str) -> None:
        super().__init__("\n".join(lines), name=name, wrap=False)
        self.setToolTip(tooltip(self.text()))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.rise = Animation(self, _RISE_MS, self.update)
        self._picture = KeptPicture(self, self._draw)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._picture.paint(self.rise.progress)

    def _draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, min(theme.em(11), 200))

    def _columns(self, count: int) -> list[QRectF]:
        width = min(self.width() / count, self.height() * 0.52, theme.em(15))
        left = (self.width() - width * count) / 2
        return [QRectF(left + i * width + 4, 0, width - 8, self.height() - 2) for i in range(count)]

    def _unit(self, column: QRectF) -> float:
        """The side of a badge, from which the other sizes follow."""
        return min(column.height() * 0.16, column.width() * 0.5)

    def _draw_block(
        self, painter: QPainter, column: QRectF, height: float, colour: theme.PlayerColour
    ) -> QRectF:
        block = column.adjusted(0, column.height() - height, 0, 0)
        if height > 2:
            draw_box(
                painter, block, min(theme.RADIUS, height / 2), colour.fill, pen(colour.light, 2)
            )
        return block

    def _draw_line(
        self, painter: QPainter, column: QRectF, middle: float, text: str, size: float, ink: str
    ) -> None:
        room = centred(QPointF(column.center().x(), middle), column.width() - 4, size * 1.4)
        draw_text(painter, room, text, fitted_font(text, room.width(), size, size * 0.6, True), ink)

    def _draw_player(
        self, painter: QPainter, block: QRectF, unit: float, name: str, face: Face
    ) -> QPointF:
        """On top of the block. Returns where a crown would sit."""
        size = max(unit * 0.42, theme.em(0.9))
        self._draw_line(painter, block, block.top() - size, name, size, theme.colours().on_felt)
        top = QPointF(block.center().x(), block.top() - size * 1.8 - unit)
        draw_badge(painter, QRectF(top.x() - unit / 2, top.y(), unit, unit), face)
        return top

    def _draw_crown(self, painter: QPainter, head: QPointF, unit: float) -> None:
        landed, c = phase(self.rise.progress, 0.65, 1), theme.colours()
        painter.save()
        painter.setOpacity(min(1, landed * 3))
        painter.translate(
            head + QPointF(-unit * 0.08, unit * (0.06 - 0.6 * (1 - overshoot(landed))))
        )
        painter.rotate(-10)
        painter.setPen(pen(c.accent_low, unit / 22))
        painter.setBrush(QColor(c.accent))
        painter.drawPolygon([QPointF(*corner) * unit * 0.8 for corner in _CROWN])
        painter.restore()


class Podium(_Blocks):
    """The best three, with the winner in the middle. The last of them rises first."""

    def __init__(self, game: Game, seats: Sequence[int], faces: Sequence[Face]) -> None:
        """`seats` are in the order of their places."""
        super().__init__([standing(game, seat) for seat in seats], "podium")
        self._game, self._faces = game, faces
        self._seats = [seats[1], seats[0], seats[2]] if len(seats) == 3 else list(seats)

    def _draw(self, painter: QPainter) -> None:
        game = self._game
        for seat, column in zip(self._seats, self._columns(len(self._seats)), strict=True):
            place, unit = game.places[seat] or 3, self._unit(column)
            colour, late = theme.colours().players[self._faces[seat].colour], (3 - place) * 0.14
            risen = ease_out(phase(self.rise.progress, late, late + 0.5))
            tallest = column.height() - unit * 2.4 - theme.em(0.7)
            height = tallest * (1.24 - 0.24 * place) * risen
            block = self._draw_block(painter, column, height, colour)
            head = self._draw_player(painter, block, unit, game.players[seat], self._faces[seat])
            if place == 1:
                self._draw_crown(painter, head, unit)
            lines = (
                (0.62, number(game.sheets[seat].total * risen), 0.72),
                (1.3, tr("No. {place}").format(place=place), 0.36),
            )
            for down, text, size in lines:
                if height > unit * (down + size / 2):
                    middle = block.top() + unit * down
                    self._draw_line(painter, column, middle, text, unit * size, colour.on_fill)


class SoloChart(_Blocks):
    """This game between the player's mean and their best."""

    def __init__(self, game: Game, face: Face, mean: float | None, best: int | None) -> None:
        self._name, self._total, self._face = game.players[0], game.sheet.total, face
        self._past: list[tuple[str, int]] = []
        if mean is not None and best is not None:
            self._past = [(tr("Your mean"), round(mean)), (tr("Your best so far"), best)]
        super().__init__([f"{text}: {points}" for text, points in self._past], "soloChart")

    def _draw(self, painter: QPainter) -> None:
        c, columns = theme.colours(), self._columns(1 + len(self._past))
        own, values = columns.pop(len(columns) // 2), [points for _, points in self._past]
        unit, colour = self._unit(own), c.players[self._face.colour]
        scale = (own.height() - unit * 2.4 - theme.em(0.7)) / max(1, self._total, *values)
        quiet = colour._replace(fill=c.felt_well, light=c.die_held)
        for (text, points), column in zip(self._past, columns, strict=True):
            top = self._draw_block(painter, column, points * scale, quiet).top()
            size = max(unit * 0.3, theme.em(0.9))
            self._draw_line(painter, column, top - size, text, size, c.on_felt_soft)
            middle = top - size * 1.7 - unit * 0.35
            self._draw_line(painter, column, middle, number(points), unit * 0.55, c.on_felt)
        height = self._total * scale * ease_out(phase(self.rise.progress, 0.15, 0.8))
        block = self._draw_block(painter, own, height, colour)
        head = self._draw_player(painter, block, unit, self._name, self._face)
        if height > unit:
            middle = block.top() + unit * 0.55
            self._draw_line(painter, own, middle, number(self._total), unit * 0.6, colour.on_fill)
        if values and self._total > max(values):
            self._draw_crown(painter, head, unit)


def standing(game: Game, seat: int) -> str:
    text = tr("No. {place}: {name}, {points}")
    points = names.points(game.sheets[seat].total)
    return text.format(place=game.places[seat], name=game.players[seat], points=points)
