"""What the step to schema version 2 has to work out from the stored games."""

import json
from contextlib import suppress
from functools import cache
from sqlite3 import Connection

from yatzy.storage.columns import GARBLED, player_key
from yatzy.storage.players import add_attempt, name_behind


def fill_seats(connection: Connection) -> None:
    """List who sat where. Names that differ only by invisible characters become one player."""
    name_of, key_of = cache(name_behind), cache(player_key)  # few names, many games
    seats = []
    for number, finished, text in connection.execute(
        "SELECT number, finished, summary FROM matches"
    ):
        with suppress(*GARBLED):
            summary = json.loads(text)
            rules, started = str(summary["rules"]), int(summary["started"])
            state = "finished" if finished else "open"
            for seat, (heading, level, _) in enumerate(summary["seats"]):
                name, level = name_of(heading), str(level) if level else None
                player = key_of(name, level), name, heading, level
                seats.append((number, seat, rules, started, *player, state))
    connection.executemany("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", seats)
    renewed = (
        "(SELECT player, name FROM seats WHERE number = results.number AND seat = results.seat)"
    )
    connection.execute(
        f"UPDATE results SET (player, name) = {renewed} WHERE (player, name) != {renewed}"
    )
    attempts = connection.execute("SELECT day, rules, name, id FROM attempts").fetchall()
    connection.execute("DELETE FROM attempts")
    for day, rules, name, id in attempts:
        add_attempt(connection, day, rules, name_of(str(name)), id)
