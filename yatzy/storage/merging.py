"""Merges a match from another window or a file with the stored state of the same match.

A game's list of moves only grows, so of two states of one match either one starts with all
the moves of the other, or they went different ways. Names are not compared, since a player
may have been renamed on one side only; the stored ones stay.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from yatzy.game import Game, Mark, Match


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
    moves, unknown = match.game.moves, Arrival.NEW
    while (known := find(arrived.id)) is not None:
        known_moves = known.game.moves
        if _setup(known) == _setup(match):
            arrived = with_names(arrived, known.game.players)
        if _setup(known) != _setup(match) or moves[: len(known_moves)] != known_moves[: len(moves)]:
            arrived = replace(arrived.marked(Mark.COPIED), id=_copy_id(match, known))
            unknown = Arrival.COPY
        elif len(moves) > len(known_moves):
            arrived = replace(arrived, marks=arrived.marks | known.marks)
            return Merge(Arrival.CONTINUED, arrived, arrived)
        elif len(moves) == len(known_moves) and not from_file:
            # A hint marks a match without a move; only moves can make it an imported one.
            arrived = replace(known, marks=known.marks | (arrived.marks - {Mark.IMPORTED}))
            return Merge(Arrival.KNOWN, arrived, arrived, changed=arrived.marks != known.marks)
        else:
            return Merge(Arrival.KNOWN, arrived, known, changed=False)
    return Merge(unknown, arrived, arrived)


def with_names(match: Match, names: Sequence[str]) -> Match:
    """The match as if its seats had had these names from the start."""
    game = match.game
    if tuple(names) == game.players:
        return match
    if len(names) != len(game.players):
        raise ValueError(f"expected {len(game.players)} names, not {len(names)}")
    return replace(match, game=Game.new(game.rules, names).replay(game.moves))


def _setup(match: Match) -> tuple[object, ...]:
    """The parts of a match that no move changes."""
    seats = match.levels
    return match.game.rules, seats, match.seed, match.take_back, match.mode, match.day


def _copy_id(match: Match, known: Match) -> str:
    """The same for every later state of this branch, so that a branch is copied only once."""
    from yatzy.game.record.format import derived_id  # slow to import, and rarely needed

    if _setup(match) != _setup(known):
        return derived_id(known.id)
    pairs = enumerate(zip(match.game.moves, known.game.moves, strict=False))
    fork = next(index for index, (ours, theirs) in pairs if ours != theirs)
    return derived_id(known.id, *match.game.moves[: fork + 1])
