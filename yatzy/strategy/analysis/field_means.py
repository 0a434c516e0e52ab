"""What perfect play scores in each field, on average."""

import numpy as np

from yatzy.strategy.players.expert import Expert
from yatzy.strategy.solving.arrays import Floats, Ints

_MOST_STATES = 800  # followed in each round


def field_means(expert: Expert) -> dict[str, float]:
    """By field, and under "bonus". Each turn is exact, from a sample of its states."""
    space, rules = expert.space, expert.space.rules
    states, shares = np.array([space.start]), np.ones(1)
    by_outcome, bonus = np.zeros(len(space.entries.outcomes)), 0.0
    for _ in rules.fields:
        chances = expert.outcome_chances(states) * shares
        by_outcome += chances.sum(axis=1)
        following, gain = space.after(states)
        extras = space.row_gain(states // space.shape[1])
        bonus += float((chances * (gain - extras - space.entries.points[:, None])).sum())
        states, which = np.unique(following[chances > 0], return_inverse=True)
        states, shares = _thinned(states, np.bincount(which, chances[chances > 0]))
    means = np.bincount(space.entries.fields, by_outcome * space.entries.points)
    return dict(zip(rules.fields, means.tolist(), strict=True)) | {"bonus": bonus}


def _thinned(states: Ints, shares: Floats) -> tuple[Ints, Floats]:
    """States picked at even steps along their summed shares, which errs less than drawing them."""
    if len(states) <= _MOST_STATES:
        return states, shares
    steps = (np.arange(_MOST_STATES) + 0.5) / _MOST_STATES
    picked, counts = np.unique(np.searchsorted(shares.cumsum(), steps), return_counts=True)
    return states[picked], counts / _MOST_STATES
