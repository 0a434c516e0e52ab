"""The one place that says how far the advisor's figures can be trusted under a rule set.

The advisor acts on it, and the window and the command line put it into words.
"""

from dataclasses import dataclass
from enum import StrEnum

from yatzy.game.mode import Mode
from yatzy.rules.catalogue import with_learned_correction, with_saved_throws
from yatzy.rules.rule_set import RuleSet


class Basis(StrEnum):
    """Where best moves, their costs and expected totals come from."""

    EXACT = "exact"  # a table solved for these very rules
    NEAR_PERFECT = "near_perfect"  # a compact table, measured against the exact one
    ESTIMATED = "estimated"  # a table of similar rules, as solving these would take too long
    COLUMNS = "columns"  # the sum of each column's exact value, which chooses well but is too low
    LEARNED = "learned"  # that sum with a learned correction


@dataclass(frozen=True)
class Accuracy:
    """Which of the advisor's figures are exact and which are estimated."""

    basis: Basis
    exact_chances: int  # win chances are exact for sheets with at most so many open fields
    champion_rounds: int | None  # it plays to win in at most so many last rounds; None: no limit

    @property
    def is_reliable(self) -> bool:
        """Whether the advice can be called perfect play, and any other move wrong."""
        return self.basis in (Basis.EXACT, Basis.NEAR_PERFECT)

    @property
    def can_review(self) -> bool:
        """Whether its forecasts are good enough to tell luck from play."""
        return self.basis is not Basis.COLUMNS

    @property
    def has_win_chances(self) -> bool:
        return self.basis not in (Basis.COLUMNS, Basis.LEARNED)

    @property
    def has_card(self) -> bool:
        """With several columns, a field's price depends on what is open in the others."""
        return self.basis not in (Basis.COLUMNS, Basis.LEARNED)


def can_review(mode: Mode, rules: RuleSet) -> bool:
    return mode.can_be_reviewed and accuracy(rules).can_review


def accuracy(rules: RuleSet) -> Accuracy:
    if rules.has_columns:
        is_learned = rules.essence == with_learned_correction().essence
        return Accuracy(Basis.LEARNED if is_learned else Basis.COLUMNS, 0, champion_rounds=1)
    if not rules.saves_throws:
        return Accuracy(Basis.EXACT, exact_chances=5, champion_rounds=None)
    if rules.forced_order:  # few sheets can occur, and they are solved as they come
        basis = Basis.EXACT
    else:
        is_shipped = rules.essence == with_saved_throws(like=rules).essence
        basis = Basis.NEAR_PERFECT if is_shipped else Basis.ESTIMATED
    return Accuracy(basis, exact_chances=2, champion_rounds=2)
