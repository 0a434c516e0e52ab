"""Which page leads to which. Each page but the first is imported when it is first needed."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from yatzy.advice.mistakes import Topic
from yatzy.game import Match, Position
from yatzy.model.app_context import AppContext
from yatzy.rules import RuleSet
from yatzy.ui.files.commands import FileCommands
from yatzy.ui.page_stack import PageStack
from yatzy.ui.pages.page import Page
from yatzy.ui.pages.start.page import StartPage
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.dialogs import ask

if TYPE_CHECKING:
    from yatzy.model.advice.review_model import ReviewModel
    from yatzy.model.practice.session import Session


class Navigator(QObject):
    """Opens the pages, and connects each one's links to the pages that they lead to."""

    page_changed = Signal()

    def __init__(self, context: AppContext, pages: PageStack, files: FileCommands) -> None:
        super().__init__(pages)
        self._context, self._pages, self._files = context, pages, files
        self._game_page: Page | None = None
        self._player_page: Page | None = None
        pages.leaving.connect(context.advisor.withdraw_all)
        pages.arrived.connect(self.page_changed)
        files.match_opened.connect(self.play)
        files.sheet_opened.connect(self.sheets)
        context.setup.match_ready.connect(self.play)
        context.setup.resume_wanted.connect(self.resume)
        context.library.deleted.connect(self._close_deleted_game)
        context.library.games_added.connect(self._reread_page)
        pages.open(self._make_start_page, StartPage)

    @property
    def has_game(self) -> bool:
        """Whether a game is open, in view or under other pages."""
        return self._game_page in self._pages.all

    @property
    def in_game(self) -> bool:
        return self._game_page is self._pages.top

    def escape(self) -> None:
        """Go back, except from a running game to the start page: a slip must not end play."""
        running = self.in_game and not self._context.game.game.is_over
        if not (running and len(self._pages.all) == 2):
            self._pages.back()

    def new_game(self) -> None:
        self._pages.return_to(self._pages.all[0])

    def play(self, match: Match) -> None:
        from yatzy.ui.pages.game.page import GamePage

        if self.in_game:
            self._pages.reenter(partial(self._context.game.open, match))
        else:
            self._context.game.open(match)
            self._pages.open(self._make_game_page, GamePage)

    def rematch(self) -> None:
        self.play(self._context.series.rematch(self._context.game.match))

    def resume(self, id: str) -> None:
        if match := self._stored(id):
            self.play(match)

    def instructions(self) -> None:
        from yatzy.ui.pages.instructions import InstructionsPage

        if isinstance(self._pages.top, InstructionsPage):
            self._pages.back()
        else:
            rules = self._context.game.game.rules if self.has_game else self._context.setup.rules
            make = partial(InstructionsPage, self._pages.top.rules_shown() or rules)
            self._pages.open(make, InstructionsPage)

    def sheets(self, id: str = "") -> None:
        from yatzy.model.library.sheet_draft import SheetDraft
        from yatzy.ui.pages.sheets.page import SheetsPage
        from yatzy.ui.text.sheets import numbered_name

        context = self._context
        draft = SheetDraft(context.sheets, context.settings, context.setup, numbered_name, id)
        draft.chosen.connect(self.new_game)
        self._pages.open(partial(SheetsPage, context, draft, self._files.save_sheet), SheetsPage)

    def table(self, tab: str = "standings", finished: bool = True) -> None:
        """Open Our table. Its calendar is that of the daily game's player, or the first seat's."""
        from yatzy.ui.pages.table.page import TablePage

        name, day = self._context.setup.daily_player, None
        if self.in_game and (match := self._context.game.match).day:
            name, day = match.game.players[0], match.day

        def make() -> Page:
            page = TablePage(self._context, tab, finished, name, day)
            page.player_wanted.connect(self.player)
            page.open_wanted.connect(self.resume)
            page.review_wanted.connect(self._review_stored)
            page.export_wanted.connect(self._files.export_history)
            return page

        self._pages.open(make, TablePage)
        if self._player_page:
            self._pages.remove(self._player_page)

    def games(self) -> None:
        self.table("games")

    def unfinished(self) -> None:
        self.table("games", finished=False)

    def daily(self) -> None:
        self.table("days")

    def player(self, id: str) -> None:
        from yatzy.ui.pages.table.player_page import PlayerPage

        def make() -> Page:
            self._player_page = page = PlayerPage(self._context, id)
            page.open_wanted.connect(self.resume)
            page.learning_wanted.connect(self.learn)
            return page

        self._pages.open(make, PlayerPage)

    def review(self, match: Match | None = None) -> None:
        from yatzy.model.advice.review_model import ReviewModel
        from yatzy.ui.pages.review.page import ReviewPage

        model = ReviewModel(self._context.advisor, match or self._context.game.match)

        def make() -> Page:
            page = ReviewPage(self._context, model)
            page.steps_wanted.connect(partial(self._steps, model))
            page.board_wanted.connect(partial(self.board, source=model.match))
            page.retry_wanted.connect(partial(self._practise, source=model.match))
            return page

        self._pages.open(make, ReviewPage)

    def learn(self, name: str | None = None, rules: RuleSet | None = None) -> None:
        """By default for the first person on the start page, under the rules chosen there."""
        from yatzy.model.practice.learner import Learner
        from yatzy.ui.pages.learn.page import LearnPage

        context, setup = self._context, self._context.setup
        name = setup.daily_player if name is None else name
        sheets = [rules or setup.rules, *context.sheets.ready]
        learner = Learner(context.advisor, context.library, name, sheets)

        def make() -> Page:
            page = LearnPage(context, learner)
            page.board_wanted.connect(lambda: self.board(rules=learner.rules))
            page.card_wanted.connect(self.card)
            page.practice_wanted.connect(self.practice)
            return page

        self._pages.open(make, LearnPage)

    def practice(self, name: str, rules: RuleSet, topic: Topic | None = None) -> None:
        from yatzy.model.practice.practice import Practice

        self._practise(Practice(self._context.advisor, self._context.library, name, rules, topic))

    def board(
        self,
        position: Position | None = None,
        players: tuple[str, ...] | None = None,
        rules: RuleSet | None = None,
        set_up: bool = False,
        source: Match | None = None,
    ) -> None:
        """By default blank, for the first person on the start page, under the rules there."""
        from yatzy.model.advice.board import Board
        from yatzy.ui.pages.board.page import BoardPage
        from yatzy.ui.text.board import player_names

        context, setup = self._context, self._context.setup
        position = position or Position.opening(rules or setup.rules, [{}])
        names = tuple(players or player_names(len(position.sheets), setup.daily_player))
        board = Board(context.advisor, position, names, set_up)
        self._pages.open(partial(BoardPage, context, board, source), BoardPage)

    def analyse(self) -> None:
        """Open the board with the game's position on a person's turn, and otherwise blank."""
        from yatzy.ui.text.advice import cost_of_help

        model = self._context.game
        if not (self.in_game and model.persons_turn) or model.game.rules.has_columns:
            self.board(rules=self._pages.top.rules_shown())
            return

        def accept() -> None:
            model.mark_helped(model.game.current)
            game, set_up = model.game, model.pad.needs_throw_number
            self.board(game.position, game.players, set_up=set_up, source=model.match)

        if self._context.coach.needs_warning:
            title, warning = tr("The board counts as a hint"), cost_of_help(model.match)
            ask(self._pages, title, warning, (tr("Open the board"), accept))
        else:
            accept()

    def card(self, rules: RuleSet) -> None:
        from yatzy.model.advice.card_model import CardModel
        from yatzy.ui.pages.card.page import CardPage

        model = CardModel(self._context.advisor, rules)

        def make() -> Page:
            page = CardPage(self._context.advisor, model)
            page.print_wanted.connect(self.print)
            return page

        self._pages.open(make, CardPage)

    def print(self) -> None:
        from yatzy.ui.pages.card.page import CardPage

        card = page.model.card if isinstance(page := self._pages.top, CardPage) else None
        self._files.print(self._context.game.match if self.has_game else None, card)

    def _review_stored(self, id: str) -> None:
        if (match := self._stored(id)) and match.game.is_over:
            self.review(match)

    def _steps(self, model: "ReviewModel") -> None:
        from yatzy.ui.pages.review.steps_page import StepsPage

        def make() -> Page:
            page = StepsPage(self._context, model)
            page.board_wanted.connect(partial(self.board, source=model.match))
            page.retry_wanted.connect(partial(self._practise, source=model.match))
            return page

        self._pages.open(make, StepsPage)

    def _practise(self, session: "Session", source: Match | None = None) -> None:
        from yatzy.ui.pages.practice.page import PracticePage

        def make() -> Page:
            page = PracticePage(self._context, session, source)
            page.board_wanted.connect(partial(self.board, source=source))
            return page

        self._pages.open(make, PracticePage)

    def _stored(self, id: str) -> Match | None:
        match = self._context.library.load(id)
        if match is None:
            text = tr(
                "It was deleted in another window, or cannot be read. No other game is affected."
            )
            ask(self._pages, tr("This game cannot be opened"), text)
        return match

    def _reread_page(self) -> None:
        self._pages.top.arrive()

    def _close_deleted_game(self, id: str) -> None:
        if self._game_page and self.has_game and self._context.game.match.id == id:
            self._pages.remove(self._game_page)
            self.page_changed.emit()

    def _make_start_page(self) -> Page:
        page = StartPage(self._context)
        page.replay_wanted.connect(self.play)
        page.stored.resume_wanted.connect(self.resume)
        page.stored.all_wanted.connect(self.unfinished)
        page.sheets_wanted.connect(self.sheets)
        page.instructions_wanted.connect(self.instructions)
        page.table_wanted.connect(self.table)
        page.learning_wanted.connect(self.learn)
        return page

    def _make_game_page(self) -> Page:
        from yatzy.ui.pages.game.page import GamePage

        self._game_page = page = GamePage(self._context)
        page.rematch_wanted.connect(self.rematch)
        page.review_wanted.connect(self.review)
        page.instructions_wanted.connect(self.instructions)
        page.start_wanted.connect(self.new_game)
        page.daily_wanted.connect(self.daily)
        return page
