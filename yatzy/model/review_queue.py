"""Works out the points given away in stored games that have not been reviewed yet."""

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
    progressed = Signal(float)  # from 0 to 1; silent if there is nothing to do

    def __init__(self, advisor: AdvisorService, library: GameLibrary, parent: QObject) -> None:
        super().__init__(parent)
        self._advisor, self._store = advisor, library.store
        self._waiting: list[str] = []
        self._count = 0
        self._head_start = QTimer(self, singleShot=True, interval=300)  # for the page to open
        self._head_start.timeout.connect(self._go_on)

    def start(self, rules: RuleSet, player: str) -> None:
        self._rules = rules
        self._waiting = self._store.unreviewed(rules, player, _AT_A_TIME)[::-1]
        self._count = len(self._waiting)
        if self._waiting:
            self._head_start.start()

    def stop(self) -> None:
        self._head_start.stop()
        self._advisor.withdraw(self)

    def _go_on(self) -> None:
        self.progressed.emit(1 - len(self._waiting) / self._count)
        if self._waiting:
            id = self._waiting.pop()
            match = self._store.load(id)
            game = None if match is None or match.is_pad else match.game
            self._advisor.ask(
                self, self._rules, partial(_given_away, game), partial(self._keep, id)
            )

    def _keep(self, id: str, per_seat: list[float]) -> None:
        if not self._store.set_given_away(id, per_seat):
            self._waiting.clear()
        self._go_on()


def _given_away(game: Game | None, advisor: "Advisor") -> list[float]:
    return [advisor.given_away(game, seat) for seat in range(len(game.players))] if game else []
