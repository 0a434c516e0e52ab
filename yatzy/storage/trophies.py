"""Who has which trophy, and from which game. `results` has what each seat did."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from datetime import date, timedelta
from sqlite3 import Connection
from typing import Any, NamedTuple

from yatzy.game.player import Roster
from yatzy.game.trophies import TROPHIES, earned, end_of_first_week, nearest, run_up_to
from yatzy.storage.columns import GARBLED, Reader, Writer, local_time, moment_of, trophies_text
from yatzy.storage.daily import FIRST_ATTEMPTS
from yatzy.storage.match_rows import MatchRows
from yatzy.storage.players import roster_of, select

BySeat = Mapping[int, Collection[str]]

# For each set of trophies that a player has earned in one game, the first such game.
_FIRSTS = """SELECT player, trophies, min(played * 16777216 + number), played, number FROM results
    WHERE played BETWEEN 0 AND 32e9 AND {counts} GROUP BY player, trophies"""
_ORDINARY = _FIRSTS.format(counts="plain = 1")
_DAILY = _FIRSTS.format(
    counts=f"number IN (SELECT number FROM ({FIRST_ATTEMPTS}) JOIN matches USING (id))"
)


class Won(NamedTuple):
    """A trophy, and the first game that earned it."""

    trophy: str
    day: date
    id: str | None  # None once the last game of a week is deleted: the week stands


class Goal(NamedTuple):
    """A trophy to go for."""

    trophy: str
    days: int  # of a week that is under way; otherwise 0


class Trophies:
    """Queries for trophies. `player` is any of a person's ids."""

    def __init__(
        self,
        read: Reader,
        change: Writer,
        days_played: Callable[[str], list[date]],
        series_won: Callable[[str], Sequence[str]],
    ) -> None:
        """`series_won` gives the ids of the deciding games, the oldest first."""
        self._read, self._change = read, change
        self._days_played, self._series_won = days_played, series_won

    def counts(self) -> dict[str, int]:
        """How many trophies each person has, by their id in the roster."""
        roster = self._read(roster_of, Roster())
        return {id: len(found) for id, found in self._firsts(roster, roster.players).items()}

    def won(self, player: str) -> list[Won]:
        """A player's trophies, in the order of `TROPHIES`."""
        roster = self._read(roster_of, Roster())
        if player not in roster:
            return []
        (firsts,) = self._firsts(roster, [roster[player].id]).values()
        won = []
        for trophy in filter(firsts.__contains__, TROPHIES):
            day, number = firsts[trophy]
            ids = self._rows("SELECT id FROM matches WHERE number = :number", number=number)
            won.append(Won(trophy, day, str(ids[0][0]) if ids else None))
        return won

    def goals(self, player: str, won: Collection[Won], today: date) -> list[Goal]:
        """The nearest trophies not yet won. A streak up to yesterday still counts."""
        days = set(self._days_played(player))
        streak = run_up_to(today, days) or run_up_to(today - timedelta(1), days)
        wanted = nearest({each.trophy for each in won}, streak)
        return [Goal(trophy, streak if trophy == "week" else 0) for trophy in wanted]

    def new_in(self, id: str) -> dict[int, list[str]]:
        """By seat, the trophies that this game was the first to earn.

        Nothing for a player with an earlier game that is still `unread`, which may have them.
        """
        roster, new = self._read(roster_of, Roster()), {}
        seats = self._rows(
            """SELECT seat, player, trophies, results.played, number
            FROM results JOIN matches USING (number) WHERE id = :id ORDER BY seat""",
            id=id,
        )
        people = {seat: roster[player].id for seat, player, *_ in seats if player in roster}
        firsts = self._firsts(roster, set(people.values()))
        unread = "SELECT 1 FROM results WHERE {own} AND trophies IS NULL AND played <= :at LIMIT 1"
        for seat, player, text, played, number in seats:
            if seat in people and not self._rows(unread, player, at=played):
                # After a merge, one player may have two seats.
                own, first = {*str(text).split(), "series", "week"}, firsts[people[seat]]
                new[seat] = [
                    t for t in TROPHIES if t in own & first.keys() and first[t][1] == number
                ]
        return {seat: trophies for seat, trophies in new.items() if trophies}

    def unread(self, limit: int) -> list[str]:
        """The ids of the oldest games that an earlier version stored without their trophies."""
        query = """SELECT id FROM matches WHERE number IN (
            SELECT number FROM results WHERE trophies IS NULL
        ) AND typeof(id) = 'text' ORDER BY played LIMIT :limit"""
        return [id for (id,) in self._rows(query, limit=limit)]

    def read(self, id: str) -> BySeat | None:
        """Replays a game, which takes milliseconds. None if the database cannot be read."""

        def replay(connection: Connection) -> BySeat:
            match = MatchRows().recorded(connection, id)
            return earned(match) if match else {}

        return self._read(replay, None)

    def keep(self, games: Mapping[str, BySeat]) -> bool:
        """Store what was `read`, unless a game has changed since. Whether any of it was stored."""
        stored = 0

        def write(connection: Connection) -> None:
            nonlocal stored
            query = """UPDATE results SET trophies = :text WHERE trophies IS NULL
                AND number = (SELECT number FROM matches WHERE id = :id)
                AND seat IS coalesce(:seat, seat)"""
            rows = [
                {"id": id, "seat": seat, "text": trophies_text(trophies)}
                for id, seats in games.items()
                for seat, trophies in (*seats.items(), (None, ()))  # the other seats have none
            ]
            stored = connection.executemany(query, rows).rowcount

        return self._change(write) and stored > 0

    def _firsts(
        self, roster: Roster, players: Collection[str]
    ) -> dict[str, dict[str, tuple[date, int | None]]]:
        """For each of these players and their trophies, the day and number of the first game."""
        daily = {
            roster[id].id
            for (id,) in self._rows("SELECT DISTINCT player FROM attempts")
            if id in roster and roster[id].id in players
        }
        rows = self._rows(_ORDINARY)
        for player in daily:
            rows += self._rows(_DAILY, player)
        games = defaultdict[str, dict[str, tuple[int, int]]](dict)
        for player, text, _, played, number in sorted(rows, key=lambda row: -row[2]):
            if player in roster:
                games[roster[player].id] |= dict.fromkeys(str(text).split(), (played, number))
        firsts: dict[str, dict[str, tuple[date, int | None]]] = {}
        for player in players:
            if roster.is_active(player) and (deciders := self._series_won(player)):
                query = "SELECT played, number FROM matches WHERE id = :id"
                if found := self._rows(query, id=deciders[0]):
                    games[player]["series"] = found[0]
            firsts[player] = {}
            for trophy in games[player].keys() & TROPHIES:
                with suppress(*GARBLED):
                    played, number = games[player][trophy]
                    firsts[player][trophy] = local_time(moment_of(played)).date(), number
            if player in daily and (day := end_of_first_week(self._days_played(player))):
                query = f"""SELECT min(number) FROM ({FIRST_ATTEMPTS}) AS first
                    JOIN matches USING (id) WHERE first.finished AND day = :day"""
                found = self._rows(query, player, day=day.isoformat())
                firsts[player]["week"] = day, found[0][0] if found else None
        return firsts

    def _rows(self, query: str, player: str = "", **values: object) -> list[Any]:
        """See `select` for `{own}`."""
        return self._read(lambda db: select(db, query, player, **values), [])
