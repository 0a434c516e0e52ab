"""The reasons for the better of two moves, in words."""

from typing import TYPE_CHECKING

from yatzy.game import Position
from yatzy.rules import RuleSet
from yatzy.ui.text import names
from yatzy.ui.text.language import number, percent, tr

if TYPE_CHECKING:
    from yatzy.strategy import Comparison, Option
    from yatzy.strategy.analysis.comparison import Row
    from yatzy.strategy.analysis.reasons import Point, Reason


def sentences(comparison: "Comparison") -> list[str]:
    """One or two. They name the better move, so that none is read as praise of the other."""
    said, subject = [], _doing(comparison.better.option, comparison.position)
    for reason in comparison.reasons:
        template = _templates()[reason.point]
        said.append(template.format(move=subject, **_words(reason, comparison)))
        if "{move}" in template:
            subject = tr("That", "stands for a move just named, at the start of a sentence")
    return said


def row_label(row: "Row", rules: RuleSet) -> str:
    if row.field:
        return _goal(row.field, row.least, rules)
    return tr("Bonus in the end") if row.measure == "bonus" else tr("A scratch")


def chance(share: float) -> str:
    """Small chances get a decimal, or two that differ would read the same."""
    return percent(share, 1 if 0.0005 < share < 0.03 else 0)


def _goal(field: str, least: int, rules: RuleSet) -> str:
    name, face = names.field_name(field), rules.field(field).face
    if face:
        count = least // face
        if count > 1:  # the fields' names have no singular, so one die is told in points
            every = count == rules.dice_count
            text = tr("{count} {field}") if every else tr("{count} or more {field}")
            return text.format(count=count, field=name)
    if face or least > 1:
        return tr("{points} or more in {field}").format(points=least, field=name)
    return name


def _points(value: float) -> str:
    if abs(value - round(value)) < 1e-6:
        return names.points(round(value))
    return tr("{number} points", "with a decimal").format(number=number(value, 1))


def _doing(option: "Option", position: Position) -> str:
    """A move as the subject of a sentence."""
    if option.field:
        points = position.choices[option.field]
        text = tr("Entering {points} in {field}") if points else tr("Scratching {field}")
        return text.format(points=points, field=names.field_name(option.field))
    if option.keep:
        return tr("Holding {dice}").format(dice=names.faces(option.keep))
    return tr("Throwing all dice again")


def _words(reason: "Reason", comparison: "Comparison") -> dict[str, str]:
    position, better, worse = comparison.position, comparison.better.option, comparison.worse.option
    words = {name: _points(value) for name, value in reason.points.items()}
    words |= {name: chance(value) for name, value in reason.chances.items()}
    words |= {f"{name}_number": number(value, 1) for name, value in reason.points.items()}
    words["cause"] = reason.cause and names.field_name(reason.cause)
    for name, goal in (("goal", reason.goal), ("hope", reason.hope)):
        if goal:
            words[name] = _goal(goal.field, goal.least, position.rules)
            words[f"{name}_chance"] = chance(goal.chance)
            words[f"{name}_otherwise"] = chance(goal.otherwise)
    for name, option in (("filled", better), ("kept", worse)):
        words[name] = names.field_name(option.field) if option.field else ""
    return words


