"""Reviews stored games in the background, for the statistics."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from yatzy.game import Game
from yatzy.model.advisor_service import AdvisorService
from yatzy.model.game_library import GameLibrary
from yatzy.rules import RuleSet

if TYPE_CHECKING:
    from yatzy.strategy import Advisor

_AT_A_TIME = 500  # the latest; the chart is drawn after them, and the next visit goes on


class ReviewQueue(QObject):
    """Works out and stores the points that a player gave away in games not yet reviewed."""

    progressed = Signal(float)  # from 0 to 1; silent if there is nothing to do

    def __init__(self, advisor: AdvisorService, library: GameLibrary, parent: QObject) -> None:
        super().__init__(parent)
        self._advisor, self._library = advisor, library
        self._waiting: list[str] = []
        self._count = 0
        self._delay = QTimer(self, singleShot=True, interval=300)  # for the page to open
        self._delay.timeout.connect(self._review_next)

    def start(self, rules: RuleSet, player: str) -> None:
        self._rules = rules
        self._waiting = self._library.unreviewed(rules, player, _AT_A_TIME)[::-1]
        self._count = len(self._waiting)
        if self._waiting:
            self._delay.start()

    def stop(self) -> None:
        self._delay.stop()
        self._advisor.withdraw(self)

    def _review_next(self) -> None:
        self.progressed.emit(1 - len(self._waiting) / self._count)
        if self._waiting:
            id = self._waiting.pop()
            match = self._library.load(id)
            game = match.game if match and match.mode.can_be_reviewed else None
            self._advisor.ask(
                self, self._rules, partial(_given_away, game), partial(self._store_result, id)
            )

    def _store_result(self, id: str, per_seat: list[float]) -> None:
        if not self._library.set_given_away(id, per_seat):
            self._waiting.clear()
        self._review_next()


def _given_away(game: Game | None, advisor: "Advisor") -> list[float]:
    return [advisor.given_away(game, seat) for seat in range(len(game.players))] if game else []
