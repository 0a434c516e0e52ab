"""The main window. It appears first and is furnished afterwards, so this file imports little."""

import time
from pathlib import Path

from PySide6.QtCore import QByteArray, QEventLoop, QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from yatzy.model.settings import Settings
from yatzy.ui import theme

SMALLEST = QSize(800, 600)
USUAL = QSize(1000, 700)
_PATIENCE = 0.05  # seconds for the window manager to show the window


class MainWindow(QMainWindow):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.setWindowTitle("Yatzy")
        self._apply_theme()
        remembered = QByteArray.fromBase64(settings.geometry.encode("ascii", "ignore"))
        if not self.restoreGeometry(remembered):
            self.resize(USUAL.boundedTo(self._room))

    def appear(self) -> None:
        """Answer the double click now. Keys and clicks wait until there is a page for them."""
        self.show()
        seen, deadline = QApplication.platformName() != "offscreen", time.monotonic() + _PATIENCE
        while seen and not self.windowHandle().isExposed() and time.monotonic() < deadline:
            time.sleep(0.001)
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def furnish(self, seed: int | None = None) -> None:
        """Put in the context, the notices, the start page and the menus."""
        from yatzy.model.app_context import AppContext
        from yatzy.ui.held_keys import HeldKeys
        from yatzy.ui.navigator import Navigator
        from yatzy.ui.notices import Notices
        from yatzy.ui.page_stack import PageStack
        from yatzy.ui.text.language import use_language
        from yatzy.ui.widgets.layouts import column, widget_of

        QApplication.setStyle("Fusion")
        use_language(self._settings.language)
        self.context, self.pages = AppContext(self._settings, seed), PageStack()
        self._notices = Notices(self.context.library)
        layout = column(self._notices, self.pages, gap=0)
        layout.setStretch(1, 1)
        self.setCentralWidget(widget_of(layout))
        self.navigator = Navigator(self.context, self.pages)
        self.navigator.noted.connect(self._notices.news.say)
        self.pages.leaving.connect(self._notices.news.hide)
        self._add_menus()
        theme.use_style_sheet()  # last, since Qt styles a widget anew for each parent it is given
        self._notices.refresh()
        self.setAcceptDrops(True)
        HeldKeys(self.windowHandle())

        # Deferred, since the menu that asks for a new look is itself made afresh.
        self._new_look = QTimer(self, singleShot=True, interval=0)
        self._new_look.timeout.connect(self._rebuild)
        self._settings.changed.connect(self._follow_setting)
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_system)

    def _apply_theme(self) -> None:
        theme.use_theme(self._settings.theme, self._settings.text_size)
        roomier = SMALLEST * ((100 + self._settings.text_size) / 200)
        self.setMinimumSize(roomier.boundedTo(self._room))

    def _add_menus(self) -> None:
        from yatzy.ui.menu_bar import MenuBar

        menus = MenuBar(self, self.context, self.navigator)
        self.pages.arrived.connect(menus.refresh)
        self.setMenuBar(menus)

    @property
    def _room(self) -> QSize:
        """What the screen leaves inside the window's frame."""
        return self.screen().availableSize() - QSize(0, 40)

    def _follow_setting(self, name: str) -> None:
        if name in ("language", "theme", "text_size"):
            self._new_look.start()

    def _follow_system(self) -> None:
        self._follow_setting("theme")

    def _rebuild(self) -> None:
        from yatzy.ui.text.language import use_language

        size = self.size()
        use_language(self._settings.language)
        self._apply_theme()
        theme.use_style_sheet()
        self.navigator.rebuild()
        self._add_menus()
        self._notices.refresh()
        if self.size() != size:
            self._move_into_view()

    def _move_into_view(self) -> None:
        """Larger text may have made the window grow over the screen's edge."""
        screen, frame = self.screen().availableGeometry(), self.frameGeometry()
        x = max(screen.left(), min(frame.x(), screen.right() + 1 - frame.width()))
        y = max(screen.top(), min(frame.y(), screen.bottom() + 1 - frame.height()))
        self.move(x, y)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.pages.back()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(_files(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        for path in _files(event.mimeData()):
            self.navigator.open_file(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.centralWidget() is None:  # not furnished
            return
        if not self._notices.may_close():
            event.ignore()
            return
        self._settings.geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        self._new_look.stop()
        self.context.close()


def _files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
