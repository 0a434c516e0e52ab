"""The history as a CSV file, one row for each seat of each finished game.

German and Danish spreadsheets split at semicolons, and need the byte-order mark to see UTF-8.
All numbers are whole, so no decimal sign can be misread.
"""

import csv
import io
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, suppress
from functools import lru_cache
from pathlib import Path
from sqlite3 import Connection, Row

from yatzy.game import Mark
from yatzy.game.record.files import replacing
from yatzy.rules import RULESET_IDS, RuleSet, house_rules, ruleset
from yatzy.storage.columns import GARBLED, field_sums
from yatzy.storage.database import Database
from yatzy.storage.errors import StorageError, Trouble, diagnosed
from yatzy.storage.summary import Summary, count_matches, read_summary

Progress = Callable[[int, int], object]  # games done, games in all

# The rule sets with the most fields first, so that the columns follow a sheet.
_RULE_SETS = sorted(map(ruleset, RULESET_IDS), key=lambda rules: -len(rules.fields))
_FIELDS = tuple(dict.fromkeys(field for rules in _RULE_SETS for field in rules.fields))
COLUMNS = (
    *("game", "date", "rules", "player", "level", "place", "total"),
    *("upper_sum", "bonus", "yatzy_bonus", *_FIELDS, "marks", "day"),
)
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")
_REPORT_EVERY = 100


def plain_name(rules: RuleSet) -> str:
    return " ".join([rules.id, *(f"{name}={value}" for name, value in house_rules(rules).items())])


def export_csv(
    folder: Path,
    path: Path,
    words: Mapping[str, str] | None = None,
    rules_name: Callable[[RuleSet], str] = plain_name,
    progress: Progress = lambda done, games: None,
) -> Trouble | None:
    """Write the file wholly or not at all, from any thread. None if all went well.

    `words` translates the ids in COLUMNS, levels and marks; what it lacks is written as its id.
    To cancel, raise from `progress`.
    """
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS, delimiter=";")
    translated = dict(words or {})
    name_of = lru_cache(rules_name)

    def word(id: str) -> str:
        return translated.get(id, id)

    def write_rows(connection: Connection) -> None:
        for game, summary, result in _results(connection, progress):
            with suppress(*GARBLED):
                row = _row(summary, result, word)
                writer.writerow({"game": game, "rules": name_of(summary.rules), **row})

    writer.writerow({column: word(column) for column in COLUMNS})
    try:
        with closing(Database(folder, lock_wait=2)) as database:
            database.read(write_rows, None)
        with diagnosed(path.parent), replacing(path) as file:
            file.write(text.getvalue().encode("utf-8-sig"))
    except StorageError as error:
        return error.trouble
    return None


def _results(connection: Connection, progress: Progress) -> Iterator[tuple[int, Summary, Row]]:
    """The oldest game first, counted from 1."""
    connection.row_factory = Row
    games = count_matches(connection, True, ())
    query = "SELECT number, id, summary FROM matches WHERE finished = 1 ORDER BY played, number"
    for done, (number, id, text) in enumerate(connection.execute(query)):
        if done % _REPORT_EVERY == 0:
            progress(done, games)
        summary = read_summary(id, text)
        query = "SELECT * FROM results WHERE number = ? ORDER BY seat"
        for result in connection.execute(query, [number]):
            if summary.winners:  # a garbled summary has none
                yield done + 1, summary, result
    progress(games, games)


def _row(summary: Summary, result: Row, word: Callable[[str], str]) -> dict[str, object]:
    return {
        "date": f"{summary.played.astimezone():%Y-%m-%d %H:%M}",
        "player": _as_text(summary.players[result["seat"]]),
        "level": result["level"] and word(result["level"]),
        "place": 1 + sum(total > result["total"] for total in summary.totals),
        "total": result["total"],
        "upper_sum": result["upper_sum"],
        "bonus": result["bonus"] or 0,
        "yatzy_bonus": result["yatzy_bonus"],
        **dict(
            zip(
                summary.rules.fields,
                field_sums([result["cells"]], len(summary.rules.fields)),
                strict=True,
            )
        ),
        "marks": ", ".join(word(mark) for mark in Mark if mark in summary.marks),
        "day": summary.day,
    }


def _as_text(name: str) -> str:
    """With an apostrophe before what would be taken for a formula, a number or a date."""
    is_plain = not name.startswith(_FORMULA_SIGNS) and any(char.isalpha() for char in name)
    return name if is_plain else f"'{name}"
