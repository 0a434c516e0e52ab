"""The pocket card of one rule set, while it is being made and afterwards."""

from PySide6.QtCore import QObject, Signal

from yatzy.advice.card import Card
from yatzy.model.advice.advisor_service import AdvisorService
from yatzy.rules import RuleSet


class CardModel(QObject):
    """Asks for the card a step at a time, so that leaving its page ends the work at once."""

    changed = Signal()

    def __init__(self, advisor: AdvisorService, rules: RuleSet) -> None:
        super().__init__()
        self._advisor, self.rules = advisor, rules
        self.card: Card | None = None
        self.progress = 0.0

    def resume(self) -> None:
        if not self.card:
            self._advisor.ask(self, self.rules, lambda advisor: advisor.work_on_card(), self._take)

    def _take(self, made: float | Card) -> None:
        if isinstance(made, Card):
            self.card = made
        else:
            self.progress = made
        self.resume()
        self.changed.emit()
