"""Puts questions to the advisor without ever making the window wait."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from yatzy.model.worker import Worker
from yatzy.rules import RuleSet

if TYPE_CHECKING:  # NumPy is imported on the job's thread, once a table is needed
    from yatzy.strategy import Advisor

T = TypeVar("T")


class _Question(NamedTuple):
    rules: RuleSet
    ask: "Callable[[Advisor], Any]"
    answer: Callable[[Any], object]


class AdvisorService(QObject):
    """Each asker has at most one open question; a newer one replaces it, and gets the answer."""

    changed = Signal()  # `progress` or `failure`

    def __init__(self) -> None:
        super().__init__()
        self.progress: float | None = None  # of the table being solved
        self.failure: Exception | None = None  # questions wait until `retry`
        self._open: dict[object, _Question] = {}
        self._asked: tuple[object, _Question] | None = None
        self._advisor: tuple[RuleSet, Advisor] | None = None
        self._job = Worker(self)
        self._job.progressed.connect(self._note_progress)
        self._job.finished.connect(self._answer)
        self._job.failed.connect(self._fail)

    @property
    def is_idle(self) -> bool:
        return not self._job.is_running

    def ask(
        self,
        asker: object,
        rules: RuleSet,
        question: "Callable[[Advisor], T]",
        answer: Callable[[T], object],
    ) -> None:
        self._open[asker] = _Question(rules, question, answer)
        self._go_on()

    def withdraw(self, asker: object) -> None:
        self._open.pop(asker, None)

    def withdraw_all(self) -> None:
        self._open.clear()

    def retry(self) -> None:
        self.failure = None
        self.changed.emit()
        self._go_on()

    def close(self) -> None:
        self.withdraw_all()
        self._job.stop()

    def _go_on(self) -> None:
        if self._asked is not None:
            # A table that nobody waits for is still worth having, unless it is in another's way.
            wanted = {question.rules for question in self._open.values()}
            if wanted and self._asked[1].rules not in wanted:
                self._job.cancelled.set()
        elif self._open and self.failure is None:
            self._asked = next(iter(self._open.items()))
            self._job.start(partial(self._think, self._asked[1]))

    def _think(self, question: _Question) -> object:
        if self._advisor is None or self._advisor[0] != question.rules:
            from yatzy.strategy.solving.background import load_advisor

            advisor = load_advisor(question.rules, self._job.progressed.emit, self._job.cancelled)
            self._advisor = question.rules, advisor
        self._job.progressed.emit(1)
        return question.ask(self._advisor[1])

    def _note_progress(self, share: float) -> None:
        progress = share if share < 1 else None
        if progress != self.progress:
            self.progress = progress
            self.changed.emit()

    def _answer(self, result: object) -> None:
        assert self._asked is not None
        (asker, question), self._asked = self._asked, None
        if self._open.get(asker) is question:
            del self._open[asker]
            question.answer(result)
        self._go_on()

    def _fail(self, error: Exception) -> None:
        self._asked = self.progress = None
        self.failure = None if self._job.cancelled.is_set() else error
        self.changed.emit()
        self._go_on()
