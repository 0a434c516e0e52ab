"""One score sheet as it is printed: light on ink, with type as large as its cells allow."""

import operator
import re
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from yatzy.game import Game, Match
from yatzy.game.face import Face
from yatzy.rules import Dice, RuleSet
from yatzy.ui import theme
from yatzy.ui.sheet.cells import SUMS, Row, has_head_start, rows_of
from yatzy.ui.sheet.series_block import SeriesBlock
from yatzy.ui.text import names, series
from yatzy.ui.text.language import labelled, tr
from yatzy.ui.widgets.drawing import (
    CENTRE,
    LEFT,
    RIGHT,
    centred,
    draw_box,
    draw_die,
    draw_line,
    left_to_right,
    pen,
    text_width,
)
from yatzy.ui.widgets.player_badge import draw_badge

MM = 20  # units in a millimetre; fonts come in whole units only

_INK, _SOFT, _GREEN = theme.LIGHT.ink, theme.LIGHT.soft, theme.LIGHT.green
_LINE, _BAND, _TOTAL = "#9aa39e", "#f1f1ee", "#dfe8e3"
_COLOURED = theme.LIGHT.coloured_dice
_SMALL_TYPE = 2.5 * MM  # 7 points
_PORTRAIT = 10 * MM
# In heights of the labels' type.
_DIE, _DIE_PITCH, _GROUP_GAP, _NOTE, _PAD = 1.25, 1.36, 0.3, 0.78, 0.5


class _Column(NamedTuple):
    name: str
    cells: dict[str, str]  # by row
    has_left: bool = False
    face: Face | None = None


class _LabelStyle(NamedTuple):
    size: float
    picture_at: float
    stacked: bool  # whether a field's note stands below its name, not at the right


