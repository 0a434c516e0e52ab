"""A move, shown as dice."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPaintEvent

from yatzy.advice.verdict import Option
from yatzy.game import Position
from yatzy.rules import Dice, RuleSet
from yatzy.ui import theme
from yatzy.ui.text import advice
from yatzy.ui.widgets.drawing import DIE_PITCH, LEFT, draw_dice, draw_text, painting, text_width
from yatzy.ui.widgets.labels import Label

_DIE, _GAP = 1.8, 0.35  # in the type's size
_LEAST_SCALE = 0.7  # below which the words give way to the dice


class _Piece(NamedTuple):
    words: str = ""
    dice: Dice = ()
    is_faint: bool = False


class MoveView(Label):
    """Shows a hold as its dice, and any other move in words. `text` has all of it in words."""

    def __init__(self, name: str = "") -> None:
        super().__init__(look="strong", name=name)
        self._pieces: list[_Piece] = []
        self._rules: RuleSet | None = None

    def show_move(self, option: Option, position: Position, released: Dice = ()) -> None:
        """`released` are held dice that the move lets go."""
        self._rules, self._pieces = position.rules, []
        text = advice.move(option, position)
        if option.keep or released:
            self._pieces = list(_pieces(advice.hold(), option.keep or (), is_faint=False))
            self._pieces += _pieces(advice.release(), released, is_faint=True)
        self.setText(advice.with_release(text, released))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        pieces = self._pieces or [_Piece(self.text())]
        return QSize(math.ceil(sum(map(self._width, pieces))), self._die())

    def heightForWidth(self, width: int) -> int:
        wrapped = 0 if self._pieces else super().heightForWidth(width)
        return max(wrapped, self._die())

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._pieces:
            super().paintEvent(event)
            return
        pieces, c = self._pieces, theme.colours()
        if self.width() < self.sizeHint().width() * _LEAST_SCALE:
            pieces = [piece for piece in pieces if piece.dice]
        scale = min(1, self.width() / sum(map(self._width, pieces)))
        room, die = QRectF(0, 0, 0, self.height() / scale), self._die()
        with painting(self) as painter:
            painter.scale(scale, scale)
            for piece in pieces:
                room.setWidth(self._width(piece))
                colour = c.soft if piece.is_faint else c.ink
                draw_text(painter, room, piece.words, self.font(), colour, LEFT)
                corner = QPointF(room.x(), room.center().y() - die / 2)
                faint = range(len(piece.dice) * piece.is_faint)
                draw_dice(painter, corner, die, piece.dice, faint, self._rules)
                room.moveLeft(room.right())

    def _die(self) -> int:
        return min(round(self.font().pixelSize() * _DIE), self.maximumHeight())

    def _width(self, piece: _Piece) -> float:
        dice = len(piece.dice) * self._die() * DIE_PITCH
        return text_width(piece.words, self.font()) + dice + self.font().pixelSize() * _GAP


def _pieces(template: str, dice: Dice, is_faint: bool) -> Iterator[_Piece]:
    """The dice take their place among the words, wherever the language has it."""
    if dice:
        before, _, after = (words.strip() for words in template.partition("{dice}"))
        pieces = _Piece(before), _Piece(dice=dice), _Piece(after)
        yield from (each._replace(is_faint=is_faint) for each in pieces if any(each))
