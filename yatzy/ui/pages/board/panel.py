"""The analysis board's panel beside the sheet."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QSizePolicy

from yatzy.game.setting_up import Impossible
from yatzy.model.advice.advisor_service import AdvisorService
from yatzy.model.advice.board import Board
from yatzy.ui import theme
from yatzy.ui.actions import with_key
from yatzy.ui.pages.board.form import FactsForm
from yatzy.ui.pages.board.move_list import MoveList
from yatzy.ui.text import board as text
from yatzy.ui.text import names
from yatzy.ui.text.language import labelled, tr
from yatzy.ui.widgets.comparison import ComparisonView
from yatzy.ui.widgets.controls import Button, RapidButton, Tab
from yatzy.ui.widgets.labels import Label, announce
from yatzy.ui.widgets.layouts import STRETCH, Bar, Card, Scroll, column, row, widget_of
from yatzy.ui.widgets.progress import SolveBar

_PATIENCE_MS = 150  # so long the last ranking stays, lest the panel flicker


class BoardPanel(Card):
    """The facts while they are set up, the best move, every move, and the tried one's cost."""

    def __init__(self, advisor: AdvisorService, board: Board) -> None:
        super().__init__(gap=6, margin=theme.GAP)
        self._board, self._told = board, ""
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._show_ranking)
        self._tabs = {
            True: Tab(tr("Set up"), partial(board.set_up, True), "setUp"),
            False: Tab(tr("Try out"), partial(board.set_up, False), "tryMoves"),
        }
        self.form = FactsForm(board, self)
        self._played = Label(look="small", name="boardPlayed")
        self._headline = Label(look="heading", name="boardHeadline")
        self._reason = Label(name="boardReason")
        self._figures = Label(look="small", name="boardFigures")
        self._figures.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.moves = MoveList()
        self.moves.chosen.connect(board.try_move)
        self.moves.confirmed.connect(board.play_on)
        invitation = tr("Hold dice, pick a field or choose a move to see what it costs.")
        self._invitation = Label(invitation, "small")
        self._cost = Label(look="strong", name="boardCost")
        self._comparison = ComparisonView(self)
        self._back = RapidButton("‹ " + tr("Back"), board.go_back, "link", "boardBack")
        self._back.setAccessibleName(tr("Back"))
        self._back.setToolTip(with_key(tr("Back"), "takeBack"))
        self._play = Button(tr("Play it"), board.play_on, "main", "boardPlay")

        top = column(self._played, self._headline, self._reason, SolveBar(advisor, self), gap=2)
        # It scrolls by itself, so that the list above it keeps still from one move to the next.
        self._tried = Scroll(
            column(self._cost, self._comparison, STRETCH, gap=6), tr("Your move"), "boardTried"
        )
        self._tried.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._tried.setMinimumHeight(theme.em(6))
        below = self._figures, self.moves, self._invitation, self._tried
        note = Label(look="small")
        parts = column(self.form, top, *below, STRETCH, note, gap=6)
        parts.setStretchFactor(self.moves, 1000)
        parts.setStretchFactor(self._tried, 1800)
        scroll = Scroll(parts, name="boardPanel")
        scroll.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        tabs = Bar(*self._tabs.values(), leading=2)
        tabs.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        foot = widget_of(row(self._back, STRETCH, self._play, gap=2))
        layout = self.layout()
        assert layout is not None
        for part in (tabs, scroll, foot):
            layout.addWidget(part)
        note.say(names.advice_note(board.facts.rules))
        board.changed.connect(self._refresh)
        self._show_ranking()
        self._refresh()

    def _refresh(self) -> None:
        board, played = self._board, self._board.played
        self._tabs[board.is_being_set_up].setChecked(True)
        self._tabs[False].setEnabled(not board.fault)
        self.form.setVisible(board.is_being_set_up)
        self._back.setVisible(board.can_go_back)
        is_told = played and not board.is_being_set_up
        self._played.say(
            labelled(tr("Last move"), text.judged(*played)) if played and is_told else ""
        )
        if not board.is_waiting:
            self._patience.stop()
            self._show_ranking()
        elif not self._patience.isActive():
            self._patience.start()

    def _show_ranking(self) -> None:
        board, verdict, tried = self._board, self._board.verdict, self._board.tried
        headline, reason = text.headline(board)
        self._headline.setText(headline)
        self._headline.set_look("wrong" if isinstance(board.fault, Impossible) else "heading")
        self._reason.say("" if tried else reason)  # the comparison has its own
        self._figures.say(text.figure_heading(verdict.plays_to_win) if verdict else "")
        self.moves.setVisible(bool(verdict))
        if verdict:
            self.moves.show_moves(verdict, tried)
        is_trying = bool(verdict) and not board.is_being_set_up
        self._play.setVisible(is_trying)
        self._invitation.setVisible(is_trying and not tried)
        self._tried.setVisible(bool(tried))
        cost = text.judged(tried, board.position) if tried else ""
        self._cost.setText(cost)
        if tried and board.comparison:
            self._comparison.show_comparison(board.comparison, tried.made)
        if board.comparison or not tried:  # the last one stays for the moment that the next takes
            self._comparison.setVisible(bool(tried))
        told = cost or f"{headline}. {reason}"
        if told != self._told and self.isVisible():
            announce(self, told)
        self._told = told
