"""Two moves side by side, as hint, coach, review and practice explain them."""

import math
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from yatzy.game import Position
from yatzy.ui import theme
from yatzy.ui.text import advice, names, reasons
from yatzy.ui.text.language import labelled, number, tr
from yatzy.ui.widgets import drawing
from yatzy.ui.widgets.drawing import CENTRE, DIE_PITCH, LEFT, RIGHT, draw_box, draw_text, painting
from yatzy.ui.widgets.labels import Label, tooltip
from yatzy.ui.widgets.layouts import column

if TYPE_CHECKING:
    from yatzy.strategy import Comparison, Option

_LEAST_BAR = 0.0005

# In em
_WIDE = 33  # the least width at which each move has a card with its own labels
_PADDING, _GAP, _LINE = 0.65, 0.5, 1.5
_SMALL_LINE = 1.2
_DIE, _SMALL_DIE, _SMALLEST_DIE = 2.7, 1.8, 1


class _Line(NamedTuple):
    label: str
    figure: str
    share: float | None = None  # for a bar


class _Side(NamedTuple):
    title: str
    option: "Option"
    is_good: bool
    lines: list[_Line]

    @property
    def colour(self) -> str:
        return theme.colours().green if self.is_good else theme.colours().alarm


class ComparisonView(QWidget):
    """Shows the reasons for the better of two moves, their dice, and the chances that differ."""

    def __init__(self, parent: QWidget | None = None, accuracy: bool = True) -> None:
        """Without `accuracy` it leaves it to its page to say how exact the advice is."""
        super().__init__(parent)
        self.setObjectName("comparison")
        self._tells_accuracy = accuracy
        self._cards, self._why = _Cards(), Label(name="why")
        self._note = Label(look="small", name="adviceNote")
        self.setLayout(column(self._why, self._cards, self._note, gap=8))
        for part in (self._why, self._cards, self._note):
            part.hide()

    def show_comparison(
        self, comparison: "Comparison", made: "Option | None" = None, title: str = ""
    ) -> None:
        """The better move is on the left. `title` heads the move that was `made`."""
        self._cards.show_sides(
            comparison.position, _sides(comparison, made, title or tr("Your move"))
        )
        self._why.say(reasons.told(comparison))
        estimated = tr("The chance of the bonus is an estimate.")
        accuracy = names.advice_note(comparison.position.rules)
        meaning = tr("A field's percentage is how often this turn's entry goes there.")
        has_fields = any(row.field for row in comparison.rows)
        notes = [
            meaning * has_fields,
            accuracy * self._tells_accuracy,
            estimated * comparison.better.bonus_is_estimate,
        ]
        self._note.say(" ".join(filter(None, notes)))


def _sides(comparison: "Comparison", made: "Option | None", title: str) -> list[_Side]:
    rules, rows, sides = comparison.position.rules, comparison.rows, []
    for each in (comparison.better, comparison.worse)[: 1 + comparison.has_choice]:
        is_better = each is comparison.better
        shares = [row.better if is_better else row.worse for row in rows]
        lines = [
            _Line(reasons.row_label(row, rules), reasons.chance(share), share)
            for row, share in zip(rows, shares, strict=True)
        ]
        lines.append(_Line(tr("Points this turn"), number(each.now, 1)))
        if comparison.position.sheet.open_count > 1:
            lines.append(_Line(tr("Points in later turns"), number(each.later, 1)))
        if rules.saves_throws and comparison.position.sheet.open_count > 1:
            lines.append(_Line(tr("Saved throws after it"), number(each.saved, 1)))
        head = tr("Better") if is_better else tr("Worse")
        head = title if each.option == made else tr("Just as good") if comparison.is_close else head
        sides.append(_Side(head, each.option, is_better or comparison.is_close, lines))
    return sides


