"""Perfect play, computer opponents, hints and reviews. docs/strategy.md describes them."""

from yatzy.advice.verdict import Decision, Option
from yatzy.strategy.advisor import Advisor
from yatzy.strategy.analysis.comparison import Comparison
from yatzy.strategy.analysis.judge import Verdict
from yatzy.strategy.analysis.outlook import Explanation
from yatzy.strategy.analysis.review import Review, ThrowsMissing

__all__ = [
    "Advisor",
    "Comparison",
    "Decision",
    "Explanation",
    "Option",
    "Review",
    "ThrowsMissing",
    "Verdict",
]
