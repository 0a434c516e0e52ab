"""The case for the better of two moves, as data: the largest difference between them."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from yatzy.advice.mistakes import AS_GOOD
from yatzy.game import Position
from yatzy.game.feats import needed_to_win
from yatzy.rules import RuleSet
from yatzy.strategy.analysis.goals import (
    CLEAR,
    Balance,
    Difference,
    chance_of,
    goals,
    saves_more,
    setbacks,
)
from yatzy.strategy.analysis.outlook import Explanation

_VISIBLE = 0.02  # a difference between two chances
_TELLING = 0.8  # the weight from which a difference in the endings is the story
_NEARLY = 0.5  # points; a move that costs less gets its due
_MARGIN = 0.01  # a rounded table makes equal endings differ a little

# yatzy/ui/text/reasons.py has the sentence for each.
Point = Literal[
    "only_move",
    "as_good",
    "nearly_as_good",
    "otherwise",
    "or_else",
    "otherwise_points",
    "aim",
    "goal",
    "goal_alike",
    "goal_all_alike",
    "goal_for_bonus",
    "goal_still_open",
    "fewer_scratches",
    "spares_field",
    "more_points",
    "saves_throws",
    "free_throw",
    "good_throw",
    "no_better_throw",
    "bad_throw",
    "costly_throw",
    "saved_throw",
    "scratch_to_save",
    "too_cheap",
    "too_good_to_scratch",
    "good_price",
    "cheaper_scratch",
    "earns_bonus",
    "helps_bonus",
    "short_of_bonus",
    "needed_for_bonus",
    "more_in_all",
    "need",
    "throw_one_again",
    "wins",
    "win_chance",
    "win_goal",
    "win_by_keeping",
]


class Reason(NamedTuple):
    """One sentence in favour of the better move, with what it names."""

    point: Point
    field: str = ""
    chance: float = 0
    points: float = 0  # or a number of dice, or a face
    price: float = 0
    other_field: str = ""


def for_the_win(
    position: Position,
    better: Explanation,
    worse: Explanation,
    prices: Mapping[str, float],
    chance: float,
    otherwise: float,
    field: str,
) -> list[Reason]:
    """`field` is the one that the better move's hopes rest on."""
    keep = better.option.keep
    if keep is None and chance > 1 - 1e-9:
        return [Reason("wins")]
    if keep is not None and (needed := needed_to_win(position)):
        thrown = set(range(len(position.dice))) - better.option.positions(position)
        how = Reason("win_chance", chance=chance)
        if len(thrown) == 1:
            how = Reason("throw_one_again", points=position.dice[thrown.pop()])
        return [Reason("need", points=needed), how]
    if better.worth - worse.worth >= AS_GOOD and position.sheet.open_count > 1:
        # The points teach the same, and hold in the next game too.
        said = for_points(position, better, worse, prices)
        return said + [Reason("win_chance", chance=chance)] * (chance - otherwise >= _VISIBLE)
    if keep is not None:
        how = Reason("win_goal", field, chance)
    elif worse.option.field:
        how = Reason("win_by_keeping", worse.option.field, chance)
        return [how, Reason("or_else", chance=otherwise)]
    else:
        how = Reason("win_chance", chance=chance)
    return [how, Reason("otherwise", chance=otherwise)]


def for_points(
    position: Position, better: Explanation, worse: Explanation, prices: Mapping[str, float]
) -> list[Reason]:
    if better.option.field and worse.option.field:
        found = _between_entries(position, better, worse, prices)
    elif better.option.field:
        found = _for_entering(position, better, worse, prices)
    elif worse.option.field:
        found = _for_throwing(position, better, worse, prices)
    else:
        found = _between_holds(position.rules, better, worse, position.sheet.entries)
    return found or [Reason("more_in_all", points=max(1, better.worth - worse.worth))]


