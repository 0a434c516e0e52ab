"""Practice: a player's mistakes and answers. Rows are only added, so copies merge by union."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from sqlite3 import Connection
from typing import Any, NamedTuple

from yatzy.game.names import name_key
from yatzy.rules import RuleSet
from yatzy.storage.columns import GARBLED, Reader, Writer, rules_key
from yatzy.storage.players import GUEST, player_id, roster_of, select

PRACTICE_TABLES = ("practice_mistakes", "practice_answers", "practice_games")


class Played(NamedTuple):
    """What a move in one position cost: a mistake in a game, or an answer in practice."""

    position: str
    kind: str  # of the mistake that was made or, by a right answer, avoided
    cost: float  # the verdict's `loss`
    time: float  # seconds since 1970


WaitingAnswer = tuple[str, RuleSet, Played]  # after its player's name, which is "" for a guest


class PracticeLog:
    """Keeps each player's mistakes and answers by rule set. A write says whether it worked."""

    def __init__(self, read: Reader, write: Writer, waiting: list[WaitingAnswer]) -> None:
        """Each write begins with `put_answers`, and empties `waiting` if it works."""
        self._read, self._write, self._waiting = read, write, waiting

    def mistakes(self, name: str, rules: RuleSet) -> list[Played]:
        return self._played("position, kind, cost, made FROM practice_mistakes", name, rules)

    def answers(self, name: str, rules: RuleSet) -> list[Played]:
        """A player's answers, the oldest first, with those that wait to be saved."""
        source = "position, kind, cost, answered / 1000.0 FROM practice_answers"
        waiting = (a for n, r, a in self._waiting if (name_key(n), r) == (name_key(name), rules))
        return [*self._played(source, name, rules), *waiting]

    def unsearched(self, name: str, rules: RuleSet, among: int) -> list[tuple[str, int]]:
        """Id and seat for each of the player's latest games not yet searched for mistakes."""
        query = """SELECT id, seat FROM (
            SELECT number, seat, played FROM results WHERE {own} AND rules = :rules
            AND NOT pad ORDER BY played DESC, number DESC LIMIT :among
        ) AS latest JOIN matches USING (number)
        WHERE id NOT IN (SELECT id FROM practice_games WHERE {own})
        ORDER BY latest.played DESC, number DESC"""
        return self._rows(query, name, rules=rules_key(rules), among=among)

    def add_mistakes(self, name: str, rules: RuleSet, id: str, found: Sequence[Played]) -> bool:
        """Keep what was found in one game, and note that game as searched."""

        def add(connection: Connection) -> None:
            player = _id(connection, name)
            rows = [(player, rules_key(rules), *each[:3], int(each.time)) for each in found]
            connection.execute("INSERT OR IGNORE INTO practice_games VALUES (?, ?)", (player, id))
            connection.executemany(
                "INSERT OR IGNORE INTO practice_mistakes VALUES (?, ?, ?, ?, ?, ?)", rows
            )

        return self._write(add)

    def add_answers(self, name: str, rules: RuleSet, answers: Iterable[Played]) -> bool:
        """Store answers. If that fails, they are kept for the next write."""
        self._waiting.extend((name, rules, answer) for answer in answers)
        return self._write(lambda connection: None)

    def _rows(self, query: str, name: str, **values: object) -> list[Any]:
        def ask(connection: Connection) -> list[Any]:
            known = roster_of(connection).named(name)
            id = known.id if known else "" if name else GUEST
            return select(connection, query, id, **values)

        return self._read(ask, [])

    def _played(self, source: str, name: str, rules: RuleSet) -> list[Played]:
        query = f"SELECT DISTINCT {source} WHERE {{own}} AND rules = :rules"
        rows = self._rows(query, name, rules=rules_key(rules))
        played = []
        for position, kind, cost, time in rows:
            with suppress(*GARBLED):
                played.append(Played(str(position), str(kind), float(cost), float(time)))
        return sorted(played, key=lambda each: each.time)


def put_answers(connection: Connection, answers: Iterable[WaitingAnswer]) -> None:
    for name, rules, each in answers:
        row = _id(connection, name), rules_key(rules), round(each.time * 1000), *each[:3]
        connection.execute("INSERT OR IGNORE INTO practice_answers VALUES (?, ?, ?, ?, ?, ?)", row)


def _id(connection: Connection, name: str) -> str:
    return player_id(connection, name) if name else GUEST
