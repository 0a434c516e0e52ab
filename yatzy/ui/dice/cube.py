"""A die as a cube in the air.

Seen straight from above and without perspective, each face is an affine image of the flat one.
"""

import cmath
import math
import random
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QQuaternion, QTransform, QVector3D

from yatzy.model.play.throw_timing import BOUNCES
from yatzy.rules import RuleSet
from yatzy.ui import theme
from yatzy.ui.widgets.animation import arc, phase
from yatzy.ui.widgets.drawing import draw_pips, face_colours

_AXES = (QVector3D(1, 0, 0), QVector3D(0, 1, 0), QVector3D(0, 0, 1))
_LIGHT = QVector3D(-0.3, -0.42, 1).normalized()
_ROUNDING = 0.19  # of the side, as on a flat die
_LIP = 0.055  # of the side: what shows of a lying die's thickness
_UNIT = QRectF(-0.5, -0.5, 1, 1)
_PLATE = QPainterPath()  # the flat part of a face
_PLATE.addRoundedRect(QRectF(-0.435, -0.435, 0.87, 0.87), 0.17, 0.17)
_HEIGHTS = (1.0, 0.42, 0.1)  # of the flight and the two bounces


class Pose(NamedTuple):
    """Where a thrown die is and how it is turned."""

    centre: QPointF
    height: float  # 0 on the felt, 1 at the top of its flight
    turn: QQuaternion


class Flight:
    """One die's way from the hand to its place. No two are alike, and all end flat."""

    def __init__(self, swerve: int) -> None:
        """It swerves to the left (-1) or to the right (1) on its way."""
        heading = random.uniform(-0.7, 0.7)
        self._axis = QVector3D(math.cos(heading), math.sin(heading), 0)
        self._roll = -random.uniform(480, 660)
        self._spin = random.choice((-1, 1)) * random.uniform(110, 240)
        self._swerve = swerve * random.uniform(0.3, 0.6)

    def pose(self, progress: float, hand: QPointF, place: QPointF, side: float) -> Pose:
        to_go = 1 - progress
        hops = zip(_HEIGHTS, pairwise((0, *BOUNCES)), strict=True)
        height = sum(top * arc(phase(progress, *span)) for top, span in hops)
        swerve = QPointF(self._swerve * side * arc(progress**0.6), 0)
        rocking = 16 * arc(phase(progress, BOUNCES[1], 1))  # it tips too far, and falls back
        turn = QQuaternion.fromAxisAndAngle(self._axis, self._roll * to_go**1.9 + rocking)
        spin = QQuaternion.fromAxisAndAngle(_AXES[2], self._spin * to_go**1.6)
        return Pose(place + (hand - place) * to_go**3.2 + swerve, height, spin * turn)


class Cube:
    """A die in one pose, ready to be drawn. `face` is on top once it lies flat."""

    def __init__(self, pose: Pose, side: float, face: int, rules: RuleSet) -> None:
        self.pose, self._face, self._rules = pose, face, rules
        self._side = side * (1 + 0.16 * pose.height)
        self._axes = [pose.turn.rotatedVector(axis) for axis in _AXES]
        self._outline = _outline(pose.centre, self._axes, self._side)

    def draw_shadow(self, painter: QPainter) -> None:
        height = self.pose.height
        offset = QPointF(0.02 + 0.26 * height, 0.1 + 0.36 * height) * self._side
        painter.fillPath(self._outline.translated(offset), QColor(0, 0, 0, round(60 - 25 * height)))

    def draw(self, painter: QPainter) -> None:
        faces = (
            *(each for each in (1, 2, 3) if each not in (self._face, 7 - self._face)),
            self._face,
        )
        seen = [
            (axis, index, number) if axis.z() > 0 else (-axis, index, 7 - number)
            for index, (axis, number) in enumerate(zip(self._axes, faces, strict=True))
        ]
        seen.sort(key=lambda each: each[0].z())
        level, body = seen[-1][0].z(), face_colours(self._rules.colour_of(seen[-1][2]))[0]
        if level > 0.9:
            lip = self._outline.translated(0, self._side * _LIP * (level - 0.9) * 10)
            painter.fillPath(lip, QColor(lip_colour(body)))
        painter.fillPath(self._outline, _shaded(body, round(62 * (1 - level))))
        for normal, index, number in seen:
            if normal.z() > 0.12:
                self._draw_face(painter, normal, index, number)
        painter.resetTransform()

    def _draw_face(self, painter: QPainter, normal: QVector3D, index: int, number: int) -> None:
        across, down = (self._axes[(index + step) % 3] * self._side for step in (1, 2))
        middle = self.pose.centre + normal.toPointF() * (self._side * 0.465)
        painter.setTransform(
            QTransform(across.x(), across.y(), down.x(), down.y(), middle.x(), middle.y())
        )
        colour = self._rules.colour_of(number)
        body, pip = face_colours(colour)
        dark = max(0, _LIGHT.z() - QVector3D.dotProduct(normal, _LIGHT))
        painter.fillPath(_PLATE, _shaded(body, round(36 * dark)))
        draw_pips(painter, _UNIT, number, pip, colour)


@cache
def lip_colour(body: str) -> str:
    return theme.mixed(body, "#3c3a28", 0.3)


@cache
def _shaded(colour: str, percent: int) -> QColor:
    return QColor(theme.mixed(colour, "#2a3028", percent / 100))


def _outline(centre: QPointF, axes: list[QVector3D], side: float) -> QPainterPath:
    """A rounded cube's outline is that of a smaller, sharp one, with an arc at each corner."""
    radius, length = side * _ROUNDING, side * (1 - 2 * _ROUNDING)
    edges = [complex(axis.x(), axis.y()) * length for axis in axes]
    edges = sorted(edges + [-edge for edge in edges], key=cmath.phase)
    angles = [math.degrees(cmath.phase(edge)) for edge in edges]
    corner, path = complex(centre.x(), centre.y()) - sum(edges[:3]) / 2, QPainterPath()
    for edge, (angle, following) in zip(edges, pairwise([*angles, angles[0] + 360]), strict=True):
        corner += edge
        circle = QRectF(corner.real - radius, corner.imag - radius, 2 * radius, 2 * radius)
        if not path.elementCount():
            path.arcMoveTo(circle, 90 - angle)
        path.arcTo(circle, 90 - angle, angle - following)
    return path
