"""Gives a match other names, as if its players had had them from the start."""

from collections.abc import Mapping
from dataclasses import replace

from yatzy.game import Game, Join, Match, Move, Rename
from yatzy.game.names import free_names, name_key, new_name


def with_names(match: Match, changes: Mapping[str, str]) -> Match:
    """`changes` gives the new name for each old one. IllegalMove if they do not fit the game."""
    if all(old == new for old, new in changes.items()):
        return match
    game, names = match.game, dict(changes)

    def new(name: str) -> str:
        if name not in names:  # another spelling, or a name that was given up during the game
            same = (names[old] for old in names if name_key(old) == name_key(name))
            names[name] = next(same, None) or free_names([name], names.values())[0]
        return names[name]

    setup = game.setup._replace(players=tuple(map(new, game.setup.players)))
    moves = [
        replace(m, name=new(m.name)) if isinstance(m, Rename | Join) else m for m in game.moves
    ]
    return replace(match, game=Game.set_up(setup).replay(moves))


def with_people_renamed(match: Match, names: Mapping[str, str]) -> Match:
    """`names` has the new name for each old one. Computers keep theirs."""
    players = match.game.players
    people = (name for name, level in zip(players, match.levels, strict=True) if not level)
    changes = {old: new for old in people if (new := new_name(old, names))}
    staying = {name: name for name in players if name not in changes}
    free = free_names(list(changes.values()), staying)
    return with_names(match, staying | dict(zip(changes, free, strict=True)))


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
