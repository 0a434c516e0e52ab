"""An example of each kind of mistake, which the solver confirms for the rules at hand."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from yatzy.advice.mistakes import MistakeKind, kinds_under
from yatzy.advice.verdict import Decision, Option
from yatzy.game import IllegalMove, Position, Sheet
from yatzy.game.dice import next_faces
from yatzy.rules import Dice, RuleSet
from yatzy.strategy.analysis.judge import Judge
from yatzy.strategy.analysis.outlook import number_of
from yatzy.strategy.players.amateurs import STYLES, Amateur
from yatzy.strategy.players.expert import Expert

_GAMES = 12  # in which to look where no prepared example holds
_PLAIN = 1  # points that an example must cost


class _Prepared(NamedTuple):
    dice: Dice  # five-dice rules leave out the last
    throws_left: int
    mistake: str | Dice  # the field entered, or the dice held. See `_asks` for a field
    only_open: tuple[str, ...] = ()  # by default the sheet is blank


_PREPARED = {
    MistakeKind.EARLY_CHANCE: [_Prepared((1, 1, 2, 4, 6, 1), 0, "any dice")],
    MistakeKind.NEGLECTED_BONUS: [
        _Prepared((1, 1, 3, 6, 6, 1), 0, "face 6"),
        _Prepared((2, 5, 5, 5, 5, 5), 0, "4 alike"),
    ],
    MistakeKind.LONG_SHOT: [
        _Prepared((1, 2, 5, 6, 6, 6), 1, (1, 2, 5)),
        _Prepared((2, 3, 5, 6, 6, 6), 1, (2, 3, 5)),
    ],
    MistakeKind.GOOD_DICE_THROWN: [
        _Prepared((2, 3, 4, 5, 5, 6), 2, (5, 5)),
        _Prepared((1, 5, 5, 6, 6, 6), 1, (5, 5)),
        _Prepared((1, 2, 3, 4, 5, 6), 2, (5,)),
    ],
    MistakeKind.WEAK_HOLD: [_Prepared((1, 2, 5, 5, 5, 5), 2, (2, 5, 5, 5))],
    MistakeKind.EARLY_STOP: [_Prepared((1, 2, 6, 6, 6, 6), 2, "face 6")],
    MistakeKind.CHEAP_ENTRY: [
        _Prepared((1, 1, 1, 2, 4, 1), 0, "3 alike"),
        _Prepared((2, 2, 3, 4, 6, 1), 0, "2 alike"),
        _Prepared((1, 1, 2, 2, 6, 1), 0, "2+2 alike"),
    ],
    MistakeKind.WRONG_SCRATCH: [
        _Prepared((1, 2, 2, 4, 6, 6), 0, "3+2 alike", only_open=("3+2 alike", "all alike")),
        _Prepared((1, 2, 2, 4, 5, 5), 0, "face 6", only_open=("face 6", "all alike")),
    ],
    MistakeKind.SPENT_THROWS: [
        _Prepared((2, 3, 4, 5, 6, 6), 2, (2, 3, 4, 5, 6)),
        _Prepared((1, 1, 1, 1, 2, 4), 2, (1, 1, 1, 1)),
    ],
}


def _asks(rules: RuleSet, field: str) -> str:
    """What a field asks for, whatever it is called. Empty for those that no example needs."""
    row = rules.field(field)
    if row.face:
        return f"face {row.face}"
    if row.groups:
        return "all alike" if rules.is_yatzy(field) else f"{'+'.join(map(str, row.groups))} alike"
    return "any dice" if row.is_chance else ""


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
        fields = {_asks(rules, field): field for field in reversed(rules.fields)}
        for dice, throws_left, mistake, only_open in _PREPARED[kind]:
            with suppress(KeyError, IllegalMove):  # there is no such field, or no such move
                left_open = [fields[each] for each in only_open] or rules.fields
                cells = tuple(None if field in left_open else 0 for field in rules.fields)
                throws = max(1, rules.throws - throws_left)
                position = Position.solo(Sheet(rules, cells), 0, dice[: rules.dice_count], throws)
                option = (
                    Option(0, fields[mistake])
                    if isinstance(mistake, str)
                    else Option(0, keep=mistake)
                )
                move = number_of(self._expert, position, option)
                yield position, self._judge.assess(position, move)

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
