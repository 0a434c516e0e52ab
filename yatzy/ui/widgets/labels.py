"""Labels, tooltips and announcements in which players' text stays text."""

import math
import re
from functools import lru_cache
from typing import TypeVar

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import (
    QFont,
    QPaintEvent,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from yatzy.ui import theme
from yatzy.ui.widgets.drawing import LEFT, draw_text, left_to_right, painting, text_width

_SMALLEST_TYPE = 9  # pixels
_SMALLEST_LINE = 11  # at that size; Noto Sans would take 13, and lose a line
_MARKUP = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\n": "<br>"})
# A row of dice stays on one line, and so does a score such as 2 : 1.
_KEPT_TOGETHER = re.compile(r"(?<=\b[1-6]) (?=[1-6]\b)|(?<=\d) (?=: \d)|(?<=\d :) (?=\d)")
W = TypeVar("W", bound=QWidget)


def named(widget: W, name: str, label: str = "") -> W:
    """Give a widget its object name, for automation, and its label, for screen readers."""
    widget.setObjectName(name)
    widget.setAccessibleName(label)
    return widget


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so make sure that it is."""
    return f"<qt>{text.translate(_MARKUP)}</qt>" if text else ""


def announce(widget: QWidget, message: str) -> None:
    """Have a screen reader say something, wherever the focus is."""
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent  # slow to import

    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget.window(), message))


def read_out(widget: QWidget) -> None:
    """Have a screen reader say a widget's labels, once Qt has shown the new ones."""

    def read() -> None:
        shown = [label for label in widget.findChildren(QLabel) if label.isVisible()]
        lines = (line for label in shown for line in label.text().splitlines())
        announce(widget, ". ".join(line.rstrip(".") for line in lines))

    QTimer.singleShot(0, widget, read)


class Label(QLabel):
    """Plain, wrapping text. `look` picks a style from resources/style.qss."""

    def __init__(self, text: str = "", look: str = "", name: str = "", wrap: bool = True) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setWordWrap(wrap)
        self.setProperty("look", look)
        self.setObjectName(name)
        if wrap:
            self.setMinimumWidth(1)  # one long word must not widen the window

    def set_look(self, look: str) -> None:
        theme.set_look(self, look)

    def say(self, text: str) -> None:
        """Show the text, or hide if there is none."""
        self.setText(text)
        self.setVisible(bool(text))

    def heightForWidth(self, width: int) -> int:
        if not self.wordWrap():
            return super().heightForWidth(width)
        return _wrapped_height(self.text(), QFont(self.font()), width)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.wordWrap():
            super().paintEvent(event)
            return
        lines = _wrapped(self.shown_text(), QFont(self._type()), self.width(), self.alignment())
        with painting(self) as painter:
            painter.setPen(self.palette().windowText().color())
            lines.draw(
                painter, QPointF(0, max(0, self.height() - lines.boundingRect().height()) / 2)
            )

    def shown_text(self) -> str:
        """As much of the text as is painted."""
        return self.text()

    def _type(self) -> QFont:
        return self.font()


class FittedLabel(Label):
    """Keeps its height, so that nothing around it moves: long text gets smaller, then shorter."""

    def __init__(self, height: int, text: str = "", look: str = "", name: str = "") -> None:
        super().__init__(text, look, name)
        self.setFixedHeight(height)

    def heightForWidth(self, width: int) -> int:
        return self.maximumHeight()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            self.setToolTip(tooltip(self.text()) if self._type() != self.font() else "")
        return super().event(event)

    def shown_text(self) -> str:
        return _shortened(self._wording(), QFont(self._type()), self.width(), self.height())

    def _type(self) -> QFont:
        return _fitting(self._wording(), QFont(self.font()), self.width(), self.height())

    def _wording(self) -> str:
        return self.text()


class ElidedLabel(Label):
    """One line that is cut short where it doesn't fit, with the whole text as its tooltip."""

    def __init__(self, text: str = "", look: str = "") -> None:
        super().__init__(text, look, wrap=False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            cut = text_width(self.text(), self.font()) > self.width()
            self.setToolTip(tooltip(self.text()) if cut else "")
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = self.palette().windowText().color().name()
        with painting(self) as painter:
            rect = QRectF(self.rect())
            draw_text(painter, rect, self.shown_text(), self.font(), colour, self.alignment())


@lru_cache(maxsize=16)  # labels under an animation are painted for each frame
def _wrapped(text: str, font: QFont, width: int, align: Qt.AlignmentFlag = LEFT) -> QTextLayout:
    """Text broken into lines. Unlike QLabel's own, these break inside a name that is too wide."""
    text = _KEPT_TOGETHER.sub("\u00a0", text)
    lines = QTextLayout(left_to_right(text).replace("\n", "\u2028"), font)
    option = QTextOption(align)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    lines.setTextOption(option)
    lines.beginLayout()
    top = 0.0
    while (line := lines.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, top))
        top += _SMALLEST_LINE if font.pixelSize() == _SMALLEST_TYPE else line.height()
    lines.endLayout()
    return lines


@lru_cache(maxsize=16)
def _fitting(text: str, largest: QFont, width: int, height: int) -> QFont:
    """The largest type that fits. Words are broken only once it has become much smaller."""
    font = QFont(largest)
    while (size := font.pixelSize()) > _SMALLEST_TYPE:
        widest = max((text_width(word, font) for word in text.split()), default=0)
        whole_words = widest <= width or size <= largest.pixelSize() * 0.7
        if whole_words and _wrapped_height(text, QFont(font), width) <= height:
            break
        font.setPixelSize(size - 1)
    return font


@lru_cache(maxsize=16)
def _shortened(text: str, font: QFont, width: int, height: int) -> str:
    """The text without the last words that have no room."""
    while " " in text and _wrapped_height(text, font, width) > height:
        text = text.rpartition(" ")[0] + "…"
    return text


@lru_cache(maxsize=512)  # layouts ask the same again and again
def _wrapped_height(text: str, font: QFont, width: int) -> int:
    return math.ceil(_wrapped(text, font, width).boundingRect().height())
