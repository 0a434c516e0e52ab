"""The best moves and the reason for the first, as data for whoever puts it into words."""

from dataclasses import dataclass

from yatzy.advice.mistakes import AS_GOOD
from yatzy.game import Position
from yatzy.strategy.analysis.bonus import Explainer
from yatzy.strategy.analysis.comparison import Comparison
from yatzy.strategy.players.expert import Expert
from yatzy.strategy.turn import Option


@dataclass(frozen=True)
class Ranked:
    """One option of a hint, and what it costs against the best."""

    option: Option
    cost: float  # in expected points, against the best option


@dataclass(frozen=True)
class Hint:
    """The best options after a throw, and the reasons for the first."""

    suggestions: tuple[Ranked, ...]  # best first
    comparison: Comparison  # of the best with the next that is clearly worse

    @property
    def best(self) -> Option:
        return self.suggestions[0].option


def hint(expert: Expert, explainer: Explainer, position: Position, count: int) -> Hint:
    options = expert.options(position)
    best, *others = options
    costs = {move: options[best].expected_total - options[move].expected_total for move in options}
    suggestions = [Ranked(options[move], cost) for move, cost in costs.items()]
    rivals = [move for move in others if costs[move] >= AS_GOOD] or others
    second = explainer.explain(position, rivals[0]) if rivals else None
    comparison = Comparison(position, explainer.explain(position, best), second)
    return Hint(tuple(suggestions[: max(1, count)]), comparison)
