"""Two moves side by side: the chances that differ most, and the reasons for the better one."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from yatzy.advice.mistakes import AS_GOOD, MistakeKind
from yatzy.game import Position
from yatzy.strategy.analysis.goals import CLEAR, chance_of, goals, scratch_chance
from yatzy.strategy.analysis.kinds import kind_of
from yatzy.strategy.analysis.outlook import Explanation
from yatzy.strategy.analysis.reasons import Reason, reasons

_MOST_GOALS = 3
_SURE = 0.005  # from 0 or 1


class Row(NamedTuple):
    """A chance after the better move and after the worse: of a scratch, of the bonus, or that
    the turn ends with at least so many points in a field."""

    measure: Literal["field", "scratch", "bonus"]
    better: float
    worse: float
    field: str = ""
    least: int = 1


@dataclass(frozen=True)
class Comparison:
    """An option beside another one, if there is any, with the case for the better of them."""

    position: Position
    first: Explanation
    second: Explanation | None

    @property
    def better(self) -> Explanation:
        return self.second if self.second and self.second.worth > self.first.worth else self.first

    @property
    def worse(self) -> Explanation:
        return self.second if self.second and self.better is self.first else self.first

    @property
    def cost(self) -> float:
        return self.better.worth - self.worse.worth

    @property
    def is_close(self) -> bool:
        return self.cost < AS_GOOD

    @property
    def kind(self) -> MistakeKind | None:
        """The mistake that the worse move is."""
        return None if self.is_close else kind_of(self.position.rules, self.better, self.worse)

    @property
    def reasons(self) -> list[Reason]:
        """One or two."""
        if self.is_close:
            return [Reason("as_good" if self.second else "only_move")]
        return reasons(self.position, self.better, self.worse, self.kind)

    @property
    def rows(self) -> list[Row]:
        """The few chances that differ most, and that of the bonus while it is undecided."""
        rules, better, worse = self.position.rules, self.better, self.worse
        ours, theirs = goals(rules, better, worse), goals(rules, worse, better)
        others = sorted(ours[1:] + theirs[1:], key=lambda goal: -goal.weight)
        rows = [self._row(goal.field, goal.least) for goal in ours[:1] + theirs[:1]]
        if not (better.option.field and worse.option.field):
            scratch = Row("scratch", scratch_chance(better), scratch_chance(worse))
            setbacks = [scratch] if worse.option.field else [scratch, self._row("chance", 1)]
            rows += [row for row in setbacks if row.worse - row.better >= CLEAR and row.worse < 1]
        rows += [self._row(goal.field, goal.least) for goal in others]
        rows = [r for n, r in enumerate(rows) if all(r.field != each.field for each in rows[:n])]
        bonus = Row("bonus", better.bonus_chance, worse.bonus_chance)
        is_decided = (
            max(bonus.better, bonus.worse) < _SURE or min(bonus.better, bonus.worse) > 1 - _SURE
        )
        return rows[:_MOST_GOALS] + ([] if is_decided else [bonus])

    def _row(self, field: str, least: int) -> Row:
        better, worse = chance_of(self.better, field, least), chance_of(self.worse, field, least)
        return Row("field", better, worse, field, least)
