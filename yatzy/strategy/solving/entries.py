"""Every entry that a turn can end in, and the best of them for each roll."""

from typing import NamedTuple

import numpy as np

from yatzy.rules import Dice, RuleSet
from yatzy.strategy.solving.arrays import Bools, Floats, Ints
from yatzy.strategy.solving.keeps import keeps_of


class Outcome(NamedTuple):
    """One way for a turn to end: a field and the points entered there."""

    field: int  # its place on the sheet
    points: int
    further: bool  # dice that earn extra points on a sheet that has its Yatzy


class Entries:
    """Numbers the outcomes of a rule set, and finds the best allowed one for each roll.

    Arrays called `worth` have a row for each outcome, and -inf where it is not in turn.
    """

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self._rolls = rolls = keeps_of(rules.dice_count).rolls
        self._bits = 1 << np.arange(len(rules.fields))
        self._sort_rolls_into_kinds()

        plain = [self._outcomes_of(dice, False) for dice in rolls]
        as_joker = [*plain]
        for roll in self._jokers:
            as_joker[roll] = self._outcomes_of(rolls[roll], True)
        scratches = [Outcome(field, 0, False) for field in range(len(rules.fields))]
        self.outcomes = sorted({*scratches}.union(*plain, *as_joker))
        self.fields, self.points, self.further = np.array(self.outcomes).T
        number = {outcome: row for row, outcome in enumerate(self.outcomes)}
        self._plain = np.array([[number[outcome] for outcome in roll] for roll in plain])
        self._as_joker = np.array([[number[outcome] for outcome in roll] for roll in as_joker])
        self._scratches = np.array([number[outcome] for outcome in scratches])
        self._scoring_bits = (self.points[self._plain] > 0) @ self._bits
        self._scoring = self._nth_scoring_outcomes()

    def in_turn(self, open_: Ints) -> Bools:
        """Which outcomes have a field whose turn it is."""
        result: Bools = self.rules.in_turn(open_) >> self.fields[:, None] & 1 == 1
        return result

    def choices(self, open_: int, dice: Dice) -> list[int]:
        """The outcomes that one sheet allows for one roll."""
        roll = keeps_of(len(dice)).roll(dice)
        outcomes = self._as_joker if self.rules.joker_pays(open_, dice) else self._plain
        return [int(o) for o in outcomes[roll, self.rules.allowed(open_, dice) & self._bits > 0]]

    def by_field(self, open_: Ints, rolls: Ints) -> tuple[Ints, Bools]:
        """For pairs of a sheet and a roll: each field's outcome, and whether it is allowed."""
        asked = self._ask_rules(open_, np.arange(len(self._examples)))
        allowed, joker = (each[self._kind[rolls], np.arange(len(rolls)), None] for each in asked)
        return np.where(joker, self._as_joker[rolls], self._plain[rolls]), allowed & self._bits > 0

    def best(self, open_: Ints, worth: Floats, rolls: Ints | slice = slice(None)) -> Floats:
        """The worth of each roll's best entry, from all that the rules allow."""
        kinds, kind = np.unique(self._kind[rolls], return_inverse=True)
        allowed, joker = self._ask_rules(open_, kinds)
        values = np.where(
            joker[kind, None], worth[self._as_joker[rolls]], worth[self._plain[rolls]]
        )
        forbidden = allowed[:, None] & self._bits[:, None] == 0
        result: Floats = np.where(forbidden[kind], -np.inf, values).max(axis=1)
        return result

    def best_quickly(self, open_: Ints, worth: Floats, out: Floats, spare: Floats) -> None:
        """`best` into `out`, for many sheets, where points in a field beat a 0 in that field.

        Then one best scratch serves all rolls, and each has only the few fields it fits to try.
        """
        out[:] = worth[self._scratches].max(axis=0)
        if self.rules.strict_scratch:
            allowed, _ = self._ask_rules(open_, np.arange(len(self._examples)))
            may_scratch = allowed & ~self._scoring_bits[self._examples, None] != 0
            out += np.where(may_scratch, 0, -np.inf).astype(out.dtype)[self._kind]
        for outcomes in self._scoring:
            own = out[: len(outcomes)]
            np.maximum(own, worth.take(outcomes, 0, spare[: len(outcomes)], "clip"), out=own)
        if self._jokers.size:
            out[self._jokers] = self.best(open_, worth, self._jokers)

    def _sort_rolls_into_kinds(self) -> None:
        """Rolls that the rules treat alike on every sheet with one or two open fields are of
        one kind, and one of them is asked about for all. Plain rules know a single kind."""
        sheets = np.unique(self._bits | self._bits[:, None])
        kinds: dict[bytes, int] = {}
        kind, jokers = [], []
        for roll, dice in enumerate(self._rolls):
            joker = np.asarray(self.rules.joker_pays(sheets, dice))
            answers = self.rules.allowed(sheets, dice).tobytes() + joker.tobytes()
            fits = [p > 0 for p in self.rules.points(dice) if self.rules.strict_scratch]
            kind.append(kinds.setdefault(answers + bytes(fits), len(kinds)))
            if joker.any():
                jokers.append(roll)
        self._kind, self._jokers = np.array(kind), np.array(jokers, int)
        self._examples = np.unique(self._kind, return_index=True)[1]

    def _ask_rules(self, open_: Ints, kinds: Ints) -> tuple[Ints, Bools]:
        """For each kind of roll and each sheet: the allowed fields, and whether a joker pays."""
        sheets, sheet = np.unique(open_, return_inverse=True)
        asked = int(sheets[0]) if len(sheets) == 1 else sheets  # an int is quicker
        allowed = np.empty((len(kinds), len(sheets)), int)
        joker = np.empty(allowed.shape, bool)
        for row, roll in enumerate(self._examples[kinds]):
            allowed[row] = self.rules.allowed(asked, self._rolls[roll])
            joker[row] = self.rules.joker_pays(asked, self._rolls[roll])
        return allowed[:, sheet], joker[:, sheet]

    def _outcomes_of(self, dice: Dice, joker: bool) -> list[Outcome]:
        further = self.rules.earns_extra({self.rules.yatzy or "": 1}, dice)
        return [Outcome(*entry, further) for entry in enumerate(self.rules.points(dice, joker))]

    def _nth_scoring_outcomes(self) -> list[Ints]:
        """Each roll's first outcome with points, each roll's second, and so on.

        A list ends with the last roll that has so many; others before it repeat their first.
        """
        scoring = [row[self.points[row] > 0].tolist() for row in self._plain]
        lists = []
        for nth in range(max(map(len, scoring))):
            end = max(roll for roll, row in enumerate(scoring) if len(row) > nth) + 1
            lists.append(np.array([row[nth if nth < len(row) else 0] for row in scoring[:end]]))
        return lists
