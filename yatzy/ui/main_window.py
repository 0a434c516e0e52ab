"""The main window."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QMimeData, QSize
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QMainWindow

from yatzy.model.app_context import AppContext
from yatzy.ui import theme
from yatzy.ui.actions import is_key_of
from yatzy.ui.appearance import Appearance
from yatzy.ui.files.commands import FileCommands
from yatzy.ui.files.unsaved import UnsavedGuard
from yatzy.ui.held_keys import HeldKeys
from yatzy.ui.layout_keys import LayoutKeys
from yatzy.ui.menu_bar import MenuBar
from yatzy.ui.navigator import Navigator
from yatzy.ui.notices import Notices
from yatzy.ui.page_stack import PageStack
from yatzy.ui.touch import Touch
from yatzy.ui.widgets.layouts import column, widget_of

SMALLEST = QSize(800, 600)
_MODEST = QSize(1000, 700)
_TITLE_BAR = QSize(0, 40)


def opening_size(screen: QSize, text_size: int) -> QSize:
    """Most of the screen's free part, and more of it for larger text."""
    height = screen.height() * 5 // 6
    share = QSize(min(screen.width() * 7 // 10, height * 3 // 2), height)
    return _for_text(share.expandedTo(_MODEST), text_size, screen)


def _for_text(size: QSize, text_size: int, screen: QSize) -> QSize:
    """The size grown by half as much as the text, as far as the screen allows."""
    return (size * ((100 + text_size) / 200)).boundedTo(screen - _TITLE_BAR)


class MainWindow(QMainWindow):
    """Holds the menu bar, the notices and the pages. It is complete before it is first shown."""

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self.context = context
        self._appearance = Appearance(context.settings, self)
        self.pages, self._notices = PageStack(), Notices(context.library)
        layout = column(self._notices, self.pages, gap=0)
        layout.setStretch(1, 1)
        self.setCentralWidget(widget_of(layout))
        self.files = FileCommands(self, context)
        self.navigator = Navigator(context, self.pages, self.files)
        self._menus = MenuBar(self, context, self.navigator, self.files)
        self.setMenuBar(self._menus)
        self._unsaved = UnsavedGuard(self, context, self.files)
        theme.use_style_sheet()  # last, since Qt styles a widget anew for each parent it is given

        self.files.noted.connect(self._notices.news.say)
        self._notices.restore_wanted.connect(self.files.offer_to_restore)
        self._menus.noted.connect(self._notices.news.say)
        self.pages.leaving.connect(self._notices.news.hide)
        context.game.turn_passed.connect(self._notices.news.end_if_read)
        self._appearance.text_changing.connect(self.pages.note_places)
        self._appearance.text_changed.connect(self._renew_text)

        self.setWindowTitle("Yatzy")
        self.setAcceptDrops(True)
        LayoutKeys(self)
        self._touch = Touch(self)
        self._limit_size()
        remembered = QByteArray.fromBase64(context.settings.geometry.encode("ascii", "ignore"))
        if not self.restoreGeometry(remembered):
            self.resize(opening_size(self.screen().availableSize(), context.settings.text_size))

    def _limit_size(self) -> None:
        text_size, screen = 100 * theme.em() // theme.LEAST_TYPE, self.screen().availableSize()
        self.setMinimumSize(_for_text(SMALLEST, text_size, screen))

    def _renew_text(self) -> None:
        size = self.size()
        self._limit_size()
        self._menus.translate()
        self._notices.refresh()
        self.pages.rebuild()
        if self.size() != size:
            self._move_into_view()

    def _move_into_view(self) -> None:
        """Larger text may have made the window grow over the screen's edge."""
        screen, frame = self.screen().availableGeometry(), self.frameGeometry()
        x = max(screen.left(), min(frame.x(), screen.right() + 1 - frame.width()))
        y = max(screen.top(), min(frame.y(), screen.bottom() + 1 - frame.height()))
        self.move(x, y)

    def showEvent(self, event: QShowEvent) -> None:
        if not self.windowHandle().findChild(HeldKeys):
            HeldKeys(self.windowHandle())
            self._touch.watch(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_key_of(event, "back"):
            self.navigator.escape()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(_files(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        self.files.open(_files(event.mimeData()))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._unsaved.may_close():
            event.ignore()
            return
        self.context.settings.geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        self._appearance.stop()
        self.hide()  # a backup may be due, and nobody should have to watch that
        self.context.close()


def _files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
