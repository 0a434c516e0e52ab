"""The latest answers in practice, as a row of ticks and crosses."""

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from yatzy.ui import theme
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.drawing import centred, draw_box, draw_line, draw_tick, painting, pen
from yatzy.ui.widgets.labels import Label

_PITCH = 1.45  # em, from one result to the next


class ResultRow(Label):
    """A tick or a cross for each of the latest answers, and a ring for each still to come."""

    def __init__(self) -> None:
        super().__init__(name="results", wrap=False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._results: list[bool | None] = []

    def show_results(self, results: list[bool], count: int) -> None:
        self._results = [*results, *[None] * (count - len(results))]
        self.setText(tr("{right} of {count} right").format(right=sum(results), count=len(results)))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, theme.em(_PITCH))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, pitch = theme.colours(), theme.em(_PITCH)
        room, answered = self.width() // pitch, sum(each is not None for each in self._results)
        with painting(self) as painter:
            for place, right in enumerate(self._results[max(0, answered - room) :][:room]):
                middle, side = QPointF(pitch * (place + 0.5), self.height() / 2), pitch * 0.82
                disc = centred(middle, side, side)
                if right is None:
                    draw_box(painter, disc.adjusted(1, 1, -1, -1), side, "", pen(c.line, 2))
                elif right:
                    draw_box(painter, disc, side, c.green)
                    draw_tick(painter, disc, c.paper)
                else:
                    draw_box(painter, disc, side, c.alarm)
                    for arm in (QPointF(side, side) / 6, QPointF(side, -side) / 6):
                        draw_line(painter, pen(c.paper, side * 0.11), middle - arm, middle + arm)
