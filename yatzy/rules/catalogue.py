"""The built-in rule sets, and the house rules that vary them.

A new rule set needs an entry here and its words in yatzy/ui/text/names.py. Its limits are in
tests/rules/test_catalogue.py.
"""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from yatzy.rules.combinations import Anything, Face, Field, Flush, Groups, LooseGroups, Run
from yatzy.rules.rule_set import RuleSet, is_whole

MAX_BONUS = 200
MAX_YATZY_POINTS = 150
MAX_EXTRA_YATZY = 200

_UPPER = tuple(
    Field(name, Face(face), "pips")
    for face, name in enumerate(("ones", "twos", "threes", "fours", "fives", "sixes"), 1)
)
_CHANCE = Field("chance", Anything(), "sum")

_GERMAN = (
    *_UPPER,
    Field("three_of_a_kind", Groups((3,)), "sum"),
    Field("four_of_a_kind", Groups((4,)), "sum"),
    Field("full_house", Groups((3, 2)), fixed=25),
    Field("small_straight", Run(4), fixed=30),
    Field("large_straight", Run(5), fixed=40),
    Field("yatzy", Groups((5,)), fixed=50),
    _CHANCE,
)

_DANISH6 = (
    *_UPPER,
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
    *_UPPER,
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
    *_UPPER,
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

_SHORT = (*_UPPER, _CHANCE, Field("yatzy", Groups((5,)), fixed=50))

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
        RuleSet(
            "colours",
            5,
            _COLOURS,
            bonus=35,
            bonus_at=63,
            further_steps=((8, 20), (15, 40)),
            coloured=True,
        ),
        RuleSet("short", 5, _SHORT, bonus=0, bonus_at=63),  # the threshold is for a house bonus
    )
}
RULESET_IDS = tuple(_CATALOGUE)
HOUSE_RULES = ("bonus", "bonus_at", "strict_scratch", "forced_order", "yatzy_points", "extra_yatzy")


def ruleset(
    id: str,
    *,
    bonus: int | None = None,
    bonus_at: int | None = None,
    strict_scratch: bool = False,
    forced_order: bool = False,
    yatzy_points: int | None = None,
    extra_yatzy: int | None = None,
) -> RuleSet:
    """A built-in rule set with optional house rules. ValueError names a wrong id or value."""
    if id not in RULESET_IDS:
        raise ValueError(f"unknown rule set {id!r}; there are {', '.join(RULESET_IDS)}")
    plain = _CATALOGUE[id]
    extra_yatzy = _number("extra_yatzy", extra_yatzy, plain.extra_yatzy, 0, MAX_EXTRA_YATZY)
    if extra_yatzy and not plain.offers_extra_yatzy:
        offering = " and ".join(each.id for each in _CATALOGUE.values() if each.offers_extra_yatzy)
        raise ValueError(f"extra_yatzy goes with the {offering} rules only, not with {id}")
    return _varied(
        id,
        bonus=_number("bonus", bonus, plain.bonus, 0, MAX_BONUS),
        bonus_at=_number("bonus_at", bonus_at, plain.bonus_at, 1, plain.highest_upper_sum),
        strict_scratch=_switch("strict_scratch", strict_scratch),
        forced_order=_switch("forced_order", forced_order),
        yatzy_points=_number("yatzy_points", yatzy_points, plain.yatzy_points, 0, MAX_YATZY_POINTS),
        extra_yatzy=extra_yatzy,
    )


def house_rules(rules: RuleSet) -> dict[str, Any]:
    """The keywords with which `ruleset(rules.id)` gives these rules; empty for the plain ones."""
    plain = _CATALOGUE[rules.id]
    return {n: getattr(rules, n) for n in HOUSE_RULES if getattr(rules, n) != getattr(plain, n)}


@lru_cache(maxsize=64)  # equal rules share their remembered scores
def _varied(id: str, yatzy_points: int, **changes: Any) -> RuleSet:
    plain = _CATALOGUE[id]
    layout = tuple(replace(f, fixed=yatzy_points) if f.id == "yatzy" else f for f in plain.layout)
    return replace(plain, layout=layout, **changes)


def _number(name: str, value: int | None, default: int, lowest: int, highest: int) -> int:
    if value is None:
        return default
    if not is_whole(value) or not lowest <= value <= highest:
        raise ValueError(f"{name} must be a whole number from {lowest} to {highest}, not {value!r}")
    return int(value)


def _switch(name: str, value: bool) -> bool:
    if not isinstance(value, bool):
        raise ValueError(f"{name} must be True or False, not {value!r}")
    return value
