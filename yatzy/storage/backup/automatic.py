"""The backups that the program makes by itself, and the one on offer after a loss."""

import re
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from yatzy.storage.backup import SUFFIX
from yatzy.storage.errors import BackupError, StorageError, WriteError, diagnosed
from yatzy.storage.snapshot import snapshot

KEPT = 5
EARLIER = 0  # the number of the backup with the games that later ones lack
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
    running_kept: bool = False  # a game was open, and goes into the new database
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

    def _path(self, number: int, day: date, games: int) -> Path:
        return self.folder / f"{number:04}_{day}_{games}-games{SUFFIX}"

    def make(self, day: date, database: Connection | None = None) -> bool:
        """Back up the stored games, or this database. Trouble is left for the store to report.

        Returns whether an older backup had games that the new one lacks, which `EARLIER` now has.
        """
        from yatzy.storage.backup import file

        with (
            suppress(StorageError, WriteError, BackupError),
            diagnosed(self.folder),
            nullcontext(database) if database else snapshot(self._data_folder) as latest,
        ):
            games = file.count_games(latest)
            others = "SELECT 1 FROM practice_answers UNION ALL SELECT 1 FROM sheets"
            if games or latest.execute(others).fetchone():
                number = 1 + max((backup.number for backup in self.all()), default=EARLIER)
                self.folder.mkdir(parents=True, exist_ok=True)
                file.write(self._path(number, day, games), latest, {})
                return self._remove_old(latest)
        return False

    def offer_latest(self) -> AutomaticBackup | None:
        """The latest backup that is whole. It stays on offer until `withdraw_offer`."""
        from yatzy.storage.backup.file import checked  # slow to import, and the start needs none

        for backup in self.all():
            with suppress(BackupError), checked(backup.path):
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

    def _remove_old(self, latest: Connection) -> bool:
        from yatzy.storage.backup.making import keep_lacking

        backups, last_of_day = self.all(), dict[date, AutomaticBackup]()
        for backup in backups:
            if backup.number != EARLIER:
                last_of_day.setdefault(backup.day, backup)
        staying = {*list(last_of_day.values())[:KEPT], self.on_offer()}
        earlier = kept = next((each.path for each in backups if each.number == EARLIER), None)
        has_kept = False
        for old in (each for each in backups[::-1] if each not in staying and each.path != earlier):
            with suppress(BackupError):  # a newer version's is left alone
                path = keep_lacking(old.path, latest, kept, partial(self._path, EARLIER, old.day))
                if path and kept and kept != path:
                    kept.unlink()
                kept, has_kept = path or kept, has_kept or bool(path)
                old.path.unlink(missing_ok=True)
        return has_kept
