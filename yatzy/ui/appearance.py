"""Keeps the application's colours, text size and language in step with settings and desktop."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication

from yatzy.model.settings import Settings
from yatzy.ui import theme
from yatzy.ui.text.language import use_language

_DIALOG_POLL_MS = 100
_SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}


class Appearance(QObject):
    """Applies new colours in place. For a new language or text size, pages must be made afresh."""

    text_changing = Signal()  # the language or the size; never while a dialog or pop-up is open
    text_changed = Signal()

    def __init__(self, settings: Settings, parent: QObject) -> None:
        """Applies all but the style sheet, which is quickest once the widgets are in place."""
        super().__init__(parent)
        self._settings = settings
        self._text_timer = QTimer(self, singleShot=True)
        self._text_timer.timeout.connect(self._change_text)
        self._hints = QApplication.styleHints()  # PySide needs it held while its part is in use
        self._request_scheme()
        self._hints.colorSchemeChanged.connect(self._follow_scheme)
        self._hints.accessibility().motionPreferenceChanged.connect(self._note_motion)
        self._hints.accessibility().contrastPreferenceChanged.connect(self._change_colours)
        settings.changed.connect(self._follow_setting)

        QApplication.setStyle("Fusion")
        self._note_motion()
        self._use_text()
        self._use_colours()
        # Qt would tell a hidden window of the new font only after its pages took the old one.
        QApplication.sendEvent(parent, QEvent(QEvent.Type.ApplicationFontChange))

    def stop(self) -> None:
        self._text_timer.stop()

    def _follow_setting(self, name: str) -> None:
        if name == "theme":
            self._request_scheme()
            self._change_colours()
        elif name in ("language", "text_size"):
            self._text_timer.start(0)

    def _request_scheme(self) -> None:
        """Ask the system to draw the title bar and its own dialogs in the chosen theme."""
        self._hints.setColorScheme(_SCHEMES.get(self._settings.theme, Qt.ColorScheme.Unknown))

    def _follow_scheme(self, scheme: Qt.ColorScheme) -> None:
        if scheme != _SCHEMES.get(self._settings.theme):  # and not the echo of the request
            self._change_colours()

    def _note_motion(self) -> None:
        wish = self._hints.accessibility().motionPreference()
        self._settings.system_reduces_motion = wish == Qt.MotionPreference.ReducedMotion

    def _change_colours(self) -> None:
        self._use_colours()
        theme.use_style_sheet()

    def _use_colours(self) -> None:
        # Under a contrast theme of Windows, Qt reports no colour scheme.
        wish = self._hints.accessibility().contrastPreference()
        theme.use_colours(self._settings.theme, wish == Qt.ContrastPreference.HighContrast)

    def _change_text(self) -> None:
        if QApplication.activeModalWidget() or QApplication.activePopupWidget():
            self._text_timer.start(_DIALOG_POLL_MS)  # its buttons lead to the present pages
            return
        self.text_changing.emit()
        self._use_text()
        theme.use_style_sheet()
        self.text_changed.emit()

    def _use_text(self) -> None:
        use_language(self._settings.language)
        theme.use_text_size(self._settings.text_size)
