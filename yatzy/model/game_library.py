"""The window's only access to the stored games."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer, Signal

from yatzy.game import Match
from yatzy.game.names import tidy_name
from yatzy.model.backup_schedule import BackupSchedule
from yatzy.rules import RuleSet
from yatzy.storage.backup.automatic import Loss
from yatzy.storage.errors import Obstacle, Trouble
from yatzy.storage.merging import Arrival
from yatzy.storage.store import Store

# Imported on first use, since the start page needs none of them.
if TYPE_CHECKING:
    from yatzy.storage.backup import Restored
    from yatzy.storage.bulk_import import Imported
    from yatzy.storage.practice import PracticeLog
    from yatzy.storage.snapshot import Progress
    from yatzy.storage.statistics import Statistics

_RETRY_MS = 2000


class GameLibrary(QObject):
    """Saves, lists and deletes games. It signals trouble with the disk, and keeps trying."""

    status_changed = Signal()  # `trouble`, `warning` or `loss`
    games_added = Signal()  # many at once, from files or a backup
    copied = Signal()  # another window took the running match another way
    deleted = Signal(str)  # the match's id
    player_renamed = Signal(str, str)  # the old name and the new

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._additions = 0  # restores and imports that are under way
        self._retry = QTimer(self, interval=_RETRY_MS)
        self._retry.timeout.connect(self.retry)
        self._store = store = Store(folder, self._report)
        # The store calls `_report` whatever it was asked, so these need no wrapping.
        self.prepare, self.load = store.prepare, store.load
        self.examine, self.accept_loss = store.examine, store.accept_loss
        self.history, self.unfinished = store.history, store.unfinished
        self.attempts, self.first_attempt = store.attempts, store.first_attempt
        self.unreviewed, self.set_given_away = store.unreviewed, store.set_given_away
        self.known_names = store.known_names
        self.backups_folder = store.backups.folder
        self._schedule = BackupSchedule(store.backups, self)
        for signal in (self.games_added, self.deleted, self.player_renamed):
            signal.connect(self._schedule.note_new_history)

    @property
    def statistics(self) -> "Statistics":
        return self._store.statistics

    @property
    def trouble(self) -> Trouble | None:
        """Why games cannot be saved or read just now."""
        return self._store.trouble

    @property
    def warning(self) -> Trouble | None:
        """The trouble that the player should know of. A restore's or an import's lock is none."""
        return None if self._additions and self.trouble is Trouble.LOCKED else self.trouble

    @property
    def loss(self) -> Loss | None:
        """What happened to the stored games, until `accept_loss`."""
        return self._store.loss

    @property
    def unsaved(self) -> tuple[Match, ...]:
        return self._store.waiting

    @property
    def practice(self) -> "PracticeLog":
        return self._store.practice

    def save(self, match: Match) -> Match:
        """Store the match, and return the one to play on with."""
        kept = self._store.save(match)
        self._note_change(kept)
        if kept.id != match.id:
            self.copied.emit()
        return kept

    def import_match(self, match: Match) -> tuple[Arrival, Match]:
        """Take in a match from a file: what became of it, and its latest state here."""
        arrival, latest = self._store.import_match(match)
        self._note_change(latest)
        return arrival, latest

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

    def csv_export(
        self,
        path: Path,
        words: Mapping[str, str],
        rules_name: Callable[[RuleSet], str],
        separator: str,
    ) -> Callable[["Progress"], Trouble | Obstacle | None]:
        """The work of exporting, for any thread. It includes the games that wait to be saved."""
        from yatzy.storage.csv_export import export_csv

        self.retry()
        folder = self._store.folder
        return partial(
            export_csv, folder, path, words, rules_name, unsaved=self.waiting, separator=separator
        )

    def backup(self, path: Path, settings: Mapping[str, Any]) -> Callable[["Progress"], int]:
        """The work of backing up, for any thread. It includes the games that wait to be saved."""
        from yatzy.storage.backup import back_up

        self.retry()
        return partial(back_up, self._store.folder, path, settings, unsaved=self.waiting)

    def restore(self, path: Path, progress: "Progress") -> "Restored":
        """For any thread, between `expect_new_games` and `note_new_games`."""
        from yatzy.storage.backup import restore

        return restore(self._store.folder, path, progress)

    def import_files(self, paths: Sequence[Path], progress: "Progress") -> "Imported":
        """For any thread, between `expect_new_games` and `note_new_games`."""
        from yatzy.storage.bulk_import import import_files

        return import_files(self._store.folder, paths, progress)

    def expect_new_games(self) -> None:
        self.retry()  # what waits to be saved is merged with, too
        self._additions += 1

    def note_new_games(self) -> None:
        self.retry()  # a move made meanwhile found the database locked
        self._additions -= 1
        self.status_changed.emit()
        self.games_added.emit()

    def retry(self) -> None:
        self._store.retry()

    def close(self) -> None:
        self._store.close()
        self._retry.stop()
        self._schedule.close()

    def _note_change(self, match: Match) -> None:
        if match.game.is_over:
            self._schedule.note_new_history()
        else:
            self._schedule.note_move()

    def _report(self) -> None:
        if self.trouble in (None, Trouble.NEWER):
            self._retry.stop()
        elif not self._retry.isActive():
            self._retry.start()
        self.status_changed.emit()
