"""The question, and then the verdict on the answer."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from yatzy.advice.mistakes import MistakeKind
from yatzy.model.advice.advisor_service import AdvisorService
from yatzy.model.practice.practice import Practice
from yatzy.model.practice.session import Retry, Session
from yatzy.ui import theme
from yatzy.ui.pages.practice.result_row import ResultRow
from yatzy.ui.text import names, reasons
from yatzy.ui.text import practice as words
from yatzy.ui.text.language import tr
from yatzy.ui.text.lessons import kind_lesson, kind_name
from yatzy.ui.widgets.comparison import ComparisonView
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.labels import Label, read_out
from yatzy.ui.widgets.layouts import STRETCH, Card, Scroll, column, row
from yatzy.ui.widgets.lesson import LessonDialog
from yatzy.ui.widgets.progress import SolveBar

_RESULTS_IN_PRACTICE = 10  # empty rings at first, as a length to aim for


class ExercisePanel(QWidget):
    """Asks for the best move, judges the one that was made, and leads on."""

    done = Signal()
    board_wanted = Signal()

    def __init__(self, advisor: AdvisorService, session: Session) -> None:
        super().__init__()
        self._advisor, self._session = advisor, session
        self._results = ResultRow()
        self._heading = Label(look="heading", name="practiceVerdict")
        self._text, self._reason = Label(name="practiceText"), Label(name="practiceReason")
        self._note = Label(look="small", name="practiceNote")
        self._lesson_text = Label(look="soft", name="kindLesson")
        self._comparison, self._is_comparing = ComparisonView(self), False
        self._why = Button(tr("Why?"), self._compare, "link", "practiceWhy")
        self._lesson = Button(tr("Lesson"), self._open_lesson, "link", "openLesson")
        self._board = Button(tr("Analysis board"), self.board_wanted.emit, "link", "practiceBoard")
        self._tell = Button(tr("Show the answer"), session.tell, name="showAnswer")
        self._repeat = Button(tr("Try again"), self._repeat_missed, "main", "repeatMissed")
        self._next = Button("", self._go_on, "main", "nextPosition")

        said = self._heading, self._text, self._reason, self._comparison, self._lesson_text
        links = (row(link, STRETCH) for link in (self._why, self._lesson, self._board))
        told = column(*said, column(*links, gap=0), STRETCH, self._note, gap=8)
        self._scroll = Scroll(told, tr("Explanation"), "explanation")
        buttons = self._tell, self._repeat, self._next
        parts = column(self._results, self._scroll, SolveBar(advisor, self), *buttons, gap=8)
        parts.setStretch(1, 1)
        self.setLayout(column(Card(parts, margin=theme.GAP)))
        session.changed.connect(self._refresh)
        session.model.changed.connect(self._refresh)
        session.presented.connect(self._begin)
        session.judged.connect(self._scroll_up)
        self._refresh()

    @property
    def next_control(self) -> QWidget | None:
        """The button that leads on, once there is one."""
        return next((b for b in (self._repeat, self._next) if not b.isHidden()), None)

    @property
    def spoken(self) -> str:
        """All that it says, for a screen reader."""
        labels = self._heading, self._text, self._reason, self._note
        return " ".join(filter(None, (label.text() for label in labels)))

    @property
    def _kind(self) -> MistakeKind | None:
        """The kind to teach: that of a wrong answer, the one avoided, or the one being drilled."""
        session = self._session
        if session.is_told:
            return session.attempts[-1].comparison.kind
        topic = session.topic if isinstance(session, Practice) and session.exercise else None
        return topic if isinstance(topic, MistakeKind) else None

    def _refresh(self) -> None:
        session, model = self._session, self._session.model
        position, scratch = model.game.position, model.pending_scratch
        attempt = session.attempts[-1] if session.attempts and not scratch else None
        told = attempt if session.is_told else None
        if session.exercise is None:
            (heading, text), note = words.without_exercise(session), ""
        elif attempt is None:
            heading, text = tr("What is the best move?"), words.task(session, scratch)
            note = words.origin(session)
        elif told is None:
            heading, text = tr("There is a better move"), words.second_try(attempt, position)
            note = ""
        else:
            heading, text = words.verdict(told), words.right_move(told, position)
            note = f"{words.consequence(session)} {names.advice_note(position.rules)}".strip()
        self._heading.setText(heading)
        self._heading.set_look("wrong" if attempt and not attempt.is_right else "heading")
        self._text.say(text)
        self._text.set_look("alarm" if scratch else "strong" if told else "")
        self._note.say(note)
        self._reason.say(reasons.told(told.comparison) if told else "")
        if told and self._is_comparing:
            self._comparison.show_comparison(told.comparison, told.decision.made, with_reason=False)
        self._comparison.setVisible(bool(told) and self._is_comparing)
        self._why.setVisible(bool(told) and not self._is_comparing)
        self._board.setVisible(bool(told) and not position.rules.has_columns)
        kind, lesson = self._kind, ""
        if kind and not session.attempts:
            lesson = kind_lesson(kind, position.rules)
        elif kind and told and not told.is_right:
            lesson = kind_name(kind)
        self._lesson_text.say(lesson)
        self._lesson.setVisible(kind is not None)
        self._lesson.setToolTip(kind_name(kind))
        self._refresh_way_on()

    def _refresh_way_on(self) -> None:
        session = self._session
        count = len(session.exercises) if isinstance(session, Retry) else _RESULTS_IN_PRACTICE
        self._results.show_results(session.results, count)
        is_done = isinstance(session, Retry) and session.exercise is None
        can_repeat = is_done and not all(session.results)
        self._tell.setVisible(bool(session.attempts) and not session.is_told)
        self._repeat.setVisible(can_repeat)
        self._next.setText(tr("Done") if is_done else tr("Next", "position"))
        self._next.setVisible((is_done and not can_repeat) or session.is_told)

    def _begin(self) -> None:
        self._is_comparing = False
        self._scroll_up()

    def _compare(self) -> None:
        self._is_comparing = True
        self._next.setFocus()
        self._refresh()
        read_out(self._comparison)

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
