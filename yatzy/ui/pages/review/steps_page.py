"""Stepping through a reviewed game on the real dice bar and sheet."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSlider

from yatzy.game import Game, Match
from yatzy.model.advice.review_model import ReviewModel
from yatzy.model.app_context import AppContext
from yatzy.model.play.game_model import GameModel, Role, Suggestion
from yatzy.rules import RuleSet
from yatzy.ui import theme
from yatzy.ui.dice.dice_bar import DiceBar
from yatzy.ui.pages.page import Page
from yatzy.ui.pages.review.explained_sheet import ExplainedSheet, dice_bar_width
from yatzy.ui.pages.review.step_panel import MistakeButtons, StepPanel
from yatzy.ui.sheet.view import SheetView
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import RapidButton
from yatzy.ui.widgets.labels import named
from yatzy.ui.widgets.layouts import Card, Scroll, column, row, widget_of


class StepsPage(Page):
    """Each step shows the position in which it was decided, with the better move marked."""

    retry_wanted = Signal(object)  # a practice session
    board_wanted = Signal(object, object)  # a position and its players

    def __init__(self, context: AppContext, review: ReviewModel) -> None:
        super().__init__()
        self._review = review
        self._model = GameModel(role=Role.REPLAY, parent=self)
        self._slider = named(QSlider(Qt.Orientation.Horizontal), "step", tr("Step through"))
        self._slider.setMaximum(len(review.steps) - 1)
        self._shown: int | None = None
        self._show()
        faces_of = partial(context.library.faces_of, source=review.match)
        bar = DiceBar(self._model, faces_of)
        bar.throw.hide()
        earlier = RapidButton("◀", partial(self._move, -1), name="earlier")
        later = RapidButton("▶", partial(self._move, 1), name="later")
        earlier.setAccessibleName(tr("Previous step"))
        later.setAccessibleName(tr("Next step"))
        panel = StepPanel(context.advisor, review, beside_sheet=True)
        panel.retry_wanted.connect(self.retry_wanted)
        panel.board_wanted.connect(self.board_wanted)

        explained = Card(Scroll(column(panel), tr("Explanation"), "explanation"), margin=theme.GAP)
        sheet = SheetView(self._model, faces_of)
        top = ExplainedSheet(self._model, sheet, explained)
        controls = row(earlier, self._slider, later, MistakeButtons(review, self), gap=8)
        paper = column(top, controls, gap=6, margin=theme.GAP)
        paper.setStretch(0, 1)
        side = column(self.back_link(), bar, gap=6)
        side.setStretch(1, 1)
        self.lay_out(side, widget_of(paper))
        self._slider.valueChanged.connect(review.go_to)
        review.changed.connect(self._show)

    def sidebar_width(self) -> int:
        return dice_bar_width(self, super().sidebar_width())

    def link_text(self) -> str:
        return tr("Step through")

    def rules_shown(self) -> RuleSet:
        return self._model.game.rules

    def arrive(self) -> None:
        self._slider.setFocus()
        self._review.resume()

    def _move(self, steps: int) -> None:
        self._review.go_to(self._review.index + steps)

    def _show(self) -> None:
        if self._shown == self._review.index:
            return
        self._shown, step = self._review.index, self._review.step
        game = Game.at(self._review.position, self._review.game.players)
        self._slider.setValue(self._shown)
        self._model.open(Match.new(game))
        if step.decision and step.decision.is_mistake and not step.decision.is_best:
            self._model.suggest(Suggestion.of(step.decision.best, game))
