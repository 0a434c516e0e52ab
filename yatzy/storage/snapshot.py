"""A private copy of the stored games, for long work on any thread."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from yatzy.storage.database import PATIENT, Database, copy_of, empty
from yatzy.storage.errors import diagnosed
from yatzy.storage.match_rows import MatchRows
from yatzy.storage.unsaved import Unsaved

Report = Callable[[int, int], object]  # steps done, steps in all; it raises to cancel


def unreported(done: int, total: int) -> None:
    """The report of work that nobody watches."""


def part_of(report: Report, half: int) -> Report:
    """The report for the first (0) or the second (1) half of some work."""
    return lambda done, total: report(50 * half + 50 * done // max(1, total), 100)


@contextmanager
def snapshot(folder: Path, unsaved: Unsaved | None = None) -> Iterator[Connection]:
    """The database as it will be once the unsaved is written. StorageError if not."""
    with closing(Database(folder, lock_wait=PATIENT)) as database:
        copy = database.read(copy_of, None) or empty()
    with closing(copy), diagnosed(folder):
        copy.execute("PRAGMA foreign_keys = ON")
        if unsaved:
            unsaved.write(copy, MatchRows())
        yield copy
