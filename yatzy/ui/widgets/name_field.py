"""A field for a player's name."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QCompleter, QLineEdit

from yatzy.game.names import name_key
from yatzy.ui.widgets.controls import ENTER_KEYS


class NameField(QLineEdit):
    """Offers known names in a list while one types. Only a name picked there replaces the text."""

    def __init__(self, known: Callable[[], list[str]], text: str = "") -> None:
        super().__init__(text)
        self.setCursorPosition(0)  # a long name shows its beginning
        self._known = cache(known)  # asked at the first letter of each visit
        self._offered = QStringListModel(self)
        self._completer = QCompleter(self._offered, self)
        self._completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setCompleter(self._completer)
        self.textEdited.connect(self._offer)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self._known.cache_clear()
        super().focusInEvent(event)

    def _offer(self, typed: str) -> None:
        known = self._known() if typed else []  # an open list would swallow the next click
        self._offered.setStringList([name for name in known if name_key(name) != name_key(typed)])
        if popup := self._completer.popup():
            popup.setFont(self.font())
            popup.setAccessibleName(self.accessibleName())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter on an offered name takes it, and does no more."""
        popup = self._completer.popup() if self._offered.rowCount() else None
        if event.key() in ENTER_KEYS and popup and popup.isVisible():
            picked = popup.selectionModel().hasSelection()
            popup.hide()
            if picked:
                event.accept()
                return
        super().keyPressEvent(event)
