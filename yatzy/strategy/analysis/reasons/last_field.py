"""Why to hold these dice when only one field is left."""

from math import ceil

from yatzy.advice.reason import Reason
from yatzy.game import Position
from yatzy.strategy.analysis.goals import chance_of
from yatzy.strategy.analysis.outlook import Explanation


def for_the_last_field(position: Position, hold: Explanation) -> list[Reason]:
    (field,) = hold.ends
    rules, sheet = position.rules, position.sheet.column_with(field)
    row = rules.field(field)
    if row.face and sheet.bonus_is_open:
        count = ceil(sheet.bonus_missing / row.face)
        if (hold.option.keep or ()).count(row.face) < count:
            chance = chance_of(hold, row.id, sheet.bonus_missing)
            return [Reason("last_for_bonus", row.id, chance, count)]
    if row.face:
        return [Reason("last_upper", row.id)]
    if row.combination.find(hold.option.keep or ()) or row.is_chance:
        return [Reason("last_pips")]
    return [Reason("last_goal", row.id, chance_of(hold, row.id, 1))]
