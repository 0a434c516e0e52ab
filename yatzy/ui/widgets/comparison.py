"""Two moves side by side, as hint, coach, review and practice explain them."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from yatzy.ui import theme
from yatzy.ui.text import advice, names, reasons
from yatzy.ui.text.language import number, tr
from yatzy.ui.widgets import drawing
from yatzy.ui.widgets.drawing import DIE_PITCH, LEFT, RIGHT, draw_box, draw_text, painting
from yatzy.ui.widgets.labels import Label, tooltip
from yatzy.ui.widgets.layouts import column

if TYPE_CHECKING:
    from yatzy.game import Game
    from yatzy.strategy import Comparison, Option

# In em
_SIDE_BY_SIDE = 33  # the least width for two cards in a row
_PADDING, _GAP, _TITLE, _LINE = 0.65, 0.5, 1.5, 1.5
_DIE, _SMALL_DIE = 2.7, 1.7


class _Line(NamedTuple):
    label: str
    figure: str
    share: float | None = None  # for a bar


class _Side(NamedTuple):
    title: str
    option: "Option"
    is_good: bool
    lines: list[_Line]


class ComparisonView(QWidget):
    """Shows two moves as dice, the chances that differ most, and the reasons for the better."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setObjectName("comparison")
        self._cards, self._why = _Cards(), Label(name="why")
        self._note = Label(look="small", name="adviceNote")
        self._parts = column(self._cards, self._why, self._note, gap=8)
        self.setLayout(self._parts)
        self.clear()

    def show_comparison(self, comparison: "Comparison", title: str = "") -> None:
        """`title` heads the first move's card."""
        self._cards.show_sides(comparison.game, _sides(comparison, title or tr("Your move")))
        self._why.say(" ".join(reasons.sentences(comparison)))
        estimated = tr("Under these rules the chance of the bonus is an estimate.")
        is_estimate = comparison.first.bonus_is_estimate
        self._note.say(names.advice_note(comparison.game.rules) or estimated * is_estimate)

    def put_reasons_first(self) -> None:
        """For a small panel, where the sentences must not scroll out of sight."""
        self._parts.insertWidget(0, self._why)

    def clear(self) -> None:
        self._cards.hide()
        self._why.say("")
        self._note.say("")


def _sides(comparison: "Comparison", title: str) -> list[_Side]:
    rules, rows, sides = comparison.game.rules, comparison.rows, []
    for each in filter(None, (comparison.first, comparison.second)):
        is_better = each is comparison.better
        shares = [row.better if is_better else row.worse for row in rows]
        lines = [
            _Line(reasons.row_label(row, rules), reasons.chance(share), share)
            for row, share in zip(rows, shares, strict=True)
        ]
        lines.append(_Line(tr("Points this turn"), number(each.now, 1)))
        if each.later:
            lines.append(_Line(tr("Points in later turns"), number(each.later, 1)))
        if each is comparison.second:
            title = tr("Better") if is_better else tr("Not as good")
            title = tr("Just as good") if comparison.is_close else title
        sides.append(_Side(title, each.option, is_better or comparison.is_close, lines))
    return sides


class _Cards(QWidget):
    """A card for each move: in a row where there is room, else one above the other."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("comparedMoves")
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self._sides: list[_Side] = []

    def show_sides(self, game: "Game", sides: list[_Side]) -> None:
        self._game, self._sides = game, sides
        told = "\n".join(
            f"{side.title}: {advice.move(side.option, game)}. "
            + ", ".join(f"{line.label} {line.figure}" for line in side.lines)
            for side in sides
        )
        self.setAccessibleName(told)
        self.setToolTip(tooltip(tr("Each bar is the chance that the turn ends so.") + "\n" + told))
        self.show()
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(_SIDE_BY_SIDE), self.heightForWidth(self.width()))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(6), 0)

    def heightForWidth(self, width: int) -> int:
        return round(max((card.bottom() for card in self._places(width)), default=0))

    def _places(self, width: int) -> list[QRectF]:
        em, count = theme.em(), len(self._sides)
        lines = max((len(side.lines) for side in self._sides), default=0)
        height = em * (2 * _PADDING + _TITLE + _GAP + lines * _LINE) + self._die(width)
        if width < theme.em(_SIDE_BY_SIDE):
            return [QRectF(0, n * (height + em * _GAP), width, height) for n in range(count)]
        pitch = (width + theme.GAP) / 2
        return [QRectF(n * pitch, 0, pitch - theme.GAP, height) for n in range(count)]

    def _die(self, width: int) -> float:
        if width < theme.em(_SIDE_BY_SIDE):
            room = width - theme.em(2 * _PADDING)
            return min(theme.em(_SMALL_DIE), room / 6 / DIE_PITCH)
        return min(theme.em(_DIE), width / 2 / 9 / DIE_PITCH)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            for side, card in zip(self._sides, self._places(self.width()), strict=True):
                self._paint_card(painter, side, card)

    def _paint_card(self, painter: QPainter, side: _Side, card: QRectF) -> None:
        c, em, die = theme.colours(), theme.em(), self._die(self.width())
        colour, padding = c.green if side.is_good else c.alarm, em * _PADDING
        draw_box(painter, card, theme.RADIUS * 0.7, c.band)
        line = card.adjusted(padding, padding, -padding, 0)
        line.setHeight(em * _TITLE)
        move = advice.move(side.option, self._game)
        heading = f"{side.title}: {move}" if side.option.field else side.title
        font = drawing.fitted_font(heading, line.width(), em, em * 0.75, bold=True)
        draw_text(painter, line.translated(0, -em * 0.2), heading, font, colour, LEFT)

        thrown = _thrown_again(side.option, self._game)
        corner, dice = QPointF(line.left(), line.bottom()), self._game.dice
        drawing.draw_dice(painter, corner, die, dice, thrown, rules=self._game.rules)
        line.moveTop(line.bottom() + die + em * _GAP)
        line.setHeight(em * _LINE)
        plain, bold = theme.font(em * 0.92), theme.font(em * 0.92, bold=True)
        labels = [each.label for each in side.lines if each.share is not None]
        widest = max((drawing.text_width(label, plain) for label in labels), default=0)
        figure = drawing.text_width("000.0", bold) + em * 0.4
        bar = max(em * 1.5, line.width() - widest - figure - em * 0.6)
        for each in side.lines:
            has_bar = each.share is not None
            room = line.adjusted(0, 0, -figure - has_bar * (bar + em * 0.3), 0)
            font = drawing.fitted_font(each.label, room.width() + 4, em * 0.92, em * 0.7, False)
            draw_text(painter, room, each.label, font, c.ink if has_bar else c.soft, LEFT)
            draw_text(painter, line, each.figure, bold, c.ink if has_bar else c.soft, RIGHT)
            if each.share is not None:
                track = QRectF(line.right() - figure - bar, line.center().y() - em / 4, bar, em / 2)
                draw_box(painter, track, em / 4, c.line)
                if each.share:
                    track.setWidth(max(em / 4, bar * each.share))
                    draw_box(painter, track, em / 4, colour)
            line.translate(0, line.height())


def _thrown_again(option: "Option", game: "Game") -> set[int]:
    return set() if option.field else set(range(len(game.dice))) - option.positions(game)
