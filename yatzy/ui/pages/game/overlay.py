"""The layer over the game screen on which effects are drawn."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from yatzy.ui.pages.game.effects import Effect
from yatzy.ui.widgets.animation import Animation
from yatzy.ui.widgets.drawing import painting

_STILL_AT = 1.2  # seconds into an effect: where it stands when nothing may move


class Overlay(QWidget):
    """Plays effects over its parent. It takes no input, and is hidden while it has none."""

    def __init__(self, parent: QWidget, keep_clear: Callable[[], QRegion]) -> None:
        """`keep_clear` gives what must never be drawn over."""
        super().__init__(parent)
        self.setObjectName("overlay")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._keep_clear = keep_clear
        self._playing: dict[Effect, tuple[Animation, int]] = {}  # each with its delay
        self._still: list[Effect] = []
        self._still_timer = QTimer(self, singleShot=True)
        self._still_timer.timeout.connect(self.clear)
        self.hide()

    def play(self, effect: Effect, delay_ms: int = 0) -> None:
        clock = Animation(self, delay_ms + effect.milliseconds, partial(self._redraw, effect))
        clock.finished.connect(partial(self._drop, effect))
        self._playing[effect] = (clock, delay_ms)
        clock.play()
        self._appear()

    def show_still(self, *effects: Effect) -> None:
        """Show the effects as stills, for as long as they would have played."""
        self._still = list(effects)
        self._still_timer.start(max(effect.milliseconds for effect in effects))
        self._appear()
        self.update()

    def stop(self, effects: Iterable[Effect]) -> None:
        """End these, and whatever stands still."""
        self._still = []
        self._still_timer.stop()
        for effect in self._playing.keys() & effects:
            self._drop(effect)
        self.setVisible(bool(self._playing))

    def clear(self) -> None:
        self.stop(self._playing)

    def _appear(self) -> None:
        self.raise_()
        self.show()

    def _redraw(self, effect: Effect) -> None:
        self.update(effect.bounds.toAlignedRect())

    def _drop(self, effect: Effect) -> None:
        clock, _ = self._playing.pop(effect)
        clock.stop()
        clock.deleteLater()
        self._redraw(effect)
        if not (self._playing or self._still):
            self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        times = dict.fromkeys(self._still, _STILL_AT)
        for effect, (clock, delay) in self._playing.items():
            times[effect] = (clock.currentTime() - delay) / 1000
        with painting(self) as painter:
            painter.setClipRegion(QRegion(self.rect()) - self._keep_clear())
            for effect, seconds in times.items():
                if seconds >= 0:
                    painter.save()
                    effect.draw(painter, seconds)
                    painter.restore()
