"""The game of the day in the start page's sidebar."""

from datetime import date
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from yatzy.game import Mode
from yatzy.model.play.daily_game import DailyGame
from yatzy.model.play.game_setup import GameSetup
from yatzy.ui import theme
from yatzy.ui.text import names
from yatzy.ui.text.language import labelled, tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.drawing import draw_box, painting, pen
from yatzy.ui.widgets.labels import ElidedLabel, FittedLabel, Label
from yatzy.ui.widgets.layouts import column

_MIDNIGHT_CHECK_MS = 20_000  # a timer set for midnight would be late after a sleep


class DailyPanel(QWidget):
    """Starts today's game for the first person named, and says whether they have played it."""

    results_wanted = Signal()

    def __init__(self, setup: GameSetup, daily: DailyGame) -> None:
        super().__init__()
        self._setup, self._daily = setup, daily
        self._shown_for: tuple[str, str, date] | None = None
        self._state = FittedLabel(theme.em(2.6), look="small", name="dailyState")
        self._play = _PlayButton("", partial(setup.start, Mode.DAILY), name="gameOfTheDay")
        self._play.setToolTip(tr("A solo game with the same dice for everybody today"))
        results = Button(tr("Calendar"), self.results_wanted.emit, "link", "dailyResults")
        results.setToolTip(tr("Everybody's results, day by day"))
        title = Label(tr("Game of the day"), "strong")
        self._rules = ElidedLabel(look="small")
        head = column(title, self._rules, gap=0)
        self.setLayout(column(head, self._state, self._play, results, gap=3, margin=10))
        setup.changed.connect(self._refresh)
        clock = QTimer(self, interval=_MIDNIGHT_CHECK_MS, timerType=Qt.TimerType.VeryCoarseTimer)
        clock.timeout.connect(self._refresh)
        clock.start()

    def reload(self) -> None:
        self._shown_for = None
        self._refresh()

    def _refresh(self) -> None:
        name, rules_id = self._setup.daily_player, self._setup.rules_id
        if self._shown_for == (shown_for := (name, rules_id, date.today())):
            return
        self._shown_for = shown_for
        attempt = self._daily.today(name, rules_id) if name else None
        if not name:
            action, state = tr("Play now"), tr("One player, and the same dice for everybody.")
        elif attempt is None:
            action, state = tr("Play now"), tr("{name} has not played it yet.")
        elif attempt.total is not None:
            action, state = tr("Play it again"), "✓ " + tr("{name} scored {total}.")
        elif attempt.summary:
            action, state = tr("Play on"), tr("{name} has begun it.")
        else:
            action, state = tr("Play it again"), "✓ " + tr("{name} has played it.")
        state = state.format(name=name, total=attempt and attempt.total)
        if name and (streak := self._daily.streak(name)) > 1:
            state += " " + tr("%n day(s) in a row!", "", streak)
        self._rules.setText(names.rules_name(rules_id))
        self._state.setText(state)
        self._play.setText(action)
        self._play.setAccessibleName(labelled(tr("Game of the day"), action))
        self._play.setAccessibleDescription(f"{self._rules.text()}. {state}")

    def paintEvent(self, event: QPaintEvent) -> None:
        frame = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        with painting(self) as painter:
            draw_box(painter, frame, theme.RADIUS, "", pen(theme.colours().die_held))


class _PlayButton(Button):
    """Carries the play sign, since it begins a game at once."""

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(theme.em(2.4), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        em = theme.em()
        tip = QPointF(self.width() - em * 0.8, self.height() / 2)
        with painting(self) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.colours().accent))
            painter.drawPolygon([tip, *(tip + QPointF(-0.75, y) * em for y in (-0.45, 0.45))])
