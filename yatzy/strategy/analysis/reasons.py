"""The case for the better of two moves, as data: how the turn goes, and what that is worth."""

from dataclasses import dataclass, field
from typing import Literal

from yatzy.advice.mistakes import MistakeKind
from yatzy.game import Position
from yatzy.strategy.analysis.goals import (
    CLEAR,
    Balance,
    Goal,
    chance_of,
    goals,
    saves_more,
    scratch_chance,
)
from yatzy.strategy.analysis.outlook import Explanation

_VISIBLE = 0.02  # a difference between two chances
_WORTH_A_WORD = 0.5  # points
_SHOWN = 0.1  # points; less could read as nothing

# yatzy/ui/text/reasons.py has the sentence for each.
Point = Literal[
    "only_move",
    "as_good",
    "goal",
    "goal_over_hope",
    "never_scratches",
    "fewer_scratches",
    "spares_chance",
    "always_better",
    "free_throw",
    "free_throw_for",
    "good_throw",
    "good_throw_for",
    "rare_but_rich",
    "no_better_throw",
    "bad_throw",
    "costly_throw",
    "more_now",
    "more_now_for_sure",
    "needless_scratch",
    "sure_points",
    "more_now_less_later",
    "more_now_less_bonus",
    "more_now_saves_throws",
    "more_elsewhere_less_bonus",
    "keeps_field_less_bonus",
    "earns_bonus",
    "more_bonus",
    "more_bonus_less_now",
    "easier_bonus",
    "keeps_field",
    "keeps_field_less_now",
    "saves_throws",
    "saves_throws_less_now",
    "spares_field",
    "spares_field_less_now",
    "fills_field",
    "fills_field_less_now",
    "more_later",
    "more_later_less_now",
    "more_in_all",
]


@dataclass(frozen=True)
class Reason:
    """One sentence in favour of the better move, with its figures by name."""

    point: Point
    chances: dict[str, float] = field(default_factory=dict)
    points: dict[str, float] = field(default_factory=dict)
    goal: Goal | None = None  # of the better move
    hope: Goal | None = None  # of the worse
    cause: str = ""  # the field that later turns owe their gain to


def reasons(
    position: Position, better: Explanation, worse: Explanation, kind: MistakeKind | None
) -> list[Reason]:
    if better.option.field:
        course = None if worse.option.field else _against_throwing(worse, better)
    elif worse.option.field:
        course = _for_throwing(position, better, worse)
    else:
        course = _between_holds(position, better, worse, kind)
    return [*([course] if course else []), _payoff(position, better, worse)]


def _between_holds(
    position: Position, better: Explanation, worse: Explanation, kind: MistakeKind | None
) -> Reason | None:
    goal = next(iter(goals(position.rules, better, worse)), None)
    hope = next(iter(goals(position.rules, worse, better)), None)
    uses = {"own": chance_of(better, "chance", 1), "other": chance_of(worse, "chance", 1)}
    if kind is MistakeKind.EARLY_CHANCE:
        return Reason("spares_chance", uses)
    if goal and hope and kind is MistakeKind.LONG_SHOT and goal.chance >= 1.5 * hope.chance:
        return Reason("goal_over_hope", goal=goal, hope=hope)
    if goal:
        return Reason("goal", goal=goal)
    scratches = {"own": scratch_chance(better), "other": scratch_chance(worse)}
    if scratches["other"] - scratches["own"] >= _VISIBLE:
        return Reason("fewer_scratches" if scratches["own"] else "never_scratches", scratches)
    return Reason("spares_chance", uses) if uses["other"] - uses["own"] >= CLEAR else None


def _for_throwing(position: Position, hold: Explanation, entry: Explanation) -> Reason:
    chances, points = _against(hold, entry)
    goal = next(iter(goals(position.rules, hold, entry)), None)
    if not chances["down"] and any(ending.gain < entry.now for ending in hold.endings):
        # It may well score less, so "risks nothing" would mislead: the entry wastes its field.
        return Reason("always_better")
    if not chances["down"]:
        return Reason("free_throw_for" if goal else "free_throw", chances, goal=goal)
    if chances["up"] > chances["down"]:
        return Reason("good_throw_for" if goal else "good_throw", chances, goal=goal)
    return Reason("rare_but_rich", chances, points)


def _against_throwing(hold: Explanation, entry: Explanation) -> Reason:
    chances, points = _against(hold, entry)
    if not chances["up"]:
        return Reason("no_better_throw")
    return Reason(
        "bad_throw" if chances["up"] < chances["down"] else "costly_throw", chances, points
    )


def _against(hold: Explanation, entry: Explanation) -> tuple[dict[str, float], dict[str, float]]:
    """The chances that a hold ends better and worse than an entry, and by how much on average."""
    margin = 0.01  # a rounded table makes equal ends differ a little
    up = hold.mean(lambda ending: ending.worth > entry.worth + margin)
    down = hold.mean(lambda ending: ending.worth < entry.worth - margin)
    gain = hold.mean(lambda ending: max(0, ending.worth - entry.worth))
    loss = hold.mean(lambda ending: max(0, entry.worth - ending.worth))
    return {"up": up, "down": down}, {"gain": gain / (up or 1), "loss": loss / (down or 1)}


