"""The analysis board's page."""

from functools import partial

from PySide6.QtGui import QKeyEvent

from yatzy.game import Match
from yatzy.model.advice.board import Board
from yatzy.model.app_context import AppContext
from yatzy.ui import theme
from yatzy.ui.actions import bind, is_key_of
from yatzy.ui.dice.dice_bar import DiceBar
from yatzy.ui.pages.board.panel import BoardPanel
from yatzy.ui.pages.playable_page import PlayablePage
from yatzy.ui.pages.review.explained_sheet import ExplainedSheet, dice_bar_width
from yatzy.ui.sheet.view import SheetView
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.layouts import column, widget_of


class BoardPage(PlayablePage):
    """Any position on the real dice bar and sheet, with its moves ranked beside them."""

    def __init__(self, context: AppContext, board: Board, source: Match | None) -> None:
        super().__init__(board.model)
        self._board = board
        faces_of = partial(context.library.faces_of, source=source)
        self._dice = DiceBar(board.model, faces_of)
        self._sheet = SheetView(board.model, faces_of)
        self._panel = BoardPanel(context.advisor, board)
        side = column(self.back_link(), self._dice, gap=6)
        side.setStretch(1, 1)
        paper = column(ExplainedSheet(board.model, self._sheet, self._panel), margin=theme.GAP)
        self.lay_out(side, widget_of(paper))
        bind(self, "takeBack", board.go_back)
        board.model.picked.connect(self._keep_cursor)
        board.model.opened.connect(self._free_the_keys)
        board.model.held.connect(self._free_the_keys)

    def sidebar_width(self) -> int:
        return dice_bar_width(self, super().sidebar_width())

    def link_text(self) -> str:
        return tr("Analysis board")

    def arrive(self) -> None:
        self._sheet.setFocus()
        self._board.resume()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """After typing, Enter leads on to the moves."""
        if not (self._board.is_being_set_up and is_key_of(event, "enter")):
            super().keyPressEvent(event)
        elif self._board.verdict:
            self._board.set_up(False)
            self._panel.moves.setFocus()

    def _press_number(self, number: int) -> None:
        """While a position is set up, digits are its dice, wherever the focus is."""
        if self._board.is_being_set_up:
            self._board.add_die(number)
        else:
            super()._press_number(number)

    def _keep_cursor(self, seat: int, field: str) -> None:
        """Keep the cursor on a picked field. A tick changes the round, which would clear it."""
        if self._board.is_being_set_up or self._model.game.dice:
            self._sheet.setCurrentIndex(self._sheet.cells.index_of(seat, field))

    def _free_the_keys(self) -> None:
        """Move the focus to the sheet before its widget is hidden and Qt picks another."""
        focused = self.focusWidget()
        goes = focused and focused is not self._panel.moves and self._panel.isAncestorOf(focused)
        if goes and not self._board.is_being_set_up:
            self._sheet.setFocus()
