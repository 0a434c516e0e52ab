"""The stored players: who is behind a name, and renaming, merging and separating them."""

import json
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

from yatzy.game.face import COLOURS, PORTRAITS
from yatzy.game.match import fresh_id
from yatzy.game.names import name_key, readable_name
from yatzy.game.player import Player, Roster
from yatzy.game.sheet import MAX_HEAD_START
from yatzy.storage.columns import GARBLED

GUEST = "guest"  # stands for a player's id in the practice of nobody in particular
_COMPUTER = "computer:"
_LATEST = 2**62  # a garbled stamp must not count up beyond what SQLite holds


def computer_id(level: str) -> str:
    """The id for a computer's level. It has no row among the players."""
    return _COMPUTER + level


def level_of(id: str) -> str | None:
    return id.removeprefix(_COMPUTER) if id.startswith(_COMPUTER) else None


def roster_of(connection: Connection) -> Roster:
    rows = connection.execute(
        """SELECT CAST(id AS TEXT), CAST(name AS TEXT), colour, CAST(named AS INTEGER),
            CAST(merged_into AS TEXT), CAST(merged AS INTEGER),
            portrait, head_starts, has_helper = 1, ifnull(CAST(edited AS INTEGER), 0),
            EXISTS (SELECT 1 FROM seats WHERE player = players.id)
            OR EXISTS (SELECT 1 FROM practice_answers WHERE player = players.id)
            OR id IN (SELECT player FROM attempts)
        FROM players WHERE id || name || named || merged IS NOT NULL ORDER BY number"""
    ).fetchall()
    players = (_sound(Player(*row[:-1])) for row in rows)
    return Roster(players, [id for id, *_, is_active in rows if is_active])


def _sound(row: Any) -> Player:
    """A stored player, with garbled values dropped."""
    head_starts = {}
    with suppress(*GARBLED):
        stored = dict(json.loads(row.head_starts)).items()
        head_starts = {id: int(points) for id, points in stored if 0 <= points <= MAX_HEAD_START}
    player: Player = row._replace(
        name=readable_name(row.name),
        colour=row.colour if row.colour in COLOURS else None,
        portrait=row.portrait if row.portrait in PORTRAITS else None,
        head_starts=head_starts,
        has_helper=bool(row.has_helper),
    )
    return player


def put_players(connection: Connection, players: Iterable[Player]) -> None:
    columns, marks = ", ".join(Player._fields), ", ".join(f":{name}" for name in Player._fields)
    values = ", ".join(f"excluded.{name}" for name in Player._fields)
    connection.executemany(
        f"""INSERT INTO players ({columns}) VALUES ({marks})
        ON CONFLICT (id) DO UPDATE SET ({columns}) = ({values})""",
        [{**p._asdict(), "head_starts": json.dumps(p.head_starts)} for p in players],
    )


def select(connection: Connection, query: str, player: str, **values: object) -> list[Any]:
    """The rows of a query in which `{own}` is the condition that a row is this player's."""
    members = roster_of(connection).members(player) if player else []
    ids = {f"id{n}": id for n, id in enumerate(members)}
    own = f"player IN ({', '.join(f':{name}' for name in ids)})"
    return connection.execute(query.replace("{own}", own), values | ids).fetchall()


def player_id(connection: Connection, name: str, table: Sequence[str] = ()) -> str:
    """The id behind a name. Somebody new gets one, and the face that they have at this table."""
    roster, table = roster_of(connection), table or [name]
    if known := roster.named(readable_name(name)):
        return known.id
    colour, portrait = roster.faces(table)[table.index(name)]
    new = Player(fresh_id()[:16], readable_name(name), colour, portrait=portrait)
    put_players(connection, [new])
    return new.id


def edit(connection: Connection, name: str, table: Sequence[str], **choices: Any) -> None:
    """Change a player's face, head starts or helper. They need not have played yet."""
    id = player_id(connection, name, table)
    row = roster_of(connection).rows[id]
    put_players(
        connection, [row._replace(**choices, edited=min(_LATEST, max(now(), row.edited + 1)))]
    )


def respell(connection: Connection, id: str, name: str) -> None:
    """Take a new spelling of a player's name. In a restore, a renaming still outranks it."""
    row, name = roster_of(connection).namer(id), readable_name(name)
    if name != row.name and name_key(name) == name_key(row.name):
        put_players(connection, [row._replace(name=name, named=min(row.named + 1, _LATEST))])


def known_names(connection: Connection) -> list[str]:
    """Every person in a stored game, the latest to play first."""
    roster = roster_of(connection)
    rows = connection.execute(
        """SELECT player, max(started * 16777216 + number) AS latest FROM seats
        GROUP BY player ORDER BY latest DESC, seat"""
    )
    return list(dict.fromkeys(roster[id].name for id, _ in rows if id in roster))


def rename(connection: Connection, id: str, name: str) -> None:
    """Give a player a new name. If somebody has that already, the two become one player."""
    roster = roster_of(connection)
    player, other = roster[id], roster.named(name)
    if other and other.id != player.id:
        if roster.is_active(other.id):
            player, other, name = other, player, roster.namer(other.id).name
        link(connection, other.id, player.id)
    put_players(connection, [player._replace(name=name, named=_next_stamp(roster))])


def link(connection: Connection, id: str, into: str) -> None:
    """Make one player of two."""
    roster = roster_of(connection)
    if (root := roster[id].id) != roster[into].id:
        put_players(connection, [roster.rows[root]._replace(merged_into=into, merged=now())])


def separate(connection: Connection, id: str) -> None:
    """Undo the link from this id. It is a player again, and numbered if its name is taken."""
    roster = roster_of(connection)
    row = roster.rows[id]._replace(merged_into=None, merged=0, named=_next_stamp(roster))
    put_players(connection, [row])


def now() -> int:
    """Microseconds since 1970."""
    return time.time_ns() // 1000


def _next_stamp(roster: Roster) -> int:
    """A time later than that of every name given so far, even if clocks disagree."""
    return min(_LATEST, max([now(), *(row.named + 1 for row in roster.rows.values())]))
