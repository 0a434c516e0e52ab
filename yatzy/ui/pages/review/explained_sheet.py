"""The sheet with an explanation beside it, for stepping through a game and for practice."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from yatzy.model.play.game_model import GameModel
from yatzy.ui import theme
from yatzy.ui.pages.page import Page
from yatzy.ui.sheet import measures
from yatzy.ui.sheet.frame import SheetFrame
from yatzy.ui.sheet.view import SheetView
from yatzy.ui.widgets.layouts import row


class ExplainedSheet(QWidget):
    """Gives the panel up to half the width, and keeps the current player's column in view."""

    def __init__(self, model: GameModel, sheet: SheetView, panel: QWidget) -> None:
        super().__init__()
        self._model, self._sheet, self._panel = model, sheet, panel
        frame = SheetFrame(sheet)
        self.setLayout(row(frame, panel, gap=8))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        frame.placed.connect(self._show_column)
        model.opened.connect(self._show_column)
        sheet.cells.modelReset.connect(self._share_width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_width()

    def _share_width(self) -> None:
        width, cells = self.width(), self._sheet.cells
        spare = width - measures.narrowest(cells.rows, len(cells.columns))
        least = min(theme.em(18), width * 0.44)
        self._panel.setFixedWidth(round(min(max(spare, least), width / 2)))

    def _show_column(self) -> None:
        sheet, column = self._sheet, self._sheet.cells.sections(self._model.game.current)[-1]
        right = sheet.horizontalHeader().sectionPosition(column) + sheet.columnWidth(column)
        sheet.horizontalScrollBar().setValue(right - sheet.viewport().width())


def dice_bar_width(page: Page, usual: int) -> int:
    """In a small window the dice leave more room for the sheet and the explanation."""
    way_back = page.back_link().sizeHint().width() + 2 * theme.MARGIN
    return min(usual, max(theme.em(11.5), way_back, page.width() - theme.em(48)))
