"""Rules as JSON: a sheet file, and the keys in which a record holds its rules."""

import json
import reprlib
from contextlib import suppress
from dataclasses import replace
from typing import Any

from yatzy.game.names import tidy_name
from yatzy.game.record.errors import malformed, reading
from yatzy.game.record.json import JsonObject, as_id, block, lines, parse, versioned
from yatzy.rules import FACES, OWN, RULESET_IDS, Field, RuleSet, house_rules, ruleset
from yatzy.rules.catalogue import UPPER, own_sheet
from yatzy.rules.combinations import Anything, Combination, Flush, Groups, LooseGroups, Run
from yatzy.rules.limits import DICE_COUNTS, RulesFault

_FORMAT, _VERSION = "yatzy-sheet", 1
USUAL_THRESHOLDS = {5: 63, 6: 84}  # by the number of dice


def rules_to_json(rules: RuleSet) -> dict[str, Any]:
    if rules.id == OWN:
        return {"rules": OWN, "sheet": sheet_to_json(rules)}
    return {"rules": rules.id, "house_rules": house_rules(rules)}


def take_rules(keys: JsonObject) -> RuleSet:
    """Takes the keys of `rules_to_json` out of an object."""
    id = keys.take_id("rules")
    if id == OWN:
        return sheet_from_json(keys.take("sheet", dict))
    if id not in RULESET_IDS:
        raise malformed(f"unknown rule set {reprlib.repr(id)}; there are {', '.join(RULESET_IDS)}")
    house = JsonObject(keys.take("house_rules", dict, {}), '"house_rules"')
    numbers = ("bonus", "bonus_at", "yatzy_points", "extra_yatzy")
    with reading():
        rules = ruleset(
            id,
            **{name: house.optional(name, int) for name in numbers},
            **{name: house.take(name, bool, False) for name in ("strict_scratch", "forced_order")},
            columns=house.optional("columns", list),
        )
    house.finish()
    return rules


def encode_sheet(rules: RuleSet) -> bytes:
    """UTF-8, with one line for each key and each field."""
    keys: dict[str, Any] = {"format": _FORMAT, "version": _VERSION} | sheet_to_json(rules)
    fields = [json.dumps(field, ensure_ascii=False) for field in keys.pop("lower")]
    lower = f'"lower": {block("[]", fields, "  ")}'
    return f"{block('{}', [*lines(keys), lower], '')}\n".encode()


def decode_sheet(data: bytes) -> RuleSet:
    keys, _ = versioned(parse(data), _FORMAT, _VERSION, "sheet")
    return _take_sheet(keys)


def sheet_to_json(rules: RuleSet) -> dict[str, Any]:
    """Any rule set as a sheet, without the keys that have their default."""
    optional = {
        "name": rules.name,
        "dice": rules.dice_count,
        "throws": rules.throws,
        "bonus": rules.bonus,
        "bonus_at": rules.bonus_at,
        "further_bonus": [{"bonus": bonus, "at": at} for at, bonus in rules.bonus_steps[1:]],
        "columns": rules.has_columns and list(rules.columns),
        "strict_scratch": rules.strict_scratch,
        "forced_order": rules.forced_order,
        "extra_yatzy": rules.extra_yatzy,
        "saved_throws": rules.saves_throws,
    }
    lower = [_field_to_json(row) for row in rules.layout if not row.face]
    return {key: value for key, value in optional.items() if value} | {"lower": lower}


def sheet_from_json(value: Any) -> RuleSet:
    return _take_sheet(JsonObject(value, "the sheet"))


def draft_from_json(value: Any) -> RuleSet:
    """A sheet as the editor may leave it: with too many fields, or some that need six dice."""
    rules = _take_unchecked(JsonObject(value, "the sheet"))
    with suppress(RulesFault):
        return own_sheet(rules)
    bare = replace(rules, layout=UPPER, extra_yatzy=0)
    with reading():
        own_sheet(bare)
        for row in rules.layout[len(UPPER) :]:
            own_sheet(replace(bare, dice_count=DICE_COUNTS[-1], layout=(*UPPER, row)))
    if len(rules.one_column.fields) < len(rules.layout):
        raise malformed("two fields have the same id")
    return rules


