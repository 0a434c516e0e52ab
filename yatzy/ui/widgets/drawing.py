"""Vector drawing shared by the widgets, the instructions and the printed sheet."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPaintDevice,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QRadialGradient,
    QTransform,
)
from PySide6.QtSvg import QSvgRenderer

from yatzy.folders import resource
from yatzy.rules import Dice, RuleSet
from yatzy.ui import theme

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
DIE_PITCH = 1.16  # from one die of a row to the next, in dice

_SMOOTH = QPainter.RenderHint.Antialiasing
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]+(?:[ \u200c]+[\u0590-\u08ff]+)*")
_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[2:],
    3: (*_CORNERS[2:], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}
_PIP_SHAPES = {  # squares and triangles; the first colour has round pips
    1: ((-0.088, -0.088), (0.088, -0.088), (0.088, 0.088), (-0.088, 0.088)),
    2: ((0, -0.12), (0.125, 0.095), (-0.125, 0.095)),
}


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    with QPainter(device) as painter:
        painter.setRenderHint(_SMOOTH)
        yield painter


@cache
def artwork(folder: str, name: str) -> QSvgRenderer:
    """An SVG file of the resources."""
    return QSvgRenderer(str(resource(folder, f"{name}.svg")))


def pen(colour: str, width: float = 1, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def centred(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def snapped(length: float, pixel_ratio: float) -> float:
    """The length rounded to a whole number of the screen's own pixels."""
    return round(length * pixel_ratio) / pixel_ratio


def fill_sharply(painter: QPainter, rect: QRectF, colour: str) -> None:
    """For areas that adjoin, between which smoothed edges would let the ground shine through."""
    painter.setRenderHint(_SMOOTH, False)
    painter.fillRect(rect, QColor(colour))
    painter.setRenderHint(_SMOOTH)


def draw_box(
    painter: QPainter, rect: QRectF, radius: float, fill: str = "", outline: QPen | None = None
) -> None:
    painter.setPen(outline or Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect, radius, radius)


def draw_line(painter: QPainter, line: QPen, *points: QPointF) -> None:
    painter.setPen(line)
    painter.drawPolyline(list(points))


def draw_text(
    painter: QPainter,
    rect: QRectF,
    text: str,
    font: QFont,
    colour: str,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """One line, elided to fit."""
    painter.setFont(font)
    painter.setPen(QColor(colour))
    cut = elided(text, font, rect.width() + 1)
    painter.drawText(rect, align | Qt.TextFlag.TextDontClip, left_to_right(cut))


def elided(text: str, font: QFont, width: float) -> str:
    return QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, width)


def left_to_right(text: str) -> str:
    """A name in Arabic or Hebrew must not turn round the sentence or the number beside it."""
    return text if text.isascii() else _RIGHT_TO_LEFT.sub("\u200e\\g<0>\u200e", text)


def text_width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def fitted_font(text: str, width: float, largest: float, smallest: float, bold: bool) -> QFont:
    """The largest type within the limits in which the text fits the width."""
    needed = text_width(text, theme.font(largest, bold))
    return theme.font(max(smallest, int(largest * min(1, width / (needed + 4)))), bold)


def draw_tick(painter: QPainter, rect: QRectF, colour: str) -> None:
    side = rect.width()
    corners = (QPointF(-0.2, 0.02), QPointF(-0.05, 0.17), QPointF(0.22, -0.17))
    draw_line(painter, pen(colour, side * 0.11), *(rect.center() + p * side for p in corners))


def draw_die(
    painter: QPainter,
    rect: QRectF,
    face: int,
    body: str,
    pip: str,
    outline: QPen | None = None,
    colour: int | None = None,
) -> None:
    draw_box(painter, rect, rect.width() * 0.19, body, outline)
    draw_pips(painter, rect, face, pip, colour)


def draw_pips(
    painter: QPainter, rect: QRectF, face: int, pip: str, colour: int | None = None
) -> None:
    """Where the rules colour the faces, each `colour` has pips of its own shape too."""
    side, centre = rect.width(), rect.center()
    onto_die = QTransform(side, 0, 0, side, centre.x(), centre.y())
    painter.fillPath(onto_die.map(_pips(face, colour)), QColor(pip))


@cache
def _pips(face: int, colour: int | None) -> QPainterPath:
    """The pips of a die with a side of 1, around its centre."""
    path = QPainterPath()
    for x, y in _PIPS.get(face, ()):
        centre = QPointF(x, y) * 0.245
        if colour:
            path.addPolygon([centre + QPointF(*corner) for corner in _PIP_SHAPES[colour]])
        else:
            path.addEllipse(centre, 0.092, 0.092)
    return path


def face_colours(colour: int | None) -> tuple[str, str]:
    """The body and the pips of a face that has this colour under the rules, or none."""
    c = theme.colours()
    return (c.die, c.pip) if colour is None else c.coloured_dice[colour]


def halo(colour: str, radius: int, alphas: tuple[tuple[float, int], ...]) -> QPixmap:
    """A round glow, with these alphas at these shares of its radius. A gradient is slow to draw."""
    glow, shade = QRadialGradient(radius, radius, radius), QColor(colour)
    for at, alpha in alphas:
        shade.setAlpha(alpha)
        glow.setColorAt(at, shade)
    pixmap = QPixmap(2 * radius, 2 * radius)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.fillRect(pixmap.rect(), glow)
    return pixmap


def draw_shadow(painter: QPainter, die: QRectF) -> None:
    side = die.width()
    draw_box(painter, die.translated(side * 0.02, side * 0.06), side * 0.19, "#48000000")


def draw_dice(
    painter: QPainter,
    corner: QPointF,
    side: float,
    dice: Dice,
    faint: Collection[int] = (),
    rules: RuleSet | None = None,
) -> None:
    """A row of small dice on paper; those at the `faint` positions play no part.

    They are coloured if the `rules` say so.
    """
    c = theme.colours()
    for position, face in enumerate(dice):
        rect = QRectF(corner.x() + position * side * DIE_PITCH, corner.y(), side, side)
        rect.adjust(0.75, 0.75, -0.75, -0.75)
        colour = rules.colour_of(face) if rules else None
        if position in faint:
            draw_die(painter, rect, face, "", c.edge, pen(c.edge, 1, Qt.PenStyle.DotLine), colour)
        else:
            draw_die(painter, rect, face, *face_colours(colour), pen(c.soft, 1.2), colour)
