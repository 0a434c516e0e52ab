"""Merging a backup with the stored games, on any thread."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, contextmanager
from functools import cached_property
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from yatzy.storage.backup import file
from yatzy.storage.backup.games import GameChanges, copy_rows
from yatzy.storage.backup.people import Pair, PlayerChanges
from yatzy.storage.daily import copy_attempts
from yatzy.storage.database import PATIENT, Database, empty, is_own_file
from yatzy.storage.errors import BackupError, BackupFault, StorageError, Trouble
from yatzy.storage.merging import Arrival
from yatzy.storage.players import link, put_players, roster_of
from yatzy.storage.practice import PRACTICE_TABLES
from yatzy.storage.schema import STEPS, is_sound
from yatzy.storage.sheets import restore_sheets, sheets_to_restore
from yatzy.storage.snapshot import Report, part_of, unreported


class Changes(NamedTuple):
    """What restoring a backup does."""

    games: Counter[Arrival]
    undeleted: int  # of the new games, those that were deleted here
    added: list[str]  # new players
    matched: list[str]  # players here whom one of the backup is taken for
    renamed: dict[str, str]  # the new name for each old one
    pairs: list[Pair]  # players who stay or become two, but may be one
    settings: dict[str, Any]  # the backup's, for the caller to merge
    sheets: int  # own ones that are added or brought up to date


def preview(folder: Path, path: Path, report: Report = unreported) -> Changes:
    """What `restore` would do. It raises the same errors."""
    with _opened(folder, path, report) as (database, plan), closing(empty()) as nothing:
        return database.read(lambda ours: plan(ours).changes, None) or plan(nothing).changes


def restore(
    folder: Path, path: Path, report: Report = unreported, joined: Collection[Pair] = ()
) -> Changes:
    """Merge a backup with the stored games, wholly or not at all, and make one of each pair.

    BackupError if the file is refused; StorageError if the games cannot be written.
    """
    with _opened(folder, path, report) as (database, plan):
        return database.write(lambda ours: plan(ours).carry_out(joined, part_of(report, 1)))


class Restore:
    """Compares a backup with a database, which stays as it is until `carry_out`."""

    def __init__(self, ours: Connection, backup: file.Backup) -> None:
        self._ours, self._theirs, self._backup = ours, backup.database, backup
        self._games = GameChanges(ours, backup.database)

    @property
    def adds_anything(self) -> bool:
        """Whether the backup has a game, a move, a sheet or a practice answer that is not here."""
        answers = "SELECT rules, answered, position FROM practice_answers"
        known = set(self._ours.execute(answers))
        has_more = not known.issuperset(self._theirs.execute(answers))
        has_more |= bool(sheets_to_restore(self._ours, self._theirs))
        return has_more or bool(self._games.arrivals.keys() - {Arrival.KNOWN})

    @property
    def changes(self) -> Changes:
        games, players = self._games, self._players
        people = players.added, players.matched, players.renamed, players.pairs
        sheets = len(sheets_to_restore(self._ours, self._theirs))
        return Changes(games.arrivals, games.undeleted, *people, self._backup.settings, sheets)

    def carry_out(self, joined: Collection[Pair] = (), report: Report = unreported) -> Changes:
        ours, theirs, changes, before = self._ours, self._theirs, self.changes, self._players.before
        put_players(ours, self._players.rows.values())
        self._games.carry_out(report)
        copy_attempts(ours, theirs)
        restore_sheets(ours, theirs)
        for table in PRACTICE_TABLES:
            copy_rows(ours, table, theirs.execute(f"SELECT * FROM {table}"))
        for pair in changes.pairs:
            if pair.ids in [each.ids for each in joined]:
                link(ours, *pair.ids)
        report(1, 1)
        return changes._replace(renamed=before.new_names(roster_of(ours)))

    @cached_property
    def _players(self) -> PlayerChanges:
        ours, theirs = roster_of(self._ours), roster_of(self._theirs)
        return PlayerChanges(ours, theirs, self._backup.made, self._games.shared_seats())


@contextmanager
def _opened(
    folder: Path, path: Path, report: Report
) -> Iterator[tuple[Database, Callable[[Connection], Restore]]]:
    if is_own_file(folder, path):
        raise BackupError(BackupFault.FOREIGN)

    def plan(ours: Connection) -> Restore:
        if not is_sound(ours, STEPS):  # or the restored games would be set aside with it later
            raise StorageError(Trouble.DAMAGED)
        return Restore(ours, backup)

    with (
        file.read(path, part_of(report, 0)) as backup,
        closing(Database(folder, lock_wait=PATIENT)) as database,
    ):
        yield database, plan
