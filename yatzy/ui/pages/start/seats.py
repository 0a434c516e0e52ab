"""Who is playing: a name for each seat, and whether a person or a computer sits there."""

from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPersistentModelIndex, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QGridLayout,
    QScrollArea,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from yatzy.game import LEVELS
from yatzy.game.face import Face
from yatzy.game.names import BadName
from yatzy.model.play.game_setup import GameSetup
from yatzy.ui import theme
from yatzy.ui.text.language import tr
from yatzy.ui.text.levels import level_line
from yatzy.ui.text.names import bad_name, computer
from yatzy.ui.widgets.controls import ENTER_KEYS, Button, Choice
from yatzy.ui.widgets.labels import Label, announce, named
from yatzy.ui.widgets.layouts import STRETCH, column, discard, row
from yatzy.ui.widgets.name_field import NameField
from yatzy.ui.widgets.player_badge import PlayerBadge

_LINE = Qt.ItemDataRole.AccessibleDescriptionRole


class Seats(QWidget):
    """A row for each seat of the setup, and the links that add one."""

    def __init__(self, setup: GameSetup, colours: Any) -> None:
        super().__init__()
        self._setup, self._colours = setup, colours
        self._rows: list[_SeatRow] = []
        self._column = column(gap=6)
        self._more = Button(tr("+ Another player"), self._add_person, "link", "addPlayer")
        self._computer = Button(tr("+ Computer"), setup.add_computer, "link", "addComputer")
        self.setLayout(column(self._column, row(self._more, self._computer, STRETCH), gap=4))
        setup.changed.connect(self._refresh)
        setup.name_refused.connect(self._show_fault)
        self._refresh()

    def focus(self) -> None:
        self._rows[0].name.setFocus()
        self._rows[0].name.selectAll()  # typing replaces the last game's name

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter held down must not run through the names and start."""
        return isinstance(event, QKeyEvent) and event.key() in ENTER_KEYS and event.isAutoRepeat()

    def _refresh(self) -> None:
        setup = self._setup
        while len(self._rows) < len(setup.seats):
            self._add_row()
        while len(self._rows) > len(setup.seats):
            discard(self._rows.pop())
        names, playing = setup.names, setup.playing(setup.mode)
        colours = dict(zip(playing, self._colours([names[i] for i in playing]), strict=True))
        for index, each in enumerate(self._rows):
            each.show_seat(names[index], colours.get(index))
        self._more.setVisible(setup.can_add_seat)
        self._computer.setVisible(setup.can_add_seat and setup.mode.has_computers)
        self._leave_room_for_names()

    def _add_row(self) -> None:
        new = _SeatRow(self._setup, len(self._rows))
        new.remove.clicked.connect(partial(self._remove, len(self._rows)))
        new.name.returnPressed.connect(partial(self._go_on, len(self._rows)))
        new.name.installEventFilter(self)
        self._rows.append(new)
        self._column.addWidget(new)
        new.show()  # now, so that it can take the focus
        self._order_tabs()

    def _show_fault(self, index: int, error: BadName) -> None:
        self._refresh()
        at_fault = self._rows[index]
        at_fault.fault.say(bad_name(error))
        self._go_to(index)
        announce(self, at_fault.fault.text())

    def _leave_room_for_names(self) -> None:
        width = max(each.level.snug_width() for each in self._rows)
        for each in self._rows:
            each.level.setMaximumWidth(width)

    def _order_tabs(self) -> None:
        """Tab goes from name to name, so that two names are quickly typed."""
        names = [each.name for each in self._rows]
        rest = [control for each in self._rows for control in (each.level, each.remove)]
        for first, second in pairwise([*names, self._more, self._computer, *rest]):
            self.setTabOrder(first, second)

    def _add_person(self) -> None:
        self._setup.add_seat()
        self._go_to(len(self._rows) - 1)

    def _remove(self, index: int, _checked: bool = False) -> None:
        self._setup.remove_seat(index)
        self._go_to(min(index, len(self._rows) - 1))

    def _go_on(self, index: int) -> None:
        """To the next person's name, or from the last into the game. Computers have names."""
        seats = self._setup.seats
        if later := [each for each in range(index + 1, len(seats)) if not seats[each].level]:
            self._go_to(later[0])
            self._rows[later[0]].name.selectAll()
        else:
            self._setup.start()

    def _go_to(self, index: int) -> None:
        seat = self._rows[index]
        seat.name.setFocus()
        QTimer.singleShot(20, seat, seat.scroll_into_view)  # once it has been laid out


