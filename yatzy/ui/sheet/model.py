"""The sheet as a Qt table model: the labels, then a column for each player."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from yatzy.game import Game
from yatzy.ui.sheet.cells import (
    Cell,
    Highlights,
    Row,
    column_of,
    has_head_start,
    rows_of,
    shown,
    spoken,
)
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.labels import tooltip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
ROW_ID = Role.UserRole
POINTS = Role.UserRole + 1
_ROOT = QModelIndex()


class SheetModel(QAbstractTableModel):
    """Presents a game's cells to the view and to screen readers, and signals those that change."""

    game: Game
    rows: list[Row]
    columns: list[list[Cell]]

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._lay_out(game, Highlights())

    def show_game(self, game: Game, highlights: Highlights) -> None:
        if _shape(game) != _shape(self.game):
            self.beginResetModel()
            self._lay_out(game, highlights)
            self.endResetModel()
            return
        self.game = game
        for seat, old in enumerate(self.columns):
            self.columns[seat] = new = column_of(game, seat, self.rows, highlights)
            for row, cell in enumerate(new):
                if cell != old[row]:
                    index = self.index(row, seat + 1)
                    self.dataChanged.emit(index, index)

    def _lay_out(self, game: Game, highlights: Highlights) -> None:
        self.game = game
        self.rows = rows_of(game.rules, has_head_start(game))
        self.columns = [column_of(game, s, self.rows, highlights) for s in range(len(game.players))]

    def cell(self, index: Index) -> Cell | None:
        """None for a label."""
        return self.columns[index.column() - 1][index.row()] if index.column() > 0 else None

    def index_of(self, seat: int, row_id: str) -> QModelIndex:
        return self.index([row.id for row in self.rows].index(row_id), seat + 1)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns) + 1

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row, cell = self.rows[index.row()], self.cell(index)
        if role == ROW_ID:
            return row.id
        if role == POINTS:
            return cell.points if cell else None
        if role == Role.DisplayRole:
            return shown(cell) if cell else row.label
        if role == Role.AccessibleTextRole:
            player = self.game.players[index.column() - 1]
            return f"{row.label}, {player}: {spoken(cell)}" if cell else row.label
        if role == Role.ToolTipRole and cell is None:
            return tooltip(f"{row.label}\n{row.help}".strip())
        if role == Role.AccessibleDescriptionRole and cell is None:
            return row.help
        if role == Role.ToolTipRole and cell:
            return tooltip(spoken(cell)) if cell.extra or cell.row == "bonus" else None
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Vertical:
            text = self.rows[section].label
        else:
            text = self.game.players[section - 1] if section else tr("Field")
            if section - 1 in self.game.left and role != Role.DisplayRole:
                text = tr("{name} (has left)").format(name=text)
        if role in (Role.DisplayRole, Role.AccessibleTextRole):
            return text
        return tooltip(text) if role == Role.ToolTipRole and section else None


def _shape(game: Game) -> object:
    """All that decides which rows and columns there are."""
    return game.rules, game.players, has_head_start(game)
