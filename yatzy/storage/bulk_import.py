"""Takes in game files, on any thread."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from sqlite3 import Connection

from yatzy.game import Match
from yatzy.game.record import Cause, RecordError, read_match
from yatzy.storage.database import PATIENT, Database, is_own_file
from yatzy.storage.match_rows import MatchRows
from yatzy.storage.merging import Arrival
from yatzy.storage.snapshot import Report


@dataclass
class Imported:
    """What became of some game files."""

    games: Counter[Arrival] = field(default_factory=Counter)
    refused: list[tuple[Path, RecordError]] = field(default_factory=list)
    last: Match | None = None  # the last good file's, as it now stands here


def read_game(folder: Path, path: Path) -> Match:
    """As `read_match`, but the database's own files are refused unopened."""
    if is_own_file(folder, path):
        raise RecordError(Cause.NOT_A_RECORD, "the file is not a Yatzy game record")
    return read_match(path)


def import_files(folder: Path, paths: Sequence[Path], report: Report) -> Imported:
    """Store the good files in one transaction. StorageError if that fails."""
    imported, matches, steps = Imported(), [], 2 * len(paths)
    for done, path in enumerate(paths):
        report(done, steps)
        try:
            matches.append(read_game(folder, path))
        except RecordError as error:
            imported.refused.append((path, error))

    def store(connection: Connection) -> None:
        rows = MatchRows()
        for done, match in enumerate(matches, steps - len(matches)):
            report(done, steps)
            merged = rows.merge(connection, match, from_file=True)
            imported.games[merged.arrival] += 1
            imported.last = merged.latest

    if matches:
        with closing(Database(folder, lock_wait=PATIENT)) as database:
            database.write(store)
    return imported
