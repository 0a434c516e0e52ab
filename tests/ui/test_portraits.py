from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from yatzy.folders import resource
from yatzy.game.face import COLOURS, PORTRAITS, Face, robot
from yatzy.game.match import LEVELS
from yatzy.ui.widgets.player_badge import draw_badge

ALL = (*PORTRAITS, *map(robot, LEVELS))
pytestmark = pytest.mark.usefixtures("qapp")


def pixels(side, draw):
    """Red, green, blue and alpha of each pixel that `draw(painter, rect)` leaves."""
    image = QImage(side, side, QImage.Format.Format_RGBA8888)
    image.fill(QColor(0, 0, 0, 0))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter, QRectF(image.rect()))
    return np.array(image.constBits(), float).reshape(side, side, 4)


def small_and_grey(face):
    drawn = pixels(24, lambda painter, rect: draw_badge(painter, rect, face))
    return drawn[..., :3] @ (0.299, 0.587, 0.114)


def test_there_is_one_file_for_each_portrait():
    assert {file.name for file in resource("portraits").iterdir()} == {f"{n}.svg" for n in ALL}


@pytest.mark.parametrize("portrait", ALL)
def test_a_portrait_fills_its_disc_and_keeps_off_the_rim(portrait):
    drawing = QSvgRenderer(str(resource("portraits", f"{portrait}.svg")))
    assert drawing.isValid()
    assert drawing.viewBoxF() == QRectF(0, 0, 64, 64)
    covered = pixels(220, drawing.render)[..., 3] > 127
    from_the_middle = np.hypot(*(np.indices(covered.shape) - 109.5))
    assert from_the_middle[covered].max() <= 100
    assert covered[from_the_middle <= 100].mean() > 0.4


@pytest.mark.parametrize("colour", COLOURS)
def test_any_two_portraits_differ_at_24_pixels_without_colour(colour):
    grey = {portrait: small_and_grey(Face(colour, portrait)) for portrait in ALL}
    for one, other in combinations(ALL, 2):
        differing = abs(grey[one] - grey[other]) > 255 / 5
        assert differing.sum() >= 62, (one, other)  # a sixth of the disc
