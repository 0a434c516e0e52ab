"""Solved tables on disk: those shipped with the program, and the user's cache.

A cached file is the digest of its rules, a checksum, and the values as little-endian float32.
The shipped ones are described in packing.py and compact.py.
"""

import os
import time
import zlib
from contextlib import suppress
from pathlib import Path

import numpy as np

from yatzy import folders
from yatzy.advice.accuracy import Basis, accuracy
from yatzy.advice.table_names import cached_name, digest, shipped_name
from yatzy.game.record.files import DRAFTS, replacing
from yatzy.rules import RuleSet
from yatzy.rules.catalogue import with_saved_throws
from yatzy.strategy.solving import packing
from yatzy.strategy.solving.adapted import Adapted
from yatzy.strategy.solving.arrays import Floats
from yatzy.strategy.solving.compact import CompactTable
from yatzy.strategy.solving.saved_table import SavedTable, Table
from yatzy.strategy.solving.solver import Progress, solve
from yatzy.strategy.solving.states import states_of

CACHE_LIMIT = 500_000_000  # bytes; room for the largest table, which takes minutes, and for others
_ABANDONED_AFTER = 3600  # seconds


class TableMissing(ValueError):
    """A file that comes with the program is missing or damaged."""


def obtain(rules: RuleSet, progress: Progress | None = None) -> Table:
    """The table at hand, or else a newly solved one, which is cached."""
    if (table := load(rules)) is not None:
        return table
    values = solve(rules, progress)
    store(rules, values)
    return values


def load(rules: RuleSet) -> Table | None:
    """The shipped or cached table, if there is a sound one.

    Rules with saved throws are never left to be solved: they get a table, or TableMissing.
    """
    if rules.saves_throws:
        return _saved_table(rules)
    cached = cache_path(rules)
    with suppress(OSError, ValueError), cached.open("rb") as file:
        values = decode(rules, file.read(encoded_size(rules) + 1))
        with suppress(OSError):
            os.utime(cached)  # the cache drops the longest unused first
        return values
    with suppress(TableMissing):
        return packing.unpack_table(read_shipped(rules))
    return None


def adopt(rules: RuleSet, solved: Path) -> Floats:
    """The table that another process has written. It goes into the cache."""
    values = decode(rules, solved.read_bytes())
    store(rules, values)
    return values


def read_shipped(rules: RuleSet, kind: str = "values") -> packing.Arrays:
    path = folders.resource("tables", shipped_name(rules, kind))
    try:
        return packing.read(path)
    except (OSError, ValueError) as error:
        raise TableMissing(f"{path} is missing or damaged; install Yatzy again") from error


def _saved_table(rules: RuleSet) -> SavedTable:
    basis, plain = accuracy(rules).basis, with_saved_throws(like=rules)
    if basis is Basis.EXACT:
        return SavedTable(states_of(rules))
    compact = CompactTable(states_of(plain), read_shipped(plain))
    early = Adapted(rules, compact) if basis is Basis.ESTIMATED else compact
    return SavedTable(states_of(rules), early.by_saved)


def store(rules: RuleSet, values: Floats) -> None:
    """Cache a table, if the cache can be written."""
    path = cache_path(rules)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write(path, rules, values)
        _trim(path.parent, spared=path)


def write(path: Path, rules: RuleSet, values: Floats) -> None:
    with replacing(path) as file:
        body = np.ascontiguousarray(values, "<f4").data
        file.write(_header(rules, body))
        file.write(body)  # on its own, as joining them would copy it


def cache_path(rules: RuleSet) -> Path:
    return folders.cache_folder() / "tables" / cached_name(rules)


def decode(rules: RuleSet, data: bytes) -> Floats:
    """The values that `write` was given; ValueError if they are damaged or for other rules."""
    start = len(_header(rules, b""))
    body = memoryview(data)[start:]
    if data[:start] != _header(rules, body):
        raise ValueError("the table is damaged")
    return np.frombuffer(body, "<f4").reshape(states_of(rules).shape)


def encoded_size(rules: RuleSet) -> int:
    rows, columns = states_of(rules).shape
    return len(_header(rules, b"")) + 4 * rows * columns


def _header(rules: RuleSet, body: bytes | memoryview) -> bytes:
    return digest(rules) + zlib.crc32(body).to_bytes(4)


def _trim(folder: Path, spared: Path) -> None:
    for part in folder.glob(DRAFTS):
        if part.stat().st_mtime < time.time() - _ABANDONED_AFTER:
            part.unlink()
    room = CACHE_LIMIT - spared.stat().st_size
    for path in sorted(set(folder.glob("*.table")) - {spared}, key=lambda p: -p.stat().st_mtime):
        if (size := path.stat().st_size) > room:
            path.unlink()
        else:
            room -= size
