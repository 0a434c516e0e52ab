"""One form for all rules that play the same, under which their results are kept together.

Stored keys are made from it. If it changes, as by a new built-in sheet that somebody may have
written before, a schema step must renew them.
"""

from dataclasses import replace
from functools import lru_cache

from yatzy.rules.catalogue import OWN, RULESET_IDS, built_in_like, house_rules, ruleset
from yatzy.rules.combinations import FACES, Field, Run
from yatzy.rules.rule_set import RuleSet


@lru_cache(maxsize=256)
def common_form(rules: RuleSet) -> RuleSet:
    """A built-in rule set if one plays the same, or else a sheet without names.

    The order of the columns plays no part, nor that of the fields unless it is forced.
    """
    if rules.id != OWN and not house_rules(rules):
        return rules
    rules = replace(rules, columns=tuple(sorted(rules.columns)))
    rows = _ordered(rules)
    for plain in map(ruleset, RULESET_IDS):
        theirs = _ordered(replace(plain, forced_order=rules.forced_order))
        if [_asks(row, rules) for row in rows] == [_asks(row, plain) for row in theirs]:
            fixed = {their: our.fixed for their, our in zip(theirs, rows, strict=True)}
            layout = tuple(replace(row, fixed=fixed[row]) for row in plain.layout)
            if alike := built_in_like(replace(rules, layout=layout)):
                return alike
    nameless = tuple(
        row if row.face else replace(_asks(row, rules), id=str(number), fixed=row.fixed)
        for number, row in enumerate(rows, 1)
    )
    bonus_at = rules.bonus_at if rules.has_bonus else 1
    return replace(rules, layout=nameless, bonus_at=bonus_at, name="")


@lru_cache(maxsize=256)
def fields_by_common_id(rules: RuleSet) -> dict[str, str]:
    """Maps each field of the `common_form`, in its order, to the same field of these rules."""
    common = common_form(rules)
    rows = dict(zip(_ordered(common), _ordered(rules), strict=True))
    columns = sorted(range(len(rules.columns)), key=rules.columns.__getitem__)
    return {
        field: rules.field_at(rows[common.field(field)].id, columns[common.column_of(field)])
        for field in common.fields
    }


def _ordered(rules: RuleSet) -> list[Field]:
    """The rows in a fixed order. The Yatzy stays ahead of a second field for all dice alike."""

    def key(row: Field) -> tuple[bool, str, int]:
        return row.id != rules.yatzy, repr(_asks(row, rules)), row.fixed

    upper, lower = rules.layout[: len(FACES)], rules.layout[len(FACES) :]
    is_fixed = rules.forced_order or rules.saves_throws
    return [*upper, *(lower if is_fixed else sorted(lower, key=key))]


def _asks(row: Field, rules: RuleSet) -> Field:
    """A row without id, name and fixed points, in one form for rows that score alike."""
    asked = row.combination
    if rules.saves_throws:  # `own_sheet` allows one way only
        return Field("", asked, row.counts)
    if isinstance(asked, Run) and asked.length == len(FACES):
        asked = Run(asked.length)
    takes_all = sum(map(len, asked.example(rules.dice_count))) == rules.dice_count
    return Field("", asked, "sum" if row.counts and takes_all else row.counts)
