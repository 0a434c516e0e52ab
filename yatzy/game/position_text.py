"""A position as a short text, under which practice stores it."""

import json
from typing import Any

from yatzy.game.position import Position
from yatzy.game.restating import restated
from yatzy.game.sheet import MAX_HEAD_START, Sheet
from yatzy.rules import RuleSet
from yatzy.rules.common_form import common_form
from yatzy.rules.rule_set import are_faces


def position_text(position: Position) -> str:
    """The text for a position, seen by the player to move, with sorted dice and no holds.

    The five parts of a player alone are followed, if there are rivals, by the player's head start
    and by the rivals in the order of their next turns.
    """
    playing, place = position.playing, position.playing.index(position.current)
    seats = [_seat(position, seat) for seat in playing[place:] + playing[:place]]
    (cells, extras, saved, head_start), *rivals = seats
    parts = [cells, extras, sorted(position.dice), position.throws_made, saved]
    return json.dumps([*parts, head_start, *rivals] if rivals else parts, separators=(",", ":"))


def position_of(text: str, rules: RuleSet) -> Position:
    """Read a text back, with the player to move in the first seat. ValueError if it is wrong."""
    try:
        cells, extras, dice, throws, saved, *race = json.loads(text)
        head_start, *rivals = race or [0]
        seats = [_read_seat(rules, *each) for each in ([cells, extras, saved, head_start], *rivals)]
        sheets, saved_throws = zip(*seats, strict=True)
        is_sound = (
            sheets[0].open_count > 0
            and len(dice) == rules.dice_count
            and are_faces(dice)
            and _is_within(throws, 1, rules.throws + rules.most_saved(len(sheets[0].entries)))
        )
    except (TypeError, ValueError):
        is_sound = False
    if not is_sound:
        raise ValueError(f"{text!r} is no position under these rules")
    ahead = (seat for seat, sheet in enumerate(sheets) if sheet.open_count < sheets[0].open_count)
    starter = next(ahead, 0)
    return Position(rules, sheets, saved_throws, starter, dice=tuple(dice), throws_made=throws)


def _seat(position: Position, seat: int) -> list[object]:
    sheet = restated(position.sheets[seat], common_form(position.rules))  # shared by equal rules
    return [sheet.cells, sorted(sheet.extras), position.saved_throws[seat], sheet.head_start]


def _read_seat(
    rules: RuleSet, cells: Any, extras: Any, saved: Any, head_start: Any
) -> tuple[Sheet, int]:
    sheet = restated(Sheet(common_form(rules), tuple(cells), frozenset(extras), head_start), rules)
    if not (
        all(_is_within(points, 0, rules.highest_points(f)) for f, points in sheet.entries.items())
        and _is_within(saved, 0, rules.most_saved(len(sheet.entries)))
        and _is_within(head_start, 0, MAX_HEAD_START)
    ):
        raise ValueError("no game leads to this sheet")
    return sheet, saved


def _is_within(number: object, low: int, high: int) -> bool:
    return type(number) is int and low <= number <= high
