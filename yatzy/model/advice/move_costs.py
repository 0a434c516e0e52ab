"""Tells the game model which moves the coach would ask about."""

from PySide6.QtCore import QObject

from yatzy.advice.verdict import Decision
from yatzy.model.advice.advisor_service import AdvisorService
from yatzy.model.play.game_model import Costs, GameModel


class MoveCosts(QObject):
    """Has every move of a throw judged in advance, so that a good one never waits.

    While a table is being solved, or the advisor has failed, no move is costly.
    """

    def __init__(self, model: GameModel, advisor: AdvisorService) -> None:
        super().__init__()
        self._model, self._advisor = model, advisor
        self._limit = 0
        self._decisions: Costs | None = None
        advisor.changed.connect(self._tell_model)

    def forget(self) -> None:
        """Drop the costs, because the dice have changed."""
        self._decisions = None

    def set_limit(self, limit: int) -> None:
        """Set how many points a move may cost without a question. 0 questions no move."""
        self._limit, position = limit, self._model.game.position
        if not limit:
            self._advisor.withdraw(self)
            self._model.drop_question()
        elif self._decisions is None:
            self._advisor.ask(self, position.rules, lambda a: a.decisions(position), self._note)
        self._tell_model()

    def _note(self, decisions: list[Decision]) -> None:
        self._decisions = {each.made.field or each.made.keep: each for each in decisions}
        self._tell_model()

    def _tell_model(self) -> None:
        is_stalled = self._advisor.progress is not None or self._advisor.failure is not None
        if self._limit and self._decisions is None and not is_stalled:
            self._model.set_costs(None)
        else:
            moves = (self._decisions or {}).items()
            self._model.set_costs({key: each for key, each in moves if 0 < self._limit < each.loss})
