"""Hints on request, remarks on costly moves, and the win chances."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from yatzy.game import Enter, Game, Hold, Mark, Match, TakeBack, Throw
from yatzy.model.advisor_service import AdvisorService
from yatzy.model.game_model import GameModel
from yatzy.model.settings import Settings

if TYPE_CHECKING:
    from yatzy.strategy import Decision, Hint


class Remark(NamedTuple):
    before: Game
    decision: "Decision"


class Coach(QObject):
    changed = Signal()

    def __init__(self, model: GameModel, advisor: AdvisorService, settings: Settings) -> None:
        super().__init__()
        self._model, self._advisor, self._settings = model, advisor, settings
        self.hint: Hint | None = None
        self.remark: Remark | None = None
        self.win_chances: tuple[float, ...] = ()
        # Both are silent: the page has yet to hear from the model, and must not redraw before.
        model.opened.connect(self._forget)
        model.moved.connect(self._follow)

    @property
    def can_hint(self) -> bool:
        return self._model.persons_turn and bool(self._model.game.dice)

    @property
    def shows_win_chances(self) -> bool:
        return self._settings.win_chances and len(self._model.game.players) > 1

    def prepare(self) -> None:
        """Start on the table now if this game is going to need it."""
        match = self._model.match
        if not match.game.is_over and (any(match.levels) or self._settings.coach_limit):
            self._advisor.ask("table", match.game.rules, lambda advisor: None, lambda _: None)
        self._ask_win_chances()

    def ask_hint(self) -> None:
        if self.can_hint:
            game = self._model.game
            self._advisor.ask("hint", game.rules, lambda a: a.hint(game), self._give_hint)

    def drop_hint(self) -> None:
        self._withdraw_hint()
        self.changed.emit()

    def _withdraw_hint(self) -> None:
        self._advisor.withdraw("hint")
        self.hint = None

    def _give_hint(self, hint: "Hint") -> None:
        self._model.mark(Mark.HELPED)
        self.hint = hint
        self.changed.emit()

    def _forget(self) -> None:
        self._advisor.withdraw_all()
        self.hint, self.remark, self.win_chances = None, None, ()

    def _follow(self, before: Match) -> None:
        game, move = before.game, self._model.game.moves[-1]
        if isinstance(move, Hold):
            return  # the hint stays while it is being followed
        self._withdraw_hint()
        if isinstance(move, TakeBack):
            self.remark = None
        watching = self._settings.coach_limit and game.dice and not before.computer_to_move
        if watching and isinstance(move, Throw | Enter):
            answer = partial(self._remark_on, game)
            self._advisor.ask(answer, game.rules, lambda a: a.judge(game, move), answer)
        self._ask_win_chances()

    def _remark_on(self, before: Game, decision: "Decision | None") -> None:
        self._model.mark(Mark.HELPED)  # the coach's silence tells something too
        costly = decision and decision.is_mistake and decision.cost > self._settings.coach_limit
        self.remark = Remark(before, decision) if decision and costly else None
        self.changed.emit()

    def _ask_win_chances(self) -> None:
        if self.shows_win_chances:
            game = self._model.game
            self._advisor.ask(
                "chances", game.rules, lambda a: a.win_chances(game), self._note_chances
            )

    def _note_chances(self, chances: tuple[float, ...]) -> None:
        self.win_chances = chances
        self.changed.emit()
