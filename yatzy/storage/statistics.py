"""High scores and players' figures, from the results of finished games."""

import json
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, Literal, NamedTuple, TypeVar

from yatzy.game import Match
from yatzy.rules import RuleSet
from yatzy.storage.columns import GARBLED, Reader, field_sums, moment_of, rules_key, rules_of
from yatzy.storage.fairness import Faces

T = TypeVar("T")

TOP = 10
TREND_GAMES = 10  # the latest so many reviewed games are compared with as many before them

# Where SQLite finds one max(), a group's bare columns come from that row: here the last played.
_LATEST = "max(played * 16777216 + number)"
# The limits leave out what is garbled.
_SCORES = """SELECT played, CAST(total AS INTEGER) AS total, given_away + 0 FROM results
    WHERE player = ? AND rules = ? AND played BETWEEN 0 AND 32e9 AND total BETWEEN 0 AND 9999
    ORDER BY played, number"""


@dataclass(frozen=True)
class HighScore:
    """One row of a rule set's high scores."""

    place: int  # from 1; equal totals share it
    name: str
    total: int
    played: datetime
    id: str
    seat: int
    pad: bool


@dataclass(frozen=True)
class Player:
    """A person or a computer level that has finished games."""

    key: str  # see `player_key`
    name: str  # as last spelt
    level: str | None
    games: int


@dataclass(frozen=True)
class Figures:
    """One player's results and averages under one rule set."""

    games: int
    wins: int
    draws: int  # a shared first place
    losses: int  # a solo game is none of the three
    mean: float
    best: int
    bonus_rate: float  # from 0 to 1
    yatzys: int


@dataclass(frozen=True)
class HeadToHead:
    """How often a player had a higher total than one opponent, in the games with both."""

    opponent: Player  # its `games` are those against this player
    wins: int
    draws: int
    losses: int


@dataclass(frozen=True)
class Achievement:
    """How one person's total stands against the games before it, under the same rules."""

    place: int | None  # among the high scores
    record: Literal["new", "equalled"] | None  # the best of all high scores
    personal_best: bool  # above all of the player's earlier totals; not in a first game
    earlier_games: int
    earlier_best: int | None
    earlier_mean: float | None


@dataclass(frozen=True)
class KindCost:
    """The mean points a game that one kind of mistake costs a player."""

    kind: str
    lately: float
    before: float | None  # None while there are too few games to compare with

    @property
    def trend(self) -> Literal["shrinking", "growing", "steady"] | None:
        """A change counts from a quarter of the earlier cost, and from half a point."""
        if self.before is None:
            return None
        if abs(self.lately - self.before) < max(0.5, self.before / 4):
            return "steady"
        return "shrinking" if self.lately < self.before else "growing"


class Score(NamedTuple):
    """One player's total in one finished game, for the charts."""

    seconds: int  # since 1970; a chart of thousands needs the dates of only two
    total: int
    given_away: float | None  # None until reviewed

    @property
    def played(self) -> datetime:
        return moment_of(self.seconds)


@dataclass(frozen=True)
class Bar:
    """One bar of a histogram: how many games ended within a range of totals."""

    lowest: int
    highest: int
    games: int


