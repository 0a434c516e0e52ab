"""Line and bar charts. Each can be read aloud."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from yatzy.ui import theme
from yatzy.ui.text.language import number
from yatzy.ui.widgets.drawing import (
    LEFT,
    RIGHT,
    centred,
    draw_box,
    draw_line,
    draw_text,
    painting,
    pen,
    text_width,
)
from yatzy.ui.widgets.labels import Label

_DASHES = (
    (),
    (3, 2),
    (0.1, 2),
    (4, 2, 0.1, 2),
    (7, 2.5),
    (4, 2, 0.1, 2, 0.1, 2),
    (1.2, 3.5),
    (7, 2, 2, 2),
)
_MOST_POINTS = 450
_THINNED_POINTS = 120


class Chart(Label):
    """A plot with a scale on its left. Its text is what a screen reader says instead."""

    def __init__(self, description: str) -> None:
        super().__init__(description, wrap=False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._small = theme.font(theme.em(0.85))

    def sizeHint(self) -> QSize:
        return QSize(0, theme.em(13))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _draw_scale(
        self,
        painter: QPainter,
        area: QRectF,
        ticks: list[float],
        label: Callable[[float], str],
        span: tuple[float, float] | None = None,
    ) -> tuple[QRectF, Callable[[float], float]]:
        """Returns the plot inside the area, and what turns a value into its height there.

        The plot spans the ticks, unless it is given a narrower `span`.
        """
        low, high = span or (ticks[0], ticks[-1])
        ticks = [tick for tick in ticks if low <= tick <= high]
        c, em = theme.colours(), theme.em()
        margin = max(text_width(label(tick), self._small) for tick in ticks) + em / 2
        plot = area.adjusted(margin, em * 0.7, -em / 2, -em * 1.6)

        def y_of(value: float) -> float:
            return plot.bottom() - plot.height() * (value - low) / (high - low)

        for tick in ticks:
            y = round(y_of(tick)) + 0.5
            draw_line(painter, pen(c.line), QPointF(plot.left(), y), QPointF(plot.right(), y))
            beside = QRectF(0, y - em, margin - em / 3, 2 * em)
            draw_text(painter, beside, label(tick), self._small, c.soft, RIGHT)
        return plot, y_of


class LineChart(Chart):
    """A line in a player's colour over evenly spaced points, with a label at each end."""

    def __init__(
        self, title: str, values: Sequence[float], colour: int, ends: tuple[str, str]
    ) -> None:
        super().__init__(f"{title}: {number(values[0])} → {number(values[-1])}")
        self._values, self._colour, self._ends = _thinned(values), colour, ends

    def paintEvent(self, event: QPaintEvent) -> None:
        c, em, values = theme.colours(), theme.em(), self._values
        ticks, ink = ticks_for(min(values), max(values)), c.series[self._colour]
        with painting(self) as painter:
            plot, y_of = self._draw_scale(painter, QRectF(self.rect()), ticks, number)
            below = QRectF(plot.left(), plot.bottom(), plot.width(), em * 1.6)
            draw_text(painter, below, self._ends[0], self._small, c.soft, LEFT)
            draw_text(painter, below, self._ends[1], self._small, c.soft, RIGHT)
            step = plot.width() / max(1, len(values) - 1)
            points = [QPointF(plot.left() + i * step, y_of(v)) for i, v in enumerate(values)]
            draw_line(painter, series_pen(ink), *points)
            for point in points if len(points) <= 25 else points[-1:]:
                draw_box(painter, centred(point, em / 2, em / 2), em, ink)


class BarChart(Chart):
    """Labelled bars, with an optional line at the expected height."""

    def __init__(self, title: str, bars: list[tuple[str, int]], expected: float = 0) -> None:
        super().__init__(f"{title}: " + ", ".join(f"{name}: {count}" for name, count in bars))
        self._bars, self._expected = bars, expected

    def paintEvent(self, event: QPaintEvent) -> None:
        c, em = theme.colours(), theme.em()
        ticks = ticks_for(0, max(4, *(count for _, count in self._bars)))
        with painting(self) as painter:
            plot, y_of = self._draw_scale(painter, QRectF(self.rect()), ticks, number)
            pitch = plot.width() / len(self._bars)
            widest = max(text_width(name, self._small) for name, _ in self._bars)
            every = math.ceil((widest + em / 2) / pitch)
            for place, (name, count) in enumerate(self._bars):
                middle, width = plot.left() + pitch * (place + 0.5), min(pitch * 0.7, em * 5)
                bar = QRectF(middle - width / 2, y_of(count), width, plot.bottom() - y_of(count))
                draw_box(painter, bar, 3, c.green)
                if self._expected and bar.height() > em * 2:
                    inside = centred(QPointF(middle, bar.bottom() - em), width, em * 2)
                    draw_text(painter, inside, number(count), self._small, c.paper)
                if place % every == 0:
                    below = centred(QPointF(middle, plot.bottom() + em * 0.85), widest, em * 1.6)
                    draw_text(painter, below, name, self._small, c.soft)
            if self._expected:
                ends = [QPointF(x, y_of(self._expected)) for x in (plot.left(), plot.right())]
                draw_line(painter, pen(c.paper, 4), *ends)
                draw_line(painter, pen(c.ink, 1.6, Qt.PenStyle.DashLine), *ends)


def series_pen(colour: str, place: int = 0) -> QPen:
    """The pen of a chart's line, whose dashes follow from its place among the lines."""
    line = pen(colour, theme.em() / 6)
    if dashes := _DASHES[place]:
        line.setDashPattern(list(dashes))
    return line


def ticks_for(lowest: float, highest: float) -> list[float]:
    """A few round values that enclose the two."""
    highest = highest if highest - lowest > 0.99 else lowest + 4
    rough = (highest - lowest) / 4
    power = 10 ** math.floor(math.log10(rough))
    step = min(factor * power for factor in (1, 2, 2.5, 5, 10) if factor * power >= rough)
    step = math.ceil(step) if highest - lowest > 1 else step
    first, last = math.floor(lowest / step), math.ceil(highest / step)
    return [step * index for index in range(first, last + 1)]


def _thinned(values: Sequence[float]) -> list[float]:
    """The means of neighbours, where there are more values than a line can show."""
    size = math.ceil(len(values) / _THINNED_POINTS) if len(values) > _MOST_POINTS else 1
    groups = [values[start : start + size] for start in range(0, len(values), size)]
    return [sum(group) / len(group) for group in groups]
