"""The model of one game's review: what was found, and which step is being looked at."""

from dataclasses import replace
from heapq import nlargest
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from yatzy.game import Match, Position
from yatzy.model.advice.advisor_service import AdvisorService
from yatzy.model.advice.review_figures import ReviewFigures, figures_of
from yatzy.model.practice.session import Retry

if TYPE_CHECKING:
    from yatzy.strategy import Advisor, Comparison, Decision, Review
    from yatzy.strategy.analysis.review import Step

LEAST_MISTAKE = 0.5  # points; a cheaper slip is explained, but neither marked nor retried
MOST_RETRIED = 10


def mistake_cost(step: "Step") -> float:
    """The step's loss, or 0 if it does not count as a mistake."""
    decision = step.decision
    counts = decision and decision.is_mistake and decision.loss >= LEAST_MISTAKE
    return decision.loss if decision and counts else 0


def _unstarred(step: "Step") -> "Step":
    """The step of a player who had help, and may have been told the move."""
    return replace(step, decision=step.decision and replace(step.decision, is_hard_find=False))


def _compared(advisor: "Advisor", position: Position, decision: "Decision") -> "Comparison":
    """A good move for the win is set beside the one whose points it gave up."""
    is_daring = decision.is_for_the_win and decision.is_best
    other = advisor.options(position)[0] if is_daring else None
    return advisor.compare(position, decision.made, other)


class ReviewModel(QObject):
    """Reviews a finished match and leads through its steps. It outlives the pages that show it."""

    reviewed = Signal()  # `review` and `figures` are there
    changed = Signal()  # the step, its comparison, the player followed, or the win chances

    def __init__(self, advisor: AdvisorService, match: Match) -> None:
        super().__init__()
        self._advisor, self.match, self.game = advisor, match, match.game
        self.review: Review | None = None
        self.steps: tuple[Step, ...] = ()
        self.figures: list[ReviewFigures] = []
        self.index = 0  # of the step looked at
        self.followed: int | None = None  # the one seat whose mistakes are led through
        self.shows_chances = False
        self.win_curve: list[tuple[float, ...]] | None = None
        self._comparisons: dict[int, Comparison] = {}

    @property
    def step(self) -> "Step":
        return self.steps[self.index]

    @property
    def position(self) -> Position:
        """The position before the step's decision, or after the step if it is a first throw."""
        return self.step.before if self.step.decision else self.step.after

    @property
    def comparison(self) -> "Comparison | None":
        """The step's move beside the best one. None for a first throw, and while awaited."""
        return self._comparisons.get(self.index)

    @property
    def people(self) -> list[int]:
        """The seats of the people, or all of them where only computers played."""
        seats = list(range(len(self.game.players)))
        return [seat for seat in seats if not self.match.levels[seat]] or seats

    @property
    def seats(self) -> list[int]:
        """The seats whose mistakes are marked and stepped through."""
        return self.people if self.followed is None else [self.followed]

    @property
    def mistakes(self) -> list[int]:
        """The indexes of those seats' mistakes, in the order of the game."""
        return self._mistakes_of(self.seats)

    @property
    def retrier(self) -> int:
        """The seat whose mistakes a retry takes up."""
        if self.followed is not None:
            return self.followed
        return self.step.seat if self.step.seat in self.people else self.people[0]

    @property
    def retry_count(self) -> int:
        return len(self._mistakes_of([self.retrier]))

    def resume(self) -> None:
        """Ask for whatever is missing. Leaving a page withdraws the open questions."""
        game, review, index = self.game, self.review, self.index
        if review is None:
            self._advisor.ask(self, game.rules, lambda a: a.review(game), self._take_review)
        elif self.steps and self.comparison is None and (decision := self.step.decision):
            position = self.step.before
            self._advisor.ask(
                self,
                game.rules,
                lambda a: _compared(a, position, decision),
                lambda comparison: self._take_comparison(index, comparison),
            )
        elif self.shows_chances and self.win_curve is None:
            self._advisor.ask(self, game.rules, lambda a: a.win_curve(review), self._take_curve)

    def go_to(self, index: int) -> None:
        index = max(0, min(index, len(self.steps) - 1))
        if index != self.index:
            self.index = index
            self._announce()

    def mistake_towards(self, direction: int) -> int | None:
        """The index of the next (1) or the previous (-1) mistake."""
        ahead = (i for i in self.mistakes[::direction] if (i - self.index) * direction > 0)
        return next(ahead, None)

    def go_to_mistake(self, direction: int) -> None:
        if (index := self.mistake_towards(direction)) is not None:
            self.go_to(index)

    def toggle_follow(self, seat: int) -> None:
        """Follow one player from their first mistake, or all the people again."""
        self.followed = None if seat == self.followed else seat
        if self.followed is not None:
            self.index = self._first_step()
        self._announce()

    def show_chances(self, shown: bool) -> None:
        self.shows_chances = shown
        self._announce()

    def retry_mistakes(self) -> Retry:
        """The costliest, in the order of the game."""
        mistakes = self._mistakes_of([self.retrier])
        costliest = nlargest(MOST_RETRIED, mistakes, lambda i: mistake_cost(self.steps[i]))
        return self._retry(sorted(costliest))

    def retry_step(self) -> Retry:
        return self._retry([self.index])

    def _retry(self, indexes: list[int]) -> Retry:
        return Retry(self._advisor, self.game.players, [self.steps[index] for index in indexes])

    def _mistakes_of(self, seats: list[int]) -> list[int]:
        return [i for i, step in enumerate(self.steps) if step.seat in seats and mistake_cost(step)]

    def _first_step(self) -> int:
        decisions = [i for i, s in enumerate(self.steps) if s.seat in self.seats and s.decision]
        return (self.mistakes or decisions or [0])[0]

    def _take_review(self, review: "Review") -> None:
        self.review, helped = review, self.match.helped
        self.figures = [
            own._replace(hard_finds=0) if seat in helped else own
            for seat, own in enumerate(figures_of(self.game, review))
        ]
        self.steps = tuple(_unstarred(s) if s.seat in helped else s for s in review.steps)
        self.index = self._first_step()
        self.reviewed.emit()
        self.resume()

    def _take_comparison(self, index: int, comparison: "Comparison") -> None:
        self._comparisons[index] = comparison
        self._announce()

    def _take_curve(self, curve: list[tuple[float, ...]]) -> None:
        self.win_curve = curve
        self._announce()

    def _announce(self) -> None:
        self.changed.emit()
        self.resume()
