"""How long a table takes to solve, known before NumPy is loaded."""

from yatzy.rules import RuleSet

_SECONDS = {5: 0.004, 6: 0.006}  # for each set of lower fields, by the number of dice


def solve_seconds(rules: RuleSet) -> float:
    """Roughly, on two cores. Rules with saved throws are never solved while playing."""
    column = rules.one_column
    return 0 if rules.saves_throws else _SECONDS[rules.dice_count] * 2 ** len(column.lower_fields)
