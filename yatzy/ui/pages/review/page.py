"""The review page."""

import textwrap
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from yatzy.advice.accuracy import accuracy
from yatzy.model.advice.review_figures import ranking
from yatzy.model.advice.review_model import MOST_RETRIED, ReviewModel
from yatzy.model.app_context import AppContext
from yatzy.rules import RuleSet
from yatzy.ui import theme
from yatzy.ui.pages.page import Page
from yatzy.ui.pages.review.chart import CourseChart
from yatzy.ui.pages.review.player_card import PlayerCard
from yatzy.ui.pages.review.step_panel import StepPanel
from yatzy.ui.text import names, review
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button, Tab
from yatzy.ui.widgets.labels import ElidedLabel, Label, announce
from yatzy.ui.widgets.layouts import STRETCH, Card, Scroll, column, row, widget_of
from yatzy.ui.widgets.progress import SolveBar


class ReviewPage(Page):
    """Shows each player's luck and play, the game's course, and one step explained."""

    steps_wanted = Signal()
    retry_wanted = Signal(object)  # a practice session
    board_wanted = Signal(object, object)  # a position and its players

    def __init__(self, context: AppContext, model: ReviewModel) -> None:
        super().__init__()
        self._advisor, self._model = context.advisor, model
        self._faces = context.library.faces_of(model.match)
        self._cards: dict[int, PlayerCard] = {}
        self._chart: CourseChart | None = None
        self._players = Scroll(name="reviewPlayers")
        # The cards scroll, so that the buttons below them stay in view.
        self._players.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self._players.setMinimumHeight(theme.em(5))
        self._stepper = Button(tr("Step through"), self.steps_wanted.emit, name="steps")
        self._retrier = ElidedLabel(look="soft")
        self._retry = _WrappingButton("", self._retry_mistakes, "main", "retryMistakes")
        self._retry.show_text(tr("Retry my mistakes"))
        self._stepper.setEnabled(False)
        self._retry.setEnabled(False)
        self._note = Label(look="small", name="reviewNote")

        self._scroll = Scroll(reading=tr("Review"), name="reviewCards")
        waiting = Card(Label(tr("Looking at every throw…"), "soft"))
        self._scroll.show_content(column(waiting, STRETCH, margin=theme.GAP))
        solve_bar = SolveBar(context.advisor, self)
        solve_bar.setContentsMargins(*[theme.GAP] * 4)
        paper = column(self._scroll, solve_bar, gap=0)
        paper.setStretch(0, 1)
        side = self.titled_sidebar(
            tr("Luck or skill?"), self._players, self._stepper, self._retrier, self._retry
        )
        side.setSpacing(8)
        side.setStretchFactor(self._players, 1)
        self.lay_out(side, widget_of(paper))
        self._retrier.hide()
        model.reviewed.connect(self._show_and_announce)
        if model.review is not None:
            self._show()

    def link_text(self) -> str:
        return tr("Review")

    def rules_shown(self) -> RuleSet:
        return self._model.game.rules

    def arrive(self) -> None:
        (self._chart or self._scroll).setFocus()
        self._model.resume()

    def _show_and_announce(self) -> None:
        had_focus = self._scroll.hasFocus()
        self._show()
        if had_focus:
            (self._chart or self._scroll).setFocus()
        announce(self, review.headline(self._model.game, self._model.figures))

    def _show(self) -> None:
        model = self._model
        self._players.show_content(self._player_cards())
        for first, second in pairwise([self.back_link(), *self._cards.values(), self._stepper]):
            self.setTabOrder(first, second)
        top = [Label(review.headline(model.game, model.figures), "title", "verdict")]
        notes = (review.about_the_others, review.for_the_win)
        if others := " ".join(note(model.game, model.figures) for note in notes).strip():
            top.append(Label(others, "soft", "others"))
        if not model.steps:
            self._scroll.show_content(column(Card(*top), STRETCH, margin=theme.GAP))
            return
        self._chart = CourseChart(model, self._faces)
        course = Card(*top, self._tabs(), self._chart, self._note, gap=4, margin=theme.GAP + 2)
        panel = StepPanel(self._advisor, model, beside_sheet=False)
        panel.retry_wanted.connect(self.retry_wanted)
        panel.board_wanted.connect(self.board_wanted)
        cards = column(course, Card(panel, margin=theme.GAP + 2), margin=theme.GAP)
        cards.setStretch(1, 1)
        self._fit_chart()
        self._scroll.show_content(cards)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # a click leaves the chart its keys
        self._stepper.setEnabled(True)
        model.changed.connect(self._refresh)
        self._refresh()

    def _player_cards(self) -> QLayout:
        model, game = self._model, self._model.game
        assert model.review is not None
        for seat in [*ranking(game, model.figures), *sorted(game.left)]:
            name, own = game.players[seat], model.figures[seat]
            card = PlayerCard(name, self._faces[seat], own, model.figures, seat in game.left)
            card.setObjectName(f"account{seat + 1}")
            card.clicked.connect(partial(self._follow, seat))
            self._cards[seat] = card
        explanation = Label(review.explanation(model.review.start, model.game.rules), "small")
        return column(*self._cards.values(), explanation, STRETCH, gap=8)

    def _tabs(self) -> QWidget:
        model, scores = self._model, tr("Where each score was heading")
        if len(model.game.players) == 1 or not accuracy(model.game.rules).has_win_chances:
            return Label(scores, "soft")
        tabs = [
            Tab(scores, partial(model.show_chances, False), "scoreCourse"),
            Tab(tr("Win chances"), partial(model.show_chances, True), "chanceCourse"),
        ]
        tabs[model.shows_chances].setChecked(True)
        return widget_of(row(*tabs, STRETCH, gap=4))

    def _refresh(self) -> None:
        model, rules = self._model, self._model.game.rules
        for seat, card in self._cards.items():
            card.setChecked(seat == model.followed)
        count, name = model.retry_count, model.game.players[model.retrier]
        is_own = model.retrier in model.people
        if count > MOST_RETRIED:
            retry = tr("Retry the {count} worst mistakes").format(count=MOST_RETRIED)
        elif is_own:
            retry = tr("Retry my %n mistake(s)", "", count)
        else:
            retry = tr("Try the %n mistake(s)", "", count)
        self._retry.show_text(retry if count else tr("No mistakes"))
        self._retry.setEnabled(bool(count))
        self._retry.setAccessibleDescription(name)
        self._retrier.setText(tr("For {name}:").format(name=name))
        self._retrier.setVisible(model.people != [model.retrier])
        notes = [names.advice_note(rules)]
        if model.shows_chances:
            waiting = tr("Working out the win chances…")
            notes.append(names.chances_note(rules) if model.win_curve else waiting)
        self._note.say(" ".join(notes).strip())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_chart()

    def _fit_chart(self) -> None:
        """Size the chart by the window alone, so that no step moves it or the buttons."""
        least = theme.em(max(7.5, 2.5 + 1.3 * len(self._model.game.players)))  # for the badges
        if self._chart:
            self._chart.setFixedHeight(max(least, self.height() - theme.em(40)))

    def _follow(self, seat: int, checked: bool = False) -> None:
        self._model.toggle_follow(seat)

    def _retry_mistakes(self) -> None:
        self.retry_wanted.emit(self._model.retry_mistakes())


class _WrappingButton(Button):
    """A button whose text takes more lines where the sidebar is too narrow for one."""

    def show_text(self, text: str) -> None:
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(text)
        self._wrap()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._wrap()

    def _wrap(self) -> None:
        text, room = self.accessibleName(), self.width() - theme.GAP * 2
        for length in range(len(text), 0, -1):
            lines = textwrap.wrap(text, length, break_long_words=False)
            if max(map(self.fontMetrics().horizontalAdvance, lines)) <= room:
                break
        self.setText("\n".join(lines))
