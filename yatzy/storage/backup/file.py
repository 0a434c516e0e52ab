"""The backup file: every SQL table and the settings. docs/storage.md describes the format."""

import gzip
import json
import re
import sqlite3
import stat
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from hashlib import file_digest
from io import BufferedIOBase
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from yatzy.game.record.files import replacing
from yatzy.storage.columns import GARBLED
from yatzy.storage.database import scratch
from yatzy.storage.errors import BackupError, BackupFault, StorageError, Trouble, code_of, writing
from yatzy.storage.players import now
from yatzy.storage.schema import STEPS, apply
from yatzy.storage.snapshot import Report, unreported

MAX_BYTES = 300_000_000  # some 200,000 games
MAX_UNPACKED = 800_000_000
MAX_LINE = 8_000_000  # parsing one can take 30 times as much memory
MAX_PLAYERS = 10_000
_MAX_TEXT = 10_000  # characters of one value
_FIRST_VERSION = 2
_ROWS_A_LINE = 100
_SIGN = b"Yatzy backup"
_HEAD = re.compile(rb"Yatzy backup (\d{1,4})\n([0-9a-f]{64})\n")
# What unpacking and inserting a wrong value can raise.
_UNUSABLE = (*GARBLED, EOFError, StopIteration, zlib.error, sqlite3.Error)


class Backup(NamedTuple):
    """What a backup holds."""

    database: Connection  # a temporary one, under today's schema
    settings: dict[str, Any]
    made: int  # microseconds since 1970; 0 in version 2


class _Column(NamedTuple):
    """A column of an SQL table, as the schema declares it."""

    name: str
    type: str


def write(
    path: Path, database: Connection, settings: Mapping[str, Any], report: Report = unreported
) -> None:
    """Wholly or not at all. WriteError, or BackupError if it would be too large to read again."""
    with writing(path), replacing(path) as file:
        start = file.write(b"%s %d\n%s\n" % (_SIGN, len(STEPS), b"0" * 64))
        with gzip.GzipFile("", "wb", compresslevel=1, fileobj=file, mtime=0) as lines:
            lines.write(_line({"settings": settings, "made": now()}))
            for line in _lines(database, report):
                if lines.write(line) >= MAX_LINE or lines.tell() > MAX_UNPACKED:
                    raise BackupError(BackupFault.TOO_LARGE)
        if file.tell() > MAX_BYTES:
            raise BackupError(BackupFault.TOO_LARGE)
        checksum = _checksum(file, start)
        file.seek(start - len(checksum) - 1)
        file.write(checksum)


@contextmanager
def read(path: Path, report: Report = unreported) -> Iterator[Backup]:
    """BackupError if anything is wrong with the file. It supplies values only, never SQL."""
    with checked(path) as (version, file), closing(scratch()) as database:
        apply(database, STEPS[:version])
        try:
            values = _values(file, path.stat().st_size, report)
            head = dict(next(values))
            backup = Backup(database, dict(head["settings"]), int(head.get("made", 0)))
            _load(database, version, values)
        except _UNUSABLE as error:
            if code_of(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):  # of the scratch file
                raise StorageError(Trouble.DISK_FULL) from error
            raise BackupError(BackupFault.DAMAGED) from None
        file.close()  # Windows cannot replace an open file
        yield backup


@contextmanager
def checked(path: Path) -> Iterator[tuple[int, BufferedIOBase]]:
    """The version, and the file after its head. BackupError unless its checksum is right."""
    with ExitStack() as stack:
        try:
            status = path.stat()
            if not stat.S_ISREG(status.st_mode):  # a pipe would keep us waiting
                raise BackupError(BackupFault.UNREADABLE)
            if status.st_size > MAX_BYTES:
                raise BackupError(BackupFault.TOO_LARGE)
            version = _checked_version(file := stack.enter_context(path.open("rb")))
        except FileNotFoundError:
            raise BackupError(BackupFault.MISSING) from None
        except OSError:
            raise BackupError(BackupFault.UNREADABLE) from None
        yield version, file