def _between_entries(
    position: Position, better: Explanation, worse: Explanation, prices: Mapping[str, float]
) -> list[Reason]:
    field, other = better.option.field or "", worse.option.field or ""
    points, offered = round(better.points), round(worse.points)
    above, below = points - prices[field], prices[other] - offered
    for_bonus = better.worth - worse.worth - above - below
    is_on_par = 0 < _par(position.rules, field) <= points >= offered
    if (for_bonus > above + below or (is_on_par and for_bonus >= 1)) and (
        found := _about_bonus(position, better, worse)
    ):
        return found
    if not offered and not points and round(prices[field]) < round(prices[other]):
        return [Reason("cheaper_scratch", field, 0, prices[other], prices[field], other)]
    if below >= 1 and (above < 1 or (offered > points and below > above)):
        return [_too_cheap(worse, prices)]
    if above >= 1:
        return [Reason("good_price", field, points=points, price=prices[field])]
    return _about_bonus(position, better, worse)


def _for_entering(
    position: Position, entry: Explanation, hold: Explanation, prices: Mapping[str, float]
) -> list[Reason]:
    field, points = entry.option.field or "", round(entry.points)
    if position.sheet.open_count > 1 and saves_more(entry, hold):
        if not points:
            return [Reason("scratch_to_save", field)]
        scores_more = hold.mean(lambda ending: ending.gain > entry.now)
        return [Reason("saved_throw" if scores_more else "no_better_throw", chance=scores_more)]
    up, down = _against(hold, entry)
    if points - prices[field] >= 3:
        return [Reason("good_price", field, points=points, price=prices[field])]
    if not up:
        return [Reason("no_better_throw")]
    return [Reason("bad_throw" if up < down else "costly_throw", chance=up)]


def _for_throwing(
    position: Position, hold: Explanation, entry: Explanation, prices: Mapping[str, float]
) -> list[Reason]:
    field, (up, down) = entry.option.field or "", _against(hold, entry)
    aims = goals(position.rules, hold, entry)[:1]
    hope = [_goal(position.rules, each) for each in aims] or [Reason("good_throw", chance=up)]
    if aims and hope[0].points and hold.bonus_chance - entry.bonus_chance >= 2 * CLEAR:
        return [Reason("goal_for_bonus", aims[0].field)]
    if up and not down and all(ending.gain >= entry.now for ending in hold.endings):
        return [Reason("free_throw"), *hope]
    if prices[field] - entry.points >= (3 if aims else 1):
        others = [
            Reason("aim", each.field)
            for each in aims
            if each.field != position.rules.field(field).id
        ]
        return [*others, _too_cheap(entry, prices)]
    return hope


def _between_holds(
    rules: RuleSet, better: Explanation, worse: Explanation, entries: Mapping[str, int]
) -> list[Reason]:
    balance, hopes = Balance.of(better, worse), goals(rules, worse, better)
    ours = goals(rules, better, worse)
    if better.worth - worse.worth < _NEARLY and ours and hopes and hopes[0].chance > 2 * CLEAR:
        hope = max(hopes, key=lambda each: each.chance)
        return [_goal(rules, ours[0]), Reason("nearly_as_good", hope.field, hope.chance)]
    avoided = setbacks(rules, better, worse)
    top = max(ours + avoided, key=lambda each: each.weight, default=None)
    rival = _upper_field_of(rules, worse)
    if top and top in ours and rules.field(top.field).face:
        if rival and all(field in entries for field in rival):
            return [Reason("goal_still_open", top.field, other_field=rules.field(rival[0]).id)]
        if balance.bonus == max(balance) and better.bonus_chance - worse.bonus_chance >= _VISIBLE:
            return [Reason("goal_for_bonus", top.field)]
    if rival and _upper_field_of(rules, better):  # each goes for its own face
        if ours and len(better.option.keep or ()) > len(worse.option.keep or ()):
            return [_goal(rules, ours[0])]
        if found := _more_points(better, worse):
            return found
    if top and top.weight >= _TELLING:
        return _difference(rules, top, is_goal=top in ours)
    if saves_more(better, worse) and balance.later == max(balance):
        return [Reason("saves_throws")]
    if balance.now == max(balance) and (found := _more_points(better, worse)):
        return found
    if top:
        return _difference(rules, top, is_goal=top in ours)
    return _field_spared(better, worse)


