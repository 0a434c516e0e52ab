"""Finds the trophies in games that an earlier version stored."""

from PySide6.QtCore import QObject, QTimer, Signal

from yatzy.storage.trophies import BySeat, Trophies

_AT_A_TIME = 100  # games for each write, which waits for the disk
_PAUSE_MS = 2


class TrophySearch(QObject):
    """Replays one game at a time while the window is idle, the oldest first.

    If the games cannot be read or written it ends, and the next start goes on from there.
    """

    found = Signal()  # the trophies of some more games are stored

    def __init__(self, trophies: Trophies, parent: QObject) -> None:
        super().__init__(parent)
        self._trophies = trophies
        self._waiting: list[str] = []
        self._read: dict[str, BySeat] = {}
        self._timer = QTimer(self, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._step)

    @property
    def is_running(self) -> bool:
        return self._timer.isActive()

    def start(self) -> None:
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        self._waiting, self._read = [], {}

    def _step(self) -> None:
        if self._waiting:
            id = self._waiting.pop()
            if (seats := self._trophies.read(id)) is None:
                self.stop()
            else:
                self._read[id] = seats
        elif self._read:
            read, self._read = self._read, {}
            if self._trophies.keep(read):
                self.found.emit()
            else:
                self.stop()
        else:
            self._waiting = self._trophies.unread(_AT_A_TIME)
            if not self._waiting:
                self.stop()
