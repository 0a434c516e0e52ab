"""The rows of the standings, each a button that leads to its player."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from yatzy.game import LEVELS
from yatzy.game.face import Face
from yatzy.storage.standings import LATEST, Placing
from yatzy.ui import theme
from yatzy.ui.text import names
from yatzy.ui.text.language import labelled, number, tr
from yatzy.ui.widgets import drawing
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.drawing import LEFT, centred, draw_box, draw_line, draw_text, pen, text_width
from yatzy.ui.widgets.labels import tooltip
from yatzy.ui.widgets.layouts import column
from yatzy.ui.widgets.player_badge import draw_badge, elided_name

# In em.
_HEAD, _ROW, _PLACE, _BADGE, _MARK, _GAP = 2, 3.9, 1.9, 2.7, 1.3, 1
_NAME_START = _PLACE + _BADGE + 0.7
_SHORTEST_NAME = 5
_DROPPED_FIRST = ("level", "trophies", "latest", "games")


class _Column(NamedTuple):
    head: str
    width: float


class StandingsTable(QWidget):
    """Leaves out columns where it is narrow. A row's tooltip and spoken name have them all."""

    player_wanted = Signal(str)  # the player's id

    def __init__(self, rows: Sequence[Placing], faces: Sequence[Face]) -> None:
        super().__init__()
        self.names = [each.player.name for each in rows]
        self.levels: Mapping[str, str] = {}  # by player, like the trophies
        self.trophies: Mapping[str, int] = {}
        most = _width(number(max(each.games for each in rows)), 1.15)
        self.columns = {
            "games": _column(tr("Games"), most),
            "wins": _column(tr("Wins"), most),
            "latest": _column(tr("Last five"), theme.em(_MARK * LATEST)),
            "level": _column(tr("Plays like"), max(_width(names.level_name(n), 1) for n in LEVELS)),
            "trophies": _column(tr("Trophies"), _width("★ 00", 1)),
        }
        self._rows = [_Row(self, *each) for each in zip(rows, faces, strict=True)]
        layout = column(*self._rows, gap=0)
        layout.setContentsMargins(0, theme.em(_HEAD), 0, 0)
        self.setLayout(layout)

    def show_levels(self, levels: Mapping[str, str]) -> None:
        self.levels = levels
        for row in self._rows:
            row.refresh()

    def show_trophies(self, counts: Mapping[str, int]) -> None:
        self.trophies = counts
        for row in self._rows:
            row.refresh()

    def spans(self) -> dict[str, tuple[float, float]]:
        """The left edge and the width of the name, and of each column that has room."""
        widths = {key: each.width for key, each in self.columns.items()}
        left = float(theme.em(_NAME_START))
        for key in _DROPPED_FIRST:
            if left + theme.em(_SHORTEST_NAME) + sum(widths.values()) > self.width():
                widths.pop(key, None)
        room = self.width() - left - sum(widths.values())
        longest = max(_width(name, 1.15) for name in self.names) + theme.em(_GAP)
        name = min(room, max(longest, room * 0.55))
        spans, spare = {"name": (left, name)}, (room - name) / len(widths)
        left += name
        for key, width in widths.items():
            spans[key] = left, width + spare
            left += width + spare
        return spans

    def paintEvent(self, event: QPaintEvent) -> None:
        font, soft = theme.font(theme.em(0.9)), theme.colours().soft
        with drawing.painting(self) as painter:
            for key, (left, width) in self.spans().items():
                if key in self.columns:
                    rect = QRectF(left, 0, width, theme.em(_HEAD))
                    draw_text(painter, rect, self.columns[key].head, font, soft, LEFT)


