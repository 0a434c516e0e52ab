"""Takes in many game files at once, on any thread."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from sqlite3 import Connection

from yatzy.game import Match
from yatzy.game.record import RecordError, read_match
from yatzy.storage.database import PATIENT, Database
from yatzy.storage.match_rows import MatchRows
from yatzy.storage.merging import Arrival, merge
from yatzy.storage.snapshot import Progress


@dataclass
class Imported:
    """What became of some game files."""

    games: Counter[Arrival] = field(default_factory=Counter)
    refused: list[tuple[Path, RecordError]] = field(default_factory=list)
    last: Match | None = None  # the last good file's, as it now stands here


def import_files(folder: Path, paths: Sequence[Path], progress: Progress) -> Imported:
    """Store the good files in one transaction. StorageError if that fails."""
    imported, matches, steps = Imported(), [], 2 * len(paths)
    for done, path in enumerate(paths):
        progress(done, steps)
        try:
            matches.append(read_match(path))
        except RecordError as error:
            imported.refused.append((path, error))

    def store(connection: Connection) -> None:
        rows = MatchRows()
        for done, match in enumerate(matches, steps - len(matches)):
            progress(done, steps)
            merged = merge(match, partial(rows.find, connection), from_file=True)
            if merged.changed:
                rows.put(connection, merged.latest)
            imported.games[merged.arrival] += 1
            imported.last = merged.latest

    if matches:
        with closing(Database(folder, lock_wait=PATIENT)) as database:
            database.write(store)
    return imported
