"""A short list of what to hold on the first throw of a game."""

from collections.abc import Iterator
from itertools import permutations

import numpy as np

from yatzy.advice.card import HoldPattern
from yatzy.game import Position
from yatzy.rules import FACES, Dice
from yatzy.strategy.players.expert import Expert
from yatzy.strategy.solving.arrays import Floats
from yatzy.strategy.solving.keeps import Keeps

_MOST_LINES = {5: 8, 6: 10}  # by the number of dice
_LEAST_GAIN = 0.005  # points that a line must save
_GROUPS = ((6,), (5,), (4,), (3,), (2,), (1,), (2, 2), (3, 2), (3, 3), (4, 2), (2, 2, 2))


def first_holds(expert: Expert) -> tuple[tuple[HoldPattern, ...], float]:
    """The patterns, of which the first that fits is held, and the points that this loses."""
    keeps, by_keep = expert.space.keeps, _losses(expert)
    patterns = list(_patterns(keeps))
    losses = np.array([_first(by_keep[[keeps.index[k] for k in each.keeps]]) for each in patterns])

    def under(lines: list[int]) -> Floats:
        return _first(np.vstack([losses[lines], by_keep[keeps.index[()]]]))

    def with_one_more(lines: list[int]) -> list[int]:
        totals = []
        for place in range(len(lines) + 1):
            is_decided = ~np.isnan(losses[lines[:place]]).all(axis=0)
            totals.append(np.where(is_decided | np.isnan(losses), under(lines), losses).sum(axis=1))
        # Rounded, so that of equally good patterns the plainest is taken on every machine.
        pattern, place = divmod(int(np.round(totals, 9).T.argmin()), len(totals))
        return [*lines[:place], pattern, *lines[place:]]

    def cost(lines: list[int]) -> float:
        return round(float(under(lines).sum()) + _LEAST_GAIN * len(lines), 9)

    lines: list[int] = []
    most = _MOST_LINES[expert.space.rules.dice_count]
    while True:
        shorter = [lines[:place] + lines[place + 1 :] for place in range(len(lines))]
        with_room = [each for each in (*shorter, lines) if len(each) < most]
        best = min(lines, *shorter, *map(with_one_more, with_room), key=cost)
        if best == lines:
            return tuple(patterns[line] for line in lines), float(under(lines).sum())
        lines = best


def _losses(expert: Expert) -> Floats:
    """What each keep loses for each roll, times its chance. NaN if the roll lacks those dice."""
    keeps, rules = expert.space.keeps, expert.space.rules
    turn = expert.turn_of(Position.opening(rules, [{}]))
    values = np.full((len(keeps.all), len(keeps.rolls)), np.nan)
    for roll, dice in enumerate(keeps.rolls):
        # To hold all dice is to enter them, and the best entry is the last to be written.
        for move, value in reversed(turn.moves(dice, rules.throws - 1).items()):
            values[move if turn.outcome(move) is None else keeps.index[dice], roll] = value
    losses: Floats = (np.nanmax(values, axis=0) - values) * keeps.roll_chances
    return losses


def _first(rows: Floats) -> Floats:
    """In each column, the first number that is not NaN."""
    result: Floats = rows[np.isnan(rows).argmin(axis=0), np.arange(rows.shape[1])]
    return result


def _patterns(keeps: Keeps) -> Iterator[HoldPattern]:
    """All patterns to choose from, the plainest first."""
    count = len(keeps.rolls[0])
    for lowest in FACES[:-1]:
        for sizes in _GROUPS:
            if sum(sizes) <= count and (found := _alike(sizes, lowest)):
                yield HoldPattern("alike", found)
    for length in range(3, min(count + 1, len(FACES))):
        starts = reversed(FACES[: 1 - length])
        yield HoldPattern("run", tuple(tuple(range(start, start + length)) for start in starts))
    for keep in keeps.all[1:]:
        yield HoldPattern("exact", (keep,))
    for face in FACES:
        yield HoldPattern("face", tuple((face,) * size for size in range(count, 0, -1)))


def _alike(sizes: tuple[int, ...], lowest: int) -> tuple[Dice, ...]:
    """Groups of these sizes with no face below `lowest`, the most pips first."""
    found = {
        tuple(sorted(face for face, size in zip(faces, sizes, strict=True) for _ in range(size)))
        for faces in permutations(FACES[lowest - 1 :], len(sizes))
    }
    return tuple(sorted(found, key=lambda keep: (sum(keep), keep), reverse=True))
