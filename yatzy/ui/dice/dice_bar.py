"""The dice bar."""

from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from yatzy.game.face import FacesOf, by_seat
from yatzy.model.play.game_model import GameModel
from yatzy.model.settings import Settings
from yatzy.ui import theme
from yatzy.ui.actions import is_key_of, with_key
from yatzy.ui.dice.dice_panel import DicePanel
from yatzy.ui.dice.dice_tray import DiceTray
from yatzy.ui.dice.turn_display import TurnDisplay
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.drawing import painting
from yatzy.ui.widgets.layouts import column
from yatzy.ui.widgets.reaction_bubble import ReactionBubble


class DiceBar(DicePanel):
    """The turn display, the dice with their boxes, and the Throw button."""

    def __init__(
        self, model: GameModel, faces_of: FacesOf = by_seat, settings: Settings | None = None
    ) -> None:
        """Without `settings` the dice are not sorted, and nothing moves but a throw."""
        super().__init__(model)
        self._faces_of, self._settings = faces_of, settings
        self.setObjectName("diceBar")
        self.setAccessibleName(tr("Dice bar"))
        self._display = TurnDisplay(ReactionBubble(model, faces_of, settings))
        self.throw = _ThrowButton(model)
        pause = QApplication.doubleClickInterval()
        self.throw.clicked.connect(lambda: model.throw(pause))
        self._display.spend.clicked.connect(lambda: model.spend_saved_throw(pause))
        self.tray = DiceTray(model, settings, self.throw, self)
        self.setLayout(column(self._display, self.tray, self.throw, gap=8))
        self.tray.air.raise_()
        model.turn_passed.connect(self._hand_over)
        if settings:
            settings.changed.connect(self._follow_setting)
        self.refresh()

    def press_number(self, number: int) -> None:
        self.tray.toggle_hold(number - 1)

    def next_control(self) -> QWidget | None:
        return self.throw if self.throw.isEnabled() else None

    def refresh(self) -> None:
        model, game = self._model, self._model.game
        can_throw = model.persons_turn and game.can_throw
        self._display.show_game(game, self._faces_of(model.match)[game.current])
        self._display.offer_saved_throw(
            can_throw and game.next_throw_is_saved and not model.is_rolling
        )
        self._show_dice()
        self.throw.setEnabled(can_throw and not game.next_throw_is_saved)
        self.throw.step_back(not model.is_throw_next)

    def _show_dice(self) -> None:
        self.tray.refresh(self._indicated_dice())

    def _hand_over(self) -> None:
        if self._settings and self._settings.animates:
            self._display.hand_over.play()

    def _follow_setting(self, name: str) -> None:
        if name == "sort_dice":
            self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        size = min(max(theme.em(1.1), self.height() / 28), self.width() / 8)
        theme.set_type(self.throw, size, bold=True)
        height = min(self.height() * 0.15, self.width() * 0.44)
        self._display.set_height(max(theme.em(4.6), round(height)))
        self.tray.air.setGeometry(self.rect())

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.tray.draw_glow(painter)


class _ThrowButton(Button):
    def __init__(self, model: GameModel) -> None:
        super().__init__(tr("Throw", "button"), None, "main", "throw")
        self._model = model
        self.setToolTip(with_key(tr("Throw the dice"), "throw"))

    def step_back(self, back: bool) -> None:
        """Tone the button down while something else is the thing to do."""
        self.set_look("outline" if back else "main")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter never throws dice that lie. The page leads it to the sheet."""
        if is_key_of(event, "enter") and self._model.game.dice:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click that begins while the dice move spends nothing, even if it ends afterwards."""
        if not self._model.is_rolling:
            super().mousePressEvent(event)