def _templates() -> "dict[Point, str]":
    #: {move} is "Holding 2 3 4", "Entering 25 in Full house" or "That"; {goal} and {hope} are
    #: "Large straight" or "3 or more Fives"; {gain} and {loss} are "3.5 points".
    return {
        "only_move": tr("There is no other move."),
        "as_good": tr("The two moves are as good as each other, to a tenth of a point."),
        "goal": tr(
            "{move} ends in {goal} {goal_chance} of the time, the other move {goal_otherwise}."
        ),
        "goal_over_hope": tr(
            "{move} ends in {goal} {goal_chance} of the time, while the other move gets its "
            "{hope} only {hope_chance} of the time."
        ),
        "never_scratches": tr(
            "{move} never ends in a scratch; the other move does {other} of the time."
        ),
        "fewer_scratches": tr(
            "{move} ends in a scratch {own} of the time, the other move {other}."
        ),
        "spares_chance": tr("{move} uses up Chance {own} of the time, the other move {other}."),
        "always_better": tr(
            "{move} is never worse than using up {kept} on these dice, however the next ones fall."
        ),
        "free_throw": tr("{move} risks nothing, and does better {up} of the time."),
        "free_throw_for": tr("{move} risks nothing, and ends in {goal} {goal_chance} of the time."),
        "good_throw": tr("{move} does better than stopping {up} of the time."),
        "good_throw_for": tr(
            "{move} does better than stopping {up} of the time, and ends in {goal} "
            "{goal_chance} of the time."
        ),
        "rare_but_rich": tr(
            "{move} does better than stopping only {up} of the time, but gains {gain} "
            "then, and loses just {loss} when it goes wrong."
        ),
        "no_better_throw": tr("Throwing again cannot end any better, however the dice fall."),
        "bad_throw": tr("Throwing again does better only {up} of the time, and worse {down}."),
        "costly_throw": tr(
            "Throwing again gains just {gain} when it goes well, and loses {loss} when it "
            "goes wrong."
        ),
        "more_now": tr("{move} brings {own} this turn on average, instead of {other_number}."),
        "more_now_for_sure": tr(
            "{move} beats the {other} in {kept}, at little or no cost to later turns."
        ),
        "needless_scratch": tr(
            "{move} scores, and scratching {kept} would gain later turns little or nothing."
        ),
        "sure_points": tr(
            "{move} brings {own} for sure, the other move {other_number} on average."
        ),
        "more_now_less_later": tr(
            "{move} brings {gain} more this turn, and costs later turns only {loss}."
        ),
        "more_now_less_bonus": tr(
            "{move} brings {gain} more this turn, which outweighs the smaller chance of the "
            "bonus ({own} against {other})."
        ),
        "more_now_saves_throws": tr(
            "{move} brings {gain} more this turn, and leaves more throws saved ({own_number} "
            "against {other_number})."
        ),
        "more_elsewhere_less_bonus": tr(
            "{move} brings {gain} more in the fields over the whole game, which outweighs the "
            "smaller chance of the bonus ({own} against {other})."
        ),
        "keeps_field_less_bonus": tr(
            "{move} keeps {kept} open and gains {gain} in the fields over the whole game, which "
            "outweighs the smaller chance of the bonus ({own} against {other})."
        ),
        "earns_bonus": tr(
            "{move} makes sure of the bonus, which the other move gets {other} of the time."
        ),
        "more_bonus": tr("{move} puts the chance of the bonus at {own} instead of {other}."),
        "more_bonus_less_now": tr(
            "{move} brings {loss} less this turn, but puts the chance of the bonus at {own} "
            "instead of {other}."
        ),
        "easier_bonus": tr(
            "{move} leaves less to do for the bonus, which is worth {gain} over the game."
        ),
        "keeps_field": tr(
            "{move} keeps {kept} open instead of {filled}, and later turns make {gain} more."
        ),
        "keeps_field_less_now": tr(
            "{move} brings {loss} less now, but keeps {kept} open, and later turns make {gain} "
            "more."
        ),
        "saves_throws": tr(
            "{move} leaves more throws saved ({own_number} against {other_number}), and later "
            "turns make {gain} more."
        ),
        "saves_throws_less_now": tr(
            "{move} brings {loss} less this turn, but leaves more throws saved ({own_number} "
            "against {other_number}), and later turns make {gain} more."
        ),
        "spares_field": tr(
            "{move} more often keeps {cause} open, and later turns make {gain} more."
        ),
        "spares_field_less_now": tr(
            "{move} brings {loss} less this turn, but more often keeps {cause} open, and later "
            "turns make {gain} more."
        ),
        "fills_field": tr(
            "{move} more often gets {cause} out of the way, and later turns make {gain} more."
        ),
        "fills_field_less_now": tr(
            "{move} brings {loss} less this turn, but more often gets {cause} out of the way, "
            "and later turns make {gain} more."
        ),
        "more_later": tr("{move} leaves a sheet on which later turns make {gain} more."),
        "more_later_less_now": tr(
            "{move} brings {loss} less this turn, but leaves a sheet on which later turns make "
            "{gain} more."
        ),
        "more_in_all": tr("{move} is worth {gain} more over the whole game."),
    }
