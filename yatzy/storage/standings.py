"""Who leads among the people of this computer, and who holds their records."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from enum import StrEnum
from functools import partial
from itertools import groupby
from sqlite3 import Connection
from typing import Any, NamedTuple

from yatzy.advice.accuracy import accuracy
from yatzy.game import Match
from yatzy.game.names import name_key
from yatzy.game.player import Player
from yatzy.rules import RuleSet
from yatzy.storage.columns import GARBLED, Reader, rules_key, rules_of, seconds
from yatzy.storage.players import roster_of
from yatzy.storage.reviews import OWN_PLAY
from yatzy.storage.summary import rules_as_played

_EVEN_GAMES = 10  # imagined for everybody, so that a few lucky games don't take the lead
LATEST = 5
FORM_GAMES = 10  # how well somebody plays is judged by at most so many


class Period(StrEnum):
    """The span of time that standings cover."""

    MONTH = "month"
    YEAR = "year"
    ALL = "all"

    def span(self, today: date) -> tuple[int, int]:
        """Its first second and the one after its last, by the local clock."""
        if self is Period.ALL:
            return -(2**62), 2**62
        month, days = (today.month, 31) if self is Period.MONTH else (1, 366)
        first = datetime(today.year, month, 1)
        return seconds(first), seconds((first + timedelta(days)).replace(day=1))


class Placing(NamedTuple):
    """One person's games with other people. Without any, their other games and no place."""

    player: Player
    place: int | None  # from 1; equal ratings share it
    games: int
    wins: int
    latest: tuple[str, ...]  # won, drawn, lost or solo; the oldest first


class Form(NamedTuple):
    """How well somebody has chosen in their latest games of one sheet."""

    rules: RuleSet
    given_away: float | None  # points a game; None until one is reviewed
    unreviewed: int


class AllTimeBest(NamedTuple):
    """The highest count of something, and those who have reached it."""

    value: int
    holders: tuple[str, ...]  # names; empty while nobody has any


class AllTimeBests(NamedTuple):
    """Of all time and all sheets. Wins are those in games with other people."""

    wins: AllTimeBest
    wins_in_a_row: AllTimeBest
    yatzys: AllTimeBest


def share_beaten(match: Match, seat: int) -> float | None:
    """The share of the other people that a seat beat, a tie as a half. None without others."""
    people = {s for s, level in enumerate(match.levels) if not level} - match.game.left
    if seat not in people or len(people) == 1:
        return None
    totals = [sheet.total for sheet in match.game.sheets]
    own, others = totals[seat], [totals[other] for other in people - {seat}]
    return sum((own > other) + (own == other) / 2 for other in others) / len(others)


def rating(beaten: float, games: int) -> float:
    """The mean `share_beaten`, with `_EVEN_GAMES` added. Rounded, so that ties are exact."""
    return round((beaten + _EVEN_GAMES / 2) / (games + _EVEN_GAMES), 9)


class Standings:
    """Queries across all people. Computers have no row, and are nobody's opponents in the order."""

    def __init__(self, read: Reader) -> None:
        self._read = read

    def table(self, period: Period, today: date, rules: RuleSet | None = None) -> list[Placing]:
        """Everybody who finished a game in the period, the leader first."""
        return self._read(partial(_table, span=period.span(today), rules=rules), [])

    def forms(self, ids: Iterable[str], rules: RuleSet | None = None) -> dict[str, Form]:
        """By player. Without rules, each one's form on the sheet they have lately played most."""
        return self._read(partial(_forms, ids=ids, rules=rules), {})

    def records(self) -> AllTimeBests:
        return self._read(_records, AllTimeBests(*[AllTimeBest(0, ())] * 3))


def _table(connection: Connection, span: tuple[int, int], rules: RuleSet | None) -> list[Placing]:
    roster, found = roster_of(connection), []
    within = f"played >= {span[0]} AND played < {span[1]}"
    for id, player in roster.players.items():
        ask = partial(_results, connection, roster.members(id), rules)
        sums = "count(*), total(outcome IS 'won'), total(beaten)"
        for counted in (f"{within} AND beaten IS NOT NULL", within):
            ((games, wins, beaten),) = ask(sums, counted)
            if games:
                latest = tuple(str(each) for (each,) in ask("outcome", counted, LATEST)[::-1])
                score = None if counted == within else rating(beaten, games)
                found.append((score, Placing(player, None, games, int(wins), latest)))
                break
    found.sort(key=lambda each: (-(each[0] or 0), -each[1].wins, name_key(each[1].player.name)))
    scores = [score for score, _ in found]
    return [
        each if score is None else each._replace(place=scores.index(score) + 1)
        for score, each in found
    ]


def _forms(connection: Connection, ids: Iterable[str], rules: RuleSet | None) -> dict[str, Form]:
    roster, forms = roster_of(connection), {}
    for id in ids:
        ask = partial(_results, connection, roster.members(id))
        sheets = Counter(key for (key,) in ask(rules, "rules", OWN_PLAY, 5 * FORM_GAMES))
        if (usual := _first_to_review(key for key, _ in sheets.most_common())) is None:
            continue
        summary = "(SELECT summary FROM matches WHERE number = results.number)"
        for latest in ask(usual, f"rules, {summary}", OWN_PLAY, 1):
            usual = rules_as_played(*latest)
        games = ask(usual, "given_away + 0, reviewed", OWN_PLAY, FORM_GAMES)
        lost = [points for points, _ in games if points is not None]
        waiting = sum(not reviewed for _, reviewed in games)
        forms[id] = Form(usual, sum(lost) / len(lost) if lost else None, waiting)
    return forms


def _first_to_review(keys: Iterable[str]) -> RuleSet | None:
    for key in keys:
        with suppress(*GARBLED):
            if accuracy(rules := rules_of(key)).can_review:
                return rules
    return None


def _records(connection: Connection) -> AllTimeBests:
    roster, counts = roster_of(connection), defaultdict[str, Counter[str]](Counter)
    for id, player in roster.players.items():
        ask = partial(_results, connection, roster.members(id), None)
        games = ask("outcome IS 'won'", "beaten IS NOT NULL", -1)
        runs = [len(list(run)) for (won,), run in groupby(games) if won]
        counts["wins"][player.name] = sum(runs)
        counts["wins_in_a_row"][player.name] = max(runs, default=0)
        counts["yatzys"][player.name] = int(ask("total(yatzys)", "true")[0][0])
    return AllTimeBests(*(_highest(counts[kind]) for kind in AllTimeBests._fields))


def _highest(counts: Counter[str]) -> AllTimeBest:
    most = max(counts.values(), default=0)
    holders = (name for name, count in counts.items() if count == most > 0)
    return AllTimeBest(most, tuple(sorted(holders, key=name_key)))


def _results(
    connection: Connection,
    ids: list[str],
    rules: RuleSet | None,
    columns: str,
    condition: str,
    latest: int = 0,
) -> list[Any]:
    """Select from one player's results. `latest` sorts by date and limits them; -1 for all."""
    order = f"ORDER BY played DESC, number DESC LIMIT {latest}" if latest else ""
    query = f"""SELECT {columns} FROM results WHERE player IN ({", ".join("?" * len(ids))})
        AND (? IS NULL OR rules = ?) AND {condition} {order}"""
    key = rules and rules_key(rules)
    return connection.execute(query, [*ids, key, key]).fetchall()
