"""Why an entry is better than another move, or worse than throwing again."""

from collections.abc import Mapping

from yatzy.advice.reason import Point, Reason
from yatzy.game import Position
from yatzy.rules import RuleSet
from yatzy.strategy.analysis.goals import CLEAR, SHOWS, goals, is_combination, saves_more
from yatzy.strategy.analysis.outlook import Explanation

Prices = Mapping[str, float]

_MARGIN = 0.01  # a rounded table makes equal endings differ a little
_NEARLY = 0.5  # points
_PLAIN = 4  # points; an entry that leads by so much needs no arithmetic
_BELIEVABLE = 0.6  # of an upper field's most; a higher price is mostly that of a place to dump
_FAIR = 0.75  # of a field's price, which is above what it usually scores
_HARD = 0.85  # a price below this share of the points shows that they seldom come
_ON_COURSE = 0.4  # the chance of the bonus
_RARE = 4  # dice in a combination that is hard to get


def between_entries(
    position: Position, better: Explanation, worse: Explanation, prices: Prices
) -> list[Reason]:
    field, other = better.option.field or "", worse.option.field or ""
    above, below = better.points - prices[field], prices[other] - worse.points
    for_bonus = better.worth - worse.worth - above - below
    if (
        better.now > better.points
        and position.rules.field(field).face
        and worse.now == worse.points
    ):
        return [Reason("earns_bonus")]
    if better.worth - worse.worth < _NEARLY:
        return [Reason("nearly_as_good_move")]
    if (
        better.points == worse.points > 0
        and below >= _PLAIN
        and not position.rules.field(other).face
    ):
        return [_too_cheap(position, worse, prices)]
    if better.points >= worse.points and (merit := _merit(position, better, prices)):
        return merit
    if for_bonus > above + below and (found := _about_bonus(position, better, worse)):
        return found
    if not (better.points or worse.points) and round(prices[field]) < round(prices[other]):
        return [Reason("cheaper_scratch", field, 0, prices[other], prices[field], other)]
    if below >= 1 and (worse.points or not better.points):
        return [_too_cheap(position, worse, prices)]
    if better.points > worse.points:
        return [Reason("least_waste")]
    return _merit(position, better, prices) or _about_bonus(position, better, worse)


def for_entering(
    position: Position, entry: Explanation, hold: Explanation, prices: Prices
) -> list[Reason]:
    merit = _merit(position, entry, prices)
    merit += [Reason("stop_and_save")] * bool(merit and saves_more(entry, hold))
    if merit and merit[0].point in ("the_most", "hard_to_get") and entry.worth - hold.worth > 1:
        return merit
    if position.sheet.open_count > 1 and saves_more(entry, hold):
        if not entry.points:
            return [Reason("scratch_to_save"), Reason("missed_least", entry.option.field or "")]
        if scores_more := hold.mean(lambda ending: ending.gain > entry.now):
            is_one = entry.saved - hold.saved < 1.05
            return [Reason("saved_throw" if is_one else "saved_throws", chance=scores_more)]
    up, down = _against(hold, entry)
    if merit and entry.worth - hold.worth >= _PLAIN:
        return merit
    if not up:
        return [Reason("no_better_throw")]
    return [Reason("bad_throw" if up < down else "costly_throw", chance=up)]


