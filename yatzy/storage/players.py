"""Who sat in which game, and renaming or merging players.

A rename leaves the records alone, since rewriting thousands would take long. The SQL table
`seats` has the say on names, and a match takes them from there when it is loaded.
"""

import json
import time
from contextlib import suppress
from datetime import date
from functools import lru_cache, partial
from sqlite3 import Connection
from typing import NamedTuple

from yatzy.game.match import fresh_id
from yatzy.game.names import tidy_name
from yatzy.storage.columns import GARBLED, moment_of, player_key
from yatzy.storage.naming import free_heading
from yatzy.storage.summary import read_summary

# With the condition on a row that it is from before a renaming, once the seats are renamed.
PRACTICE_TABLES = {
    "practice_mistakes": "made <= :until",
    "practice_answers": "answered / 1000 <= :until",
    "practice_games": "id NOT IN (SELECT id FROM matches JOIN seats USING (number)"
    " WHERE seats.player = :old)",
}
_FOR_EVER = 32_000_000_000  # seconds since 1970: later than any game


class Renaming(NamedTuple):
    """One renaming. It is kept so that games restored from an older backup follow it."""

    id: str
    made: int  # seconds since 1970
    old: str  # a player's key
    new: str  # a name
    merged: bool  # somebody had that name already


def name_behind(heading: str) -> str:
    """Version 1 allowed invisible characters in a name, and even a name of nothing else."""
    return tidy_name(heading) or "?"


def known_names(connection: Connection) -> list[str]:
    """Every person in a stored game, as last spelt, the latest to play first."""
    rows = connection.execute(
        """SELECT name, max(started * 16777216 + number) AS latest FROM seats
        WHERE level IS NULL GROUP BY player ORDER BY latest DESC, seat"""
    )
    return [str(name) for name, _ in rows]


def rename_player(connection: Connection, old: str, new: str) -> None:
    """Give all that a person has stored to the new name, which may be another player's."""
    query = "SELECT max(:now, coalesce(max(started), 0)) FROM seats WHERE player = :player"
    values = {"now": int(time.time()), "player": player_key(old)}
    (made,) = connection.execute(query, values).fetchone()  # the clock may have been set back
    renaming = Renaming(fresh_id(), made, player_key(old), new, _is_known(connection, new))
    _record(connection, renaming)
    _apply(connection, renaming, until=_FOR_EVER)


def renamings(connection: Connection) -> list[Renaming]:
    """In the order in which they were applied."""
    rows = connection.execute("SELECT id, made, old, new, merged FROM renamings ORDER BY number")
    return list(map(Renaming._make, rows))


def follow_renamings(connection: Connection, others: list[Renaming]) -> None:
    """Catch up with another database's renamings, but merge only those who were merged there.

    Two players can be merged afterwards, but never parted again.
    """
    known = {renaming.id for renaming in renamings(connection)}
    namesakes = set()  # keys that mean one person here and another there
    for renaming in others:
        if renaming.id in known:
            continue
        _record(connection, renaming)
        is_taken = not renaming.merged and _is_known(connection, renaming.new)
        if is_taken or renaming.old in namesakes:
            namesakes.add(player_key(renaming.new))
        else:
            _apply(connection, renaming, until=renaming.made)


def _is_known(connection: Connection, name: str) -> bool:
    tables = ("seats", "attempts", *PRACTICE_TABLES)
    queries = (f"SELECT 1 FROM {sql_table} WHERE player = ?" for sql_table in tables)
    return any(connection.execute(query, [player_key(name)]).fetchone() for query in queries)


def _record(connection: Connection, renaming: Renaming) -> None:
    query = "INSERT INTO renamings (id, made, old, new, merged) VALUES (?, ?, ?, ?, ?)"
    connection.execute(query, renaming)


def _apply(connection: Connection, renaming: Renaming, until: int) -> None:
    """Games started after `until` stay as they are: the old name may be somebody else's by then."""
    old, new, name = renaming.old, player_key(renaming.new), renaming.new
    values = {"old": old, "new": new, "name": name, "until": until}
    theirs = "player = :old AND started <= :until"
    games = f"number IN (SELECT number FROM seats WHERE {theirs})"
    _change_headings(connection, theirs, values, name)
    connection.execute(
        f"UPDATE results SET player = :new, name = :name WHERE player = :old AND {games}", values
    )
    connection.execute(f"UPDATE seats SET player = :new, name = :name WHERE {theirs}", values)
    _move_attempts(connection, old, name, moment_of(min(max(until, 0), _FOR_EVER)).date())
    if new != old:
        for sql_table, is_earlier in PRACTICE_TABLES.items():
            rows = f"WHERE player = :old AND {is_earlier}"
            connection.execute(f"UPDATE OR IGNORE {sql_table} SET player = :new {rows}", values)
            connection.execute(f"DELETE FROM {sql_table} {rows}", values)


def add_attempt(connection: Connection, day: str, rules: str, name: str, id: str) -> None:
    """Of two first attempts at one game of the day, the one started earlier stays."""
    key = day, rules, player_key(name)
    query = "SELECT id FROM attempts WHERE day = ? AND rules = ? AND player = ?"
    if rival := connection.execute(query, key).fetchone():
        query = "SELECT summary FROM matches WHERE id = ?"
        rows = [connection.execute(query, [each]).fetchone() for each in (id, rival[0])]
        starts = [read_summary("", row[0]).started for row in rows if row]
        if len(starts) < 2 or starts[0] >= starts[1]:
            return
    connection.execute("INSERT OR REPLACE INTO attempts VALUES (?, ?, ?, ?, ?)", [*key, name, id])


def _change_headings(
    connection: Connection, condition: str, values: dict[str, object], name: str
) -> None:
    """Write the name over the columns of the seats that meet the condition."""
    games = connection.execute(
        f"""SELECT number, summary, group_concat(seat) FROM seats JOIN matches USING (number)
        WHERE {condition} GROUP BY number""",
        values,
    ).fetchall()
    heading_among = lru_cache(partial(free_heading, name))  # few line-ups, many games
    headings, summaries = [], []
    for number, text, listed in games:
        with suppress(*GARBLED):
            summary, seats = json.loads(text), sorted(map(int, listed.split(",")))
            columns = summary["seats"]
            taken = tuple(str(each[0]) for seat, each in enumerate(columns) if seat not in seats)
            for seat in seats:
                columns[seat][0] = heading = heading_among(taken)
                taken += (heading,)
                headings.append((heading, number, seat))
            summaries.append((json.dumps(summary), number))
    connection.executemany("UPDATE seats SET heading = ? WHERE number = ? AND seat = ?", headings)
    connection.executemany("UPDATE matches SET summary = ? WHERE number = ?", summaries)


def _move_attempts(connection: Connection, old: str, name: str, until: date) -> None:
    theirs = "FROM attempts WHERE player = ? AND day <= ?"
    values = old, until.isoformat()
    attempts = connection.execute(f"SELECT day, rules, id {theirs}", values).fetchall()
    connection.execute(f"DELETE {theirs}", values)
    for day, rules, id in attempts:
        add_attempt(connection, day, rules, name, id)
