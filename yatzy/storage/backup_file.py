"""The backup file: every SQL table and the settings. docs/storage.md describes the format."""

import gzip
import io
import json
import re
import sqlite3
import stat
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from functools import cache
from hashlib import sha256
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from yatzy.game.names import checked_names
from yatzy.storage.columns import GARBLED
from yatzy.storage.errors import BackupError, BackupFault
from yatzy.storage.players import renamings
from yatzy.storage.schema import STEPS, apply
from yatzy.storage.snapshot import Progress

MAX_BYTES = 200_000_000  # over 100,000 games
MAX_UNPACKED = 800_000_000
MAX_LINE = 32_000_000
_FIRST_VERSION = 2
_ROWS_A_LINE = 250
_HEAD = re.compile(rb"Yatzy backup (\d{1,4})\n([0-9a-f]{64})\n")
_SIGN = b"Yatzy backup"
# What unpacking and inserting a wrong value can raise.
_UNUSABLE = (*GARBLED, EOFError, StopIteration, zlib.error, sqlite3.Error)


class _Column(NamedTuple):
    """A column of an SQL table, as the schema declares it."""

    name: str
    type: str


def encode(connection: Connection, settings: Mapping[str, Any], progress: Progress) -> bytes:
    """The backup of a database. BackupError if it would be too large to be read again."""
    tables = _sql_tables(len(STEPS))
    total = sum(connection.execute(f"SELECT count(*) FROM {t}").fetchone()[0] for t in tables)
    packed, done = io.BytesIO(), 0
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=1, mtime=0) as lines:
        lines.write(_line({"settings": settings}))
        for table, columns in tables.items():
            # A garbled row of ours must not make the whole backup unusable.
            names = ", ".join(column.name for column in columns)
            cursor = connection.execute(f"SELECT {names} FROM {table} WHERE {_well_typed(columns)}")
            while rows := cursor.fetchmany(_ROWS_A_LINE):
                progress(done, total)
                lines.write(_line({"table": table, "rows": rows}))
                done += len(rows)
        unpacked = lines.tell()
    body = packed.getvalue()
    data = b"%s %d\n%s\n%s" % (_SIGN, len(STEPS), sha256(body).hexdigest().encode(), body)
    if len(data) > MAX_BYTES or unpacked > MAX_UNPACKED:
        raise BackupError(BackupFault.TOO_LARGE)
    progress(total, total)
    return data


@contextmanager
def decoded(path: Path, progress: Progress) -> Iterator[tuple[Connection, dict[str, Any]]]:
    """A backup as a database in memory under today's schema, and its settings.

    BackupError if anything is wrong with it. The file supplies values only, never SQL.
    """
    version, body = checked_body(path)
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        apply(connection, STEPS[:version])
        try:
            settings = _load(connection, _sql_tables(version), _values(body, progress))
        except _UNUSABLE:
            raise BackupError(BackupFault.DAMAGED) from None
        apply(connection, STEPS[version:])
        yield connection, settings


def is_foreign(path: Path) -> bool:
    """Whether the file holds something that is no backup, not even a damaged one."""
    with path.open("rb") as file:
        return not _SIGN.startswith(file.read(len(_SIGN)))


def checked_body(path: Path) -> tuple[int, bytes]:
    """The file's version and what follows its head. BackupError unless its checksum is right."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # a pipe would keep us waiting
            raise BackupError(BackupFault.UNREADABLE)
        if status.st_size > MAX_BYTES:
            raise BackupError(BackupFault.TOO_LARGE)
        data = path.read_bytes()
    except FileNotFoundError:
        raise BackupError(BackupFault.MISSING) from None
    except OSError:
        raise BackupError(BackupFault.UNREADABLE) from None
    if not data:
        raise BackupError(BackupFault.EMPTY)
    if not data.startswith(_SIGN[: len(data)]):
        raise BackupError(BackupFault.FOREIGN)
    if (head := _HEAD.match(data)) is None:
        raise BackupError(BackupFault.DAMAGED)
    version, body = int(head[1]), data[head.end() :]
    if version > len(STEPS):
        raise BackupError(BackupFault.NEWER)
    if version < _FIRST_VERSION or sha256(body).hexdigest().encode() != head[2]:
        raise BackupError(BackupFault.DAMAGED)
    return version, body


@cache
def _sql_tables(version: int) -> dict[str, list[_Column]]:
    with closing(sqlite3.connect(":memory:")) as model:
        apply(model, STEPS[:version])
        tables = model.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        query = "SELECT name, lower(type) FROM pragma_table_info(?)"
        return {t: list(map(_Column._make, model.execute(query, [t]))) for (t,) in tables}


def _load(
    connection: Connection, tables: dict[str, list[_Column]], lines: Iterator[Any]
) -> dict[str, Any]:
    settings = dict(next(lines)["settings"])
    connection.execute("BEGIN")
    for line in lines:
        columns, rows = tables[line["table"]], line["rows"]
        for place in (place for place, column in enumerate(columns) if column.type == "blob"):
            for row in rows:
                row[place] = b64decode(row[place], validate=True)
        places = ", ".join("?" * len(columns))
        connection.executemany(f"INSERT INTO {line['table']} VALUES ({places})", rows)
    connection.execute("COMMIT")
    for table, columns in tables.items():
        query = f"SELECT 1 FROM {table} WHERE NOT ({_well_typed(columns)})"
        if connection.execute(query).fetchone():
            raise BackupError(BackupFault.DAMAGED)
    for renaming in renamings(connection):
        checked_names([renaming.new])
    return settings


def _values(body: bytes, progress: Progress) -> Iterator[Any]:
    """Each line's JSON value, unpacked a line at a time so that the limits hold."""
    packed = io.BytesIO(body)
    with gzip.GzipFile(fileobj=packed) as lines:
        while line := lines.readline(MAX_LINE):
            if len(line) == MAX_LINE or lines.tell() > MAX_UNPACKED:
                raise BackupError(BackupFault.TOO_LARGE)
            progress(packed.tell(), len(body))
            yield json.loads(line)


def _line(value: object) -> bytes:
    text = json.dumps(value, separators=(",", ":"), default=lambda blob: b64encode(blob).decode())
    return text.encode() + b"\n"


def _well_typed(columns: list[_Column]) -> str:
    return " AND ".join(f"typeof({name}) IN ('{type}', 'null')" for name, type in columns)
