"""Changes to a sheet that take more than replacing one value."""

from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from functools import cache
from itertools import combinations_with_replacement, count

from yatzy.rules import FACES, HOUSE_RULES, RULESET_IDS, Field, RuleSet, ruleset
from yatzy.rules.catalogue import own_sheet
from yatzy.rules.combinations import Anything, Combination, Groups, Run
from yatzy.rules.limits import RulesFault, can_have_extra_yatzy

OWN_FIELD = Field("field", Groups((3,)), fixed=20)  # where a field of one's own begins
_SHORTEST_RUN = 3


class Option(Enum):
    """A rule that only some sheets can have."""

    SAVED_THROWS = auto()
    EXTRA_YATZY = auto()
    FORCED_ORDER = auto()


def allows(rules: RuleSet, option: Option) -> bool:
    if rules.has_columns:
        return False
    if option is Option.SAVED_THROWS:
        return fault_of(replace(rules, saves_throws=True)) is None
    return option is Option.FORCED_ORDER or can_have_extra_yatzy(rules)


def within_options(rules: RuleSet) -> tuple[RuleSet, list[Option]]:
    """The rules without the options that they no longer allow, and a list of those options."""
    is_on = {
        Option.SAVED_THROWS: rules.saves_throws,
        Option.EXTRA_YATZY: rules.extra_yatzy,
        Option.FORCED_ORDER: rules.forced_order,
    }
    lost = [option for option in Option if is_on[option] and not allows(rules, option)]
    return replace(
        rules,
        saves_throws=rules.saves_throws and Option.SAVED_THROWS not in lost,
        extra_yatzy=0 if Option.EXTRA_YATZY in lost else rules.extra_yatzy,
        forced_order=rules.forced_order and Option.FORCED_ORDER not in lost,
    ), lost


def fault_of(rules: RuleSet) -> RulesFault | None:
    try:
        own_sheet(rules)
    except RulesFault as fault:
        return fault
    return None


def as_house_rules(rules: RuleSet, plain: RuleSet) -> RuleSet | None:
    """These rules as the built-in ones with house rules, if they differ by no more."""
    if not (rules.has_bonus or plain.has_bonus):
        rules = replace(rules, bonus_at=plain.bonus_at)
    with suppress(ValueError):
        varied = ruleset(plain.id, **{name: getattr(rules, name) for name in HOUSE_RULES})
        same = replace(rules, id=plain.id, offers_extra_yatzy=plain.offers_extra_yatzy, name="")
        return varied if varied == same else None
    return None


def with_dice(rules: RuleSet, dice_count: int) -> RuleSet:
    """The rules with another number of dice. The Yatzy and the bonus threshold follow it."""
    alike = [row for row in rules.layout if row.groups == (rules.dice_count,)]
    for yatzy in alike[-1:]:  # from six dice, "Five of a kind" may stand before it
        rules = with_row(rules, replace(yatzy, combination=Groups((dice_count,))))
    bonus_at = rules.bonus_at + sum(FACES) * (dice_count - rules.dice_count)
    return replace(rules, dice_count=dice_count, bonus_at=max(1, bonus_at))


def with_row(rules: RuleSet, row: Field) -> RuleSet:
    return replace(rules, layout=tuple(row if old.id == row.id else old for old in rules.layout))


def free_id(rules: RuleSet, id: str) -> str:
    taken = {row.id for row in rules.layout}
    numbered = (f"{id}_{number}" for number in count(2))
    return next(each for each in numbered if each not in taken) if id in taken else id


@cache
def can_fill(combination: Combination, dice_count: int) -> bool:
    return any(map(combination.find, combinations_with_replacement(FACES, dice_count)))


def common_fields(rules: RuleSet) -> list[Field]:
    """The built-in fields that this sheet lacks and its dice can fill, sorted by kind."""
    there = {row.combination for row in rules.layout}
    found: dict[object, Field] = {}
    for other in map(ruleset, RULESET_IDS):
        for row in other.layout:
            is_odd_yatzy = row.id == other.yatzy and other.dice_count != rules.dice_count
            if not (is_odd_yatzy or row.combination in there):
                found.setdefault((row.id, row.combination), row)
    return sorted(
        (row for row in found.values() if can_fill(row.combination, rules.dice_count)),
        key=lambda row: (row.asks_for_a_colour, row.is_chance, row.is_straight, sum(row.groups)),
    )


def combinations(dice_count: int) -> list[Combination]:
    """What a field of one's own may ask for."""
    sizes = range(dice_count, 1, -1)
    groups = [
        Groups(each)
        for number in range(1, dice_count // 2 + 1)
        for each in sorted(combinations_with_replacement(sizes, number))
        if sum(each) <= dice_count
    ]
    runs = [
        Run(length, start)
        for length in range(_SHORTEST_RUN, dice_count + 1)
        for start in (None, *FACES[: len(FACES) + 1 - length])
    ]
    return [*groups, *runs, Anything()]
