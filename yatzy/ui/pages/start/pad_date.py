"""The day on which a game on the score pad was played."""

import re
from datetime import date, timedelta

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QAbstractSpinBox, QDateEdit, QWidget

from yatzy.game.match import FIRST_DAY
from yatzy.model.play.game_setup import GameSetup
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.labels import Label, named
from yatzy.ui.widgets.layouts import row


class PadDate(QWidget):
    """A link that becomes a date field, for a paper game that is entered afterwards."""

    def __init__(self, setup: GameSetup) -> None:
        super().__init__()
        self._setup = setup
        self._link = Button(tr("Played on another day…"), self._ask, "link", "otherDay")
        self._field = named(QDateEdit(), "playedOn", tr("Played on"))
        self._field.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        # With two digits for the year, Qt would allow one century only.
        self._field.setDisplayFormat(re.sub("y+", "yyyy", self._field.displayFormat()))
        self._label = Label(tr("Played on"), wrap=False)
        self._label.setBuddy(self._field)
        self.setLayout(row(self._link, self._label, self._field, gap=8))
        self._field.setMinimumDate(_qt_date(FIRST_DAY))
        self._field.dateChanged.connect(self._take_date)
        setup.changed.connect(self._refresh)
        self._refresh()

    def _ask(self) -> None:
        self._field.setMaximumDate(QDate.currentDate())
        self._setup.choose_day(date.today() - timedelta(days=1))
        self._field.setFocus()

    def _take_date(self, day: QDate) -> None:
        if self._field.isVisible():
            self._setup.choose_day(date(day.year(), day.month(), day.day()))

    def _refresh(self) -> None:
        day = self._setup.day
        if day and self._field.date() != _qt_date(day):
            self._field.setDate(_qt_date(day))
        self._link.setVisible(day is None)
        self._label.setVisible(day is not None)
        self._field.setVisible(day is not None)


def _qt_date(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)
