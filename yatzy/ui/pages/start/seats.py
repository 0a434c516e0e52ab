"""Who is playing: a row for each seat, and the faces that take one at a click."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from yatzy.game.face import Face, rival_face
from yatzy.game.names import BadName
from yatzy.model.library.game_library import GameLibrary
from yatzy.model.play.game_setup import GameSetup
from yatzy.model.settings import Seat
from yatzy.ui import theme
from yatzy.ui.pages.start.seat_row import SeatRow
from yatzy.ui.text.language import tr
from yatzy.ui.text.names import bad_name
from yatzy.ui.widgets.controls import ENTER_KEYS
from yatzy.ui.widgets.face_buttons import FaceButton, FaceRow
from yatzy.ui.widgets.labels import announce
from yatzy.ui.widgets.layouts import column, discard

_MOST_KNOWN = 10  # the rest are offered while typing


class Seats(QWidget):
    """Shows the setup's seats, the known players who have none, a computer and an empty place."""

    named = Signal()  # Enter was pressed in the last name

    def __init__(self, setup: GameSetup, library: GameLibrary) -> None:
        super().__init__()
        self._setup, self._library = setup, library
        self._rows: list[SeatRow] = []
        self._column, self._offers = column(gap=6), FaceRow()
        self._known: list[FaceButton] = []
        self._offered: list[str] = []
        machine = rival_face("medium")
        self._computer = _offer(machine, tr("Computer"), setup.add_computer, "addComputer")
        self._more = _offer(None, tr("Another", "player"), self._add_person, "addPlayer")
        self._more.describe(tr("Another player"))
        self.setLayout(column(self._column, self._offers, gap=8))
        setup.changed.connect(self._refresh)
        setup.name_refused.connect(self._show_fault)
        setup.rolled_off.connect(self._announce_order)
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
        faces, favours = setup.faces, setup.favours
        for index, each in enumerate(self._rows):
            each.refresh(faces.get(index), *favours.get(index, (0, False)))
        self._offer_known(setup.names_to_offer()[:_MOST_KNOWN] if setup.has_room else [])
        computer = [self._computer] * (setup.has_room and setup.mode.has_computers)
        known = self._known[: len(self._offered)]
        self._offers.arrange([*known, *computer, *[self._more] * setup.can_add_seat])
        # Tab goes from name to name, so that two names are quickly typed.
        rest = [control for each in self._rows for control in each.controls]
        for pair in pairwise([*(each.name for each in self._rows), *self._offers.buttons, *rest]):
            self.setTabOrder(*pair)

    def _offer_known(self, names: list[str]) -> None:
        self._offered = names
        for place in range(len(self._known), len(names)):
            self._known.append(_offer(None, "", partial(self._seat, place), f"known{place + 1}"))
        for button, name in zip(self._known, names, strict=False):
            (button.face,) = self._library.roster.faces([name])
            button.describe(name)
            button.set_caption(name, names)
            button.update()

    def _add_row(self) -> None:
        index = len(self._rows)
        new = SeatRow(self._setup, index)
        new.remove.clicked.connect(partial(self._remove, index))
        new.name.returnPressed.connect(partial(self._go_on, index))
        new.name.installEventFilter(self)
        new.face_wanted.connect(partial(self._choose_face, index))
        new.fair_game_wanted.connect(self._make_fair)
        new.moved.connect(self._go_to)
        self._rows.append(new)
        self._column.addWidget(new)
        new.show()  # now, so that it can take the focus

    def _show_fault(self, index: int, error: BadName) -> None:
        self._refresh()
        at_fault = self._rows[index]
        at_fault.fault.say(bad_name(error))
        self._go_to(index)
        announce(self, at_fault.fault.text())

    def _announce_order(self, first: str) -> None:
        announce(self, tr("{name} begins.").format(name=first))

    def _choose_face(self, index: int) -> None:
        from yatzy.ui.widgets.face_dialog import FaceDialog

        if seats := self._setup.checked_seats():
            people = [seat.name for seat in seats if not seat.level]
            FaceDialog(self, self._library, self._setup.names[index], people).open()

    def _make_fair(self) -> None:
        from yatzy.ui.pages.start.fair_dialog import FairDialog

        if seats := self._setup.checked_seats():
            FairDialog(self, self._setup, seats).open()

    def _seat(self, place: int) -> None:
        self._go_to(self._setup.seat(Seat(self._offered[place])))

    def _add_person(self) -> None:
        self._setup.add_seat()
        self._go_to(len(self._rows) - 1)

    def _remove(self, index: int, _checked: bool = False) -> None:
        self._setup.remove_seat(index)
        self._go_to(min(index, len(self._rows) - 1))

    def _go_on(self, index: int) -> None:
        """To the next person's name, if there is one. Computers have names already."""
        seats = self._setup.seats
        if later := [each for each in range(index + 1, len(seats)) if not seats[each].level]:
            self._go_to(later[0])
            self._rows[later[0]].name.selectAll()
        else:
            self.named.emit()

    def _go_to(self, index: int) -> None:
        seat = self._rows[index]
        seat.name.setFocus()
        QTimer.singleShot(20, seat, seat.scroll_into_view)  # once it has been laid out


def _offer(face: Face | None, text: str, action: Callable[[], object], name: str) -> FaceButton:
    button = FaceButton(face, text, action, name, theme.em(3.1))
    button.set_caption(text)
    return button
