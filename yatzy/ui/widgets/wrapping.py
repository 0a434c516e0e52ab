"""Text broken into lines. Unlike QLabel's own, these break inside a name that is too wide."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFont, QTextLayout, QTextOption

from yatzy.ui.widgets.drawing import LEFT, left_to_right


def wrapped(text: str, font: QFont, width: int, align: Qt.AlignmentFlag = LEFT) -> QTextLayout:
    lines = QTextLayout(left_to_right(text).replace("\n", "\u2028"), font)
    option = QTextOption(align)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    lines.setTextOption(option)
    lines.beginLayout()
    top = 0.0
    while (line := lines.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, top))
        top += line.height()
    lines.endLayout()
    return lines


@lru_cache(maxsize=512)  # layouts ask the same again and again
def wrapped_height(text: str, font: QFont, width: int) -> int:
    return math.ceil(wrapped(text, font, width).boundingRect().height())
