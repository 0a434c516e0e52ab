"""What takes the dice bar's place on the score pad."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from yatzy.game import Match
from yatzy.game.face import FacesOf
from yatzy.game.typed_dice import BadDice, is_separator, parse_dice
from yatzy.model.play.game_model import GameModel
from yatzy.rules import FACES, Dice
from yatzy.ui import theme
from yatzy.ui.actions import is_key_of
from yatzy.ui.dice.dice_panel import DicePanel
from yatzy.ui.dice.die import Die
from yatzy.ui.dice.turn_display import TurnDisplay
from yatzy.ui.pages.game.player_menu import KnownNames, ask_for_latecomer
from yatzy.ui.pages.game.throw_buttons import ThrowButtons
from yatzy.ui.text import names
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.dice import FaceKey
from yatzy.ui.widgets.labels import Label, announce, named
from yatzy.ui.widgets.layouts import STRETCH, column, row, widget_of


class PadBar(DicePanel):
    """Takes the real dice, typed or clicked in. A further throw replaces the one before."""

    dice_confirmed = Signal()

    def __init__(self, model: GameModel, faces_of: FacesOf, known_names: KnownNames) -> None:
        super().__init__(model)
        self.setObjectName("padBar")
        rules = model.game.rules
        self._faces_of, self._count = faces_of, rules.dice_count
        self._given: Dice = ()
        self._given_as = ""  # the text that gave them
        self._is_asking = False  # for the throw's number
        self._display = TurnDisplay()
        self._dice = [Die(position) for position in range(self._count)]

        self.input = named(QLineEdit(), "typedDice", tr("The dice on the table"))
        self.input.setPlaceholderText(tr("Such as {dice}").format(dice="5552663"[: self._count]))
        self.input.setProperty("look", "large")
        self.input.setInputMethodHints(Qt.InputMethodHint.ImhPreferNumbers)
        self.input.textEdited.connect(self._read_edit)
        self.input.returnPressed.connect(self._finish)
        self._fault = Label(look="alarm", name="diceFault")
        self._fault.hide()
        keys = QGridLayout()
        keys.setSpacing(6)
        self._keys = [FaceKey(face, rules, self._add_face, f"face{face}") for face in FACES]
        for place, key in enumerate(self._keys):
            keys.addWidget(key, *divmod(place, 3))

        self._question = Label(tr("Which throw was this?"), name="throwQuestion")
        self._throws = ThrowButtons(rules, "whichThrow")
        self._throws.chosen.connect(self._answer)
        self._keeps = Label(look="small", name="throwsKept")
        self._which_throw = widget_of(column(self._question, self._throws, self._keeps, gap=4))
        self._clear = Button(tr("Clear the dice"), self.clear, "link", "clearDice")
        join = partial(ask_for_latecomer, model, self, known_names)
        self._join = Button(tr("Add a player…"), join, "link", "addLatecomer")
        dice = (self.input, self._fault, keys, row(*self._dice, gap=0), self._which_throw)
        self.setLayout(column(self._display, *dice, self._clear, STRETCH, self._join, gap=8))
        self.input.installEventFilter(self)
        model.moved.connect(self._follow)
        model.pad.throw_number_needed.connect(self._ask)
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Its parts grow with a large window. Large text must leave room for the keys."""
        unit = min(self.window().height() / 14, self.width() / 3.4)
        self._display.set_height(round(max(theme.em(3) + 48, unit * 1.9)))
        for die in self._dice:
            die.setFixedHeight(round(max(theme.em(2.8), unit * 0.7)))
        for key in self._keys:
            key.setMinimumSize(10, round(max(theme.em() + 40, unit)))

    def detach(self) -> None:
        super().detach()
        self._model.moved.disconnect(self._follow)
        self._model.pad.throw_number_needed.disconnect(self._ask)

    def next_control(self) -> QWidget:
        return self.input

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Let the keys of Hint and Take back pass the dice field. Undo first clears typing."""
        if not isinstance(event, QKeyEvent):
            return False
        half_typed = bool(self.input.text()) and not self._given
        undoes_typing = half_typed and event.matches(QKeySequence.StandardKey.Undo)
        if undoes_typing and event.type() == QEvent.Type.KeyPress:
            self.clear()
            return True
        overriding = event.type() == QEvent.Type.ShortcutOverride
        return overriding and not undoes_typing and is_key_of(event, "hint", "takeBack")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._is_asking and is_key_of(event, "back"):
            self._stop_asking()
            self.refresh()
        else:
            super().keyPressEvent(event)

    def refresh(self) -> None:
        model, game = self._model, self._model.game
        player = self._faces_of(model.match)[game.current]
        self._display.show_game(game, player, numbered=not model.pad.needs_throw_number)
        self._show_dice()
        if game.dice != self._given:  # changed by an entry or a take-back, not by typing
            self._show_text(game.dice)
        self._clear.setVisible(bool(self.input.text()))
        self._join.setVisible(model.pad.can_join)

        counted = game.rules.saves_throws
        is_named = bool(game.dice) and not model.pad.needs_throw_number
        is_shown = self._is_asking or is_named or (counted and bool(game.dice))
        self._which_throw.setVisible(is_shown)
        self._question.set_look("alarm" if self._is_asking else "soft")
        marked = 0 if self._is_asking else game.throws_made
        self._throws.show_number(marked, game.position.throws_allowed(game.current))
        keeps = tr("Saved throws after this turn: {count}").format(count=game.throws_left)
        self._keeps.say(keeps if counted else "")

    def _show_dice(self) -> None:
        game, hinted = self._model.game, self._model.suggestion.hold or ()
        indicated = self._indicated_dice()
        for position, die in enumerate(self._dice):
            face = game.dice[position] if game.dice else 0
            die.show_face(face, False, position in hinted, False, game.rules)
            die.show_final(True, position in indicated)

    def press_number(self, number: int) -> None:
        if not self._is_asking:
            self._add_face(number)
        elif number <= self._model.game.position.throws_allowed(self._model.game.current):
            self._answer(number)

    def clear(self) -> None:
        self.input.clear()
        self._read()

    def _add_face(self, face: int) -> None:
        self.input.setFocus()
        self.input.end(False)
        self.input.insert(str(face))

    def _show_text(self, dice: Dice) -> None:
        self._given, self._given_as = dice, names.faces(dice)
        self.input.setText(self._given_as)
        self._fault.say("")

    def _follow(self, before: Match) -> None:
        self._stop_asking()
        game = self._model.game
        has_passed = (game.current, game.round) != (before.game.current, before.game.round)
        if has_passed and not game.dice and not before.game.dice:
            self._show_text(())  # half-typed dice are of no use to the next player

    def _ask(self) -> None:
        self._is_asking = True
        self.refresh()
        self._throws.buttons[0].setFocus()
        announce(self, self._question.text())

    def _stop_asking(self) -> None:
        if self._is_asking:
            self._is_asking = False
            self.input.setFocus()

    def _answer(self, throw: int) -> None:
        self._stop_asking()
        self._model.pad.give_throw_number(throw)

    def _read_edit(self, text: str) -> None:
        added = text.removeprefix(self._given_as)
        if self._given and added != text and not all(map(is_separator, added)):
            self.input.setText(added.lstrip())  # the dice were complete, so this is the next throw
        self._read()

    def _read(self, finished: bool = False) -> None:
        fault, self._given_as = "", self.input.text()
        try:
            self._given = parse_dice(self._given_as, self._count)
        except BadDice as error:
            self._given = ()
            fault = names.bad_dice(error, self._count) if finished or error.fault != "few" else ""
        self._fault.say(fault)
        if fault:
            announce(self, fault)
        self._clear.setVisible(bool(self._given_as))
        self._model.pad.give_dice(self._given)

    def _finish(self) -> None:
        self._read(finished=bool(self.input.text()))
        if not self._fault.text():
            self.dice_confirmed.emit()
