"""Reviews stored games in the background, for the statistics."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from yatzy.advice.accuracy import can_review
from yatzy.advice.mistakes import MistakeKind
from yatzy.game import Game
from yatzy.model.advice.advisor_service import AdvisorService
from yatzy.model.library.game_library import GameLibrary
from yatzy.rules import RuleSet

if TYPE_CHECKING:
    from yatzy.strategy import Advisor

_Costs = dict[MistakeKind | None, float]


class ReviewQueue(QObject):
    """Works out and stores the points that a player gave away in games not yet reviewed."""

    progressed = Signal(float)  # from 0 to 1; silent if there is nothing to do

    def __init__(self, advisor: AdvisorService, library: GameLibrary, parent: QObject) -> None:
        super().__init__(parent)
        self._advisor, self._library = advisor, library
        self._waiting: list[str] = []
        self._count = 0
        self._delay = QTimer(self, singleShot=True, interval=300)  # for the page to open
        self._delay.timeout.connect(self._begin)

    def start(self, rules: RuleSet, player: str, most: int) -> None:
        """Begin to review the player's latest unreviewed games, up to `most` of them."""
        self._rules = rules
        self._waiting = self._library.unreviewed(rules, player, most)[::-1]
        self._count = len(self._waiting)
        self._delay.start()

    def stop(self) -> None:
        self._delay.stop()
        self._advisor.withdraw(self)

    def _begin(self) -> None:
        if self._waiting:
            self._review_next()

    def _review_next(self) -> None:
        is_done = not self._waiting  # the signal may start the next player's games
        self.progressed.emit(1 - len(self._waiting) / self._count)
        if not is_done:
            id = self._waiting.pop()
            match = self._library.load(id)
            game = match.game if match and can_review(match.mode, match.game.rules) else None
            rules = game.rules if game else self._rules  # equal ones, perhaps under other names
            self._advisor.ask(self, rules, partial(_costs, game), partial(self._store_result, id))

    def _store_result(self, id: str, costs: list[_Costs]) -> None:
        totals = [sum(each.values()) for each in costs]
        by_kind = [{str(kind): cost for kind, cost in each.items() if kind} for each in costs]
        if not self._library.set_given_away(id, totals, by_kind):
            self._waiting.clear()
        self._review_next()


def _costs(game: Game | None, advisor: "Advisor") -> list[_Costs]:
    return [advisor.costs_by_kind(game, seat) for seat in range(len(game.players))] if game else []
