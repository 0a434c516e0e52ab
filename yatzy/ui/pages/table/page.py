"""Our table: one page for the standings, the series, the records and the games."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import Signal

from yatzy.model.app_context import AppContext
from yatzy.ui.pages.bookmark import Bookmark
from yatzy.ui.pages.page import Page
from yatzy.ui.pages.table.days import days_view
from yatzy.ui.pages.table.games import GamesView
from yatzy.ui.pages.table.records import records_view
from yatzy.ui.pages.table.series_list import SeriesList
from yatzy.ui.pages.table.standings import StandingsView
from yatzy.ui.pages.table.view import CardsView, View
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Tab
from yatzy.ui.widgets.layouts import STRETCH, Slot, column


class TablePage(Page):
    """A sidebar of tabs, and the view of the one that is on."""

    player_wanted = Signal(str)  # the player's id
    open_wanted = Signal(str)  # each of the two carries a match's id
    review_wanted = Signal(str)
    export_wanted = Signal()

    def __init__(
        self, context: AppContext, tab: str, finished: bool, daily_of: str, day: date | None
    ) -> None:
        """The other arguments say what the games and the game of the day open on."""
        super().__init__()
        self._context, series = context, tr("Series", "several of them")
        views: dict[str, tuple[str, Callable[[], View]]] = {
            "standings": (tr("Standings"), self._standings),
            "series": (series, lambda: CardsView(series, SeriesList(context))),
            "records": (tr("Records"), partial(records_view, context.library)),
            "games": (tr("Games"), partial(self._games, finished)),
            "days": (tr("Game of the day"), partial(days_view, context, daily_of, day)),
        }
        self._make = views[tab][1]
        self._view: View | None = None
        self._place: Bookmark | None = None
        self._slot = Slot()
        tabs = {
            name: Tab(title, partial(self._show, make), f"{name}Tab")
            for name, (title, make) in views.items()
        }
        tabs[tab].setChecked(True)
        sidebar = self.titled_sidebar(tr("Our table"), column(*tabs.values(), gap=2), STRETCH)
        self.lay_out(sidebar, self._slot)

    def link_text(self) -> str:
        return tr("Our table")

    def arrive(self) -> None:
        place, self._place = self._place or (self._view and Bookmark(self)), None
        self._show(self._make)
        if place:
            place.restore(self)

    def leave(self) -> None:
        self._place = Bookmark(self)  # now, since Qt moves the focus as the page comes back
        if self._view:
            self._view.leave()

    def _show(self, make: Callable[[], View]) -> None:
        if self._view:
            self._view.leave()
        self._make, self._view = make, make()
        self._slot.fill(self._view)
        self._view.arrive()

    def _standings(self) -> View:
        view = StandingsView(self._context)
        view.player_wanted.connect(self.player_wanted)
        return view

    def _games(self, finished: bool) -> View:
        view = GamesView(self._context.library, finished)
        view.open_wanted.connect(self.open_wanted)
        view.review_wanted.connect(self.review_wanted)
        view.export_wanted.connect(self.export_wanted)
        return view
