"""Head starts that give players of unlike strength about the same chance to win."""

from collections.abc import Sequence

from yatzy.game.match import LEVELS
from yatzy.game.sheet import MAX_HEAD_START
from yatzy.rules import RuleSet, house_rules, ruleset
from yatzy.rules.common_form import common_form

_ROUND, _USUAL_STEP = 5, 20  # points

# From beginner to expert. The benchmarks `strength`, `ladder` and `head_start` measure them.
_LEVEL_MEANS = {
    "german": (160, 190, 208, 221, 235, 246),
    "danish5": (155, 184, 195, 230, 248, 256),
    "danish6": (211, 247, 282, 301, 316, 327),
    "scandinavian": (151, 176, 187, 221, 240, 248),
    "american": (162, 199, 218, 230, 245, 255),
    "maxi": (334, 369, 415, 441, 461, 497),
    "colours": (202, 265, 280, 306, 315, 322),
    "short": (63, 66, 84, 88, 93, 98),
    "yacht": (119, 139, 158, 175, 183, 192),
    "triple": (1114, 1420, 1452, 1509, 1642, 1723),
}


def even_head_starts(means: Sequence[float]) -> tuple[int, ...]:
    """For each seat, the gap between its mean and the highest, as a round figure."""
    return tuple(min(_rounded(max(means) - mean), MAX_HEAD_START) for mean in means)


def usual_steps(rules: RuleSet) -> tuple[int, ...]:
    """The head starts to offer where nothing is known of the players."""
    step = _step(rules)
    return step, 2 * step, 3 * step, 5 * step


def for_the_usual_sheet(points: int, rules: RuleSet) -> int:
    """What a head start under these rules is worth on a sheet of 13 rounds."""
    return min(round(points * _USUAL_STEP / _step(rules)), MAX_HEAD_START)


def from_the_usual_sheet(points: int, rules: RuleSet) -> int:
    return min(_rounded(points * _step(rules) / _USUAL_STEP), MAX_HEAD_START)


def level_mean(rules: RuleSet, level: str) -> float | None:
    """A computer's mean on this sheet without house rules; None if it has not been measured."""
    common = common_form(rules)
    if "columns" in house_rules(common) or not (means := _LEVEL_MEANS.get(common.id)):
        return None
    return dict(zip(LEVELS, (*means, means[-1]), strict=True))[level]


def level_loss(rules: RuleSet, level: str) -> float:
    """About how many points a computer gives away in a game.

    For a sheet that has not been measured, that of a measured one is scaled by rounds and columns.
    """
    usual = ruleset("german" if rules.dice_count == 5 else "danish6")
    measured = next(each for each in (rules, rules.one_column, usual) if level_mean(each, level))
    loss = (level_mean(measured, "expert") or 0) - (level_mean(measured, level) or 0)
    size, measured_size = (sum(each.columns) * len(each.layout) for each in (rules, measured))
    return loss * size / measured_size


def _step(rules: RuleSet) -> int:
    step = 2 * _ROUND * max(1, round(len(rules.layout) * rules.dice_count / 40))
    return min(step * sum(rules.columns), MAX_HEAD_START // 5)


def _rounded(points: float) -> int:
    return _ROUND * round(points / _ROUND)
