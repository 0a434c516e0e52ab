"""Writes matches to the database and reads them back."""

import zlib
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from sqlite3 import Connection

from yatzy.game import Mark, Match, Throw
from yatzy.game.record.errors import RecordError
from yatzy.game.record.format import decode, encode
from yatzy.game.trophies import earned
from yatzy.rules import FACES
from yatzy.rules.common_form import fields_by_common_id
from yatzy.storage.columns import GARBLED, cells_blob, rules_key, seconds, trophies_text
from yatzy.storage.daily import note_attempt
from yatzy.storage.errors import StorageError, Trouble
from yatzy.storage.merging import Merge, merge
from yatzy.storage.naming import with_names
from yatzy.storage.players import computer_id, player_id, respell, roster_of
from yatzy.storage.standings import share_beaten
from yatzy.storage.summary import Summary, seated, summary_text

_LARGEST_RECORD = 4_000_000  # bytes: some 100,000 moves


class MatchRows:
    """Finds, stores and removes the rows of a match, within the caller's transaction."""

    def __init__(self) -> None:
        # The last record seen, so that the running game is not replayed at every move.
        self._last: tuple[bytes, Match] | None = None

    def find(self, connection: Connection, id: str) -> Match | None:
        """A stored match with its players' present names. None if it is missing or unreadable."""
        if (match := self.recorded(connection, id)) is None:
            return None
        assert self._last
        with suppress(*GARBLED):
            names = match.game.players
            headings = roster_of(connection).headings(
                names, seated(connection, _number(connection, id))
            )
            match = with_names(match, dict(zip(names, headings, strict=True)))
        self._last = self._last[0], match
        return match

    def recorded(self, connection: Connection, id: str) -> Match | None:
        query = "SELECT record FROM matches JOIN records USING (number) WHERE id = ?"
        if (row := connection.execute(query, [id]).fetchone()) is None:
            return None
        if self._last is None or self._last[0] != row[0]:
            if (match := _unpacked(row[0])) is None:
                return None
            self._last = row[0], match
        return self._last[1] if self._last[1].id == id else None

    def merge(self, connection: Connection, match: Match, from_file: bool = False) -> Merge:
        """Merge a match with its stored state, and store the result."""
        merged = merge(match, partial(self.find, connection), from_file)
        if merged.changed:
            latest, known = merged.latest, dict[str, str]()
            for id in dict.fromkeys([match.id, latest.id]):  # a copy has its original's players
                if stored := self.find(connection, id):
                    known |= dict(
                        zip(
                            stored.game.players,
                            seated(connection, _number(connection, id)),
                            strict=False,
                        )
                    )
            # Whoever was only in this game leaves their face to the name that replaces theirs.
            connection.execute(
                "DELETE FROM seats WHERE number = ?", [_number(connection, latest.id)]
            )
            self.put(connection, latest, _players(connection, latest, known))
        return merged

    def put(self, connection: Connection, match: Match, players: Sequence[str]) -> None:
        """Store a match in place of any other state of it, with all that is derived from it."""
        record, game = zlib.compress(encode(match), 3), match.game
        values = match.id, game.is_over, seconds(match.played), summary_text(Summary.of(match))
        touched = _touched(connection, match, is_new=_number(connection, match.id) is None)
        self.remove(connection, match.id)
        number = connection.execute(
            "INSERT INTO matches (id, finished, played, summary, touched) VALUES (?, ?, ?, ?, ?)",
            [*values, touched],
        ).lastrowid
        if series := match.series:
            query = "UPDATE matches SET series = ?, planned = ? WHERE number = ?"
            connection.execute(query, [series.id, bool(series.plan), number])
        _insert(connection, "records", {"number": number, "record": record})
        if match.mode.counts_for_fairness(match.marks):
            row = [number, *_faces_thrown(match)]
            connection.execute("INSERT INTO faces VALUES (?, ?, ?, ?, ?, ?, ?)", row)
        rules, ending = rules_key(game.rules), "finished" if game.is_over else "open"
        trophies = earned(match)
        for seat, player in enumerate(players[: len(game.players)]):
            state = "left" if seat in game.left else ending
            shared = {"number": number, "seat": seat, "rules": rules, "player": player}
            _insert(
                connection, "seats", shared | {"started": seconds(match.started), "state": state}
            )
            if state == "finished":
                shared["trophies"] = trophies_text(trophies.get(seat, ()))
                _insert(connection, "results", shared | _result(match, seat))
            note_attempt(connection, match, player)
        self._last = record, match
        if self.recorded(connection, match.id) is not match:  # a damaged page can swallow a row
            raise StorageError(Trouble.DAMAGED)

    def remove(self, connection: Connection, id: str) -> None:
        connection.execute("DELETE FROM matches WHERE id = ?", [id])  # the rest cascades


def _unpacked(record: bytes) -> Match | None:
    """The match in a stored record; None if that is garbled."""
    try:
        return decode(zlib.decompressobj().decompress(record, _LARGEST_RECORD))
    except (zlib.error, TypeError, RecordError):
        return None


def _number(connection: Connection, id: str) -> int | None:
    row = connection.execute("SELECT number FROM matches WHERE id = ?", [id]).fetchone()
    return int(row[0]) if row else None


def _players(connection: Connection, match: Match, known: dict[str, str]) -> list[str]:
    """The id for each seat. `known` has those of the stored state, by their columns' names."""
    ids = []
    for name, level in zip(match.game.players, match.levels, strict=True):
        if level or name in known:
            ids.append(computer_id(level) if level else known[name])
        else:
            ids.append(player_id(connection, name, match.people))
            if Mark.IMPORTED not in match.marks:
                respell(connection, ids[-1], name)
    return ids


def _touched(connection: Connection, match: Match, is_new: bool) -> int:
    """The time that orders unfinished games: the latest, but an imported game keeps its own."""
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
    sheet, rules = match.game.sheets[seat], match.game.rules
    entries, has_bonus = sheet.entries, any(not column.bonus_missing for column in sheet.columns)
    return {
        "played": seconds(match.played),
        "total": int(sheet.scored),
        "outcome": _outcome(match, seat),
        "beaten": share_beaten(match, seat),
        "upper_sum": int(sheet.upper_sum),
        "bonus": sheet.bonus if has_bonus else None,
        "yatzy_bonus": sheet.yatzy_bonus,
        "yatzys": sheet.yatzys,
        "cells": cells_blob([int(entries[field]) for field in fields_by_common_id(rules).values()]),
        "pad": match.mode.has_real_dice,
        "ranked": match.can_rank(seat),
        "plain": match.day is None and match.game.setup.position.is_blank,
    }


def _outcome(match: Match, seat: int) -> str:
    winners = match.game.winners
    if len(match.game.players) == 1:
        return "solo"
    return "lost" if seat not in winners else "won" if len(winners) == 1 else "drawn"
