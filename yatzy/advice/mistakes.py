"""The kinds of mistake, where storage and the window can name them without the solver."""

from enum import StrEnum
from typing import Final, Literal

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


# What practice sets and books: a kind of mistake, or playing for the win against a rival.
Topic = MistakeKind | Literal["endgame"]
ENDGAME: Final = "endgame"


def kinds_under(rules: RuleSet) -> list[MistakeKind]:
    """The kinds of mistake that can be made under these rules."""
    chooses_fields = not rules.forced_order
    is_possible = {
        MistakeKind.EARLY_CHANCE: chooses_fields and any(row.is_chance for row in rules.layout),
        MistakeKind.NEGLECTED_BONUS: rules.has_bonus,
        MistakeKind.LONG_SHOT: any(row.is_combination for row in rules.layout),
        MistakeKind.CHEAP_ENTRY: chooses_fields,
        MistakeKind.WRONG_SCRATCH: chooses_fields,
        MistakeKind.SPENT_THROWS: rules.saves_throws,
    }
    return [kind for kind in MistakeKind if is_possible.get(kind, True)]


def topics_under(rules: RuleSet) -> list[Topic]:
    """The topics that come up often enough to drill. Long shots need more than a Yatzy field."""
    sought = [row for row in rules.layout if row.is_combination]
    rare = [MistakeKind.LONG_SHOT] * all(rules.is_yatzy(row.id) for row in sought)
    return [*(kind for kind in kinds_under(rules) if kind not in rare), ENDGAME]
