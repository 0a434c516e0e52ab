"""An example of each kind of mistake, which the solver confirms for the rules at hand."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from yatzy.advice.mistakes import MistakeKind, kinds_under
from yatzy.advice.verdict import Decision, Option
from yatzy.game import IllegalMove, Position, Sheet
from yatzy.game.dice import next_faces
from yatzy.rules import Dice
from yatzy.strategy.analysis.judge import Judge
from yatzy.strategy.analysis.outlook import number_of
from yatzy.strategy.players.amateurs import STYLES, Amateur
from yatzy.strategy.players.expert import Expert

_GAMES = 12  # in which to look where no prepared example holds
_PLAIN = 1  # points that an example must cost


class _Example(NamedTuple):
    dice: Dice  # five-dice rules leave out the last
    throw: int
    mistake: str | Dice  # the field entered, or the dice held
    only_open: tuple[str, ...] = ()  # by default the sheet is blank


_PREPARED = {
    MistakeKind.EARLY_CHANCE: [_Example((1, 1, 2, 4, 6, 1), 3, "chance")],
    MistakeKind.NEGLECTED_BONUS: [
        _Example((1, 1, 3, 6, 6, 1), 3, "sixes"),
        _Example((2, 5, 5, 5, 5, 5), 3, "four_of_a_kind"),
    ],
    MistakeKind.LONG_SHOT: [
        _Example((1, 2, 5, 6, 6, 6), 2, (1, 2, 5)),
        _Example((2, 3, 5, 6, 6, 6), 2, (2, 3, 5)),
    ],
    MistakeKind.GOOD_DICE_THROWN: [
        _Example((2, 3, 4, 5, 5, 6), 1, (5, 5)),
        _Example((1, 5, 5, 6, 6, 6), 2, (5, 5)),
        _Example((1, 2, 3, 4, 5, 6), 1, (5,)),
    ],
    MistakeKind.WEAK_HOLD: [_Example((1, 2, 5, 5, 5, 5), 1, (2, 5, 5, 5))],
    MistakeKind.EARLY_STOP: [_Example((1, 2, 6, 6, 6, 6), 1, "sixes")],
    MistakeKind.CHEAP_ENTRY: [
        _Example((1, 1, 1, 2, 4, 1), 3, "three_of_a_kind"),
        _Example((2, 2, 3, 4, 6, 1), 3, "one_pair"),
        _Example((1, 1, 2, 2, 6, 1), 3, "two_pairs"),
    ],
    MistakeKind.WRONG_SCRATCH: [
        _Example((1, 2, 2, 4, 6, 6), 3, "full_house", only_open=("full_house", "yatzy")),
        _Example((1, 2, 2, 4, 5, 5), 3, "sixes", only_open=("sixes", "yatzy")),
    ],
    MistakeKind.SPENT_THROWS: [
        _Example((2, 3, 4, 5, 6, 6), 1, (2, 3, 4, 5, 6)),
        _Example((1, 1, 1, 1, 2, 4), 1, (1, 1, 1, 1)),
    ],
}


class Examples:
    """Tries the prepared examples, and then the easy level's mistakes in seeded games."""

    def __init__(self, expert: Expert, judge: Judge) -> None:
        self._expert, self._judge = expert, judge
        self._start = Position.opening(expert.space.rules, [{}])

    def of(self, kind: MistakeKind) -> tuple[Position, Decision] | None:
        """None where the rules leave little room for this kind, as a forced order does for some."""
        if kind not in kinds_under(self._start.rules):
            return None
        candidates = chain(self._prepared(kind), *map(self._played, range(_GAMES)))
        return next(((g, d) for g, d in candidates if d.kind is kind and d.cost >= _PLAIN), None)

    def _prepared(self, kind: MistakeKind) -> Iterator[tuple[Position, Decision]]:
        rules = self._start.rules
        for dice, throw, mistake, only_open in _PREPARED[kind]:
            cells = tuple(0 if only_open and f not in only_open else None for f in rules.fields)
            position = Position.solo(Sheet(rules, cells))
            option = Option(0, mistake) if isinstance(mistake, str) else Option(0, keep=mistake)
            with suppress(IllegalMove):  # these rules have no such field, or forbid the move
                for _ in range(throw):
                    position = position.throw(dice[: rules.dice_count])
                yield (
                    position,
                    self._judge.assess(position, number_of(self._expert, position, option)),
                )

    def _played(self, seed: int) -> Iterator[tuple[Position, Decision]]:
        position, easy = self._start, Amateur(self._expert, STYLES["easy"])
        while not position.is_over:
            position = position.throw(next_faces(seed, position))
            decision = self._judge.assess(position, easy.move(position))
            yield position, decision
            made = decision.made
            position = (
                position.enter(made.field)
                if made.field
                else position.hold(made.positions(position))
            )
