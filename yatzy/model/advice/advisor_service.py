"""Puts questions to the advisor without ever making the window wait."""

import logging
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from yatzy import folders
from yatzy.advice.table_names import cached_name, shipped_name
from yatzy.model.advice.solver_process import SolverProcess
from yatzy.model.worker import Worker
from yatzy.rules import RuleSet

if TYPE_CHECKING:  # NumPy is imported on the worker's thread, once a table is needed
    from yatzy.strategy import Advisor
    from yatzy.strategy.solving.saved_table import Table

T = TypeVar("T")
_NO_TABLE = object()  # in place of an answer


class _Question(NamedTuple):
    rules: RuleSet
    ask: "Callable[[Advisor], Any]"
    answer: Callable[[Any], object]

    @property
    def table(self) -> object:
        """A key that is equal for all questions that the same table answers."""
        return self.rules.one_column.essence


def is_solved(rules: RuleSet) -> bool:
    """Whether these rules' table is shipped or cached, so that nobody has to wait for it."""
    column = rules.one_column
    cached = folders.cache_folder() / "tables" / cached_name(column)
    shipped = folders.resource("tables", shipped_name(column))
    return rules.saves_throws or any(map(os.path.isfile, (cached, shipped)))


class AdvisorService(QObject):
    """Answers questions to the advisor on another thread, one at a time and in order.

    Each asker has at most one open question; a newer one replaces it. A question that fails
    waits for `retry`, and holds up no other.
    """

    changed = Signal()  # `progress` or `failure`

    def __init__(self) -> None:
        super().__init__()
        self.progress: float | None = None  # of the table being solved
        self._open: dict[object, _Question] = {}
        self._failed: dict[object, Exception] = {}  # of the open questions, by asker
        self._asked: tuple[object, _Question] | None = None
        self._advisor: Advisor | None = None
        self._table: tuple[object, Table] | None = None  # the advisor's, after `_Question.table`
        self._solver: SolverProcess | None = None
        self._is_cancelled = False  # the solve, for the sake of other rules
        self._is_closed = False
        self._worker = Worker(self)
        self._worker.finished.connect(self._answer)
        self._worker.failed.connect(self._fail)

    @property
    def is_idle(self) -> bool:
        return self._asked is None

    @property
    def failure(self) -> Exception | None:
        """Why an open question could not be answered."""
        return next(iter(self._failed.values()), None)

    def ask(
        self,
        asker: object,
        rules: RuleSet,
        question: "Callable[[Advisor], T]",
        answer: Callable[[T], object],
    ) -> None:
        self.withdraw(asker)
        if not self._is_closed:  # a page's timer may still run out before the page is gone
            self._open[asker] = _Question(rules, question, answer)
            self._ask_next()

    def withdraw(self, asker: object) -> None:
        self._open.pop(asker, None)
        if self._failed.pop(asker, None):
            self.changed.emit()

    def withdraw_all(self) -> None:
        for asker in list(self._open):
            self.withdraw(asker)

    def retry(self) -> None:
        self._failed.clear()
        self.changed.emit()
        self._ask_next()

    def close(self) -> None:
        self.withdraw_all()
        self._worker.stop()
        self._end_solver()
        self._is_closed = True

    def _ask_next(self) -> None:
        if self._asked is not None:
            if self._solver and self._is_in_the_way(self._asked[1]):
                self._is_cancelled = True
                self._solver.cancel()
        elif waiting := self._waiting():
            self._asked = waiting[0]
            self._worker.start(partial(self._work_out, self._asked[1]))

    def _waiting(self) -> list[tuple[object, _Question]]:
        return [each for each in self._open.items() if each[0] not in self._failed]

    def _is_in_the_way(self, question: _Question) -> bool:
        """Whether waiting questions need other tables, and none needs this question's."""
        wanted = {each.table for _, each in self._waiting()}
        return bool(wanted) and question.table not in wanted

    def _work_out(self, question: _Question, solved: Path | None = None) -> object:
        """Load the table and answer the question. Runs on the worker's thread."""
        from yatzy.strategy import Advisor
        from yatzy.strategy.solving import tables

        rules, column = question.rules, question.rules.one_column
        if self._table is None or self._table[0] != question.table:
            self._advisor = self._table = None  # before the next table takes its room
            if (values := tables.adopt(column, solved) if solved else tables.load(column)) is None:
                return _NO_TABLE
            self._table = question.table, values
        if self._advisor is None or self._advisor.rules != rules:
            self._advisor = Advisor(rules, _values=self._table[1])
        return question.ask(self._advisor)

    def _solve(self, question: _Question) -> None:
        self._solver = solver = SolverProcess(question.rules, self)
        solver.progressed.connect(self._note_progress)
        solver.finished.connect(self._take_table)
        solver.failed.connect(self._note_failed_solve)
        self._is_cancelled = False
        self._note_progress(0)
        solver.start()

    def _take_table(self) -> None:
        assert self._asked and self._solver
        self._note_progress(1)
        self._worker.start(partial(self._work_out, self._asked[1], self._solver.path))

    def _note_failed_solve(self, error: Exception) -> None:
        if not self._is_cancelled:
            logging.getLogger(__name__).error("The solver failed: %s", error)
        self._fail(None if self._is_cancelled else error)

    def _end_solver(self) -> None:
        if solver := self._solver:
            self._solver = None
            solver.close()

    def _note_progress(self, share: float) -> None:
        progress = share if share < 1 else None
        if progress != self.progress:
            self.progress = progress
            self.changed.emit()

    def _answer(self, result: object) -> None:
        assert self._asked is not None
        if result is _NO_TABLE and not self._is_closed:
            if self._is_in_the_way(self._asked[1]):
                self._fail(None)
            else:
                self._solve(self._asked[1])
            return
        self._end_solver()
        (asker, question), self._asked = self._asked, None
        try:
            if self._open.get(asker) is question:
                del self._open[asker]
                question.answer(result)
        finally:
            self._ask_next()

    def _fail(self, error: Exception | None) -> None:
        assert self._asked is not None
        self._end_solver()
        (asker, question), self._asked = self._asked, None
        self.progress = self._advisor = self._table = None  # their caches may be half filled
        if self._open.get(asker) is question and error:
            self._failed[asker] = error
        self.changed.emit()
        self._ask_next()
