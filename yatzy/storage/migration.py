"""What the step to schema version 2 has to work out from the stored games."""

import json
from contextlib import suppress
from functools import cache
from sqlite3 import Connection

from yatzy.game.names import tidy_name
from yatzy.storage.columns import GARBLED, player_key
from yatzy.storage.match_rows import unpacked
from yatzy.storage.players import add_attempt, free_heading


def fill_seats(connection: Connection) -> None:
    """List who sat where. Names that differ only by invisible characters become one player."""
    tidied, key, heading_among = cache(tidy_name), cache(player_key), cache(free_heading)
    seats = []
    games = connection.execute("SELECT number, finished, summary FROM matches").fetchall()
    for number, finished, text in games:
        with suppress(*GARBLED):
            summary = json.loads(text)
            rules, started = str(summary["rules"]), int(summary["started"])
            state = "finished" if finished else "open"
            headings: tuple[str, ...] = ()
            for seat, (old, level, _) in enumerate(summary["seats"]):
                name = tidied(old) or _name_in_record(connection, number, seat)
                headings += (heading_among(name, headings),)
                person = key(name, level), name, headings[seat], level and str(level)
                seats.append((number, seat, rules, started, *person, state))
            if headings != tuple(each[0] for each in summary["seats"]):
                for column, heading in zip(summary["seats"], headings, strict=True):
                    column[0] = heading
                update = "UPDATE matches SET summary = ? WHERE number = ?"
                connection.execute(update, [json.dumps(summary), number])
    connection.executemany("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", seats)
    seat = "FROM seats WHERE number = results.number AND seat = results.seat"
    connection.execute(
        f"""UPDATE results SET (player, name) = (SELECT player, name {seat})
        WHERE (player, name) != (SELECT player, name {seat})"""
    )
    _renew_keys_of_attempts(connection)


def _name_in_record(connection: Connection, number: int, seat: int) -> str:
    """The stand-in that reading a record gives for a name in which nothing can be seen."""
    query = "SELECT record FROM records WHERE number = ?"
    match = unpacked(connection.execute(query, [number]).fetchone()[0])
    return match.game.players[seat] if match else "?"


def _renew_keys_of_attempts(connection: Connection) -> None:
    attempts = connection.execute(
        """SELECT day, attempts.rules, coalesce(seats.name, attempts.name), id FROM attempts
        LEFT JOIN matches USING (id) LEFT JOIN seats USING (number)"""
    ).fetchall()
    connection.execute("DELETE FROM attempts")
    for day, rules, name, id in attempts:
        add_attempt(connection, day, rules, tidy_name(str(name)) or "?", id)
