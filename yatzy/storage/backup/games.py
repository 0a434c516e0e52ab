"""Brings the games of a backup together with those here.

A match and its copies are a family. Where the two sides differ in one, all its states are reduced
to the ways that it went. The result does not depend on which side restores, so two computers
agree on which way is the match itself, and neither holds a way twice.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from sqlite3 import Connection
from typing import Any

from yatzy.game import Hold, Join, Mark, Match, Rename
from yatzy.game.record.format import derived_id
from yatzy.storage.match_rows import MatchRows
from yatzy.storage.merging import Arrival, leads_to, merge
from yatzy.storage.naming import nameless
from yatzy.storage.snapshot import Report
from yatzy.storage.summary import seated

_TABLES_OF_A_MATCH = ("matches", "records", "seats", "results", "faces")
_AT_A_TIME = 250
_COPIED = frozenset({Mark.COPIED})


@dataclass(frozen=True)
class _State:
    """A match as one side has it."""

    match: Match
    seats: tuple[str, ...]  # the players' ids
    is_ours: bool

    @cached_property
    def settled(self) -> Match:
        """The match without its trailing holds, which do not count as playing on."""
        game, count = self.match.game, len(self.match.game.moves)
        while count and isinstance(game.moves[count - 1], Hold):
            count -= 1
        if count == len(game.moves):
            return self.match
        return replace(self.match, game=game.start.replay(game.moves[:count]))

    @property
    def progress(self) -> tuple[int, int]:
        return len(self.settled.game.moves), len(self.match.game.moves)

    @property
    def is_copy(self) -> bool:
        return Mark.COPIED in self.match.marks

    def includes(self, other: "_State") -> bool:
        """Whether this is the other state or a later one of it."""
        is_kin = self.match.id == other.match.id or self.is_copy or other.is_copy
        has_gone_on = self.progress[0] > other.progress[0]
        return is_kin and leads_to(other.settled if has_gone_on else other.match, self.match)

    def with_marks_of(self, earlier: "_State") -> "_State":
        """This state with an earlier one's marks, and with its id if that one is no copy."""
        theirs = earlier.match
        theirs = replace(theirs, marks=theirs.marks - {Mark.IMPORTED, Mark.COPIED})
        match = self.match.with_marks_of(theirs)
        if earlier.is_copy:
            return replace(self, match=match)
        match = replace(match, id=theirs.id, marks=match.marks - _COPIED)
        return _State(match, self.seats, earlier.is_ours or (self.is_ours and not self.is_copy))


