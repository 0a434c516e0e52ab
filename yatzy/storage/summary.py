"""Summaries of matches, stored so that listing games needs no replay."""

import json
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date, datetime
from sqlite3 import Connection

from yatzy.game import LEVELS, MAX_PLAYERS, Mark, Match, Mode
from yatzy.game.player import Roster
from yatzy.game.record.format import series_from_json, series_to_json
from yatzy.game.series import Series
from yatzy.rules import RULESET_IDS, RuleSet, ruleset
from yatzy.storage.columns import GARBLED, moment_of, rules_key, rules_of, rules_text, seconds
from yatzy.storage.players import roster_of

_LONG_AGO = moment_of(24 * 3600)  # a day in, so that every time zone can show it


@dataclass(frozen=True)
class Summary:
    """What a list of games shows of one match: players, totals, dates and marks."""

    id: str
    rules: RuleSet
    players: tuple[str, ...]
    levels: tuple[str | None, ...]
    totals: tuple[int, ...]  # with the head starts
    winners: tuple[int, ...]  # empty while unfinished
    round: int
    started: datetime
    played: datetime
    marks: frozenset[Mark] = frozenset()
    day: date | None = None
    left: frozenset[int] = frozenset()  # the seats of those who left the game
    helped: frozenset[int] = frozenset()  # and of those who had a hint or the coach
    head_starts: tuple[int, ...] = ()  # by seat; empty if nobody has one
    series: Series | None = None

    @property
    def mode(self) -> Mode:
        return Mode.of(self.marks, self.day)

    def place(self, seat: int) -> int | None:
        """From 1; equal totals share it. Who has left takes none."""
        if seat in self.left:
            return None
        rivals = (total for other, total in enumerate(self.totals) if other not in self.left)
        return 1 + sum(total > self.totals[seat] for total in rivals)

    @classmethod
    def of(cls, match: Match) -> "Summary":
        game = match.game
        totals = tuple(sheet.total for sheet in game.sheets)
        seats = game.players, match.levels, totals, game.winners
        dates = match.started, match.played
        return cls(
            match.id,
            game.rules,
            *seats,
            game.round,
            *dates,
            match.marks,
            match.day,
            game.left,
            match.helped,
            game.position.head_starts if any(game.position.head_starts) else (),
            match.series,
        )


def summary_text(summary: Summary) -> str:
    return json.dumps(
        {
            "rules": rules_text(summary.rules),
            "seats": list(zip(summary.players, summary.levels, summary.totals, strict=True)),
            "winners": summary.winners,
            "round": summary.round,
            "started": seconds(summary.started),
            "played": seconds(summary.played),
            "marks": sorted(summary.marks),
            "day": summary.day and summary.day.isoformat(),
            "left": sorted(summary.left),
            "helped": sorted(summary.helped),
            **({"head_starts": summary.head_starts} if summary.head_starts else {}),
            **({"series": series_to_json(summary.series)} if summary.series else {}),
        },
        separators=(",", ":"),
        default=int,
    )


def read_summary(id: str, text: str) -> Summary:
    """A garbled summary is read as a game of "?", so that it can still be opened or deleted."""
    try:
        values = json.loads(text)
        players, levels, totals = zip(*values["seats"][:MAX_PLAYERS], strict=True)
        all_or_none = range(len(players)) if Mark.HELPED in values["marks"] else ()  # version 1
        return Summary(
            id,
            rules_of(values["rules"]),
            tuple(map(str, players)),
            tuple(level and LEVELS[LEVELS.index(level)] for level in levels),
            tuple(map(int, totals)),
            tuple(range(len(players))[seat] for seat in values["winners"]),
            int(values["round"]),
            moment_of(values["started"]),
            moment_of(values["played"]),
            frozenset(map(Mark, values["marks"])),
            values["day"] and date.fromisoformat(values["day"]),
            frozenset(map(int, values.get("left", ()))),
            frozenset(map(int, values.get("helped", all_or_none))),
            tuple(map(int, values.get("head_starts", ()))),
            series_from_json(values.get("series")),
        )
    except GARBLED:
        rules = ruleset(RULESET_IDS[0])
        return Summary(id, rules, ("?",), (None,), (0,), (), 1, _LONG_AGO, _LONG_AGO)


def rules_as_played(key: str, summary: str) -> RuleSet:
    """The rules of a game, or their common form if its summary is garbled."""
    rules = read_summary("", summary).rules
    return rules if rules_key(rules) == key else rules_of(key)


def stored_summary(
    connection: Connection, roster: Roster, number: int, id: str, text: str
) -> Summary:
    """A stored summary, with the names that its players have now."""
    summary, ids = read_summary(id, text), seated(connection, number)
    if summary.played is _LONG_AGO or len(ids) != len(summary.players):
        return summary
    return replace(summary, players=roster.headings(summary.players, ids))


def seated(connection: Connection, number: int | None) -> tuple[str, ...]:
    """The ids of a stored game's players, by seat."""
    rows = connection.execute("SELECT player FROM seats WHERE number = ? ORDER BY seat", [number])
    return tuple(str(id) for (id,) in rows)


def list_summaries(
    connection: Connection, finished: bool, without: Collection[str], offset: int, limit: int | None
) -> list[Summary]:
    """The history by date, unfinished games in the order of their last moves; the latest first."""
    # Left out by number, not by id, so that the index alone can answer.
    left_out = f"SELECT number FROM matches WHERE id IN ({', '.join('?' * len(without))})"
    rows = connection.execute(
        "SELECT number, id, summary FROM matches"
        f" WHERE finished = ? AND number NOT IN ({left_out})"
        f" ORDER BY {'played' if finished else 'touched'} DESC, number DESC LIMIT ? OFFSET ?",
        [finished, *without, -1 if limit is None else limit, offset],
    )
    roster = roster_of(connection)
    return [stored_summary(connection, roster, *row) for row in rows]
