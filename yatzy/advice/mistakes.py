"""The kinds of mistake, where storage and the window can name them without the solver."""

from enum import StrEnum

from yatzy.rules import RuleSet

AS_GOOD = 0.25  # points; a move that costs less is as good as the best


class MistakeKind(StrEnum):
    """A misunderstanding that a player can learn to avoid. The values are stored."""

    EARLY_CHANCE = "early_chance"
    NEGLECTED_BONUS = "neglected_bonus"
    LONG_SHOT = "long_shot"
    GOOD_DICE_THROWN = "good_dice_thrown"
    WEAK_HOLD = "weak_hold"
    EARLY_STOP = "early_stop"
    CHEAP_ENTRY = "cheap_entry"
    WRONG_SCRATCH = "wrong_scratch"
    SPENT_THROWS = "spent_throws"


def kinds_under(rules: RuleSet) -> list[MistakeKind]:
    """Two kinds need what not every sheet has: saved throws, and a bonus."""
    is_possible = {
        MistakeKind.SPENT_THROWS: rules.saves_throws,
        MistakeKind.NEGLECTED_BONUS: rules.has_bonus,
    }
    return [kind for kind in MistakeKind if is_possible.get(kind, True)]