def spread(scores: list[Score], width: int = 20) -> list[Bar]:
    """A histogram of the totals, from the lowest to the highest with no bar left out."""
    games = Counter(score.total // width for score in scores)
    steps = range(min(games), max(games) + 1) if games else ()
    return [Bar(step * width, (step + 1) * width - 1, games[step]) for step in steps]


def _under(rules: RuleSet | None) -> str:
    """A condition on parameter 1. With `coalesce` in its place, SQLite could use no index."""
    return "rules = ?1" if rules else "?1 IS NULL"


class Statistics:
    """Queries for high scores, players' figures and the dice count.

    `player` is always a Player's `key`. Each set of house rules is a rule set of its own.
    """

    def __init__(self, read: Reader) -> None:
        self._read = read

    def rule_sets(self) -> list[RuleSet]:
        """Those with a finished game, the one with the most filled columns first."""
        query = "SELECT rules FROM results GROUP BY rules ORDER BY count(*) DESC, rules"
        return self._each(rules_of, query)

    def high_scores(self, rules: RuleSet, limit: int = TOP) -> list[HighScore]:
        """People's best totals; of equal ones the earlier comes first."""
        return self._each(
            lambda place, name, total, played, id, seat, pad: HighScore(
                place, str(name), int(total), moment_of(played), id, seat, bool(pad)
            ),
            """SELECT rank() OVER (ORDER BY total DESC), name, total, best.played, id, seat, pad
            FROM (
                SELECT * FROM results WHERE rules = ? AND ranked
                ORDER BY total DESC, played, number, seat LIMIT ?
            ) AS best JOIN matches USING (number) ORDER BY total DESC, best.played, number, seat""",
            rules_key(rules),
            limit,
        )

    def places(self, rules: RuleSet, id: str, limit: int = TOP) -> dict[int, int]:
        """{seat: place} for those seats of a match that are among the high scores."""
        return {best.seat: best.place for best in self.high_scores(rules, limit) if best.id == id}

    def achievements(self, match: Match) -> dict[int, Achievement]:
        """By seat, for the people who finished this stored match."""
        rules, places = rules_key(match.game.rules), self.places(match.game.rules, match.id)
        earlier = "FROM results WHERE rules = ? AND (played, number) < (?, ?)"
        found = {}
        for seat, player, total, *moment in self._rows(
            """SELECT seat, player, total, results.played, number
            FROM results JOIN matches USING (number) WHERE id = ? AND level IS NULL""",
            match.id,
        ):
            own = f"SELECT count(*), max(total + 0), avg(total) {earlier} AND player = ?"
            games, best, mean = (self._rows(own, rules, *moment, player) or [(0, None, None)])[0]
            record: Literal["new", "equalled"] | None = None
            if places.get(seat) == 1:
                equal = f"SELECT 1 {earlier} AND ranked = 1 AND total = ? LIMIT 1"
                record = "equalled" if self._rows(equal, rules, *moment, total) else "new"
            is_best = best is not None and match.game.sheets[seat].total > best
            found[seat] = Achievement(places.get(seat), record, is_best, games, best, mean)
        return found

    def players(self, rules: RuleSet | None = None) -> list[Player]:
        """People before computers, and those with the most games first."""
        return self._each(
            lambda key, name, level, games: Player(key, str(name), level, games),
            f"""SELECT counted.player, name, level, games FROM (
                SELECT player, count(*) AS games FROM results WHERE {_under(rules)} GROUP BY player
            ) AS counted JOIN results ON (number, seat) = (
                SELECT number, seat FROM results WHERE {_under(rules)} AND player = counted.player
                ORDER BY played DESC, number DESC LIMIT 1
            ) ORDER BY level IS NOT NULL, games DESC, counted.player""",
            rules and rules_key(rules),
        )

    def figures(self, player: str, rules: RuleSet) -> Figures | None:
        """None without a finished game."""
        found = self._each(
            Figures,
            """SELECT count(*), sum(outcome IS 'won'), sum(outcome IS 'drawn'),
                sum(outcome IS 'lost'), avg(total), max(CAST(total AS INTEGER)),
                avg(bonus IS NOT NULL), CAST(total(yatzys) AS INTEGER)
            FROM results WHERE player = ? AND rules = ? AND total + yatzys IS NOT NULL""",
            player,
            rules_key(rules),
        )
        return found[0] if found and found[0].games else None

    def field_means(self, player: str, rules: RuleSet) -> dict[str, float]:
        """In sheet order."""
        sheets = self._rows(
            """SELECT cells FROM results WHERE player = ?1 AND rules = ?2
            AND typeof(cells) = 'blob' AND length(cells) IN (?3, 2 * ?3)""",
            player,
            rules_key(rules),
            width := len(rules.fields),
        )
        sums = field_sums([sheet for (sheet,) in sheets], width)
        return {f: total / max(1, len(sheets)) for f, total in zip(rules.fields, sums, strict=True)}

    def unfinished(self, player: str, rules: RuleSet) -> int:
        """The games that the player left, or that wait to be resumed."""
        query = """SELECT count(DISTINCT number) FROM seats
            WHERE player = ? AND state IN ('open', 'left') AND rules = ?"""
        return sum(self._each(int, query, player, rules_key(rules)))

    def head_to_head(self, player: str, rules: RuleSet | None = None) -> list[HeadToHead]:
        """The most frequent opponent first."""
        return self._each(
            lambda key, name, level, games, wins, draws, _: HeadToHead(
                Player(key, str(name), level, games), wins, draws, games - wins - draws
            ),
            f"""SELECT player, name, level, count(*), sum(own > total), sum(own = total), {_LATEST}
            FROM (
                SELECT number, total AS own FROM results
                WHERE player = ?2 AND {_under(rules)}
            ) JOIN results USING (number)
            WHERE player != ?2 GROUP BY player ORDER BY count(*) DESC, player""",
            rules and rules_key(rules),
            player,
        )

    def scores(self, player: str, rules: RuleSet) -> list[Score]:
        """Totals and points given away over time, the oldest first."""
        return list(map(Score._make, self._rows(_SCORES, player, rules_key(rules))))

    def totals(self, player: str, rules: RuleSet) -> tuple[list[int], datetime, datetime] | None:
        """The totals of `scores` alone, which is much quicker, with the first and last date."""
        found = self._each(
            lambda text, first, last: (json.loads(text), moment_of(first), moment_of(last)),
            f"SELECT json_group_array(total), min(played), max(played) FROM ({_SCORES})",
            player,
            rules_key(rules),
        )
        return found[0] if found else None

    def mistakes(self, player: str, rules: RuleSet) -> list[KindCost]:
        """The kinds of mistake in the latest reviewed games, the costliest first."""
        games = self._each(
            lambda text: {str(kind): float(cost) for kind, cost in dict(json.loads(text)).items()},
            """SELECT costs FROM results WHERE player = ? AND rules = ? AND costs IS NOT NULL
            ORDER BY played DESC, number DESC LIMIT ?""",
            player,
            rules_key(rules),
            2 * TREND_GAMES,
        )
        # Fewer than three games on each side would show only noise as a trend.
        half = (len(games) + 1) // 2 if len(games) >= 6 else len(games)
        lately, before = games[:half], games[half:]

        def mean(kind: str, among: list[dict[str, float]]) -> float:
            return sum(game.get(kind, 0) for game in among) / len(among)

        costs = [
            KindCost(kind, mean(kind, lately), mean(kind, before) if before else None)
            for kind in sorted({kind for game in games for kind in game})
        ]
        return sorted(costs, key=lambda cost: -cost.lately)

    def days_played(self, player: str) -> list[date]:
        """The days whose game the player has finished, under any rules."""
        return self._each(
            date.fromisoformat,
            """SELECT DISTINCT day FROM attempts LEFT JOIN matches USING (id)
            WHERE player = ? AND finished IS NOT 0""",
            player,
        )

    def daily_players(self) -> list[str]:
        """The names of those who have tried a game of the day, the latest first."""
        query = "SELECT name, max(day) FROM attempts GROUP BY player ORDER BY 2 DESC, player"
        return self._each(lambda name, _: str(name), query)

    def faces(self) -> Faces:
        """Every die that was thrown here with a fresh seed, in unfinished games too."""
        sums = "total(ones), total(twos), total(threes), total(fours), total(fives), total(sixes)"
        rows = self._each(lambda *row: Faces(tuple(map(int, row))), f"SELECT {sums} FROM faces")
        return rows[0] if rows else Faces()

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self._read(lambda connection: connection.execute(query, values).fetchall(), [])

    def _each(self, make: Callable[..., T], query: str, *values: object) -> list[T]:
        """One value for each row. A garbled row does not hide the others."""
        made = []
        for row in self._rows(query, *values):
            with suppress(*GARBLED):
                made.append(make(*row))
        return made
