"""The window's only access to the stored games."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from yatzy.game import Match
from yatzy.storage.csv_export import export_csv
from yatzy.storage.errors import Trouble
from yatzy.storage.store import Store

_RETRY_MS = 2000


class GameLibrary(QObject):
    """Saves, lists and deletes games. It signals trouble with the disk, and keeps trying."""

    status_changed = Signal()  # `trouble` or `set_aside`
    copied = Signal()  # another window took the running match another way
    deleted = Signal(str)  # the match's id

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._retry = QTimer(self, interval=_RETRY_MS)
        self._retry.timeout.connect(self.retry)
        self._store = store = Store(folder, self._report)
        # The store calls `_report` whatever it was asked, so these need no wrapping.
        self.prepare, self.load, self.import_match = store.prepare, store.load, store.import_match
        self.history, self.unfinished = store.history, store.unfinished
        self.attempts, self.first_attempt = store.attempts, store.first_attempt
        self.unreviewed, self.set_given_away = store.unreviewed, store.set_given_away
        self.statistics = store.statistics
        self.export_csv = partial(export_csv, folder)  # for any thread

    @property
    def trouble(self) -> Trouble | None:
        """Why games cannot be saved or read just now."""
        return self._store.trouble

    @property
    def set_aside(self) -> Path | None:
        """Where a damaged database was moved to."""
        return self._store.set_aside

    @property
    def unsaved(self) -> tuple[Match, ...]:
        return self._store.unsaved

    def save(self, match: Match) -> Match:
        """Store the match, and return the one to play on with."""
        kept = self._store.save(match)
        if kept.id != match.id:
            self.copied.emit()
        return kept

    def delete(self, id: str) -> bool:
        """Whether the match is gone now. If not, `trouble` says why."""
        if gone := self._store.delete(id):
            self.deleted.emit(id)
        return gone

    def retry(self) -> None:
        self._store.retry()

    def close(self) -> None:
        self._store.close()
        self._retry.stop()

    def _report(self) -> None:
        if self.trouble in (None, Trouble.NEWER):
            self._retry.stop()
        elif not self._retry.isActive():
            self._retry.start()
        self.status_changed.emit()
