"""Backing up, and merging a backup with the stored games. Both work on any thread."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from yatzy.game import Mark, Match
from yatzy.game.record.files import replacing
from yatzy.storage.backup_file import decoded, encode
from yatzy.storage.database import PATIENT, Database, refuse_own_file
from yatzy.storage.errors import StorageError, Trouble, writing
from yatzy.storage.match_rows import MatchRows, people_in
from yatzy.storage.merging import Arrival, merge
from yatzy.storage.players import PRACTICE_TABLES, add_attempt, follow_renamings, renamings
from yatzy.storage.schema import STEPS, is_sound
from yatzy.storage.snapshot import Progress, snapshot

_TABLES_OF_A_MATCH = ("matches", "records", "seats", "results", "faces")
_AT_A_TIME = 250


@dataclass(frozen=True)
class Restored:
    """What became of a backup's games, and its settings for the caller to merge."""

    games: Counter[Arrival]
    settings: dict[str, Any]


def back_up(
    folder: Path,
    path: Path,
    settings: Mapping[str, Any],
    progress: Progress = lambda done, total: None,
    unsaved: Iterable[Match] = (),
) -> int:
    """Write the file wholly or not at all, and return its number of games.

    StorageError if the games cannot be read; WriteError if the file cannot be written.
    """
    refuse_own_file(folder, path)
    with snapshot(folder, unsaved) as connection:
        data, games = encode(connection, settings, progress), count_games(connection)
    with writing(path), replacing(path) as file:
        file.write(data)
    return games


def count_games(connection: Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM matches").fetchone()[0])


def restore(folder: Path, path: Path, progress: Progress = lambda done, total: None) -> Restored:
    """Merge a backup with the stored games, wholly or not at all.

    BackupError if the file is refused; StorageError if the games cannot be written.
    """

    def half(start: int) -> Progress:
        return lambda done, total: progress(start + 50 * done // max(1, total), 100)

    with (
        decoded(path, half(0)) as (theirs, settings),
        closing(Database(folder, lock_wait=PATIENT)) as database,
    ):
        return Restored(database.write(partial(_merge, theirs=theirs, progress=half(50))), settings)


def _merge(ours: Connection, theirs: Connection, progress: Progress) -> Counter[Arrival]:
    if not is_sound(ours, STEPS):  # or the restored games would be set aside with it later
        raise StorageError(Trouble.DAMAGED)
    follow_renamings(ours, renamings(theirs))
    follow_renamings(theirs, renamings(ours))
    arrivals = _merge_games(ours, theirs, progress)
    for attempt in theirs.execute("SELECT day, rules, name, id FROM attempts"):
        add_attempt(ours, *attempt)
    for table in PRACTICE_TABLES:
        _insert(ours, table, theirs.execute(f"SELECT * FROM {table}").fetchall())
    progress(1, 1)
    return arrivals


def _merge_games(ours: Connection, theirs: Connection, progress: Progress) -> Counter[Arrival]:
    """Only a game that both sides have in different states is replayed: that takes milliseconds."""
    arrivals: Counter[Arrival] = Counter()
    query = "SELECT record FROM matches LEFT JOIN records USING (number) WHERE id = ?"
    unknown, differing = {}, []
    for number, id in theirs.execute("SELECT number, id FROM matches ORDER BY number").fetchall():
        if (known := ours.execute(query, [id]).fetchone()) is None:
            unknown[id] = number
        elif known != theirs.execute(query, [id]).fetchone():
            differing.append(id)
        else:
            arrivals[Arrival.KNOWN] += 1
    steps = len(differing) + len(unknown)
    for done, id in enumerate(differing):
        progress(done, steps)
        copy = _their_copy(ours, theirs, id)
        if copy and unknown.pop(copy.id, None) is not None:
            original = replace(copy, id=id, marks=copy.marks - {Mark.COPIED})
            arrivals[_merge_state(ours, original, people_in(theirs, copy.id))] += 1
        arrivals[_merge_state(ours, MatchRows().find(theirs, id), people_in(theirs, id))] += 1
    numbers = list(unknown.values())
    for start in range(0, len(numbers), _AT_A_TIME):
        progress(len(differing) + start, steps)
        _copy_games(ours, theirs, numbers[start : start + _AT_A_TIME])
    return arrivals + Counter({Arrival.NEW: len(numbers)})


def _their_copy(ours: Connection, theirs: Connection, id: str) -> Match | None:
    """The way that a game went here, if the other side has it as a copy under another id."""
    if (match := MatchRows().find(ours, id)) is None:
        return None
    there = merge(match, partial(MatchRows().find, theirs)).latest.id
    return MatchRows().find(theirs, there) if there != id else None


def _copy_games(ours: Connection, theirs: Connection, numbers: list[int]) -> None:
    (last,) = ours.execute("SELECT coalesce(max(number), 0) FROM matches").fetchone()
    renumbered = {number: new for new, number in enumerate(numbers, last + 1)}
    places = ", ".join("?" * len(numbers))
    for table in _TABLES_OF_A_MATCH:
        rows = theirs.execute(f"SELECT * FROM {table} WHERE number IN ({places})", numbers)
        _insert(ours, table, [(renumbered[number], *rest) for number, *rest in rows])


def _merge_state(ours: Connection, match: Match | None, people: Mapping[str, str]) -> Arrival:
    if match is None:
        return Arrival.KNOWN  # unreadable there
    rows = MatchRows()
    merged = merge(match, partial(rows.find, ours))
    latest = merged.latest.with_marks_of(replace(match, marks=match.marks - {Mark.IMPORTED}))
    # A game that came here as a file is, by its backup, one that was really played.
    if Mark.IMPORTED not in match.marks and len(latest.game.moves) == len(match.game.moves):
        latest = replace(latest, marks=latest.marks - {Mark.IMPORTED})
    if merged.changed or latest != merged.latest:
        rows.put(ours, latest, people)
    return merged.arrival


def _insert(connection: Connection, table: str, rows: list[tuple[Any, ...]]) -> None:
    if rows:
        places = ", ".join("?" * len(rows[0]))
        connection.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({places})", rows)
