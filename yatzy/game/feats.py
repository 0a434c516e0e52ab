"""What stands out in a game: served and unbeatable dice, a bonus, a last chance to win."""

from collections import Counter
from collections.abc import Iterable
from math import ceil

from yatzy.game.game import Game
from yatzy.game.position import Position
from yatzy.rules.combinations import Run


def is_yatzy(game: Game) -> bool:
    return len(set(game.dice)) == 1


def best_paid(game: Game, fields: Iterable[str]) -> str | None:
    """Which of these choices pays most, counted times its column's multiplier."""
    choices, times = game.choices, game.rules.times
    return max(fields, key=lambda id: choices[id] * times(id), default=None)


def served(game: Game) -> str | None:
    """The best open field that a first throw fills with four dice alike, or five or more dice."""
    if game.throws_made != 1 or is_yatzy(game):
        return None
    fitting = {}
    for id, points in game.choices.items():
        field = game.rules.field(id)
        if points and field.is_combination:
            found = field.combination.find(game.dice)
            if len(found) >= 5 or (len(found) == 4 and len(set(found)) == 1):
                fitting[id] = (len(found), points * game.rules.times(id))
    return max(fitting, key=fitting.__getitem__, default=None)


def unbeatable(game: Game) -> str | None:
    """The field to take if the dice leave nothing to improve, short of a Yatzy from scratch."""
    rules, choices, times = game.rules, game.choices, game.rules.times
    scoring = [id for id, points in choices.items() if points]
    best = best_paid(game, filter(rules.is_yatzy, scoring)) or best_paid(game, scoring)
    if best is None or rules.is_yatzy(best):
        return best
    if choices[best] < max(choices.values()):  # only its column makes it the best
        return None
    combination = rules.field(best).combination
    whole_run = isinstance(combination, Run) and combination.length == rules.dice_count
    entries, pays = game.sheet.entries, choices[best] * times(best)
    others = (id for id in rules.fields if id not in entries and not rules.is_yatzy(id))
    at_most = all(pays >= rules.highest_points(id) * times(id) for id in others)
    # Alike dice that fill their field can stay while the others are thrown for a Yatzy.
    may_grow = len(set(combination.find(game.dice))) == 1 and not is_yatzy(game)
    return best if whole_run or (at_most and not may_grow) or game.earns_extra else None


def at_stake(game: Game) -> str | None:
    """The unbeatable field, if the next throw would move a die that it needs."""
    id = unbeatable(game) if game.can_throw else None
    if id is None:
        return None
    field = game.rules.field(id)
    needs_all = field.counts == "sum" or game.is_joker or game.earns_extra
    needed = game.dice if needs_all else field.combination.find(game.dice)
    return id if Counter(needed) - Counter(game.position.kept) else None


def bonus_just_earned(game: Game) -> int:
    """The bonus of the last entry's column, if that entry earned or raised it; else 0."""
    entry = game.last_entry
    if entry is None:
        return 0
    sheet = game.sheets[entry.seat]
    before = sheet.with_entry(entry.field, entry.replaced)
    return sheet.column_with(entry.field).bonus if sheet.bonus > before.bonus else 0


def needed_to_win(game: Game | Position) -> int:
    """The points that the game's very last turn needs to win. 0 if it needs none or cannot win."""
    sheet, seat = game.sheet, game.current
    others = [each for s, each in enumerate(game.sheets) if s != seat and s not in game.left]
    if sheet.open_count != 1 or not others or any(each.open_count for each in others):
        return 0
    to_beat = max(each.total for each in others)
    (field,) = set(game.rules.fields) - sheet.entries.keys()
    for points in game.rules.possible_points(field):
        if sheet.with_entry(field, points).total > to_beat:
            gap = ceil((to_beat + 1 - sheet.total) / game.rules.times(field))
            return max(0, min(points, gap))  # a bonus may do the rest
    return 0