class PrintedSheet(NamedTuple):
    """A title, the rows of a rule set with their pictures, and a column for each player."""

    rules: RuleSet
    caption: str
    rows: list[Row]
    columns: list[_Column]

    @classmethod
    def blank(cls, rules: RuleSet, columns: int) -> "PrintedSheet":
        tally = [Row("saved_throws", tr("Saved throws"))] if rules.saves_throws else []
        rows = [*tally, *rows_of(rules)]
        return cls(rules, names.rules_title(rules), rows, [_Column("", {})] * columns)

    @classmethod
    def for_games(cls, rules: RuleSet, games: int) -> "PrintedSheet":
        """A blank pad for one player, with a column for each game."""
        pad = cls.blank(rules, games)
        return pad._replace(
            caption="   ".join([labelled(tr("Name"), "_" * 24), pad.caption]),
            rows=[*pad.rows, Row("series", tr("Running total"))],
            columns=[_Column(series.game(number + 1), {}) for number in range(games)],
        )

    @classmethod
    def of_match(cls, match: Match, faces: Sequence[Face]) -> "PrintedSheet":
        game = match.game
        caption = f"{names.rules_title(game.rules)} · {names.day_of(match.played)}"
        columns = [_column(game, seat)._replace(face=face) for seat, face in enumerate(faces)]
        return cls(game.rules, caption, rows_of(game.rules, has_head_start(game)), columns)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        title = QRectF(area.x(), area.y(), area.width(), area.height() * 0.05)
        self._draw_title(painter, title)
        table = area.adjusted(MM / 4, title.height() * 1.2, -MM / 4, -MM / 4)
        count = len(self.columns)
        labels = table.width() * self._label_share(table)
        width = (table.width() - labels) / count
        usual = table.height() / (len(self.rows) + 1.3)
        portrait = _PORTRAIT if self.columns[0].face else 0
        head = portrait + self._head_height(width, usual * (0.9 if portrait else 1.3))
        pitch = (table.height() - head) / len(self.rows)
        style = max(self._label_style(labels, pitch, stacked) for stacked in (False, True))

        for line, row in enumerate(self.rows):
            band = QRectF(table.x(), table.y() + head + line * pitch, table.width(), pitch)
            if row.id in SUMS:
                draw_box(painter, band, 0, _TOTAL if row.id == "total" else _BAND)
            self._draw_label(painter, QRectF(band.x(), band.y(), labels, pitch), row, style)
            for seat, column in enumerate(self.columns):
                cell = QRectF(table.x() + labels + seat * width, band.y(), width, pitch)
                colour, text = _SOFT if column.has_left else _INK, column.cells.get(row.id, "")
                _write(painter, cell, text, pitch * 0.56, colour, bold=row.id in SUMS)
        for line in range(len(self.rows)):
            y = table.y() + head + line * pitch
            rule = pen(_LINE, 0.15 * MM) if line else pen(_INK, 0.3 * MM)
            draw_line(painter, rule, QPointF(table.left(), y), QPointF(table.right(), y))
        for seat, column in enumerate(self.columns):
            x = table.x() + labels + seat * width
            draw_line(
                painter, pen(_LINE, 0.15 * MM), QPointF(x, table.y()), QPointF(x, table.bottom())
            )
            cell = QRectF(x, table.y(), width, head).adjusted(MM, MM / 2 + portrait, -MM, -MM / 2)
            if face := column.face:
                side, middle = (
                    portrait - MM,
                    QPointF(cell.center().x(), table.y() + MM / 2 + portrait / 2),
                )
                draw_badge(
                    painter, centred(middle, side, side), face, theme.LIGHT.players[face.colour]
                )
            _write(painter, cell, column.name, usual * 0.52, _INK, bold=True, wrap=True)
        draw_box(painter, table, 0, "", pen(_INK, 0.4 * MM))

    def _draw_title(self, painter: QPainter, rect: QRectF) -> None:
        size = rect.height() * 0.8
        _write(painter, rect, "Yatzy", size, _GREEN, LEFT, bold=True)
        beside = rect.adjusted(text_width("Yatzy", _font(size, True)) + size, 0, 0, 0)
        _write(painter, beside, self.caption, size * 0.4, _SOFT, RIGHT, wrap=True)

    def _label_share(self, table: QRectF) -> float:
        """Of the table's width. A column keeps room for three digits in pencil, or for a name."""
        column = 23 * MM if self.columns[0].name else max(9.5 * MM, table.width() * 0.07)
        room = 1 - len(self.columns) * column / table.width()
        return max(0.3, min(room, 0.56))

    def _head_height(self, width: float, usual: float) -> float:
        """Long names get more lines rather than tiny type."""
        font, room = _font(_SMALL_TYPE, True), width - 2 * MM
        needed = max(_wrapped(column.name, font, room).height() for column in self.columns)
        return min(max(usual, needed + MM), 22 * MM)

    def _label_style(self, width: float, height: float, stacked: bool) -> _LabelStyle:
        """The largest type in which every field's name, picture and note fit."""
        fields, font = [row for row in self.rows if row.id in self.rules.fields], _font(100)
        name = max(text_width(row.label, font) for row in fields) / 100
        notes = [_NOTE * text_width(row.note, font) / 100 for row in fields]
        pictures = [_picture_width(row.example) for row in fields]
        if stacked:
            name, rest = max(name, *notes), max(pictures)
        else:
            rest = max(map(operator.add, pictures, notes)) + _PAD
        size = min(height * (0.4 if stacked else 0.45), width / (name + rest + 3 * _PAD))
        return _LabelStyle(size, (name + _PAD) * size, stacked)

    def _draw_label(self, painter: QPainter, cell: QRectF, row: Row, style: _LabelStyle) -> None:
        size = style.size
        rect = cell.adjusted(size * _PAD, 0, -size * _PAD, 0)
        stacked = style.stacked and bool(row.note) and row.id not in SUMS
        name = rect.translated(0, -0.45 * size * stacked)
        _write(painter, name, row.label, size, _INK, LEFT, bold=row.id in SUMS)
        note = rect.translated(0, 0.6 * size * stacked)
        _write(painter, note, row.note, size * _NOTE, _SOFT, LEFT if stacked else RIGHT)
        side = size * _DIE
        die = QRectF(rect.x() + style.picture_at, rect.center().y() - side / 2, side, side)
        for group in row.example:
            for face in group:
                colour = self.rules.colour_of(face)
                body, pip = ("#ffffff", _INK) if colour is None else _COLOURED[colour]
                draw_die(painter, die, face, body, pip, pen(_SOFT, side / 20), colour)
                die.translate(size * _DIE_PITCH, 0)
            die.translate(size * _GROUP_GAP, 0)


