"""The window's only access to the stored games."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from yatzy.game import Match
from yatzy.game.names import tidy_name
from yatzy.storage.csv_export import export_csv
from yatzy.storage.errors import Trouble
from yatzy.storage.store import Store

if TYPE_CHECKING:
    from yatzy.storage.practice import PracticeLog

_RETRY_MS = 2000


class GameLibrary(QObject):
    """Saves, lists and deletes games. It signals trouble with the disk, and keeps trying."""

    status_changed = Signal()  # `trouble` or `set_aside`
    copied = Signal()  # another window took the running match another way
    deleted = Signal(str)  # the match's id
    player_renamed = Signal(str, str)  # the old name and the new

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
        self.statistics, self.known_names = store.statistics, store.known_names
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

    @property
    def practice(self) -> "PracticeLog":
        return self._store.practice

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

    def rename_player(self, old: str, new: str) -> bool:
        """Rename a person everywhere, or merge them into the one who has the new name.

        Whether it was done; if not, `trouble` says why. BadName if `new` is empty or too long.
        """
        if done := self._store.rename_player(old, new):
            self.player_renamed.emit(old, tidy_name(new))
        return done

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
