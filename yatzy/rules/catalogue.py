"""The built-in rule sets, and the house rules that vary them.

A new rule set needs an entry here and its words in yatzy/ui/text/names.py. Its limits are in
tests/rules/test_catalogue.py.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from yatzy.rules.combinations import Anything, Face, Field, Flush, Groups, LooseGroups, Run
from yatzy.rules.limits import RulesFault, checked
from yatzy.rules.rule_set import RuleSet, is_whole

OWN = "own"  # the id of every sheet that a household has written

UPPER = tuple(
    Field(name, Face(face), "pips")
    for face, name in enumerate(("ones", "twos", "threes", "fours", "fives", "sixes"), 1)
)
_CHANCE = Field("chance", Anything(), "sum")

_GERMAN = (
    *UPPER,
    Field("three_of_a_kind", Groups((3,)), "sum"),
    Field("four_of_a_kind", Groups((4,)), "sum"),
    Field("full_house", Groups((3, 2)), fixed=25),
    Field("small_straight", Run(4), fixed=30),
    Field("large_straight", Run(5), fixed=40),
    Field("yatzy", Groups((5,)), fixed=50),
    _CHANCE,
)

_DANISH6 = (
    *UPPER,
    Field("one_pair", Groups((2,)), "pips"),
    Field("two_pairs", Groups((2, 2)), "pips"),
    Field("three_pairs", Groups((2, 2, 2)), "pips"),
    Field("three_of_a_kind", Groups((3,)), "pips"),
    Field("four_of_a_kind", Groups((4,)), "pips"),
    Field("two_triples", Groups((3, 3)), "pips"),
    Field("small_straight", Run(5, start=1), fixed=15),
    Field("large_straight", Run(5, start=2), fixed=20),
    Field("royal", Run(6, start=1), fixed=30),
    Field("full_house", Groups((3, 2)), "pips"),
    _CHANCE,
    Field("yatzy", Groups((6,)), "sum", fixed=50),
)

_NORDIC = tuple(f for f in _DANISH6 if f.id not in ("three_pairs", "two_triples", "royal", "yatzy"))
_DANISH5 = (*_NORDIC, Field("yatzy", Groups((5,)), "sum", fixed=50))
_SCANDINAVIAN = (*_NORDIC, Field("yatzy", Groups((5,)), fixed=50))

_MAXI = (
    *UPPER,
    Field("one_pair", Groups((2,)), "pips"),
    Field("two_pairs", Groups((2, 2)), "pips"),
    Field("three_pairs", Groups((2, 2, 2)), "pips"),
    Field("three_of_a_kind", Groups((3,)), "pips"),
    Field("four_of_a_kind", Groups((4,)), "pips"),
    Field("five_of_a_kind", Groups((5,)), "pips"),
    Field("small_straight", Run(5, start=1), fixed=15),
    Field("large_straight", Run(5, start=2), fixed=20),
    Field("full_straight", Run(6, start=1), fixed=21),
    Field("full_house", Groups((3, 2)), "pips"),
    Field("two_triples", Groups((3, 3)), "pips"),
    Field("tower", Groups((4, 2)), "pips"),
    _CHANCE,
    Field("yatzy", Groups((6,)), fixed=100),
)

_COLOURS = (
    *UPPER,
    Field("two_pairs_one_colour", LooseGroups((2, 2), one_colour=True), "sum"),
    Field("three_of_a_kind", Groups((3,)), "sum"),
    Field("full_house", LooseGroups((3, 2)), "sum", fixed=15),
    Field("full_house_one_colour", LooseGroups((3, 2), one_colour=True), "sum", fixed=20),
    Field("flush", Flush(), fixed=35),
    Field("large_straight", Run(5), fixed=40),
    Field("four_of_a_kind", Groups((4,)), "sum", fixed=25),
    Field("yatzy", Groups((5,)), "sum", fixed=50),
    _CHANCE,
)

_SHORT = (*UPPER, _CHANCE, Field("yatzy", Groups((5,)), fixed=50))

_YACHT = (
    *UPPER,
    _CHANCE,
    Field("four_of_a_kind", Groups((4,)), "sum"),
    Field("full_house", LooseGroups((3, 2)), "sum"),
    Field("small_straight", Run(4), fixed=15),
    Field("large_straight", Run(5), fixed=30),
    Field("yatzy", Groups((5,)), fixed=50),
)

_CATALOGUE = {
    rules.id: rules
    for rules in (
        RuleSet("german", 5, _GERMAN, bonus=35, bonus_at=63, offers_extra_yatzy=True),
        RuleSet("danish5", 5, _DANISH5, bonus=50, bonus_at=63),
        RuleSet("danish6", 6, _DANISH6, bonus=50, bonus_at=84),
        RuleSet("scandinavian", 5, _SCANDINAVIAN, bonus=50, bonus_at=63),
        RuleSet(
            "american", 5, _GERMAN, bonus=35, bonus_at=63, extra_yatzy=100, offers_extra_yatzy=True
        ),
        RuleSet("maxi", 6, _MAXI, bonus=100, bonus_at=84, saves_throws=True),
        RuleSet("colours", 5, _COLOURS, bonus=35, bonus_at=63, further_steps=((8, 20), (15, 40))),
        RuleSet("short", 5, _SHORT, bonus=0, bonus_at=63),  # the threshold is for a house bonus
        RuleSet("yacht", 5, _YACHT, bonus=35, bonus_at=63),
        RuleSet("triple", 5, _GERMAN, bonus=35, bonus_at=63, columns=(1, 2, 3)),
    )
}
RULESET_IDS = tuple(_CATALOGUE)
HOUSE_RULES = (
    *("bonus", "bonus_at", "strict_scratch", "forced_order", "yatzy_points", "extra_yatzy"),
    "columns",
)


def ruleset(id: str, **house_rules: Any) -> RuleSet:
    """A built-in rule set, varied as by `with_house_rules`. ValueError names a wrong id."""
    if id not in RULESET_IDS:
        raise ValueError(f"unknown rule set {id!r}; there are {', '.join(RULESET_IDS)}")
    return with_house_rules(_CATALOGUE[id], **house_rules)


def with_house_rules(
    plain: RuleSet,
    *,
    bonus: int | None = None,
    bonus_at: int | None = None,
    strict_scratch: bool = False,
    forced_order: bool = False,
    yatzy_points: int | None = None,
    extra_yatzy: int | None = None,
    columns: Sequence[int] | None = None,
) -> RuleSet:
    """What is not given stays as it is. ValueError names a wrong value."""
    numbers = {"bonus": bonus, "bonus_at": bonus_at, "extra_yatzy": extra_yatzy}
    changes: dict[str, Any] = {n: _whole(n, v) for n, v in numbers.items() if v is not None}
    for name, value in (("strict_scratch", strict_scratch), ("forced_order", forced_order)):
        if not isinstance(value, bool):
            raise ValueError(f"{name} must be True or False, not {value!r}")
        changes[name] = value or getattr(plain, name)
    if columns is not None:
        if not isinstance(columns, Sequence):
            raise ValueError(f"columns must be a list of multipliers, not {columns!r}")
        changes["columns"] = tuple(_whole("a column's multiplier", each) for each in columns)
    if changes.get("extra_yatzy") and not plain.offers_extra_yatzy and plain.id != OWN:
        offering = " and ".join(each.id for each in _CATALOGUE.values() if each.offers_extra_yatzy)
        raise ValueError(f"extra_yatzy goes with the {offering} rules only, not with {plain.id}")
    if yatzy_points is not None:
        if not plain.yatzy:
            raise ValueError("yatzy_points needs a sheet with a field for all dice alike")
        yatzy = replace(plain.field(plain.yatzy), fixed=_whole("yatzy_points", yatzy_points))
        changes["layout"] = tuple(yatzy if row.id == yatzy.id else row for row in plain.layout)
    return _shared(replace(plain, **changes))


def own_sheet(rules: RuleSet) -> RuleSet:
    """These rules as a household's own sheet. RulesFault names what is past the limits."""
    if rules.saves_throws and _shape(rules) != _shape(with_saved_throws()):
        raise RulesFault("saved_throws", "saved throws go only with Maxi Yatzy's fields and dice")
    return _shared(replace(rules, id=OWN, offers_extra_yatzy=False))


