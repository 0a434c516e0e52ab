"""The history as a CSV file, one row for each seat of each finished game.

Excel needs the byte-order mark to see UTF-8. All text is quoted, since LibreOffice splits at commas
and semicolons alike. All numbers are whole, so no decimal sign can be misread.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import chain, count
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from yatzy.game import Mark
from yatzy.game.record.files import replacing
from yatzy.rules import RULESET_IDS, RuleSet, house_rules, ruleset
from yatzy.rules.common_form import fields_by_common_id
from yatzy.storage.columns import GARBLED, cells_of, local_time
from yatzy.storage.database import refuse_own_file
from yatzy.storage.errors import writing
from yatzy.storage.match_rows import MatchRows
from yatzy.storage.players import roster_of
from yatzy.storage.snapshot import Report, snapshot, unreported
from yatzy.storage.summary import Summary, stored_summary
from yatzy.storage.unsaved import Unsaved

# People's formulas refer to these by their place, so new columns go after them.
_RELEASED = (
    *("game", "date", "rules", "player", "level", "place", "total"),
    *("upper_sum", "bonus", "yatzy_bonus", "ones", "twos", "threes", "fours", "fives", "sixes"),
    *("one_pair", "two_pairs", "three_pairs", "three_of_a_kind", "four_of_a_kind", "two_triples"),
    *("small_straight", "large_straight", "royal", "full_house", "chance", "yatzy", "marks", "day"),
)
_FIELDS = [row.id for rules in map(ruleset, RULESET_IDS) for row in rules.layout]
COLUMNS = tuple(dict.fromkeys([*_RELEASED, *_FIELDS, "head_start"]))
_SUMS = ("upper_sum", "bonus", "yatzy_bonus")
_REPORT_EVERY = 100
# In the game's languages, and a few more.
_TRUTHS = (
    "true false wahr falsch sand falsk sant falskt sann usann "
    "vrai faux waar onwaar tosi epätosi vero falso verdadero"
)


def plain_name(rules: RuleSet) -> str:
    changes = (f"{name}={value}" for name, value in house_rules(rules).items())
    return " ".join([rules.name or rules.id, *changes])


def export_csv(
    folder: Path,
    path: Path,
    words: Mapping[str, str] | None = None,
    rules_name: Callable[[RuleSet], str] = plain_name,
    report: Report = unreported,
    unsaved: Unsaved | None = None,
    separator: str = ",",
) -> None:
    """Write the file wholly or not at all, from any thread. StorageError or WriteError if not.

    `words` translates the ids in COLUMNS, levels, marks and "left"; what it lacks is written as
    its id. To cancel, raise from `report`.
    """
    translated, shown = dict(words or {}), cache(as_text)

    def word(id: str) -> str:
        return translated.get(id, id)

    @cache
    def name_of(rules: RuleSet) -> str:
        return rules_name(replace(rules, name=rules.name and as_text(rules.name)))

    columns, rows = _Columns(word), []
    refuse_own_file(folder, path)
    with snapshot(folder, unsaved) as connection:
        for game, number, summary in _games(connection, report):
            for seat, name in enumerate(summary.players):
                with suppress(*GARBLED):
                    row: dict[str, object] = {
                        "game": game,
                        "rules": name_of(summary.rules),
                        "player": shown(name),
                    }
                    sums, entries = _points(connection, number, summary, seat)
                    row |= _particulars(summary, seat, word) | sums
                    row |= columns.placed(summary.rules, entries)
                    rows.append([_cell(row.get(column)) for column in columns.headings])
    headings = list(map(_cell, columns.headings.values()))
    lines = (separator.join(row + [""] * (len(headings) - len(row))) for row in [headings, *rows])
    with writing(path), replacing(path) as file:
        file.write("".join(f"{line}\r\n" for line in lines).encode("utf-8-sig", errors="replace"))


class _Columns:
    """COLUMNS, and after them one for each own field and each field of several columns.

    Fields of one name share a column, unless they are on one sheet.
    """

    def __init__(self, word: Callable[[str], str]) -> None:
        self.headings = {column: word(column) for column in COLUMNS}
        self._word, self._places = word, dict[RuleSet, dict[str, str]]()

    def placed(self, rules: RuleSet, entries: Mapping[str, int]) -> dict[str, int]:
        if (places := self._places.get(rules)) is None:
            places = self._places[rules] = {}
            for field in rules.fields:
                places[field] = self._column(rules, field, places.values())
        return {places[field]: points for field, points in entries.items()}

    def _column(self, rules: RuleSet, field: str, taken: Collection[str]) -> str:
        row = rules.field(field)
        is_built_in = row.id in _FIELDS and not row.name
        if is_built_in and not rules.has_columns:
            return field
        name = self._word(row.id) if is_built_in else as_text(row.name or row.id)
        name = rules.field_at(name, rules.column_of(field))
        fixed = {self.headings[column] for column in COLUMNS}
        headings = chain([name], (f"{name} ({number})" for number in count(2)))
        heading = next(each for each in headings if each not in fixed and f":{each}" not in taken)
        self.headings[f":{heading}"] = heading  # no id has a colon
        return f":{heading}"


def as_text(name: str) -> str:
    """The name, with an apostrophe in front if a spreadsheet could read it as anything but text.

    No formula begins with a letter, and no number or date is without a digit.
    """
    is_word = name[:1].isalpha() and name.casefold() not in _TRUTHS.split()
    return name if is_word and not any(map(str.isdigit, name)) else f"'{name}"


def _cell(value: object) -> str:
    """The csv module can quote text and leave empty cells bare only from Python 3.12."""
    if isinstance(value, int):
        return str(value)
    return '"' + str(value).replace('"', '""') + '"' if value else ""


def _games(connection: Connection, report: Report) -> Iterator[tuple[int, int, Summary]]:
    """Each one's count from 1, its number in the database and its summary; the oldest first."""
    (games,) = connection.execute("SELECT count(*) FROM matches WHERE finished = 1").fetchone()
    query = "SELECT number, id, summary FROM matches WHERE finished = 1 ORDER BY played, number"
    roster = roster_of(connection)
    for done, (number, id, text) in enumerate(connection.execute(query)):
        if done % _REPORT_EVERY == 0:
            report(done, games)
        if (
            summary := stored_summary(connection, roster, number, id, text)
        ).winners:  # a garbled summary has none
            yield done + 1, number, summary
    report(games, games)


