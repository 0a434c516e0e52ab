"""A list of stored games, fetched a page at a time."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPointF, QRectF, QSize
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from yatzy.storage.summary import Summary
from yatzy.ui import theme
from yatzy.ui.sheet.model import Index, Role
from yatzy.ui.text import names
from yatzy.ui.text.files import left_the_game
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.drawing import LEFT, draw_box, draw_line, draw_text, elided, pen, text_width
from yatzy.ui.widgets.labels import tooltip

_PAGE = 100
_GAP = "   "
_ROOT = QModelIndex()


def standings(summary: Summary) -> str:
    return _GAP.join(_scores(summary))


def _scores(summary: Summary, shortened: Callable[[str], str] = str) -> list[str]:
    """A finished game's winner comes first, and who left comes last."""
    seats = list(range(len(summary.players)))
    seats.sort(key=lambda s: (s in summary.left, -summary.totals[s] if summary.winners else 0))
    stars = {seat: "★ " for seat in summary.winners if len(seats) > 1}
    notes = {seat: f" ({left_the_game()})" for seat in summary.left}
    return [
        f"{stars.get(seat, '')}{shortened(summary.players[seat])} "
        f"{summary.totals[seat]}{notes.get(seat, '')}"
        for seat in seats
    ]


def particulars(summary: Summary) -> str:
    progress = [] if summary.winners else [names.round_count(summary.round, summary.rules)]
    return " · ".join([names.day_of(summary.played), *progress, *names.kind_of_game(summary)])


class GameListModel(QAbstractListModel):
    """The summaries of stored games as a Qt list model."""

    def __init__(self) -> None:
        super().__init__()
        self.summaries: list[Summary] = []
        self._fetch: Callable[[int, int], list[Summary]] | None = None

    def list_from(self, fetch: Callable[[int, int], list[Summary]]) -> None:
        self.beginResetModel()
        self.summaries = fetch(0, _PAGE)
        self._fetch = fetch if len(self.summaries) == _PAGE else None
        self.endResetModel()

    def canFetchMore(self, parent: Index) -> bool:
        return self._fetch is not None

    def fetchMore(self, parent: Index) -> None:
        count = len(self.summaries)
        more = self._fetch(count, _PAGE) if self._fetch else []
        if len(more) < _PAGE:
            self._fetch = None
        if more:
            self.beginInsertRows(_ROOT, count, count + len(more) - 1)
            self.summaries += more
            self.endInsertRows()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.summaries)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role not in (Role.DisplayRole, Role.AccessibleTextRole, Role.ToolTipRole):
            return None
        summary = self.summaries[index.row()]
        text = f"{standings(summary)}\n{particulars(summary)}"
        return tooltip(text) if role == Role.ToolTipRole else text


class GameDelegate(QStyledItemDelegate):
    """Paints one game of the list: its standings, and its particulars below."""

    def __init__(self, games: GameListModel) -> None:
        super().__init__(games)
        self._games = games

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, theme.em(3.9))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        c, em, rect = theme.colours(), theme.em(), QRectF(option.rect).adjusted(1, 1, -1, -1)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            focused = option.state & QStyle.StateFlag.State_HasFocus
            draw_box(painter, rect, 9, c.lit, pen(c.green, 2 if focused else 0.7))
        else:
            ends = (QPointF(x, rect.bottom() + 0.5) for x in (rect.left() + 8, rect.right() - 8))
            draw_line(painter, pen(c.line), *ends)
        summary, bold = self._games.summaries[index.row()], theme.font(em * 1.05, True)
        line = QRectF(rect.x() + em, rect.y() + em * 0.5, rect.width() - 2 * em, em * 1.5)
        draw_text(painter, line, _fitted_standings(summary, bold, line.width()), bold, c.ink, LEFT)
        below = line.translated(0, em * 1.4)
        draw_text(painter, below, particulars(summary), theme.font(em * 0.9), c.soft, LEFT)


def _fitted_standings(summary: Summary, font: QFont, width: float) -> str:
    """Long names give way, so that the totals stay in sight; then the last players do."""
    if text_width(whole := standings(summary), font) <= width:
        return whole
    spare = width - text_width(_GAP.join(_scores(summary, lambda name: "")), font)
    each = spare / len(summary.players)
    if each < theme.em(5):  # not all will fit, so those shown may as well be legible
        each = theme.em(9)
    scores = _scores(summary, lambda name: elided(name, font, each))
    for shown in range(len(scores), 0, -1):
        more = [tr("and %n more", "players", len(scores) - shown)] if shown < len(scores) else []
        if text_width(text := _GAP.join(scores[:shown] + more), font) <= width:
            break
    return text
