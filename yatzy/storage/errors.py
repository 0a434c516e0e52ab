"""Why the database or a file cannot be used, in the terms a player is told."""

import errno
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from pathlib import Path


class Trouble(StrEnum):
    """A reason why games cannot be saved or read."""

    LOCKED = "locked"
    DISK_FULL = "disk_full"
    READ_ONLY = "read_only"  # also a folder that cannot be made or entered
    NEWER = "newer"  # written by a newer version of the program
    DAMAGED = "damaged"  # and it could not be set aside yet
    FAILED = "failed"  # any other fault of the disk or the system


class StorageError(Exception):
    """The database could not be used. `trouble` says why."""

    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble)
        self.trouble = trouble


class Obstacle(StrEnum):
    """A reason why a file was not written, in the command line's words."""

    NO_FOLDER = "there is no such folder"
    READ_ONLY = "the folder cannot be written to"
    IN_USE = "the file is open in another program, or is write-protected"
    IS_FOLDER = "that is a folder"
    BAD_NAME = "a file cannot have that name"
    OWN_FILE = "that file holds the saved games"
    DISK_FULL = "the disk is full"
    FAILED = "the disk reports a fault"


class WriteError(Exception):
    """A file was not written. `obstacle` says why."""

    def __init__(self, obstacle: Obstacle) -> None:
        super().__init__(obstacle)
        self.obstacle = obstacle


class BackupFault(StrEnum):
    """A reason why a backup is refused, in the command line's words."""

    MISSING = "there is no such file"
    UNREADABLE = "the file cannot be read"
    EMPTY = "the file is empty"
    TOO_LARGE = "the file is too large for a backup"
    FOREIGN = "the file is not a Yatzy backup"
    NEWER = "the backup was made by a newer version of Yatzy"
    DAMAGED = "the backup is damaged or cut off"


class BackupError(Exception):
    """A backup was refused, and nothing was changed. `fault` says why."""

    def __init__(self, fault: BackupFault) -> None:
        super().__init__(fault)
        self.fault = fault


Failure = Trouble | Obstacle | BackupFault

_BY_SQLITE_CODE = {
    sqlite3.SQLITE_BUSY: Trouble.LOCKED,
    sqlite3.SQLITE_LOCKED: Trouble.LOCKED,
    sqlite3.SQLITE_PROTOCOL: Trouble.LOCKED,
    sqlite3.SQLITE_FULL: Trouble.DISK_FULL,
    sqlite3.SQLITE_READONLY: Trouble.READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: Trouble.READ_ONLY,
    sqlite3.SQLITE_PERM: Trouble.READ_ONLY,
    sqlite3.SQLITE_CORRUPT: Trouble.DAMAGED,
    sqlite3.SQLITE_NOTADB: Trouble.DAMAGED,
}
_BY_ERRNO = {
    errno.ENOSPC: Trouble.DISK_FULL,
    errno.EDQUOT: Trouble.DISK_FULL,
    errno.EACCES: Trouble.READ_ONLY,
    errno.EPERM: Trouble.READ_ONLY,
    errno.EROFS: Trouble.READ_ONLY,
    errno.EEXIST: Trouble.READ_ONLY,
    errno.ENOTDIR: Trouble.READ_ONLY,
}
_OBSTACLES = {
    errno.ENOENT: Obstacle.NO_FOLDER,
    errno.ENOTDIR: Obstacle.NO_FOLDER,
    errno.EACCES: Obstacle.READ_ONLY,
    errno.EPERM: Obstacle.READ_ONLY,
    errno.EROFS: Obstacle.READ_ONLY,
    errno.EBUSY: Obstacle.IN_USE,
    errno.ENAMETOOLONG: Obstacle.BAD_NAME,
    errno.EINVAL: Obstacle.BAD_NAME,
    errno.ENOSPC: Obstacle.DISK_FULL,
    errno.EDQUOT: Obstacle.DISK_FULL,
}
_NO_ROOM = 64 * 1024


@contextmanager
def diagnosed(folder: Path) -> Iterator[None]:
    """Turn what SQLite and the system raise into a StorageError."""
    try:
        yield
    except sqlite3.ProgrammingError:
        raise
    except sqlite3.Error as error:
        raise StorageError(_of_sqlite(error, folder)) from error
    except UnicodeDecodeError as error:  # SQLite's message quotes a garbled schema
        raise StorageError(Trouble.DAMAGED) from error
    except OSError as error:
        raise StorageError(_BY_ERRNO.get(error.errno or 0, Trouble.FAILED)) from error


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn what the system raises while a file is written into a WriteError."""
    try:
        yield
    except OSError as error:
        raise WriteError(_obstacle(error, path)) from error


def _obstacle(error: OSError, path: Path) -> Obstacle:
    with suppress(OSError):
        if path.is_dir():
            return Obstacle.IS_FOLDER
        # Windows denies access alike to a protected folder and to a file that is open elsewhere.
        if isinstance(error, PermissionError) and path.exists() and _takes_new_files(path.parent):
            return Obstacle.IN_USE
    return _OBSTACLES.get(error.errno or 0, Obstacle.FAILED)


def _takes_new_files(folder: Path) -> bool:
    """By trying, since `os.access` ignores the access lists of Windows."""
    probe = folder / f".yatzy-{os.urandom(6).hex()}.tmp"
    try:
        probe.touch(exist_ok=False)
        probe.unlink()
    except OSError:
        return False
    return True


def code_of(error: BaseException | None) -> int:
    """SQLite's result code without its extended part; 0 for any other error."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _of_sqlite(error: sqlite3.Error, folder: Path) -> Trouble:
    code = code_of(error)
    # Only some of the writes that find no room are reported as SQLITE_FULL.
    if code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN):
        with suppress(OSError):
            if shutil.disk_usage(folder).free < _NO_ROOM:
                return Trouble.DISK_FULL
    return _BY_SQLITE_CODE.get(code, Trouble.FAILED)
