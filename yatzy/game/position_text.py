"""One player's position as a short text, under which practice stores it."""

import json

from yatzy.game.position import Position
from yatzy.game.restating import restated
from yatzy.game.sheet import Sheet
from yatzy.rules import RuleSet
from yatzy.rules.common_form import common_form
from yatzy.rules.rule_set import are_faces


def position_text(position: Position) -> str:
    """The position of the player to move. The order of the dice and the holds play no part."""
    sheet = restated(position.sheet, common_form(position.rules))  # equal rules share practice
    saved = position.saved_throws[position.current]
    parts = [sheet.cells, sorted(sheet.extras), sorted(position.dice), position.throws_made, saved]
    return json.dumps(parts, separators=(",", ":"))


def position_of(text: str, rules: RuleSet) -> Position:
    """ValueError if the text is none under these rules."""
    try:
        cells, extras, dice, throws_made, saved = json.loads(text)
        sheet = restated(Sheet(common_form(rules), tuple(cells), frozenset(extras)), rules)
        most_saved = (rules.throws - 1) * len(sheet.entries) * rules.saves_throws
        is_sound = (
            all(type(number) is int for number in (*sheet.entries.values(), throws_made, saved))
            and all(0 <= points <= rules.highest_points(f) for f, points in sheet.entries.items())
            and sheet.open_count > 0
            and len(dice) == rules.dice_count
            and are_faces(dice)
            and 0 <= saved <= most_saved
            and 1 <= throws_made <= rules.throws + most_saved
        )
    except (TypeError, ValueError):
        is_sound = False
    if not is_sound:
        raise ValueError(f"{text!r} is no position under these rules")
    return Position.solo(sheet, saved, tuple(dice), throws_made)
