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

from yatzy.storage.errors import Obstacle, StorageError, Trouble, WriteError, code_of, diagnosed
from yatzy.storage.schema import STEPS, Steps, apply, is_sound

T = TypeVar("T")

FILE_NAME = "games.sqlite"
_JOURNALS = ("-wal", "-shm", "-journal")
_LOCK_WAIT = 0.004  # seconds: about one commit of another window
PATIENT = 5.0  # seconds that work off the window's thread waits for a lock
_HEADER_BYTES = 100  # SQLite takes some files shorter than its header for a new database
_BEING_MADE = "-new"  # a file beside a database that has no schema yet
_WAL_LIMIT = 4_000_000  # bytes, as SQLite's own checkpoints have it


class Database:
    """One thread's SQLite connection, opened on first use. Every failure is a StorageError."""

    def __init__(self, folder: Path, steps: Steps = STEPS, lock_wait: float = _LOCK_WAIT) -> None:
        self.path = folder.absolute() / FILE_NAME
        self._steps, self._lock_wait = steps, lock_wait
        self._connection: Connection | None = None
        self._file_id: tuple[int, int] | None = None  # of the file that was last opened
        self._used_id: tuple[int, int] | None = None  # of the file that last held the games
        self._upgraded: tuple[int, bytes] | None = None  # see `_read_untouched`

    @property
    def exists(self) -> bool:
        """True if in doubt, as in a folder that cannot be entered."""
        try:
            self.path.stat()
        except OSError as error:
            return not isinstance(error, FileNotFoundError | NotADirectoryError)
        return True

    @property
    def is_gone(self) -> bool:
        """Whether the file in use has been moved, deleted or replaced."""
        if self._used_id is None or (found := _file_id(self.path)) == self._used_id:
            return False
        return found is not None or not self.exists

    def read(self, ask: Callable[[Connection], T], default: T) -> T:
        """The answer from one consistent state; `default` while there is no database."""
        if not self.exists:
            return default
        try:
            with self._transaction("BEGIN") as connection:
                return ask(connection)
        except StorageError as error:
            if error.trouble not in (Trouble.READ_ONLY, Trouble.DISK_FULL) or self._has_journal():
                raise
            with suppress(sqlite3.Error, OSError):
                return self._read_untouched(ask)
            raise

    def write(self, change: Callable[[Connection], T]) -> T:
        """Make a change wholly or not at all. It is on the disk when this returns."""
        with self._transaction("BEGIN IMMEDIATE") as connection:
            result = change(connection)
        self._checkpoint(connection)
        return result

    def let_go(self) -> Connection | None:
        """Give up a file that is gone. An open one can still be read: this returns a copy."""
        copy = None
        if self._connection is not None:
            with suppress(sqlite3.Error), self._connection as connection:
                connection.execute("BEGIN")
                connection.execute("SELECT 1 FROM matches")  # a copy would wait for a lock for ever
                copy = copy_of(connection)
        self.close()
        self._used_id = None
        return copy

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
            self._used_id = None
            return folder / FILE_NAME

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def _read_untouched(self, ask: Callable[[Connection], T]) -> T:
        """Even a reader needs new files beside the database, unless it takes it as immutable."""
        with closing(self._connect("immutable=1")) as connection:
            if (version := self._version(connection)) == len(self._steps):
                return ask(connection)
            changed = self.path.stat().st_mtime_ns
            if self._upgraded is None or self._upgraded[0] != changed:
                with closing(copy_of(connection)) as copy:
                    apply(copy, self._steps[version:])
                    copy.execute("VACUUM")  # which takes the WAL mark out of its header
                    self._upgraded = changed, copy.serialize()
        with closing(scratch()) as copy:
            copy.deserialize(self._upgraded[1])
            return ask(copy)

    def _checkpoint(self, connection: Connection) -> None:
        """Move a long journal into the database, while nobody can write.

        Before version 3.51.3, SQLite can lose data if another connection commits just as a
        checkpoint starts (the WAL reset bug), and its own checkpoints take no write lock.
        """
        with suppress(sqlite3.Error, OSError):  # the next write tries again
            if self._beside("-wal").stat().st_size > _WAL_LIMIT:
                with closing(self._connect("mode=rw")) as guard:
                    guard.execute("BEGIN IMMEDIATE")
                    connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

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
                    self._used_id = self._file_id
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
        if self.is_emptied():
            self._file_id = _file_id(self.path)
            raise StorageError(Trouble.DAMAGED)
        if self._connection is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._inspect()
            if self._file_id is None:
                self._beside(_BEING_MADE).touch()
                with suppress(OSError):
                    if self.path.stat().st_size >= _HEADER_BYTES:  # another window was quicker
                        self._beside(_BEING_MADE).unlink()
            self._connection = self._connect("mode=rwc")
            self._file_id = _file_id(self.path)
            try:
                self._connection.execute("PRAGMA foreign_keys = ON")
                self._connection.execute("PRAGMA fullfsync = ON")  # macOS's fsync stops short
                self._connection.execute("PRAGMA synchronous = FULL")
                self._connection.execute("PRAGMA wal_autocheckpoint = 0")  # see `_checkpoint`
                self._connection.execute(f"PRAGMA journal_size_limit = {_WAL_LIMIT}")
            except sqlite3.OperationalError:  # damage is not among these: see `set_aside`
                self.close()
                raise
        return self._connection

    def is_emptied(self) -> bool:
        """Whether the file has been cut to next to nothing."""

        def is_short() -> bool:
            try:
                return self.path.stat().st_size < _HEADER_BYTES
            except OSError:
                return False

        # Asked twice, since another window may finish making it in between.
        return is_short() and not self._beside(_BEING_MADE).exists() and is_short()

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
        return _connected(f"file:{path}?{options}", self._lock_wait)

    def _version(self, connection: Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(self._steps):
            raise StorageError(Trouble.NEWER)
        if version < 0:
            raise StorageError(Trouble.DAMAGED)
        return version

    def _migrate(self, connection: Connection) -> None:
        connection.execute("PRAGMA journal_mode = WAL")  # this gives a new file its header
        self._beside(_BEING_MADE).unlink(missing_ok=True)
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


def scratch() -> Connection:
    """A database without tables that lasts until it is closed. Beyond 32 MB it takes a file."""
    connection = _connected("", 0)
    connection.execute("PRAGMA cache_size = -32000")
    return connection


def empty() -> Connection:
    """A temporary database without games."""
    connection = scratch()
    apply(connection, STEPS)
    connection.execute(f"PRAGMA user_version = {len(STEPS)}")
    return connection


def copy_of(connection: Connection) -> Connection:
    """A temporary copy of a database."""
    copy = scratch()
    try:
        connection.backup(copy)
    except BaseException:
        copy.close()
        raise
    return copy


def is_own_file(folder: Path, path: Path) -> bool:
    """Whether it is the database or one of its journals.

    Only SQLite may open those: closing any other descriptor drops this process's locks on them.
    """
    for suffix in ("", *_JOURNALS):
        own = folder / (FILE_NAME + suffix)
        with suppress(OSError, ValueError):
            if os.path.realpath(path) == os.path.realpath(own) or path.samefile(own):
                return True
    return False


def refuse_own_file(folder: Path, path: Path) -> None:
    """WriteError if writing this file would replace the database."""
    if is_own_file(folder, path):
        raise WriteError(Obstacle.OWN_FILE)


def _connected(uri: str, lock_wait: float) -> Connection:
    connection = sqlite3.connect(uri, uri=True, timeout=lock_wait, isolation_level=None)
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def _file_id(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
