"""What the steps to schema versions 2 and 3 have to work out from the stored games."""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from sqlite3 import Connection

from yatzy.game.face import COLOURS
from yatzy.game.names import name_key, readable_name
from yatzy.game.player import Player
from yatzy.storage.columns import GARBLED, rules_key, rules_of
from yatzy.storage.players import put_players, roster_of
from yatzy.storage.summary import read_summary

_PERSON = "person:"


@cache  # few names, many games
def _key_of(name: str, level: str | None = None) -> str:
    """A player's key in versions 1 and 2, which knew a person by name."""
    return f"computer:{level}" if level else _PERSON + name_key(name)


def fill_seats(connection: Connection) -> None:
    """List who sat where. Names that differ only by invisible characters become one player."""
    seats = []
    for number, finished, text in connection.execute(
        "SELECT number, finished, summary FROM matches"
    ):
        with suppress(*GARBLED):
            summary = json.loads(text)
            rules, started = str(summary["rules"]), int(summary["started"])
            state = "finished" if finished else "open"
            for seat, (heading, level, _) in enumerate(summary["seats"]):
                name, level = readable_name(heading), str(level) if level else None
                player = _key_of(name, level), name, heading, level
                seats.append((number, seat, rules, started, *player, state))
    connection.executemany("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", seats)
    renewed = (
        "(SELECT player, name FROM seats WHERE number = results.number AND seat = results.seat)"
    )
    connection.execute(
        f"UPDATE results SET (player, name) = {renewed} WHERE (player, name) != {renewed}"
    )
    attempts = connection.execute(
        "SELECT day, rules, name, id, summary FROM attempts LEFT JOIN matches USING (id)"
    ).fetchall()
    connection.execute("DELETE FROM attempts")
    for day, rules, name, id, _ in sorted(attempts, key=lambda a: read_summary("", a[4]).started):
        name = readable_name(str(name))
        row = day, rules, _key_of(name), name, id
        connection.execute("INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, ?, ?)", row)


def give_ids(connection: Connection) -> None:
    """Make a player of each person, and note in `ids` what becomes of their key.

    The id follows from the name and the first game. So a backup gets the same ids each time, and
    namesakes on two computers get different ones.
    """
    keys = "SELECT player FROM practice_answers UNION SELECT player FROM practice_mistakes"
    names = {key: str(key).removeprefix(_PERSON) for (key,) in connection.execute(keys)}
    for latest in (
        "SELECT player, name, max(day) FROM attempts GROUP BY player",
        "SELECT player, name, max(started * 16777216 + number) FROM seats GROUP BY player",
    ):
        names |= {key: str(name) for key, name, _ in connection.execute(latest)}
    firsts = connection.execute(
        """SELECT player, id, min(printf('%012d', started) || id) FROM seats
        JOIN matches USING (number) GROUP BY player ORDER BY min(number * 8 + seat)"""
    )
    first_game = {key: id for key, id, _ in firsts}
    renamings = connection.execute("SELECT new, min(made + 0, 32e9) FROM renamings ORDER BY number")
    named = {_key_of(str(new)): int(max(0, made) * 1e6) for new, made in renamings}
    for key in dict.fromkeys([*first_game, *names]):
        if str(key).startswith(_PERSON) and key != _PERSON:
            id = blake2b(f"{key}\n{first_game.get(key)}".encode(), digest_size=8).hexdigest()
            player = Player(id, readable_name(names[key]), named=named.get(key, 0))
            put_players(connection, [player])
            connection.execute("INSERT INTO ids VALUES (?, ?)", (key, id))


def join_equal_rules(connection: Connection) -> None:
    """Give one key to rules that play the same, such as German with jokers and American."""
    for table in ("seats", "results", "practice_mistakes", "practice_answers"):
        for (old,) in connection.execute(f"SELECT DISTINCT rules FROM {table}").fetchall():
            with suppress(*GARBLED):
                if (new := rules_key(rules_of(old))) != old:
                    query = f"UPDATE OR REPLACE {table} SET rules = ? WHERE rules = ?"
                    connection.execute(query, [new, old])


def give_faces(connection: Connection, colours: Mapping[str, int]) -> None:
    """Give a face to players without one. `colours` are version 2's, by the key of the name."""
    for player in roster_of(connection).rows.values():
        if player.colour is None or player.portrait is None:
            (face,) = roster_of(connection).faces([player.name])
            wish = colours.get(name_key(player.name)) if player.colour is None else player.colour
            colour = wish if wish in COLOURS else face.colour
            put_players(connection, [player._replace(colour=colour, portrait=face.portrait)])
