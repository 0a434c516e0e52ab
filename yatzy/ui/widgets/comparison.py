"""Two moves side by side, as hint, coach, review and practice explain them."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from yatzy.ui import theme
from yatzy.ui.text import advice, reasons
from yatzy.ui.text.language import labelled, tr
from yatzy.ui.widgets.drawing import CENTRE, LEFT, RIGHT, draw_box, draw_text, fitted_font, painting
from yatzy.ui.widgets.labels import Label, tooltip
from yatzy.ui.widgets.layouts import STRETCH, Part, Slot, column, row
from yatzy.ui.widgets.move import MoveView

if TYPE_CHECKING:
    from yatzy.strategy import Comparison, Option
    from yatzy.strategy.analysis.comparison import Row


class ComparisonView(Slot):
    """Shows the better of two moves on the left, what it gains, and the chances that differ."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__()
        self.setParent(parent)
        self.setObjectName("comparison")
        self._shown: object = None

    def show_comparison(
        self,
        comparison: "Comparison",
        made: "Option | None" = None,
        title: str = "",
        with_reason: bool = True,
    ) -> None:
        """`title` heads the move that was `made`."""
        shown = (comparison, made, title, with_reason)
        if shown == self._shown:
            return
        self._shown = shown
        why = advice.case_for(comparison, reasons.told(comparison), made)
        parts: list[Part] = [Label(why, name="why")] if with_reason else []
        if comparison.has_choice:
            moves = row(*_sides(comparison, made, title or tr("Your move")))
            moves.setStretch(0, 1)
            moves.setStretch(1, 1)
            chances: list[Part] = [_Chances(comparison, each) for each in comparison.rows]
            if fields := [place for place, each in enumerate(comparison.rows) if each.field]:
                # Without it they would be taken for the odds of throwing such dice.
                caption = Label(tr("Where the turn ends"), "small")
                caption.setAlignment(CENTRE)
                chances.insert(fields[0], caption)
            gains = " · ".join(advice.differences(comparison))
            told = [Label(gains, "small", "differences")] if gains else []
            parts.append(column(moves, *told, *chances, gap=4))
        self.fill(*parts)


def _sides(comparison: "Comparison", made: "Option | None", title: str) -> list[Part]:
    sides: list[Part] = []
    for option, name in (
        (comparison.better.option, "betterMove"),
        (comparison.worse.option, "otherMove"),
    ):
        is_better = not sides
        head = tr("Better") if is_better else tr("Worse")
        head = title if option == made else tr("Just as good") if comparison.is_close else head
        move = MoveView(name)
        move.show_move(option, comparison.position)
        parts = [Label(head, "good" if is_better or comparison.is_close else "alarm"), move]
        for part in parts:  # the halves stay equal
            policy = part.sizePolicy()
            policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
            part.setSizePolicy(policy)
        sides.append(column(*parts, STRETCH, gap=2))
    return sides


class _Chances(Label):
    """One chance after each move, with its name between the figures and a bar under each."""

    def __init__(self, comparison: "Comparison", chances: "Row") -> None:
        super().__init__(name="chances", wrap=False)
        self._name = reasons.row_label(chances, comparison.position.rules)
        self._shares, self._is_close = (chances.better, chances.worse), comparison.is_close
        about = "≈" * (chances.measure == "bonus" and comparison.better.bonus_is_estimate)
        self._figures = [about + reasons.chance(share) for share in self._shares]
        both = tr("{better} against {worse}").format(
            better=self._figures[0], worse=self._figures[1]
        )
        self.setText(labelled(self._name, both))
        self.setToolTip(tooltip(self.text()))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(theme.em(1.65))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, em = theme.colours(), theme.em()
        words, half = QRectF(0, 0, self.width(), em * 1.3), (self.width() - theme.GAP) / 2
        between = words.adjusted(em * 2.8, 0, -em * 2.8, 0)
        font = fitted_font(self._name, between.width(), em * 0.92, em * 0.7, bold=False)
        sides = (LEFT, c.green), (RIGHT, c.green if self._is_close else c.alarm)
        with painting(self) as painter:
            draw_text(painter, between, self._name, font, c.ink)
            for (edge, colour), share, figure in zip(
                sides, self._shares, self._figures, strict=True
            ):
                draw_text(painter, words, figure, theme.font(em * 0.92, bold=True), colour, edge)
                for length, fill in ((half, c.line), (half * share, colour)):
                    left = 0 if edge == LEFT else self.width() - length
                    draw_box(painter, QRectF(left, words.bottom(), length, em / 3), em / 6, fill)
