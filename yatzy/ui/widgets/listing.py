"""A small table of labels, for figures that are only read."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from yatzy.ui import theme
from yatzy.ui.widgets.labels import ElidedLabel, Label


def listing(heads: Sequence[str], rows: Iterable[Sequence[str]], wide: int = 0) -> QGridLayout:
    """The column `wide` holds names: it takes the spare room, and is cut short if it must be."""
    grid = QGridLayout()
    grid.setHorizontalSpacing(theme.em(1.3))
    grid.setVerticalSpacing(6)
    grid.setColumnStretch(wide, 1)
    grid.setColumnMinimumWidth(wide, theme.em(5))
    for line, texts in enumerate([heads, *rows]):
        for place, text in enumerate(texts):
            look = "" if line else "small"
            label = ElidedLabel(text, look) if place == wide else Label(text, look, wrap=False)
            if place != wide:
                label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            grid.addWidget(label, line, place)
    return grid
