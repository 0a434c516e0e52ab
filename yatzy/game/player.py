"""The people at the table: a player is a lasting id, with a name and a face."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from yatzy.game.face import COLOURS, PORTRAITS, Face, robot
from yatzy.game.names import free_names, name_key, readable_name

T = TypeVar("T")


class Player(NamedTuple):
    """One person. A merge is a link from one id to another, so it can be undone."""

    id: str
    name: str
    colour: int | None = None
    named: int = 0  # when they last got a new name, in microseconds since 1970
    merged_into: str | None = None
    merged: int = 0  # when that link was made
    portrait: str | None = None
    head_starts: Mapping[str, int] = {}  # by sheet, as `FairGame` keys them
    has_helper: bool = False
    edited: int = 0  # when they last chose their face, a head start or the helper


class Roster:
    """All players of one computer. Ids that are linked count as one player.

    That player has the id, face and choices of the one whom the links lead to, and the name that
    was given last. Of two players with one name, the later is shown as "Anna (2)".
    """

    def __init__(self, rows: Iterable[Player] = (), active: Collection[str] = ()) -> None:
        """`rows` come oldest first. `active` are the ids that have a game or any practice."""
        self.rows, self.active = {row.id: row for row in rows}, frozenset(active)
        self._linked: dict[str | None, list[str]] = defaultdict(list)
        for row in self.rows.values():
            self._linked[row.merged_into].append(row.id)
        self._root: dict[str, str] = {}
        self._members: dict[str, list[str]] = {}
        for id in (*self._linked[None], *self.rows):  # a garbled link leads nowhere, or round
            if id not in self._root:
                self._members[id] = [each for each in self.branch(id) if each not in self._root]
                self._root |= dict.fromkeys(self._members[id], id)
        namers = {root: self.namer(root) for root in self._members}
        order = sorted(namers, key=lambda r: (not self.is_active(r), namers[r].named, namers[r].id))
        names = dict(zip(order, free_names([namers[r].name for r in order]), strict=True))
        self.players = {root: self.rows[root]._replace(name=names[root]) for root in namers}
        self._by_name = {name_key(player.name): player for player in self.players.values()}

    def __getitem__(self, id: str) -> Player:
        """The player whom any of their ids stands for."""
        return self.players[self._root[id]]

    def __contains__(self, id: object) -> bool:
        return id in self.rows

    def named(self, name: str) -> Player | None:
        return self._by_name.get(name_key(name))

    def members(self, id: str) -> list[str]:
        """All ids of one player, each after the one that it is linked to."""
        return self._members[self._root[id]] if id in self else [id]

    def branch(self, id: str) -> list[str]:
        """An id and those that are linked to it, directly or not."""
        found = [id]
        for each in found:
            found += (linked for linked in self._linked.get(each, ()) if linked != id)
        return found

    def namer(self, id: str) -> Player:
        """The row that gives a player their name."""
        rows = (self.rows[each] for each in self.members(id))
        return max(rows, key=lambda row: (row.named, row.name, row.id))

    def is_active(self, id: str) -> bool:
        return not self.active.isdisjoint(self.members(id))

    def merged_into(self, id: str) -> list[Player]:
        """The rows merged into this player that have games or practice, and so can be separated."""
        linked = (each for each in self.members(id)[1:] if self.active & set(self.branch(each)))
        return [self.rows[each] for each in linked]

    def new_names(self, later: "Roster") -> dict[str, str]:
        """For each name here that a later roster has changed, the new one."""
        names = {each.name: later[id].name for id, each in self.players.items() if id in later}
        return {old: new for old, new in names.items() if old != new}

    def headings(self, recorded: Sequence[str], ids: Sequence[str]) -> tuple[str, ...]:
        """The present names for a game's columns, from the recorded names and the seats' ids.

        Somebody who has two columns after a merge is numbered in one of them.
        """
        names = [self[i].name if i in self else name for name, i in zip(recorded, ids, strict=True)]
        kept = [readable_name(a) == b or a == b for a, b in zip(recorded, names, strict=True)]
        taken = [name for name, stays in zip(recorded, kept, strict=True) if stays]
        new = iter(
            free_names([n for n, stays in zip(names, kept, strict=True) if not stays], taken)
        )
        return tuple(n if stays else next(new) for n, stays in zip(recorded, kept, strict=True))

    def faces(self, names: Sequence[str], levels: Sequence[str | None] = ()) -> tuple[Face, ...]:
        """The face for each seat. Of two players with one colour, the older keeps it.

        Somebody new gets the free colour and portrait that the fewest own.
        """
        robots = {seat: robot(level) for seat, level in enumerate(levels) if level}
        seats = {p.id: s for s, n in enumerate(names) if s not in robots and (p := self.named(n))}
        colours: dict[int, int] = {}
        portraits = dict(robots)
        for id, player in self.players.items():
            if id in seats and player.colour is not None and player.colour not in colours.values():
                colours[seats[id]] = player.colour
            if id in seats and player.portrait:
                portraits[seats[id]] = player.portrait
        active = [player for id, player in self.players.items() if self.is_active(id)]
        people_first = sorted(range(len(names)), key=robots.__contains__)
        _hand_out(colours, people_first, COLOURS, Counter(each.colour for each in active))
        _hand_out(portraits, people_first, PORTRAITS, Counter(each.portrait for each in active))
        return tuple(Face(colours[seat], portraits[seat]) for seat in range(len(names)))


def _hand_out(
    given: dict[int, T], seats: Iterable[int], stock: Sequence[T], owners: Counter[T | None]
) -> None:
    for seat in seats:
        if seat not in given:
            free = [each for each in stock if each not in given.values()]
            given[seat] = min(free or stock, key=owners.__getitem__)
