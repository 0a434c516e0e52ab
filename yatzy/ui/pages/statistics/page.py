"""The statistics page."""

from functools import partial

from PySide6.QtWidgets import QWidget

from yatzy.model.app_context import AppContext
from yatzy.model.review_queue import ReviewQueue
from yatzy.rules import RuleSet
from yatzy.storage.statistics import Player, Score
from yatzy.ui import theme
from yatzy.ui.pages.page import Page
from yatzy.ui.pages.statistics import cards
from yatzy.ui.text import names
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Choice, Tab
from yatzy.ui.widgets.labels import Label
from yatzy.ui.widgets.layouts import (
    STRETCH,
    Scroll,
    column,
    discard,
    keep_scrolled,
    row,
    scrolled_share,
    section,
)
from yatzy.ui.widgets.progress import SolveBar, progress_bar


class StatisticsPage(Page):
    """Shows players' figures, high scores, games of the day, and whether the dice are fair."""

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._context, self._statistics = context, context.library.statistics
        self._reviews = ReviewQueue(context.advisor, context.library, self)
        self._players = Tab(tr("Players"), self._show, "playersTab")
        self._best = Tab(tr("High scores"), self._show, "highScoresTab")
        self._days = Tab(tr("Game of the day"), self._show, "daysTab")
        self._dice = Tab(tr("Are the dice fair?"), self._show, "diceTab")
        self._players.setChecked(True)
        self._rules: Choice[RuleSet] = Choice(tr("Rules"), name="statisticsRules")
        self._player: Choice[Player] = Choice(tr("Player"), name="statisticsPlayer")
        self._rules.activated.connect(self._offer_players)
        self._player.activated.connect(self._show)
        self._scroll = Scroll(reading=tr("Statistics"), name="statisticsCards")
        tabs = column(self._players, self._best, self._days, self._dice, gap=2)
        side = self.titled_sidebar(tr("Statistics"), tabs, self._rules, self._player, STRETCH)
        self.lay_out(side, self._scroll)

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

    def _offer_players(self) -> None:
        players = self._statistics.players(self._rules.value) if self._rules.count() else []
        self._player.offer((player, cards.player_name(player)) for player in players)
        self._show()

    def _show(self) -> None:
        self._reviews.stop()
        played, by_player = self._player.count() > 0, self._players.isChecked()
        self._rules.setVisible(played and (by_player or self._best.isChecked()))
        self._player.setVisible(played and by_player)
        if self._days.isChecked():
            shown = [cards.days_card(self._context.library)]
        elif self._dice.isChecked():
            shown = [cards.fairness_card(self._statistics.faces())]
        elif not played:
            shown = [cards.nothing_yet()]
        elif by_player:
            player, rules = self._player.value, self._rules.value
            scores = self._statistics.scores(player.key, rules)
            shown = cards.player_cards(self._statistics, player, rules, scores)
            shown.insert(2, _GivenAway(self._context, self._reviews, player, rules, scores))
        else:
            shown = [cards.high_score_card(self._statistics, self._rules.value)]
        self._scroll.show_content(column(*shown, STRETCH, margin=theme.MARGIN))


class _GivenAway(QWidget):
    """Its chart fills in as the player's games are reviewed in the background."""

    def __init__(
        self,
        context: AppContext,
        reviews: ReviewQueue,
        player: Player,
        rules: RuleSet,
        scores: list[Score],
    ) -> None:
        super().__init__()
        self._scores = partial(context.library.statistics.scores, player.key, rules)
        self._bar = progress_bar(tr("Reviewing the games…"), "reviewProgress")
        self._bar.setVisible(False)
        self._chart = cards.given_away_chart(scores)
        self._place = column(self._chart)
        note = tr("What each game's choices cost against perfect play, however the dice fell.")
        waiting = row(SolveBar(context.advisor, self))
        card = section(
            tr("Points given away"), Label(note, "small"), waiting, self._bar, self._place
        )
        self.setLayout(column(card))
        reviews.progressed.connect(self._progress)
        reviews.start(rules, player.key)

    def _progress(self, share: float) -> None:
        self._bar.setValue(round(share * 100))
        self._bar.setVisible(share < 1)
        if share == 1:
            discard(self._chart)
            self._chart = cards.given_away_chart(self._scores())
            self._place.addWidget(self._chart)
