"""A private copy of the stored games, for long work on any thread."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from sqlite3 import Connection

from yatzy.game import Match
from yatzy.storage.database import PATIENT, Database, in_memory
from yatzy.storage.errors import diagnosed
from yatzy.storage.match_rows import MatchRows
from yatzy.storage.merging import merge
from yatzy.storage.schema import STEPS, apply

Progress = Callable[[int, int], object]  # steps done, steps in all; it raises to cancel


@contextmanager
def snapshot(folder: Path, unsaved: Iterable[Match] = ()) -> Iterator[Connection]:
    """The database in memory, as it will be once these matches are saved. StorageError if not."""
    with closing(Database(folder, lock_wait=PATIENT)) as database:
        copy = database.read(in_memory, None)
    if copy is None:
        copy = sqlite3.connect(":memory:", isolation_level=None)
        apply(copy, STEPS)
    with closing(copy), diagnosed(folder):
        copy.execute("PRAGMA foreign_keys = ON")
        rows = MatchRows()
        for match in unsaved:
            if (merged := merge(match, partial(rows.find, copy))).changed:
                rows.put(copy, merged.latest)
        yield copy
