"""The chart of a game's course."""

import math
from collections.abc import Callable
from itertools import groupby
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip

from yatzy.game.face import Face
from yatzy.model.advice.review_model import ReviewModel, mistake_cost
from yatzy.ui import theme
from yatzy.ui.text import review
from yatzy.ui.text.language import number, percent, tr
from yatzy.ui.widgets.charts import Chart, series_pen, ticks_for
from yatzy.ui.widgets.drawing import (
    centred,
    draw_box,
    draw_line,
    draw_text,
    painting,
    pen,
    text_width,
)
from yatzy.ui.widgets.labels import tooltip
from yatzy.ui.widgets.player_badge import draw_badge

if TYPE_CHECKING:
    from yatzy.strategy.analysis.review import Step

_Point = tuple[float, float]  # rounds played, and the value there
Key = Qt.Key
_BADGE = 1.35  # em
_MOST_MARKED = 2  # players whose marks are shown together


class CourseChart(Chart):
    """Each player's expected score or chance of winning, with marks that lead to the steps."""

    def __init__(self, model: ReviewModel, faces: tuple[Face, ...]) -> None:
        super().__init__("")
        self._model, self._faces = model, faces
        self._times = _times(model.steps)
        self._lines: list[list[_Point]] = []  # by seat
        self._marks: list[_Point] = []  # by step
        self._spots: list[QPointF] = []  # the marks as last painted
        self._of_chances: bool | None = None
        self._pointed: int | None = None
        self.setObjectName("course")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setAccessibleDescription(
            tr("Left and right go from step to step, up and down from mistake to mistake.")
        )
        model.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        curve = self._model.win_curve if self._model.shows_chances else None
        if self._of_chances != bool(curve):
            self._of_chances = bool(curve)
            if curve:
                self._trace_chances(curve)
            else:
                self._trace_scores()
            title = tr("Win chances") if curve else tr("Where each score was heading")
            ends = zip(self._model.game.players, self._lines, strict=True)
            told = (f"{name} {self._label(line[-1][1])}" for name, line in ends if line)
            self.setText(f"{title}: {', '.join(told)}")
            self.setAccessibleName(self.text())
        self.update()

    @property
    def _label(self) -> Callable[[float], str]:
        return percent if self._of_chances else number

    def _trace_scores(self) -> None:
        model = self._model
        assert model.review is not None
        self._lines = [[(0, account.start)] for account in model.review]
        self._marks = []
        for time, step in zip(self._times, model.steps, strict=True):
            line, mark = self._lines[step.seat], (time, step.expected_totals[step.seat])
            points = [mark]
            if step.decision and step.after.dice and mistake_cost(step):
                # The mark sits where the choice led, before the throw's luck hides the drop.
                mark = ((line[-1][0] + time) / 2, step.decision.made.expected_total)
                points.insert(0, mark)
            line += points
            self._marks.append(mark)

    def _trace_chances(self, curve: list[tuple[float, ...]]) -> None:
        timed = list(zip(self._times, curve, strict=True))
        self._lines = [
            [(time, chances[seat]) for time, chances in timed]
            for seat in range(len(self._model.game.players))
        ]
        steps = zip(self._model.steps, timed, strict=True)
        self._marks = [(time, chances[step.seat]) for step, (time, chances) in steps]

    def paintEvent(self, event: QPaintEvent) -> None:
        c, em, model = theme.colours(), theme.em(), self._model
        values = [value for line in self._lines for _, value in line]
        span = (0, 1) if self._of_chances else (min(values) - 3, max(values) + 3)
        rounds = len(model.game.rules.fields)
        area = QRectF(self.rect()).adjusted(3, 3, -em * 2, 0)
        with painting(self) as painter:
            plot, y_of = self._draw_scale(painter, area, ticks_for(*span), self._label, span)

            def spot(point: _Point) -> QPointF:
                return QPointF(plot.left() + plot.width() * point[0] / rounds, y_of(point[1]))

            self._spots = [spot(mark) for mark in self._marks]
            self._draw_rounds(painter, plot, rounds)
            x = self._spots[model.index].x()
            rule = pen(c.green, 2) if self.hasFocus() else pen(c.edge, 1, Qt.PenStyle.DotLine)
            draw_line(painter, rule, QPointF(x, plot.top()), QPointF(x, plot.bottom()))
            lines = {seat: [*map(spot, line)] for seat, line in enumerate(self._lines) if line}
            ends = _spread({seat: line[-1] for seat, line in lines.items()}, plot)
            ahead = self._in_front
            for seat in sorted(lines, key=lambda seat: seat == ahead):
                self._draw_player(painter, seat, lines[seat], ends[seat], ahead in (None, seat))
            self._draw_marks(painter)

    def _draw_rounds(self, painter: QPainter, plot: QRectF, rounds: int) -> None:
        c, em, pitch = theme.colours(), theme.em(), plot.width() / rounds
        every = math.ceil(text_width("000", self._small) / pitch)
        for index in range(0, rounds, every):
            middle = QPointF(plot.left() + pitch * (index + 0.5), plot.bottom() + em * 0.9)
            draw_text(painter, centred(middle, em * 3, em), str(index + 1), self._small, c.soft)

    def _draw_player(
        self, painter: QPainter, seat: int, line: list[QPointF], end: QPointF, is_lit: bool
    ) -> None:
        """The line ends in the player's badge, so that it needs no legend."""
        c, side, colour = theme.colours(), theme.em(_BADGE), self._faces[seat].colour
        dashes = seat if len(set(c.series)) == 1 else 0  # a contrast theme has one colour for all
        painter.setOpacity(1 if is_lit else 0.35)
        draw_line(painter, series_pen(c.series[colour], dashes), *line)
        draw_line(painter, pen(c.series[colour], 1, Qt.PenStyle.DotLine), line[-1], end)
        painter.setOpacity(1)
        draw_badge(painter, centred(end, side, side), self._faces[seat])

    def _draw_marks(self, painter: QPainter) -> None:
        c, em, model = theme.colours(), theme.em(), self._model
        for index in [*self._spaced_marks(), self._pointed, model.index]:
            if index is None:
                continue
            step, spot = model.steps[index], self._spots[index]
            ink = c.series[self._faces[step.seat].colour]
            side = em * min(1.15, 0.5 + 0.16 * math.sqrt(mistake_cost(step)))
            if index in (self._pointed, model.index):
                side = em * 1.3
            fill = c.accent if index == model.index else c.paper
            is_star = step.decision and step.decision.is_hard_find
            if is_star:
                side = max(side, em * 1.1)
            draw_box(painter, centred(spot, side, side), side, fill, pen(ink, 1 if is_star else 2))
            if is_star:
                ink = c.on_accent if index == model.index else ink
                draw_text(painter, centred(spot, em * 2, em * 2), "★", theme.font(side * 0.85), ink)

    @property
    def _in_front(self) -> int | None:
        """The one seat to stand out: the one followed or, in a crowd, the one to move."""
        model = self._model
        return model.step.seat if len(model.seats) > _MOST_MARKED else model.followed

    def _marked(self) -> list[int]:
        """The steps with a mistake or a hard move."""
        seats = self._model.seats if self._in_front is None else [self._in_front]
        return [
            index
            for index, step in enumerate(self._model.steps)
            if step.seat in seats
            and step.decision
            and (step.decision.is_hard_find or mistake_cost(step))
        ]

    def _spaced_marks(self) -> list[int]:
        """Of marks that would overlap, only the costliest is drawn."""
        drawn: list[int] = []
        for index in sorted(self._marked(), key=lambda i: -mistake_cost(self._model.steps[i])):
            gaps = (QLineF(self._spots[index], self._spots[other]).length() for other in drawn)
            if all(gap > theme.em(1.2) for gap in gaps):
                drawn.append(index)
        return drawn

    def _step_at(self, point: QPointF) -> int | None:
        """A mark within reach, or else the nearest step."""

        def distance(index: int) -> float:
            return QLineF(point, self._spots[index]).length()

        if not self._spots:
            return None
        near = [index for index in self._marked() if distance(index) < theme.em(0.8)]
        return min(near or range(len(self._spots)), key=distance)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        index = self._step_at(event.position())
        if index is not None and index != self._pointed:
            self._pointed, step = index, self._model.steps[index]
            title = review.title(step, self._model.game.players[step.seat])
            text = f"{title}\n{review.luck(step)}".strip()
            self.setToolTip(tooltip(text))
            QToolTip.showText(event.globalPosition().toPoint(), self.toolTip(), self)
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self._step_at(event.position())
        if index is not None and event.button() == Qt.MouseButton.LeftButton:
            self._model.go_to(index)

    def leaveEvent(self, event: QEvent) -> None:
        self._pointed = None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        model = self._model
        match event.key():
            case Key.Key_Left | Key.Key_Right:
                model.go_to(model.index + (1 if event.key() == Key.Key_Right else -1))
            case Key.Key_Up | Key.Key_Down:
                model.go_to_mistake(1 if event.key() == Key.Key_Down else -1)
            case Key.Key_Home | Key.Key_End:
                model.go_to(len(model.steps) if event.key() == Key.Key_End else 0)
            case _:
                event.ignore()


def _spread(ends: dict[int, QPointF], plot: QRectF) -> dict[int, QPointF]:
    """Where each seat's badge goes: right of the plot, and clear of the others."""
    pitch, top = min(theme.em(_BADGE), plot.height() / len(ends)), plot.top()
    spread = {}
    for place, seat in enumerate(sorted(ends, key=lambda seat: ends[seat].y())):
        lowest = plot.bottom() - pitch * (len(ends) - 1 - place)
        spread[seat] = QPointF(plot.right() + theme.em(1.5), min(max(ends[seat].y(), top), lowest))
        top = spread[seat].y() + pitch
    return spread


def _times(steps: "tuple[Step, ...]") -> list[float]:
    """The rounds played after each step. A round's steps share its width evenly."""
    rounds = (step.before.round for step in steps)
    counts = [(round_, len(list(group))) for round_, group in groupby(rounds)]
    return [round_ - 1 + (i + 1) / count for round_, count in counts for i in range(count)]
