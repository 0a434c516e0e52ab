"""Long work on the stored games: a backup, a restore, an import or an export."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from yatzy.model.worker import Worker
from yatzy.storage.errors import BackupError, Failure, StorageError, Trouble, WriteError
from yatzy.storage.snapshot import Report


class Job(QObject):
    """Runs the work on another thread, and signals how that went.

    A database that turns out damaged is set aside. Work that adds games then begins again.
    """

    progressed = Signal(float)  # from 0 to 1
    ended = Signal()  # however it went, and before either of these:
    succeeded = Signal(object)  # the result, also after a `cancel` that came too late
    failed = Signal(object)  # the Failure

    def __init__(
        self,
        parent: QObject,
        work: Callable[[Report], object],
        examine: Callable[[], object],
        adds_games: bool,
    ) -> None:
        super().__init__(parent)
        self._work, self._examine, self._may_repeat = work, examine, adds_games
        self._worker = Worker(self)
        self._worker.progressed.connect(self.progressed)
        self._worker.finished.connect(self._finish)
        self._worker.failed.connect(self._break_off)
        self._worker.start(self._attempt)

    def cancel(self) -> None:
        self._worker.stop()

    def _attempt(self) -> tuple[Any, Failure | None]:
        try:
            return self._work(self._worker.report), None
        except StorageError as error:
            return None, error.trouble
        except WriteError as error:
            return None, error.obstacle
        except BackupError as error:
            return None, error.fault

    def _finish(self, outcome: tuple[Any, Failure | None]) -> None:
        result, failure = outcome
        if failure is Trouble.DAMAGED:
            self._examine()
            if self._may_repeat and not self._worker.cancelled.is_set():
                self._may_repeat = False
                self._worker.start(self._attempt)
                return
        self._end()
        if failure:
            self.failed.emit(failure)
        else:
            self.succeeded.emit(result)

    def _break_off(self, error: Exception) -> None:
        is_cancelled = self._worker.cancelled.is_set()
        self._end()
        if not is_cancelled:
            raise error

    def _end(self) -> None:
        self._worker.stop()
        self.deleteLater()
        self.ended.emit()
