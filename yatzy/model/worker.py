"""Work that runs off the window's thread."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal


class Worker(QObject):
    """Runs one piece of work at a time on a thread. Its signals arrive on the window's."""

    progressed = Signal(float)  # from 0 to 1
    finished = Signal(object)  # the result
    failed = Signal(object)  # the exception; it is logged unless the work was cancelled
    _ended = Signal(object, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.cancelled = threading.Event()  # for the work to look at
        self.is_running = False
        # Always the same thread: each new one would keep a pool of freed memory of its own.
        self._thread: ThreadPoolExecutor | None = None
        self._ended.connect(self._end, Qt.ConnectionType.QueuedConnection)

    def start(self, work: Callable[[], Any]) -> None:
        assert not self.is_running
        self.cancelled.clear()
        self.is_running = True
        self._thread = self._thread or ThreadPoolExecutor(1)
        self._thread.submit(self._run, work)

    def report(self, done: float, total: float = 1) -> None:
        """Signal the work's progress, or raise if it is cancelled. The work calls this."""
        if self.cancelled.is_set():
            raise CancelledError
        self.progressed.emit(done / (total or 1))

    def stop(self) -> None:
        """Ask the work to end, and wait until it has."""
        self.cancelled.set()
        if self._thread is not None:
            self._thread.shutdown()
            self._thread = None

    def _run(self, work: Callable[[], Any]) -> None:
        try:
            self._ended.emit(work(), None)
        except Exception as error:
            if not self.cancelled.is_set():
                logging.getLogger(__name__).exception("Work in the background failed")
            self._ended.emit(None, error)

    def _end(self, result: object, error: Exception | None) -> None:
        self.is_running = False
        if error is None:
            self.finished.emit(result)
        else:
            self.failed.emit(error)
