"""A private copy of the stored games, for long work on any thread."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from yatzy.game import Match
from yatzy.storage.database import PATIENT, Database, copy_of, empty
from yatzy.storage.errors import diagnosed
from yatzy.storage.match_rows import MatchRows

Report = Callable[[int, int], object]  # steps done, steps in all; it raises to cancel


def unreported(done: int, total: int) -> None:
    """The report of work that nobody watches."""


def part_of(report: Report, half: int) -> Report:
    """The report for the first (0) or the second (1) half of some work."""
    return lambda done, total: report(50 * half + 50 * done // max(1, total), 100)


@contextmanager
def snapshot(folder: Path, waiting: Iterable[Match] = ()) -> Iterator[Connection]:
    """The database as it will be once these matches are stored. StorageError if not."""
    with closing(Database(folder, lock_wait=PATIENT)) as database:
        copy = database.read(copy_of, None) or empty()
    with closing(copy), diagnosed(folder):
        copy.execute("PRAGMA foreign_keys = ON")
        rows = MatchRows()
        for match in waiting:
            rows.merge(copy, match)
        yield copy
