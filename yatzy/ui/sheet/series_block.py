"""Draws a series with a line for each player and a column for each game, for screen and paper."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from yatzy.game.player import Roster
from yatzy.game.series import GAMES, Line, Standing
from yatzy.ui import theme
from yatzy.ui.text import series as words
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.drawing import (
    LEFT,
    centred,
    draw_box,
    draw_line,
    draw_text,
    fitted_font,
    pen,
    text_width,
)
from yatzy.ui.widgets.player_badge import draw_badge, elided_name

# In heights of the type.
_HEAD, _LINE, _BADGE, _COLUMN, _WIDE_COLUMN, _LONGEST_NAME = 2.0, 2.7, 2.1, 4.2, 5.5, 11


class SeriesBlock:
    """The games run on in further bands where the width ends. The last band has the sums."""

    def __init__(self, standing: Standing, roster: Roster) -> None:
        self.standing, self._lines = standing, standing.lines
        self._names = [line.name for line in self._lines]
        self._faces = roster.faces(self._names, [line.level for line in self._lines])
        planned = standing.plan.games if standing.plan else 0
        count = planned or len(standing.games) + (not standing.is_over)
        self._places = range(count)[-GAMES[-1] :]  # of a longer run, the latest

    def height(self, width: float, em: float) -> float:
        return len(self._bands(width, em)) * (_HEAD + len(self._lines) * _LINE) * em

    def draw(self, painter: QPainter, area: QRectF, em: float, c: theme.Colours) -> None:
        bands, names = self._bands(area.width(), em), self._names_width(area.width(), em)
        step = min((area.width() - names) / (len(bands[0]) + 2), _WIDE_COLUMN * em)
        sums = area.right() - 2 * step, area.right() - step
        top = area.top()
        for band in bands:
            lefts = [area.left() + names + step * column for column in range(len(band))]
            heads = [(x, words.game(place + 1)) for x, place in zip(lefts, band, strict=True)]
            if band is bands[-1]:
                heads += zip(sums, (tr("Wins"), tr("Points")), strict=True)
            for x, text in heads:
                _write(painter, QRectF(x, top, step, _HEAD * em), text, em * 0.85, c.soft, False)
            top += _HEAD * em
            for index, line in enumerate(self._lines):
                ends = QPointF(area.left(), top), QPointF(area.right(), top)
                draw_line(painter, pen(c.line, em / 14), *ends)
                self._draw_player(painter, QRectF(area.left(), top, names, _LINE * em), index, c)
                for x, place in zip(lefts, band, strict=True):
                    self._draw_game(painter, QRectF(x, top, step, _LINE * em), line, place, c)
                if band is bands[-1]:
                    self._draw_sums(painter, QRectF(sums[0], top, step, _LINE * em), line, c)
                top += _LINE * em

    def _names_width(self, width: float, em: float) -> float:
        longest = max(text_width(name, theme.font(em, bold=True)) for name in self._names)
        return min(min(longest, _LONGEST_NAME * em) + (_BADGE + 1) * em, width * 0.35)

    def _bands(self, width: float, em: float) -> list[range]:
        room = max(1, int((width - self._names_width(width, em)) / (_COLUMN * em)) - 2)
        return [self._places[start : start + room] for start in range(0, len(self._places), room)]

    def _draw_player(self, painter: QPainter, cell: QRectF, index: int, c: theme.Colours) -> None:
        em, face = cell.height() / _LINE, self._faces[index]
        colour, side, font = c.players[face.colour], _BADGE * em, theme.font(em, bold=True)
        badge = QRectF(cell.left(), cell.center().y() - side / 2, side, side)
        draw_badge(painter, badge, face, colour)
        room = cell.adjusted(side + em / 2, 0, 0, 0)
        name = elided_name(self._names[index], self._names, font, room.width())
        ink = colour.ink if self._lines[index] in self.standing.playing else c.soft
        draw_text(painter, room, name, font, ink, LEFT)

    def _draw_game(
        self, painter: QPainter, cell: QRectF, line: Line, place: int, c: theme.Colours
    ) -> None:
        em, has_won = cell.height() / _LINE, place in line.won and len(self._lines) > 1
        if has_won:
            pill = centred(cell.center(), min(cell.width() - em / 3, em * 3.8), em * 1.9)
            draw_box(painter, pill, pill.height() / 2, c.accent)
        if place < len(self.standing.games):
            text = str(line.totals.get(place, "–"))
            _write(painter, cell, text, em, c.on_accent if has_won else c.ink, has_won)

    def _draw_sums(self, painter: QPainter, cell: QRectF, line: Line, c: theme.Colours) -> None:
        """Draw wins and points, with the one that decides the series in larger type."""
        em, by_points = cell.height() / _LINE, self.standing.by_points
        for value, decides in ((line.wins, not by_points), (line.points, by_points)):
            _write(painter, cell, str(value), em * (1.3 if decides else 1), c.ink, decides)
            cell = cell.translated(cell.width(), 0)


def _write(painter: QPainter, cell: QRectF, text: str, size: float, ink: str, bold: bool) -> None:
    draw_text(painter, cell, text, fitted_font(text, cell.width(), size, size * 0.6, bold), ink)
