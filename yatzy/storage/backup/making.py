"""Backing up, on any thread. No backup destroys games that only the one before it has."""

import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from yatzy.game.record.files import replacing
from yatzy.storage.backup import SUFFIX, file
from yatzy.storage.backup.restoring import Restore
from yatzy.storage.database import refuse_own_file
from yatzy.storage.errors import BackupError, BackupFault, writing
from yatzy.storage.snapshot import Report, part_of, snapshot, unreported
from yatzy.storage.unsaved import Unsaved

_HOLDS_NO_GAMES = (BackupFault.MISSING, BackupFault.EMPTY, BackupFault.FOREIGN, BackupFault.DAMAGED)


class BackedUp(NamedTuple):
    """How a backup went."""

    games: int
    earlier: Path | None  # where the replaced file's games are, if the new one lacks some


def back_up(
    folder: Path,
    path: Path,
    settings: Mapping[str, Any],
    report: Report = unreported,
    unsaved: Unsaved | None = None,
) -> BackedUp:
    """Write the file wholly or not at all.

    StorageError if the games cannot be read; WriteError if the file cannot be written; BackupError
    if it would replace a backup that cannot be looked into.
    """
    refuse_own_file(folder, path)
    with snapshot(folder, unsaved) as database:
        earlier = None
        with writing(path):
            if path.is_file():
                beside = path.with_name(f"{path.stem}.earlier{SUFFIX}")
                earlier = keep_lacking(path, database, beside, lambda _: beside, part_of(report, 0))
        file.write(path, database, settings, part_of(report, 1))
        return BackedUp(file.count_games(database), earlier)


def keep_lacking(
    older: Path,
    newer: Connection,
    kept: Path | None,
    path_for: Callable[[int], Path],
    report: Report = unreported,
) -> Path | None:
    """Copy a backup that is about to go, if `newer` lacks anything in it. Returns the copy.

    The copy also takes in what only the backup `kept` has, so that one such file is enough.
    `path_for` names it by its number of games.
    """
    with _if_sound(older, report) as old:
        if not (old and Restore(newer, old).adds_anything):
            return None
        with _if_sound(kept) as before:
            is_merged = before and (restore := Restore(old.database, before)).adds_anything
            if is_merged:
                old.database.execute("PRAGMA foreign_keys = ON")
                restore.carry_out()
        path = path_for(file.count_games(old.database))
        if is_merged:
            file.write(path, old.database, old.settings)
        else:
            with writing(path), older.open("rb") as source, replacing(path) as copy:
                shutil.copyfileobj(source, copy)
        return path


@contextmanager
def _if_sound(path: Path | None, report: Report = unreported) -> Iterator[file.Backup | None]:
    with ExitStack() as stack:
        try:
            backup = stack.enter_context(file.read(path, report)) if path else None
        except BackupError as error:
            if error.fault not in _HOLDS_NO_GAMES:
                raise
            backup = None
        yield backup