def for_throwing(
    position: Position, hold: Explanation, entry: Explanation, prices: Prices
) -> list[Reason]:
    rules, field, (up, down) = position.rules, entry.option.field or "", _against(hold, entry)

    def is_held(row: str) -> bool:
        return is_combination(rules, row) and bool(rules.field(row).combination.find(held))

    held = hold.option.keep or ()
    goal = next((each for each in goals(rules, hold, entry) if not is_held(each.field)), None)
    is_upper = bool(goal and rules.field(goal.field).face)
    if goal and is_upper and hold.bonus_chance - entry.bonus_chance >= 2 * CLEAR:
        return [Reason("aim_for_bonus", goal.field)]
    aim = [Reason("aim" if is_upper else "goal", goal.field, goal.chance)] if goal else []
    if up and not down and all(ending.gain >= entry.now for ending in hold.endings):
        return [*aim, Reason("free_throw")]
    if goal and not is_upper and (is_held(field) or {rules.field(field).face} == set(held)):
        return [Reason("safe_try", goal.field, other_field=rules.field(field).id)]
    is_likely = bool(goal and not is_upper and goal.chance >= 2 * CLEAR)
    is_cheap = prices[field] - entry.points >= (3 if aim else 1)
    if is_cheap and not is_likely and not (aim and not _is_believable(rules, field, prices[field])):
        return [*aim[: bool(goal and is_upper)], _too_cheap(position, entry, prices)]
    if not is_upper:
        return aim or [Reason("good_throw", chance=up)]
    is_broken_up = entry.points and is_combination(rules, field) and not is_held(field)
    return [*aim, Reason("good_throw", chance=up) if is_broken_up else Reason("one_more")]


def _merit(position: Position, entry: Explanation, prices: Prices) -> list[Reason]:
    """What speaks for an entry, whatever it is compared with."""
    rules, field = position.rules, entry.option.field or ""
    row, points, sheet = (
        rules.field(field),
        position.choices[field],
        position.sheet.column_with(field),
    )
    if not points:
        return []
    if row.counts and points == rules.highest_points(field) and not rules.is_yatzy(field):
        return [Reason("the_most", field, points=points)]
    is_rare = is_combination(rules, field) and len(row.combination.find(position.dice)) >= _RARE
    if is_rare and (prices[field] < _HARD * entry.points or rules.is_yatzy(field)):
        return [Reason("hard_to_get", field)]
    if is_combination(rules, field) and not row.counts:
        return [Reason("the_most", field, points=points)]
    is_par = 0 < rules.par(field) <= points
    if is_par and sheet.bonus_is_open:
        if entry.bonus_chance < _ON_COURSE:
            return [Reason("helps_bonus", chance=entry.bonus_chance)]
        return [Reason("on_course", field)]
    is_good = is_par if row.face else entry.points >= _FAIR * prices[field]
    return [Reason("good_score", field, points=points)] * is_good


def _about_bonus(position: Position, better: Explanation, worse: Explanation) -> list[Reason]:
    rules, other = position.rules, worse.option.field or ""
    if rules.field(other).face and better.for_bonus > worse.for_bonus:
        if 0 < position.choices[other] < rules.par(other):
            return [Reason("short_of_bonus", other, points=position.choices[other])]
        return [Reason("needed_for_bonus", other)]
    if not rules.field(better.option.field or "").face:  # an open field is room for a bad turn
        return [Reason("keep_for_a_bad_turn", other)] * rules.field(other).is_chance
    if better.bonus_chance - worse.bonus_chance >= SHOWS:
        return [
            Reason("helps_bonus", chance=better.bonus_chance),
            Reason("otherwise", chance=worse.bonus_chance),
        ]
    return []


def _too_cheap(position: Position, entry: Explanation, prices: Prices) -> Reason:
    field = entry.option.field or ""
    if not _is_believable(position.rules, field, prices[field]):
        return Reason("can_score_more", field)
    price = prices[field] / position.rules.times(field)  # as the sheet shows points
    point: Point = "too_cheap" if entry.points else "too_good_to_scratch"
    return Reason(point, field, points=position.choices[field], price=price)


def _is_believable(rules: RuleSet, field: str, price: float) -> bool:
    """Whether a price could be taken for what the field usually scores."""
    most = rules.highest_points(field) * rules.times(field)
    return price <= most * (_BELIEVABLE if 0 < rules.field(field).face <= 2 else 1)


def _against(hold: Explanation, entry: Explanation) -> tuple[float, float]:
    """The chances that a hold ends better than an entry, and worse."""
    up = hold.mean(lambda ending: ending.worth > entry.worth + _MARGIN)
    return up, hold.mean(lambda ending: ending.worth < entry.worth - _MARGIN)
