"""Why one hold is better than another. Each is measured by what it goes for itself."""

from collections import Counter
from statistics import fmean

from yatzy.advice.reason import Reason
from yatzy.game import Position
from yatzy.rules import Dice, Field, RuleSet
from yatzy.strategy.analysis.goals import (
    CLEAR,
    SHOWS,
    Balance,
    Difference,
    chance_of,
    goals,
    saves_more,
    setbacks,
)
from yatzy.strategy.analysis.outlook import Explanation

_NEARLY = 0.6  # points; a hold that costs less gets its due
_OFTEN = 0.4  # a combination that comes less often is one that seldom works
_LITTLE = 22  # points
_HIGH = 5  # a face


def between_holds(position: Position, better: Explanation, worse: Explanation) -> list[Reason]:
    rules, balance = position.rules, Balance.of(better, worse)
    ours, theirs = better.option.keep or (), worse.option.keep or ()
    goal, hope = _goal(rules, better, worse), _goal(rules, worse, better)
    aim = _upper_row(position, ours)
    high = tuple(sorted(face for face in position.dice if face >= min(ours, default=0)))
    is_high = ours == high and high[0] >= _HIGH and fmean(ours) > fmean(theirs or (0,))
    is_high = is_high and bool(aim or _counts_pips(position))
    is_for_bonus = balance.bonus == max(balance) > SHOWS * max(rules.bonus, 1)
    setback = next(iter(setbacks(rules, better, worse)), None)
    is_sure = any(_is_made(theirs, rules.field(field)) for field in position.choices)
    if setback and (is_sure or setback.otherwise - setback.chance < CLEAR):
        setback = None

    if aim and len(ours) > 1 and theirs and not has_a_point(position, theirs):
        return (
            [Reason("aim_for_bonus", aim)]
            if is_for_bonus
            else [Reason("aim", aim), Reason("more_alike")]
        )
    is_near = better.worth - worse.worth < _NEARLY and has_a_point(position, theirs)
    if is_near and not (setback and not (aim or goal)):
        named = aim or (goal.field if goal else "")
        own = [Reason("aim", named)] if named else [Reason("high_dice")] * is_high
        if hope and hope.chance >= CLEAR:
            return [*own, Reason("nearly_as_good_for", hope.field, hope.chance)]
        return [*own, Reason("nearly_as_good")]
    if _face(ours) and _face(theirs) and (found := _between_faces(position, ours, theirs)):
        return found
    against = _against(position, worse, hope)
    if is_for_bonus and (aim or not goal):
        return [Reason("aim_for_bonus", aim) if aim else Reason("better_for_bonus"), *against]
    if aim and setback and not setback.field and setback.otherwise - setback.chance >= 2 * CLEAR:
        return [Reason("aim", aim), *_fewer(setback)]
    if goal and goal.chance - goal.otherwise >= CLEAR and not (aim and len(ours) > 1):
        return _for_goal(position, better, goal)
    if (aim or is_high) and against:
        return [Reason("aim", aim) if aim else Reason("high_dice"), *against]
    if aim and Counter(theirs) > Counter(ours):
        return [Reason("aim", aim), Reason("in_the_way")]
    if setback:
        return _fewer(setback)
    if len(set(ours)) == len(ours) == 2 and all(_upper_row(position, (f,)) for f in ours):
        return [Reason("one_of_each")]
    if saves_more(better, worse) and balance.later == max(balance):
        return [Reason("saves_throws")]
    if is_high and balance.now > 0 and not (aim and len(ours) > 1):
        return [Reason("high_dice")]
    if aim:
        return [Reason("aim", aim), *[Reason("more_alike")] * (len(ours) > 1)]
    if goal:
        return _for_goal(position, better, goal)
    if _face(theirs) and not _upper_row(position, theirs):
        return [Reason("filled_already", _row_of(rules, theirs[0]))]
    return [Reason("better_for_bonus")] * (balance.bonus == max(balance) > SHOWS)


def has_a_point(position: Position, held: Dice) -> bool:
    """Whether a person might hold these dice: alike, high, or as the start of a combination."""
    rules, entries = position.rules, position.sheet.entries
    rows = [rules.field(field) for field in rules.fields if field not in entries]
    if _face(held):
        return any(row.face == held[0] or row.groups or row.is_chance for row in rows)
    is_high = bool(held) and min(held) >= _HIGH and _counts_pips(position)
    return is_high or any(_starts(held, row) or _is_made(held, row) for row in rows)


