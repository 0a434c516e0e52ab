"""The start page: two names and an arrow. Everything else keeps to the side."""

from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from yatzy.game import Game, Match
from yatzy.model.app_context import AppContext
from yatzy.rules import RuleSet, ruleset
from yatzy.ui import theme
from yatzy.ui.pages.start.logo import Logo
from yatzy.ui.pages.start.rules_choice import RulesChoice
from yatzy.ui.pages.start.seats import Seat, Seats
from yatzy.ui.text import names
from yatzy.ui.text.language import first_rules, listed, tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.dialogs import ask
from yatzy.ui.widgets.drawing import draw_line, painting, pen
from yatzy.ui.widgets.labels import ElidedLabel, Label
from yatzy.ui.widgets.layouts import STRETCH, Card, Page, SnugScroll, column, row, widget_of


class Draft(NamedTuple):
    """What stands in the start page's fields."""

    seats: list[Seat]
    rules_id: str

    @classmethod
    def remembered(cls, context: AppContext) -> "Draft":
        settings = context.settings
        first = first_rules(settings.language)
        return cls([(name, level) for name, level in settings.seats], settings.rules_id or first)


class StartPage(Page):
    match_ready = Signal(object)
    resume_wanted = Signal(str)  # a match's id
    instructions_wanted = Signal()
    history_wanted = Signal()
    unfinished_wanted = Signal()
    statistics_wanted = Signal()

    def __init__(self, context: AppContext, draft: Draft) -> None:
        super().__init__()
        self._context = context
        self._latest = ""
        self._seats = Seats(draft.seats)
        self._rules = RulesChoice(draft.rules_id)
        self._house_line = ElidedLabel(look="small")
        self._saved_line, self._saved_note = ElidedLabel(look="strong"), ElidedLabel(look="small")
        self._all_saved = Button(tr("All…"), self.unfinished_wanted.emit, "link", "unfinished")
        self._all_saved.setAccessibleName(tr("Unfinished games"))
        self._resume = Button(tr("Resume"), self._resume_latest, "main", "resume")
        self._seats.confirmed.connect(self.start)
        self._rules.confirmed.connect(self.start)
        self._rules.changed.connect(self._show_house_rules)
        context.settings.changed.connect(self._show_house_rules)

        saved = row(
            column(self._saved_line, self._saved_note, gap=0), self._all_saved, self._resume
        )
        saved.setStretch(0, 1)
        self._saved = Card(saved, margin=theme.GAP)
        house_rules = Button(tr("House rules…"), self._edit_house_rules, "link", "houseRules")
        foot = row(column(row(house_rules, STRETCH), self._house_line, gap=0), _Arrow(self))
        foot.setStretch(0, 1)
        choices = SnugScroll(column(self._seats, self._rules, gap=6))
        new_game = Card(Label(tr("New game"), "title"), choices, foot, gap=8)
        middle = column(STRETCH, self._saved, new_game, STRETCH, gap=8, margin=theme.GAP)
        for card in (self._saved, new_game):
            card.setMaximumWidth(theme.em(44))
        centred = row(STRETCH, middle, STRETCH, gap=0)
        centred.setStretch(1, 100)

        links = (
            Button(tr("Instructions"), self.instructions_wanted.emit, name="instructions"),
            Button(tr("Game of the day"), self._start_game_of_the_day, name="gameOfTheDay"),
            Button(tr("Score pad"), self._start_pad, name="scorePad"),
            Button(tr("History"), self.history_wanted.emit, name="history"),
            Button(tr("Statistics"), self.statistics_wanted.emit, name="statistics"),
        )
        links[1].setToolTip(tr("A solo game with the same dice for everybody today"))
        links[2].setToolTip(tr("Play with real dice; Yatzy keeps the score"))
        self.lay_out(column(Logo(), *links, gap=6), widget_of(centred))

    @property
    def draft(self) -> Draft:
        return Draft(self._seats.typed, self._rules.value)

    @property
    def rules(self) -> RuleSet:
        return self._context.settings.rules(self._rules.value)

    def place(self) -> str:
        return tr("Start page")

    def arrive(self) -> None:
        saved = self._context.library.store.unfinished(limit=1)
        self._saved.setVisible(bool(saved))
        self._resume.setEnabled(bool(saved))
        if saved:
            latest, self._latest = saved[0], saved[0].id
            self._saved_line.setText(listed(list(latest.players)))
            progress = names.round_count(latest.round, latest.rules)
            self._saved_note.setText(" · ".join([progress, *names.kind_of_game(latest)]))
            self._resume.setAccessibleDescription(f"{self._saved_line.text()}, {progress}")
        self._show_house_rules()
        self._seats.focus()

    def start(self) -> None:
        self._start(self._seats.checked(), pad=False)

    def _start_pad(self) -> None:
        self._start(self._seats.checked(people_only=True), pad=True)

    def _start(self, seats: list[Seat] | None, pad: bool) -> None:
        if seats:
            self._remember()
            game = Game.new(self.rules, [name for name, _ in seats])
            self.match_ready.emit(self._context.new_match(game, [level for _, level in seats], pad))

    def _start_game_of_the_day(self) -> None:
        seats = self._seats.checked(people_only=True, most=1)
        if not seats:
            return
        self._remember()
        match = Match.of_the_day(ruleset(self._rules.value), seats[0][0], today := date.today())
        first = self._context.library.store.first_attempt(today, match.game.rules, seats[0][0])
        if first is None:
            self.match_ready.emit(match)
        elif first.summary and first.total is None:
            self.resume_wanted.emit(first.id)
        else:
            text = tr("You have played today's game already. Only the first attempt counts.")
            if first.total is not None:
                text += " " + tr("It brought {points}.").format(points=names.points(first.total))
            again = (tr("Play it again"), lambda: self.match_ready.emit(match))
            ask(self, tr("Game of the day"), text, again)

    def _remember(self) -> None:
        settings = self._context.settings
        settings.seats = [
            [name.strip(), level] for name, level in self._seats.typed if name.strip() or level
        ]
        settings.rules_id = self._rules.value

    def _resume_latest(self) -> None:
        self.resume_wanted.emit(self._latest)

    def _edit_house_rules(self) -> None:
        from yatzy.ui.pages.start.house_rules import HouseRulesDialog

        HouseRulesDialog(self, self._context.settings, self._rules.value).open()

    def _show_house_rules(self) -> None:
        lines = names.house_rule_lines(self.rules)
        lines += [tr("Allow taking back")] if self._context.settings.take_back else []
        self._house_line.say(" · ".join(lines))


class _Arrow(Button):
    def __init__(self, page: StartPage) -> None:
        super().__init__("", page.start, "main", "start")
        self.setAccessibleName(tr("Start the game"))
        self.setToolTip(tr("Start the game (Enter)"))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setFixedSize(theme.em(8.5), theme.em(3.6))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        middle, em = QRectF(self.rect()).center(), theme.em()
        tip, line = middle + QPointF(em * 1.3, 0), pen(theme.colours().on_accent, em * 0.28)
        with painting(self) as painter:
            draw_line(painter, line, middle - QPointF(em * 1.3, 0), tip)
            barbs = (tip + QPointF(-0.8, -0.8) * em, tip, tip + QPointF(-0.8, 0.8) * em)
            draw_line(painter, line, *barbs)
