"""What takes the dice bar's place on the score pad."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from yatzy.game.typed_dice import BadDice, parse_dice
from yatzy.model.game_model import GameModel
from yatzy.rules import FACES, Dice
from yatzy.ui import theme
from yatzy.ui.actions import is_key_of
from yatzy.ui.pages.game.dice_panel import DicePanel
from yatzy.ui.pages.game.die import Die
from yatzy.ui.pages.game.turn_display import TurnDisplay
from yatzy.ui.text import names
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button, Choice, RapidButton
from yatzy.ui.widgets.drawing import centred, draw_die, painting
from yatzy.ui.widgets.labels import Label, announce, named
from yatzy.ui.widgets.layouts import STRETCH, column, row


class PadBar(DicePanel):
    """Takes the real dice, typed or clicked in."""

    dice_confirmed = Signal()

    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self.setObjectName("padBar")
        self._count = model.game.rules.dice_count
        self._given: Dice = ()
        self._display = TurnDisplay()
        self._dice = [Die(position) for position in range(self._count)]
        for die in self._dice:
            die.setFixedHeight(theme.em(2.8))

        self.input = named(QLineEdit(), "typedDice", tr("The dice on the table"))
        self.input.setPlaceholderText(tr("Such as {dice}").format(dice="5552663"[: self._count]))
        self.input.setProperty("look", "large")
        self.input.textEdited.connect(self._read)
        self.input.returnPressed.connect(self._finish)
        self._fault = Label(look="alarm", name="diceFault")
        self._fault.hide()
        keys = QGridLayout()
        keys.setSpacing(6)
        for face in FACES:
            keys.addWidget(_FaceKey(face, partial(self.press_number, face)), *divmod(face - 1, 3))

        throws = [(n, tr("After throw {number}").format(number=n)) for n in (1, 2, 3)]
        self._throw = Choice(tr("Which throw"), throws, name="whichThrow")
        self._throw.choose(3)
        self._throw.activated.connect(self._read)
        clear = Button(tr("Clear the dice"), self.clear, name="clearDice")
        parts = (row(*self._dice, gap=0), self.input, self._fault, keys, self._throw, clear)
        self.setLayout(column(self._display, *parts, STRETCH, gap=8))
        self.input.installEventFilter(self)
        self.refresh()

    def next_control(self) -> QWidget:
        return self.input

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The field for dice leaves the keys for Hint and Take back to those actions."""
        overriding = event.type() == QEvent.Type.ShortcutOverride
        return overriding and isinstance(event, QKeyEvent) and is_key_of(event, "hint", "takeBack")

    def refresh(self) -> None:
        game, hinted = self._model.game, self._model.suggestion.hold
        self._display.show_game(game)
        for position, die in enumerate(self._dice):
            die.show_face(game.dice[position] if game.dice else 0, False, position in hinted, False)
        if game.dice != self._given:  # changed by an entry or a take-back, not by typing
            self._given = game.dice
            self.input.setText(names.faces(game.dice))
            self._throw.choose(game.throws_made or 3)
            self._fault.say("")

    def press_number(self, number: int) -> None:
        if self._given:
            self.input.clear()  # the dice were complete, so these are those of the next throw
        self.input.setFocus()
        self.input.insert(str(number))

    def clear(self) -> None:
        self.input.clear()
        self._read()

    def _read(self, *_: object, finished: bool = False) -> None:
        fault = ""
        try:
            self._given = parse_dice(self.input.text(), self._count)
        except BadDice as error:
            self._given = ()
            fault = self._explained(error) if finished or error.fault != "few" else ""
        self._fault.say(fault)
        if fault:
            announce(self, fault)
        self._model.give_dice(self._given)
        self._model.give_throw_number(self._throw.value)

    def _finish(self) -> None:
        self._read(finished=bool(self.input.text()))
        if not self._fault.text():
            self.dice_confirmed.emit()

    def _explained(self, error: BadDice) -> str:
        return {
            "face": tr("“{found}” is not on a die. Use 1 to 6."),
            "few": tr("Too few dice: {found} instead of {count}."),
            "many": tr("Too many dice: {found} instead of {count}."),
        }[error.fault].format(found=error.found, count=self._count)


class _FaceKey(RapidButton):
    def __init__(self, face: int, action: "partial[None]") -> None:
        super().__init__("", action, name=f"face{face}")
        self.setAccessibleName(tr("Add a {face}").format(face=face))
        self.setMinimumSize(10, theme.em(3.8))
        self._face = face

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        c, side = theme.colours(), min(self.width(), self.height()) * 0.72
        with painting(self) as painter:
            draw_die(
                painter, centred(QRectF(self.rect()).center(), side, side), self._face, c.die, c.pip
            )
