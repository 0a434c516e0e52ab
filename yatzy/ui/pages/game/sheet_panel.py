"""The paper half of the game screen: the sheet, the guidance below it and the coach beside it."""

from PySide6.QtCore import QElapsedTimer, QPoint
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from yatzy.model.app_context import AppContext
from yatzy.ui import theme
from yatzy.ui.pages.game.coach_panel import CoachPanel
from yatzy.ui.pages.game.value_picker import ValuePicker
from yatzy.ui.pages.game.win_bar import WinBar
from yatzy.ui.sheet.cells import Highlights
from yatzy.ui.sheet.frame import SheetFrame
from yatzy.ui.sheet.view import SheetView
from yatzy.ui.text import names, prompts
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.dice import DiceRow
from yatzy.ui.widgets.labels import FittedLabel, announce
from yatzy.ui.widgets.layouts import column, row
from yatzy.ui.widgets.progress import SolveBar


class SheetPanel(QWidget):
    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._context, self._model, self._coach = context, context.game, context.coach
        self._settled = True
        self._armed: str | None = None  # the field that one more click would scratch
        self._since_armed = QElapsedTimer()
        self._coach_called = False

        self.sheet = SheetView(self._model.game)
        self.sheet.picked.connect(self._pick)
        self.sheet.editing.connect(self._offer_values)
        self._panel = CoachPanel(self._coach)
        self._panel.close_wanted.connect(self._close_coach)
        self._win_bar = WinBar()
        self._last_dice = DiceRow(side=22)
        self._last_dice.setObjectName("lastDice")
        self._prompt = FittedLabel(theme.em(2.8), name="prompt")
        self._take_back = Button(tr("Take back"), self._model.take_back, name="takeBack")
        self._hint = Button(tr("Hint"), self._coach.ask_hint, "link", "hint")
        self._hint.setToolTip(
            tr("Show the best move (H). The game then stays out of the high scores.")
        )

        self._solve_bar = SolveBar(context.advisor)
        strip = row(
            self._last_dice, self._prompt, self._solve_bar, self._take_back, self._hint, gap=8
        )
        strip.setStretch(1, 1)
        top = row(SheetFrame(self.sheet), self._panel, gap=8)
        top.setStretch(0, 1)
        layout = column(top, self._win_bar, strip, gap=6)
        layout.setStretch(0, 1)
        layout.setContentsMargins(theme.GAP + 2, theme.GAP, theme.GAP + 2, 6)
        self.setLayout(layout)
        self._model.moved.connect(self._forget_armed)
        self._model.opened.connect(self._forget_armed)
        self._model.opened.connect(self._forget_coach)

    def refresh(self, settled: bool) -> None:
        """Until the dice have `settled`, nothing gives their faces away and nothing is entered."""
        self._settled = settled
        match, game, hint = self._model.match, self._model.game, self._coach.hint
        self.sheet.occasion = [names.game_of(match.day)] if match.day else []
        self.sheet.takes_any_field = match.is_pad
        self.sheet.takes_picks = match.is_pad or self._model.persons_turn
        self.sheet.show_game(
            game, Highlights(settled, self._armed, hint.best.field if hint else None)
        )

        if settled:
            self._prompt.setText(prompts.prompt(match, self._armed))
            self._prompt.set_look("alarm" if self._armed or game.must_scratch else "")
        entered = game.last_entry.dice if game.last_entry and not game.dice else ()
        self._last_dice.show_dice(entered)
        self._last_dice.setVisible(bool(entered))
        self._take_back.setVisible(match.can_take_back)
        self._hint.setEnabled(self._coach.can_hint)
        self._hint.setVisible(not (game.is_over or entered))
        self._solve_bar.refresh()

        # Once open it stays, so that the sheet never shifts under the pointer unasked.
        self._coach_called |= hint is not None
        self._panel.setVisible(self._coach_called or bool(self._context.settings.coach_limit))
        self._panel.refresh(game)
        self._win_bar.setVisible(self._coach.shows_win_chances)
        if settled:
            self._win_bar.show_chances(game.players, self._coach.win_chances)

    def disarm(self) -> None:
        self._forget_armed()
        self.refresh(self._settled)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._panel.setFixedWidth(round(min(theme.em(17), self.width() * 0.36)))

    def _pick(self, seat: int, field: str, by_mouse: bool) -> None:
        game = self._model.game
        if seat != game.current or field not in game.choices:
            self._offer_values(seat, field)
        elif not self._model.scratches_by_choice(field):
            self._model.enter(field)
        elif field != self._armed:
            self._armed = field
            self._since_armed.start()
            self.refresh(self._settled)
            announce(self, self._prompt.text())
        elif not by_mouse or self._since_armed.elapsed() >= QApplication.doubleClickInterval():
            self._model.enter(field)

    def _offer_values(self, seat: int, field: str) -> None:
        picker = ValuePicker(self, self._model.game, seat, field)
        picker.chosen.connect(self._model.play)
        cell = self.sheet.visualRect(self.sheet.table.index_of(seat, field))
        below = QPoint(cell.center().x(), cell.bottom())
        picker.open_at(self.sheet.viewport().mapToGlobal(below))

    def _forget_armed(self) -> None:
        self._armed = None

    def _forget_coach(self) -> None:
        self._coach_called = False

    def _close_coach(self) -> None:
        self._forget_coach()
        self._context.settings.coach_limit = 0
        self._coach.drop_hint()
