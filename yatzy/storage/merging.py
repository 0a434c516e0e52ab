"""Merges a match from another window or a file with the stored state of the same match.

A game's list of moves only grows, so of two states of one match either one starts with all
the moves of the other, or they went different ways. Names are not compared, since a player
may have been renamed on one side only; the stored ones stay.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum

from yatzy.game import IllegalMove, Mark, Match
from yatzy.game.record.format import derived_id
from yatzy.storage.naming import corresponding_names, nameless, with_names


class Arrival(StrEnum):
    """How a saved or imported match relates to what was stored before."""

    NEW = "new"
    KNOWN = "known"  # this state or a later one is there already
    CONTINUED = "continued"
    COPY = "copy"  # it went another way, and is kept under an id of its own


@dataclass(frozen=True)
class Merge:
    """The result of merging a match with its stored state."""

    arrival: Arrival
    match: Match  # the state that arrived, under the id and marks it has here
    latest: Match  # the state to keep
    changed: bool = True


def merge(match: Match, find: Callable[[str], Match | None], from_file: bool = False) -> Merge:
    """Compare a match with the state that `find` has under its id, and decide what to keep."""
    arrived = match.marked(Mark.IMPORTED) if from_file else match
    count, unknown = len(match.game.moves), Arrival.NEW
    while (known := find(arrived.id)) is not None:
        if _went_another_way(arrived, known):
            arrived = _with_known_names(arrived, known)
        if _went_another_way(arrived, known):
            arrived = replace(arrived.marked(Mark.COPIED), id=_copy_id(arrived, known))
            unknown = Arrival.COPY
        elif count > len(known.game.moves):
            arrived = arrived.with_marks_of(known)
            return Merge(Arrival.CONTINUED, arrived, arrived)
        elif count == len(known.game.moves) and not from_file:
            # A hint marks a match without a move; only moves can make it an imported one.
            own = replace(arrived, marks=arrived.marks - {Mark.IMPORTED})
            arrived = replace(
                known.with_marks_of(own), uncoached=own.uncoached, helpers=own.helpers
            )
            return Merge(Arrival.KNOWN, arrived, arrived, changed=arrived != known)
        else:
            return Merge(Arrival.KNOWN, arrived, known, changed=False)
    return Merge(unknown, arrived, arrived)


def leads_to(earlier: Match, later: Match) -> bool:
    """Whether the later match begins as the earlier does, and with all its moves."""
    if len(earlier.game.moves) > len(later.game.moves):
        return False
    if _went_another_way(earlier, later):
        earlier = _with_known_names(earlier, later)
    return not _went_another_way(earlier, later)


def _went_another_way(match: Match, known: Match) -> bool:
    ours, theirs = match.game.moves, known.game.moves
    return match.setup != known.setup or ours[: len(theirs)] != theirs[: len(ours)]


def _with_known_names(match: Match, known: Match) -> Match:
    """The match with `known`'s names, or unchanged if their setups differ by more than names."""
    with suppress(IllegalMove):
        renamed = with_names(match, corresponding_names(match.game, known.game))
        if renamed.setup == known.setup:
            return renamed
    return match


def _copy_id(match: Match, known: Match) -> str:
    """The id for a copy. Later states of one branch get the same, so it is copied only once."""
    if match.setup != known.setup:
        return derived_id(known.id)
    pairs = enumerate(zip(match.game.moves, known.game.moves, strict=False))
    fork = next(index for index, (ours, theirs) in pairs if ours != theirs)
    return derived_id(known.id, *map(nameless, match.game.moves[: fork + 1]))
