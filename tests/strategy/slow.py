"""A slow, plain solver for endgames. It knows the rules only as `Game` does, and no NumPy."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache, lru_cache
from itertools import combinations, product

from tests.playing import altered


@cache
def throws(count):
    """The sorted faces that so many dice can show, with their chances."""
    ways = Counter(tuple(sorted(faces)) for faces in product(range(1, 7), repeat=count))
    return [(faces, number / 6**count) for faces, number in ways.items()]


@cache
def after(keep, count):
    return [(tuple(sorted(keep + new)), chance) for new, chance in throws(count - len(keep))]


@lru_cache(maxsize=2000)
def entered(sheet, dice):
    """{field: the sheet with these dice in it}"""
    rules, entries = sheet.rules, sheet.entries
    extra = rules.earns_extra(entries, dice)
    return {f: sheet.with_entry(f, p, extra) for f, p in rules.choices(entries, dice).items()}


class SlowTurn:
    """The best play of one turn, given what each sheet is worth afterwards.

    Where throws are saved, `worth` is also told how many.
    """

    def __init__(self, sheet, worth):
        self.sheet, self.worth = sheet, cache(worth)
        self.options, self.keeping = cache(self.options), cache(self.keeping)
        self.best = cache(self.best)

    def options(self, dice, left):
        """{field or keep: its worth}"""
        saved = [left] if self.sheet.rules.saves_throws else []
        sheets = entered(self.sheet, dice)
        values = {field: self.worth(sheet, *saved) for field, sheet in sheets.items()}
        return values | {keep: self.keeping(keep, left) for keep in keeps(dice) if left}

    def best(self, dice, left):
        return max(self.options(dice, left).values())

    def keeping(self, keep, left):
        rolls = after(keep, self.sheet.rules.dice_count)
        return sum(chance * self.best(dice, left - 1) for dice, chance in rolls)


@cache
def keeps(dice):
    return {keep for n in range(len(dice)) for keep in combinations(sorted(dice), n)}


@cache
def perfect_turn(sheet):
    return SlowTurn(sheet, expected_total)


def expected_total(sheet, saved=0):
    if not sheet.open_count:
        return sheet.total
    # What the lower fields hold makes no difference to the rest, but for the Yatzy.
    cells = zip(sheet.rules.layout, sheet.cells, strict=True)
    bare = replace(
        sheet, cells=tuple(c if f.face or f.id == sheet.rules.yatzy else c and 0 for f, c in cells)
    )
    return sheet.total - bare.total + perfect_turn(bare).keeping((), sheet.rules.throws + saved)


@cache
def final_sheets(advisor, game):
    """{finished sheet: chance} for the player to move, who plays as the expert does."""
    if not game.sheet.open_count:
        return {game.sheet: 1.0}
    count, ends = game.rules.dice_count, defaultdict(float)
    lying = {game.dice: 1.0} if game.dice else dict(after((), count))
    for made in range(game.throws_made or 1, game.rules.throws + 1):
        rolls, lying = lying, defaultdict(float)
        for dice, chance in rolls.items():
            option = advisor.choose(replace(game.position, dice=dice, throws_made=made), "expert")
            if option.field:
                ends[entered(game.sheet, dice)[option.field]] += chance
            for following, share in () if option.field else after(option.keep, count):
                lying[following] += chance * share
    finals = defaultdict(float)
    for sheet, chance in ends.items():
        for final, share in final_sheets(advisor, alone(game, sheet)).items():
            finals[final] += chance * share
    return finals


def alone(game, sheet, saved=0):
    return altered(type(game).new(game.rules, ["Anna"]), sheets=(sheet,), saved_throws=(saved,))


def final_totals(advisor, game, seat):
    own = game if seat == game.current else alone(game, game.sheets[seat])
    totals = defaultdict(float)
    for sheet, chance in final_sheets(advisor, own).items():
        totals[sheet.total] += chance
    return totals


def win_chances(totals):
    """From each seat's {total: chance}, by trying every combination."""
    chances = [0.0] * len(totals)
    for ending in product(*(each.items() for each in totals)):
        scores, chance = [total for total, _ in ending], 1.0
        for _, share in ending:
            chance *= share
        for seat, score in enumerate(scores):
            chances[seat] += chance * (score == max(scores)) / scores.count(max(scores))
    return chances
