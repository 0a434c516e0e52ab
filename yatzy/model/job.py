"""Work that runs beside the window."""

import threading
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal


class Job(QObject):
    """Runs one piece of work at a time on a thread. Its signals arrive on the window's."""

    progressed = Signal(float)  # from 0 to 1
    finished = Signal(object)  # the result
    failed = Signal(object)  # the exception
    _ended = Signal(object, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.cancelled = threading.Event()  # for the work to look at
        self._thread: threading.Thread | None = None
        self._ended.connect(self._end, Qt.ConnectionType.QueuedConnection)

    @property
    def is_running(self) -> bool:
        return self._thread is not None

    def start(self, work: Callable[[], Any]) -> None:
        assert not self.is_running
        self.cancelled.clear()
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Ask the work to end, and wait until it has."""
        self.cancelled.set()
        if self._thread is not None:
            self._thread.join()

    def _run(self, work: Callable[[], Any]) -> None:
        try:
            self._ended.emit(work(), None)
        except Exception as error:
            self._ended.emit(None, error)

    def _end(self, result: object, error: Exception | None) -> None:
        self._thread = None
        if error is None:
            self.finished.emit(result)
        else:
            self.failed.emit(error)
