"""The row that sets what a field pays."""

from dataclasses import replace
from typing import Literal

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from yatzy.rules import Field
from yatzy.rules.limits import MAX_FIELD_POINTS
from yatzy.ui.pages.sheets.inputs import Number, Pick
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.labels import Label
from yatzy.ui.widgets.layouts import STRETCH, row

_Counts = Literal["pips", "sum", None]


class PriceRow(QWidget):
    """Reads "Pays all dice plus 10". `field` is the field with the price that it shows."""

    edited = Signal(object)  # `field`, when the player has changed it

    def __init__(self, field: Field) -> None:
        super().__init__()
        counted: list[tuple[_Counts, str]] = [
            (None, tr("fixed points")),
            ("pips", tr("its pips", "of the dice that make up a field")),
            ("sum", tr("all dice")),
        ]
        self.counts = Pick(tr("What the field pays"), "fieldCounts", counted, self._edit)
        limits = range(MAX_FIELD_POINTS + 1)
        self.points = Number(tr("Fixed points"), "fieldPoints", limits, self._edit)
        self._plus = Label(tr("plus"), wrap=False)
        pays = Label(tr("Pays", "followed by what a field pays"), wrap=False)
        self.setLayout(row(pays, self.counts, self._plus, self.points, STRETCH, gap=6))
        self.show_field(field)

    def show_field(self, field: Field) -> None:
        self.field = field
        self.counts.choose(field.counts)
        self.points.show_value(field.fixed)
        self._plus.setVisible(field.counts is not None)

    def _edit(self, _: object) -> None:
        self.show_field(replace(self.field, counts=self.counts.value, fixed=self.points.value()))
        self.edited.emit(self.field)