def _particulars(summary: Summary, seat: int, word: Callable[[str], str]) -> dict[str, Any]:
    level, left = summary.levels[seat], ["left"] if seat in summary.left else []
    marks = summary.marks if seat in summary.helped else summary.marks - {Mark.HELPED}
    return {
        "date": f"{local_time(summary.played):%Y-%m-%d %H:%M}",
        "level": level and word(level),
        "place": summary.place(seat),
        "total": summary.totals[seat],
        "marks": ", ".join(map(word, [*(mark for mark in Mark if mark in marks), *left])),
        "day": summary.day,
        "head_start": summary.head_starts[seat] if summary.head_starts else 0,
    }


def _points(
    connection: Connection, number: int, summary: Summary, seat: int
) -> tuple[dict[str, int], dict[str, int]]:
    """The sums, and the entries."""
    if seat in summary.left:  # who left has no result, but the record has their column
        match = MatchRows().recorded(connection, summary.id)
        sheet = match and match.game.sheets[seat]
        return ({n: getattr(sheet, n) for n in _SUMS}, sheet.entries) if sheet else ({}, {})
    query = "SELECT upper_sum, coalesce(bonus, 0), yatzy_bonus, CAST(cells AS BLOB) FROM results"
    *sums, cells = connection.execute(
        f"{query} WHERE number = ? AND seat = ?", [number, seat]
    ).fetchone()
    fields = fields_by_common_id(summary.rules).values()
    entries = dict(zip(fields, cells_of(cells, len(fields)), strict=True))
    return dict(zip(_SUMS, sums, strict=True)), entries