class _Cards(QWidget):
    """The moves in two halves: a card each where there is room, else one with shared labels."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("comparedMoves")
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self._sides: list[_Side] = []

    def show_sides(self, position: Position, sides: list[_Side]) -> None:
        self._game, self._sides = position, sides
        told = "\n".join(
            f"{labelled(side.title, advice.move(side.option, position))}. "
            + ", ".join(f"{line.label} {line.figure}" for line in side.lines)
            for side in sides
        )
        self.setAccessibleName(told)
        self.setToolTip(
            tooltip(tr("The bars are chances, if you play on perfectly.") + "\n" + told)
        )
        self.show()
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(_WIDE), self.heightForWidth(self.width()))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(6), 0)

    def heightForWidth(self, width: int) -> int:
        if not self._sides:
            return 0
        em, lines = theme.em(), len(self._sides[0].lines)
        line = _LINE if width >= theme.em(_WIDE) else 2 * _SMALL_LINE
        return round(self._head_height(width) + em * (2 * _PADDING + lines * line))

    def _halves(self, width: int) -> list[QRectF]:
        """The room for each move's content, from its top."""
        padding = theme.em() * _PADDING
        between = 2 * padding + theme.GAP if width >= theme.em(_WIDE) else padding
        half = (width - 2 * padding - between) / 2
        return [QRectF(padding + n * (half + between), padding, half, 0) for n in range(2)]

    def _dice_layout(self, width: int) -> tuple[float, int]:
        """The side of a die, and how many go into a row."""
        room, count = self._halves(width)[0].width() / DIE_PITCH, len(self._game.dice)
        if room / count < theme.em(_SMALLEST_DIE):
            count = math.ceil(count / 2)
        largest = _DIE if width >= theme.em(_WIDE) else _SMALL_DIE
        return min(theme.em(largest), room / count), count

    def _title_lines(self, width: int) -> int:
        """A narrow half names its field in a line of its own."""
        return 1 + (width < theme.em(_WIDE) and any(side.option.field for side in self._sides))

    def _head_height(self, width: int) -> float:
        side, in_row = self._dice_layout(width)
        dice = math.ceil(len(self._game.dice) / in_row) * side * DIE_PITCH
        return theme.em() * (self._title_lines(width) * _SMALL_LINE + _GAP) + dice

    def paintEvent(self, event: QPaintEvent) -> None:
        c, em, width = theme.colours(), theme.em(), self.width()
        is_wide, padding = width >= theme.em(_WIDE), em * _PADDING
        top = padding + self._head_height(width)
        with painting(self) as painter:
            if not is_wide:
                draw_box(painter, QRectF(self.rect()), theme.RADIUS * 0.7, c.band)
                for place, line in enumerate(self._sides[0].lines):
                    room = QRectF(padding, top, width - 2 * padding, em * _SMALL_LINE)
                    room.translate(0, place * em * 2 * _SMALL_LINE)
                    _draw_fitted(painter, room, line.label, c.soft, CENTRE)
            for side, half in zip(self._sides, self._halves(width), strict=False):
                if is_wide:
                    card = QRectF(half.x() - padding, 0, half.width() + 2 * padding, self.height())
                    draw_box(painter, card, theme.RADIUS * 0.7, c.band)
                self._paint_head(painter, side, half)
                room = QRectF(half.x(), top, half.width(), 0)
                if is_wide:
                    _paint_labelled_lines(painter, side, room)
                else:
                    _paint_bare_lines(painter, side, room, mirrored=side is self._sides[0])

    def _paint_head(self, painter: QPainter, side: _Side, half: QRectF) -> None:
        position, em, field = self._game, theme.em(), side.option.field
        titles = [side.title, names.field_name(position.rules, field) if field else ""]
        if self._title_lines(self.width()) == 1:
            titles = [
                labelled(side.title, advice.move(side.option, position)) if field else side.title
            ]
        line = QRectF(half.x(), half.y(), half.width(), em * _SMALL_LINE)
        for title in titles:
            _draw_fitted(painter, line, title, side.colour, LEFT, bold=True)
            line.translate(0, line.height())
        die, in_row = self._dice_layout(self.width())
        thrown = _thrown_again(side.option, position)
        for first in range(0, len(position.dice), in_row):
            corner = QPointF(line.x(), line.y() + em * _GAP / 2 + first / in_row * die * DIE_PITCH)
            dice, faint = position.dice[first : first + in_row], {n - first for n in thrown}
            drawing.draw_dice(painter, corner, die, dice, faint, rules=position.rules)


def _paint_labelled_lines(painter: QPainter, side: _Side, room: QRectF) -> None:
    c, em = theme.colours(), theme.em()
    labels = [line.label for line in side.lines if line.share is not None]
    widest = max((drawing.text_width(label, theme.font(em)) for label in labels), default=0)
    label_width = min(widest + em * _GAP, room.width() - em * 5.5)
    room.setHeight(em * _LINE)
    for line in side.lines:
        label = QRectF(room)
        label.setWidth(room.width() - em * 3.5 if line.share is None else label_width)
        _draw_fitted(painter, label, line.label, c.soft if line.share is None else c.ink, LEFT)
        _paint_figure(painter, room.adjusted(label.width(), 0, 0, 0), line, side.colour)
        room.translate(0, room.height())


def _paint_bare_lines(painter: QPainter, side: _Side, room: QRectF, mirrored: bool) -> None:
    room.setHeight(theme.em() * _SMALL_LINE)
    for line in side.lines:
        room.translate(0, room.height())
        _paint_figure(painter, room, line, side.colour, mirrored)
        room.translate(0, room.height())


def _paint_figure(
    painter: QPainter, room: QRectF, line: _Line, colour: str, mirrored: bool = False
) -> None:
    """The figure on the right, and a bar before it if it is a chance."""
    c, em = theme.colours(), theme.em()
    font = theme.font(em * 0.92, bold=True)
    draw_text(painter, room, line.figure, font, c.ink, LEFT if mirrored else RIGHT)
    length = room.width() - drawing.text_width("100 %", font)
    if line.share is not None and length > em / 2:
        filled = max(em / 5, length * line.share) * (line.share >= _LEAST_BAR)
        for width, fill in ((length, c.line), (filled, colour)):
            left = room.right() - width if mirrored else room.x()
            draw_box(painter, QRectF(left, room.center().y() - em / 4, width, em / 2), em / 4, fill)


def _draw_fitted(
    painter: QPainter,
    room: QRectF,
    text: str,
    colour: str,
    align: Qt.AlignmentFlag,
    bold: bool = False,
) -> None:
    em = theme.em()
    font = drawing.fitted_font(text, room.width() + 4, em if bold else em * 0.92, em * 0.7, bold)
    draw_text(painter, room, text, font, colour, align)


def _thrown_again(option: "Option", position: Position) -> set[int]:
    return set() if option.field else set(range(len(position.dice))) - option.positions(position)
