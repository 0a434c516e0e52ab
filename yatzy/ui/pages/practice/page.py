"""The practice page."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox

from yatzy.game import Match
from yatzy.model.app_context import AppContext
from yatzy.model.practice.practice import Practice
from yatzy.model.practice.session import Session
from yatzy.ui import theme
from yatzy.ui.dice.dice_bar import DiceBar
from yatzy.ui.pages.playable_page import PlayablePage
from yatzy.ui.pages.practice.panel import ExercisePanel
from yatzy.ui.pages.practice.topic_bar import TopicBar
from yatzy.ui.pages.review.explained_sheet import ExplainedSheet, dice_bar_width
from yatzy.ui.sheet.view import SheetView
from yatzy.ui.sound.game_sounds import GameCues, GameSounds
from yatzy.ui.text import lessons, names
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.labels import announce
from yatzy.ui.widgets.layouts import column, widget_of


class PracticePage(PlayablePage):
    """One position at a time on the real dice bar and sheet, with the explanation beside them."""

    board_wanted = Signal(object, object)  # the position, and the names of its players

    _dice: DiceBar

    def __init__(self, context: AppContext, session: Session, source: Match | None) -> None:
        super().__init__(session.model)
        self._session = session
        faces_of = partial(context.library.faces_of, source=source)
        self._dice = DiceBar(self._model, faces_of, context.settings)
        self._sheet = SheetView(self._model, faces_of)
        self._panel = ExercisePanel(context.advisor, session)
        self._panel.done.connect(self.back_wanted)
        self._panel.board_wanted.connect(self._ask_for_board)
        topics = [TopicBar(session)] if isinstance(session, Practice) and session.has_advice else []

        middle = ExplainedSheet(self._model, self._sheet, self._panel)
        paper = column(*topics, middle, gap=4, margin=theme.GAP)
        paper.setStretchFactor(middle, 1)
        side = column(self.back_link(), self._dice, gap=6)
        side.setStretch(1, 1)
        self.lay_out(side, widget_of(paper))

        session.presented.connect(self._begin)
        session.judged.connect(self._tell_verdict)
        self._model.scratch_proposed.connect(self._speak)
        self._model.held.connect(self._free_the_throw_key)

    def sidebar_width(self) -> int:
        return dice_bar_width(self, super().sidebar_width())

    def link_text(self) -> str:
        return tr("Practice")

    def arrive(self) -> None:
        sounds = self.window().findChild(GameSounds)
        if sounds and not self._model.findChild(GameCues):  # it outlives a page made afresh
            sounds.follow(self._model)
        self._begin()
        self._session.resume()

    def _begin(self) -> None:
        exercise, game = self._session.exercise, self._model.game
        for widget in (self._dice, self._sheet):
            widget.setEnabled(exercise is not None)
        if not self.isVisible():
            return
        if control := self._panel.next_control:
            control.setFocus()
        elif not isinstance(self.focusWidget(), QComboBox):  # whose arrow keys may be in use
            # Not on Throw: Enter, which led here, would give an answer if it were pressed twice.
            (self._sheet if exercise else self).setFocus()
        position = (
            f"{lessons.situation(game.position)} {names.faces(game.dice)}. " if exercise else ""
        )
        announce(self, f"{position}{self._panel.spoken}")

    def _free_the_throw_key(self) -> None:
        """After a hold Space must throw, and not press Next or open a drop-down."""
        focused = self.focusWidget()
        if not (focused and self._dice.isAncestorOf(focused)):
            self._sheet.setFocus()

    def _tell_verdict(self) -> None:
        if control := self._panel.next_control:
            control.setFocus()
        else:  # a second try
            self._free_the_throw_key()
        self._speak()

    def _speak(self) -> None:
        announce(self, self._panel.spoken)

    def _ask_for_board(self) -> None:
        game = self._model.game
        self.board_wanted.emit(game.position.released(), game.players)
