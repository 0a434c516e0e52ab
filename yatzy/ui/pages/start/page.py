"""The start page: two names and an arrow. Everything else keeps to the side."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from yatzy.game import Match, Mode
from yatzy.model.app_context import AppContext
from yatzy.storage.daily import Attempt
from yatzy.ui import theme
from yatzy.ui.actions import with_key
from yatzy.ui.pages.page import Page
from yatzy.ui.pages.start.daily_entry import DailyEntry
from yatzy.ui.pages.start.logo import Logo
from yatzy.ui.pages.start.pad_date import PadDate
from yatzy.ui.pages.start.resume_card import ResumeCard
from yatzy.ui.pages.start.seats import Seats
from yatzy.ui.text import names, series
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button, Tab
from yatzy.ui.widgets.dialogs import ask
from yatzy.ui.widgets.labels import Label, named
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
    instructions_wanted = Signal()
    table_wanted = Signal()
    learning_wanted = Signal()
    sheets_wanted = Signal()

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._context = context
        self._setup = setup = context.setup
        self.stored = ResumeCard(context)
        self._pad_note = Label(look="soft", name="padNote")
        self._seats, self._daily = Seats(setup, context.library), DailyEntry(context)
        self._rules = Label(name="rulesInForce")
        self._start = Button(tr("Start") + "  →", setup.start, "main", "start")
        self._start.setMinimumSize(theme.em(10.5), theme.em(3.6))
        theme.set_type(self._start, theme.em(1.3), bold=True)
        change = Button(tr("Change…"), self.sheets_wanted.emit, "link", "changeRules")
        change.setAccessibleName(tr("Change the rules"))
        plan = Button(tr("Series…"), self._plan_series, "link", "planSeries")
        plan.setAccessibleName(tr("Plan a series"))
        self._day = PadDate(setup)
        self._modes = {
            Mode.ORDINARY: Tab(tr("Play"), partial(self._choose, Mode.ORDINARY), "newGame"),
            Mode.PAD: Tab(tr("Score pad"), partial(self._choose, Mode.PAD), "scorePad"),
        }
        self._seats.named.connect(lambda: self._brightest.click())
        setup.changed.connect(self._refresh)
        setup.daily_already_played.connect(self._offer_replay)

        rules = column(self._rules)
        rules.setContentsMargins(8, 0, 0, 0)
        foot = row(column(STRETCH, rules, row(change, plan, STRETCH, gap=4), gap=0), self._start)
        foot.setStretch(0, 1)
        rule = named(QFrame(), "rule")
        title = column(Label(tr("Who is playing?"), "title"), self._pad_note, gap=0)
        new_game = Card(
            title, SnugScroll(column(self._seats, row(self._day, STRETCH), gap=4)), rule, foot
        )
        cards = (in_the_middle(card, 50) for card in (self.stored, new_game))
        middle = column(STRETCH, *cards, STRETCH, STRETCH, margin=theme.GAP)

        learn = Button(tr("Learn"), self.learning_wanted.emit, "link", "practice")
        learn.setToolTip(tr("Your progress, practice, the analysis board and the pocket card"))
        self._modes[Mode.PAD].setToolTip(tr("Play with real dice; Yatzy keeps the score"))
        links = (
            *self._modes.values(),
            self._daily,
            learn,
            Button(tr("Our table"), self.table_wanted.emit, "link", "ourTable"),
            Button(tr("Instructions"), self.instructions_wanted.emit, "link", "instructions"),
        )
        self.lay_out(column(Logo(), column(*links, gap=3), STRETCH), widget_of(middle))
        self._refresh()

    def link_text(self) -> str:
        return tr("Start page")

    def arrive(self) -> None:
        self._setup.read_players()  # another window may have added some
        self.stored.reload()
        self._refresh()
        self._daily.reload()
        if self._brightest is self._start:
            self._seats.focus()
        else:
            self._brightest.setFocus()

    def _choose(self, mode: Mode) -> None:
        self._setup.choose_mode(mode)
        self._seats.focus()

    def _plan_series(self) -> None:
        from yatzy.ui.pages.start.plan_dialog import PlanDialog

        PlanDialog(self, self._setup).open()

    def _offer_replay(self, first: Attempt, match: Match) -> None:
        text = tr("You have played today's game already. Only the first attempt counts.")
        if first.total is not None:
            text += " " + tr("It brought {points}.").format(points=names.points(first.total))
        again = (tr("Play it again"), partial(self.replay_wanted.emit, match))
        ask(self, tr("Game of the day"), text, again)

    def _refresh(self) -> None:
        tab, on_pad = self._modes[self._setup.mode], self._setup.mode.has_real_dice
        tab.setChecked(True)
        self._pad_note.say(tab.toolTip())
        self._start.setAccessibleName(tr("Open the score pad") if on_pad else tr("Start the game"))
        lines = [names.rules_title(self._setup.rules), series.length(self._setup.plan)]
        if self._context.settings.take_back and not on_pad:
            lines.append(tr("Entries can be taken back"))
        self._rules.setText(" · ".join(lines))
        self._day.setVisible(on_pad)
        going_on = self.stored.stand_out_for(
            () if self._setup.plan else filter(None, self._setup.names)
        )
        self._brightest = going_on or self._start
        self._start.set_look("" if going_on else "main")
        self._start.setToolTip("" if going_on else with_key(self._start.accessibleName(), "enter"))
