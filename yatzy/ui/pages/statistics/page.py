"""The statistics page."""

from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from yatzy.model.advice.review_queue import ReviewQueue
from yatzy.model.app_context import AppContext
from yatzy.rules import RuleSet
from yatzy.ui import theme
from yatzy.ui.pages.daily.board import DailyBoard
from yatzy.ui.pages.page import Page
from yatzy.ui.pages.statistics import cards
from yatzy.ui.pages.statistics.player_view import PlayerView, player_name
from yatzy.ui.text import names
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button, Choice, Tab
from yatzy.ui.widgets.layouts import (
    STRETCH,
    Scroll,
    column,
    in_the_middle,
    keep_scrolled,
    scrolled_share,
)


class StatisticsPage(Page):
    """Shows players' figures, high scores, games of the day, and whether the dice are fair."""

    practice_wanted = Signal(str, object, object)  # the name, the rules and the MistakeKind
    history_wanted = Signal()

    def __init__(
        self, context: AppContext, daily_of: str | None = None, day: date | None = None
    ) -> None:
        """With `daily_of`, it opens on the games of the day: that player's, if they have any."""
        super().__init__()
        self._day = day
        self._context, self._statistics = context, context.library.statistics
        self._reviews = ReviewQueue(context.advisor, context.library, self)
        self._players = Tab(tr("Players"), self._show, "playersTab")
        self._best = Tab(tr("High scores"), self._show, "highScoresTab")
        self._days = Tab(tr("Game of the day"), self._show, "daysTab")
        self._dice = Tab(tr("Are the dice fair?"), self._show, "diceTab")
        (self._players if daily_of is None else self._days).setChecked(True)
        self._rules: Choice[RuleSet] = Choice(tr("Rules"), name="statisticsRules")
        self._player: Choice[str] = Choice(tr("Player"), name="statisticsPlayer")
        self._daily_player: Choice[str] = Choice(tr("Player"), name="dailyPlayer")
        player = context.library.reread_roster().named(daily_of or "")
        self._wanted = player and player.id  # chosen at the next refill
        self._rules.activated.connect(self._offer_players)
        self._player.activated.connect(self._show)
        self._daily_player.activated.connect(self._show)
        context.library.players_changed.connect(self._follow_players)
        self._scroll = Scroll(reading=tr("Statistics"), name="statisticsCards")
        history = Button(tr("History"), self.history_wanted.emit, "link", "history")
        tabs = column(self._players, self._best, self._days, self._dice, history, gap=2)
        choices = (self._rules, self._player, self._daily_player)
        self.lay_out(self.titled_sidebar(tr("Statistics"), tabs, *choices, STRETCH), self._scroll)

    def link_text(self) -> str:
        return tr("Statistics")

    def arrive(self) -> None:
        share = scrolled_share(self._scroll)
        self._rules.offer((each, names.rules_title(each)) for each in self._statistics.rule_sets())
        self._offer_players()
        keep_scrolled(self._scroll, share)
        self._scroll.setFocus()

    def leave(self) -> None:
        self._reviews.stop()

    def _follow_players(self) -> None:
        roster = self._context.library.roster
        if self._player.count() and self._player.value in roster:
            self._wanted = roster[self._player.value].id  # whom they may have been merged into
        if self.isVisible():
            self.arrive()

    def _offer_players(self) -> None:
        players = self._statistics.players(self._rules.value) if self._rules.count() else []
        self._by_id = {player.id: player for player in players}
        self._player.offer((player.id, player_name(player)) for player in players)
        self._daily_player.offer((each.id, each.name) for each in self._statistics.daily_players())
        if self._wanted:
            self._player.choose(self._wanted)
            self._daily_player.choose(self._wanted)
            self._wanted = None
        self._show()

    def _show(self) -> None:
        self._reviews.stop()
        played, by_player = self._player.count() > 0, self._players.isChecked()
        self._rules.setVisible(played and (by_player or self._best.isChecked()))
        self._player.setVisible(played and by_player)
        self._daily_player.setVisible(self._days.isChecked() and self._daily_player.count() > 1)
        centred = in_the_middle(self._view(played), 56)
        self._scroll.show_content(column(centred, STRETCH, margin=theme.MARGIN))

    def _view(self, played: bool) -> QWidget:
        if self._days.isChecked():
            return DailyBoard(self._context, self._daily_player.currentText(), self._day)
        if self._dice.isChecked():
            return cards.fairness_card(self._statistics.faces())
        if not played:
            return cards.nothing_yet()
        if self._best.isChecked():
            return cards.high_score_card(self._statistics, self._rules.value)
        player = self._by_id[self._player.value]
        view = PlayerView(self._context, self._reviews, player, self._rules.value)
        view.practice_wanted.connect(self.practice_wanted)
        return view
