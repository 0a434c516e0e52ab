"""The clock of an animation, and the curves that shape one."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QObject

ease_out = QEasingCurve(QEasingCurve.Type.OutCubic).valueForProgress
ease_in_out = QEasingCurve(QEasingCurve.Type.InOutQuad).valueForProgress
overshoot = QEasingCurve(QEasingCurve.Type.OutBack).valueForProgress


class Animation(QAbstractAnimation):
    """Calls `redraw` for each frame while `progress` runs from 0 to 1, where it rests."""

    def __init__(self, parent: QObject, milliseconds: int, redraw: Callable[[], object]) -> None:
        super().__init__(parent)
        self.milliseconds, self._redraw = milliseconds, redraw
        self.progress = 1.0

    def play(self) -> None:
        """From the beginning."""
        self.stop()
        self.progress = 0.0
        self.start()

    def finish(self) -> None:
        if self.progress < 1:
            self.stop()
            self.updateCurrentTime(self.milliseconds)

    def duration(self) -> int:
        return self.milliseconds

    def updateCurrentTime(self, time: int) -> None:
        self.progress = time / self.milliseconds
        self._redraw()


def phase(time: float, start: float, end: float) -> float:
    """How far the time has come from start to end: 0 before, 1 after."""
    return min(1.0, max(0.0, (time - start) / (end - start)))


def arc(progress: float) -> float:
    """The height of something tossed: 0 at both ends, 1 in the middle."""
    return 4 * progress * (1 - progress)
