"""Who is playing: a name for each seat, and whether a person or a computer sits there."""

from itertools import count, pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from yatzy.game import LEVELS
from yatzy.game.names import MAX_PLAYERS, BadName, checked_names, name_key, tidy_name
from yatzy.ui import theme
from yatzy.ui.text.language import tr
from yatzy.ui.text.names import bad_name, computer
from yatzy.ui.widgets.controls import Button, Choice
from yatzy.ui.widgets.labels import Label, announce, named
from yatzy.ui.widgets.layouts import STRETCH, column, row

Seat = tuple[str, str | None]  # a name, and a computer's level or None


class _SeatRow(QWidget):
    def __init__(self, number: int, name: str, level: str | None) -> None:
        super().__init__()
        title = tr("Player {number}").format(number=number)
        self._optional = number > 1
        self.name = named(QLineEdit(name), f"player{number}", title)
        self.name.setCursorPosition(0)  # a long name shows its beginning
        self.name.setProperty("look", "large")
        self.name.setMinimumWidth(theme.em(10))
        label = Label(title, "strong", wrap=False)
        label.setBuddy(self.name)
        kinds = [(None, tr("Person")), *((level, computer(level)) for level in LEVELS)]
        who = tr("Who plays as player {number}").format(number=number)
        self.level = Choice(who, kinds, "quiet", f"level{number}")
        self.level.choose(level)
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
    confirmed = Signal()

    def __init__(self, seats: list[Seat]) -> None:
        super().__init__()
        self._rows: list[_SeatRow] = []
        self._column = column(gap=8)
        self._more = Button(tr("+ Another player"), self._add_empty, "link", "addPlayer")
        self._computer = Button(tr("+ Computer"), self._add_computer, "link", "addComputer")
        self.setLayout(column(self._column, row(self._more, self._computer, STRETCH), gap=4))
        for seat in seats + [("", None)] * (2 - len(seats)):
            self._add(*seat)

    @property
    def typed(self) -> list[Seat]:
        """The seats as they stand in the fields."""
        return [(each.name.text(), each.level.value) for each in self._rows]

    def focus(self) -> None:
        self._rows[0].name.setFocus()
        self._rows[0].name.selectAll()  # typing replaces the last game's name

    def checked(self, people_only: bool = False, most: int = MAX_PLAYERS) -> list[Seat] | None:
        """The seats that are taken; None, with a hint at the field, if a name will not do."""
        self._clear_faults()
        taken = [each for each in self._rows if tidy_name(each.name.text()) or each.level.value]
        taken = [each for each in taken if not (people_only and each.level.value)][:most]
        names = [each.name.text() for each in taken]
        for seat, name in enumerate(names):
            names[seat] = tidy_name(name) or _unused_computer_name(names)
        try:
            tidied = checked_names(names or [""])
        except BadName as error:
            free = [each for each in self._rows if not each.level.value]
            at_fault = (taken or free or self._rows)[error.seat]
            at_fault.fault.say(bad_name(error))
            at_fault.name.setFocus()
            announce(self, at_fault.fault.text())
            return None
        return [(name, each.level.value) for name, each in zip(tidied, taken, strict=True)]

    def _add(self, name: str, level: str | None) -> None:
        new = _SeatRow(len(self._rows) + 1, name, level)
        new.name.returnPressed.connect(self.confirmed)
        new.name.textChanged.connect(self._clear_faults)
        new.level.currentIndexChanged.connect(self._leave_room_for_names)
        self._rows.append(new)
        self._column.addWidget(new)
        for link in (self._more, self._computer):
            link.setVisible(len(self._rows) < MAX_PLAYERS)
        self._order_tabs()
        self._leave_room_for_names()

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

    def _add_empty(self) -> None:
        self._add("", None)
        self._rows[-1].name.setFocus()

    def _add_computer(self) -> None:
        """Into the last seat if that is empty, so that "a name, a click, Enter" makes a game."""
        if self.typed[-1] == ("", None):
            self._rows[-1].level.choose("medium")
        else:
            self._add("", "medium")

    def _clear_faults(self) -> None:
        for each in self._rows:
            each.fault.say("")


def _unused_computer_name(names: list[str]) -> str:
    plain = tr("Computer")
    numbered = (f"{plain} {number}".removesuffix(" 1") for number in count(1))
    return next(name for name in numbered if name_key(name) not in map(name_key, names))
