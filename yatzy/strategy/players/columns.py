"""Play on several columns, which cannot be solved: each column's exact value stands in for it."""

from typing import cast

import numpy as np

from yatzy.advice.verdict import Option
from yatzy.game import Position, Sheet
from yatzy.rules import Dice, RuleSet
from yatzy.strategy.players.correction import Correction
from yatzy.strategy.players.expert import Ending, Expert, Value
from yatzy.strategy.solving.arrays import Floats, Ints
from yatzy.strategy.solving.saved_table import Table
from yatzy.strategy.solving.states import States
from yatzy.strategy.turn import Turn


class ColumnTurn(Turn):
    """One turn of one sheet. Its moves are the keeps, then the outcomes of each column.

    It is solved as the turn of a single column that has every field open that is open anywhere,
    with each outcome worth what it is in its best column.
    """

    def __init__(self, rules: RuleSet, space: States, states: Ints, worth: Floats) -> None:
        """`states` and the second axis of `worth` run over the columns."""
        self._rules = rules
        self.worth = np.where(space.entries.in_turn(space.open_bits(states)), worth, -np.inf)
        super().__init__(space, open_anywhere(space, states[:, None]), self.worth.max(1)[:, None])

    def moves(self, dice: Dice, left: int) -> dict[int, float]:
        moves, count = {}, len(self.worth)
        for move, worth in super().moves(dice, left).items():
            if (outcome := self.outcome(move)) is None:
                moves[move] = worth
                continue
            row = self.worth[outcome]
            for column in np.flatnonzero(row > -np.inf).tolist():
                moves[move + column * count] = worth - float(row.max() - row[column])
        return dict(sorted(moves.items(), key=lambda each: -each[1]))

    def option(self, move: int, expected_total: float) -> Option:
        if (column := self.column(move)) is None:
            return super().option(move, expected_total)
        row = super().option(move - column * len(self.worth), expected_total).field
        return Option(expected_total, self._rules.field_at(row or "", column))

    def outcome_chances(self, move: int, left: int) -> dict[int, float]:
        """The chance of each outcome after a move, whichever column it goes into."""
        ends = self.ends(move - (self.column(move) or 0) * len(self.worth), left)
        return dict(zip(ends.outcomes.tolist(), ends.chances.tolist(), strict=True))

    def column(self, move: int) -> int | None:
        outcome = self.outcome(move)
        return None if outcome is None else outcome // len(self.worth)


class ColumnExpert(Expert):
    """Values a sheet as the sum of its columns' values times their multipliers, with a learned
    correction where there is one, and solves each turn exactly on that.

    Methods that take a position or a sheet are about all its columns, whose states `state_of`
    packs into one number. The inherited methods that take `states` are about a single column,
    which is how the champion works out a last turn. In those added here, `states` has a row for
    each column.
    """

    def __init__(self, rules: RuleSet, values: Table, correction: Correction | None) -> None:
        super().__init__(rules.one_column, values)
        self._rules, self._correction = rules, correction
        self._times = np.array(rules.columns)
        fields, upper = self.space.entries.fields, self.space.upper_outcomes
        # The outcomes of a lower field all lead to the same place, so one stands for them.
        kinds = np.append(np.arange(upper), upper + fields[upper:])
        _, self._examples, self._example_of = np.unique(kinds, True, True)

    def state_of(self, position: Position, seat: int | None = None) -> int:
        sheet = position.sheets[position.current if seat is None else seat]
        return sum(int(s) * self.space.size**n for n, s in enumerate(self._states(sheet)))

    def forecast(self, states: Ints) -> Floats:
        """The points still to come."""
        result: Floats = self.plain_sum(states) + self._corrected_by(states)
        return result

    def plain_sum(self, states: Ints) -> Floats:
        result: Floats = self._times @ self.to_come(states)
        return result

    def steps(self, states: Ints) -> tuple[Ints, Floats]:
        """By outcome, column and sheet: the place that the column comes to, and the points gained
        with those to come after it. That is -inf where the field is filled."""
        space, shape = self.space, (-1, *states.shape)
        places, gain = (each.reshape(shape) for each in space.after(states.ravel()))
        is_open = space.entries.in_turn(space.open_bits(states.ravel())).reshape(shape)
        change = self._times[:, None] * (gain + self.to_come(places) - self.to_come(states))
        examples, columns, sheets = np.nonzero(is_open[self._examples])
        after = states[:, sheets]
        after[columns, np.arange(len(sheets))] = places[self._examples[examples], columns, sheets]
        corrections = np.zeros((len(self._examples), *states.shape))
        corrections[examples, columns, sheets] = self._corrected_by(after)
        worth = self.plain_sum(states) + change + corrections[self._example_of]
        return places, np.where(is_open, worth, -np.inf)

    def expected_total(self, sheet: Sheet, saved: int = 0) -> float:
        return sheet.total + float(self.forecast(self._states(sheet)[:, None])[0])

    def price(self, position: Position, field: str) -> float:
        column = Position.solo(position.sheet.column_with(field))
        return self._rules.times(field) * super().price(column, self._rules.field(field).id)

    def turn_valued(self, state: int, value: Value) -> Turn:
        states = self._unpacked(state)
        places, gain = self.space.after(states)
        change = value(states, places, gain) - value(
            states, np.broadcast_to(states, places.shape), 0 * gain
        )
        return ColumnTurn(self._rules, self.space, states, self._times * change)

    def endings(self, position: Position, move: int) -> tuple[Ending, ...]:
        space, turn = self.space, cast(ColumnTurn, self.turn_of(position))
        states, column = self._states(position.sheet), turn.column(move)
        places, gain = space.after(states)
        for_bonus = self.to_come(places) - self.to_come(space.without_bonus(places))
        for_bonus -= self.to_come(states) - self.to_come(space.without_bonus(states))
        endings = []
        for outcome, chance in turn.outcome_chances(move, position.throws_left).items():
            at = int(turn.worth[outcome].argmax()) if column is None else column
            row = space.rules.fields[space.entries.fields[outcome]]
            points, times = int(space.entries.points[outcome]), self._rules.columns[at]
            gained, worth = int(gain[outcome, at]), float(turn.worth[outcome, at])
            bonus = times * (gained - points + float(for_bonus[outcome, at]))
            field, place = self._rules.field_at(row, at), int(places[outcome, at])
            endings.append(
                Ending(field, row, points, chance, times * gained, worth, bonus, 0, place, times)
            )
        return tuple(endings)

    def _turn(self, state: int) -> Turn:
        states = self._unpacked(state)
        return ColumnTurn(self._rules, self.space, states, self.steps(states[:, None])[1][:, :, 0])

    def _states(self, sheet: Sheet) -> Ints:
        return np.array([self.space.of(column) for column in sheet.columns])

    def _unpacked(self, state: int) -> Ints:
        size = self.space.size
        return np.array([state // size**n % size for n in range(len(self._times))])

    def _corrected_by(self, states: Ints) -> Floats:
        return self._correction.of(self, states) if self._correction else np.zeros(states.shape[1])


def open_anywhere(space: States, states: Ints) -> Ints:
    """For each sheet, a state of one column that has every field open that any of its own has."""
    lower, upper = np.divmod(
        np.bitwise_or.reduce(space.open_bits(states)), 1 << len(space.rules.upper_fields)
    )
    result: Ints = (
        lower * space.shape[1] + np.unique(space.column_open, return_index=True)[1][upper]
    )
    return result
