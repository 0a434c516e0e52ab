"""What perfect play scores in each field, on average."""

from contextlib import suppress

import numpy as np

from yatzy.strategy.players.expert import Expert
from yatzy.strategy.solving.arrays import Floats, Ints
from yatzy.strategy.solving.tables import TableMissing, read_shipped

MEANS = "means"  # the ending of the shipped file, which holds hundredths of a point
SAMPLE = 4800  # throws, in the turns of the states that are followed in one round


def field_means(expert: Expert) -> dict[str, float]:
    """The means by field and under "bonus": shipped ones if there are any, else sampled."""
    with suppress(TableMissing):
        shipped = read_shipped(expert.space.rules, MEANS)
        names = (*expert.space.rules.fields, "bonus")  # an own sheet may call them otherwise
        return {n: int(mean[0]) / 100 for n, mean in zip(names, shipped.values(), strict=True)}
    return sampled_means(expert)


def sampled_means(expert: Expert, sample: int = SAMPLE) -> dict[str, float]:
    """Work the means out round by round, with exact turns from a sample of the states."""
    space, rules, entries = expert.space, expert.space.rules, expert.space.entries
    states: Ints = np.array([space.start])
    shares: Floats = np.ones(1)
    (sums, entered), bonus = np.zeros((2, len(rules.fields))), 0.0
    for _ in rules.fields:
        ends = expert.ends_from(states)
        chances, points = ends.chances * shares[ends.starts], entries.points[ends.outcomes]
        np.add.at(sums, entries.fields[ends.outcomes], chances * points)
        np.add.at(entered, entries.fields[ends.outcomes], chances)
        extras = space.row_gain(space.rows_and_columns(states)[0])[ends.outcomes, ends.starts]
        bonus += float(chances @ (ends.gain - extras - points))
        states, which = np.unique(ends.following, return_inverse=True)
        most = int(sample / space.throws(states).mean())
        states, shares = _thinned(states, np.bincount(which, chances).astype(float), most)
    means = sums / entered  # a sample fills a field only about once, which could lift it too high
    return dict(zip(rules.fields, means.tolist(), strict=True)) | {"bonus": bonus}


def _thinned(states: Ints, shares: Floats, most: int) -> tuple[Ints, Floats]:
    """States picked at even steps along their summed shares, which errs less than drawing them."""
    if len(states) <= most:
        return states, shares
    steps = (np.arange(most) + 0.5) / most
    picked, counts = np.unique(np.searchsorted(shares.cumsum(), steps), return_counts=True)
    return states[picked], counts / most
