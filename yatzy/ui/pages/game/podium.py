"""The pictures of a result: the podium, and a solo score against the player's own past."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from yatzy.game import Game
from yatzy.game.face import Face
from yatzy.game.story import ranking
from yatzy.ui import theme
from yatzy.ui.text import names
from yatzy.ui.text.language import number, tr
from yatzy.ui.widgets.animation import Animation, ease_out, overshoot, phase
from yatzy.ui.widgets.drawing import centred, draw_box, draw_text, fitted_font, pen
from yatzy.ui.widgets.kept_picture import KeptPicture
from yatzy.ui.widgets.labels import Label, tooltip
from yatzy.ui.widgets.player_badge import draw_badge, elided_name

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

    def __init__(self, game: Game, lines: Sequence[str], name: str) -> None:
        super().__init__("\n".join(lines), name=name, wrap=False)
        self._game = game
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
        return QSize(0, theme.em(7))

    def _columns(self, count: int) -> list[QRectF]:
        width = column_width(self.width(), count)
        left, gap = (self.width() - width * count) / 2, min(8, width / 12)
        first = QRectF(left + gap / 2, 0, width - gap, self.height() - 2)
        return [first.translated(i * width, 0) for i in range(count)]

    def _unit(self, column: QRectF) -> float:
        """The side of a badge, from which the other sizes follow."""
        return min(column.height() * 0.2, column.width() * 0.9, column.width() * 0.4 + theme.em(2))

    def _is_wide(self, column: QRectF) -> bool:
        """Whether it has room for words."""
        return column.width() >= theme.em(4)

    def _name_size(self, column: QRectF) -> float:
        size = max(min(self._unit(column) * 0.34, column.width() / 7), theme.em(0.9))
        return size if self._is_wide(column) else 0

    def _tallest(self, column: QRectF) -> float:
        """The height of a block that leaves room for a name, a badge and a crown."""
        return column.height() - self._unit(column) * 1.6 - self._name_size(column) * 1.7 - 2

    def _draw_block(
        self, painter: QPainter, column: QRectF, height: float, colour: theme.PlayerColour
    ) -> QRectF:
        block = column.adjusted(0, column.height() - height, 0, 0)
        if height > 2:
            radius = min(theme.RADIUS, height / 2, column.width() / 5)
            draw_box(painter, block, radius, colour.fill, pen(colour.light, 2))
        return block

    def _draw_line(
        self, painter: QPainter, column: QRectF, middle: float, text: str, size: float, ink: str
    ) -> None:
        room = centred(QPointF(column.center().x(), middle), column.width() - 4, size * 1.4)
        draw_text(painter, room, text, fitted_font(text, room.width(), size, size * 0.6, True), ink)

    def _draw_player(
        self, painter: QPainter, column: QRectF, height: float, seat: int, face: Face
    ) -> QPointF:
        """Draw a name and a badge on a block of that height. Returns the crown's place."""
        unit, size, floor = self._unit(column), self._name_size(column), column.bottom() - height
        if size:
            font, players = theme.font(size, bold=True), self._game.players
            name = elided_name(players[seat], players, font, column.width())
            room = QRectF(column.left(), floor - size * 1.7, column.width(), size * 1.6)
            draw_text(painter, room, name, font, theme.colours().on_felt)
        top = QPointF(column.center().x(), floor - size * 1.7 - unit - 2)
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
    """Everybody on a block, with the winner in the middle. The last of them rises first."""

    def __init__(
        self, game: Game, faces: Sequence[Face], series: Sequence[int] | None = None
    ) -> None:
        """At the end of a series, `series` has each seat's score in it."""
        self._scores = scores = series or [sheet.total for sheet in game.sheets]
        self._places = {
            s: 1 + sum(scores[o] > scores[s] for o in game.playing) for s in game.playing
        }
        ranked = sorted(ranking(game), key=lambda seat: self._places.get(seat, len(scores) + 1))
        said = [str(score) if series else names.points(score) for score in scores]
        lines = [_standing(game.players[s], self._places.get(s), said[s]) for s in ranked]
        super().__init__(game, lines, "podium")
        self._faces = faces
        self.first = [seat for seat in ranked if self._places.get(seat) == 1]
        self.seats = ranked if len(ranked) == 2 else [*reversed(ranked[1::2]), *ranked[::2]]

    def _draw(self, painter: QPainter) -> None:
        count = len(self.seats)
        for seat, column in zip(self.seats, self._columns(count), strict=True):
            place, unit = self._places.get(seat), self._unit(column)
            down = ((place or count) - 1) / max(2, count - 1)  # from 0 for the winner to 1
            colour, late = theme.colours().players[self._faces[seat].colour], (1 - down) * 0.28
            risen = ease_out(phase(self.rise.progress, late, late + 0.5))
            height = self._tallest(column) * (1 - 0.45 * down) * risen
            block = self._draw_block(painter, column, height, colour)
            head = self._draw_player(painter, column, height, seat, self._faces[seat])
            if place == 1:
                self._draw_crown(painter, head, unit)
            large, small = max(unit * 0.48, theme.em()), max(unit * 0.26, theme.em(0.9))
            rank = tr("No. {place}").format(place=place) if place and self._is_wide(column) else ""
            for middle, text, size in (
                (large * 0.85, number(self._scores[seat] * risen), large),
                (large * 1.5 + small * 0.7, rank, small),
            ):
                if height > middle + size * 0.6:
                    middle += block.top()
                    self._draw_line(painter, column, middle, text, size, colour.on_fill)


class SoloChart(_Blocks):
    """This game between the player's mean and their best. Below the mean it stands alone."""

    def __init__(self, game: Game, face: Face, mean: float | None, best: int | None) -> None:
        self._total, self._face = game.sheet.scored, face
        self._past: list[tuple[str, int]] = []
        if mean is not None and best is not None and self._total >= round(mean):
            self._past = [(tr("Your mean"), round(mean)), (tr("Your best so far"), best)]
        super().__init__(game, [f"{text}: {points}" for text, points in self._past], "soloChart")

    def _draw(self, painter: QPainter) -> None:
        c, columns = theme.colours(), self._columns(1 + len(self._past))
        own, values = columns.pop(len(columns) // 2), [points for _, points in self._past]
        unit, colour = self._unit(own), c.players[self._face.colour]
        scale = self._tallest(own) / max(1, self._total, *values)
        quiet = colour._replace(fill=c.felt_well, light=c.die_held)
        for (text, points), column in zip(self._past, columns, strict=True):
            top = self._draw_block(painter, column, points * scale, quiet).top()
            size = max(unit * 0.24, theme.em(0.9))
            self._draw_line(painter, column, top - size, text, size, c.on_felt_soft)
            middle = top - size * 1.7 - unit * 0.35
            self._draw_line(painter, column, middle, number(points), unit * 0.55, c.on_felt)
        height = self._total * scale * ease_out(phase(self.rise.progress, 0.15, 0.8))
        block = self._draw_block(painter, own, height, colour)
        head = self._draw_player(painter, own, height, 0, self._face)
        if height > unit:
            middle = block.top() + unit * 0.55
            self._draw_line(painter, own, middle, number(self._total), unit * 0.6, colour.on_fill)
        if values and self._total > max(values):
            self._draw_crown(painter, head, unit)


def column_width(width: int, count: int) -> float:
    """The width of one of `count` blocks that share this width."""
    return min(width / count, max(width / 3, theme.em(13)))


def _standing(name: str, place: int | None, score: str) -> str:
    if place is None:
        return tr("{name} (has left)").format(name=name)
    return tr("No. {place}: {name}, {points}").format(place=place, name=name, points=score)
