"""The game screen."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from yatzy.game import Match, Throw
from yatzy.model.app_context import AppContext
from yatzy.ui import theme
from yatzy.ui.actions import is_key_of
from yatzy.ui.dice.dice_bar import DiceBar
from yatzy.ui.dice.dice_panel import DicePanel
from yatzy.ui.pages.daily.result import DailyTarget
from yatzy.ui.pages.game.celebrations import Celebrations
from yatzy.ui.pages.game.pad_bar import PadBar
from yatzy.ui.pages.game.player_menu import TakeBackOffer
from yatzy.ui.pages.game.result import ResultPanel
from yatzy.ui.pages.game.sheet_panel import SheetPanel
from yatzy.ui.pages.playable_page import PlayablePage
from yatzy.ui.text import prompts
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.labels import announce
from yatzy.ui.widgets.layouts import column, discard


class GamePage(PlayablePage):
    """The dice, or the result, on the left and the sheet on the right, all on the game model."""

    rematch_wanted = Signal()
    review_wanted = Signal()
    instructions_wanted = Signal()
    start_wanted = Signal()
    daily_wanted = Signal()

    def __init__(self, context: AppContext) -> None:
        super().__init__(context.game)
        self._context = context
        self._sheet_panel = SheetPanel(context)
        self._sheet = self._sheet_panel.sheet
        self._dice = self._new_dice_panel()
        self._result: ResultPanel | None = None
        self._result_of: Match | None = None
        self._way_back = self.back_link()
        self._side = column(self._dice, DailyTarget(context, self), self._way_back, gap=6)
        self._side.setStretch(0, 1)
        self.lay_out(self._side, self._sheet_panel)
        self._celebrations = Celebrations(context, self, self._sheet_panel, lambda: self._dice)
        TakeBackOffer(self._model, self)

        self._sheet_panel.instructions_wanted.connect(self.instructions_wanted)
        self._sheet_panel.start_wanted.connect(self.start_wanted)
        self._sheet_panel.focus_lost.connect(self._place_focus)
        self._model.changed.connect(self._refresh)
        self._model.opened.connect(self._replace_dice_panel)
        self._model.moved.connect(self._narrate_move)
        self._model.moved.connect(self._note_focus)
        self._model.dice_rested.connect(self._narrate)
        self._model.finished.connect(self._celebrate)

        self._refresh()

    def link_text(self) -> str:
        return tr("Back to the game")

    def arrive(self) -> None:
        self._context.set_game_in_view(True)
        self._place_focus()
        announce(self, prompts.prompt(self._model.match, None))

    def leave(self) -> None:
        self._context.set_game_in_view(False)
        self._celebrations.overlay.clear()

    def sidebar_width(self) -> int:
        """The result takes all the room that the sheet can spare."""
        usual = super().sidebar_width()
        if not self._result:
            return usual
        for_sheet = max(self._sheet_panel.least_width(), round(self.width() * 0.38))
        return max(usual, round(self.width() * 0.4), self.width() - for_sheet)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._celebrations.overlay.clear()
        self._celebrations.overlay.setGeometry(self.rect())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._result:  # the felt reaches under the sheet
            with QPainter(self) as painter:
                painter.fillRect(event.rect(), QColor(theme.colours().felt_low))

    def _new_dice_panel(self) -> DicePanel:
        faces_of = self._context.library.faces_of
        if not self._model.match.mode.has_real_dice:
            return DiceBar(self._model, faces_of, self._context.settings)
        pad = PadBar(self._model, faces_of, self._context.library.known_names)
        pad.dice_confirmed.connect(self._sheet.go_to_most_points)
        return pad

    def _replace_dice_panel(self) -> None:
        self._dice.detach()
        discard(self._dice)
        self._dice = self._new_dice_panel()
        self._side.insertWidget(0, self._dice, 1)

    def _refresh(self) -> None:
        is_over = self._model.game.is_over
        self._dice.setVisible(not is_over)
        self._way_back.setVisible(is_over)
        self._show_result(self._model.match if is_over else None)

    def _note_focus(self) -> None:
        """Qt moves the focus to any neighbour when a redraw disables or hides its widget."""
        QTimer.singleShot(0, self, partial(self._repair_focus, self.focusWidget()))

    def _repair_focus(self, focused: QWidget | None) -> None:
        usable = focused and isValid(focused) and focused.isEnabled() and focused.isVisible()
        if self.isVisible() and not (usable and focused is not self and self._model.game.dice):
            self._place_focus()

    def _show_result(self, match: Match | None) -> None:
        if match is self._result_of:
            return
        if self._result:
            discard(self._result)
        self._result, self._result_of = None, match
        if match:
            self._result = ResultPanel(self._context)
            self._result.daily_wanted.connect(self.daily_wanted)
            self._result.rematch_wanted.connect(self.rematch_wanted)
            self._result.review_wanted.connect(self.review_wanted)
            self._side.insertWidget(0, self._result, 1)
            self._result.show()
        self.fit_sidebar()
        self.update()

    def _celebrate(self) -> None:
        if not self._result:
            return
        if told := self._result.told.strip():
            announce(self, told)
        if self._context.settings.animates:
            self._result.raise_podium()
        if self._result.cheered:
            self._celebrations.shower(self._result.cheered, self._result.ends_series)

    def _narrate_move(self) -> None:
        """A throw is told once its dice rest."""
        if not (self._model.is_rolling or isinstance(self._model.game.moves[-1], Throw)):
            self._narrate()

    def _narrate(self) -> None:
        announce(self, prompts.narration(self._model.match))

    def _place_focus(self) -> None:
        """Focus the control to use next, or the page itself when it is no person's turn."""
        target: QWidget = self
        if self._model.persons_turn:
            target = self._dice.next_control() or self._sheet
        target.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        coach = self._context.coach
        is_in_doubt = self._model.proposed or self._model.question
        closes = is_key_of(event, "back") and not is_in_doubt
        if closes and coach.is_explaining:
            coach.toggle_explaining()
        elif closes and coach.can_close:
            coach.close()
        else:
            super().keyPressEvent(event)