class _SeatRow(QWidget):
    def __init__(self, setup: GameSetup, index: int) -> None:
        super().__init__()
        self._setup, self._index, number = setup, index, index + 1
        title = tr("Player {number}").format(number=number)
        field = NameField(setup.names_to_offer, setup.seats[index].name)
        self.name = named(field, f"player{number}", title)
        self.name.setProperty("look", "large")
        self.name.setMinimumWidth(theme.em(8))
        self._badge = PlayerBadge(Face())
        self.name.setLayout(row(STRETCH, self._badge, margin=5))
        label = Label(title, "strong", wrap=False)
        label.setBuddy(self.name)
        self.level = _level_choice(number)
        self.remove = Button("✕", None, "link", f"removePlayer{number}")
        self.remove.setAccessibleName(tr("Remove player {number}").format(number=number))
        self.remove.setToolTip(self.remove.accessibleName())
        self._line = Label(look="small", name=f"levelLine{number}")
        self.fault = Label(look="alarm", name=f"fault{number}")

        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(1, 1)
        grid.addWidget(label, 0, 0)
        line = row(self.name, self.level, self.remove, gap=6)
        line.setStretch(0, 1)
        grid.addLayout(line, 0, 1)
        grid.setHorizontalSpacing(10)
        grid.addWidget(self._line, 1, 1)
        grid.addWidget(self.fault, 2, 1)
        self.name.textChanged.connect(lambda: self._change(name=self.name.text()))
        self.level.currentIndexChanged.connect(lambda: self._change(level=self.level.value))

    def show_seat(self, name: str, colour: Face | None) -> None:
        """The name under which the seat would play, and its colour if it takes part."""
        setup, seat = self._setup, self._setup.seats[self._index]
        if self.name.text() != seat.name:
            self.name.setText(seat.name)
            self.name.setCursorPosition(0)
        free = tr("Name, or leave empty") if self._index else tr("Name")
        self.name.setPlaceholderText(name if seat.level else free)
        self.level.choose(seat.level)
        self.level.setVisible(setup.mode.has_computers or bool(seat.level))
        self.remove.setVisible(setup.can_remove_seat)
        self._badge.face = colour or Face()
        self._badge.setVisible(colour is not None)
        self.name.setTextMargins(0, 0, 0 if colour is None else self._badge.width(), 0)
        sits_out = tr("Sits out: a computer cannot throw real dice")
        line = seat.level and (sits_out if colour is None else level_line(seat.level))
        self._line.say(line or "")
        self.level.setAccessibleDescription(self._line.text())
        self.fault.say("")

    def scroll_into_view(self) -> None:
        area = self.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if isinstance(area, QScrollArea):
            area.ensureWidgetVisible(self, 0, theme.em(3))

    def _change(self, **what: Any) -> None:
        self._setup.set_seat(self._index, self._setup.seats[self._index]._replace(**what))


class _WithLine(QStyledItemDelegate):
    """Shows an item's description below its text."""

    def initStyleOption(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().initStyleOption(option, index)
        if line := index.data(_LINE):
            option.text += f"\u2028    {line}"


def _level_choice(number: int) -> Choice[str | None]:
    kinds = [(None, tr("Person")), *((level, computer(level)) for level in LEVELS)]
    who = tr("Who plays as player {number}").format(number=number)
    choice = Choice(who, kinds, "quiet", f"level{number}")
    choice.setItemDelegate(_WithLine(choice))
    for place, level in enumerate(LEVELS, 1):
        choice.setItemData(place, level_line(level), _LINE)
    return choice
