"""Games of the day: of each day, rule set and player, the first attempt counts."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from sqlite3 import Connection

from yatzy.game import Match
from yatzy.rules import RuleSet
from yatzy.storage.columns import GARBLED, player_key, rules_key, rules_of
from yatzy.storage.summary import Summary, read_summary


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


def note_attempt(connection: Connection, match: Match) -> None:
    if attempt := _attempt_of(match):
        row = [*_key(attempt), attempt.name, attempt.id]
        connection.execute("INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, ?, ?)", row)


def stored_attempts(connection: Connection, day: date | None, limit: int | None) -> list[Attempt]:
    rows = connection.execute(
        "SELECT day, rules, name, id, summary FROM attempts LEFT JOIN matches USING (id)"
        f" WHERE {'day = :day' if day else 'true'} ORDER BY day DESC LIMIT :limit",
        {"day": day and day.isoformat(), "limit": -1 if limit is None else limit},
    )
    attempts = []
    for text, rules, name, id, summary in rows:
        with suppress(*GARBLED):
            kept = None if summary is None else read_summary(id, summary)
            attempts.append(Attempt(date.fromisoformat(text), rules_of(rules), str(name), id, kept))
    return attempts


def with_unsaved(stored: list[Attempt], unsaved: Iterable[Match]) -> list[Attempt]:
    """The attempts as they will be once these matches are saved, the latest day first."""
    first = {_key(attempt): attempt for attempt in stored}
    for attempt in filter(None, map(_attempt_of, unsaved)):
        if first.setdefault(_key(attempt), attempt).id == attempt.id:
            first[_key(attempt)] = attempt
    return sorted(first.values(), key=lambda attempt: attempt.day, reverse=True)


def _attempt_of(match: Match) -> Attempt | None:
    if not match.mode.is_daily_attempt(match.marks):
        return None
    assert match.day
    return Attempt(match.day, match.game.rules, match.game.players[0], match.id, Summary.of(match))


def _key(attempt: Attempt) -> tuple[str, str, str]:
    return attempt.day.isoformat(), rules_key(attempt.rules), player_key(attempt.name)