class GameChanges:
    """What becomes of a backup's games. Nothing is written before `carry_out`."""

    def __init__(self, ours: Connection, theirs: Connection) -> None:
        self._ours, self._theirs = ours, theirs
        self.arrivals: Counter[Arrival] = Counter()
        self._our_numbers, self._their_numbers = (
            dict(each.execute("SELECT id, number FROM matches ORDER BY number"))
            for each in (ours, theirs)
        )
        self._unknown: list[str] = []
        self._differing: list[list[str]] = []  # the ids of each such family
        for family in self._families():
            here, there = ([i for i in family if i in ids] for ids in self._numbers)
            if not here:
                self._unknown += there
            elif here == there and all(map(self._has_equal_records, here)):
                self.arrivals[Arrival.KNOWN] += len(there)
            elif there:
                self._differing.append(family)
                self._count(family)
        self.arrivals = +(self.arrivals + Counter({Arrival.NEW: len(self._unknown)}))

    @property
    def undeleted(self) -> int:
        """How many of the new games were deleted here."""
        deleted = {id for (id,) in self._ours.execute("SELECT id FROM deleted")}
        return len(deleted & self._their_numbers.keys() - self._our_numbers.keys())

    def shared_seats(self) -> Iterator[tuple[str, str]]:
        """Our player and theirs, for each seat of the games that both sides have."""
        for id in self._our_numbers.keys() & self._their_numbers.keys():
            ours = seated(self._ours, self._our_numbers[id])
            yield from zip(ours, seated(self._theirs, self._their_numbers[id]), strict=False)

    def carry_out(self, report: Report) -> None:
        steps, rows = len(self._differing) + len(self._unknown), MatchRows()
        for done, family in enumerate(self._differing):
            report(done, steps)
            states = self._states(family)
            ways, known = _ways(states), {s.match.id: s for s in states if s.is_ours}
            for id in known.keys() - ways.keys():
                rows.remove(self._ours, id)
            for id, way in ways.items():
                if replace(way, is_ours=True) != known.get(id):
                    rows.put(self._ours, way.match, way.seats)
        numbers = sorted(self._their_numbers[id] for id in self._unknown)
        for start in range(0, len(numbers), _AT_A_TIME):
            report(len(self._differing) + start, steps)
            self._copy(numbers[start : start + _AT_A_TIME])

    @property
    def _numbers(self) -> tuple[dict[str, int], dict[str, int]]:
        return self._our_numbers, self._their_numbers

    def _families(self) -> Iterable[list[str]]:
        """The ids of each match and its copies, which are known by their equal start time."""
        starts = "SELECT id, started FROM matches JOIN seats USING (number) WHERE seat = 0"
        copies = f"""{starts} AND summary LIKE '%"{Mark.COPIED}"%'"""
        sides = self._theirs, self._ours
        forked = {started for side in sides for _, started in side.execute(copies)}
        kin = {id: at for side in sides for id, at in side.execute(starts) if at in forked}
        families: dict[object, list[str]] = defaultdict(list)
        for id in self._their_numbers | self._our_numbers:
            families[kin.get(id, id)].append(id)
        return families.values()

    def _has_equal_records(self, id: str) -> bool:
        query = "SELECT record FROM records WHERE number = ?"
        ours = self._ours.execute(query, [self._our_numbers[id]]).fetchone()
        return bool(ours == self._theirs.execute(query, [self._their_numbers[id]]).fetchone())

    def _states(self, family: list[str]) -> list[_State]:
        """A family's readable states on both sides. Replaying takes milliseconds for each."""
        return [
            _State(match, seated(side, numbers[id]), side is self._ours)
            for side, numbers in zip((self._ours, self._theirs), self._numbers, strict=True)
            for id in family
            if id in numbers and (match := MatchRows().recorded(side, id))
        ]

    def _count(self, family: list[str]) -> None:
        states = self._states(family)
        ours = [state for state in states if state.is_ours]
        for theirs in (state for state in states if not state.is_ours):
            if any(state.includes(theirs) for state in ours):
                arrival = Arrival.KNOWN
            elif any(map(theirs.includes, ours)):
                arrival = Arrival.CONTINUED
            elif theirs.is_copy or any(state.match.id == theirs.match.id for state in ours):
                arrival = Arrival.COPY
            else:
                arrival = Arrival.NEW
            self.arrivals[arrival] += 1

    def _copy(self, numbers: list[int]) -> None:
        (last,) = self._ours.execute("SELECT coalesce(max(number), 0) FROM matches").fetchone()
        renumbered = {number: new for new, number in enumerate(numbers, last + 1)}
        among = f"number IN ({', '.join('?' * len(numbers))})"
        for table in _TABLES_OF_A_MATCH:
            rows = self._theirs.execute(f"SELECT * FROM {table} WHERE {among}", numbers)
            copy_rows(self._ours, table, ((renumbered[number], *rest) for number, *rest in rows))


def copy_rows(connection: Connection, table: str, rows: Iterable[tuple[Any, ...]]) -> None:
    width = len(connection.execute(f"SELECT * FROM {table} LIMIT 0").description)
    connection.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * width)})", rows)


def _ways(states: list[_State]) -> dict[str, _State]:
    """The latest state of each way that a family went, by the id that it gets."""
    ways: list[_State] = []
    for state in sorted(states, key=_latest_first):
        later = [place for place, way in enumerate(ways) if way.includes(state)]
        if later:
            place = min(later, key=lambda place: ways[place].match.id != state.match.id)
            ways[place] = ways[place].with_marks_of(state)
        else:
            ways.append(state)
    matches: dict[str, Match] = {}
    placed = {}
    for way in sorted(ways, key=_claim):
        match = merge(way.match, matches.get).latest
        matches[match.id], placed[match.id] = match, replace(way, match=match)
    return placed


def _latest_first(state: _State) -> tuple[Any, ...]:
    """Sort key: the most moves first, and then a played state before an imported one."""
    match = state.match
    # The same move may have brought in other people on the two sides.
    seats = state.seats if any(isinstance(m, Rename | Join) for m in match.game.moves) else ()
    further = [-count for count in state.progress]
    return further, Mark.IMPORTED in match.marks, match.played, seats, match.id, not state.is_ours


def _claim(way: _State) -> tuple[Any, ...]:
    """Sort key for who keeps the match's id: the first to finish, or else the longest."""
    game = way.settled.game
    finished = (0, way.match.played) if game.is_over else (1, -len(game.moves))
    return way.is_copy, finished, derived_id("", *map(nameless, game.moves)), not way.is_ours
