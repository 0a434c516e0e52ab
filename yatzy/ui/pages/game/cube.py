"""A die as a cube in the air.

Seen straight from above and without perspective, each face is an affine image of the flat one.
"""

import math
import random
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QQuaternion, QTransform, QVector3D

from yatzy.model.throw_timing import BOUNCES
from yatzy.rules import RuleSet
from yatzy.ui import theme
from yatzy.ui.widgets.animation import arc, phase
from yatzy.ui.widgets.drawing import centred, draw_box, draw_pips, face_colours

_AXES = (QVector3D(1, 0, 0), QVector3D(0, 1, 0), QVector3D(0, 0, 1))
_LIGHT = QVector3D(-0.3, -0.42, 1).normalized()
_ROUNDING = 0.19  # of the side, as on a flat die
_LIP = 0.055  # of the side: what shows of a lying die's thickness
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


def draw_cube_shadow(painter: QPainter, pose: Pose, side: float) -> None:
    centre = pose.centre + QPointF(0.02 + 0.3 * pose.height, 0.1 + 0.42 * pose.height) * side
    shade = QColor(0, 0, 0, round(60 - 25 * pose.height))
    axes = [pose.turn.rotatedVector(axis) for axis in _AXES]
    _fill_outline(painter, centre, axes, side, shade)


def draw_cube(painter: QPainter, pose: Pose, side: float, face: int, rules: RuleSet) -> None:
    """`face` is on top once the cube lies flat."""
    side *= 1 + 0.16 * pose.height
    axes = [pose.turn.rotatedVector(axis) for axis in _AXES]
    faces = (*(each for each in (1, 2, 3) if each not in (face, 7 - face)), face)
    seen = sorted(
        (
            (axis * math.copysign(1, axis.z()), index, number if axis.z() > 0 else 7 - number)
            for index, (axis, number) in enumerate(zip(axes, faces, strict=True))
        ),
        key=lambda each: each[0].z(),
    )
    top, _, uppermost = seen[-1]
    body = face_colours(rules.colour_of(uppermost))[0]
    lip = pose.centre + QPointF(0, side * _LIP * top.z() ** 8)
    _fill_outline(painter, lip, axes, side, QColor(lip_colour(body)))
    _fill_outline(painter, pose.centre, axes, side, _shaded(body, 0.62 * (1 - top.z())))
    flat = centred(QPointF(), side, side)
    for normal, index, number in seen:
        if normal.z() < 0.12:
            continue
        across, down = axes[(index + 1) % 3], axes[(index + 2) % 3]
        middle = pose.centre + normal.toPointF() * side * 0.465
        colour = rules.colour_of(number)
        body, pip = face_colours(colour)
        dark = max(0, _LIGHT.z() - QVector3D.dotProduct(normal, _LIGHT)) * 0.36
        painter.save()
        plane = QTransform(across.x(), across.y(), down.x(), down.y(), middle.x(), middle.y())
        painter.setTransform(plane, True)
        plate = centred(QPointF(), side * 0.87, side * 0.87)
        draw_box(painter, plate, side * 0.17, _shaded(body, dark).name())
        draw_pips(painter, flat, number, pip, colour)
        painter.restore()


def lip_colour(body: str) -> str:
    return theme.mixed(body, "#3c3a28", 0.3)


def _shaded(colour: str, share: float) -> QColor:
    return QColor(theme.mixed(colour, "#2a3028", share))


def _fill_outline(
    painter: QPainter, centre: QPointF, axes: list[QVector3D], side: float, colour: QColor
) -> None:
    """A rounded cube's outline is that of a smaller, sharp one, with an arc at each corner."""
    edges = [axis.toPointF() * side * (1 - 2 * _ROUNDING) for axis in axes]
    edges = [QPointF(e.x() if e.y() >= 0 else -e.x(), abs(e.y())) for e in edges]
    edges.sort(key=lambda edge: math.atan2(edge.y(), edge.x()))
    corner = centre - (edges[0] + edges[1] + edges[2]) / 2
    path, radius = QPainterPath(), side * _ROUNDING
    angles = [math.degrees(math.atan2(edge.y(), edge.x())) for edge in edges]
    angles += [angle + 180 for angle in angles] + [angles[0] + 360]
    for edge, (angle, following) in zip(edges + [-e for e in edges], pairwise(angles), strict=True):
        corner = corner + edge
        circle = centred(corner, 2 * radius, 2 * radius)
        if not path.elementCount():
            path.arcMoveTo(circle, 90 - angle)
        path.arcTo(circle, 90 - angle, angle - following)
    painter.fillPath(path, colour)
