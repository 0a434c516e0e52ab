"""The dialog for head starts and helpers."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QWidget

from yatzy.game.head_start import usual_steps
from yatzy.model.play.game_setup import GameSetup
from yatzy.model.settings import Seat
from yatzy.ui.text import names
from yatzy.ui.text.language import labelled, tr
from yatzy.ui.widgets.controls import Button, Choice, TickBox
from yatzy.ui.widgets.dialogs import Dialog
from yatzy.ui.widgets.labels import Label, named
from yatzy.ui.widgets.layouts import Part, column, row
from yatzy.ui.widgets.player_badge import NameLabel, PlayerBadge


class FairDialog(Dialog):
    """Offers each player a few head starts and a helper, and the head starts that even the game."""

    def __init__(self, parent: QWidget, setup: GameSetup, seats: Sequence[Seat]) -> None:
        super().__init__(parent, tr("A fair game"))
        self._setup, self._seats, fair, rules = setup, seats, setup.fair, setup.rules
        self._even, helpers = fair.even(seats, rules), fair.helpers(seats)
        self._steps: list[Choice[int]] = []
        self._helpers: dict[int, TickBox] = {}
        grid, table = QGridLayout(), [seat.name for seat in seats]
        grid.setColumnStretch(1, 1)
        rows = zip(seats, setup.faces.values(), fair.head_starts(seats, rules), strict=True)
        for place, (seat, face, points) in enumerate(rows):
            grid.addWidget(PlayerBadge(face), place, 0)
            grid.addWidget(NameLabel(seat.name, table), place, 1)
            self._steps.append(steps := self._head_starts(place, points))
            grid.addWidget(steps, place, 2)
            steps.setVisible(len(seats) > 1)
            if not seat.level:
                label = labelled(seat.name, tr("Helper"))
                box = self._helpers[place] = named(
                    TickBox(tr("Helper")), f"helper{place + 1}", label
                )
                box.setChecked(place in helpers)
                grid.addWidget(box, place, 3)
        parts = column(*self._suggestion(), grid, Label(names.helper_line(), "small"))
        self.lay_out_scrolling(parts, answers=((tr("Done"), self._keep),))
        (self._steps[0] if len(seats) > 1 else self._helpers.get(0, self.way_out)).setFocus()

    def _head_starts(self, place: int, chosen: int) -> Choice[int]:
        even = self._even[place] if self._even else 0
        steps = sorted({0, chosen, even, *usual_steps(self._setup.rules)})
        texts = [(n, f"+{names.points(n)}" if n else tr("No head start")) for n in steps]
        label = labelled(self._seats[place].name, tr("Head start"))
        choice = Choice(label, texts, name=f"headStart{place + 1}")
        choice.choose(chosen)
        return choice

    def _suggestion(self) -> list[Part]:
        if not self._even:
            return []
        even = Button(tr("Even the chances"), self._take_suggestion, name="evenChances")
        line = row(even, Label(tr("Going by everybody's latest games."), "small"))
        line.setStretch(1, 1)
        return [line]

    def _take_suggestion(self) -> None:
        for choice, points in zip(self._steps, self._even or (), strict=True):
            choice.choose(points)

    def _keep(self) -> None:
        helpers = {place for place, box in self._helpers.items() if box.isChecked()}
        self._setup.make_fair(self._seats, [choice.value for choice in self._steps], helpers)
