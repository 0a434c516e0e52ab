"""Writes matches to the database and reads them back."""

import zlib
from collections.abc import Mapping
from contextlib import suppress
from sqlite3 import Connection

from yatzy.game import Mark, Match, Throw
from yatzy.game.names import stored_names
from yatzy.game.record.errors import RecordError
from yatzy.game.record.format import decode, encode
from yatzy.rules import FACES
from yatzy.storage.columns import GARBLED, cells_blob, player_key, rules_key, seconds
from yatzy.storage.daily import note_attempt
from yatzy.storage.errors import StorageError, Trouble
from yatzy.storage.naming import with_names
from yatzy.storage.players import name_behind
from yatzy.storage.summary import Summary, summary_text

_LARGEST_RECORD = 16_000_000  # bytes: far more than any game


class MatchRows:
    """Finds, stores and removes the rows of a match, within the caller's transaction."""

    def __init__(self) -> None:
        # The last record seen, so that the running game is not replayed at every move.
        self._last: tuple[bytes, Match] | None = None

    def find(self, connection: Connection, id: str) -> Match | None:
        """None if there is no such match, or if it cannot be read."""
        query = "SELECT record, number FROM matches JOIN records USING (number) WHERE id = ?"
        row = connection.execute(query, [id]).fetchone()
        if row is None:
            return None
        if self._last is None or self._last[0] != row[0]:
            if (match := _unpacked(row[0])) is None:
                return None
            self._last = row[0], match
        query = "SELECT heading FROM seats WHERE number = ? ORDER BY seat"
        headings = tuple(heading for (heading,) in connection.execute(query, [row[1]]))
        if headings != (players := self._last[1].game.players):
            with suppress(*GARBLED):
                changes = dict(zip(players, stored_names(headings), strict=True))
                self._last = row[0], with_names(self._last[1], changes)
        return self._last[1] if self._last[1].id == id else None

    def put(
        self, connection: Connection, match: Match, people: Mapping[str, str] | None = None
    ) -> None:
        """Store a match in place of any other state of it, with all that is derived from it.

        `people` says whose the numbered columns are, for a match that is not stored yet.
        """
        record, summary = zlib.compress(encode(match), 3), Summary.of(match)
        people = {**(people or {}), **people_in(connection, match.id)}
        values = match.id, match.game.is_over, seconds(match.played), summary_text(summary)
        touched = _touched(connection, match, is_new=not people)
        self.remove(connection, match.id)
        number = connection.execute(
            "INSERT INTO matches (id, finished, played, summary, touched) VALUES (?, ?, ?, ?, ?)",
            [*values, touched],
        ).lastrowid
        _insert(connection, "records", {"number": number, "record": record})
        if match.mode.counts_for_fairness(match.marks):
            row = [number, *_faces_thrown(match)]
            connection.execute("INSERT INTO faces VALUES (?, ?, ?, ?, ?, ?, ?)", row)
        rules, ending = rules_key(summary.rules), "finished" if match.game.is_over else "open"
        for seat, (heading, level) in enumerate(zip(summary.players, match.levels, strict=True)):
            name = people.get(heading) or name_behind(heading)
            state = "left" if seat in summary.left else ending
            person = {"player": player_key(name, level), "name": name, "level": level}
            shared = {"number": number, "seat": seat, "rules": rules, **person}
            own = {"started": seconds(match.started), "heading": heading, "state": state}
            _insert(connection, "seats", shared | own)
            if state == "finished":
                _insert(connection, "results", shared | _result(match, seat))
        note_attempt(connection, match)
        self._last = record, match
        if self.find(connection, match.id) is not match:  # a damaged page can swallow a row
            raise StorageError(Trouble.DAMAGED)

    def remove(self, connection: Connection, id: str) -> None:
        connection.execute("DELETE FROM matches WHERE id = ?", [id])  # the rest cascades


def _unpacked(record: bytes) -> Match | None:
    """The match in a stored record; None if that is garbled."""
    try:
        return decode(zlib.decompressobj().decompress(record, _LARGEST_RECORD))
    except (zlib.error, TypeError, RecordError):
        return None


def people_in(connection: Connection, id: str) -> dict[str, str]:
    """The player's name for each heading on a stored match's sheet."""
    query = "SELECT heading, name FROM matches JOIN seats USING (number) WHERE id = ?"
    return {str(heading): str(name) for heading, name in connection.execute(query, [id])}


def _touched(connection: Connection, match: Match, is_new: bool) -> int:
    """A move puts its game ahead of the other unfinished ones. A file keeps its own date."""
    if is_new and Mark.IMPORTED in match.marks:
        return seconds(match.played)
    query = "SELECT CAST(max(touched) AS INTEGER) FROM matches WHERE finished = 0"
    return max(seconds(match.played), int(connection.execute(query).fetchone()[0] or 0))


def _insert(connection: Connection, sql_table: str, row: dict[str, object]) -> None:
    columns, places = ", ".join(row), ", ".join("?" * len(row))
    connection.execute(f"INSERT INTO {sql_table} ({columns}) VALUES ({places})", list(row.values()))


def _faces_thrown(match: Match) -> list[int]:
    faces = [face for move in match.game.moves if isinstance(move, Throw) for face in move.faces]
    return [faces.count(face) for face in FACES]


def _result(match: Match, seat: int) -> dict[str, object]:
    sheet = match.game.sheets[seat]
    return {
        "played": seconds(match.played),
        "total": int(sheet.total),
        "outcome": _outcome(match, seat),
        "upper_sum": int(sheet.upper_sum),
        "bonus": sheet.bonus if sheet.upper_sum >= sheet.rules.bonus_at else None,
        "yatzy_bonus": sheet.yatzy_bonus,
        "yatzys": 1 + len(sheet.extras) if sheet.entries.get("yatzy") else 0,
        "cells": cells_blob([int(points or 0) for points in sheet.cells]),
        "pad": match.mode.has_real_dice,
        "ranked": match.can_rank(seat),
    }


def _outcome(match: Match, seat: int) -> str:
    winners = match.game.winners
    if len(match.game.players) == 1:
        return "solo"
    return "lost" if seat not in winners else "won" if len(winners) == 1 else "drawn"
