"""Points given away per game. The review computes them; they are only kept here."""

import json
from collections.abc import Mapping, Sequence
from sqlite3 import Connection

from yatzy.rules import RuleSet
from yatzy.storage.columns import rules_key
from yatzy.storage.players import select

# The rows of `results` that show how well somebody plays: whole games with every throw on record,
# and without a hint, the helper or the coach. Version 1 marked a game as helped, but no seat.
OWN_PLAY = """NOT pad AND (
    SELECT CASE
        WHEN NOT json_valid(summary) THEN false
        WHEN NOT plain AND json_extract(summary, '$.day') IS NULL THEN false
        WHEN json_type(summary, '$.helped') IS NULL
            THEN 'helped' NOT IN (SELECT value FROM json_each(summary, '$.marks'))
        ELSE seat NOT IN (SELECT value FROM json_each(summary, '$.helped'))
    END FROM matches AS own WHERE own.number = results.number
)"""


def unreviewed(connection: Connection, rules: RuleSet, player: str, limit: int) -> list[str]:
    """The ids of the player's unreviewed games among their `OWN_PLAY`, the latest first."""
    query = f"""SELECT id FROM matches WHERE finished = 1 AND EXISTS (
        SELECT 1 FROM results WHERE number = matches.number AND NOT reviewed
        AND rules = :rules AND {{own}} AND {OWN_PLAY}
    ) ORDER BY played DESC, number DESC LIMIT :limit"""
    return [id for (id,) in select(connection, query, player, rules=rules_key(rules), limit=limit)]


def set_given_away(
    connection: Connection,
    id: str,
    per_seat: Sequence[float | None],
    costs: Sequence[Mapping[str, float]] = (),
) -> None:
    """`costs` splits each seat's points by kind of mistake."""
    game = "number = (SELECT number FROM matches WHERE id = ?)"
    connection.execute(f"UPDATE results SET reviewed = 1, given_away = NULL WHERE {game}", [id])
    connection.executemany(
        f"UPDATE results SET given_away = ? WHERE {game} AND seat = ?",
        [(float(points), id, seat) for seat, points in enumerate(per_seat) if points is not None],
    )
    for seat, by_kind in enumerate(costs):
        text = json.dumps({kind: round(points, 2) for kind, points in by_kind.items()})
        connection.execute(
            f"UPDATE results SET costs = ? WHERE {game} AND seat = ?", [text, id, seat]
        )
