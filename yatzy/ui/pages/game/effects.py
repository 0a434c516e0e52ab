"""What is drawn over the game screen for a moment: confetti, signs, letters and flying points."""

import math
import random
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform

from yatzy.ui import theme
from yatzy.ui.widgets.animation import arc, ease_in_out, ease_out, overshoot, phase
from yatzy.ui.widgets.drawing import (
    centred,
    draw_box,
    draw_text,
    fitted_font,
    halo,
    painting,
    pen,
    text_width,
)

TRAVEL_MS = 380
_DRAG = 2.6  # how quickly the air slows confetti, per second


class Effect:
    """Something that is drawn for so long within its bounds."""

    milliseconds: int
    bounds: QRectF

    def draw(self, painter: QPainter, seconds: float) -> None:
        raise NotImplementedError

    def _fading(self, seconds: float, length: float) -> float:
        """The opacity of something that fades over its last `length` seconds."""
        end = self.milliseconds / 1000
        return 1 - phase(seconds, end - length, end)


class Cannon(NamedTuple):
    """Where confetti comes from. Angles are in degrees from straight up, clockwise."""

    place: QPointF
    angle: float
    spread: float
    reach: float  # in pixels
    pieces: int
    delay: float = 0  # in seconds


class Confetti(Effect):
    """Slips of paper that are shot out, slowed by the air, and flutter down."""

    def __init__(
        self, bounds: QRectF, cannons: Sequence[Cannon], colours: Sequence[str], milliseconds: int
    ) -> None:
        self.bounds, self.milliseconds = bounds, milliseconds
        size = max(9, bounds.height() / 48)
        self._slip = centred(QPointF(), size, size * 0.55)
        self._pieces = []
        for place, angle, spread, reach, pieces, delay in cannons:
            for _ in range(pieces):
                heading = math.radians(angle + random.uniform(-spread, spread))
                far = reach * random.uniform(0.1, 1) ** 0.6
                way = (place.x(), place.y(), far * math.sin(heading), -far * math.cos(heading))
                fall, spin = size * random.uniform(9, 17), random.uniform(4, 11)
                start, colour = delay + random.uniform(0, 0.12), QColor(random.choice(colours))
                self._pieces.append((*way, fall, spin, start, colour))

    def draw(self, painter: QPainter, seconds: float) -> None:
        painter.setOpacity(self._fading(seconds, 0.6))
        sway, floor = self._slip.width(), self.bounds.bottom() + self._slip.width()
        for index, (x, y, dx, dy, fall, spin, start, colour) in enumerate(self._pieces):
            if (time := seconds - start) > 0:
                flown, turn = 1 - math.exp(-_DRAG * time), spin * time + index
                cos, sin, flip = math.cos(turn / 2), math.sin(turn / 2), math.cos(turn)
                x += (dx + sway * sin) * flown
                y += dy * flown + fall * (time - flown / _DRAG)
                if -sway < y < floor:
                    painter.setTransform(QTransform(cos, sin, -sin * flip, cos * flip, x, y))
                    painter.fillRect(self._slip, colour)


class Sign(Effect):
    """A few words that spring up in the middle of their room."""

    milliseconds = 1900

    def __init__(self, room: QRectF, text: str, fill: str, ink: str, rim: str) -> None:
        self._text, self._fill, self._ink, self._rim = text, fill, ink, rim
        height = room.height()
        self._font = fitted_font(text, room.width() - height, height * 0.5, height * 0.24, True)
        width = min(room.width(), text_width(text, self._font) + height)
        self._plate = centred(QPointF(), width, height)
        self.bounds = centred(room.center(), width * 1.2 + 20, height * 1.4 + width * 0.2)

    def draw(self, painter: QPainter, seconds: float) -> None:
        grown, plate = overshoot(phase(seconds, 0, 0.32)), self._plate
        painter.setOpacity(self._fading(seconds, 0.25))
        painter.translate(self.bounds.center())
        painter.rotate(-9 * (1 - grown))
        painter.scale(grown, grown)
        radius = plate.height() / 2
        draw_box(painter, plate.translated(0, radius / 5), radius, "#40000000")
        draw_box(painter, plate, radius, self._fill, pen(self._rim, max(2, radius / 12)))
        room = plate.adjusted(radius / 2, 0, -radius / 2, 0)
        draw_text(painter, room, self._text, self._font, self._ink)


