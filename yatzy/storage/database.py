"""The SQLite file: opening it, transactions, migrating it and setting it aside."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from yatzy.storage.errors import StorageError, Trouble, code_of, diagnosed
from yatzy.storage.schema import STEPS, Steps, apply, is_sound

T = TypeVar("T")

FILE_NAME = "games.sqlite"
_JOURNALS = ("-wal", "-shm", "-journal")
_LOCK_WAIT = 0.004  # seconds: about one commit of another window


class Database:
    """One thread's SQLite connection, opened on first use. Every failure is a StorageError."""

    def __init__(self, folder: Path, steps: Steps = STEPS, lock_wait: float = _LOCK_WAIT) -> None:
        self.path = folder.absolute() / FILE_NAME
        self._steps, self._lock_wait = steps, lock_wait
        self._connection: Connection | None = None
        self._file_id: tuple[int, int] | None = None  # of the file that was last opened

    def read(self, ask: Callable[[Connection], T], default: T) -> T:
        """The answer from one consistent state; `default` while there is no database."""
        if _file_id(self.path) is None:
            return default
        try:
            with self._transaction("BEGIN") as connection:
                return ask(connection)
        except StorageError as error:
            if error.trouble not in (Trouble.READ_ONLY, Trouble.DISK_FULL) or self._has_journal():
                raise
            # Even a reader needs new files beside the database, unless it takes it as immutable.
            with suppress(sqlite3.Error), closing(self._connect("immutable=1")) as connection:
                if self._version(connection) == len(self._steps):
                    return ask(connection)
            raise

    def write(self, change: Callable[[Connection], T]) -> T:
        """Make a change wholly or not at all. It is on the disk when this returns."""
        with self._transaction("BEGIN IMMEDIATE") as connection:
            return change(connection)

    def set_aside(self) -> Path | None:
        """Move a damaged file and its journals to a new folder. None if another window did."""
        with diagnosed(self.path.parent):
            if _file_id(self.path) != self._file_id:
                return None
            # Closing would merge the journal into the damaged file, unless that has moved
            # by then. Windows cannot move an open file.
            if os.name == "nt":
                self.close()
            folder = self._unused_name(f"damaged-{datetime.now():%Y-%m-%d}")
            folder.mkdir()
            try:
                # The database goes last, or a new one could meet the old journal.
                for suffix in (*_JOURNALS, ""):
                    with suppress(FileNotFoundError):
                        self._beside(suffix).rename(folder / self._beside(suffix).name)
            except OSError:
                for moved in folder.iterdir():
                    moved.rename(self.path.with_name(moved.name))
                folder.rmdir()
                raise
            self.close()
            return folder / FILE_NAME

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        try:
            with diagnosed(self.path.parent):
                connection = self._opened()
                if self._version(connection) < len(self._steps):
                    self._migrate(connection)
                with connection:
                    connection.execute(begin)
                    self._version(connection)  # a newer program may just have migrated it
                    yield connection
        except StorageError as error:
            if self._is_damage(error):
                raise StorageError(Trouble.DAMAGED) from error
            # A connection that SQLite opened read-only would stay so after the cause is gone.
            if error.trouble not in (Trouble.LOCKED, Trouble.DAMAGED):
                self.close()
            raise

    def _is_damage(self, error: StorageError) -> bool:
        """Some damage shows only as a statement that fails, as a wrong statement would."""
        if code_of(error.__cause__) not in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT):
            return False
        with diagnosed(self.path.parent), closing(self._connect("mode=ro")) as connection:
            return not is_sound(connection, self._steps)

    def _opened(self) -> Connection:
        if _file_id(self.path) != self._file_id:
            self.close()  # deleted, or set aside by another window
        if self._connection is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._inspect()
            self._connection = self._connect("mode=rwc")
            self._file_id = _file_id(self.path)
            try:
                self._connection.execute("PRAGMA foreign_keys = ON")
                self._connection.execute("PRAGMA fullfsync = ON")  # macOS's fsync stops short
                self._connection.execute("PRAGMA synchronous = FULL")
            except sqlite3.OperationalError:  # damage is not among these: see `set_aside`
                self.close()
                raise
        return self._connection

    def _inspect(self) -> None:
        """Refuse a newer or foreign file before a real connection touches it or its journal."""
        has_journal = self._has_journal()
        self._file_id = _file_id(self.path)
        if self._file_id is None:
            return
        if has_journal and not self.path.stat().st_size:
            raise StorageError(Trouble.DAMAGED)  # SQLite would delete the journal
        try:
            with closing(self._connect("immutable=1")) as connection:
                self._version(connection)
        except sqlite3.DatabaseError as error:
            # Seen without its journal, a sound file can look damaged in other ways.
            if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
                raise

    def _connect(self, options: str) -> Connection:
        # Not `as_uri`, whose form for a Windows network share SQLite refuses.
        path = "".join(f"%{byte:02X}" for byte in os.fsencode(self.path))
        connection = sqlite3.connect(
            f"file:{path}?{options}", uri=True, timeout=self._lock_wait, isolation_level=None
        )
        connection.text_factory = lambda data: data.decode(errors="replace")
        return connection

    def _version(self, connection: Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(self._steps):
            raise StorageError(Trouble.NEWER)
        if version < 0:
            raise StorageError(Trouble.DAMAGED)
        return version

    def _migrate(self, connection: Connection) -> None:
        connection.execute("PRAGMA journal_mode = WAL")
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            version = self._version(connection)  # another window may have been quicker
            if 0 < version < len(self._steps):
                self._back_up(version)
            apply(connection, self._steps[version:])
            connection.execute(f"PRAGMA user_version = {len(self._steps)}")

    def _back_up(self, version: int) -> None:
        backup = self.path.with_name(f"games-version-{version}.sqlite")
        draft = backup.with_suffix(".tmp")
        draft.unlink(missing_ok=True)
        # VACUUM cannot run inside the transaction that holds the lock.
        with closing(self._connect("mode=rw")) as reader:
            reader.execute("VACUUM INTO ?", [str(draft)])
        with draft.open("rb+") as file:
            os.fsync(file.fileno())  # older versions of SQLite don't
        draft.replace(backup)

    def _has_journal(self) -> bool:
        try:
            return self._beside("-wal").stat().st_size > 0
        except OSError:
            return False

    def _beside(self, suffix: str) -> Path:
        return self.path.with_name(FILE_NAME + suffix)

    def _unused_name(self, stem: str) -> Path:
        paths = (self.path.with_name(f"{stem}-{number}") for number in count(1))
        return next(path for path in paths if not path.exists())


def _file_id(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
