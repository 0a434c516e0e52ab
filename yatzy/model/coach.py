"""Hints on request, remarks on costly moves, and the win chances."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from yatzy.game import Enter, Game, Hold, Mark, Match, TakeBack, Throw
from yatzy.model.advisor_service import AdvisorService
from yatzy.model.game_model import GameModel, Suggestion
from yatzy.model.settings import Settings

if TYPE_CHECKING:
    from yatzy.strategy import Decision, Hint


class Advice(NamedTuple):
    """A hint, and the position that it is for."""

    game: Game
    hint: "Hint"


class Remark(NamedTuple):
    """A costly move, and the position that it was made in."""

    before: Game
    decision: "Decision"


class Coach(QObject):
    """Follows the game model and keeps the advice that the player has asked for up to date.

    Advice marks a running game as helped. A finished game gets none, so its standing is final.
    """

    changed = Signal()

    def __init__(self, model: GameModel, advisor: AdvisorService, settings: Settings) -> None:
        super().__init__()
        self._model, self._advisor, self._settings = model, advisor, settings
        self.advice: Advice | None = None
        self.remark: Remark | None = None
        self.win_chances: dict[str, float] = {}  # by player
        self._watched = self._has_hinted = False
        model.opened.connect(self._start_afresh)
        model.moved.connect(self._follow)
        settings.changed.connect(self._prepare)

    @property
    def can_hint(self) -> bool:
        return self._model.persons_turn and bool(self._model.game.dice)

    @property
    def is_open(self) -> bool:
        """Once it has given a hint it stays open, so that the sheet never shifts unasked."""
        return self._has_hinted or bool(self._settings.coach_limit)

    @property
    def shows_win_chances(self) -> bool:
        return self._settings.win_chances and len(self._model.game.players) > 1

    def set_watched(self, watched: bool) -> None:
        """It works only while the game is in view."""
        self._watched = watched
        self._prepare()

    def ask_hint(self) -> None:
        if self.can_hint:
            game = self._model.game
            self._advisor.ask("hint", game.rules, lambda a: a.hint(game), self._give_hint)

    def close(self) -> None:
        """Drop the hint and switch the remarks off."""
        self._drop_hint()
        self._drop_remark()
        self._has_hinted = False
        self._settings.coach_limit = 0
        self._model.suggest(Suggestion())
        self.changed.emit()

    def _prepare(self) -> None:
        """Start on the table now if this game is going to need it."""
        if self._watched:
            match = self._model.match
            if not match.game.is_over and (any(match.levels) or self._settings.coach_limit):
                self._advisor.ask("table", match.game.rules, lambda _: None, lambda _: None)
            self._ask_win_chances()
            self.changed.emit()

    def _start_afresh(self) -> None:
        self._drop_hint()
        self._drop_remark()
        self._advisor.withdraw("table")
        self._advisor.withdraw("chances")
        self.win_chances, self._has_hinted = {}, False
        self._prepare()

    def _follow(self, before: Match) -> None:
        game, move = before.game, self._model.game.moves[-1]
        if isinstance(move, Hold):
            return  # the hint stays while it is being followed
        self._drop_hint()
        watching = self._settings.coach_limit and game.dice and not before.computer_to_move
        if isinstance(move, TakeBack) or self._model.game.is_over:
            self._drop_remark()
        elif watching and isinstance(move, Throw | Enter):
            answer = partial(self._remark_on, game)
            self._advisor.ask("remark", game.rules, lambda a: a.judge(game, move), answer)
        self._ask_win_chances()
        self.changed.emit()

    def _drop_hint(self) -> None:
        self._advisor.withdraw("hint")
        self.advice = None

    def _drop_remark(self) -> None:
        self._advisor.withdraw("remark")
        self.remark = None

    def _give_hint(self, hint: "Hint") -> None:
        game = self._model.game
        self.advice, self._has_hinted = Advice(game, hint), True
        self._model.mark(Mark.HELPED)
        self._model.suggest(Suggestion.of(hint.best, game))
        self.changed.emit()

    def _remark_on(self, before: Game, decision: "Decision | None") -> None:
        costly = decision and decision.is_mistake and decision.cost > self._settings.coach_limit
        self.remark = Remark(before, decision) if decision and costly else None
        self._model.mark(Mark.HELPED)  # the coach's silence tells something too
        self.changed.emit()

    def _ask_win_chances(self) -> None:
        if self.shows_win_chances:
            game = self._model.game
            self._advisor.ask(
                "chances", game.rules, lambda a: a.win_chances(game), self._note_chances
            )

    def _note_chances(self, chances: tuple[float, ...]) -> None:
        self.win_chances = dict(zip(self._model.game.players, chances, strict=True))
        self.changed.emit()
