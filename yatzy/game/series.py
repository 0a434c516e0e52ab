"""A series: games that belong together. Each match names its own, and the standing is derived."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple, Protocol

from yatzy.game.mode import Mark
from yatzy.game.names import MAX_NAME_LENGTH, name_key, tidy_name

GAMES = range(2, 31)  # that can be planned
WINS = range(2, 11)


@dataclass(frozen=True)
class Plan:
    """So many games with the most points winning, or first to so many wins."""

    games: int = 0
    wins: int = 0
    name: str = ""

    def __post_init__(self) -> None:
        if not ((self.games in GAMES and not self.wins) or (self.wins in WINS and not self.games)):
            limits = f"{GAMES[0]} to {GAMES[-1]} games or {WINS[0]} to {WINS[-1]} wins"
            raise ValueError(f"a series is planned for either {limits}")
        object.__setattr__(self, "name", tidy_name(self.name))
        if len(self.name) > MAX_NAME_LENGTH:
            raise ValueError(f"the name of the series is longer than {MAX_NAME_LENGTH} characters")


class Series(NamedTuple):
    """What a match knows of its series."""

    id: str  # that of its first game
    number: int = 1  # puts the games in order, whatever the clock says
    plan: Plan | None = None  # None for a run of rematches


class SeriesGame(Protocol):
    """What a standing needs of a match. People have the names that the roster gives them now."""

    @property
    def id(self) -> str: ...
    @property
    def series(self) -> Series | None: ...
    @property
    def players(self) -> tuple[str, ...]: ...
    @property
    def levels(self) -> tuple[str | None, ...]: ...
    @property
    def totals(self) -> tuple[int, ...]: ...
    @property
    def winners(self) -> tuple[int, ...]: ...
    @property
    def left(self) -> frozenset[int]: ...
    @property
    def marks(self) -> frozenset[Mark]: ...
    @property
    def started(self) -> datetime: ...
    @property
    def played(self) -> datetime: ...


@dataclass(eq=False)
class Line:
    """One player's games in a series, by their places in `Standing.games`."""

    name: str
    level: str | None
    totals: dict[int, int] = field(default_factory=dict)
    won: set[int] = field(default_factory=set)  # a draw counts for all who share it

    @property
    def key(self) -> tuple[str, str | None]:
        return name_key(self.name), self.level

    @property
    def points(self) -> int:
        return sum(self.totals.values())

    @property
    def wins(self) -> int:
        return len(self.won)


class Standing:
    """How a series stands.

    Finished games count, up to the one that fulfils the plan. Who leaves keeps their points but
    takes no place, and who joins starts from nothing. A column that is renamed keeps its line.
    """

    def __init__(self, games: Iterable[SeriesGame], at: str | None = None) -> None:
        """Takes at least one game. With the id `at`, the standing during or just after that one."""
        games = _each_once(games, at)
        self.id, _, self.plan = series_of(games[0])
        self.games: list[SeriesGame] = []  # those that count
        self.current: SeriesGame | None = None  # the one under way
        self.seated: list[Line] = []  # by seat, in that game or else the last
        self.playing: list[Line] = []  # those of them who have not left
        self.lines: list[Line] = []  # everybody, in the order in which they came
        for game in (game for game in games if game.winners):
            self._count(game)
            if self.is_over or game.id == at:
                break
        unfinished = [game for game in games if not game.winners and at in (None, game.id)]
        if unfinished and not self.is_over:
            self.current = max(unfinished, key=lambda game: game.played)
            self._seat(self.current)

    @property
    def ranked(self) -> list[Line]:
        return sorted(self.playing, key=self.score, reverse=True)

    @property
    def leaders(self) -> list[Line]:
        """The players with the best score: once the series is over, its winners."""
        best = max(map(self.score, self.playing), default=0)
        return [line for line in self.playing if self.score(line) == best]

    @property
    def by_points(self) -> bool:
        return bool(self.plan and self.plan.games)

    @property
    def is_over(self) -> bool:
        """Whether the plan is fulfilled. Players level on the planned wins play on."""
        if self.plan is None or self.plan.games:
            return self.plan is not None and len(self.games) >= self.plan.games
        return len(self.leaders) == 1 and self.leaders[0].wins >= self.plan.wins

    @property
    def is_deciding(self) -> bool:
        """Whether the game after those that count may end the series."""
        if self.plan and self.plan.games:
            return len(self.games) + 1 == self.plan.games
        return bool(self.plan and not self.is_over and self.ranked[0].wins + 1 >= self.plan.wins)

    def ends_with(self, id: str) -> bool:
        return self.is_over and self.games[-1].id == id

    def score(self, line: Line) -> int:
        """A player's points or wins, whichever decide this series."""
        return line.points if self.by_points else line.wins

    def _count(self, game: SeriesGame) -> None:
        self._seat(game)
        for seat, line in enumerate(self.seated):
            line.totals[len(self.games)] = game.totals[seat]
            if seat in game.winners:
                line.won.add(len(self.games))
        self.games.append(game)

    def _seat(self, game: SeriesGame) -> None:
        table = [Line(*seat) for seat in zip(game.players, game.levels, strict=True)]
        if self.games and series_of(game).number == series_of(self.games[-1]).number + 1:
            for line, now in zip(self.playing, table, strict=False):  # a rematch keeps the columns
                is_gone = all(line.key != other.key for other in table)
                if is_gone and all(now.key != other.key for other in self.lines):
                    line.name = now.name
        known = {line.key: line for line in self.lines}
        self.lines += [line for line in table if line.key not in known]
        self.seated = [known.get(line.key, line) for line in table]
        self.playing = [line for seat, line in enumerate(self.seated) if seat not in game.left]


def series_of(game: SeriesGame) -> Series:
    """A game's series. One that names none starts its own."""
    return game.series or Series(game.id)


def _each_once(games: Iterable[SeriesGame], at: str | None) -> list[SeriesGame]:
    """The games in order. Of a game and its copies only one is kept: `at`, or a finished one."""
    kept: list[SeriesGame] = []
    kin: dict[tuple[int, datetime], list[SeriesGame]] = {}
    for game in sorted(games, key=lambda g: (g.id != at, not g.winners, _is_copy(g), g.id)):
        others = kin.setdefault((series_of(game).number, game.started), [])
        if not any(_is_copy(game) or _is_copy(other) for other in others):
            others.append(game)
            kept.append(game)
    return sorted(kept, key=lambda game: (series_of(game).number, game.played, game.id))


def _is_copy(game: SeriesGame) -> bool:
    return Mark.COPIED in game.marks
