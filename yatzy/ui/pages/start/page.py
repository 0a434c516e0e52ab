"""The start page: two names and an arrow. Everything else keeps to the side."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from yatzy.game import Match, Mode
from yatzy.model.app_context import AppContext
from yatzy.storage.daily import Attempt
from yatzy.ui import theme
from yatzy.ui.actions import with_key
from yatzy.ui.pages.page import Page
from yatzy.ui.pages.start.daily_panel import DailyPanel
from yatzy.ui.pages.start.logo import Logo
from yatzy.ui.pages.start.rules_choice import RulesChoice
from yatzy.ui.pages.start.seats import Seats
from yatzy.ui.text import names
from yatzy.ui.text.language import listed, tr
from yatzy.ui.widgets.controls import Button, Tab
from yatzy.ui.widgets.dialogs import ask
from yatzy.ui.widgets.drawing import draw_line, painting, pen
from yatzy.ui.widgets.labels import ElidedLabel, Label, named
from yatzy.ui.widgets.layouts import (
    STRETCH,
    Card,
    SnugScroll,
    column,
    in_the_middle,
    row,
    widget_of,
)


class StartPage(Page):
    """Sets up a new game, offers the last unfinished one, and links to the other pages."""

    replay_wanted = Signal(object)  # a game of the day that no longer counts
    resume_wanted = Signal(str)  # a match's id
    instructions_wanted = Signal()
    history_wanted = Signal()
    unfinished_wanted = Signal()
    statistics_wanted = Signal()
    practice_wanted = Signal()
    daily_wanted = Signal()  # its results and calendar

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._context = context
        self._setup = setup = context.setup
        self._latest = ""
        self._title, self._pad_note = Label(look="title"), Label(look="soft", name="padNote")
        self._seats = Seats(setup, lambda names: context.library.roster.faces(names))
        self._rules = RulesChoice(setup)
        self._house_line = named(ElidedLabel(), "rulesInForce")
        self._arrow = _Arrow(setup.start)
        self._daily = DailyPanel(setup, context.daily)
        self._daily.results_wanted.connect(self.daily_wanted)
        self._modes = {
            Mode.ORDINARY: Tab(tr("New game"), partial(self._choose, Mode.ORDINARY), "newGame"),
            Mode.PAD: Tab(tr("Score pad"), partial(self._choose, Mode.PAD), "scorePad"),
        }
        self._stored_line, self._stored_note = ElidedLabel(look="strong"), ElidedLabel(look="small")
        self._all_stored = Button(tr("All…"), self.unfinished_wanted.emit, "link", "unfinished")
        self._all_stored.setAccessibleName(tr("Unfinished games"))
        self._resume = Button(tr("Resume"), self._resume_latest, "main", "resume")
        setup.changed.connect(self._refresh)
        setup.daily_already_played.connect(self._offer_replay)

        stored = row(
            column(self._stored_line, self._stored_note, gap=0), self._all_stored, self._resume
        )
        stored.setStretch(0, 1)
        self._stored = Card(stored, margin=theme.GAP)
        house_rules = Button(tr("House rules…"), self._edit_house_rules, "link", "houseRules")
        self._house_line.setContentsMargins(8, 0, 0, 0)
        foot = row(column(row(house_rules, STRETCH), self._house_line, gap=0), self._arrow)
        foot.setStretch(0, 1)
        choices = SnugScroll(column(self._seats, self._rules, gap=6))
        new_game = Card(column(self._title, self._pad_note, gap=0), choices, foot, gap=8)
        cards = (in_the_middle(card, 44) for card in (self._stored, new_game))
        middle = column(STRETCH, *cards, STRETCH, gap=8, margin=theme.GAP)

        practice = Button(tr("Practice"), self.practice_wanted.emit, "link", "practice")
        practice.setToolTip(tr("Find the best move, one position at a time"))
        self._modes[Mode.PAD].setToolTip(tr("Play with real dice; Yatzy keeps the score"))
        links = (
            *self._modes.values(),
            practice,
            Button(tr("Instructions"), self.instructions_wanted.emit, "link", "instructions"),
            Button(tr("History"), self.history_wanted.emit, "link", "history"),
            Button(tr("Statistics"), self.statistics_wanted.emit, "link", "statistics"),
        )
        self.lay_out(column(Logo(), column(*links, gap=1), self._daily), widget_of(middle))
        self._refresh()

    def link_text(self) -> str:
        return tr("Start page")

    def arrive(self) -> None:
        self._context.library.reread_roster()  # another window may have added players
        stored = self._context.library.unfinished(limit=1)
        self._stored.setVisible(bool(stored))
        self._resume.setEnabled(bool(stored))
        if stored:
            latest, self._latest = stored[0], stored[0].id
            self._stored_line.setText(listed(list(latest.players)))
            progress = names.round_count(latest.round, latest.rules)
            self._stored_note.setText(" · ".join([progress, *names.kind_of_game(latest)]))
            self._resume.setAccessibleDescription(f"{self._stored_line.text()}, {progress}")
        self._daily.reload()
        self._seats.focus()

    def _choose(self, mode: Mode) -> None:
        self._setup.choose_mode(mode)
        self._seats.focus()

    def _offer_replay(self, first: Attempt, match: Match) -> None:
        text = tr("You have played today's game already. Only the first attempt counts.")
        if first.total is not None:
            text += " " + tr("It brought {points}.").format(points=names.points(first.total))
        again = (tr("Play it again"), partial(self.replay_wanted.emit, match))
        ask(self, tr("Game of the day"), text, again)

    def _resume_latest(self) -> None:
        self.resume_wanted.emit(self._latest)

    def _edit_house_rules(self) -> None:
        from yatzy.ui.pages.start.house_rules import HouseRulesDialog  # slow to import

        HouseRulesDialog(self, self._context.settings, self._setup.rules_id).open()

    def _refresh(self) -> None:
        tab, on_pad = self._modes[self._setup.mode], self._setup.mode.has_real_dice
        tab.setChecked(True)
        self._title.setText(tab.text())
        self._pad_note.say(tab.toolTip())
        self._arrow.describe(tr("Open the score pad") if on_pad else tr("Start the game"))
        lines = names.house_rule_lines(self._setup.rules)
        if self._context.settings.take_back and not on_pad:
            lines.append(tr("Entries can be taken back"))
        self._house_line.say("  ".join(f"✓ {line}" for line in lines))


class _Arrow(Button):
    def __init__(self, start: Callable[[], object]) -> None:
        super().__init__("", start, "main", "start")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setFixedSize(theme.em(8.5), theme.em(3.6))

    def describe(self, text: str) -> None:
        self.setAccessibleName(text)
        self.setToolTip(with_key(text, "enter"))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        middle, em = QRectF(self.rect()).center(), theme.em()
        tip, line = middle + QPointF(em * 1.3, 0), pen(theme.colours().on_accent, em * 0.28)
        with painting(self) as painter:
            draw_line(painter, line, middle - QPointF(em * 1.3, 0), tip)
            barbs = (tip + QPointF(-0.8, -0.8) * em, tip, tip + QPointF(-0.8, 0.8) * em)
            draw_line(painter, line, *barbs)
