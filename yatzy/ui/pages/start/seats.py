"""Who is playing: a name for each seat, and whether a person or a computer sits there."""

from functools import partial
from itertools import pairwise

from PySide6.QtWidgets import QLineEdit, QWidget

from yatzy.game import LEVELS
from yatzy.game.names import BadName
from yatzy.model.game_setup import GameSetup, Seat
from yatzy.ui import theme
from yatzy.ui.text.language import tr
from yatzy.ui.text.names import bad_name, computer
from yatzy.ui.widgets.controls import Button, Choice
from yatzy.ui.widgets.labels import Label, announce, named
from yatzy.ui.widgets.layouts import STRETCH, column, row


class _SeatRow(QWidget):
    def __init__(self, number: int, seat: Seat) -> None:
        super().__init__()
        title = tr("Player {number}").format(number=number)
        self._optional = number > 1
        self.name = named(QLineEdit(seat.name), f"player{number}", title)
        self.name.setCursorPosition(0)  # a long name shows its beginning
        self.name.setProperty("look", "large")
        self.name.setMinimumWidth(theme.em(10))
        label = Label(title, "strong", wrap=False)
        label.setBuddy(self.name)
        kinds = [(None, tr("Person")), *((level, computer(level)) for level in LEVELS)]
        who = tr("Who plays as player {number}").format(number=number)
        self.level = Choice(who, kinds, "quiet", f"level{number}")
        self.level.choose(seat.level)
        self.level.currentIndexChanged.connect(self._suggest)
        self.fault = Label(look="alarm", name=f"fault{number}")
        self.fault.hide()
        line = row(label, self.name, self.level, gap=10)
        line.setStretch(1, 1)
        self.setLayout(column(line, self.fault, gap=2))
        self._suggest()

    def _suggest(self) -> None:
        free = tr("Name, or leave empty") if self._optional else tr("Name")
        self.name.setPlaceholderText(tr("Computer") if self.level.value else free)


class Seats(QWidget):
    """A row for each seat of the setup, and the links that add one."""

    def __init__(self, setup: GameSetup) -> None:
        super().__init__()
        self._setup = setup
        self._rows: list[_SeatRow] = []
        self._column = column(gap=8)
        self._more = Button(tr("+ Another player"), self._add_person, "link", "addPlayer")
        self._computer = Button(tr("+ Computer"), setup.add_computer, "link", "addComputer")
        self.setLayout(column(self._column, row(self._more, self._computer, STRETCH), gap=4))
        setup.changed.connect(self._refresh)
        setup.name_refused.connect(self._show_fault)
        self._refresh()

    def focus(self) -> None:
        self._rows[0].name.setFocus()
        self._rows[0].name.selectAll()  # typing replaces the last game's name

    def _refresh(self) -> None:
        for seat in self._setup.seats[len(self._rows) :]:
            self._add_row(seat)
        for each, seat in zip(self._rows, self._setup.seats, strict=True):
            if each.name.text() != seat.name:
                each.name.setText(seat.name)
            each.level.choose(seat.level)
            each.fault.say("")
        for link in (self._more, self._computer):
            link.setVisible(self._setup.can_add_seat)
        self._leave_room_for_names()

    def _add_row(self, seat: Seat) -> None:
        index = len(self._rows)
        new = _SeatRow(index + 1, seat)
        new.name.returnPressed.connect(self._setup.start)
        new.name.textChanged.connect(partial(self._set_name, index))
        new.level.currentIndexChanged.connect(partial(self._set_level, index))
        self._rows.append(new)
        self._column.addWidget(new)
        self._order_tabs()

    def _set_name(self, index: int, name: str) -> None:
        self._setup.set_seat(index, self._setup.seats[index]._replace(name=name))

    def _set_level(self, index: int, _position: int) -> None:
        level = self._rows[index].level.value
        self._setup.set_seat(index, self._setup.seats[index]._replace(level=level))

    def _show_fault(self, index: int, error: BadName) -> None:
        self._refresh()
        at_fault = self._rows[index]
        at_fault.fault.say(bad_name(error))
        at_fault.name.setFocus()
        announce(self, at_fault.fault.text())

    def _leave_room_for_names(self) -> None:
        width = max(each.level.snug_width() for each in self._rows)
        for each in self._rows:
            each.level.setMaximumWidth(width)

    def _order_tabs(self) -> None:
        """Tab goes from name to name, so that two names are quickly typed."""
        chain = [
            *(r.name for r in self._rows),
            *(r.level for r in self._rows),
            self._more,
            self._computer,
        ]
        for first, second in pairwise(chain):
            self.setTabOrder(first, second)

    def _add_person(self) -> None:
        self._setup.add_seat()
        self._rows[-1].name.setFocus()
