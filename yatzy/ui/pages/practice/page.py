"""The practice page."""

from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QComboBox

from yatzy.model.app_context import AppContext
from yatzy.model.practice import Practice
from yatzy.model.practice_session import Session
from yatzy.ui import theme
from yatzy.ui.actions import bind, is_key_of
from yatzy.ui.pages.game.dice_bar import DiceBar
from yatzy.ui.pages.page import Page
from yatzy.ui.pages.practice.choices import Choices
from yatzy.ui.pages.practice.panel import ExercisePanel
from yatzy.ui.pages.review.explained_sheet import ExplainedSheet, dice_bar_width
from yatzy.ui.sheet.view import SheetView
from yatzy.ui.sound.game_sounds import GameCues, GameSounds
from yatzy.ui.text import lessons, names, reasons
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.labels import announce
from yatzy.ui.widgets.layouts import Scroll, column, widget_of


class PracticePage(Page):
    """One position at a time on the real dice bar and sheet, with the explanation beside them."""

    def __init__(self, context: AppContext, session: Session) -> None:
        super().__init__()
        self._session, table = session, session.table
        self._bar = DiceBar(table, context.player_colours.of, context.settings)
        self._sheet = SheetView(table, context.player_colours.of)
        self._panel = ExercisePanel(context.advisor, session)
        self._panel.done.connect(self.back_wanted)
        self._choices = Choices(context, session) if isinstance(session, Practice) else None

        middle = ExplainedSheet(table, self._sheet, self._panel)
        paper = column(*filter(None, [self._choices]), middle, gap=8, margin=theme.GAP)
        paper.setStretchFactor(middle, 1)
        side = column(self.back_link(), self._bar, gap=6)
        side.setStretch(1, 1)
        self.lay_out(side, widget_of(paper))

        bind(self, "throw", table.throw)
        bind(self, "spendSavedThrow", table.spend_saved_throw)
        bind(self, "changeField", partial(self._sheet.step, -1), partial(self._sheet.step, 1))
        bind(self, "hold", *(partial(self._bar.press_number, number) for number in range(1, 7)))
        session.changed.connect(self._dim_throw)
        table.changed.connect(self._dim_throw)
        session.presented.connect(self._begin)
        session.judged.connect(self._tell_verdict)
        table.scratch_proposed.connect(self._tell_task)
        table.held.connect(self._free_the_throw_key)

    def sidebar_width(self) -> int:
        return dice_bar_width(self, super().sidebar_width())

    def link_text(self) -> str:
        return tr("Practice")

    def arrive(self) -> None:
        self.fit_sidebar()  # the way back has its text now
        sounds, table = self.window().findChild(GameSounds), self._session.table
        if sounds and not table.findChild(GameCues):  # the table outlives a page made afresh
            sounds.follow(table)
        if self._choices:
            self._choices.read_players()
        self._begin()
        self._session.resume()

    def _begin(self) -> None:
        exercise, game = self._session.exercise, self._session.table.game
        for widget in (self._bar, self._sheet):
            widget.setEnabled(exercise is not None)
        if not self.isVisible():
            return
        if control := self._panel.next_control:
            control.setFocus()
        elif not isinstance(self.focusWidget(), QComboBox):  # whose arrow keys may be in use
            # Not on Throw: Enter, which led here, would give an answer if it were pressed twice.
            (self._sheet if exercise else self).setFocus()
        position = f"{lessons.situation(game)} {names.faces(game.dice)}. " if exercise else ""
        announce(self, f"{position}{self._panel.heading.text()} {self._panel.text.text()}")

    def _free_the_throw_key(self) -> None:
        """After a hold Space must throw, and not press Next or open a drop-down."""
        focused = self.focusWidget()
        if not (focused and self._bar.isAncestorOf(focused)):
            self._sheet.setFocus()

    def _tell_verdict(self) -> None:
        if control := self._panel.next_control:
            control.setFocus()
        why = reasons.sentences(self._session.attempts[-1].comparison)
        announce(self, " ".join([f"{self._panel.heading.text()}.", self._panel.text.text(), *why]))

    def _dim_throw(self) -> None:
        """Once there is an answer, the way on is the brightest. Before, it must give no hint."""
        self._bar.throw.step_back(bool(self._session.attempts))

    def _tell_task(self) -> None:
        announce(self, self._panel.text.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_key_of(event, "back") and self._session.table.pending_scratch:
            self._session.table.cancel_scratch()
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        """A focused box, button, drop-down or text keeps the keys that it is worked with."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            focused = self.focusWidget()
            presses = isinstance(focused, QAbstractButton) and is_key_of(event, "throw")
            scrolls = isinstance(focused, Scroll) and is_key_of(event, "changeField")
            lists = isinstance(focused, QComboBox) and not is_key_of(event, "hold")
            if presses or scrolls or lists:
                event.accept()
                return True
        return super().event(event)
