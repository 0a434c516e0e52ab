"""One score sheet as it is printed: light on ink, with type as large as its cells allow."""

import operator
import re
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from yatzy.game import Game, Match
from yatzy.game.face import Face
from yatzy.rules import RuleSet
from yatzy.ui import theme
from yatzy.ui.sheet.cells import SPANNING, SUMS, Row, cell_id, has_head_start, rows_of, sum_of
from yatzy.ui.sheet.example import example_width, print_example
from yatzy.ui.sheet.series_block import SeriesBlock
from yatzy.ui.text import names, series
from yatzy.ui.text.language import labelled, tr
from yatzy.ui.widgets.drawing import (
    CENTRE,
    LEFT,
    RIGHT,
    centred,
    draw_box,
    draw_line,
    left_to_right,
    pen,
    text_width,
)
from yatzy.ui.widgets.player_badge import draw_badge

MM = 20  # units in a millimetre; fonts come in whole units only

_INK, _SOFT, _GREEN = theme.LIGHT.ink, theme.LIGHT.soft, theme.LIGHT.green
_LINE, _BAND, _TOTAL = "#9aa39e", "#f1f1ee", "#dfe8e3"
_RUNNING = "running total:"  # a row's id that no field can have
_SMALL_TYPE = 2.5 * MM  # 7 points
_PORTRAIT, _MULTIPLIERS = 10 * MM, 6 * MM
_PAGE_COLUMNS = 18  # on a page that is turned
# In heights of the labels' type.
_DIE, _NOTE, _PAD = 1.22, 0.78, 0.5
_LONG_NAME = 13  # a longer one gets smaller type or two lines


class _Player(NamedTuple):
    name: str
    cells: dict[str, str]  # by their ids
    has_left: bool = False
    face: Face | None = None


class _LabelStyle(NamedTuple):
    size: float
    picture_at: float
    stacked: bool  # whether a field's note stands below its name, not at the right