def with_saved_throws(like: RuleSet | None = None) -> RuleSet:
    """The rules of a shipped table with saved throws: those whose bonus is nearest to `like`'s.

    Solving another would take a quarter of an hour.
    """
    shipped = ruleset("maxi"), ruleset("maxi", bonus=50, bonus_at=75)
    bonus = (like or shipped[0]).bonus
    return min(shipped, key=lambda each: abs(each.bonus - bonus))


def with_learned_correction() -> RuleSet:
    """The one sheet of several columns for which the advisor has learned its forecasts."""
    return ruleset("triple")


def house_rules(rules: RuleSet) -> dict[str, Any]:
    """The keywords with which `ruleset(rules.id)` gives these rules. An own sheet has none."""
    plain = _CATALOGUE.get(rules.id, rules)
    return {n: getattr(rules, n) for n in HOUSE_RULES if getattr(rules, n) != getattr(plain, n)}


@lru_cache(maxsize=64)
def built_in_like(rules: RuleSet) -> RuleSet | None:
    """The built-in rule set that plays the same with the fewest house rules, if any does."""
    wanted, alike = {name: getattr(rules, name) for name in HOUSE_RULES}, []
    for id, plain in _CATALOGUE.items():
        with suppress(ValueError):
            unused = {} if rules.has_bonus else {"bonus_at": plain.bonus_at}
            if (varied := ruleset(id, **wanted | unused)).essence == rules.essence:
                alike.append(varied)
    return min(alike, key=lambda each: len(house_rules(each)), default=None)


@lru_cache(maxsize=64)  # equal rules share their remembered scores
def _shared(rules: RuleSet) -> RuleSet:
    return checked(rules)


def _shape(rules: RuleSet) -> object:
    rows = [(row.combination, row.counts) for row in rules.layout]
    return rules.dice_count, rules.throws, rules.further_steps, rules.extra_yatzy, rows


def _whole(name: str, value: int) -> int:
    if not is_whole(value):
        raise ValueError(f"{name} must be a whole number, not {value!r}")
    return int(value)
