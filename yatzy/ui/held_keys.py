"""A key held down acts once, also where Qt takes its repeats for new presses.

X11 repeats a key as a release and a press with one timestamp. Qt recognises such a pair only if
both have arrived by the time it looks, and on a busy machine they often have not.
"""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QWindow

_SHORTEST_DELAY = 100  # milliseconds before any system begins to repeat


class HeldKeys(QObject):
    """Filters the repeats of a held key out of a window's events."""

    def __init__(self, window: QWindow) -> None:
        super().__init__(window)
        self._pressed = self._released = (0, 0)  # the key, and when
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.isAutoRepeat():
            return False
        if not event.timestamp():  # made by the program, not by a keyboard
            return False
        key, time = stroke = event.key(), event.timestamp()
        if event.type() == QEvent.Type.KeyRelease:
            self._released = stroke
            return False
        held = key == self._pressed[0] and time - self._pressed[1] >= _SHORTEST_DELAY
        if held and stroke == self._released:
            event.accept()  # as a ShortcutOverride, this keeps the key from its shortcut
            return True
        self._pressed = stroke
        return False
