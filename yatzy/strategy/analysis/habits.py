"""Rules of thumb that people play by. Where one leads astray, its move is a tempting mistake."""

from collections import Counter
from collections.abc import Callable, Sequence

from yatzy.advice.mistakes import MistakeKind
from yatzy.game import Position
from yatzy.rules import Dice

Play = str | Dice  # the field to enter, or the sorted faces to hold
Habit = Callable[[Position], Sequence[Play]]  # what it suggests, which need not be legal

_HIGH_FACE = 5


def take_chance(position: Position) -> Sequence[Play]:
    """After the last throw, Chance where it pays most."""
    others = dict(position.choices)
    pays_most = others.pop("chance", 0) > max(others.values(), default=0)
    return ["chance"] if pays_most and not position.throws_left else []


def take_most(position: Position) -> Sequence[Play]:
    """After the last throw, the field that pays most. Chance is saved."""
    return [] if position.throws_left else _best_paying(position)


def stop_when_it_fits(position: Position) -> Sequence[Play]:
    """A combination, or an upper field's share of the bonus, as soon as it is there."""
    rules, choices = position.rules, position.choices
    fits = [field for field in _best_paying(position) if choices[field] >= rules.par(field)]
    return fits if position.throws_left else []


def scratch_something(position: Position) -> Sequence[Play]:
    """Where next to nothing scores: Yatzy or Ones. Where nothing does, any field."""
    choices = position.choices
    if position.throws_left or max(choices.values()) > position.rules.dice_count:
        return []
    usual = ("yatzy", "ones") if any(choices.values()) else choices
    return [field for field in usual if choices.get(field) == 0]


def hold_alike(position: Position) -> Sequence[Play]:
    """The most dice of one face, the higher of two."""
    count, face = max((count, face) for face, count in Counter(position.dice).items())
    return [(face,) * count] if count > 1 and _has_use(position, face) else []


def hold_pairs(position: Position) -> Sequence[Play]:
    """Every face that shows more than once, while a field for two groups is open."""
    if not any(field.startswith(("full_house", "two_")) for field in position.choices):
        return []
    paired = tuple(sorted(face for face in position.dice if position.dice.count(face) > 1))
    return [paired] if len(set(paired)) > 1 else []


def hold_high(position: Position) -> Sequence[Play]:
    high = tuple(
        sorted(face for face in position.dice if face >= _HIGH_FACE and _has_use(position, face))
    )
    return [high] if high and not _lets_go_of_three(position, high) else []


def hold_run(position: Position) -> Sequence[Play]:
    """Three dice in a row or four of a straight, while one is open."""
    if not any(field.endswith("straight") for field in position.choices):
        return []
    runs = (tuple(sorted(set(position.dice) & set(range(low, low + 5)))) for low in (2, 1))
    run = max(runs, key=len)
    is_start = len(run) > 3 or (len(run) == 3 and run[-1] - run[0] == 2)
    return [run] if is_start and not _lets_go_of_three(position, run) else []


def _has_use(position: Position, face: int) -> bool:
    """Whether an open field pays for many of this face."""
    fields = (position.rules.field(id) for id in position.choices if not id.endswith("straight"))
    return any(field.face in (0, face) for field in fields)


def _lets_go_of_three(position: Position, held: Dice) -> bool:
    """Nobody overlooks three alike."""
    return any(
        count >= 3 and held.count(face) < count for face, count in Counter(position.dice).items()
    )


def _best_paying(position: Position) -> list[str]:
    choices = {field: points for field, points in position.choices.items() if field != "chance"}
    return [max(choices, key=choices.__getitem__)] if any(choices.values()) else []


# The habits that most often end in each kind of mistake.
LEADING_TO: dict[MistakeKind, tuple[Habit, ...]] = {
    MistakeKind.EARLY_CHANCE: (take_chance,),
    MistakeKind.NEGLECTED_BONUS: (take_most, hold_pairs, hold_run),
    MistakeKind.LONG_SHOT: (hold_run, hold_pairs, hold_alike),
    MistakeKind.GOOD_DICE_THROWN: (hold_alike, hold_high),
    MistakeKind.WEAK_HOLD: (hold_pairs, hold_alike, hold_high),
    MistakeKind.EARLY_STOP: (stop_when_it_fits,),
    MistakeKind.CHEAP_ENTRY: (take_most,),
    MistakeKind.WRONG_SCRATCH: (scratch_something,),
    MistakeKind.SPENT_THROWS: (hold_alike, hold_pairs, hold_run, hold_high),
}
ALL = tuple(dict.fromkeys(habit for habits in LEADING_TO.values() for habit in habits))
