"""The right half of the game screen."""

from PySide6.QtCore import QPoint, QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QWidget

from yatzy.model.advice.coach import GivenHint, Remark, Status
from yatzy.model.app_context import AppContext
from yatzy.ui import theme
from yatzy.ui.actions import key_label
from yatzy.ui.pages.game.hint_line import HintLine
from yatzy.ui.pages.game.icon_buttons import IconButton, MuteSwitch, draw_house, draw_question_mark
from yatzy.ui.pages.game.player_menu import PlayerMenu
from yatzy.ui.pages.game.prompt import Prompt
from yatzy.ui.pages.game.reprice_dialog import RepriceDialog
from yatzy.ui.pages.game.value_picker import ValuePicker
from yatzy.ui.pages.game.why_panel import WhyPanel
from yatzy.ui.pages.game.win_bar import WinBar
from yatzy.ui.sheet import measures
from yatzy.ui.sheet.frame import SheetFrame
from yatzy.ui.sheet.view import SheetView
from yatzy.ui.text import prompts, series
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.dice import DiceRow
from yatzy.ui.widgets.drawing import text_width
from yatzy.ui.widgets.labels import announce
from yatzy.ui.widgets.layouts import STRETCH, column, row, widget_of
from yatzy.ui.widgets.progress import SolveBar

_MARGIN = theme.GAP + 2
_WHY_NARROWEST, _WHY_WIDEST, _WHY_HEIGHT = 20, 27, 14  # in em
_BESIDE_BUTTONS = (Status.HINT_WAITS, Status.HINT_FAILED, Status.HINT_TOO_LATE)


