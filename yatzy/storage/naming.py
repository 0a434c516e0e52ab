"""Gives a match other names, as if its players had had them from the start."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain, count

from yatzy.game import Game, Join, Match, Move, Rename
from yatzy.game.names import MAX_NAME_LENGTH, name_key


def with_names(match: Match, changes: Mapping[str, str]) -> Match:
    """`changes` gives the new name for each old one. IllegalMove if they do not fit the game."""
    if all(old == new for old, new in changes.items()):
        return match
    game, names = match.game, dict(changes)

    def new(name: str) -> str:
        if name not in names:  # another spelling, or a name that was given up during the game
            same = (names[old] for old in names if name_key(old) == name_key(name))
            names[name] = next(same, None) or free_heading(name, names.values())
        return names[name]

    setup = game.setup._replace(players=tuple(map(new, game.setup.players)))
    moves = [
        replace(m, name=new(m.name)) if isinstance(m, Rename | Join) else m for m in game.moves
    ]
    return replace(match, game=Game.set_up(setup).replay(moves))


def with_person_renamed(match: Match, old: str, new: str) -> Match:
    """Unchanged if no person of the old name sits there."""
    names = {name: name for name in match.game.players}
    for name, level in zip(match.game.players, match.levels, strict=True):
        if not level and name_key(name) == name_key(old):
            names[name] = free_heading(new, set(names) - {name})
    return with_names(match, names)


def corresponding_names(ours: Game, theirs: Game) -> dict[str, str]:
    """Their name for each of ours, as far as two states of one game go the same way."""
    names = dict(zip(ours.setup.players, theirs.setup.players, strict=False))
    for our, their in zip(ours.moves, theirs.moves, strict=False):
        if nameless(our) != nameless(their):
            break
        if isinstance(our, Rename | Join) and isinstance(their, Rename | Join):
            key, their_key = name_key(our.name), name_key(their.name)
            if any((name_key(a) == key) != (name_key(b) == their_key) for a, b in names.items()):
                break  # such as a leaver coming back here, and a latecomer there
            names.setdefault(our.name, their.name)
    return names


def nameless(move: Move) -> Move:
    return replace(move, name="") if isinstance(move, Rename | Join) else move


def free_heading(name: str, taken: Iterable[str]) -> str:
    """The name, or "Anna (2)" if Anna has a column on this sheet already."""
    keys = set(map(name_key, taken))
    numbered = (f"{name[: MAX_NAME_LENGTH - 5].rstrip()} ({number})" for number in count(2))
    return next(heading for heading in chain([name], numbered) if name_key(heading) not in keys)
