"""Stepping through a reviewed game on the real dice bar and sheet."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider

from yatzy.game import Match
from yatzy.model.game_model import GameModel, Suggestion
from yatzy.ui import theme
from yatzy.ui.pages.game.dice_bar import DiceBar
from yatzy.ui.pages.page import Page
from yatzy.ui.sheet.frame import SheetFrame
from yatzy.ui.sheet.view import SheetView
from yatzy.ui.text.language import tr
from yatzy.ui.text.review import told, whose
from yatzy.ui.widgets.controls import RapidButton
from yatzy.ui.widgets.labels import FittedLabel, announce, named
from yatzy.ui.widgets.layouts import column, row, widget_of

if TYPE_CHECKING:
    from yatzy.strategy import Review


class StepsPage(Page):
    """Each step shows the position in which it was decided, with the better move marked."""

    def __init__(self, review: "Review", first: int) -> None:
        super().__init__()
        self._steps = review.steps
        self._model = GameModel(read_only=True, parent=self)
        self._model.open(Match.new(self._steps[0].before))
        bar = DiceBar(self._model)
        bar.throw.hide()
        self._told = FittedLabel(theme.em(3.9), name="stepText")
        self._slider = named(QSlider(Qt.Orientation.Horizontal), "step", tr("Step through"))
        self._slider.setMaximum(len(self._steps) - 1)
        self._slider.setValue(first)
        self._slider.valueChanged.connect(self._show)
        earlier = RapidButton("◀", partial(self._move, -1), name="earlier")
        later = RapidButton("▶", partial(self._move, 1), name="later")
        earlier.setAccessibleName(tr("Previous step"))
        later.setAccessibleName(tr("Next step"))

        controls = row(earlier, self._slider, later)
        paper = column(
            SheetFrame(SheetView(self._model)), self._told, controls, gap=4, margin=theme.GAP
        )
        paper.setStretch(0, 1)
        side = column(self.back_link(), bar, gap=6)
        side.setStretch(1, 1)
        self.lay_out(side, widget_of(paper))

    def link_text(self) -> str:
        return tr("Step through")

    def arrive(self) -> None:
        self._show()
        self._slider.setFocus()

    def _move(self, steps: int) -> None:
        self._slider.setValue(self._slider.value() + steps)

    def _show(self) -> None:
        step = self._steps[self._slider.value()]
        game = step.before if step.decision else step.after
        better = step.decision.best if step.decision and step.decision.is_mistake else None
        self._model.open(Match.new(game))
        if better:
            self._model.suggest(Suggestion.of(better, game))
        self._told.setText(told(step))
        announce(self, f"{whose(step)}. {self._told.text()}")