def _take_sheet(keys: JsonObject) -> RuleSet:
    rules = _take_unchecked(keys)
    with reading():
        return own_sheet(rules)


def _take_unchecked(keys: JsonObject) -> RuleSet:
    dice, bonus = keys.take("dice", int, 5), keys.take("bonus", int, 0)
    bonus_at = keys.take("bonus_at", int, USUAL_THRESHOLDS.get(dice, 1))
    steps = [_step_from_json(each) for each in keys.take("further_bonus", list, [])]
    lower = [_field_from_json(*each) for each in enumerate(keys.take("lower", list, []), 1)]
    rules = RuleSet(
        OWN,
        dice,
        (*UPPER, *lower),
        bonus,
        bonus_at,
        extra_yatzy=keys.take("extra_yatzy", int, 0),
        strict_scratch=keys.take("strict_scratch", bool, False),
        forced_order=keys.take("forced_order", bool, False),
        throws=keys.take("throws", int, 3),
        saves_throws=keys.take("saved_throws", bool, False),
        further_steps=tuple((at - bonus_at, points - bonus) for at, points in steps),
        columns=keys.take_all("columns", int, [1]),
        name=tidy_name(keys.take("name", str, "")),
    )
    keys.finish()
    return rules


def _step_from_json(value: Any) -> tuple[int, int]:
    keys = JsonObject(value, 'a step of "further_bonus"')
    step = keys.take("at", int), keys.take("bonus", int)
    keys.finish()
    return step


def _field_to_json(row: Field) -> dict[str, Any]:
    run = row.combination if isinstance(row.combination, Run) else None
    keys = {
        "id": row.id,
        "name": row.name,
        "groups": list(row.groups),
        "same_face": isinstance(row.combination, LooseGroups),
        "one_colour": row.asks_for_a_colour,
        "run": run and run.length,
        "from": run and run.start,
        "counts": row.counts,
        "points": row.fixed,
    }
    return {key: value for key, value in keys.items() if value}


def _field_from_json(number: int, value: Any) -> Field:
    keys = JsonObject(value, f"field {number}")
    id, name = keys.take_id("id"), tidy_name(keys.take("name", str, ""))
    combination, counts = _take_combination(keys, id), as_id(keys.take("counts", str, ""))
    if counts not in ("", "pips", "sum"):
        raise malformed(f'"counts" is "pips" or "sum", not {reprlib.repr(counts)}')
    points = keys.take("points", int, 0)
    keys.finish()
    return Field(id, combination, counts or None, points, name)  # type: ignore[arg-type]


def _take_combination(keys: JsonObject, id: str) -> Combination:
    sizes = tuple(sorted(keys.take_all("groups", int, []), reverse=True))
    same_face, one_colour = (keys.take(key, bool, False) for key in ("same_face", "one_colour"))
    length, start = keys.optional("run", int), keys.optional("from", int)
    if length is not None and (sizes or one_colour):
        raise malformed(f'{reprlib.repr(id)} has a "run", so it can have no groups or colour')
    if start is not None and (length is None or start not in FACES):
        raise malformed(f'"from" in {reprlib.repr(id)} must be the lowest face of a "run"')
    if length is not None:
        return Run(length, start)
    if not sizes:
        return Flush() if one_colour else Anything()
    if one_colour and not same_face:
        raise malformed(f'the groups of {reprlib.repr(id)} need "same_face" to be of one colour')
    is_loose = same_face and (one_colour or len(sizes) > 1)
    return LooseGroups(sizes, one_colour) if is_loose else Groups(sizes)
