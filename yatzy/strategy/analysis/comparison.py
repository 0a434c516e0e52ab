"""Two moves side by side: the chances that differ most, and the reason for the better one."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from yatzy.advice.mistakes import AS_GOOD, MistakeKind
from yatzy.advice.reason import Reason
from yatzy.advice.verdict import weight_of
from yatzy.game import Position
from yatzy.strategy.analysis.goals import Difference, goals, setbacks
from yatzy.strategy.analysis.kinds import kind_of
from yatzy.strategy.analysis.outlook import Explanation
from yatzy.strategy.analysis.reasons.choosing import Race, for_a_tie, for_points, for_the_win

_MOST_DIFFERENCES = 3
_SHOWS = 0.005  # a difference between two chances that a whole percentage can tell


class Row(NamedTuple):
    """A chance after the better move and after the worse: of winning, of a scratch, of the bonus,
    or that the turn ends with at least so many points in a field."""

    measure: Literal["win", "field", "scratch", "bonus"]
    better: float
    worse: float
    field: str = ""
    least: int = 1


@dataclass(frozen=True)
class Comparison:
    """Two moves, with the case for the better. Where there is only one, it stands for both."""

    position: Position
    better: Explanation
    worse: Explanation
    prices: Mapping[str, float]  # what each field that one of them enters is worth if left open
    race: Race | None = None  # where the win is played for

    @property
    def has_choice(self) -> bool:
        return self.better is not self.worse

    @property
    def cost(self) -> float:
        """In expected points. Below 0 where the better move gives some up for the win."""
        return self.better.worth - self.worse.worth

    @property
    def is_close(self) -> bool:
        return max(self.cost, self._lead_in_the_race) < AS_GOOD

    @property
    def kind(self) -> MistakeKind | None:
        """The mistake that the worse move is."""
        is_named = self.cost >= AS_GOOD
        return kind_of(self.position.rules, self.better, self.worse) if is_named else None

    @cached_property
    def reasons(self) -> list[Reason]:
        """One short sentence, or two or three that belong together."""
        position, race = self.position, self.race
        if not self.has_choice:
            return [Reason("only_move")]
        if self.is_close:
            return for_a_tie(position, self.better, self.worse, self.prices, race)
        if race and self._lead_in_the_race >= AS_GOOD:
            return for_the_win(position, self.better, self.worse, self.prices, race)
        return for_points(position, self.better, self.worse, self.prices)

    @cached_property
    def rows(self) -> list[Row]:
        """The chance of winning, the few endings that differ most, and the chance of the bonus."""
        rules, better, worse = self.position.rules, self.better, self.worse
        ours = goals(rules, better, worse) + setbacks(rules, better, worse)
        theirs = goals(rules, worse, better) + setbacks(rules, worse, better)
        for side in (ours, theirs):
            side.sort(key=lambda each: -each.weight)
        theirs = [each._replace(chance=each.otherwise, otherwise=each.chance) for each in theirs]
        others = sorted(ours[1:] + theirs[1:], key=lambda each: -each.weight)
        shown: dict[str, Difference] = {}
        if not (better.option.field and worse.option.field):
            for each in (*ours[:1], *theirs[:1], *others):
                shown.setdefault(each.field, each)
        rows = [
            Row("field" if field else "scratch", chance, otherwise, field, max(1, least))
            for field, least, chance, otherwise, _ in list(shown.values())[:_MOST_DIFFERENCES]
        ]
        if self.race:
            rows.insert(0, Row("win", self.race.better, self.race.worse))
        if abs(better.bonus_chance - worse.bonus_chance) >= _SHOWS:
            rows.append(Row("bonus", better.bonus_chance, worse.bonus_chance))
        return rows

    @property
    def _lead_in_the_race(self) -> float:
        return weight_of(self.race.better - self.race.worse) if self.race else 0.0
