"""An entry that shows late, and the sums that count up after it."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from yatzy.game import Entry, Game
from yatzy.ui.sheet.cells import SUMS, Cell, Highlights, columns_of
from yatzy.ui.sheet.model import Index, SheetModel
from yatzy.ui.widgets.animation import Animation, ease_out, phase

_COUNTING_MS = 450


class Counting(QObject):
    """Gives each of a sheet's cells as it is to be seen at this moment."""

    def __init__(self, view: QWidget, cells: SheetModel, redraw: Callable[[Index], None]) -> None:
        super().__init__(view)
        self._cells, self._redraw = cells, redraw
        self._animation = Animation(view, _COUNTING_MS, self._step)
        self._before: dict[tuple[int, int], Cell] = {}  # by row and column

    def start(self, before: Game, entry: Entry, delay_ms: int) -> None:
        self.finish()
        cells = self._cells
        columns = columns_of(before, entry.seat, cells.rows, Highlights(previews=False))
        entered = cells.index_of(entry.seat, entry.field)
        self._before = {
            (row, section): cell
            for section, column in zip(cells.sections(entry.seat), columns, strict=True)
            for row, cell in enumerate(column)
            if cell.row in SUMS or (row, section) == (entered.row(), entered.column())
        }
        self._animation.milliseconds = delay_ms + _COUNTING_MS
        self._animation.play()

    def finish(self) -> None:
        self._animation.finish()

    def forget(self) -> None:
        """Drop the earlier cells, because the sheet has other rows or columns now."""
        self._before = {}

    def cell(self, row: int, column: int) -> Cell:
        was, now = self._before.get((row, column)), self._cells.columns[column - 1][row]
        if was is None or self._animation.progress >= 1:
            return now
        counted = self._share()
        if not counted and now.preview is None:
            return was._replace(lit=now.lit)
        if now.row not in SUMS or now.row == "bonus" or now.points is None or was.points is None:
            return now
        return now._replace(points=round(was.points + (now.points - was.points) * counted))

    def _share(self) -> float:
        end = self._animation.milliseconds
        return ease_out(phase(self._animation.progress * end, end - _COUNTING_MS, end))

    def _step(self) -> None:
        if self._share():
            for row, column in self._before:
                self._redraw(self._cells.index(row, column))
