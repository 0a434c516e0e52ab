"""The pocket card as it is printed: on one page, in type as large as that allows."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from yatzy.advice.card import Card
from yatzy.rules import RuleSet
from yatzy.ui import theme
from yatzy.ui.printing.printed_sheet import MM, print_font
from yatzy.ui.sheet.example import print_example
from yatzy.ui.text import names
from yatzy.ui.text.card import Line, Section, Table, contents
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.drawing import (
    DIE_PITCH,
    LEFT,
    RIGHT,
    draw_box,
    left_to_right,
    text_width,
)

_C = theme.LIGHT
_BAND = "#f1f1ee"
_LARGEST_TYPE = int(4.6 * MM)
_LEFT_SHARE = 0.34
_DIE, _GAP = 1.35, 1.0  # in heights of the type
# By a line's look: the size of its type, its colour and whether it is bold.
_LOOKS = {
    "": (1.0, _C.ink, False),
    "soft": (1.0, _C.soft, False),
    "small": (0.85, _C.soft, False),
    "strong": (1.0, _C.ink, True),
    "heading": (1.2, _C.green, True),
    "title": (1.9, _C.green, True),
}


class PrintedCard(NamedTuple):
    """A pocket card as a subject to print."""

    card: Card

    def draw(self, painter: QPainter, area: QRectF) -> None:
        for em in range(_LARGEST_TYPE, MM, -2):
            layout = _Layout(self.card.rules, em)
            if layout.card(self.card, area) <= area.bottom():
                break
        for stroke in layout.strokes:
            stroke(painter)


class _Layout:
    """Collects what is to be drawn in one size of type.

    Each method fills a `room` from its top, however far it takes, and returns where it ended.
    """

    def __init__(self, rules: RuleSet, em: float) -> None:
        self._rules, self._em = rules, em
        self.strokes: list[Callable[[QPainter], None]] = []

    def card(self, card: Card, room: QRectF) -> float:
        top, left, right, bottom = contents(card)
        y = self._text(room, tr("Pocket card"), "title")
        y = self._text(_from(room, y), names.rules_title(self._rules), "soft")
        y = self._sections(_from(room, y), top)
        middle = room.width() * _LEFT_SHARE
        y = max(
            self._sections(_from(room, y).adjusted(0, 0, middle - room.width(), 0), left),
            self._sections(_from(room, y).adjusted(middle + 2 * self._em, 0, 0, 0), right),
        )
        return self._sections(_from(room, y), bottom)

    def _sections(self, room: QRectF, sections: list[Section]) -> float:
        y = room.y()
        for section in sections:
            y = self._text(_from(room, y + _GAP * self._em), section.title, "heading")
            for part in section.parts:
                rest = _from(room, y + 0.25 * self._em)
                y = self._table(rest, part) if isinstance(part, Table) else self._line(rest, part)
        return y

    def _line(self, room: QRectF, line: Line) -> float:
        side, room = _DIE * self._em, QRectF(room)
        if line.place:
            self._text(room, f"{line.place}.", "strong")
            room.adjust(2.2 * self._em, 0, 0, 0)
        if not line.dice:
            return self._text(room, line.text, line.look)
        first = QRectF(room.x(), room.y(), side, side)
        self.strokes.append(
            lambda painter: print_example(painter, first, (line.dice,), self._rules)
        )
        room.adjust(self._rules.dice_count * side * DIE_PITCH + self._em / 2, 0, 0, 0)
        return max(room.y() + side, self._text(room, line.text, line.look))

    def _table(self, room: QRectF, table: Table) -> float:
        pad, y = 0.3 * self._em, room.y()
        figures = [text for row in (table.heads, *table.rows) for text in row[1:]]
        width = max(text_width(text, self._font("strong")) for text in figures) + 1.5 * pad
        for line, (name, *cells) in enumerate([table.heads, *table.rows]):
            first, look = len(self.strokes), "" if line else "strong"
            inside = _from(room, y + pad / 4).adjusted(pad, 0, -pad, 0)
            bottom = self._text(inside.adjusted(0, 0, -width * len(cells), 0), name, look) + pad / 4
            for place, text in enumerate(reversed(cells)):
                self._text(inside.translated(-place * width, 0), text, look, RIGHT)
            if line % 2:
                band = QRectF(room.x(), y, room.width(), bottom - y)
                self.strokes.insert(first, partial(draw_box, rect=band, radius=pad, fill=_BAND))
            y = bottom
        return y

    def _text(self, room: QRectF, text: str, look: str, align: Qt.AlignmentFlag = LEFT) -> float:
        font, text = self._font(look), left_to_right(text)
        fits = all(text_width(word, font) <= room.width() for word in text.split())
        flags = align | (Qt.TextFlag.TextWordWrap if fits else Qt.TextFlag.TextWrapAnywhere)
        rect = QRectF(room)
        rect.setHeight(QFontMetricsF(font).boundingRect(room, flags, text).height())

        def write(painter: QPainter) -> None:
            painter.setFont(font)
            painter.setPen(QColor(_LOOKS[look][1]))
            painter.drawText(rect, flags | Qt.TextFlag.TextDontClip, text)

        self.strokes.append(write)
        return rect.bottom()

    def _font(self, look: str) -> QFont:
        size, _, bold = _LOOKS[look]
        return print_font(size * self._em, bold)


def _from(room: QRectF, top: float) -> QRectF:
    return room.translated(0, top - room.y())