class SheetPanel(QWidget):
    """The score sheet, and below it the prompt with its buttons, or the hint's line instead."""

    instructions_wanted = Signal()
    start_wanted = Signal()
    focus_lost = Signal()  # the control that had it has been hidden

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._model, self._coach, self._series = context.game, context.coach, context.series
        self._library, self._faces_of = context.library, context.library.faces_of
        self.sheet = SheetView(self._model, context.library.faces_of)
        self.sheet.let_players_be_picked()
        self._frame = SheetFrame(self.sheet)
        self._last_dice = DiceRow(side=22)
        self._last_dice.setObjectName("lastDice")
        self._prompt = Prompt()
        self._take_back = Button(tr("Take back"), self._model.take_back, name="takeBack")
        self._line, self._why = HintLine(self._coach, self._model), WhyPanel(self._coach)
        self._hint = Button(tr("Hint"), self._coach.ask_hint, "link", "hint")
        tip = tr("Show the best move ({key}). You then stay out of the high scores for this game.")
        self._hint.setToolTip(tip.format(key=key_label("hint")))
        self._help = IconButton(
            tr("Instructions"), draw_question_mark, self.instructions_wanted.emit, "instructions"
        )
        self._home = IconButton(tr("Start page"), draw_house, self.start_wanted.emit, "startPage")
        self._mute = MuteSwitch(context.settings)

        links = (self._hint, self._help, self._home, self._mute)
        self._solving = widget_of(row(SolveBar(context.advisor, self)))
        told = row(self._last_dice, self._prompt, self._line, gap=6)
        told.setStretch(1, 1)
        told.setStretch(2, 1)
        buttons = row(STRETCH, self._solving, self._take_back, *links, gap=2)
        buttons.addStrut(self._take_back.sizeHint().height())  # which comes and goes
        self._strip = row(told, buttons, gap=4)
        self._strip.setStretch(0, 1)
        self._strip_room = widget_of(self._strip)
        self._height_without_line = 0
        bar = WinBar(self._model, context.win_chances, self, self._faces_of)
        self._chances = widget_of(column(bar))
        self._below = column(self._chances, self._strip_room, gap=0)
        self._upper = row(self._frame, gap=6)
        self._upper.setStretch(0, 1)
        self._layout = column(self._upper, self._below, self._why, gap=4)
        self._layout.setStretch(0, 1)
        self._layout.setContentsMargins(_MARGIN, theme.GAP - 2, _MARGIN, 4)
        self.setLayout(self._layout)

        self._frame.placed.connect(self._follow_the_sheet)
        self.sheet.player_picked.connect(self._offer_player_menu)
        self._series.changed.connect(self._show_standing)
        self._model.moved.connect(self._show_standing)
        self._model.changed.connect(self._refresh)
        self._coach.changed.connect(self._refresh)
        self._model.scratch_proposed.connect(self._announce_prompt)
        self._model.throw_proposed.connect(self._announce_prompt)
        self._model.pad.points_needed.connect(self._offer_values)
        self._show_standing()
        self._refresh()

    def least_width(self) -> int:
        """The least width at which the whole sheet can still be read."""
        rows, seats = self.sheet.cells.rows, len(self.sheet.cells.columns)
        return measures.narrowest(rows, seats) + 2 * _MARGIN + 2

    def minimumSizeHint(self) -> QSize:
        """Its buttons come and go, and must not push the window wider."""
        return QSize(100, super().minimumSizeHint().height())

    def _refresh(self) -> None:
        model, game = self._model, self._model.game
        focused = QApplication.focusWidget()
        if self._line.isHidden():
            self._height_without_line = self._strip_room.height()
        self._line.refresh()
        self._why.refresh()
        said = None if self._line.isHidden() else self._coach.said
        news = prompts.news(game, tells_need=not _names_the_need(said)) if said else ""
        if not model.is_rolling:  # the prompt would give the faces away
            text, is_alarm = (news, False) if news else self._guidance()
            self._prompt.say(text)
            look = "strong" if news else "alarm" if is_alarm else ""
            self._prompt.set_look("felt" if game.is_over else look)
        self._prompt.setVisible(bool(news) or not said)
        entered = game.last_entry.dice if game.last_entry and not game.dice else ()
        self._last_dice.show_dice(() if said else entered, game.rules)
        has_room = not said or isinstance(said, Remark) or said in _BESIDE_BUTTONS
        self._take_back.setVisible(model.match.can_take_back and has_room)
        self._hint.setEnabled(self._coach.can_hint)
        offers_hint = not said or (isinstance(said, Remark) and self._coach.can_hint)
        self._hint.setVisible(offers_hint and not (game.is_over or entered))
        self._help.setVisible(not said)
        self._mute.setVisible(not said)
        self._home.setVisible(not (said or game.is_over))  # the result has its way back
        self._chances.setVisible(not game.is_over)
        self._solving.setVisible(has_room and not game.is_over)
        self._frame.lay_on_felt(game.is_over)
        self._fit()
        if focused and self.isAncestorOf(focused) and not focused.isVisible():
            self.focus_lost.emit()

    def _guidance(self) -> tuple[str, bool]:
        """The prompt, and whether it is about losing a field."""
        model = self._model
        if model.pending_throw:
            return prompts.throw_question(model.game), True
        must_scratch = model.game.must_scratch and not model.pad.needs_throw_number
        text = prompts.prompt(model.match, model.pending_scratch)
        return text, bool(model.pending_scratch) or must_scratch

    def _show_standing(self) -> None:
        standing = self._series.standing
        self.sheet.show_standing(series.score_line(standing) if standing else "")

    def _announce_prompt(self) -> None:
        announce(self, self._prompt.text())

    def _offer_values(self, seat: int, field: str) -> None:
        if not self.isVisible():
            return  # this panel has been replaced, and waits to be deleted
        game = self._model.game
        picker = ValuePicker(self, game, seat, field, self._faces_of(self._model.match)[seat])
        picker.chosen.connect(self._model.play)
        picker.reprice_wanted.connect(lambda n: RepriceDialog(self, self._model, field, n).open())
        cell = self.sheet.visualRect(self.sheet.cells.index_of(seat, field))
        below = QPoint(cell.center().x(), cell.bottom())
        picker.open_at(self.sheet.viewport().mapToGlobal(below))

    def _offer_player_menu(self, seat: int, place: QPoint) -> None:
        menu = PlayerMenu(self._model, seat, self, self._library)
        if menu.isEmpty():
            menu.deleteLater()
        else:
            menu.popup(place)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _follow_the_sheet(self) -> None:
        """The strip is as wide as the sheet, unless that leaves it short of room."""
        aside = min(self._frame.paper.left(), max(0, self._frame.width() - theme.em(56)) // 2)
        self._below.setContentsMargins(aside, 0, aside, 0)

    def _fit(self) -> None:
        self._fit_why()
        self._fit_words()
        self._fit_strip()

    def _fit_why(self) -> None:
        """It stands beside the sheet where both can be read, and otherwise below the line."""
        if self._why.isHidden():
            return
        spare = self.width() - self.least_width()
        if spare >= theme.em(_WHY_NARROWEST):
            place, width = self._upper, min(spare, theme.em(_WHY_WIDEST))
            self._why.setMinimumSize(width, 0)
            self._why.setMaximumSize(width, self.maximumHeight())
        else:
            place, height = self._layout, min(theme.em(_WHY_HEIGHT), round(self.height() * 0.36))
            self._why.setMinimumSize(0, height)
            self._why.setMaximumSize(self.maximumWidth(), height)
        if place.indexOf(self._why) < 0:
            place.addWidget(self._why)

    def _fit_words(self) -> None:
        """The strip always has the height that the line needs, so that the sheet stays still.

        The score pad's prompt keeps its type, and in a narrow window has a row of its own.
        """
        on_pad, width, height = self._model.match.mode.has_real_dice, self.width(), self.height()
        has_line, prompt = not self._line.isHidden(), self._prompt
        size = max(theme.em(), min(height / 40, width / (56 if on_pad else 42)))
        usual = max(theme.em(2.2), round(height * 0.074))
        prompt.set_size(size, usual, keeps_type=on_pad and not has_line)
        news_width = min(width // 6, round(text_width(prompt.text(), prompt.font())) + theme.GAP)
        prompt.setMaximumWidth(news_width if has_line else self.maximumWidth())
        room = usual if self._model.game.is_over else max(usual, min(theme.em(4.1), height // 7))
        stacked, direction = on_pad and width < theme.em(46), QBoxLayout.Direction
        if stacked:
            rows = max(usual, prompt.two_lines()) + 4 + self._take_back.sizeHint().height()
            room = max(room, rows, self._height_without_line * has_line)
        self._strip_room.setMinimumHeight(room)
        self._line.set_size(min(max(theme.em(), min(size, width / 54)), width / 34), room)
        stacked &= not has_line
        self._strip.setDirection(direction.TopToBottom if stacked else direction.LeftToRight)

    def _fit_strip(self) -> None:
        over, width = self._model.game.is_over, self.width()
        on_pad = self._model.match.mode.has_real_dice
        crowded = over or not self._take_back.isHidden()
        has_room = width > theme.em(36 if crowded else 24)
        self._last_dice.setVisible(bool(self._last_dice.dice) and has_room)
        for link in (self._help, self._home):
            link.adapt(width > theme.em(52) and not (over or on_pad), over)
        self._mute.adapt(False, over)


def _names_the_need(said: object) -> bool:
    """Whether it is a hint whose reason says how many points win."""
    reasons = said.hint.comparison.reasons if isinstance(said, GivenHint) else []
    return any(reason.point == "need" for reason in reasons)
