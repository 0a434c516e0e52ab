"""What waits to be written to the database."""

from dataclasses import dataclass, field
from sqlite3 import Connection

from yatzy.game import Match
from yatzy.rules import RuleSet
from yatzy.storage.match_rows import MatchRows
from yatzy.storage.merging import Merge
from yatzy.storage.practice import WaitingAnswer, put_answers
from yatzy.storage.sheets import put_sheets


@dataclass(frozen=True)
class Unsaved:
    """Matches and sheets by id, and answers in practice. Every write begins with them."""

    # In order of arrival, so that a first attempt stays first.
    matches: dict[str, Match] = field(default_factory=dict)
    sheets: dict[str, RuleSet | None] = field(default_factory=dict)  # None deletes one
    answers: list[WaitingAnswer] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.matches or self.sheets or self.answers)

    def copy(self) -> "Unsaved":
        return Unsaved(self.matches.copy(), self.sheets.copy(), self.answers.copy())

    def write(self, connection: Connection, rows: MatchRows) -> dict[str, Merge]:
        """Returns what became of each match."""
        merges = {id: rows.merge(connection, match) for id, match in self.matches.items()}
        put_sheets(connection, self.sheets)
        put_answers(connection, self.answers)
        return merges

    def clear(self) -> None:
        for each in (self.matches, self.sheets, self.answers):
            each.clear()
