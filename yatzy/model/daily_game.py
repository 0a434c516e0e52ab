"""The game of the day: who has played it, their streaks, and what the expert makes of it."""

from collections.abc import Iterable
from datetime import date, timedelta
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from yatzy.game import Game, Match
from yatzy.game.dice import seed_of_the_day
from yatzy.model.advisor_service import AdvisorService
from yatzy.model.game_library import GameLibrary
from yatzy.rules import RuleSet, ruleset
from yatzy.storage.columns import player_key
from yatzy.storage.daily import Attempt

if TYPE_CHECKING:
    from yatzy.strategy import Advisor


class Grade(NamedTuple):
    """How well one player chose in a finished game, whatever the dice did."""

    round_costs: tuple[float, ...]  # the points given away in each round
    best_moves: int
    moves: int

    @property
    def given_away(self) -> float:
        return sum(self.round_costs)


class DailyGame(QObject):
    """Answers questions about games of the day.

    Targets and grades are worked out in the background: they are None until `changed`.
    """

    changed = Signal()

    def __init__(self, library: GameLibrary, advisor: AdvisorService) -> None:
        super().__init__()
        self._library, self._advisor = library, advisor
        self._targets: dict[tuple[date, RuleSet], int] = {}
        self._grades: dict[str, Grade] = {}

    def today(self, name: str, rules_id: str) -> Attempt | None:
        """The attempt that counts today, finished or not."""
        return self._library.first_attempt(date.today(), ruleset(rules_id), name)

    def is_replay(self, match: Match) -> bool:
        """Whether another attempt at that day's game is the one that counts."""
        assert match.day
        first = self._library.first_attempt(match.day, match.game.rules, match.game.players[0])
        return first is not None and first.id != match.id

    def days_played(self, name: str) -> set[date]:
        return set(self._library.statistics.days_played(player_key(name)))

    def streak(self, name: str) -> int:
        return streak_of(self.days_played(name), date.today())

    def results(self, day: date) -> dict[RuleSet, list[Attempt]]:
        """The household's attempts by rule set, the highest total first."""
        found: dict[RuleSet, list[Attempt]] = {}
        for attempt in sorted(self._library.attempts(day), key=lambda each: -(each.total or 0)):
            found.setdefault(attempt.rules, []).append(attempt)
        return found

    def target(self, day: date, rules: RuleSet) -> int | None:
        """What the expert scores with that day's dice."""
        key = day, rules
        if key not in self._targets:
            keep = partial(self._keep_target, key)
            self._advisor.ask(key, rules, partial(_expert_total, seed_of_the_day(day)), keep)
        return self._targets.get(key)

    def grade(self, match: Match) -> Grade | None:
        """None also while the match is unfinished."""
        if match.id not in self._grades and match.game.is_over:
            keep = partial(self._keep_grade, match.id)
            self._advisor.ask(match.id, match.game.rules, partial(_grade, match.game), keep)
        return self._grades.get(match.id)

    def grade_of(self, attempt: Attempt) -> Grade | None:
        if attempt.id in self._grades or attempt.total is None:
            return self._grades.get(attempt.id)
        match = self._library.load(attempt.id)
        return self.grade(match) if match else None

    def _keep_target(self, key: tuple[date, RuleSet], total: int) -> None:
        self._targets[key] = total
        self.changed.emit()

    def _keep_grade(self, id: str, grade: Grade) -> None:
        self._grades[id] = grade
        self.changed.emit()


def streak_of(days: Iterable[date], today: date) -> int:
    """The days played in a row up to today. Today's game may still be to come."""
    played, length = set(days), 0
    day = today if today in played else today - timedelta(days=1)
    while day - timedelta(days=length) in played:
        length += 1
    return length


def _expert_total(seed: int, advisor: "Advisor") -> int:
    from yatzy.strategy.players.simulation import play

    return play(advisor, ["expert"], seed).sheet.total


def _grade(game: Game, advisor: "Advisor") -> Grade:
    review, costs = advisor.review(game), [0.0] * len(game.rules.fields)
    for step in review.steps:
        if step.decision:
            costs[step.before.round - 1] += step.decision.cost
    return Grade(tuple(costs), review[0].best_moves, review[0].decisions)
