"""What the views of Our table are built from."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from yatzy.ui import theme
from yatzy.ui.widgets.layouts import STRETCH, Part, Scroll, column, in_the_middle, widget_of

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
