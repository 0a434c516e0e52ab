"""The right half of the game screen."""

from PySide6.QtCore import QPoint
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from yatzy.model.app_context import AppContext
from yatzy.ui import theme
from yatzy.ui.actions import key_label
from yatzy.ui.pages.game.coach_panel import CoachPanel
from yatzy.ui.pages.game.value_picker import ValuePicker
from yatzy.ui.pages.game.win_bar import WinBar
from yatzy.ui.sheet.frame import SheetFrame
from yatzy.ui.sheet.view import SheetView
from yatzy.ui.text import prompts
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.dice import DiceRow
from yatzy.ui.widgets.labels import FittedLabel, announce
from yatzy.ui.widgets.layouts import column, row
from yatzy.ui.widgets.progress import SolveBar


class SheetPanel(QWidget):
    """The score sheet, with the coach beside it and the prompt and its buttons below."""

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._model, self._coach = context.game, context.coach
        self.sheet = SheetView(self._model)
        self._coach_panel = CoachPanel(self._coach, self)
        self._last_dice = DiceRow(side=22)
        self._last_dice.setObjectName("lastDice")
        self._prompt = FittedLabel(theme.em(2.8), name="prompt")
        self._take_back = Button(tr("Take back"), self._model.take_back, name="takeBack")
        self._hint = Button(tr("Hint"), self._coach.ask_hint, "link", "hint")
        tip = tr("Show the best move ({key}). The game then stays out of the high scores.")
        self._hint.setToolTip(tip.format(key=key_label("hint")))

        solving = SolveBar(context.advisor, self)
        strip = row(self._last_dice, self._prompt, solving, self._take_back, self._hint, gap=8)
        strip.setStretch(1, 1)
        top = row(SheetFrame(self.sheet), self._coach_panel, gap=8)
        top.setStretch(0, 1)
        layout = column(top, WinBar(self._model, self._coach, self), strip, gap=6)
        layout.setStretch(0, 1)
        layout.setContentsMargins(theme.GAP + 2, theme.GAP, theme.GAP + 2, 6)
        self.setLayout(layout)
        self._model.changed.connect(self._refresh)
        self._model.scratch_proposed.connect(self._announce_prompt)
        self._model.points_needed.connect(self._offer_values)
        self._refresh()

    def _refresh(self) -> None:
        model, game = self._model, self._model.game
        if not model.is_rolling:  # the prompt would give the faces away
            self._prompt.setText(prompts.prompt(model.match, model.pending_scratch))
            self._prompt.set_look("alarm" if model.pending_scratch or game.must_scratch else "")
        entered = game.last_entry.dice if game.last_entry and not game.dice else ()
        self._last_dice.show_dice(entered)
        self._last_dice.setVisible(bool(entered))
        self._take_back.setVisible(model.match.can_take_back)
        self._hint.setEnabled(self._coach.can_hint)
        self._hint.setVisible(not (game.is_over or entered))

    def _announce_prompt(self) -> None:
        announce(self, self._prompt.text())

    def _offer_values(self, seat: int, field: str) -> None:
        if not self.isVisible():
            return  # this panel has been replaced, and waits to be deleted
        picker = ValuePicker(self, self._model.game, seat, field)
        picker.chosen.connect(self._model.play)
        cell = self.sheet.visualRect(self.sheet.cells.index_of(seat, field))
        below = QPoint(cell.center().x(), cell.bottom())
        picker.open_at(self.sheet.viewport().mapToGlobal(below))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._coach_panel.setFixedWidth(round(min(theme.em(17), self.width() * 0.36)))