class PrintedSheet(NamedTuple):
    """A title, the rows of a rule set with their pictures, and each player's columns."""

    rules: RuleSet
    caption: str
    rows: list[Row]
    players: list[_Player]

    @classmethod
    def blank(cls, rules: RuleSet, players: int) -> "PrintedSheet":
        tally = [Row("saved_throws", tr("Saved throws"))] if rules.saves_throws else []
        rows = [*tally, *rows_of(rules)]
        return cls(rules, names.rules_title(rules), rows, [_Player("", {})] * players)

    @classmethod
    def for_games(cls, rules: RuleSet, games: int) -> "PrintedSheet":
        """A blank pad for one player, with a column for each game."""
        pad = cls.blank(rules, games)
        return pad._replace(
            caption="   ".join([labelled(tr("Name"), "_" * 24), pad.caption]),
            rows=[*pad.rows, Row(_RUNNING, tr("Running total"))],
            players=[_Player(series.game(number + 1), {}) for number in range(games)],
        )

    @classmethod
    def of_match(cls, match: Match, faces: Sequence[Face]) -> "PrintedSheet":
        game = match.game
        caption = f"{names.rules_title(game.rules)} · {names.day_of(match.played)}"
        players = [_player(game, seat)._replace(face=face) for seat, face in enumerate(faces)]
        return cls(game.rules, caption, rows_of(game.rules, has_head_start(game)), players)

    @property
    def column_count(self) -> int:
        return len(self.players) * len(self.rules.columns)

    def pages(self) -> list["PrintedSheet"]:
        """The players, shared out evenly over as few pages as hold their columns."""
        count = ceil(len(self.players) / (_PAGE_COLUMNS // len(self.rules.columns)))
        each = ceil(len(self.players) / count)
        firsts = range(0, len(self.players), each)
        return [self._replace(players=self.players[first : first + each]) for first in firsts]

    def draw(self, painter: QPainter, area: QRectF) -> None:
        title = QRectF(area.x(), area.y(), area.width(), area.height() * 0.05)
        self._draw_title(painter, title)
        table = area.adjusted(MM / 4, title.height() * 1.2, -MM / 4, -MM / 4)
        labels = table.width() * self._label_share(table)
        width = (table.width() - labels) / len(self.players)
        usual = table.height() / (len(self.rows) + 1.3)
        portrait = _PORTRAIT if self.players[0].face else 0
        multipliers = _MULTIPLIERS * self.rules.has_columns
        head = portrait + self._head_height(width, usual * (0.9 if portrait else 1.3))
        body = table.adjusted(0, head + multipliers, 0, 0)
        pitch = min(body.height() / len(self.rows), 20 * MM)
        style = max(self._label_style(labels, pitch, stacked) for stacked in (False, True))
        table.setBottom(body.top() + pitch * len(self.rows))

        for line, row in enumerate(self.rows):
            band = QRectF(body.x(), body.y() + line * pitch, body.width(), pitch)
            if row.id in SUMS:
                draw_box(painter, band, 0, _TOTAL if row.id == "total" else _BAND)
            self._draw_label(painter, QRectF(band.x(), band.y(), labels, pitch), row, style)
            for seat, player in enumerate(self.players):
                cells = QRectF(band.x() + labels + seat * width, band.y(), width, pitch)
                self._draw_cells(painter, cells, row, player)
            rule = pen(_LINE, 0.15 * MM) if line else pen(_INK, 0.3 * MM)
            draw_line(painter, rule, band.topLeft(), band.topRight())
        divider = pen(_INK, 0.3 * MM) if multipliers else pen(_LINE, 0.15 * MM)
        for seat, player in enumerate(self.players):
            x = table.x() + labels + seat * width
            draw_line(painter, divider, QPointF(x, table.y()), QPointF(x, table.bottom()))
            cell = QRectF(x, table.y(), width, head).adjusted(MM, MM / 2 + portrait, -MM, -MM / 2)
            if face := player.face:
                middle = QPointF(cell.center().x(), table.y() + MM / 2 + portrait / 2)
                badge = centred(middle, portrait - MM, portrait - MM)
                draw_badge(painter, badge, face, theme.LIGHT.players[face.colour])
            _write(painter, cell, player.name, min(usual, pitch) * 0.52, _INK, bold=True, wrap=True)
            if multipliers:
                texts = names.column_heads(self.rules.columns)
                line_of = QRectF(x, table.y() + head, width, multipliers)
                draw_line(painter, pen(_LINE, 0.15 * MM), line_of.topLeft(), line_of.topRight())
                _write_across(painter, line_of, texts, _GREEN, bold=True)
        draw_box(painter, table, 0, "", pen(_INK, 0.4 * MM))

    def _draw_cells(self, painter: QPainter, rect: QRectF, row: Row, player: _Player) -> None:
        count = 1 if row.id in (*SPANNING, _RUNNING) else len(self.rules.columns)
        texts = [player.cells.get(cell_id(self.rules, row.id, n), "") for n in range(count)]
        _write_across(painter, rect, texts, _SOFT if player.has_left else _INK, row.id in SUMS)

    def _draw_title(self, painter: QPainter, rect: QRectF) -> None:
        size = rect.height() * 0.8
        _write(painter, rect, "Yatzy", size, _GREEN, LEFT, bold=True)
        beside = rect.adjusted(text_width("Yatzy", print_font(size, True)) + size, 0, 0, 0)
        _write(painter, beside, self.caption, size * 0.4, _SOFT, RIGHT, wrap=True)

    def _label_share(self, table: QRectF) -> float:
        """Of the table's width. A column keeps room for three digits in pencil, or for a name."""
        player = len(self.rules.columns) * max(9.5 * MM, table.width() * 0.07)
        player = max(player, 23 * MM) if self.players[0].name else player
        room = 1 - len(self.players) * player / table.width()
        return max(0.3, min(room, 0.56))

    def _head_height(self, width: float, usual: float) -> float:
        """Long names get more lines rather than tiny type."""
        font, room = print_font(_SMALL_TYPE, True), width - 2 * MM
        needed = max(_wrapped(player.name, font, room).height() for player in self.players)
        return min(max(usual, needed + MM), 22 * MM)

    def _label_style(self, width: float, height: float, stacked: bool) -> _LabelStyle:
        """The largest type in which every field's name, picture and note fit."""
        fields = [row for row in self.rows if row.id in self.rules.one_column.fields]
        font = print_font(100)
        name = min(max(text_width(row.label, font) for row in fields) / 100, _LONG_NAME)
        notes = [_NOTE * text_width(row.note, font) / 100 for row in fields]
        pictures = [example_width(row.example) * _DIE for row in fields]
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
        if row.example or row.note:
            height = min(rect.height(), 1.5 * size) if stacked else rect.height()
            name = QRectF(
                name.x(), name.center().y() - height / 2, style.picture_at - size * _PAD / 2, height
            )
        _write(painter, name, row.label, size, _INK, LEFT, row.id in SUMS, row.id not in SUMS)
        note = rect.translated(0, 0.6 * size * stacked)
        _write(painter, note, row.note, size * _NOTE, _SOFT, LEFT if stacked else RIGHT)
        side = size * _DIE
        die = QRectF(rect.x() + style.picture_at, rect.center().y() - side / 2, side, side)
        print_example(painter, die, row.example, self.rules)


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


def _player(game: Game, seat: int) -> _Player:
    sheet, name = game.sheets[seat], game.players[seat]
    cells = {
        cell_id(game.rules, row, column): str(sum_of(sheet, row, column))
        for row in SUMS
        for column in range(len(sheet.columns))
    }
    for field, points in sheet.entries.items():
        cells[field] = str(points or "–") + (" ★" if field in sheet.extras else "")
    if seat in game.left:
        name = tr("{name} (left early)").format(name=name)
    elif seat in game.winners and len(game.players) > 1:
        name = f"★ {name}"
    return _Player(name, cells, seat in game.left)


def print_font(size: float, bold: bool = False) -> QFont:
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


def _write_across(painter: QPainter, rect: QRectF, texts: list[str], ink: str, bold: bool) -> None:
    """In equal cells, with lines between them."""
    cell = QRectF(rect.x(), rect.y(), rect.width() / len(texts), rect.height())
    size = min(cell.height() * 0.56, cell.width() * 0.36)
    for place, text in enumerate(texts):
        if place:
            draw_line(painter, pen(_LINE, 0.15 * MM), cell.topLeft(), cell.bottomLeft())
        _write(painter, cell.adjusted(MM / 2, 0, -MM / 2, 0), text, size, ink, bold=bold)
        cell.translate(cell.width(), 0)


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
    wrap = wrap and text_width(text, print_font(max(size * 0.7, _SMALL_TYPE), bold)) > rect.width()
    while True:
        font = print_font(size, bold)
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
