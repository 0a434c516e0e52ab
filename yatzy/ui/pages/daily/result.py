"""What the game screen shows of a game of the day."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QShowEvent
from PySide6.QtWidgets import QWidget

from yatzy.game import Match
from yatzy.model.app_context import AppContext
from yatzy.model.play.daily_game import DailyGame
from yatzy.ui.pages.daily.turns import StillToPlay
from yatzy.ui.text import daily
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.labels import Label, announce
from yatzy.ui.widgets.layouts import STRETCH, column, row


class DailyTarget(Label):
    """The expert's score, for as long as a game of the day is running."""

    def __init__(self, context: AppContext, parent: QWidget) -> None:
        super().__init__(look="small", name="dailyTarget")
        self.setParent(parent)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._model, self._daily = context.game, context.daily
        self._model.changed.connect(self._refresh)
        self._daily.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        day, game = self._model.match.day, self._model.game
        target = self._daily.target(day, game.rules) if day and not game.is_over else None
        self.say("" if target is None else daily.target_line(target))


class CopyButton(Button):
    """Puts a finished game of the day on the clipboard, once its figures are worked out."""

    def __init__(self, model: DailyGame, match: Match) -> None:
        super().__init__(tr("Copy result"), self._copy, name="copyResult")
        self.setToolTip(tr("A few lines to paste into a chat. They give no dice away."))
        self._model, self._match = model, match
        model.changed.connect(self._enable)

    def showEvent(self, event: QShowEvent) -> None:
        self._enable()

    def _enable(self) -> None:
        self.setEnabled(bool(self._lines()))

    def _lines(self) -> str:
        day, game = self._match.day, self._match.game
        assert day is not None
        target, grade = self._model.target(day, game.rules), self._model.grade(self._match.id)
        if target is None or grade is None:
            return ""
        streak, is_replay = self._model.streak(game.players[0]), self._model.is_replay(self._match)
        return daily.shared_result(self._match, target, grade, streak, is_replay)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._lines())
        self.setText(tr("Copied"))
        announce(self, self.text())


class DailyResult(QWidget):
    """A finished game of the day against the expert's, the streak, and who is still to play."""

    calendar_wanted = Signal()

    def __init__(self, context: AppContext, parent: QWidget) -> None:
        super().__init__(parent)
        self._match, self._daily = context.game.match, context.daily
        self._is_told = False
        self._target = Label(look="strong", name="dailyVerdict")
        self._grade, self._streak = Label(name="dailyGrade"), Label(look="soft", name="streak")
        for label in (self._target, self._grade, self._streak):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        calendar = Button(tr("Calendar"), self.calendar_wanted.emit, name="dailyCalendar")
        buttons = row(STRETCH, CopyButton(self._daily, self._match), calendar, STRETCH, gap=6)
        layout = column(self._target, self._grade, self._streak, buttons, gap=4)
        day, rules = self._match.day, self._match.game.rules
        if day and (waiting := self._daily.still_to_play(day, rules)):
            layout.addWidget(StillToPlay(context, waiting, day, rules, on_felt=True))
        self.setLayout(layout)
        self._daily.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        day, game = self._match.day, self._match.game
        assert day is not None
        target, grade = self._daily.target(day, game.rules), self._daily.grade(self._match.id)
        waiting = tr("The expert is playing the same dice…")
        self._target.setText(
            waiting if target is None else daily.against_target(game.sheet.total, target)
        )
        self._grade.say(daily.grade_line(grade) if grade else "")
        streak, is_replay = self._daily.streak(game.players[0]), self._daily.is_replay(self._match)
        self._streak.say(daily.standing_line(self._match, streak, is_replay))
        if target is not None and grade and not self._is_told:
            self._is_told = True
            told = f"{self._target.text()} {self._grade.text()}"
            QTimer.singleShot(0, self, lambda: announce(self, told))  # after the game's own result
