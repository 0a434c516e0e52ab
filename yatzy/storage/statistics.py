"""High scores and players' figures, from the results of finished games."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from functools import partial
from itertools import chain
from typing import Any, Literal, NamedTuple, TypeVar

from yatzy.game import LEVELS, Match
from yatzy.game.names import name_key
from yatzy.game.player import Player, Roster
from yatzy.rules import FACES, RuleSet
from yatzy.rules.common_form import fields_by_common_id
from yatzy.storage.columns import (
    GARBLED,
    Reader,
    cells_of,
    field_sums,
    moment_of,
    rules_key,
)
from yatzy.storage.daily import FIRST_ATTEMPTS
from yatzy.storage.fairness import FaceCounts
from yatzy.storage.players import level_of, roster_of, select
from yatzy.storage.reviews import OWN_PLAY
from yatzy.storage.standings import FORM_GAMES
from yatzy.storage.summary import rules_as_played

T = TypeVar("T")

TOP = 10
_MOST_BARS = 30
RECENT_GAMES = 20  # a head start is suggested from at most so many
FEWEST_GAMES = 3  # and from at least so many

# A personal best is made on blank sheets, and with dice that the player has not seen before.
_MAY_BE_BEST = (
    f"(plain OR number IN (SELECT number FROM ({FIRST_ATTEMPTS}) JOIN matches USING (id)))"
)
# What `own_seat` began ahead of `seat`. Results leave head starts out, and summaries have them.
_AHEAD = """CASE WHEN number IN (
    SELECT number FROM matches WHERE instr(summary, '"head_starts"') AND json_valid(summary)
) THEN (
    SELECT total(value * ((key = own_seat) - (key = seat)))
    FROM matches, json_each(summary, '$.head_starts') WHERE matches.number = results.number
) ELSE 0 END"""
# The limits leave out what is garbled.
_SCORES = """SELECT played, CAST(total AS INTEGER) AS total, given_away + 0 FROM results
    WHERE {own} AND rules = :rules AND played BETWEEN 0 AND 32e9 AND total BETWEEN 0 AND 2e5
    ORDER BY played, number"""


class HighScore(NamedTuple):
    """One row of a rule set's high scores."""

    place: int  # from 1; equal totals share it
    name: str
    total: int
    played: datetime
    id: str
    seat: int
    pad: bool


class Participant(NamedTuple):
    """A person or a computer level that has finished games."""

    id: str
    name: str  # of a computer, its level
    level: str | None
    games: int


class Figures(NamedTuple):
    """One player's results and averages under one rule set."""

    games: int
    wins: int
    draws: int  # a shared first place
    losses: int  # a solo game is none of the three
    mean: float
    best: int | None  # None if no game may be a personal best
    bonus_rate: float  # from 0 to 1, of all columns
    yatzys: int


class BestGame(NamedTuple):
    """One player's highest total under any rules."""

    total: int
    rules: RuleSet
    played: datetime
    id: str


class HeadToHead(NamedTuple):
    """How often a player had a higher total than one opponent, in the games with both."""

    opponent: Participant  # its `games` are those against this player
    wins: int
    draws: int
    losses: int


class Achievement(NamedTuple):
    """How one person's total stands against the games before it, under the same rules."""

    place: int | None  # among the high scores
    record: Literal["new", "equalled"] | None  # the best of all high scores
    personal_best: bool  # above all of the player's earlier totals; not in a first game
    earlier_games: int
    earlier_best: int | None
    earlier_mean: float | None


class KindCost(NamedTuple):
    """The mean points a game that one kind of mistake costs a player."""

    kind: str
    lately: float


class Score(NamedTuple):
    """One player's total in one finished game, for the charts."""

    seconds: int  # since 1970; a chart of thousands needs the dates of only two
    total: int
    given_away: float | None  # None until reviewed

    @property
    def played(self) -> datetime:
        return moment_of(self.seconds)


class Bar(NamedTuple):
    """One bar of a histogram: how many games ended within a range of totals."""

    lowest: int
    highest: int
    games: int


