"""Play for the best expected score, read from a solved table."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from yatzy.advice.verdict import Option
from yatzy.game import Position, Sheet
from yatzy.rules import RuleSet
from yatzy.strategy.players.recent_turns import RecentTurns
from yatzy.strategy.solving.arrays import Floats, Ints
from yatzy.strategy.solving.saved_table import SavedTable, Table
from yatzy.strategy.solving.states import states_of
from yatzy.strategy.turn import Ends, Turn

_BATCH = 288  # throws of so many states fit into the processor's cache


# For some states, the places that their outcomes lead to and their gains: what each seems worth.
Value = Callable[[Ints, Ints, Ints], Floats]


class Ending(NamedTuple):
    """One entry that a turn can end in."""

    field: str
    row: str  # the same, without its column
    points: int
    chance: float
    gain: int  # what the total grows by, with any bonuses
    worth: float  # the gain, and the mean of all later turns
    for_bonus: float  # the part of the worth that is owed to the bonus, now or later
    saved: int  # throws that the player then has for later turns
    state: int  # in which the next turn starts
    times: int = 1  # the column's multiplier


class Expert:
    """The level that always plays for the best expected score."""

    def __init__(self, rules: RuleSet, values: Table) -> None:
        self.space = states_of(rules)
        self._values = values
        self._turns = RecentTurns(32)
        self._asked: Position | None = None
        self._moves: Mapping[int, float] = {}
        self._totals: dict[tuple[Sheet, int], float] = {}

    def state_of(self, position: Position, seat: int | None = None) -> int:
        """A seat's state; by default, that of the player to move."""
        seat = position.current if seat is None else seat
        return self.space.of(position.sheets[seat], position.saved_throws[seat])

    def to_come(self, states: Ints) -> Floats:
        """The points still to come from the start of a turn, on average."""
        return np.asarray(self._values.take(states), float)

    def later(self, states: Ints, places: Ints) -> Floats:
        """`to_come` of a place for each outcome of these states, in the layers of a `Turn`."""
        if isinstance(self._values, SavedTable):
            return self._values.layers(states, places)
        return self.to_come(places)

    def worth(self, states: Ints) -> Floats:
        """For each outcome, the points it gains and those to come after it."""
        places, gain = self.space.after(states)
        return gain + self.later(states, places)

    def expected_total(self, sheet: Sheet, saved: int = 0) -> float:
        """A sheet's expected final total, between turns."""
        return sheet.total + float(self.to_come(np.array([self.space.of(sheet, saved)]))[0])

    def price(self, position: Position, field: str) -> float:
        """What an open field adds to the points to come, apart from the bonus."""
        sheets = position.sheet, position.sheet.with_entry(field, 0)
        saved = position.saved_throws[position.current]
        states = self.space.without_bonus(np.array([self.space.of(s, saved) for s in sheets]))
        while_open, once_filled = self.to_come(states).tolist()
        return float(while_open - once_filled)

    def before_turn(self, position: Position) -> float:
        """The expected total of the player to move, who has yet to throw."""
        return self.expected_total(position.sheet, position.saved_throws[position.current])

    def expected_totals(self, position: Position) -> tuple[float, ...]:
        """By seat. Those that were just asked for are not looked up again."""
        seats, known = list(zip(position.sheets, position.saved_throws, strict=True)), self._totals
        self._totals = {each: known.get(each) or self.expected_total(*each) for each in seats}
        totals = [self._totals[each] for each in seats]
        if position.dice:
            totals[position.current] = max(self.moves(position).values())
        return tuple(totals)

    def turn_of(self, position: Position) -> Turn:
        return self._turns.get(self._turn, self.state_of(position))

    def moves(self, position: Position) -> Mapping[int, float]:
        """After a throw: each move's expected total, best first."""
        if position is not self._asked:  # judging one move asks this several times
            moves = self.turn_of(position).moves(position.dice, position.throws_left)
            self._moves = {move: position.sheet.total + value for move, value in moves.items()}
            self._asked = position
        return self._moves

    def move(self, position: Position) -> int:
        return next(iter(self.moves(position)))

    def options(self, position: Position) -> dict[int, Option]:
        turn = self.turn_of(position)
        return {move: turn.option(move, total) for move, total in self.moves(position).items()}

    def endings(self, position: Position, move: int) -> tuple[Ending, ...]:
        """The entries that the turn can end in after this move, with what each is worth."""
        space, turn = self.space, self.turn_of(position)
        _, outcomes, chances, following, gain, saved = turn.ends(move, position.throws_left)
        points, later = space.entries.points[outcomes], self.to_come(following)
        extra = position.rules.extra_yatzy * bool(position.sheet.yatzys)
        earned = gain - points - extra * space.entries.further[outcomes]
        for_bonus = earned + later - self.to_come(space.without_bonus(following))
        fields = [position.rules.fields[index] for index in space.entries.fields[outcomes]]
        columns = (points, chances, gain, gain + later, for_bonus, saved, following)
        return tuple(map(Ending, fields, fields, *(column.tolist() for column in columns)))

    def turn_valued(self, state: int, value: Value) -> Turn:
        """Solve a turn for the worth that `value` gives its outcomes, as the weaker levels do."""
        states = np.array([state])
        return Turn(self.space, states, value(states, *self.space.after(states)))

    def ends_from(self, states: Ints) -> Ends:
        """How a whole turn can end, from each state."""
        batches = []
        for own in self.batches(states):
            ends = Turn(self.space, states[own], self.worth(states[own])).ends()
            batches.append(ends._replace(starts=own[ends.starts]))
        columns = [np.concatenate(column) for column in zip(*batches, strict=True)]
        order = np.argsort(columns[0], kind="stable")
        return Ends(*(column[order] for column in columns))

    def batches(self, states: Ints) -> list[Ints]:
        """Batches of indexes into the states, grouped by throws: the longest turn sets the cost."""
        throws = self.space.throws(states)
        order = np.argsort(throws, kind="stable")
        batch = (throws[order].cumsum() - 1) // _BATCH
        return np.split(order, np.flatnonzero(np.diff(batch)) + 1)

    def _turn(self, state: int) -> Turn:
        states = np.array([state])
        return Turn(self.space, states, self.worth(states))
