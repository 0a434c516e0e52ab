"""Finds the games of a series, and lists the series."""

from collections.abc import Callable, Iterable
from sqlite3 import Connection

from yatzy.game import Match
from yatzy.game.player import Roster
from yatzy.game.series import Standing, series_of
from yatzy.storage.columns import Reader
from yatzy.storage.players import roster_of
from yatzy.storage.summary import Summary, stored_summary


class StoredSeries:
    """The series among the stored games, and among those that wait to be stored."""

    def __init__(self, read: Reader, waiting: Callable[[], Iterable[Match]]) -> None:
        self._read, self._waiting = read, waiting
        self._known: tuple[object, dict[str, list[str]]] = None, {}

    def games_with(self, match: Match) -> list[Summary]:
        """This match as it is given, and the other games of its series."""
        id = series_of(Summary.of(match)).id
        stored: list[Summary] = self._read(lambda db: _games(db, roster_of(db), id), [])
        return _brought_up_to_date(id, stored, [*self._waiting(), match])

    def latest(self, limit: int, offset: int = 0, planned: bool = False) -> list[Standing]:
        """The last played first. With `planned`, without the mere runs of rematches."""
        query = """SELECT series FROM matches WHERE series IS NOT NULL AND planned >= ?
            GROUP BY series ORDER BY max(played) DESC, max(number) DESC LIMIT ? OFFSET ?"""
        return self._read(lambda db: self._standings(db, query, planned, limit, offset), [])

    def won(self, player: str) -> list[str]:
        """The games that ended the planned series which a person won outright, oldest first."""
        roster, winners = self._read(self._winners, (Roster(), dict[str, list[str]]()))
        return list(winners.get(roster[player].id, ())) if player in roster else []

    def _winners(self, connection: Connection) -> tuple[Roster, dict[str, list[str]]]:
        """The roster, and `won` for every player. Cached until a game or a player changes."""
        planned = "FROM matches WHERE series IS NOT NULL AND planned"
        roster = roster_of(connection)
        state = roster.rows, connection.execute(f"SELECT id, summary {planned}").fetchall()
        if state != self._known[0]:
            found = self._standings(connection, f"SELECT DISTINCT series {planned}")
            ended = [each for each in found if each.is_over and len(each.lines) > 1]
            winners: dict[str, list[str]] = {}
            for standing in sorted(ended, key=lambda each: each.games[-1].played):
                first, *tied = standing.leaders
                if not (tied or first.level) and (player := roster.named(first.name)):
                    winners.setdefault(player.id, []).append(standing.games[-1].id)
            self._known = state, winners
        return roster, self._known[1]

    def _standings(self, connection: Connection, query: str, *values: object) -> list[Standing]:
        roster = roster_of(connection)
        found = (
            _brought_up_to_date(id, _games(connection, roster, id), self._waiting())
            for (id,) in connection.execute(query, values).fetchall()
        )
        return [Standing(games) for games in found if games]


def _games(connection: Connection, roster: Roster, id: str) -> list[Summary]:
    rows = connection.execute(
        "SELECT number, id, summary FROM matches WHERE series = :id OR id = :id", {"id": id}
    )
    return [stored_summary(connection, roster, *row) for row in rows]


def _brought_up_to_date(id: str, stored: list[Summary], newer: Iterable[Match]) -> list[Summary]:
    """One series' games, with `newer` ones in place of stored ones, and without garbled ones."""
    games = {game.id: game for game in (*stored, *map(Summary.of, newer))}
    return [game for game in games.values() if series_of(game).id == id]