def _counts_pips(position: Position) -> bool:
    """Whether high dice pay more in any open lower field."""
    rules, entries = position.rules, position.sheet.entries
    return any(rules.field(field).counts for field in rules.lower_fields if field not in entries)


def _is_made(held: Dice, row: Field) -> bool:
    return not row.is_chance and 0 < len(held) == len(row.combination.find(held))


def _against(position: Position, hold: Explanation, hope: Difference | None) -> list[Reason]:
    """What is wrong with the combination that a hold goes for."""
    if not hope or hope.chance < CLEAR / 2:
        return []
    if hope.chance < _OFTEN and position.throws_left < position.rules.throws:
        return [Reason("rarely_works", hope.field)]
    pay, is_by_pips = _pay(hold, hope), bool(position.rules.field(hope.field).counts)
    return [Reason("pays_little", hope.field, points=pay)] * (pay < _LITTLE and is_by_pips)


def _fewer(setback: Difference) -> list[Reason]:
    field, ours, theirs = setback.field, setback.chance, setback.otherwise
    if field:  # told as the chance of keeping it open
        return [Reason("spares_field", field, 1 - ours), Reason("otherwise", chance=1 - theirs)]
    return [Reason("fewer_scratches", chance=ours), Reason("otherwise", chance=theirs)]


def _between_faces(position: Position, ours: Dice, theirs: Dice) -> list[Reason]:
    """The reasons between two holds of dice alike."""
    aim, other = _upper_row(position, ours), _upper_row(position, theirs)
    if ours[0] == theirs[0]:
        return []
    if aim and not other and len(ours) <= len(theirs):
        return [Reason("aim", aim), Reason("filled_already", _row_of(position.rules, theirs[0]))]
    if len(ours) > len(theirs):
        return [*[Reason("aim", aim)] * bool(aim), Reason("more_alike")]
    if ours[0] > theirs[0] and (aim or _counts_pips(position)):
        is_even = len(ours) == len(theirs) and aim
        return (
            [Reason("higher_alike")]
            if is_even
            else [*[Reason("aim", aim)] * bool(aim), Reason("high_dice")]
        )
    return []


def _for_goal(position: Position, hold: Explanation, goal: Difference) -> list[Reason]:
    rules, held = position.rules, hold.option.keep or ()
    safe = [field for field in position.choices if _is_made(held, rules.field(field))]
    if safe and len(set(held)) > 1:
        return [Reason("safe_try", goal.field, other_field=rules.field(safe[0]).id)]
    if goal.otherwise >= CLEAR:  # the other hold has a real chance of it too
        return [Reason("goal", goal.field, goal.chance), Reason("otherwise", chance=goal.otherwise)]
    if goal.chance < CLEAR:
        return [Reason("long_shot", goal.field)]
    return [Reason("goal_pays", goal.field, goal.chance, _pay(hold, goal))]


def _goal(rules: RuleSet, own: Explanation, other: Explanation) -> Difference | None:
    """The combination that a hold is a start on, and gets more often than the other."""
    held = own.option.keep or ()
    return next((g for g in goals(rules, own, other) if _starts(held, rules.field(g.field))), None)


def _starts(held: Dice, row: Field) -> bool:
    """Whether a person would see the dice as the beginning of a combination."""
    if row.face or row.combination.find(held):
        return False
    if row.is_straight:
        return len(set(held)) == len(held) > 2
    pairs = sum(count > 1 for count in Counter(held).values())
    is_alike = len(row.groups) == 1 and len(set(held)) == 1 < len(held)
    return is_alike or (len(row.groups) > 1 and (pairs > 1 or len(set(held)) == 1 < len(held) - 1))


def _pay(hold: Explanation, goal: Difference) -> float:
    """What the goal scores on average when it comes."""
    scored = sum(ending.chance * ending.points for ending in hold.by_row[goal.field])
    return scored / chance_of(hold, goal.field, 1)


def _face(held: Dice) -> int:
    """The face that all held dice show, or 0."""
    return held[0] if len(set(held)) == 1 else 0


def _row_of(rules: RuleSet, face: int) -> str:
    return next(row.id for row in rules.layout if row.face == face)


def _upper_row(position: Position, held: Dice) -> str:
    """The upper row that a hold of dice alike goes for, if it is open anywhere."""
    rules, entries = position.rules, position.sheet.entries
    rows = (rules.field(field) for field in rules.upper_fields if field not in entries)
    return next((row.id for row in rows if row.face == _face(held)), "")
