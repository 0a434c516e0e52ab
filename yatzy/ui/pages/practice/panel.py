"""The question, and then the answer's explanation."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from yatzy.advice.mistakes import MistakeKind
from yatzy.model.advice.advisor_service import AdvisorService
from yatzy.model.practice.practice import Practice
from yatzy.model.practice.session import Retry, Session
from yatzy.ui import theme
from yatzy.ui.pages.practice.progress import ProgressView, ResultRow
from yatzy.ui.text import practice as words
from yatzy.ui.text.language import tr
from yatzy.ui.text.lessons import kind_lesson, kind_name
from yatzy.ui.widgets.comparison import ComparisonView
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.labels import Label
from yatzy.ui.widgets.layouts import STRETCH, Card, Scroll, column, row
from yatzy.ui.widgets.lesson import LessonDialog
from yatzy.ui.widgets.progress import SolveBar

_RESULTS_IN_PRACTICE = 10  # empty rings at first, as a length to aim for


class ExercisePanel(QWidget):
    """Asks for the best move, explains the one that was made, and leads on."""

    done = Signal()

    def __init__(self, advisor: AdvisorService, session: Session) -> None:
        super().__init__()
        self._advisor, self._session = advisor, session
        self._results = ResultRow()
        self.heading = Label(look="heading", name="practiceVerdict")
        self.text = Label(name="practiceText")
        self._note = Label(look="small", name="practiceNote")
        self._comparison = ComparisonView(self)
        self._lesson_name = Label(look="strong")
        self._lesson_text = Label(look="soft", name="kindLesson")
        self._progress = ProgressView(session) if isinstance(session, Practice) else QWidget()
        self._lesson = Button(tr("Lesson"), self._open_lesson, name="openLesson")
        self._repeat = Button(tr("Try again"), self._repeat_missed, "main", "repeatMissed")
        self._next = Button("", self._go_on, "main", "nextPosition")

        lesson = self._lesson_name, self._lesson_text
        told = column(self.heading, self.text, self._note, self._comparison, *lesson, gap=8)
        self._scroll = Scroll(
            column(told, STRETCH, self._progress), tr("Explanation"), "explanation"
        )
        buttons = row(self._lesson, self._repeat, self._next, gap=8)
        buttons.setStretch(2, 1)
        parts = column(self._results, self._scroll, SolveBar(advisor, self), buttons, gap=8)
        parts.setStretch(1, 1)
        self.setLayout(column(Card(parts, margin=theme.GAP)))
        session.changed.connect(self._refresh)
        session.model.changed.connect(self._refresh)
        session.model.opened.connect(self._scroll_up)
        session.judged.connect(self._scroll_up)
        self._refresh()

    @property
    def next_control(self) -> QWidget | None:
        """The button that leads on, once there is one."""
        return next((b for b in (self._repeat, self._next) if not b.isHidden()), None)

    @property
    def _kind(self) -> MistakeKind | None:
        """The kind to teach: that of a wrong answer, the one avoided, or the one being drilled."""
        session = self._session
        if session.attempts:
            return session.attempts[-1].comparison.kind
        return session.kind if isinstance(session, Practice) and session.exercise else None

    def _refresh(self) -> None:
        session, model = self._session, self._session.model
        attempt = session.attempts[-1] if session.attempts else None
        if session.exercise is None:
            (heading, text), note = words.without_exercise(session), ""
        elif attempt is None or model.pending_scratch:
            heading, note = tr("What is the best move?"), words.origin(session)
            text = words.task(model.game.position, model.pending_scratch)
        else:
            heading, note = words.verdict(attempt), words.consequence(session)
            text = words.detail(attempt, model.game.position)
        self.heading.setText(heading)
        is_wrong = attempt and not attempt.is_right and not model.pending_scratch
        self.heading.set_look("wrong" if is_wrong else "heading")
        self.text.say(text)
        self.text.set_look("alarm" if model.pending_scratch else "strong" if is_wrong else "")
        self._note.say(note)
        if attempt:
            self._comparison.show_comparison(attempt.comparison, attempt.decision.made)
        self._comparison.setVisible(bool(attempt))
        kind = self._kind
        self._lesson_name.say(kind_name(kind) if kind and (is_wrong or not attempt) else "")
        self._lesson_text.say(
            kind_lesson(kind, model.game.rules) if self._lesson_name.text() else ""
        )
        self._lesson.setVisible(kind is not None)
        self._progress.setVisible(not attempt)
        self._refresh_way_on()

    def _refresh_way_on(self) -> None:
        session = self._session
        count = len(session.exercises) if isinstance(session, Retry) else _RESULTS_IN_PRACTICE
        self._results.show_results(session.results, count)
        is_done = isinstance(session, Retry) and session.exercise is None
        can_repeat = is_done and not all(session.results)
        self._repeat.setVisible(can_repeat)
        self._next.setText(tr("Done") if is_done else tr("Next", "position"))
        self._next.setVisible((is_done and not can_repeat) or bool(session.attempts))

    def _scroll_up(self) -> None:
        self._scroll.verticalScrollBar().setValue(0)

    def _go_on(self) -> None:
        if self._session.exercise:
            self._session.advance()
        else:
            self.done.emit()

    def _repeat_missed(self) -> None:
        if isinstance(self._session, Retry):
            self._session.repeat_missed()

    def _open_lesson(self) -> None:
        if kind := self._kind:
            LessonDialog(self, self._advisor, kind, self._session.model.game.rules).open()