def _payoff(position: Position, better: Explanation, worse: Explanation) -> Reason:
    return (
        _about_saved_throws(better, worse)
        or _about_bonus(position, better, worse)
        or _now_or_later(position, better, worse)
    )


def _about_saved_throws(better: Explanation, worse: Explanation) -> Reason | None:
    """Where the better move leaves clearly more throws, unless the bonus decides."""
    balance = Balance.of(better, worse)
    now, later = better.now - worse.now, better.later - worse.later
    if not saves_more(better, worse) or balance.bonus == max(balance):
        return None
    saved = {"own": better.saved, "other": worse.saved}
    if balance.later == max(balance) and later >= _SHOWN:
        point: Point = "saves_throws_less_now" if now <= -_SHOWN else "saves_throws"
        return Reason(point, points={"gain": later, "loss": -now, **saved})
    # After the last turn saved throws are worth nothing.
    is_telling = better.later and now >= _SHOWN
    return Reason("more_now_saves_throws", points={"gain": now, **saved}) if is_telling else None


def _about_bonus(position: Position, better: Explanation, worse: Explanation) -> Reason | None:
    """Where the bonus decides, or is the main thing that the better move gives up."""
    balance = Balance.of(better, worse)
    chances = {"own": better.bonus_chance, "other": worse.bonus_chance}
    lead, now = better.bonus_chance - worse.bonus_chance, balance.now
    if lead <= -_VISIBLE:
        loss = -lead * position.rules.bonus
        if now > loss and now == max(balance):
            return Reason("more_now_less_bonus", chances, {"gain": now})
        if loss > -now:
            keeps = better.option.field and worse.option.field and balance.later == max(balance)
            point: Point = "keeps_field_less_bonus" if keeps else "more_elsewhere_less_bonus"
            return Reason(point, chances, {"gain": sum(balance) + loss})
    elif balance.bonus == max(balance):
        gives_up_now = now <= -_WORTH_A_WORD
        if better.option.field and better.bonus_chance == 1 and lead >= _VISIBLE:
            return Reason("earns_bonus", chances)
        if lead >= _VISIBLE:
            point = "more_bonus_less_now" if gives_up_now else "more_bonus"
            return Reason(point, chances, {"loss": -now})
        if balance.bonus >= _SHOWN and not gives_up_now:
            return Reason("easier_bonus", points={"gain": balance.bonus})
    return None


def _now_or_later(position: Position, better: Explanation, worse: Explanation) -> Reason:
    now, later = better.now - worse.now, better.later - worse.later
    both_enter = bool(better.option.field and worse.option.field)
    if abs(now - (better.points - worse.points)) > max(_WORTH_A_WORD, abs(now) / 2):
        # One move earns the bonus sooner, which makes this turn's points a poor guide.
        return Reason("more_in_all", points={"gain": now + later})
    if now >= max(later, _SHOWN):
        if later <= -_WORTH_A_WORD:
            return Reason("more_now_less_later", points={"gain": now, "loss": -later})
        point: Point = "sure_points" if better.option.field else "more_now"
        if both_enter:
            point = "more_now_for_sure" if worse.points else "needless_scratch"
        return Reason(point, points={"own": better.now, "other": worse.now})
    if later < _SHOWN:
        return Reason("more_in_all", points={"gain": now + later})
    points = {"gain": later, "loss": -now}
    less_now = now <= -_SHOWN
    if both_enter:
        return Reason("keeps_field_less_now" if less_now else "keeps_field", points=points)
    cause = _cause_of_later(better, worse)
    if not cause:
        return Reason("more_later_less_now" if less_now else "more_later", points=points)
    if better.ends.get(cause, 0) < worse.ends.get(cause, 0):
        point = "spares_field_less_now" if less_now else "spares_field"
    else:
        point = "fills_field_less_now" if less_now else "fills_field"
    return Reason(point, points=points, cause=cause)


def _cause_of_later(better: Explanation, worse: Explanation) -> str:
    """The field that explains most of what later turns gain: a valuable one that the better move
    uses up less often, or an awkward one that it gets filled more often."""
    par = (better.later + worse.later) / 2

    def share(field: str) -> float:
        own, other = (
            sum(e.chance * (e.worth - e.gain - par) for e in each.by_field.get(field, []))
            for each in (better, worse)
        )
        return own - other

    def is_telling(field: str) -> bool:
        own, other = better.ends.get(field, 0), worse.ends.get(field, 0)
        is_filled_well = chance_of(better, field, 1) - chance_of(worse, field, 1) >= CLEAR
        return other - own >= CLEAR or (own - other >= CLEAR and is_filled_well)

    cause = max(filter(is_telling, better.ends | worse.ends), key=share, default="")
    return cause if cause and share(cause) >= (better.later - worse.later) / 3 else ""