def _difference(rules: RuleSet, difference: Difference, is_goal: bool) -> list[Reason]:
    field, _, chance, otherwise, _ = difference
    if is_goal:
        said = _goal(rules, difference)
    elif field:
        said = Reason("spares_field", field, chance)
    else:
        said = Reason("fewer_scratches", chance=chance)
    return [said, Reason("otherwise", chance=otherwise)]


def _goal(rules: RuleSet, goal: Difference) -> Reason:
    if face := rules.field(goal.field).face:
        count = goal.least // face
        point: Point = "goal_alike" if count < rules.dice_count else "goal_all_alike"
        return Reason(point, goal.field, goal.chance, count)
    return Reason("goal", goal.field, goal.chance)


def _more_points(better: Explanation, worse: Explanation) -> list[Reason]:
    if round(better.points) <= round(worse.points):
        return []
    return [
        Reason("more_points", points=better.points),
        Reason("otherwise_points", points=worse.points),
    ]


def _field_spared(better: Explanation, worse: Explanation) -> list[Reason]:
    """The field that the worse hold uses up most often for poor dice."""

    def harm(field: str) -> float:
        return sum(e.chance * (better.worth - e.worth) for e in worse.by_row[field])

    used = [f for f in worse.by_row if chance_of(worse, f, 0) - chance_of(better, f, 0) >= CLEAR]
    field = max(used, key=harm, default="")
    if not field or harm(field) <= 0:
        return []
    return [
        Reason("spares_field", field, chance_of(better, field, 0)),
        Reason("otherwise", chance=chance_of(worse, field, 0)),
    ]


def _about_bonus(position: Position, better: Explanation, worse: Explanation) -> list[Reason]:
    """For two entries."""
    rules, field, other = position.rules, better.option.field or "", worse.option.field or ""
    if better.now > better.points and rules.field(field).face and worse.now == worse.points:
        return [Reason("earns_bonus")]
    otherwise = Reason("otherwise", chance=worse.bonus_chance)
    if rules.field(field).face and better.points >= _par(rules, field):
        if better.bonus_chance - worse.bonus_chance >= _VISIBLE:
            return [Reason("helps_bonus", chance=better.bonus_chance), otherwise]
        return [Reason("goal_for_bonus", field)] if better.for_bonus > worse.for_bonus else []
    if rules.field(other).face and better.for_bonus > worse.for_bonus:
        is_short = 0 < worse.points < _par(rules, other)
        return [
            Reason(
                "short_of_bonus" if is_short else "needed_for_bonus",
                other,
                0,
                position.choices[other],
            )
        ]
    if better.bonus_chance - worse.bonus_chance >= _VISIBLE:
        return [Reason("helps_bonus", chance=better.bonus_chance), otherwise]
    return []


def _par(rules: RuleSet, field: str) -> float:
    return rules.par(field) * rules.times(field)


def _too_cheap(entry: Explanation, prices: Mapping[str, float]) -> Reason:
    field = entry.option.field or ""
    point: Point = "too_cheap" if entry.points else "too_good_to_scratch"
    return Reason(point, field, points=entry.points, price=prices[field])


def _against(hold: Explanation, entry: Explanation) -> tuple[float, float]:
    """The chances that a hold ends better than an entry, and worse."""
    up = hold.mean(lambda ending: ending.worth > entry.worth + _MARGIN)
    return up, hold.mean(lambda ending: ending.worth < entry.worth - _MARGIN)


def _upper_field_of(rules: RuleSet, hold: Explanation) -> list[str]:
    """For a hold of dice alike, the upper field of their face in each column."""
    faces = set(hold.option.keep or ())
    return [field for field in rules.upper_fields if {rules.field(field).face} == faces]
