"""The sheets that a household keeps, finished or not."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

from yatzy.game.record.rules import draft_from_json, sheet_to_json
from yatzy.rules import RuleSet
from yatzy.storage.columns import GARBLED, Reader, Writer

_REVISION = 12  # characters of one, with its space
_MOST_REVISIONS = 800


class _Row(NamedTuple):
    id: str
    sheet: str
    revisions: str

    def descends_from(self, other: "_Row") -> bool:
        return other.revisions[-_REVISION:] in self.revisions


class StoredSheets:
    """Reads and writes the kept sheets. Games carry their own copy, so no game depends on them."""

    def __init__(self, read: Reader, change: Writer, waiting: dict[str, RuleSet | None]) -> None:
        """Each write begins with `put_sheets`, and empties `waiting` if it works."""
        self._read, self._change, self.waiting = read, change, waiting

    def all(self) -> dict[str, RuleSet]:
        """By id, the oldest first."""
        return self._read(lambda db: {row.id: rules for row, rules in _readable(db)}, {})

    def put(self, sheets: Mapping[str, RuleSet | None]) -> bool:
        """None deletes a sheet. Returns whether it could be written; if not, it waits."""
        self.waiting.update(sheets)
        return self._change(lambda connection: None)


def new_id() -> str:
    return os.urandom(8).hex()


def sheets_to_restore(ours: Connection, theirs: Connection) -> list[_Row]:
    """What only the backup has: new sheets, later states, and copies of what both have edited."""
    here, found = dict(_readable(ours)), []
    for row, rules in _readable(theirs):
        if rules in here.values() or any(each.descends_from(row) for each in here):
            continue
        earlier = next((each.id for each in here if row.descends_from(each)), None)
        found.append(row._replace(id=earlier or _free_id(row.id, here)))
    return found


def restore_sheets(ours: Connection, theirs: Connection) -> None:
    query = """INSERT INTO sheets (id, sheet, revisions) VALUES (?, ?, ?)
        ON CONFLICT (id) DO UPDATE SET sheet = excluded.sheet, revisions = excluded.revisions"""
    ours.executemany(query, sheets_to_restore(ours, theirs))


def _free_id(id: str, taken: Mapping[_Row, RuleSet]) -> str:
    return new_id() if any(row.id == id for row in taken) else id


def put_sheets(connection: Connection, sheets: Mapping[str, RuleSet | None]) -> None:
    query = f"""INSERT INTO sheets (id, sheet, revisions) VALUES (?, ?, ?)
        ON CONFLICT (id) DO UPDATE SET sheet = excluded.sheet,
        revisions = substr(revisions || excluded.revisions, -{_REVISION * _MOST_REVISIONS})"""
    for id, rules in sheets.items():
        if rules is None:
            connection.execute("DELETE FROM sheets WHERE id = ?", [id])
        else:
            text = json.dumps(sheet_to_json(rules), ensure_ascii=False)
            connection.execute(query, [id, text, f" {new_id()}"[:_REVISION]])


def _readable(connection: Connection) -> list[tuple[_Row, RuleSet]]:
    """The stored sheets with their rules, without the garbled ones."""
    query = """SELECT id, sheet, revisions FROM sheets
        WHERE typeof(id) = 'text' AND typeof(revisions) = 'text' AND revisions != ''
        ORDER BY number"""
    found = []
    for row in map(_Row._make, connection.execute(query).fetchall()):
        with suppress(*GARBLED):
            found.append((row, draft_from_json(json.loads(row.sheet))))
    return found