def is_foreign(path: Path) -> bool:
    """Whether the file holds something that is no backup, not even a damaged one."""
    with path.open("rb") as file:
        return not _SIGN.startswith(file.read(len(_SIGN)))


def count_games(database: Connection) -> int:
    return int(database.execute("SELECT count(*) FROM matches").fetchone()[0])


def _checked_version(file: BufferedIOBase) -> int:
    if not (start := file.read(100)):
        raise BackupError(BackupFault.EMPTY)
    if not start.startswith(_SIGN[: len(start)]):
        raise BackupError(BackupFault.FOREIGN)
    if (head := _HEAD.match(start)) is None:
        raise BackupError(BackupFault.DAMAGED)
    if (version := int(head[1])) > len(STEPS):
        raise BackupError(BackupFault.NEWER)
    if version < _FIRST_VERSION or _checksum(file, head.end()) != head[2]:
        raise BackupError(BackupFault.DAMAGED)
    file.seek(head.end())
    return version


def _checksum(file: BufferedIOBase, start: int) -> bytes:
    file.seek(start)
    return file_digest(file, "sha256").hexdigest().encode()


@cache
def _sql_tables(version: int) -> dict[str, list[_Column]]:
    with closing(scratch()) as model:
        apply(model, STEPS[:version])
        tables = model.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        query = "SELECT name, lower(type) FROM pragma_table_info(?)"
        return {t: list(map(_Column._make, model.execute(query, [t]))) for (t,) in tables}


def _lines(database: Connection, report: Report) -> Iterator[bytes]:
    tables, done = _sql_tables(len(STEPS)), 0
    total = sum(database.execute(f"SELECT count(*) FROM {t}").fetchone()[0] for t in tables)
    for table, columns in tables.items():
        # A garbled row of ours must not make the whole backup unusable.
        names = ", ".join(column.name for column in columns)
        cursor = database.execute(f"SELECT {names} FROM {table} WHERE {_well_typed(columns)}")
        while rows := cursor.fetchmany(_ROWS_A_LINE):
            report(done, total)
            yield _line({"table": table, "rows": rows})
            done += len(rows)
    report(total, total)


def _load(database: Connection, version: int, lines: Iterator[Any]) -> None:
    tables = _sql_tables(version)
    database.execute("BEGIN")
    for line in lines:
        columns, rows = tables[line["table"]], line["rows"]
        for place in (place for place, column in enumerate(columns) if column.type == "blob"):
            for row in rows:
                row[place] = b64decode(row[place], validate=True)
        places = ", ".join("?" * len(columns))
        database.executemany(f"INSERT INTO {line['table']} VALUES ({places})", rows)
    for table, columns in tables.items():
        query = f"SELECT 1 FROM {table} WHERE NOT ({_well_typed(columns)})"
        if database.execute(query).fetchone():
            raise BackupError(BackupFault.DAMAGED)
    apply(database, STEPS[version:])
    if database.execute("SELECT count(*) FROM players").fetchone()[0] > MAX_PLAYERS:
        raise BackupError(BackupFault.TOO_LARGE)
    database.execute("COMMIT")


def _values(file: BufferedIOBase, size: int, report: Report) -> Iterator[Any]:
    """Each line's JSON value, unpacked a line at a time so that the limits hold."""
    with gzip.GzipFile(fileobj=file) as lines:
        while line := lines.readline(MAX_LINE):
            if len(line) == MAX_LINE or lines.tell() > MAX_UNPACKED:
                raise BackupError(BackupFault.TOO_LARGE)
            report(file.tell(), size)
            yield json.loads(line)


def _line(value: object) -> bytes:
    text = json.dumps(value, separators=(",", ":"), default=lambda blob: b64encode(blob).decode())
    return text.encode() + b"\n"


def _well_typed(columns: list[_Column]) -> str:
    types = [f"typeof({name}) IN ('{type}', 'null')" for name, type in columns]
    texts = (column.name for column in columns if column.type == "text")
    return " AND ".join([*types, *(f"length(ifnull({n}, '')) <= {_MAX_TEXT}" for n in texts)])