def draw_series(painter: QPainter, area: QRectF, block: SeriesBlock) -> None:
    """Its name, its plan and how it stands, above its block."""
    standing = block.standing
    facts = series.goal(standing.plan) if standing.plan else "", series.dates(standing)
    for text, size, colour, bold in (
        (series.title(standing), 9 * MM, _GREEN, True),
        (" · ".join(filter(None, facts)), 4 * MM, _SOFT, False),
        (series.lead(standing), 5 * MM, _INK, True),
    ):
        line = QRectF(area.x(), area.y(), area.width(), size * 1.8)
        _write(painter, line, text, size, colour, LEFT, bold)
        area = area.adjusted(0, line.height(), 0, 0)
    em = 4 * MM
    while em > MM and block.height(area.width(), em) > area.height():
        em -= 2
    block.draw(painter, area, em, theme.LIGHT._replace(line=_LINE))


def _column(game: Game, seat: int) -> _Column:
    sheet, name = game.sheets[seat], game.players[seat]
    cells = {row: str(getattr(sheet, row)) for row in SUMS}
    for field, points in sheet.entries.items():
        cells[field] = str(points or "–") + (" ★" if field in sheet.extras else "")
    if seat in game.left:
        name = tr("{name} (left early)").format(name=name)
    elif seat in game.winners and len(game.players) > 1:
        name = f"★ {name}"
    return _Column(name, cells, seat in game.left)


def _picture_width(example: tuple[Dice, ...]) -> float:
    return sum(len(group) * _DIE_PITCH + _GROUP_GAP for group in example)


def _font(size: float, bold: bool = False) -> QFont:
    font = theme.font(size, bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # it is scaled
    return font


def _wrapping(text: str, font: QFont, width: float) -> int:
    """Between words, unless one of them is wider than the line."""
    fits = all(text_width(word, font) <= width for word in re.split("(?<=-)| ", text))
    return Qt.TextFlag.TextWordWrap if fits else Qt.TextFlag.TextWrapAnywhere


def _wrapped(text: str, font: QFont, width: float) -> QRectF:
    room = QRectF(0, 0, width, 0)
    return QFontMetricsF(font).boundingRect(room, _wrapping(text, font, width), text)


def _write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: float,
    colour: str,
    align: Qt.AlignmentFlag = CENTRE,
    bold: bool = False,
    wrap: bool = False,
) -> None:
    """The whole text, in smaller type where it must be."""
    if not text:
        return
    text = left_to_right(text)
    # One line in somewhat smaller type reads better than two.
    wrap = wrap and text_width(text, _font(max(size * 0.7, _SMALL_TYPE), bold)) > rect.width()
    while True:
        font = _font(size, bold)
        flags = _wrapping(text, font, rect.width()) if wrap else 0
        needed = QFontMetricsF(font).boundingRect(rect, flags, text)
        splits_words = flags == Qt.TextFlag.TextWrapAnywhere and size > _SMALL_TYPE
        fits = needed.width() <= rect.width() and needed.height() <= rect.height()
        if (fits and not splits_words) or size < MM:
            break
        size *= 0.95
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(rect, align | flags | Qt.TextFlag.TextDontClip, text)
