"""Why the database cannot be used, in the terms a player is told."""

import errno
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
