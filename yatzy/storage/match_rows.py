"""Writes matches to the database and reads them back."""

import zlib
from sqlite3 import Connection

from yatzy.game import Match, Throw
from yatzy.game.record.format import decode, encode
from yatzy.game.record.json import RecordError
from yatzy.rules import FACES
from yatzy.storage.columns import player_key, rules_key, seconds
from yatzy.storage.daily import note_attempt
from yatzy.storage.errors import StorageError, Trouble
from yatzy.storage.summary import Summary, summary_text


class MatchRows:
    """Finds, stores and removes the rows of a match, within the caller's transaction."""

    def __init__(self) -> None:
        # The last record seen, so that the running game is not replayed at every move.
        self._last: tuple[bytes, Match] | None = None

    def find(self, connection: Connection, id: str) -> Match | None:
        """None if there is no such match, or if it cannot be read."""
        query = "SELECT record FROM matches JOIN records USING (number) WHERE id = ?"
        row = connection.execute(query, [id]).fetchone()
        if row is None:
            return None
        if self._last is None or self._last[0] != row[0]:
            try:
                self._last = row[0], decode(zlib.decompress(row[0]))
            except (zlib.error, TypeError, RecordError):
                return None
        return self._last[1] if self._last[1].id == id else None

    def put(self, connection: Connection, match: Match) -> None:
        """Store a match in place of any other state of it, with all that is derived from it."""
        record = zlib.compress(encode(match), 3)
        self.remove(connection, match.id)
        number = connection.execute(
            "INSERT INTO matches (id, finished, played, summary) VALUES (?, ?, ?, ?)",
            [match.id, match.game.is_over, seconds(match.played), summary_text(Summary.of(match))],
        ).lastrowid
        _insert(connection, "records", {"number": number, "record": record})
        if match.mode.counts_for_fairness(match.marks):
            row = [number, *_faces_thrown(match)]
            connection.execute("INSERT INTO faces VALUES (?, ?, ?, ?, ?, ?, ?)", row)
        if match.game.is_over:
            for seat in range(len(match.game.players)):
                _insert(connection, "results", {"number": number, **_result(match, seat)})
        note_attempt(connection, match)
        self._last = record, match
        if self.find(connection, match.id) is not match:  # a damaged page can swallow a row
            raise StorageError(Trouble.DAMAGED)

    def remove(self, connection: Connection, id: str) -> None:
        connection.execute("DELETE FROM matches WHERE id = ?", [id])  # the rest cascades


def _insert(connection: Connection, sql_table: str, row: dict[str, object]) -> None:
    columns, places = ", ".join(row), ", ".join("?" * len(row))
    connection.execute(f"INSERT INTO {sql_table} ({columns}) VALUES ({places})", list(row.values()))


def _faces_thrown(match: Match) -> list[int]:
    faces = [face for move in match.game.moves if isinstance(move, Throw) for face in move.faces]
    return [faces.count(face) for face in FACES]


def _result(match: Match, seat: int) -> dict[str, object]:
    game = match.game
    name, level, sheet = game.players[seat], match.levels[seat], game.sheets[seat]
    return {
        "seat": seat,
        "rules": rules_key(game.rules),
        "played": seconds(match.played),
        "player": player_key(name, level),
        "name": name,
        "level": level,
        "total": int(sheet.total),
        "outcome": _outcome(match, seat),
        "upper_sum": int(sheet.upper_sum),
        "bonus": None if sheet.bonus_missing else sheet.bonus,
        "yatzy_bonus": sheet.yatzy_bonus,
        "yatzys": 1 + len(sheet.extras) if sheet.entries.get("yatzy") else 0,
        "cells": bytes(sheet.entries.values()),
        "pad": match.mode.has_real_dice,
        "ranked": level is None and match.mode.can_rank(match.marks),
    }


def _outcome(match: Match, seat: int) -> str:
    winners = match.game.winners
    if len(match.game.players) == 1:
        return "solo"
    return "lost" if seat not in winners else "won" if len(winners) == 1 else "drawn"
