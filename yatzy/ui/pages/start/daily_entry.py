"""The game of the day in the start page's sidebar."""

from datetime import date
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from yatzy.game import Mode
from yatzy.game.face import Face
from yatzy.model.app_context import AppContext
from yatzy.model.play.daily_game import HOUSEHOLD
from yatzy.rules import ruleset
from yatzy.ui import theme
from yatzy.ui.text import daily, names
from yatzy.ui.text.language import labelled, tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.face_buttons import FaceButton, FaceRow
from yatzy.ui.widgets.labels import tooltip
from yatzy.ui.widgets.layouts import column, discard

_MIDNIGHT_CHECK_MS = 20_000  # a timer set for midnight would be late after a sleep


class DailyEntry(QWidget):
    """Starts today's game for the first person named, or for a known player by their face.

    Whoever has finished it is ticked.
    """

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._context, self._setup = context, context.setup
        self._shown_for: object = None
        start = partial(self._setup.start, Mode.DAILY)
        self._play = Button(tr("Game of the day"), start, "link", "gameOfTheDay")
        self._faces = FaceRow()
        indented = column(self._faces)
        indented.setContentsMargins(6, 0, 0, 0)
        self.setLayout(column(self._play, indented, gap=0))
        self._setup.changed.connect(self._refresh)
        clock = QTimer(self, interval=_MIDNIGHT_CHECK_MS, timerType=Qt.TimerType.VeryCoarseTimer)
        clock.timeout.connect(self._refresh)
        clock.start()

    def reload(self) -> None:
        self._shown_for = None
        self._refresh()

    def _refresh(self) -> None:
        setup, known = self._setup, self._setup.known[:HOUSEHOLD]
        state = self._state(setup.daily_player) if setup.daily_player else ""
        about = tr("A solo game with the same dice for everybody today")
        if setup.rules != (plain := ruleset(setup.rules_id)):
            about = labelled(about, names.rules_name(plain))
        self._play.setToolTip(tooltip(f"{about}\n{state}".strip()))
        self._play.setAccessibleDescription(state)
        faces = [(name, self._context.library.roster.faces([name])[0]) for name in known]
        if self._shown_for != (shown_for := (faces, setup.rules_id, date.today())):
            self._shown_for, old = shown_for, self._faces.buttons
            self._faces.arrange([self._face(place, *each) for place, each in enumerate(faces, 1)])
            for button in old:
                discard(button)
            for pair in pairwise([self._play, *self._faces.buttons]):
                self.setTabOrder(*pair)

    def _face(self, place: int, name: str, face: Face) -> FaceButton:
        label = labelled(self._play.text(), self._state(name))
        start = partial(self._setup.start_daily, name)
        button = FaceButton(face, label, start, f"daily{place}", theme.em(1.9))
        attempt = self._context.daily.today(name, self._setup.rules_id)
        button.on_felt, button.is_ticked = True, bool(attempt and attempt.total is not None)
        return button

    def _state(self, name: str) -> str:
        game = self._context.daily
        return daily.state_line(name, game.today(name, self._setup.rules_id))