def spread(scores: list[Score], width: int = 20) -> list[Bar]:
    """A histogram of the totals, from the lowest to the highest with no bar left out.

    Where the totals lie far apart, the bars are a multiple of `width` wide.
    """
    totals = [score.total for score in scores]
    width *= 1 + (max(totals, default=0) - min(totals, default=0)) // (width * _MOST_BARS)
    games = Counter(total // width for total in totals)
    steps = range(min(games), max(games) + 1) if games else ()
    return [Bar(step * width, (step + 1) * width - 1, games[step]) for step in steps]


def _under(rules: RuleSet | None) -> str:
    """The SQL condition for these rules, or for any. With `coalesce` no index could be used."""
    return "rules = :rules" if rules else "true"


class Statistics:
    """Queries for high scores, players' figures and the dice count.

    `player` is always a Participant's `id`. Rules that play the same share their figures.
    Head starts count in who won, and in no other figure.
    """

    def __init__(self, read: Reader) -> None:
        self._read = read

    def rule_sets(self, player: str = "") -> list[RuleSet]:
        """Those with a finished game, of one player or of anybody; the most played first.

        Each has the names and the order of fields of its latest game.
        """
        whose = "{own}" if player else "true"
        query = f"""SELECT rules, summary FROM (
            SELECT rules, count(*) AS games, number, max(played * 16777216 + number)
            FROM results WHERE {whose} GROUP BY 1
        ) JOIN matches USING (number) ORDER BY games DESC, 1"""
        return self._each(rules_as_played, query, player)

    def high_scores(self, rules: RuleSet, limit: int = TOP) -> list[HighScore]:
        """People's best totals; of equal ones the earlier comes first."""
        roster = self._roster()
        return self._each(
            lambda place, player, total, played, id, seat, pad: HighScore(
                place, roster[player].name, int(total), moment_of(played), id, seat, bool(pad)
            ),
            """SELECT rank() OVER (ORDER BY total DESC), player, total, best.played, id, seat, pad
            FROM (
                SELECT * FROM results WHERE rules = :rules AND ranked = 1
                ORDER BY total DESC, played, number, seat LIMIT :limit
            ) AS best JOIN matches USING (number) ORDER BY total DESC, best.played, number, seat""",
            rules=rules,
            limit=limit,
        )

    def places(self, rules: RuleSet, id: str, limit: int = TOP) -> dict[int, int]:
        """{seat: place} for those seats of a match that are among the high scores."""
        return {best.seat: best.place for best in self.high_scores(rules, limit) if best.id == id}

    def achievements(self, match: Match) -> dict[int, Achievement]:
        """By seat, for the people who finished this stored match."""
        rules, roster, found = match.game.rules, self._roster(), {}
        places = self.places(rules, match.id)
        earlier = "FROM results WHERE rules = :rules AND (played, number) < (:played, :number)"
        for seat, player, total, played, number in self._rows(
            """SELECT seat, player, total, results.played, number
            FROM results JOIN matches USING (number) WHERE id = :id""",
            id=match.id,
        ):
            if player not in roster:
                continue
            ask = partial(self._rows, player=player, rules=rules, played=played, number=number)
            figures = f"count(*), max(total + 0) FILTER (WHERE {_MAY_BE_BEST}), avg(total)"
            games, best, mean = (
                ask(f"SELECT {figures} {earlier} AND {{own}}") or [(0, None, None)]
            )[0]
            record: Literal["new", "equalled"] | None = None
            if places.get(seat) == 1:
                equal = f"SELECT 1 {earlier} AND ranked = 1 AND total = :total LIMIT 1"
                record = "equalled" if ask(equal, total=total) else "new"
            counts = bool(ask(f"SELECT 1 FROM results WHERE number = :number AND {_MAY_BE_BEST}"))
            is_best = counts and best is not None and match.game.sheets[seat].scored > best
            found[seat] = Achievement(places.get(seat), record, is_best, games, best, mean)
        return found

    def players(self, rules: RuleSet | None = None) -> list[Participant]:
        """People before computers, and those with the most games first."""
        query = f"SELECT player, count(*) FROM results WHERE {_under(rules)} GROUP BY player"
        found = [each for each, _ in self._by_participant(self._rows(query, rules=rules))]
        return sorted(found, key=lambda each: each.level is not None)

    def figures(self, player: str, rules: RuleSet) -> Figures | None:
        """None without a finished game."""
        found = self._each(
            Figures,
            f"""SELECT count(*), sum(outcome IS 'won'), sum(outcome IS 'drawn'),
                sum(outcome IS 'lost'), avg(total),
                max(CAST(total AS INTEGER)) FILTER (WHERE {_MAY_BE_BEST}),
                avg(bonus IS NOT NULL), CAST(total(yatzys) AS INTEGER)
            FROM results WHERE {{own}} AND rules = :rules AND total + yatzys IS NOT NULL""",
            player,
            rules,
        )
        if not (found and found[0].games):
            return None
        if rules.has_columns:
            return found[0]._replace(bonus_rate=self._bonus_rate_of_columns(player, rules))
        return found[0]

    def wins(self, player: str) -> int:
        """The number of games won under all rules, against people or computers."""
        query = "SELECT count(*) FROM results WHERE {own} AND outcome = 'won'"
        return sum(self._each(int, query, player))

    def best_game(self, player: str) -> BestGame | None:
        """The highest total, the earliest if tied. None if no game may be a personal best.

        Games with several columns would outdo all others, so they count only where none else does.
        """
        query = f"""SELECT total, rules, summary, best.played, id FROM (
            SELECT total, rules, played, number FROM results
            WHERE {{own}} AND rules = :rules AND {_MAY_BE_BEST} ORDER BY total DESC, played LIMIT 1
        ) AS best JOIN matches USING (number)"""

        def make(total: int, key: str, summary: str, played: int, id: str) -> BestGame:
            return BestGame(int(total), rules_as_played(key, summary), moment_of(played), id)

        found = (self._each(make, query, player, rules) for rules in self.rule_sets(player))
        return min(
            chain(*found), key=lambda g: (g.rules.has_columns, -g.total, g.played), default=None
        )

    def recent_mean(self, player: str, rules: RuleSet) -> float | None:
        """The mean of the latest games, without head starts. None while there are too few."""
        scores = self.scores(player, rules)[-RECENT_GAMES:]
        return sum(s.total for s in scores) / len(scores) if len(scores) >= FEWEST_GAMES else None

    def field_means(self, player: str, rules: RuleSet) -> dict[str, float]:
        """The mean points in each field, in sheet order, without the columns' multipliers."""
        sheets, fields = self._cells(player, rules), fields_by_common_id(rules).values()
        sums = dict(zip(fields, field_sums(sheets, len(fields)), strict=True))
        return {field: sums[field] / max(1, len(sheets)) for field in rules.fields}

    def unfinished(self, player: str, rules: RuleSet) -> int:
        """The number of games that the player left, or that wait to be resumed."""
        query = """SELECT count(DISTINCT number) FROM seats
            WHERE {own} AND state IN ('open', 'left') AND rules = :rules"""
        return sum(self._each(int, query, player, rules))

    def head_to_head(self, player: str, rules: RuleSet | None = None) -> list[HeadToHead]:
        """The most frequent opponent first."""
        rows = self._rows(
            f"""SELECT player, count(*), total(lead > 0), total(lead = 0) FROM (
                SELECT player, own - total + {_AHEAD} AS lead FROM (
                    SELECT number, seat AS own_seat, total AS own FROM results
                    WHERE {{own}} AND {_under(rules)}
                ) JOIN results USING (number) WHERE NOT {{own}}
                LIMIT -1  -- keeps SQLite from working out `lead` twice
            ) GROUP BY player""",
            player,
            rules,
        )
        return [
            HeadToHead(opponent, wins, draws, opponent.games - wins - draws)
            for opponent, (wins, draws) in self._by_participant(rows)
        ]

    def scores(self, player: str, rules: RuleSet) -> list[Score]:
        """Totals and points given away over time, the oldest first."""
        return list(map(Score._make, self._rows(_SCORES, player, rules)))

    def own_play(self, player: str, rules: RuleSet, limit: int) -> list[Score]:
        """The latest of the `scores` that show how well the player plays, the oldest first."""
        query = f"""SELECT played, total, given_away + 0 FROM results
            WHERE {{own}} AND rules = :rules AND played BETWEEN 0 AND 32e9 AND {OWN_PLAY}
            ORDER BY played DESC, number DESC LIMIT :limit"""
        return self._each(Score, query, player, rules, limit=limit)[::-1]

    def totals(self, player: str, rules: RuleSet) -> tuple[list[int], datetime, datetime] | None:
        """The totals of `scores` alone, which is much quicker, with the first and last date."""
        found = self._each(
            lambda text, first, last: (json.loads(text), moment_of(first), moment_of(last)),
            f"SELECT json_group_array(total), min(played), max(played) FROM ({_SCORES})",
            player,
            rules,
        )
        return found[0] if found else None

    def mistakes(self, player: str, rules: RuleSet) -> list[KindCost]:
        """The kinds of mistake in the latest reviewed games without help, the costliest first."""
        games = self._each(
            lambda text: {str(kind): float(cost) for kind, cost in dict(json.loads(text)).items()},
            f"""SELECT costs FROM results WHERE {{own}} AND rules = :rules AND costs IS NOT NULL
            AND {OWN_PLAY} ORDER BY played DESC, number DESC LIMIT :limit""",
            player,
            rules,
            limit=FORM_GAMES,
        )
        costs = [
            KindCost(kind, sum(game.get(kind, 0) for game in games) / len(games))
            for kind in sorted({kind for game in games for kind in game})
        ]
        return sorted(costs, key=lambda cost: -cost.lately)

    def days_played(self, player: str, late: bool = False) -> list[date]:
        """The days of the player's finished first attempts: those in time, or the late ones."""
        query = f"SELECT DISTINCT day FROM ({FIRST_ATTEMPTS}) WHERE finished AND late = {late:d}"
        return self._each(date.fromisoformat, query, player)

    def daily_players(self) -> list[Player]:
        """Those who have tried a game of the day, the latest first."""
        roster, query = self._roster(), "SELECT player, max(day) FROM attempts GROUP BY player"
        days = self._each(lambda id, day: (date.fromisoformat(day), roster[id]), query)
        days.sort(key=lambda each: (-each[0].toordinal(), name_key(each[1].name)))
        return list({player.id: player for _, player in days}.values())

    def faces(self) -> FaceCounts:
        """Every die that was thrown here with a fresh seed, in unfinished games too."""
        sums = "total(ones), total(twos), total(threes), total(fours), total(fives), total(sixes)"
        rows = self._each(
            lambda *row: FaceCounts(tuple(map(int, row))), f"SELECT {sums} FROM faces"
        )
        return rows[0] if rows else FaceCounts()

    def _cells(self, player: str, rules: RuleSet) -> list[bytes]:
        query = """SELECT cells FROM results WHERE {own} AND rules = :rules
            AND typeof(cells) = 'blob' AND length(cells) IN (:width, 2 * :width)"""
        return [cells for (cells,) in self._rows(query, player, rules, width=len(rules.fields))]

    def _bonus_rate_of_columns(self, player: str, rules: RuleSet) -> float:
        sheets = (cells_of(blob, len(rules.fields)) for blob in self._cells(player, rules))
        firsts = range(0, len(rules.fields), len(rules.layout))
        sums = [sum(cells[first : first + len(FACES)]) for cells in sheets for first in firsts]
        return sum(upper >= rules.bonus_at for upper in sums) / max(1, len(sums))

    def _roster(self) -> Roster:
        return self._read(roster_of, Roster())

    def _by_participant(self, rows: list[Any]) -> list[tuple[Participant, list[int]]]:
        """Adds up the rows of each one's ids: an id, its games, and further counts."""
        roster, sums = self._roster(), defaultdict[tuple[str, str, str | None], list[Any]](list)
        for id, *counts in rows:
            if id in roster:
                sums[roster[id].id, roster[id].name, None].append(counts)
            elif (level := level_of(str(id))) in LEVELS:
                sums[id, str(level), level].append(counts)
        found = []
        for who, counted in sums.items():
            games, *rest = (int(sum(column)) for column in zip(*counted, strict=True))
            found.append((Participant(*who, games), rest))
        return sorted(
            found, key=lambda each: (-each[0].games, not each[0].level, name_key(each[0].name))
        )

    def _rows(
        self, query: str, player: str = "", rules: RuleSet | None = None, **values: object
    ) -> list[Any]:
        """See `select` for `{own}`."""
        key = rules and rules_key(rules)
        return self._read(lambda db: select(db, query, player, rules=key, **values), [])

    def _each(
        self,
        make: Callable[..., T],
        query: str,
        player: str = "",
        rules: RuleSet | None = None,
        **values: object,
    ) -> list[T]:
        """One value for each row. A garbled row does not hide the others."""
        made = []
        for row in self._rows(query, player, rules, **values):
            with suppress(*GARBLED):
                made.append(make(*row))
        return made
