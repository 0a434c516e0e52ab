"""Changing what a field or the bonus pays while a game on the score pad is under way."""

from dataclasses import replace

from yatzy.game.moves import IllegalMove, Reprice, SetBonus, require
from yatzy.game.position import Position
from yatzy.rules import FACES, RuleSet
from yatzy.rules.catalogue import built_in_like, own_sheet
from yatzy.rules.limits import RulesFault


class EntryInTheWay(IllegalMove):
    """An entry that could not have been made under the changed rules."""

    def __init__(self, seat: int, field: str, points: int) -> None:
        super().__init__(f"{field} holds {points}, which it could then not take")
        self.seat, self.field, self.points = seat, field, points


def repriced(position: Position, move: Reprice | SetBonus) -> Position:
    """The position under the changed rules. Every entry keeps its points."""
    rules = changed_rules(position.rules, move)
    require(rules.essence != position.rules.essence, "the rules say so already")
    for seat, sheet in enumerate(position.sheets):
        for field, points in sheet.entries.items():
            if rules.field(field) != sheet.rules.field(field) and not _takes(rules, field, points):
                raise EntryInTheWay(seat, field, points)
    sheets = tuple(replace(sheet, rules=rules) for sheet in position.sheets)
    return replace(position, rules=rules, sheets=sheets)


def changed_rules(rules: RuleSet, move: Reprice | SetBonus) -> RuleSet:
    """The rules after the move: built-in ones if house rules can express it, else an own sheet."""
    if isinstance(move, SetBonus):
        rules = replace(rules, bonus=move.points, bonus_at=move.at)
    else:
        require(move.row in rules.one_column.lower_fields, "that is no lower field")
        require(move.counts in ("pips", "sum", None), 'a field counts "pips", "sum" or neither')
        new = replace(rules.field(move.row), counts=move.counts, fixed=move.points)
        rules = replace(rules, layout=tuple(new if r.id == new.id else r for r in rules.layout))
    try:
        rules = own_sheet(rules)
    except RulesFault as fault:
        raise IllegalMove(str(fault)) from None
    alike = None if rules.name else built_in_like(rules)
    return alike if alike and alike.layout == rules.layout else rules


def _takes(rules: RuleSet, field: str, points: int) -> bool:
    jokers = ((face,) * rules.dice_count for face in FACES if rules.extra_yatzy)
    as_joker = [rules.field(field).score(dice, joker=True) for dice in jokers]
    return points in (0, *rules.possible_points(field), *as_joker)
