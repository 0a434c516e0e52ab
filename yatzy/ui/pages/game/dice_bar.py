"""The dice bar."""

from collections.abc import Collection
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QSize, QVariantAnimation, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from yatzy.model.game_model import GameModel
from yatzy.ui import theme
from yatzy.ui.actions import with_key
from yatzy.ui.pages.game.dice_panel import DicePanel
from yatzy.ui.pages.game.die import Die, HoldBox
from yatzy.ui.pages.game.turn_display import TurnDisplay
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.layouts import column, discard


class DiceBar(DicePanel):
    """The turn display, the dice with their boxes, and the Throw button."""

    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self.setObjectName("diceBar")
        self.setAccessibleName(tr("Dice bar"))
        self._display = TurnDisplay()
        self.throw = Button(tr("Throw", "button"), model.throw, "main", "throw")
        self.throw.setToolTip(with_key(tr("Throw the dice"), "throw"))
        self._tray = _Tray(self.throw)
        self.setLayout(column(self._display, self._tray, self.throw, gap=8))

        self._tumbling: list[Die] = []
        self._animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._animation.valueChanged.connect(self._turn_dice)
        self._tray.hold_wanted.connect(model.toggle_hold)
        model.thrown.connect(self._tumble)
        self.refresh()

    def press_number(self, number: int) -> None:
        self._model.toggle_hold(number - 1)

    def next_control(self) -> QWidget | None:
        return self.throw if self.throw.isEnabled() else None

    def refresh(self) -> None:
        model = self._model
        game, playable, hinted = model.game, model.persons_turn, model.suggestion.hold
        if not model.is_rolling:
            self._settle()
        self._display.show_game(game)
        self._tray.set_count(game.rules.dice_count)
        can_hold = playable and game.can_hold
        for position, (die, box) in enumerate(self._tray.pairs):
            held = position in game.held
            die.show_face(
                game.dice[position] if game.dice else 0, held, position in hinted, can_hold
            )
            box.setChecked(held)
            box.setEnabled(can_hold)
            if box.hinted != die.hinted:
                box.hinted = die.hinted
                box.update()
        self.throw.setEnabled(playable and game.can_throw)

    def _tumble(self, positions: Collection[int]) -> None:
        if not self._model.is_rolling:
            return
        self._animation.setDuration(self._model.roll_ms)
        self._tumbling = [self._tray.pairs[position][0] for position in positions]
        self._animation.start()

    def _settle(self) -> None:
        self._animation.stop()
        self._turn_dice(1.0)
        self._tumbling = []

    def _turn_dice(self, progress: float) -> None:
        for die in self._tumbling:
            die.tumble(progress)

    def resizeEvent(self, event: QResizeEvent) -> None:
        size = min(max(theme.em(1.1), self.height() / 32), self.width() / 8)
        self.throw.setFont(theme.font(size, bold=True))
        self._display.setMaximumHeight(max(theme.em(4.6), round(self.height() * 0.16)))


class _Tray(QWidget):
    """The dice, as large as its room allows, each with its box on the right."""

    hold_wanted = Signal(int)  # the position of a die to hold or release

    def __init__(self, throw: QWidget) -> None:
        super().__init__()
        self._throw = throw  # the boxes follow it in the tab order
        self.pairs: list[tuple[Die, HoldBox]] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_count(self, count: int) -> None:
        if count == len(self.pairs):
            return
        while len(self.pairs) > count:
            for widget in self.pairs.pop():
                discard(widget)
        for position in range(len(self.pairs), count):
            self.pairs.append((Die(position), HoldBox(position)))
            for widget in self.pairs[-1]:
                widget.setParent(self)
                widget.clicked.connect(partial(self._ask_hold, position))
                widget.show()
        for first, second in pairwise([self._throw, *(box for _, box in self.pairs)]):
            self.setTabOrder(first, second)
        self._arrange()

    def _ask_hold(self, position: int, checked: bool = False) -> None:
        self.hold_wanted.emit(position)

    def minimumSizeHint(self) -> QSize:
        return QSize(80, 200)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        pitch = self.height() / max(1, len(self.pairs))
        side = int(min(pitch, self.width() / 1.8))
        box_width = round(side * 0.8)
        left = (self.width() - side - box_width) // 2 + side // 16
        for position, (die, box) in enumerate(self.pairs):
            top = round(pitch * position + (pitch - side) / 2)
            die.setGeometry(left, top, side, side)
            box.setGeometry(left + side, top, box_width, side)
