"""Keeps the games in the store, tries again while it cannot, and says so."""

from PySide6.QtCore import QObject, QTimer, Signal

from yatzy.folders import data_folder
from yatzy.game import Match
from yatzy.storage import Store, Trouble

_RETRY_MS = 2000


class GameLibrary(QObject):
    trouble_changed = Signal()
    set_aside = Signal(object)  # the path that a damaged database was moved to
    copied = Signal()  # another window took the running match another way

    def __init__(self) -> None:
        super().__init__()
        self.store = Store(data_folder())
        self.trouble: Trouble | None = None
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self.retry)

    def save(self, match: Match) -> Match:
        """Store the match, and return the one to play on with."""
        kept = self.store.save(match)
        self.report()
        if kept.id != match.id:
            self.copied.emit()
        return kept

    def retry(self) -> None:
        self.store.retry()
        self.report()

    def report(self) -> None:
        """Pass on what the store has met since it was last asked."""
        if self.store.trouble != self.trouble:
            self.trouble = self.store.trouble
            self.trouble_changed.emit()
        if path := self.store.take_set_aside():
            self.set_aside.emit(path)
        if self.trouble not in (None, Trouble.NEWER) and not self._retry.isActive():
            self._retry.start()

    def close(self) -> None:
        self._retry.stop()
        self.store.close()
