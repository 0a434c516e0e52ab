"""Holds a costly move back until the player has had a second look."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from yatzy.game import Enter, Hold, Move
from yatzy.model.advisor_service import AdvisorService
from yatzy.model.game_model import GameModel
from yatzy.rules import Dice

if TYPE_CHECKING:
    from yatzy.strategy import Option

_Choice = str | Dice | None  # a field, or the sorted faces kept


class Question(NamedTuple):
    """A move that has been held back, and what it would cost."""

    move: Move
    cost: float


class MoveGuard(QObject):
    """Has every move of a throw judged in advance, so that a good one never waits.

    A move is questioned once: made again, it is played. While a table is being solved, or the
    advisor has failed, every move passes.
    """

    changed = Signal()  # `question`
    judged = Signal(int)  # a seat whose move has been looked at

    def __init__(self, model: GameModel, advisor: AdvisorService, limit: Callable[[], int]) -> None:
        """`limit` gives the points that a move may cost just now; 0 lets all pass."""
        super().__init__()
        self._model, self._advisor, self._limit = model, advisor, limit
        self.question: Question | None = None
        self._losses: dict[_Choice, float] | None = None
        self._questioned: set[_Choice] = set()
        self._early: Move | None = None  # made before the judgements had arrived
        model.move_check = self._check
        model.opened.connect(self._forget)
        model.moved.connect(self._follow)
        advisor.changed.connect(self._pass_if_stalled)

    def prepare(self) -> None:
        if not self._limit():
            self._advisor.withdraw(self)
            self.think_again()
        elif self._losses is None:
            game = self._model.game
            self._advisor.ask(self, game.rules, lambda a: a.losses(game), self._note)

    def think_again(self) -> None:
        self._early = None
        if self.question:
            self.question = None
            if self._model.pending_scratch:
                self._model.cancel_scratch()
            self.changed.emit()

    def play_anyway(self) -> None:
        if self.question:
            self._model.play(self.question.move, checked=True)

    def _follow(self) -> None:
        if isinstance(self._model.game.moves[-1], Hold):
            self.think_again()
        else:
            self._forget()

    def _forget(self) -> None:
        self._losses, self._questioned = None, set()
        self.think_again()
        self.prepare()

    def _check(self, move: Move) -> bool:
        game, limit = self._model.game, self._limit()
        if not limit or self._is_stalled or (isinstance(move, Enter) and move.seat is not None):
            return True
        if self._losses is None:
            self._early = move
            self.prepare()
            return False
        held = tuple(sorted(game.dice[position] for position in game.held))
        choice = move.field if isinstance(move, Enter) else held
        if self._losses[choice] <= limit or choice in self._questioned:
            return True
        self._questioned.add(choice)
        self.question = Question(move, self._losses[choice])
        self.judged.emit(game.current)
        self.changed.emit()
        return False

    @property
    def _is_stalled(self) -> bool:
        is_busy = self._advisor.progress is not None or self._advisor.failure is not None
        return is_busy and self._losses is None

    def _note(self, losses: "dict[Option, float]") -> None:
        self._losses = {option.field or option.keep: loss for option, loss in losses.items()}
        self._play_early_move()

    def _pass_if_stalled(self) -> None:
        if self._is_stalled:
            self._play_early_move()

    def _play_early_move(self) -> None:
        move, self._early = self._early, None
        if move:
            self._model.play(move)
