"""The label under the sheet that says what to do."""

from PySide6.QtGui import QFont, QResizeEvent

from yatzy.ui import theme
from yatzy.ui.widgets.labels import FittedLabel, Label


class Prompt(FittedLabel):
    """Keeps its height, so that the sheet stays still, unless it is told to keep its type."""

    def __init__(self) -> None:
        self._usual, self._keeps_type = theme.em(2.8), False
        super().__init__(self._usual, name="prompt")

    def set_size(self, type_size: float, height: int, keeps_type: bool) -> None:
        """Where it `keeps_type`, it has two lines at least, and more for a long text."""
        theme.set_type(self, type_size)
        self._usual, self._keeps_type = height, keeps_type
        self._fit()

    def say(self, text: str) -> None:
        self.setText(text)
        self._fit()

    def two_lines(self) -> int:
        return 2 * self.fontMetrics().lineSpacing() + 2

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        height = self._usual
        if self._keeps_type:
            height = max(height, self.two_lines(), Label.heightForWidth(self, self.width()))
        self.setFixedHeight(height)

    def _type(self) -> QFont:
        return self.font() if self._keeps_type else super()._type()
