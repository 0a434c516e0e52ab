"""The standings: who leads, in which period and on which sheets."""

from datetime import date
from functools import partial

from PySide6.QtCore import Signal

from yatzy.game.rivals import plays_like
from yatzy.model.advice.review_queue import ReviewQueue
from yatzy.model.app_context import AppContext
from yatzy.rules import RuleSet
from yatzy.storage.standings import Period, Placing
from yatzy.ui.pages.table.series_list import SeriesList
from yatzy.ui.pages.table.standings_table import StandingsTable
from yatzy.ui.pages.table.view import CardsView, after_first_frame
from yatzy.ui.text import names
from yatzy.ui.text.language import listed, tr
from yatzy.ui.widgets.controls import Choice
from yatzy.ui.widgets.labels import Label, announce
from yatzy.ui.widgets.layouts import STRETCH, Bar, Card, Slot, row, widget_of


class StandingsView(CardsView):
    """Opens on this year, or on all time if nobody has a place this year."""

    player_wanted = Signal(str)  # the player's id

    def __init__(self, context: AppContext) -> None:
        periods = zip(Period, (tr("This month"), tr("This year"), tr("All time")), strict=True)
        sheets = names.rules_titles(context.library.statistics.rule_sets())
        period = Choice(tr("Period"), periods, "quiet", "period")
        rules: Choice[RuleSet | None] = Choice(
            tr("Rules"), [(None, tr("All sheets")), *sheets], "quiet", "standingsRules"
        )
        headline, slot = Label(look="title", name="leader"), Slot()
        choices = widget_of(row(period, rules, STRETCH, gap=0))
        super().__init__(
            tr("Standings"), Card(Bar(headline, choices), slot, gap=4), SeriesList(context, limit=1)
        )
        self._period, self._rules, self._headline, self._slot = period, rules, headline, slot
        self._library = context.library
        self._table: StandingsTable | None = None
        context.library.trophy_search.found.connect(self._show_trophies)
        self._reviews = ReviewQueue(context.advisor, context.library, self)
        self._reviews.progressed.connect(self._follow_reviews)
        for choice in (period, rules):
            choice.setVisible(bool(sheets))
            choice.activated.connect(self._choose)
        for each in (Period.YEAR, Period.ALL):
            period.choose(each)
            if (rows := self._read()) and rows[0].place:
                break
        self._show(rows)

    def arrive(self) -> None:
        super().arrive()
        announce(self, self._headline.text())

    def leave(self) -> None:
        self._reviews.stop()

    def _read(self) -> list[Placing]:
        return self._library.standings.table(self._period.value, date.today(), self._rules.value)

    def _choose(self) -> None:
        self._show(self._read())
        announce(self, self._headline.text())

    def _show(self, rows: list[Placing]) -> None:
        self._reviews.stop()
        self._headline.setText(_headline(rows, self._period.value))
        self._table = None
        if not rows:
            self._slot.fill(Label(tr("Finish a game, and you will find yourself here."), "soft"))
            return
        roster = self._library.reread_roster()
        faces = [roster.faces([each.player.name])[0] for each in rows]
        self._table = StandingsTable(rows, faces)
        self._table.player_wanted.connect(self.player_wanted)
        self._slot.fill(self._table, *map(partial(Label, look="small"), _notes(rows)))
        self._ids = [each.player.id for each in rows]
        self._to_review = self._ids[::-1]
        self._show_levels()
        after_first_frame(self, self._show_trophies)  # counting them reads every series

    def _show_trophies(self) -> None:
        if self._table:
            self._table.show_trophies(self._library.trophies.counts())

    def _follow_reviews(self, share: float) -> None:
        if share == 1:
            self._show_levels()

    def _show_levels(self) -> None:
        """Show the known levels, and have the next player's latest games reviewed."""
        if self._table is None:
            return
        forms = self._library.standings.forms(self._ids, self._rules.value)
        self._table.show_levels(
            {
                id: plays_like(form.rules, form.given_away)
                for id, form in forms.items()
                if form.given_away is not None
            }
        )
        while self._to_review:
            if (form := forms.get(id := self._to_review.pop())) and form.unreviewed:
                self._reviews.start(form.rules, id, form.unreviewed)
                return


def _headline(rows: list[Placing], period: Period) -> str:
    leaders = [each.player.name for each in rows if each.place == 1]
    if not leaders:
        return tr("Alone and against computers") if rows else tr("No games yet")
    if len(leaders) > 1:
        return tr("{names} share the lead").format(names=listed(leaders))
    return {
        Period.MONTH: tr("{name} leads this month"),
        Period.YEAR: tr("{name} leads this year"),
        Period.ALL: tr("{name} leads overall"),
    }[period].format(name=leaders[0])


def _notes(rows: list[Placing]) -> list[str]:
    order = tr(
        "Games between people, ordered by the share of opponents beaten. "
        "A few games count for less than many."
    )
    unplaced = tr("Games alone or against computers show until you have played another person.")
    return [order] * bool(rows[0].place) + [unplaced] * (not rows[-1].place)
