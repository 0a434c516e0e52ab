"""When the automatic backups are made."""

from datetime import date

from PySide6.QtCore import QObject, QTimer, Signal

from yatzy.model.worker import Worker
from yatzy.storage.backup.automatic import AutomaticBackups

_DELAY_MS = 20_000  # after the winner's celebration


class BackupSchedule(QObject):
    """Backs up on a thread soon after the history has changed, and on closing if that is due."""

    earlier_kept = Signal()  # an older backup has games that the new one lacks

    def __init__(self, backups: AutomaticBackups, parent: QObject) -> None:
        super().__init__(parent)
        self._backups = backups
        self._worker = Worker(self)
        self._worker.finished.connect(self._finish)
        self._has_new_moves = False
        self._delay = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._delay.timeout.connect(self._start)

    def note_move(self) -> None:
        self._has_new_moves = True

    def note_new_history(self) -> None:
        self._delay.start()

    def close(self) -> None:
        """Make a backup if one is due. Moves in unfinished games cause at most one a day."""
        self._worker.stop()
        days = {backup.day for backup in self._backups.all()}
        if self._delay.isActive() or not days or (self._has_new_moves and date.today() not in days):
            self._back_up()
        self._delay.stop()

    def _start(self) -> None:
        if self._worker.is_running:
            self._delay.start()
        else:
            self._worker.start(self._back_up)

    def _finish(self, has_kept_earlier: bool) -> None:
        if has_kept_earlier:
            self.earlier_kept.emit()

    def _back_up(self) -> bool:
        self._has_new_moves = False
        return self._backups.make(date.today())
