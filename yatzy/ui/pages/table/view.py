"""What the views of Our table are built from."""

from collections.abc import Callable

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from yatzy.ui import theme
from yatzy.ui.widgets.labels import Label
from yatzy.ui.widgets.layouts import STRETCH, Part, Scroll, column, in_the_middle, row, widget_of

_FIRST_FRAME_MS = 30


def after_first_frame(widget: QWidget, work: Callable[[], object]) -> None:
    """Put slow work off until what is already there has been painted."""
    QTimer.singleShot(_FIRST_FRAME_MS, widget, work)


class View(Scroll):
    """What one tab shows. It is made afresh whenever the stored games may have changed."""

    def arrive(self) -> None:
        """It has come into view: place the focus."""
        self.setFocus()

    def leave(self) -> None:
        """It is being covered or replaced."""


class CardsView(View):
    """Cards below each other."""

    def __init__(self, title: str, *cards: Part) -> None:
        super().__init__(reading=title, name="tableCards")
        centred = in_the_middle(widget_of(column(*cards)), 60)
        self.show_content(column(centred, STRETCH, margin=theme.MARGIN))


class Bar(QWidget):
    """Some parts on the left and the rest on the right, or all stacked where that is too wide."""

    def __init__(self, *parts: QWidget, leading: int = 1) -> None:
        super().__init__()
        self._parts = parts
        self._box = row(*parts[:leading], STRETCH, *parts[leading:], gap=6)
        self._box.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        if isinstance(parts[0], Label):  # a text takes the spare room before it wraps
            self._box.setStretch(0, 1000)
        self.setLayout(self._box)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        widths = (
            theme.em(14) if isinstance(part, Label) else part.sizeHint().width()
            for part in self._parts
        )
        fits = sum(width + self._box.spacing() for width in widths) <= self.width()
        ways = QBoxLayout.Direction
        self._box.setDirection(ways.LeftToRight if fits else ways.TopToBottom)
