"""Head starts that give players of unlike strength about the same chance to win."""

from collections.abc import Sequence

from yatzy.game.match import LEVELS
from yatzy.game.sheet import MAX_HEAD_START
from yatzy.rules import RuleSet

_ROUND = 5  # points

# Of easy, medium and expert. The benchmarks `strength` and `head_start` measure them.
_LEVEL_MEANS = {
    "german": (190, 221, 246),
    "danish5": (184, 230, 256),
    "danish6": (247, 301, 327),
    "scandinavian": (176, 221, 248),
    "american": (199, 230, 255),
    "maxi": (369, 441, 497),
    "colours": (265, 306, 322),
    "short": (66, 88, 98),
}


def even_head_starts(means: Sequence[float]) -> tuple[int, ...]:
    """By seat: what each mean lacks of the highest, as a round figure."""
    return tuple(min(_rounded(max(means) - mean), MAX_HEAD_START) for mean in means)


def usual_steps(rules: RuleSet) -> tuple[int, ...]:
    """To offer where nothing is known of the players."""
    step = 2 * _ROUND * max(1, round(len(rules.fields) * rules.dice_count / 40))
    return step, 2 * step, 3 * step, 5 * step


def level_mean(rules: RuleSet, level: str) -> float | None:
    """A computer's mean on this sheet without house rules; None if it has not been measured."""
    if rules.id not in _LEVEL_MEANS:
        return None
    easy, medium, expert = _LEVEL_MEANS[rules.id]
    return dict(zip(LEVELS, (easy, medium, expert, expert), strict=True))[level]


def _rounded(points: float) -> int:
    return _ROUND * round(points / _ROUND)
