"""The base class of the pages on which dice are held and thrown."""

from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLayout, QWidget

from yatzy.model.play.game_model import GameModel
from yatzy.rules import RuleSet
from yatzy.ui.actions import bind, is_key_of
from yatzy.ui.dice.dice_panel import DicePanel
from yatzy.ui.pages.page import Page
from yatzy.ui.sheet.view import SheetView
from yatzy.ui.widgets.layouts import Scroll


class PlayablePage(Page):
    """Makes the game's keys work wherever the focus is. A subclass sets `_dice` and `_sheet`."""

    _dice: DicePanel
    _sheet: SheetView

    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self._model = model
        bind(self, "throw", model.throw)
        bind(self, "spendSavedThrow", model.spend_saved_throw)
        bind(self, "changeField", partial(self._step, -1), partial(self._step, 1))
        bind(self, "hold", *(partial(self._press_number, number) for number in range(1, 7)))

    def lay_out(self, sidebar: QLayout, content: QWidget) -> None:
        super().lay_out(sidebar, content)
        self._sheet.field_indicated.connect(self._indicate)

    def rules_shown(self) -> RuleSet:
        return self._model.game.rules

    def keyPressEvent(self, event: QKeyEvent) -> None:
        model = self._model
        if is_key_of(event, "back") and (model.proposed or model.question):
            model.think_again()
        elif is_key_of(event, "enter") and model.game.dice and not model.match.mode.has_real_dice:
            # While the dice roll, no field is golden yet.
            if model.persons_turn and not (model.is_rolling or event.isAutoRepeat()):
                self._sheet.go_to_first_offer()
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        """A focused box, button, drop-down or text keeps the keys that it is worked with."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            focused = self.focusWidget()
            is_button = isinstance(focused, QAbstractButton) and focused.objectName() != "throw"
            presses = is_button and is_key_of(event, "throw")
            scrolls = isinstance(focused, Scroll) and is_key_of(event, "changeField")
            lists = isinstance(focused, QComboBox) and is_key_of(event, "throw", "changeField")
            if presses or scrolls or lists:
                event.accept()
                return True
        return super().event(event)

    def _indicate(self, field: str) -> None:
        self._dice.indicate(field)

    def _step(self, direction: int) -> None:
        self._sheet.step(direction)

    def _press_number(self, number: int) -> None:
        self._dice.press_number(number)
