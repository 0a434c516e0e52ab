"""The dice bar: the display, the dice with their boxes, and the throw button."""

from collections.abc import Collection
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QAbstractAnimation, QSize, QVariantAnimation, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from yatzy.game import Game
from yatzy.ui import theme
from yatzy.ui.pages.game.die import Die, HoldBox
from yatzy.ui.pages.game.turn_display import TurnDisplay
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.layouts import column, discard

TUMBLE_MS = 420


class DiceBar(QWidget):
    throw_wanted = Signal()
    hold_wanted = Signal(int)  # the position of a die to hold or release
    settled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("diceBar")
        self.setAccessibleName(tr("Dice bar"))
        self._display = TurnDisplay()
        self._tray = _Tray(self)
        self.throw = Button(tr("Throw", "button"), self.throw_wanted.emit, "main", "throw")
        self.throw.setToolTip(tr("Throw the dice (Space)"))
        self.setLayout(column(self._display, self._tray, self.throw, gap=8))

        self._tumbling: list[Die] = []
        self._animation = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=TUMBLE_MS)
        self._animation.valueChanged.connect(self._turn_dice)
        self._animation.finished.connect(self.settled)

    @property
    def is_tumbling(self) -> bool:
        return self._animation.state() == QAbstractAnimation.State.Running

    def show_game(
        self, game: Game, playable: bool = False, hinted: Collection[int] = frozenset()
    ) -> None:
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

    def tumble(self, positions: Collection[int]) -> None:
        self.settle()
        self._tumbling = [self._tray.pairs[position][0] for position in positions]
        self._animation.start()

    def settle(self) -> None:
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

    def __init__(self, bar: DiceBar) -> None:
        super().__init__()
        self._bar = bar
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
        for first, second in pairwise([self._bar.throw, *(box for _, box in self.pairs)]):
            self.setTabOrder(first, second)
        self._arrange()

    def _ask_hold(self, position: int, checked: bool = False) -> None:
        self._bar.hold_wanted.emit(position)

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
