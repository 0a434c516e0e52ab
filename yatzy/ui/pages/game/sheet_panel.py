"""The right half of the game screen."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from yatzy.game import Hold
from yatzy.model.app_context import AppContext
from yatzy.ui import theme
from yatzy.ui.actions import key_label
from yatzy.ui.pages.game.coach_panel import CoachPanel
from yatzy.ui.pages.game.icon_buttons import IconButton, MuteSwitch, draw_house, draw_question_mark
from yatzy.ui.pages.game.player_menu import PlayerMenu
from yatzy.ui.pages.game.prompt import Prompt
from yatzy.ui.pages.game.value_picker import ValuePicker
from yatzy.ui.pages.game.win_bar import WinBar
from yatzy.ui.sheet import measures
from yatzy.ui.sheet.frame import SheetFrame
from yatzy.ui.sheet.view import SheetView
from yatzy.ui.text import advice, prompts, series
from yatzy.ui.text.language import labelled, tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.dice import DiceRow
from yatzy.ui.widgets.labels import announce
from yatzy.ui.widgets.layouts import STRETCH, column, row, widget_of
from yatzy.ui.widgets.progress import SolveBar

_MARGIN = theme.GAP + 2


class SheetPanel(QWidget):
    """The score sheet, the prompt and its buttons below it, and the coach's card on top of it."""

    instructions_wanted = Signal()
    start_wanted = Signal()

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
        self._hold_these = Button("", self._hold_hinted_dice, "main", "holdThese")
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
        told = row(self._last_dice, self._prompt, gap=6)
        told.setStretch(1, 1)
        buttons = row(STRETCH, self._solving, self._take_back, self._hold_these, *links, gap=2)
        buttons.addStrut(self._take_back.sizeHint().height())  # which comes and goes
        self._strip = row(told, buttons, gap=4)
        self._strip.setStretch(0, 1)
        self._chances = widget_of(column(WinBar(self._model, self._coach, self, self._faces_of)))
        self._below = column(self._chances, self._strip, gap=0)
        layout = column(self._frame, self._below, gap=4)
        layout.setStretch(0, 1)
        layout.setContentsMargins(_MARGIN, theme.GAP - 2, _MARGIN, 4)
        self.setLayout(layout)
        self.coach_card = CoachPanel(self._coach, self._model, self)
        self.coach_card.installEventFilter(self)

        self._frame.placed.connect(self._follow_the_sheet)
        self.sheet.player_picked.connect(self._offer_player_menu)
        self._series.changed.connect(self._show_standing)
        self._model.moved.connect(self._show_standing)
        self._model.opened.connect(self._fit_prompt)
        self._model.changed.connect(self._refresh)
        self._coach.changed.connect(self._refresh)
        self._coach.helped.connect(self._announce_prompt)
        self._model.scratch_proposed.connect(self._announce_prompt)
        self._model.throw_proposed.connect(self._announce_prompt)
        self._model.points_needed.connect(self._offer_values)
        self._show_standing()
        self._refresh()

    def least_width(self) -> int:
        """At which the whole sheet can still be read."""
        rows, seats = self.sheet.cells.rows, len(self.sheet.cells.columns)
        return measures.narrowest(rows, seats) + 2 * _MARGIN + 2

    def minimumSizeHint(self) -> QSize:
        """Its buttons come and go, and must not push the window wider."""
        return QSize(100, super().minimumSizeHint().height())

    def _refresh(self) -> None:
        model, game = self._model, self._model.game
        unheld = model.persons_turn and model.is_hint_unheld
        if not model.is_rolling:  # the prompt would give the faces away
            text, is_alarm = self._guidance(unheld)
            self._prompt.say(text)
            self._prompt.set_look("felt" if game.is_over else "alarm" if is_alarm else "")
        entered = game.last_entry.dice if game.last_entry and not game.dice else ()
        self._last_dice.show_dice(entered, game.rules)
        self._take_back.setVisible(model.match.can_take_back)
        self._hold_these.setText(tr("Hold these") if model.suggestion.hold else tr("Release all"))
        self._hold_these.setVisible(unheld)
        self._hint.setEnabled(self._coach.can_hint)
        self._hint.setVisible(not (game.is_over or entered or unheld))
        self._home.setVisible(not game.is_over)  # the result has its way back
        self._chances.setVisible(not game.is_over)
        self._solving.setVisible(not game.is_over)
        self._frame.lay_on_felt(game.is_over)
        self._fit_strip()
        self._place_coach()

    def _guidance(self, is_hint_unheld: bool) -> tuple[str, bool]:
        """The prompt, and whether it is about losing a field."""
        model = self._model
        if self._coach.question:
            return tr("The coach asks you to think again."), False
        if model.pending_throw:
            return prompts.throw_question(model.game), True
        if (given := self._coach.helpers_hint) and not model.pending_scratch:
            return labelled(tr("Helper"), advice.move(given.hint.best, given.position)), False
        if is_hint_unheld and not model.pending_scratch:
            return prompts.hint_unheld(model.suggestion.hold), False
        if model.suggestion.field and not model.pending_scratch:
            return prompts.hinted_field(model.game, model.suggestion.field), False
        must_scratch = model.game.must_scratch and not model.needs_throw_number
        text = prompts.prompt(model.match, model.pending_scratch)
        return text, bool(model.pending_scratch) or must_scratch

    def _hold_hinted_dice(self) -> None:
        self._model.play(Hold(self._model.suggestion.hold or frozenset()))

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
        self._fit_prompt()

    def _follow_the_sheet(self) -> None:
        """The strip is as wide as the sheet, unless that leaves it short of room."""
        aside = min(self._frame.paper.left(), max(0, self._frame.width() - theme.em(50)) // 2)
        self._below.setContentsMargins(aside + 4, 0, aside, 0)
        self._fit_strip()
        self._place_coach()

    def _fit_prompt(self) -> None:
        """The score pad's prompt keeps its type, and in a narrow window has a line of its own."""
        on_pad, width = self._model.match.mode.has_real_dice, self.width()
        size = max(theme.em(), min(self.height() / 40, width / (56 if on_pad else 42)))
        self._prompt.set_size(size, max(theme.em(2.2), round(self.height() * 0.074)), on_pad)
        stacked, direction = on_pad and width < theme.em(46), QBoxLayout.Direction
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

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.LayoutRequest):
            self._place_coach()
        return False

    def _place_coach(self) -> None:
        card, sheet = self.coach_card, self.sheet
        if card.isHidden():
            return
        view = QRect(sheet.viewport().mapTo(self, QPoint()), sheet.viewport().size())
        left, right = self._room_for_coach(view)
        width = max(min(right - left, theme.em(27)), theme.em(12), card.least_width())
        x = left if left > view.left() + sheet.measures.labels else right - width
        x = max(0, min(x, self.width() - width))
        wanted = (
            card.heightForWidth(width) if card.hasHeightForWidth() else card.sizeHint().height()
        )
        bottom = view.bottom() - sheet.rowHeight(sheet.cells.rowCount() - 1) - 4
        height = min(wanted, bottom - self._frame.y())
        card.setGeometry(x, bottom - height, width, height)
        card.raise_()

    def _room_for_coach(self, view: QRect) -> tuple[int, int]:
        """Its left and right edge: clear of the fields' names and the mover's column, and of the
        other columns too where that leaves enough."""
        sheet, sizes = self.sheet, self.sheet.measures
        own = view.left() + sheet.columnViewportPosition(self._model.game.current + 1)
        names_end, edge = view.left() + round(sizes.pictures_at), self.width() - 6
        beside_the_sheet = (view.right() + theme.GAP, edge)
        over_the_pictures = (names_end, view.left() + sizes.labels - 4)
        for left, right in (beside_the_sheet, over_the_pictures):
            if right - left >= theme.em(15):
                return left, right
        sides = (names_end, own - 4), (own + sizes.seat + 6, edge)
        return max(sides, key=lambda side: side[1] - side[0])