class YatzyLetters(Effect):
    """Five golden dice that spell the word: they drop in one by one, wave, and fly off."""

    milliseconds = 3000

    def __init__(self, centre: QPointF, side: float, ground: str, pixel_ratio: float) -> None:
        """Behind them lies a halo in the `ground` colour."""
        self._centre, self._side = centre, side
        self._halo = halo(ground, round(side * 3.2), ((0, 200), (0.5, 135), (0.8, 34), (1, 0)))
        self._tiles = [_tile(letter, side, pixel_ratio) for letter in "YATZY"]
        self.bounds = centred(centre, side * 8, side * 8)

    def draw(self, painter: QPainter, seconds: float) -> None:
        side = self._side
        painter.translate(self._centre.toPoint())
        painter.setOpacity(phase(seconds, 0, 0.3) * self._fading(seconds, 0.5))
        painter.drawPixmap(-self._halo.rect().center(), self._halo)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for index, tile in enumerate(self._tiles):
            time, off_centre = seconds - 0.09 * index, index - 2
            landed, gone = phase(time, 0, 0.24), phase(seconds - 0.04 * index, 2.55, 2.8)
            if landed == 0 or gone == 1:
                continue
            hop = 0.3 * arc(phase(time, 0.24, 0.46)) + 0.42 * arc(phase(time, 1.3, 1.68))
            size = (2 - landed**2) * (1 - gone**2)
            painter.save()
            painter.setOpacity(min(1, landed * 2.5))
            painter.translate(off_centre * side * 1.1, side * (0.065 * off_centre**2 - hop - gone))
            painter.rotate(off_centre * 7 + (40 * (1 - landed) + 90 * gone) * (-1) ** index)
            painter.scale(size, size)
            painter.drawPixmap(QPointF(-side / 2 - 2, -side / 2 - 2), tile)
            painter.restore()


def _tile(letter: str, side: float, pixel_ratio: float) -> QPixmap:
    c, tile, radius = theme.colours(), QRectF(2, 2, side, side), side * 0.19
    pixmap = QPixmap(QSize(round(side * 1.04) + 4, round(side * 1.14) + 4) * pixel_ratio)
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with painting(pixmap) as painter:
        draw_box(painter, tile.translated(side * 0.04, side * 0.14), radius, "#40000000")
        draw_box(painter, tile.translated(0, side * 0.08), radius, c.accent_low)
        draw_box(painter, tile, radius, c.accent)
        draw_text(painter, tile, letter, theme.font(side * 0.66, bold=True), c.on_accent)
    return pixmap


class FlyingPoints(Effect):
    """Points on their way from the dice to their field, where they land with a ripple."""

    milliseconds = TRAVEL_MS + 320

    def __init__(
        self, start: QPointF, cell: QRectF, points: int, colour: theme.PlayerColour
    ) -> None:
        self._start, self._cell, self._text, self._colour = start, cell, f"+{points}", colour
        self._swell = 0.3 + min(points, 50) / 36  # fifty make more of an entrance than one
        reach = cell.height() * 5
        self.bounds = (
            QRectF(start, cell.center()).normalized().adjusted(-reach, -reach, reach, reach)
        )

    def draw(self, painter: QPainter, seconds: float) -> None:
        colour, height = self._colour, self._cell.height() * 0.85
        pill = centred(QPointF(), height * 2.3, height)
        travelled = phase(seconds, 0, TRAVEL_MS / 1000)
        if travelled < 1:
            way = (self._cell.center() - self._start) * ease_in_out(travelled)
            painter.translate(self._start + way - QPointF(0, height * 2.4 * arc(travelled)))
            size = min(1, 0.5 + travelled * 4) + self._swell * arc(travelled)
            painter.scale(size, size)
            draw_box(painter, pill, height / 2, colour.fill, pen(colour.light, 1.5))
            draw_text(painter, pill, self._text, theme.font(height * 0.62, True), colour.on_fill)
            return
        ripple = ease_out(phase(seconds, TRAVEL_MS / 1000, self.milliseconds / 1000))
        spread = height * 0.7 * self._swell * ripple
        painter.translate(self._cell.center())
        painter.setOpacity(1 - ripple)
        ring = pill.adjusted(-spread, -spread, spread, spread)
        draw_box(painter, ring, ring.height() / 2, "", pen(colour.ink, height / 8))


class Veil(Effect):
    """Bare felt, out of which a new screen appears."""

    milliseconds = 320

    def __init__(self, bounds: QRectF) -> None:
        self.bounds = bounds

    def draw(self, painter: QPainter, seconds: float) -> None:
        painter.setOpacity(self._fading(seconds, 0.3))
        painter.fillRect(self.bounds, QColor(theme.colours().felt_low))
