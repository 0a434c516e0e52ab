"""The game's keys on keyboard layouts that have other characters on them.

French and Czech keyboards need Shift for a digit, and a Russian one has no H. Such a key counts as
what an American keyboard has in its place.
"""

import string
import sys
import unicodedata

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

_Modifier = Qt.KeyboardModifier
_NUMBERS = Qt.InputMethodHint.ImhDigitsOnly | Qt.InputMethodHint.ImhPreferNumbers


def _by_code(rows: dict[int, str]) -> dict[int, str]:
    return {code: char for first, row in rows.items() for code, char in enumerate(row, first)}


_X11_SCAN_CODES = _by_code({10: "1234567890", 24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM"})
_VIRTUAL_KEYS = {
    "win32": _by_code({0x30: string.digits, 0x41: string.ascii_uppercase}),
    "darwin": _by_code(
        {0: "ASDFHGZXCV", 11: "BQWERYT123465", 25: "97", 28: "80", 31: "OU", 34: "IP", 37: "LJ"}
        | {40: "K", 45: "NM"}
    ),
}


def meant_by(event: QKeyEvent, platform: str = sys.platform) -> str:
    """The digit or Latin capital that a key stands in for; "" if it stands for itself."""
    if not 0 < event.key() <= sys.maxunicode:  # a key without a character
        return ""
    if platform in _VIRTUAL_KEYS:
        american = _VIRTUAL_KEYS[platform].get(event.nativeVirtualKey(), "")
    else:  # Wayland has the same codes
        american = _X11_SCAN_CODES.get(event.nativeScanCode(), "")
    own = chr(event.key())
    if american.isdigit():
        plain = not event.modifiers() & ~_Modifier.GroupSwitchModifier
        return american if plain and own not in string.digits else ""
    # A Latin layout has every letter somewhere, if not in the same place.
    foreign = own.isalpha() and not unicodedata.name(own, "").startswith("LATIN")
    return american if foreign else ""


class LayoutKeys(QObject):
    """Replaces such keys on their way to the focused widget, except where text is being typed."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if old:
            old.removeEventFilter(self)
        if new and not _takes_text(new):
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = event.type() == QEvent.Type.KeyPress and event.spontaneous()
        if not (pressed and isinstance(event, QKeyEvent) and (meant := meant_by(event))):
            return False
        modifiers = event.modifiers() & ~_Modifier.GroupSwitchModifier
        key = QKeyEvent(event.type(), ord(meant), modifiers, meant.lower(), event.isAutoRepeat())
        QApplication.sendEvent(watched, key)  # this tries the shortcuts first
        return True


def _takes_text(widget: QWidget) -> bool:
    return isinstance(widget, QLineEdit) and not widget.inputMethodHints() & _NUMBERS
