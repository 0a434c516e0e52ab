"""Every entry that a turn can end in, and the best of them for each roll."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from yatzy.rules import Dice, RuleSet
from yatzy.strategy.solving.arrays import Bools, Floats, Ints
from yatzy.strategy.solving.keeps import keeps_of
from yatzy.strategy.solving.maxima import Maxima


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
        self._bits = 1 << np.arange(len(rules.fields), dtype=np.int32)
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
        self._scoring = Maxima(rolls, [{number[o] for o in roll if o.points} for roll in plain])
        self.spare_rows = self._scoring.spare_rows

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
        asked = self._ask_rules(open_, self._examples)
        allowed, joker = (each[self._kind[rolls], np.arange(len(rolls)), None] for each in asked)
        return np.where(joker, self._as_joker[rolls], self._plain[rolls]), allowed & self._bits > 0

    def best(self, open_: Ints, worth: Floats) -> Floats:
        """The worth of each roll's best entry, from all that the rules allow."""
        sheets, sheet = np.unique(open_, return_inverse=True)
        allowed, joker = self._ask_rules(sheets, self._examples)
        allowed, joker = allowed[self._kind][:, sheet], joker[self._kind][:, sheet]
        return self._best_allowed(slice(None), allowed, joker, worth)

    def best_scratch(self, worth: Floats) -> Floats:
        result: Floats = worth[self._scratches].max(axis=0)
        return result

    def best_quickly(self, open_: Ints, worth: Floats, out: Floats, spare: Floats) -> None:
        """`best` into `out`, for many sheets, where points in a field beat a 0 in that field.

        Then one best scratch serves all rolls, and each has only the few fields it fits to try.
        """
        scratch = self.best_scratch(worth)
        if self.rules.strict_scratch:
            self._scoring.find(worth, out, spare)
            np.copyto(out, scratch, where=out == -np.inf)  # no field in turn would score
        else:
            self._scoring.find(worth, out, spare, least=scratch)
        if self._jokers.size:
            allowed, joker = self._jokers_on_every_sheet
            allowed, joker = allowed.take(open_, 1), joker.take(open_, 1)
            out[self._jokers] = self._best_allowed(self._jokers, allowed, joker, worth)

    def _best_allowed(
        self, rolls: Ints | slice, allowed: Ints, joker: Bools, worth: Floats
    ) -> Floats:
        values = worth[self._plain[rolls]]
        np.copyto(values, worth[self._as_joker[rolls]], where=joker[:, None])
        np.copyto(values, -np.inf, where=allowed[:, None] & self._bits[:, None] == 0)
        result: Floats = values.max(axis=1)
        return result

    @cached_property
    def _jokers_on_every_sheet(self) -> tuple[Ints, Bools]:
        return self._ask_rules(np.arange(2 * self._bits[-1], dtype=np.int32), self._jokers)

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

    def _ask_rules(self, sheets: Ints, rolls: Ints) -> tuple[Ints, Bools]:
        """For each roll and each sheet: the allowed fields, and whether a joker pays."""
        asked = int(sheets[0]) if len(sheets) == 1 else sheets  # an int is quicker
        allowed = np.empty((len(rolls), len(sheets)), np.int32)
        joker = np.empty(allowed.shape, bool)
        for row, roll in enumerate(rolls):
            allowed[row] = self.rules.allowed(asked, self._rolls[roll])
            joker[row] = self.rules.joker_pays(asked, self._rolls[roll])
        return allowed, joker

    def _outcomes_of(self, dice: Dice, joker: bool) -> list[Outcome]:
        further = self.rules.earns_extra({self.rules.yatzy or "": 1}, dice)
        return [Outcome(*entry, further) for entry in enumerate(self.rules.points(dice, joker))]
