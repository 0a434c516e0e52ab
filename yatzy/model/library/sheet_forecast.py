"""What perfect play averages on the sheet in the editor."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from yatzy.advice.effort import solve_seconds
from yatzy.game import Game
from yatzy.model.advice.advisor_service import AdvisorService, is_solved
from yatzy.rules import RuleSet

_PAUSE_MS = 600
_LONG_SECONDS = 10


class SheetForecast(QObject):
    """Asks the advisor once editing pauses, so that the solve is under way before play begins."""

    changed = Signal()

    def __init__(self, advisor: AdvisorService, parent: QObject) -> None:
        super().__init__(parent)
        self._advisor = advisor
        self._column: RuleSet | None = None
        self._means: dict[object, float] = {}  # by the essence of the rules
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._ask)

    @property
    def mean(self) -> float | None:
        """The perfect mean of one column, or None until it is known."""
        return self._means.get(self._column.essence) if self._column else None

    @property
    def long_wait(self) -> float | None:
        """The seconds that solving may take, if they are many and the table is not at hand."""
        if self._column is None or self.mean is not None:
            return None
        seconds = solve_seconds(self._column)
        return seconds if seconds > _LONG_SECONDS and not is_solved(self._column) else None

    def follow(self, rules: RuleSet | None) -> None:
        """Forecast these rules, or stop for None. A new name alone starts no new solve."""
        old, self._column = self._column, rules and rules.one_column
        if (old and old.essence) != (self._column and self._column.essence):
            self._advisor.withdraw(self)
            self._pause.start()

    def _ask(self) -> None:
        if (rules := self._column) and self.mean is None:
            game = Game.new(rules, ["?"])
            note = partial(self._note, rules)
            self._advisor.ask(self, rules, lambda advisor: advisor.expected_total(game), note)

    def _note(self, rules: RuleSet, mean: float) -> None:
        self._means[rules.essence] = mean
        self.changed.emit()
