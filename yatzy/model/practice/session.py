"""Solving positions one at a time: what practice and the retry of a game's mistakes share."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from yatzy.advice.mistakes import ENDGAME, Topic
from yatzy.game import Enter, Game, Match, Position, Throw
from yatzy.model.advice.advisor_service import AdvisorService
from yatzy.model.play.game_model import GameModel, Role, Suggestion

if TYPE_CHECKING:
    from yatzy.strategy import Advisor, Comparison, Decision, Option
    from yatzy.strategy.analysis.review import Step


class Exercise(NamedTuple):
    """A position to find the best move in."""

    position: Position
    topic: Topic | None  # of the mistake that it invites
    wrong: "Option | None" = None  # that mistake, where it is known


class Trial(NamedTuple):
    """A move tried in an exercise, and its explanation."""

    decision: "Decision"
    comparison: "Comparison"  # with the best move or, if it is right, with a wrong one

    @property
    def is_right(self) -> bool:
        return self.decision.is_best


class Session(QObject):
    """Puts exercises on a game model that saves nothing, and judges moves instead of playing them.

    An exercise's first move counts. After a wrong one there is a second try before the answer is
    told. Further moves are explained all the same.
    """

    changed = Signal()  # either of the following, or anything else: redraw
    presented = Signal()  # another exercise, or none
    judged = Signal()  # another attempt, or the answer is told

    def __init__(self, advisor: AdvisorService) -> None:
        super().__init__()
        self._advisor = advisor
        self.model = GameModel(role=Role.PUZZLE, parent=self)
        self.model.answered.connect(self._take_move)
        self.exercise: Exercise | None = None
        self.attempts: list[Trial] = []  # at this exercise
        self.is_told = False  # its answer
        self.results: list[bool] = []  # of each exercise answered so far
        self._waiting: tuple[Position, Throw | Enter] | None = None  # to be judged

    def resume(self) -> None:
        """Ask for whatever is missing. Leaving a page withdraws the open questions."""
        self._judge()

    def tell(self) -> None:
        """Give the answer to an exercise that has been tried."""
        if self.attempts:
            decision, self.is_told = self.attempts[-1].decision, True
            right = decision.made if decision.is_best else decision.best
            self.model.think_again()
            self.model.suggest(Suggestion.of(right, self.model.game))
            self.changed.emit()
            self.judged.emit()

    def advance(self) -> None:
        """Go on to the next exercise."""
        raise NotImplementedError

    def _present(self, exercise: Exercise | None) -> None:
        self._advisor.withdraw(self)
        self.exercise, self.attempts, self._waiting = exercise, [], None
        self.is_told = False
        if exercise:
            self._open(exercise.position.released())
        self.changed.emit()
        self.presented.emit()

    def _open(self, position: Position) -> None:
        self.model.open(Match.new(Game.at(position, self._players(position))))

    def _players(self, position: Position) -> tuple[str, ...]:
        raise NotImplementedError

    def _count(self, attempt: Trial) -> None:
        """An exercise's first move has been judged."""
        self.results.append(attempt.is_right)

    def _take_move(self, move: Throw | Enter) -> None:
        if self.exercise and not self._waiting:
            self._waiting = self.model.game.position, move
            self._judge()

    def _judge(self) -> None:
        if self.exercise and self._waiting:
            question = partial(_attempt, *self._waiting, self.exercise.wrong)
            self._advisor.ask(self, self.exercise.position.rules, question, self._take_attempt)

    def _take_attempt(self, attempt: Trial) -> None:
        self._waiting = None
        # A key pressed twice must not use up the second try.
        is_another = any(each.decision.made != attempt.decision.made for each in self.attempts)
        self.attempts.append(attempt)
        if len(self.attempts) == 1:
            self._count(attempt)
        if attempt.is_right or is_another or self.is_told:
            self.tell()
        else:
            self.model.think_again()
            self.changed.emit()
            self.judged.emit()


def _attempt(
    position: Position, move: Throw | Enter, wrong: "Option | None", advisor: "Advisor"
) -> Trial:
    from yatzy.strategy.analysis.puzzles import wrong_move  # with NumPy, on the advisor's thread

    decision = advisor.judge(position, move)
    assert decision is not None
    other = (wrong or wrong_move(advisor, position)) if decision.is_best else decision.best
    return Trial(decision, advisor.compare(position, decision.made, other))


class Retry(Session):
    """Some steps of a reviewed game, to be played again. Nothing is stored."""

    def __init__(
        self, advisor: AdvisorService, players: tuple[str, ...], steps: "list[Step]"
    ) -> None:
        super().__init__(advisor)
        self._names = players
        self.exercises = [_exercise_of(step) for step in steps]
        self._present(self.exercises[0])

    @property
    def number(self) -> int:
        """The current exercise's number, from 1."""
        return len(self.results) + (not self.attempts)

    def advance(self) -> None:
        """Go on to the next exercise, or to none after the last."""
        if self.is_told:
            self._present(next(iter(self.exercises[len(self.results) :]), None))

    def repeat_missed(self) -> None:
        """Once all are answered, begin again with those that were wrong."""
        if not self.exercise and not all(self.results):
            answered = zip(self.exercises, self.results, strict=True)
            self.exercises, self.results = [each for each, right in answered if not right], []
            self._present(self.exercises[0])

    def _players(self, position: Position) -> tuple[str, ...]:
        return self._names


def topic_of(decision: "Decision") -> Topic | None:
    """The practice topic that a mistake belongs to."""
    return ENDGAME if decision.loses_the_win else decision.kind


def _exercise_of(step: "Step") -> Exercise:
    decision = step.decision
    assert decision is not None
    return Exercise(step.before, topic_of(decision), None if decision.is_best else decision.made)
