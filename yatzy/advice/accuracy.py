"""The one place that says how far the advisor's figures can be trusted under a rule set.

The advisor acts on it, and the window and the command line put it into words.
"""

from dataclasses import dataclass
from enum import StrEnum

from yatzy.rules.catalogue import house_rules
from yatzy.rules.rule_set import RuleSet


class Basis(StrEnum):
    """Where best moves, their costs and expected totals come from."""

    EXACT = "exact"  # a table solved for these very rules
    NEAR_PERFECT = "near_perfect"  # a compact table, measured against the exact one
    ESTIMATED = "estimated"  # a table of similar rules, as solving these would take too long


@dataclass(frozen=True)
class Accuracy:
    """Which of the advisor's figures are exact and which are estimated. None is missing."""

    basis: Basis
    exact_chances: int  # win chances are exact for sheets with at most so many open fields
    champion_rounds: int | None  # it plays to win in at most so many last rounds; None: no limit

    @property
    def is_reliable(self) -> bool:
        """Whether the advice can be called perfect play, and any other move wrong."""
        return self.basis is not Basis.ESTIMATED


def accuracy(rules: RuleSet) -> Accuracy:
    if not rules.saves_throws:
        return Accuracy(Basis.EXACT, exact_chances=5, champion_rounds=None)
    if rules.forced_order:  # few sheets can occur, and they are solved as they come
        basis = Basis.EXACT
    else:
        basis = Basis.ESTIMATED if house_rules(rules) else Basis.NEAR_PERFECT
    return Accuracy(basis, exact_chances=2, champion_rounds=2)
