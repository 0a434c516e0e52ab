"""Why to hold these dice when only one field is left."""

from math import ceil

from yatzy.advice.reason import Reason
from yatzy.game import Position
from yatzy.strategy.analysis.goals import SHOWS, chance_of
from yatzy.strategy.analysis.outlook import Explanation


def for_the_last_field(position: Position, hold: Explanation) -> list[Reason]:
    (field,) = hold.ends
    rules, sheet = position.rules, position.sheet.column_with(field)
    row = rules.field(field)
    if row.face and sheet.bonus_is_open:
        count = ceil(sheet.bonus_missing / row.face)
        chance = chance_of(hold, row.id, sheet.bonus_missing)
        if (hold.option.keep or ()).count(row.face) < count and chance >= SHOWS:
            return [Reason("last_for_bonus", row.id, chance, count)]
    if row.face:
        return [Reason("last_upper", row.id)]
    if row.combination.find(hold.option.keep or ()) or row.is_chance:
        return [Reason("last_pips")]
    chance = chance_of(hold, row.id, 1)
    return [Reason("goal_pays", row.id, chance, hold.mean(lambda e: e.points) / (chance or 1))]
