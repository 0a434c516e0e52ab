"""How practice is going."""

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from yatzy.advice.mistakes import MistakeKind
from yatzy.model.practice.mastery import LEADS, Tally
from yatzy.model.practice.practice import Practice
from yatzy.ui import theme
from yatzy.ui.text import practice as words
from yatzy.ui.text.language import tr
from yatzy.ui.text.lessons import kind_name
from yatzy.ui.widgets.drawing import centred, draw_box, draw_line, draw_tick, painting, pen
from yatzy.ui.widgets.labels import Label
from yatzy.ui.widgets.layouts import column, row
from yatzy.ui.widgets.progress import progress_bar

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


class ProgressView(QWidget):
    """The level, the latest answers, the mistakes that wait, and how each kind met goes."""

    def __init__(self, practice: Practice) -> None:
        super().__init__()
        self._practice = practice
        self._level = Label(look="strong", name="level")
        self._summary = Label(look="small", name="practiceSummary")
        self._kinds = {kind: _KindRow(kind) for kind in MistakeKind}
        self.setLayout(column(self._level, self._summary, *self._kinds.values(), gap=6))
        practice.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        progress = self._practice.progress
        level = tr("Level {level} of {count}").format(level=progress.level, count=len(LEADS))
        self._level.setText(level)
        self._summary.setText("\n".join(words.summary(progress, self._practice.clock())))
        for kind, line in self._kinds.items():
            line.show_tally(progress.tally(kind))


class _KindRow(QWidget):
    def __init__(self, kind: MistakeKind) -> None:
        super().__init__()
        self._figure = Label(look="small", wrap=False)
        self._bar = progress_bar(kind_name(kind), f"{kind}Progress")
        head = row(Label(kind_name(kind), "small"), self._figure, gap=4)
        head.setStretch(0, 1)
        self.setLayout(column(head, self._bar, gap=2))

    def show_tally(self, tally: Tally) -> None:
        self._figure.setText(words.tally(tally))
        self.setVisible(bool(tally.asked))
        self._bar.setRange(0, tally.asked or 1)
        self._bar.setValue(tally.right)
