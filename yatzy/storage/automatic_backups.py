"""The backups that the program makes by itself, and the one on offer after a loss."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from yatzy.storage.errors import BackupError, StorageError, WriteError, diagnosed, writing

SUFFIX = ".yatzy-backup"
KEPT = 5
_NAME = re.compile(rf"(\d+)_(\d{{4}}-\d\d-\d\d)_(\d+)-games{SUFFIX}")


class AutomaticBackup(NamedTuple):
    """One file in the folder of backups. Its name says all this."""

    number: int  # counts up, whatever the clock does
    day: date
    games: int
    path: Path


class LossKind(StrEnum):
    """What happened to a database."""

    DAMAGED = "damaged"
    EMPTIED = "emptied"  # the file was cut to nothing
    GONE = "gone"  # it, or its folder, was moved, deleted or replaced
    EARLIER = "earlier"  # one of these, in a run that ended with the offer unanswered


@dataclass(frozen=True, eq=False)
class Loss:
    """The stored games were lost, and a new database has taken their place."""

    kind: LossKind
    backup: AutomaticBackup | None  # on offer
    running_saved: bool = False  # a game was open, and goes into the new database
    set_aside: Path | None = None  # where the damaged file is


class AutomaticBackups:
    """Keeps the last backup of each of a few days, in `backups` below the data folder."""

    def __init__(self, data_folder: Path) -> None:
        self._data_folder = data_folder
        self.folder = data_folder / "backups"
        self._offer = self.folder / "offer.txt"  # names a backup until the player has answered

    def all(self) -> list[AutomaticBackup]:
        """The latest first."""
        backups = []
        with suppress(OSError):
            for path in self.folder.iterdir():
                if name := _NAME.fullmatch(path.name):
                    with suppress(ValueError):
                        day = date.fromisoformat(name[2])
                        backups.append(AutomaticBackup(int(name[1]), day, int(name[3]), path))
        return sorted(backups, reverse=True)

    def make(self, day: date) -> None:
        """Back up the stored games, on any thread. Trouble is left for the store to report."""
        from yatzy.storage.snapshot import snapshot

        with suppress(StorageError), snapshot(self._data_folder) as connection:
            self.add(connection, day)

    def add(self, connection: Connection, day: date) -> None:
        """Back up this database, if it has games and if that can be done."""
        # Slow to import, and the start page needs none of them.
        from yatzy.game.record.files import replacing
        from yatzy.storage.backup import count_games
        from yatzy.storage.backup_file import encode

        with suppress(StorageError, WriteError, BackupError), diagnosed(self.folder):
            if not (games := count_games(connection)):
                return
            data = encode(connection, {}, lambda done, total: None)
            number = 1 + max((backup.number for backup in self.all()), default=0)
            path = self.folder / f"{number:04}_{day}_{games}-games{SUFFIX}"
            with writing(path):
                self.folder.mkdir(parents=True, exist_ok=True)
                with replacing(path) as file:
                    file.write(data)
            self._remove_old()

    def offer_latest(self) -> AutomaticBackup | None:
        """The latest backup that is whole. It stays on offer until `withdraw_offer`."""
        from yatzy.storage.backup_file import checked_body

        for backup in self.all():
            with suppress(BackupError):
                checked_body(backup.path)
                with suppress(OSError):
                    self._offer.write_text(backup.path.name, encoding="ascii")
                return backup
        return None

    def on_offer(self) -> AutomaticBackup | None:
        try:
            name = self._offer.read_text(encoding="ascii", errors="replace")
        except OSError:
            return None
        return next((backup for backup in self.all() if backup.path.name == name), None)

    def withdraw_offer(self) -> None:
        with suppress(OSError):
            self._offer.unlink()

    def _remove_old(self) -> None:
        backups = self.all()
        last_of_day: dict[date, AutomaticBackup] = {}
        for backup in backups:
            last_of_day.setdefault(backup.day, backup)
        # The fullest stays too, or a database that started afresh would push out the old one's.
        fullest = max(backups, key=lambda backup: backup.games, default=None)
        for backup in set(backups) - {*list(last_of_day.values())[:KEPT], fullest, self.on_offer()}:
            with suppress(OSError):
                backup.path.unlink()
