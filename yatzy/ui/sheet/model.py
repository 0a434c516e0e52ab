"""The sheet as a Qt table model: the labels, then each player's column or columns."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from yatzy.game import Game
from yatzy.ui.sheet.cells import (
    SPANNING,
    Cell,
    Highlights,
    Row,
    cell_id,
    columns_of,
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
    columns: list[list[Cell]]  # seat after seat
    folded: frozenset[int] = frozenset()  # the seats that the view shows in a single column

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._lay_out(game, Highlights())

    def show_game(self, game: Game, highlights: Highlights) -> None:
        if _shape(game) != _shape(self.game):
            self.beginResetModel()
            self._lay_out(game, highlights)
            self.endResetModel()
            return
        before, self.game = self.game, game
        for seat in range(len(game.players)):
            if _is_at_rest(before, game, seat):
                continue
            columns = columns_of(game, seat, self.rows, highlights)
            for section, new in zip(self.sections(seat), columns, strict=True):
                old, self.columns[section - 1] = self.columns[section - 1], new
                for row, cell in enumerate(new):
                    if cell != old[row]:
                        index = self.index(row, section)
                        self.dataChanged.emit(index, index)

    def _lay_out(self, game: Game, highlights: Highlights) -> None:
        self.game, self.folded = game, frozenset()
        self.rows = rows_of(game.rules, has_head_start(game))
        seats = range(len(game.players))
        self.columns = [each for s in seats for each in columns_of(game, s, self.rows, highlights)]

    def sections(self, seat: int) -> range:
        """The numbers of a player's columns in the table."""
        count = len(self.game.rules.columns)
        return range(1 + seat * count, 1 + (seat + 1) * count)

    def seat_at(self, section: int) -> int:
        """Below 0 for the labels."""
        return (section - 1) // len(self.game.rules.columns)

    def id_at(self, index: Index) -> str:
        row, section = self.rows[index.row()].id, index.column()
        return cell_id(self.game.rules, row, self._column_at(section)) if section else row

    def _column_at(self, section: int) -> int:
        return (section - 1) % len(self.game.rules.columns)

    def cell(self, index: Index) -> Cell | None:
        """None for a label."""
        return self.columns[index.column() - 1][index.row()] if index.column() > 0 else None

    def index_of(self, seat: int, id: str) -> QModelIndex:
        """A row's own id stands for its cell in the player's first column."""
        row_id, _, number = id.partition("@")
        row = [row.id for row in self.rows].index(row_id)
        return self.index(row, self.sections(seat)[int(number or 1) - 1])

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns) + 1

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row, cell = self.rows[index.row()], self.cell(index)
        seat = self.seat_at(index.column())
        if role == ROW_ID:
            return self.id_at(index)
        if role == POINTS:
            return cell.points if cell else None
        if role == Role.DisplayRole:
            return shown(cell) if cell else row.label
        if role == Role.AccessibleTextRole:
            player = self.game.players[seat]
            if row.id not in SPANNING:
                player = self._with_column(player, index.column())
            return f"{row.label}, {player}: {spoken(cell)}" if cell else row.label
        if role == Role.ToolTipRole and cell is None:
            return tooltip(f"{row.label}\n{row.help}".strip())
        if role == Role.AccessibleDescriptionRole and cell is None:
            return row.help
        if role == Role.ToolTipRole and seat in self.folded:
            return tooltip(self._how_to_unfold(seat))
        if role == Role.ToolTipRole and cell:
            return tooltip(spoken(cell)) if cell.extra or cell.row == "bonus" else None
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        seat = self.seat_at(section)
        if orientation == Qt.Orientation.Vertical:
            text = self.rows[section].label
        elif not section:
            text = tr("Field")
        elif role == Role.ToolTipRole and seat in self.folded:
            text = self._how_to_unfold(seat)
        else:
            text = self.game.players[seat]
            if seat in self.game.left and role != Role.DisplayRole:
                text = tr("{name} (has left)").format(name=text)
            text = self._with_column(text, section)
        if role in (Role.DisplayRole, Role.AccessibleTextRole):
            return text
        return tooltip(text) if role == Role.ToolTipRole and section else None

    def _with_column(self, name: str, section: int) -> str:
        rules, column = self.game.rules, self._column_at(section)
        if not rules.has_columns:
            return name
        text = tr("{name}, column {number} (×{multiplier})")
        return text.format(name=name, number=column + 1, multiplier=rules.columns[column])

    def _how_to_unfold(self, seat: int) -> str:
        return tr("{name}: click to see all columns.").format(name=self.game.players[seat])


def _is_at_rest(before: Game, after: Game, seat: int) -> bool:
    """Whether a player's cells are sure to be the same in both, which saves laying them out."""
    for game in (before, after):
        has_scored = game.last_entry is not None and game.last_entry.seat == seat
        if game.is_over or seat == game.current or has_scored:
            return False
    return before.sheets[seat] is after.sheets[seat] and before.left == after.left


def _shape(game: Game) -> object:
    """All that decides which rows and columns there are."""
    return game.rules, game.players, has_head_start(game)
