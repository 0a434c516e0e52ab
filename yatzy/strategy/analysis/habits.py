"""Rules of thumb that people play by. Where one leads astray, its move is a tempting mistake."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import takewhile

from yatzy.advice.mistakes import MistakeKind
from yatzy.advice.verdict import Option
from yatzy.game import Position
from yatzy.rules import Dice, Field

Play = str | Dice  # the field to enter, or the sorted faces to hold
Habit = Callable[[Position], Sequence[Play]]  # what it suggests, which need not be legal

_HIGH_FACE = 5


def tempting(position: Position, ranked: Sequence[Option]) -> Option:
    """The move to set beside the first: the dice held, or else the best that people would play.

    Nobody is tempted by the best hold with a stray die, or with one die missing.
    """
    best, *others = ranked
    held = position.kept
    is_left_over = len(set(held)) == 1 and position.dice.count(held[0]) > len(held)
    if held and not (is_left_over or _is_part(held, best.keep)):
        for each in others:
            if each.keep == held:
                return each
    plays = {play for habit in (*ALL, _hold_any_alike, _hold_any_run) for play in habit(position)}
    plays -= {field for field in stop_when_it_fits(position) if not _looks_done(position, field)}
    apart = [each for each in others if not _differs_by_strays(each.keep, best.keep)]
    usual = [
        each
        for each in others
        if (each.field or each.keep) in plays
        and (each in apart or len(each.keep or ()) > len(best.keep or ()) + 2)
    ]
    scoring = [
        each for each in apart if each.keep is not None or position.choices[each.field or ""]
    ]
    return (usual or scoring or apart or others or [best])[0]


def take_chance(position: Position) -> Sequence[Play]:
    """After the last throw, Chance where it pays most."""
    choices = position.choices
    chances = [field for field in choices if position.rules.field(field).is_chance]
    most = max((choices[field] for field in choices if field not in chances), default=0)
    return [] if position.throws_left else [field for field in chances if choices[field] > most]


def take_most(position: Position) -> Sequence[Play]:
    """After the last throw, the field that pays most. Chance is saved."""
    return [] if position.throws_left else _best_paying(position)


def stop_when_it_fits(position: Position) -> Sequence[str]:
    """A combination, or an upper field's share of the bonus, as soon as it is there."""
    rules, choices = position.rules, position.choices
    fits = [field for field in _best_paying(position) if choices[field] >= rules.par(field)]
    return fits if position.throws_left else []


def scratch_something(position: Position) -> Sequence[Play]:
    """Where next to nothing scores: Yatzy or Ones. Where nothing does, any field."""
    choices = position.choices
    if position.throws_left or max(choices.values()) > position.rules.dice_count:
        return []
    rules, zeros = position.rules, [field for field, points in choices.items() if not points]
    usual = [field for field in zeros if rules.is_yatzy(field) or rules.field(field).face == 1]
    return usual if any(choices.values()) else zeros


def hold_alike(position: Position) -> Sequence[Play]:
    """The most dice of one face, the higher of two."""
    count, face = max((count, face) for face, count in Counter(position.dice).items())
    return [(face,) * count] if count > 1 and _has_use(position, face) else []


def hold_pairs(position: Position) -> Sequence[Play]:
    """Every face that shows more than once, while a field for two groups is open."""
    if not any(len(row.groups) > 1 for row in _open_rows(position)):
        return []
    paired = tuple(sorted(face for face in position.dice if position.dice.count(face) > 1))
    return [paired] if len(set(paired)) > 1 else []


def hold_high(position: Position) -> Sequence[Play]:
    high = tuple(
        sorted(face for face in position.dice if face >= _HIGH_FACE and _has_use(position, face))
    )
    return [high] if len(high) > 1 and not _lets_go_of_three(position, high) else []


def hold_run(position: Position) -> Sequence[Play]:
    """Three dice in a row or four of a straight, while one is open."""
    if not any(row.is_straight for row in _open_rows(position)):
        return []
    runs = (tuple(sorted(set(position.dice) & set(range(low, low + 5)))) for low in (2, 1))
    run = max(runs, key=len)
    is_start = len(run) > 3 or (len(run) == 3 and run[-1] - run[0] == 2)
    return [run] if is_start and not _lets_go_of_three(position, run) else []


def _has_use(position: Position, face: int) -> bool:
    """Whether an open field pays for many of this face."""
    return any(row.face in (0, face) and not row.is_straight for row in _open_rows(position))


def _hold_any_alike(position: Position) -> Sequence[Play]:
    alike = [
        (face,) * n
        for face, n in Counter(position.dice).items()
        if n > 1 and _has_use(position, face)
    ]
    return [held for held in alike if not _lets_go_of_three(position, held)]


def _hold_any_run(position: Position) -> Sequence[Play]:
    """Three or more dice in a row, while a straight is open."""
    if not any(row.is_straight for row in _open_rows(position)):
        return []
    shown = set(position.dice)
    firsts = [face for face in shown if face - 1 not in shown]
    runs = [tuple(takewhile(shown.__contains__, range(first, 7))) for first in firsts]
    return [run for run in runs if len(run) > 2 and not _lets_go_of_three(position, run)]


def _looks_done(position: Position, field: str) -> bool:
    """Whether three or more dice make up the field. Nobody stops for a pair."""
    return len(position.rules.field(field).combination.find(position.dice)) > 2


def _differs_by_strays(held: Dice | None, best: Dice | None) -> bool:
    """Whether one hold is the other with single dice added. A second pair is no stray."""
    if not (held and best and (_is_part(held, best) or _is_part(best, held))):
        return False
    added = (Counter(held) - Counter(best)) | (Counter(best) - Counter(held))
    return min(added.values()) == 1


def _is_part(part: Dice, whole: Dice | None) -> bool:
    return Counter(part) <= Counter(whole)


def _open_rows(position: Position) -> list[Field]:
    return [position.rules.field(field) for field in position.choices]


def _lets_go_of_three(position: Position, held: Dice) -> bool:
    """Whether a hold breaks up three alike, which nobody would do."""
    return any(
        count >= 3 and held.count(face) < count for face, count in Counter(position.dice).items()
    )


def _best_paying(position: Position) -> list[str]:
    rules = position.rules
    choices = {
        f: n * rules.times(f) for f, n in position.choices.items() if not rules.field(f).is_chance
    }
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