class _Row(Button):
    def __init__(self, table: StandingsTable, standing: Placing, face: Face) -> None:
        id = standing.player.id
        super().__init__("", partial(table.player_wanted.emit, id), name=f"standing_{id}")
        self.standing, self._table, self._face = standing, table, face
        self.setFixedHeight(theme.em(_ROW))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.refresh()

    def refresh(self) -> None:
        standing, table = self.standing, self._table
        level, count = table.levels.get(standing.player.id), table.trophies.get(standing.player.id)
        words = {"won": tr("won"), "drawn": tr("drawn"), "lost": tr("lost")}
        self._texts = {
            "games": number(standing.games),
            "wins": number(standing.wins),
            "latest": ", ".join(words.get(each, tr("alone")) for each in standing.latest),
            "level": names.level_name(level) if level else "–",
            "trophies": "–" if count is None else number(count),
        }
        who = f"{standing.place}. " * bool(standing.place) + standing.player.name
        lines = [who, *(labelled(c.head, self._texts[key]) for key, c in table.columns.items())]
        self.setAccessibleName("; ".join(lines))
        self.setToolTip(tooltip("\n".join(lines)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, em, whole = theme.colours(), theme.em(), QRectF(self.rect())
        with drawing.painting(self) as painter:
            draw_line(painter, pen(c.line), QPointF(0, 0.5), QPointF(whole.right(), 0.5))
            if self.hasFocus() or self.underMouse():
                outline = pen(c.green, 2) if self.hasFocus() else None
                draw_box(painter, whole.adjusted(1, 3, -1, -2), 9, c.lit, outline)
            place = number(self.standing.place) if self.standing.place else "–"
            corner = QRectF(0, 0, em * _PLACE, whole.height())
            draw_text(painter, corner, place, theme.font(em * 1.15), c.soft)
            middle = QPointF(em * (_PLACE + _BADGE / 2), whole.center().y())
            draw_badge(painter, centred(middle, em * _BADGE, em * _BADGE), self._face)
            for key, (left, width) in self._table.spans().items():
                self._draw_cell(painter, key, QRectF(left, 0, width, whole.height()))

    def _draw_cell(self, painter: QPainter, key: str, rect: QRectF) -> None:
        c, bold = theme.colours(), theme.font(theme.em(1.15), True)
        if key == "name":
            room = rect.width() - theme.em(0.4)
            name = elided_name(self.standing.player.name, self._table.names, bold, room)
            draw_text(painter, rect, name, bold, c.players[self._face.colour].ink, LEFT)
        elif key == "latest":
            for outcome, mark in zip(self.standing.latest, _marks(rect), strict=False):
                _draw_outcome(painter, mark, outcome)
        else:
            text = "★ " * (key == "trophies") + self._texts[key]
            font = bold if key == "wins" else theme.font(theme.em())
            draw_text(painter, rect, text, font, c.ink, LEFT)


def _marks(cell: QRectF) -> Iterator[QRectF]:
    side = theme.em(1.1)
    for place in range(LATEST):
        yield QRectF(cell.x() + place * theme.em(_MARK), cell.center().y() - side / 2, side, side)


def _draw_outcome(painter: QPainter, rect: QRectF, outcome: str) -> None:
    """A ticked disc for a win, a halved ring for a draw, a ring for a loss, a dot if alone."""
    c, radius = theme.colours(), rect.width() / 2
    if outcome == "won":
        draw_box(painter, rect, radius, c.accent, pen(c.accent_low, 1.2))
        drawing.draw_tick(painter, rect, c.on_accent)
    elif outcome == "solo":
        draw_box(painter, centred(rect.center(), radius / 1.5, radius / 1.5), radius, c.edge)
    else:
        draw_box(painter, rect, radius, "", pen(c.edge, 1.2))
        if outcome == "drawn":
            painter.setBrush(painter.pen().color())
            painter.drawPie(rect, 90 * 16, 180 * 16)


def _column(head: str, content: float) -> _Column:
    return _Column(head, max(_width(head, 0.9, False), content) + theme.em(_GAP))


def _width(text: str, size: float, bold: bool = True) -> float:
    return text_width(text, theme.font(theme.em(size), bold))
