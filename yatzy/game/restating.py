"""Puts a sheet under other rules that play the same."""

from yatzy.game.sheet import Sheet
from yatzy.rules import RuleSet
from yatzy.rules.common_form import fields_by_common_id


def restated(sheet: Sheet, rules: RuleSet) -> Sheet:
    """The same entries in the fields of these rules."""
    old, new = fields_by_common_id(sheet.rules), fields_by_common_id(rules)
    sources = {field: old[common] for common, field in new.items()}
    entries = sheet.entries
    cells = tuple(entries.get(sources[field]) for field in rules.fields)
    extras = frozenset(field for field in rules.fields if sources[field] in sheet.extras)
    return Sheet(rules, cells, extras, sheet.head_start)
