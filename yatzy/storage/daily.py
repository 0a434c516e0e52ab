"""Games of the day: of each day, rule set and player, the first attempt counts."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from sqlite3 import Connection

from yatzy.game import Mark, Match
from yatzy.game.names import name_key
from yatzy.rules import RuleSet
from yatzy.storage.columns import GARBLED, rules_of, rules_text, seconds
from yatzy.storage.players import roster_of
from yatzy.storage.summary import Summary, stored_summary

# One player's attempts that count, for `players.select`. After a merge, each of their ids may
# have one for the same day.
FIRST_ATTEMPTS = """SELECT day, id, finished, late, min(printf('%012d', started) || id)
    FROM attempts WHERE {own} GROUP BY day, rules"""


@dataclass(frozen=True)
class Attempt:
    """A player's first attempt at the game of one day under one rule set."""

    day: date
    rules: RuleSet
    name: str
    id: str
    summary: Summary | None  # None once the game is deleted

    @property
    def total(self) -> int | None:
        """The final score, if the game is finished and still there."""
        return self.summary.totals[0] if self.summary and self.summary.winners else None


def note_attempt(connection: Connection, match: Match, player: str) -> None:
    if match.day and match.mode.is_daily_attempt(match.marks):
        key = match.day.isoformat(), rules_text(match.game.rules), player
        connection.execute(
            """INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (day, rules, player)
            DO UPDATE SET finished = excluded.finished WHERE id = excluded.id""",
            [*key, match.id, seconds(match.started), match.game.is_over, Mark.LATE in match.marks],
        )


def copy_attempts(ours: Connection, theirs: Connection) -> None:
    """Copy a backup's attempts. Of two for one day the earlier stays, with its player here."""
    owners = dict(ours.execute("SELECT id, player FROM attempts"))
    rows = theirs.execute("SELECT * FROM attempts")
    ours.executemany(
        """INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (day, rules, player)
        DO UPDATE SET (id, started, finished, late)
            = (excluded.id, excluded.started, excluded.finished, excluded.late)
        WHERE CASE WHEN id = excluded.id THEN excluded.finished > finished
            ELSE (excluded.started, excluded.id) < (started, id) END""",
        [(day, rules, owners.get(id, player), id, *rest) for day, rules, player, id, *rest in rows],
    )


def stored_attempts(connection: Connection, day: date | None) -> list[Attempt]:
    roster = roster_of(connection)
    rows = connection.execute(
        "SELECT day, rules, player, id, number, summary FROM attempts LEFT JOIN matches USING (id)"
        f" WHERE {'day = :day' if day else 'true'} ORDER BY day DESC, started, id",
        {"day": day and day.isoformat()},
    )
    attempts = []
    for text, rules, player, id, number, summary in rows:
        with suppress(*GARBLED):
            kept = number and stored_summary(connection, roster, number, id, summary)
            name = roster[player].name
            attempts.append(Attempt(date.fromisoformat(text), rules_of(rules), name, id, kept))
    return attempts


def first_attempts(stored: list[Attempt], waiting: Iterable[Match]) -> list[Attempt]:
    """The attempts that count, with those of the waiting matches, the latest day first."""
    first: dict[tuple[date, RuleSet, str], Attempt] = {}
    for attempt in (*stored, *filter(None, map(_attempt_of, waiting))):
        key = attempt.day, attempt.rules, name_key(attempt.name)
        if first.setdefault(key, attempt).id == attempt.id:
            first[key] = attempt
    return sorted(first.values(), key=lambda attempt: attempt.day, reverse=True)


def _attempt_of(match: Match) -> Attempt | None:
    if not (match.day and match.mode.is_daily_attempt(match.marks)):
        return None
    return Attempt(match.day, match.game.rules, match.game.players[0], match.id, Summary.of(match))
