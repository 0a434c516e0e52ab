"""What the sum of the columns' values overlooks: that each throw has more fields to go into.

A small network has learned it for one sheet. `yatzy make-table triple` makes it again.
"""

from collections.abc import Sequence

import numpy as np

from yatzy.rules import RuleSet
from yatzy.strategy.players.expert import Expert
from yatzy.strategy.solving import tables
from yatzy.strategy.solving.arrays import Floats, Ints
from yatzy.strategy.solving.packing import Arrays, rounded

CORRECTION = "correction"  # the kind of its file
SCALE = 50  # points for each unit of the network's output
_STEP = 2**-12  # to which the shipped weights are rounded


class Correction:
    """Layers with a rectifier between them. The last row of each holds its biases."""

    def __init__(self, layers: Sequence[Floats]) -> None:
        self.layers = [layer.astype(np.float32) for layer in layers]

    @classmethod
    def shipped(cls, rules: RuleSet) -> "Correction":
        return cls([layer * _STEP for layer in tables.read_shipped(rules, CORRECTION).values()])

    def arrays(self) -> Arrays:
        return {f"layer-{n}": rounded(layer, _STEP) for n, layer in enumerate(self.layers)}

    def of(self, expert: Expert, states: Ints) -> Floats:
        """The correction in points, for sheets whose `states` have a row for each column."""
        inputs = features(expert, states)
        result: Floats = SCALE * self.activations(inputs)[-1][:, 0] * (inputs[:, -1] > 0)
        return result

    def activations(self, inputs: Floats) -> list[Floats]:
        """The inputs and then each layer's outputs, with a row for each sheet."""
        found = [inputs]
        for layer in self.layers:
            output = found[-1] @ layer[:-1]
            output += layer[-1]
            found.append(output if layer is self.layers[-1] else output.clip(0, out=output))
        return found


def features(expert: Expert, states: Ints) -> Floats:
    """For each column its open fields, its value and how its bonus stands; last, the turns left."""
    space, rules = expert.space, expert.space.rules
    is_open = space.open_bits(states)[..., None] >> np.arange(len(rules.fields)) & 1
    plain, missing = expert.to_come(space.without_bonus(states)), space.missing(states)
    stake = (expert.to_come(states) - plain).clip(0) / max(rules.bonus, 1)
    above_par = is_open @ np.array([rules.par(field) for field in rules.fields]) - missing
    figures = [plain / 100, stake, np.sqrt(stake), missing > 0, (missing > 0) * above_par / 12]
    by_column = np.concatenate([is_open, np.stack(figures, -1)], -1, dtype=np.float32)
    turns_left = is_open.mean(axis=(0, 2), dtype=np.float32)[:, None]
    return np.hstack([*by_column, turns_left])
