"""Perfect play, computer opponents, hints and reviews. docs/strategy.md describes them."""

from yatzy.strategy.advisor import Advisor
from yatzy.strategy.analysis.comparison import Comparison
from yatzy.strategy.analysis.hints import Hint
from yatzy.strategy.analysis.outlook import Explanation
from yatzy.strategy.analysis.review import Decision, Review, ThrowsMissing
from yatzy.strategy.turn import Option

__all__ = [
    "Advisor",
    "Comparison",
    "Decision",
    "Explanation",
    "Hint",
    "Option",
    "Review",
    "ThrowsMissing",
]
