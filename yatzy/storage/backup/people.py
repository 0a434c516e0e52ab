"""Brings the players of a backup together with those here.

Two players are one afterwards only if no side that knows both has them apart. So a restore never
joins two who are separate here, and two computers agree once each has restored the other's backup.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from yatzy.game.names import name_key
from yatzy.game.player import Player, Roster
from yatzy.storage.players import now


class Pair(NamedTuple):
    """Two players who are one on one side, or who come to have the same name."""

    ids: tuple[str, str]
    names: tuple[str, str]


class PlayerChanges:
    """The `rows` of all players after a restore, and what to tell of them."""

    def __init__(
        self, ours: Roster, theirs: Roster, made: int, shared_seats: Iterable[tuple[str, str]]
    ) -> None:
        """`shared_seats` has our id and theirs for each seat of the games that both sides have."""
        self.before, self._theirs = ours, theirs
        self.rows = dict(ours.rows)
        self._apart: list[tuple[str, str]] = []
        for id in ours.players:
            # A backup from before a merge says nothing against it.
            if all(ours.rows[each].merged <= made for each in ours.members(id)):
                self._split(ours.members(id))
        for row in theirs.rows.values():
            self._take(row)
        matches = self._matches(shared_seats, is_of_version_2=not made)
        for id in theirs.players:
            known = [each for each in theirs.members(id) if each in ours]
            if id not in ours and (into := known[0] if known else matches.get(id)):
                self.rows[id] = self.rows[id]._replace(merged_into=into, merged=now())
            self._apart += ((each, known[0]) for each in known[1:])

        after = Roster(self.rows.values(), ours.active | theirs.active)
        new = (id for id in after.players if id not in ours and after.is_active(id))
        self.added = [after[id].name for id in new]
        self.matched = [
            ours[id].name for id in dict.fromkeys(matches.values()) if ours.is_active(id)
        ]
        self.renamed = ours.new_names(after)
        self.pairs = self._pairs(after)

    def _split(self, members: list[str]) -> None:
        """Unlink those of one player's ids that are separate players in the backup."""
        theirs = self._theirs
        first = next((theirs[id].id for id in members if id in theirs), "")
        sides: dict[str | None, str] = {}  # the backup's player, by id
        roots: dict[str, str] = {}  # by side
        for id in members:
            row = self.rows[id]
            sides[id] = side = theirs[id].id if id in theirs else sides.get(row.merged_into, first)
            if side != sides.get(row.merged_into):
                self.rows[id] = row._replace(merged_into=roots.get(side))
            roots.setdefault(side, id)
        self._apart += ((id, members[0]) for id in roots.values())

    def _take(self, theirs: Player) -> None:
        """Take in a row of the backup. The later name wins, as do the later face and choices."""
        ours = self.rows.setdefault(theirs.id, theirs)
        named, name = max((row.named, row.name) for row in (ours, theirs))
        chosen = theirs if theirs.edited > ours.edited else ours
        self.rows[ours.id] = chosen._replace(
            name=name, named=named, merged_into=ours.merged_into, merged=ours.merged
        )

    def _matches(
        self, shared_seats: Iterable[tuple[str, str]], is_of_version_2: bool
    ) -> dict[str, str]:
        """For players of the backup who are unknown here, our player who is the same person.

        That is who has their seats in the same games, or else their name, and is unknown there.
        """
        ours, theirs = self.before, self._theirs
        strangers = {
            i for i in theirs.players if not any(map(ours.__contains__, theirs.members(i)))
        }
        free = {i for i in ours.players if not any(map(theirs.__contains__, ours.members(i)))}
        seats = Counter(
            (theirs[their].id, ours[our].id)
            for our, their in shared_seats
            if our in ours and their in theirs
        )
        namesakes = {(i, own.id) for i in strangers if (own := ours.named(theirs[i].name))}
        matches: dict[str, str] = {}
        for their, our in sorted(
            {*seats, *namesakes}, key=lambda p: (p not in seats, p not in namesakes, -seats[p], p)
        ):
            # Version 2 merged without a link, so several of its players may be one of ours.
            is_free = our in free or (is_of_version_2 and (their, our) in seats)
            if their in strangers and is_free and their not in matches:
                matches[their] = our
                free.discard(our)
        return matches

    def _pairs(self, after: Roster) -> list[Pair]:
        holders = defaultdict(list)
        for id in after.players:
            holders[name_key(after.namer(id).name)].append(id)
        for key, (first, *others) in holders.items():
            self._apart += ((id, first) for id in others if not self._had_name(key, first, id))
        pairs: dict[frozenset[str], Pair] = {}
        for one, other in ((after[a], after[b]) for a, b in self._apart):
            if one != other and after.is_active(one.id) and after.is_active(other.id):
                pair = Pair((one.id, other.id), (one.name, other.name))
                pairs.setdefault(frozenset(pair.ids), pair)
        return list(pairs.values())

    def _had_name(self, key: str, *ids: str) -> bool:
        ours = self.before
        return all(id in ours and name_key(ours.namer(id).name) == key for id in ids)
