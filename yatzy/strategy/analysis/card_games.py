"""Many games at once, in which perfect play holds the dice and a pocket card picks the field."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from yatzy.rules import FACES
from yatzy.strategy.players.expert import Expert
from yatzy.strategy.solving.arrays import Floats, Ints
from yatzy.strategy.turn import Turn

TRIES = 6  # each turn is thrown so often, which costs little once it is solved


class Pricing(NamedTuple):
    """The numbers of a card's rule."""

    prices: Ints  # in sheet order
    par_weight: float


class Choices(NamedTuple):
    """Dice that are to be entered: a row for each such position, and a column for each field."""

    points: Floats  # -inf where the field may not take the dice
    over_par: Floats  # 0 where par does not count
    regrets: Floats  # what the entry loses against the best one

    @classmethod
    def joined(cls, parts: Sequence["Choices"]) -> "Choices":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def profits(self, pricing: Pricing) -> Floats:
        return self.points - pricing.prices + pricing.par_weight * self.over_par

    def loss(self, pricing: Pricing) -> float:
        """The points that these prices lose in all positions together."""
        fields = self.profits(pricing).argmax(axis=1)
        return float(self.regrets[np.arange(len(fields)), fields].sum())


def rounds(
    expert: Expert, pricing: Pricing, games: int, random: np.random.Generator
) -> Iterator[Choices]:
    """Each round's positions, `TRIES` for each game. The last round leaves no choice."""
    states: Ints = np.full(games, expert.space.start)
    for _ in expert.space.rules.fields[1:]:
        distinct, which = np.unique(states, return_inverse=True)
        parts, following = [], []
        for batch in expert.batches(distinct):
            starts = np.flatnonzero(which == batch[:, None]) // games
            choices, after = _turns(expert, distinct[batch], starts.repeat(TRIES), random)
            fields = choices.profits(pricing).argmax(axis=1)
            following.append(after[np.arange(len(fields)), fields][::TRIES])
            parts.append(choices)
        states = np.concatenate(following)
        yield Choices.joined(parts)


def _turns(
    expert: Expert, states: Ints, starts: Ints, random: np.random.Generator
) -> tuple[Choices, Ints]:
    """A turn from each of `states[starts]`, and the state to which each field would lead."""
    space, rules, worth = expert.space, expert.space.rules, expert.worth(states)
    rolls, left = _thrown(Turn(space, states, worth), starts, random)
    outcomes, allowed = space.entries.by_field(space.open_bits(states)[starts], rolls)
    own, saved = starts[:, None], left[:, None] * rules.saves_throws
    values = np.where(allowed, worth.reshape(-1, *worth.shape[-2:])[saved, outcomes, own], -np.inf)
    points = space.entries.points[outcomes]
    counts_par = space.can_earn_bonus(states)[own] & [row.face > 0 for row in rules.layout]
    choices = Choices(
        np.where(allowed, points, -np.inf),
        np.where(counts_par, points - [rules.par(field) for field in rules.fields], 0),
        np.where(allowed, values.max(axis=1, keepdims=True) - values, 0),
    )
    return choices, space.after(states)[0][outcomes, own] + saved * space.size


def _thrown(turn: Turn, starts: Ints, random: np.random.Generator) -> tuple[Ints, Ints]:
    """The rolls at which perfect play stops, and the throws that it leaves."""
    keeps, dice_count = turn.space.keeps, turn.space.rules.dice_count
    held, left = np.zeros_like(starts), turn.space.throws(turn.states)[starts]
    going, best = np.arange(len(starts)), turn.best_moves()
    while len(going):
        for faces in random.integers(len(FACES), size=(dice_count, len(going))):
            held[going] = keeps.larger[held[going], faces]
        left[going] -= 1
        moves = best[left[going], held[going] - keeps.whole.start, starts[going]]
        holds = moves < len(keeps.all)
        going = going[holds]
        held[going] = moves[holds]
    return held - keeps.whole.start, left
