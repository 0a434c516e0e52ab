"""Solving in a child process, where it cannot hold up the window's interpreter."""

import json
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, QTemporaryDir, Signal

import yatzy
from yatzy.game.record.rules import sheet_to_json
from yatzy.rules import RuleSet

_GRACE_MS = 5000  # for the child to end by itself


class SolveFailed(Exception):
    """The child process could not start, or ended without a table. The text says why."""


class SolverProcess(QObject):
    """Runs `yatzy solve-worker`, which prints its progress and writes the table to `path`.

    The child ends when its input closes, which the system sees to however the parent dies.
    """

    progressed = Signal(float)  # from 0 to 1
    finished = Signal()
    failed = Signal(object)  # a SolveFailed, also after `cancel`

    def __init__(self, rules: RuleSet, parent: QObject) -> None:
        super().__init__(parent)
        self._folder = QTemporaryDir()  # not the cache, which may be write-protected
        self.path = Path(self._folder.filePath("table"))
        self._child = child = QProcess(self)
        child.setWorkingDirectory(str(Path(yatzy.__file__).parents[1]))  # `-m` finds this package
        child.readyReadStandardOutput.connect(self._read_progress)
        child.finished.connect(self._finish)
        child.errorOccurred.connect(self._note_error)
        self._rules = rules

    def start(self) -> None:
        module = [] if getattr(sys, "frozen", False) else ["-m", "yatzy"]
        task = [json.dumps(sheet_to_json(self._rules.one_column)), str(self.path)]
        self._child.start(sys.executable, [*module, "solve-worker", *task])

    def cancel(self) -> None:
        """Close the child's input. On Windows a kill would hit only the venv's launcher."""
        self._child.closeWriteChannel()

    def close(self) -> None:
        """End the child without a signal, and remove its file."""
        self.blockSignals(True)
        self.cancel()
        self._child.waitForFinished(_GRACE_MS)
        if self._child.state() != QProcess.ProcessState.NotRunning:
            self._child.kill()
            self._child.waitForFinished()
        self._folder.remove()
        self.deleteLater()

    def _read_progress(self) -> None:
        while self._child.canReadLine():
            with suppress(ValueError):
                self.progressed.emit(float(self._child.readLine().toStdString()))

    def _finish(self, status: int) -> None:
        if self.path.exists():
            self.finished.emit()
        else:
            complaint = bytes(self._child.readAllStandardError().data()).decode(errors="replace")
            last = complaint.strip().rpartition("\n")[2]
            self.failed.emit(SolveFailed(last or f"the solver ended with status {status}"))

    def _note_error(self, error: QProcess.ProcessError) -> None:
        if error is QProcess.ProcessError.FailedToStart:
            why = self._child.errorString()
            self.failed.emit(SolveFailed(f"the solver could not be started: {why}"))
