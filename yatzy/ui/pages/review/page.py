"""The review page."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from yatzy.game import Game
from yatzy.model.advisor_service import AdvisorService
from yatzy.ui import theme
from yatzy.ui.pages.page import Page
from yatzy.ui.text import advice
from yatzy.ui.text.language import number, percent, signed, tr
from yatzy.ui.text.review import explanation, headline, whose
from yatzy.ui.widgets.charts import LineChart, Series
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.dice import DiceRow
from yatzy.ui.widgets.labels import ElidedLabel, Label, announce
from yatzy.ui.widgets.layouts import STRETCH, Card, Scroll, column, row, section, widget_of
from yatzy.ui.widgets.listing import listing
from yatzy.ui.widgets.progress import SolveBar

if TYPE_CHECKING:
    from yatzy.strategy import Review
    from yatzy.strategy.analysis.review import Step

_MOST_MISTAKES = 5


class ReviewPage(Page):
    """Shows a game's luck and play, its course and its costliest moves."""

    steps_wanted = Signal(object, int)  # the review, and the step to begin at

    def __init__(self, advisor: AdvisorService, game: Game) -> None:
        super().__init__()
        self._advisor, self._game = advisor, game
        self._review: Review | None = None
        self._curve_place: QLayout | None = None  # while the win chances are still to come
        self._stepper = Button(tr("Step through"), partial(self._step_from, 0), "main", "steps")
        self._stepper.setEnabled(False)
        self._scroll = Scroll(reading=tr("Review"), name="reviewCards")
        waiting = Card(Label(tr("Looking at every throw…"), "soft"))
        self._scroll.show_content(column(waiting, STRETCH, margin=theme.MARGIN))
        solve_bar = SolveBar(advisor, self)
        solve_bar.setContentsMargins(*[theme.GAP] * 4)
        paper = column(self._scroll, solve_bar, gap=0)
        paper.setStretch(0, 1)
        self.lay_out(
            self.titled_sidebar(tr("Luck or skill?"), STRETCH, self._stepper), widget_of(paper)
        )

    def link_text(self) -> str:
        return tr("Review")

    def arrive(self) -> None:
        self._scroll.setFocus()
        self._ask_what_is_missing()

    def _ask_what_is_missing(self) -> None:
        game, review = self._game, self._review
        if review is None:
            self._advisor.ask(self, game.rules, lambda a: a.review(game), self._show)
        elif self._curve_place is not None:
            self._advisor.ask(self, game.rules, lambda a: a.win_curve(review), self._show_curve)

    def _show(self, review: "Review") -> None:
        self._review, game = review, self._game
        self._stepper.setEnabled(True)
        verdict = Label(headline(game, review), "title", "verdict")
        accounts = [
            (name, signed(account.luck), signed(account.skill), number(account.total))
            for name, account in zip(game.players, review, strict=True)
        ]
        table = listing((tr("Player"), tr("Luck"), tr("Play", "noun"), tr("Points")), accounts)
        mistakes = [self._mistake(review, step) for step in review.mistakes[:_MOST_MISTAKES]]
        course = tr("Where each score was heading")
        totals = [(review.start,) * len(game.players), *(s.expected_totals for s in review.steps)]
        cards = [
            Card(verdict, table, Label(explanation(review), "small")),
            section(course, LineChart(course, self._series(totals), _ends())),
            section(
                tr("The costliest moves"), *mistakes or [Label(tr("No move gave points away."))]
            ),
        ]
        if len(game.players) > 1:
            self._curve_place = column()
            cards.append(section(tr("Win chances"), self._curve_place))
        self._scroll.show_content(column(*cards, STRETCH, margin=theme.MARGIN))
        announce(self, verdict.text())
        self._ask_what_is_missing()

    def _show_curve(self, curve: list[tuple[float, ...]]) -> None:
        assert self._curve_place is not None
        chart = LineChart(tr("Win chances"), self._series(curve), _ends(), percent, (0, 1))
        self._curve_place.addWidget(chart)
        self._curve_place = None

    def _series(self, per_step: list[tuple[float, ...]]) -> list[Series]:
        return list(map(Series, self._game.players, zip(*per_step, strict=True)))

    def _mistake(self, review: "Review", step: "Step") -> QWidget:
        assert step.decision is not None
        show = partial(self._step_from, review.steps.index(step))
        button = Button(tr("Show"), show, "link")
        button.setAccessibleDescription(whose(step))
        head = row(ElidedLabel(whose(step), "strong"), button)
        head.setStretch(0, 1)
        made = advice.played(step.decision, step.before)
        text = Label(f"{made} {advice.verdict(step.decision, step.before)}")
        return widget_of(column(head, DiceRow(step.before.dice), text, gap=3))

    def _step_from(self, step: int) -> None:
        self.steps_wanted.emit(self._review, step)


def _ends() -> tuple[str, str]:
    return tr("First throw"), tr("End")
