"""Practice: a player's mistakes and answers. Rows are only added, so copies merge by union."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from sqlite3 import Connection
from typing import Any, NamedTuple

from yatzy.rules import RuleSet
from yatzy.storage.columns import GARBLED, Reader, player_key, rules_key


class Played(NamedTuple):
    """What a move in one position cost: a mistake in a game, or an answer in practice."""

    position: str
    kind: str  # of the mistake that the position invites
    cost: float
    time: float  # seconds since 1970


Answer = tuple[tuple[str, str], Played]  # after the keys of its player and its rules


class PracticeLog:
    """Keeps each player's mistakes and answers by rule set. A write says whether it worked."""

    def __init__(
        self,
        read: Reader,
        write: Callable[[Callable[[Connection], object]], bool],
        unsaved: list[Answer],
    ) -> None:
        """Each write begins with `put_unsaved`, and empties `unsaved` if it works."""
        self._read, self._write, self._unsaved = read, write, unsaved

    def mistakes(self, name: str, rules: RuleSet) -> list[Played]:
        return self._played("position, kind, cost, made FROM practice_mistakes", name, rules)

    def answers(self, name: str, rules: RuleSet) -> list[Played]:
        """The oldest first, with those that wait to be saved."""
        source = "position, kind, cost, answered / 1000.0 FROM practice_answers"
        stored, owner = self._played(source, name, rules), (player_key(name), rules_key(rules))
        return stored + [answer for whose, answer in self._unsaved if whose == owner]

    def unsearched(self, name: str, rules: RuleSet, among: int) -> list[tuple[str, int]]:
        """Id and seat of those among the player's latest games that `add_mistakes` has not had."""
        query = """SELECT id, seat FROM (
            SELECT number, seat, played FROM results WHERE player = :player AND rules = :rules
            AND NOT pad ORDER BY played DESC, number DESC LIMIT :among
        ) AS latest JOIN matches USING (number)
        WHERE id NOT IN (SELECT id FROM practice_games WHERE player = :player)
        ORDER BY latest.played DESC, number DESC"""
        values = {"player": player_key(name), "rules": rules_key(rules), "among": among}
        return self._read(lambda connection: connection.execute(query, values).fetchall(), [])

    def add_mistakes(self, name: str, rules: RuleSet, id: str, found: Iterable[Played]) -> bool:
        """Keep what was found in one game, and note that game as searched."""
        player = player_key(name)
        rows = [(player, rules_key(rules), *each[:3], int(each.time)) for each in found]

        def add(connection: Connection) -> None:
            connection.execute("INSERT OR IGNORE INTO practice_games VALUES (?, ?)", (player, id))
            connection.executemany(
                "INSERT OR IGNORE INTO practice_mistakes VALUES (?, ?, ?, ?, ?, ?)", rows
            )

        return self._write(add)

    def add_answers(self, name: str, rules: RuleSet, answers: Iterable[Played]) -> bool:
        """Those that cannot be written now are kept for the next write."""
        owner = player_key(name), rules_key(rules)
        self._unsaved.extend((owner, answer) for answer in answers)
        return self._write(lambda connection: None)

    def put_unsaved(self, connection: Connection) -> None:
        rows = [(*owner, round(each.time * 1000), *each[:3]) for owner, each in self._unsaved]
        insert = "INSERT OR IGNORE INTO practice_answers VALUES (?, ?, ?, ?, ?, ?)"
        connection.executemany(insert, rows)

    def _played(self, source: str, name: str, rules: RuleSet) -> list[Played]:
        query = f"SELECT {source} WHERE player = ? AND rules = ?"
        owner = player_key(name), rules_key(rules)
        rows: list[Any] = self._read(lambda db: db.execute(query, owner).fetchall(), [])
        played = []
        for position, kind, cost, time in rows:
            with suppress(*GARBLED):
                played.append(Played(str(position), str(kind), float(cost), float(time)))
        return sorted(played, key=lambda each: each.time)
