"""Which page leads to which. A page's module is imported when it is first needed."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from yatzy.game import Game, Match
from yatzy.model.models import Models
from yatzy.ui.language import tr
from yatzy.ui.start.page import Draft, StartPage
from yatzy.ui.trail import Trail
from yatzy.ui.widgets.messages import ask
from yatzy.ui.widgets.surfaces import Page

if TYPE_CHECKING:
    from yatzy.strategy import Review


class Navigator(QObject):
    noted = Signal(str)  # something the player should know

    def __init__(self, models: Models, trail: Trail) -> None:
        super().__init__(trail)
        self._models, self._trail = models, trail
        self._draft = Draft.remembered(models)
        self._game_page: Page | None = None
        trail.leaving.connect(models.counsel.withdraw_all)
        trail.open(self._make_start_page, StartPage)

    @property
    def start_page(self) -> StartPage:
        page = self._trail.pages[0]
        assert isinstance(page, StartPage)
        return page

    @property
    def has_game(self) -> bool:
        """Whether a game lies on the table, in view or under other pages."""
        return self._game_page in self._trail.pages

    @property
    def in_game(self) -> bool:
        return self._game_page is self._trail.top

    def rebuild(self) -> None:
        self._draft = self.start_page.draft
        self._trail.rebuild()

    def new_game(self) -> None:
        self._trail.return_to(self.start_page)

    def play(self, match: Match) -> None:
        from yatzy.ui.play.page import GamePage

        self._models.game.open(match)
        if self._game_page and self.in_game:
            self._trail.return_to(self._game_page)
        else:
            self._trail.open(self._make_game_page, GamePage)

    def rematch(self) -> None:
        self.play(self._models.game.match.rematch())

    def resume(self, id: str) -> None:
        if match := self._stored(id):
            self.play(match)

    def open_file(self, path: Path) -> None:
        from yatzy.ui.game_files import take_in

        if taken := take_in(self._trail, self._models.keeper, path):
            self.play(taken[0])
            self.noted.emit(taken[1])

    def export_history(self) -> None:
        from yatzy.ui.game_files import export_history

        export_history(self._trail.window(), self._models.keeper, self.note_saved)

    def note_saved(self) -> None:
        self.noted.emit(tr("The file was saved."))

    def instructions(self) -> None:
        from yatzy.ui.instructions import InstructionsPage

        if isinstance(self._trail.top, InstructionsPage):
            self._trail.back()
        else:
            rules = self._models.game.game.rules if self.has_game else self.start_page.rules
            self._trail.open(partial(InstructionsPage, rules), InstructionsPage)

    def history(self, finished: bool = True) -> None:
        from yatzy.ui.history.page import HistoryPage

        def make() -> Page:
            page = HistoryPage(self._models.keeper, finished)
            page.open_wanted.connect(self.resume)
            page.review_wanted.connect(self._review_stored)
            page.deleted.connect(self._clear_table)
            page.export_wanted.connect(self.export_history)
            return page

        self._trail.open(make, HistoryPage)

    def unfinished(self) -> None:
        self.history(finished=False)

    def statistics(self) -> None:
        from yatzy.ui.history.statistics_page import StatisticsPage

        self._trail.open(partial(StatisticsPage, self._models), StatisticsPage)

    def review(self, game: Game | None = None) -> None:
        from yatzy.ui.review.page import ReviewPage

        reviewed = game or self._models.game.game

        def make() -> Page:
            page = ReviewPage(self._models.counsel, reviewed)
            page.steps_wanted.connect(self._steps)
            return page

        self._trail.open(make, ReviewPage)

    def _review_stored(self, id: str) -> None:
        if (match := self._stored(id)) and match.game.is_over:
            self.review(match.game)

    def _steps(self, review: "Review", first: int) -> None:
        from yatzy.ui.review.steps_page import StepsPage

        self._trail.open(partial(StepsPage, review, first), StepsPage)

    def _stored(self, id: str) -> Match | None:
        match = self._models.keeper.store.load(id)
        self._models.keeper.report()
        if match is None:
            text = tr(
                "It was deleted in another window, or cannot be read. No other game is affected."
            )
            ask(self._trail, tr("This game cannot be opened"), text)
        return match

    def _clear_table(self, deleted: str) -> None:
        if self._game_page and self.has_game and self._models.game.match.id == deleted:
            self._trail.forget(type(self._game_page))

    def _make_start_page(self) -> Page:
        page = StartPage(self._models, self._draft)
        page.match_ready.connect(self.play)
        page.resume_wanted.connect(self.resume)
        page.instructions_wanted.connect(self.instructions)
        page.history_wanted.connect(self.history)
        page.unfinished_wanted.connect(self.unfinished)
        page.statistics_wanted.connect(self.statistics)
        return page

    def _make_game_page(self) -> Page:
        from yatzy.ui.play.page import GamePage

        self._game_page = page = GamePage(self._models)
        page.rematch_wanted.connect(self.rematch)
        page.review_wanted.connect(self.review)
        return page
