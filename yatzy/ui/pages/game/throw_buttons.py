"""Saying on the score pad how many throws a turn has taken."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from yatzy.rules import RuleSet
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import RapidButton
from yatzy.ui.widgets.labels import tooltip
from yatzy.ui.widgets.layouts import row


class ThrowButtons(QWidget):
    """A button for each of a turn's own throws, and one that counts up the saved ones spent."""

    chosen = Signal(int)

    def __init__(self, rules: RuleSet, name: str) -> None:
        super().__init__()
        self._own = rules.throws
        self._number, self._allowed = 0, self._own
        self.buttons = [
            RapidButton(str(number), partial(self.chosen.emit, number), name=f"{name}{number}")
            for number in range(1, self._own + 1)
        ]
        for number, button in enumerate(self.buttons, 1):
            button.setAccessibleName(tr("Throw {number}").format(number=number))
        self._more = RapidButton("+", self._spend_another, name=f"{name}Saved")
        self._more.setToolTip(tooltip(tr("One more of the saved throws")))
        for button in (*self.buttons, self._more):
            button.setCheckable(True)
            button.setMinimumWidth(10)
        self.setLayout(row(*self.buttons, self._more, gap=4))
        self._more.setVisible(rules.saves_throws)

    def show_number(self, number: int, allowed: int) -> None:
        """Mark this throw, or none for 0. The turn may take `allowed` throws."""
        self._number, self._allowed = number, allowed
        for own, button in enumerate(self.buttons, 1):
            button.setChecked(own == number)
        spent = max(0, number - self._own)
        self._more.setChecked(bool(spent))
        self._more.setEnabled(allowed > self._own)
        self._more.setText(f"+{spent or ''}")
        self._more.setAccessibleName(tr("Saved throws used: {count}").format(count=spent))

    def _spend_another(self) -> None:
        self.chosen.emit(min(self._allowed, max(self._own, self._number) + 1))
