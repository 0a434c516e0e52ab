"""The game of the day: who has played it, their streaks, and what the expert makes of it."""

from collections.abc import Iterable
from datetime import date, timedelta
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from yatzy.game import Game, Match
from yatzy.game.dice import seed_of_the_day
from yatzy.game.names import name_key
from yatzy.model.advice.advisor_service import AdvisorService
from yatzy.model.library.game_library import GameLibrary
from yatzy.rules import RuleSet, ruleset
from yatzy.storage.daily import Attempt

if TYPE_CHECKING:
    from yatzy.strategy import Advisor

HOUSEHOLD = 8  # the most players who are offered it by their faces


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

    Targets and grades are None until they have been asked for and `changed` follows.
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

    def days_played(self, name: str, late: bool = False) -> set[date]:
        player = self._library.reread_roster().named(name)
        return set(self._library.statistics.days_played(player.id, late)) if player else set()

    def streak(self, name: str) -> int:
        return streak_of(self.days_played(name), date.today())

    def still_to_play(self, day: date, rules: RuleSet, *also: str) -> list[str]:
        """Who has yet to finish that day's game, among `also` and the most recent players."""
        attempts = (each for each in self._library.attempts(day) if each.rules == rules)
        done = {name_key(a.name) for a in attempts if a.total is not None or not a.summary}
        named = {name_key(name): name for name in [*also, *self._library.known_names()] if name}
        return [name for key, name in list(named.items())[:HOUSEHOLD] if key not in done]

    def results(self, day: date) -> dict[RuleSet, list[Attempt]]:
        """The household's attempts by rule set, the highest total first."""
        found: dict[RuleSet, list[Attempt]] = {}
        for attempt in sorted(self._library.attempts(day), key=lambda each: -(each.total or 0)):
            found.setdefault(attempt.rules, []).append(attempt)
        return found

    def target(self, day: date, rules: RuleSet) -> int | None:
        """What the expert scores with that day's dice."""
        return self._targets.get((day, rules))

    def grade(self, id: str) -> Grade | None:
        """The grade of the finished match with this id."""
        return self._grades.get(id)

    def work_out(self, match: Match) -> None:
        """Ask for a game of the day's target and, once it is finished, its grade."""
        if match.day:
            self._ask_target(match.day, match.game.rules)
            if match.game.is_over and match.id not in self._grades:
                keep = partial(self._keep_grade, match.id)
                self._advisor.ask(match.id, match.game.rules, partial(_grade, match.game), keep)

    def work_out_day(self, day: date) -> None:
        """Ask for all that the `results` of a day are shown with."""
        for attempt in self._library.attempts(day):
            self._ask_target(day, attempt.rules)
            is_due = attempt.total is not None and attempt.id not in self._grades
            if is_due and (match := self._library.load(attempt.id)):
                self.work_out(match)

    def _ask_target(self, day: date, rules: RuleSet) -> None:
        if (key := (day, rules)) not in self._targets:
            keep = partial(self._keep_target, key)
            self._advisor.ask(key, rules, partial(_expert_total, seed_of_the_day(day)), keep)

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
