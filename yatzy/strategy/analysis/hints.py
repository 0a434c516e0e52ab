"""The best moves and the reason for the first, as data for whoever puts it into words."""

from dataclasses import dataclass

import numpy as np

from yatzy.game import Game
from yatzy.strategy.analysis.chances import Chances
from yatzy.strategy.players.expert import Expert
from yatzy.strategy.turn import Option

_MOST_AIMS = 3
_MINOR_AIM = 0.15  # of the most that an aim promises
_BONUS_MATTERS = 0.03


@dataclass(frozen=True)
class Suggestion:
    """One option of a hint, and what it costs against the best."""

    option: Option
    cost: float  # in expected points, against the best option


@dataclass(frozen=True)
class Aim:
    """A field that a hold plays for, and the chance that the turn's last dice deliver."""

    field: str
    chance: float
    count: int | None = None  # an upper field: at least so many of its face
    points: int | None = None  # a lower field that the held dice fit already: at least so many


@dataclass(frozen=True)
class BonusChance:
    """The chance of the bonus after the best move and after the second best."""

    after: float  # the best move
    otherwise: float  # after the second best; the same if there is none
    matters: bool  # whether the difference is worth a mention


@dataclass(frozen=True)
class Hint:
    """The best options after a throw, and the reasons for the first."""

    suggestions: tuple[Suggestion, ...]  # best first
    aims: tuple[Aim, ...]  # of the best move, the likeliest first; an entry has none
    bonus: BonusChance | None  # None where the rules give no bonus

    @property
    def best(self) -> Option:
        return self.suggestions[0].option


def hint(chances: Chances, game: Game, count: int) -> Hint:
    options = chances.expert.options(game)
    moves = list(options)
    best = options[moves[0]]
    suggestions = tuple(
        Suggestion(options[move], best.expected_total - options[move].expected_total)
        for move in moves[: max(1, count)]
    )
    aims = () if best.field else _aims(chances.expert, game, moves[0])
    if not game.rules.bonus:
        return Hint(suggestions, aims, None)
    bonus = [chances.of_bonus(game, move) for move in moves[:2]]
    matters = abs(bonus[0] - bonus[-1]) >= _BONUS_MATTERS
    return Hint(suggestions, aims, BonusChance(bonus[0], bonus[-1], matters))


def _aims(expert: Expert, game: Game, move: int) -> tuple[Aim, ...]:
    """A hold aims at the entries that would beat its own average, and most at those with the
    most promise: how likely they are, times how much better."""
    entries, turn = expert.space.entries, expert.turn_of(game)
    ends = turn.outcome_chances(move, game.throws_left)[:, 0]
    worth = expert.worth(turn.states)[:, 0]
    promise = ends * np.maximum(worth - ends @ worth, 0) * (entries.points > 0)
    by_field = np.bincount(entries.fields, promise)
    ascending = np.argsort(worth)
    median = worth[ascending[np.searchsorted(ends[ascending].cumsum(), 0.5)]]
    welcome = (promise > 0) | (ends > 0) & (worth >= median) & (entries.points > 0)

    rolls = turn.last_roll_chances(move, game.throws_left)[:, 0]
    points_by_roll = entries.points_by_roll(game.rules.open_bits(game.sheet.entries))
    aims = []
    for index in np.argsort(-by_field, kind="stable")[:_MOST_AIMS]:
        if by_field[index] <= _MINOR_AIM * by_field.max():
            break
        field, points = game.rules.layout[index], points_by_roll[:, index]
        certain = points[rolls > 0].min()
        wanted = entries.points[welcome & (entries.fields == index)]
        least = int(min(wanted[wanted > certain], default=certain))
        chance = min(1.0, float(rolls @ (points >= least)))
        if field.face:
            aims.append(Aim(field.id, chance, count=least // field.face))
        elif certain:
            aims.append(Aim(field.id, chance, points=least))
        else:
            aims.append(Aim(field.id, float(rolls @ (points > 0))))
    return tuple(sorted(aims, key=lambda aim: -aim.chance))
