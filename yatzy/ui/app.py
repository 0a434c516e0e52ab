"""Opens the window and runs until it is closed."""

import signal
import sys
from argparse import Namespace
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from yatzy.desktop import ICON_SIZES
from yatzy.folders import resource
from yatzy.model.app_context import AppContext
from yatzy.model.settings import Seat, Settings
from yatzy.rules import RULESET_IDS
from yatzy.ui.error_dialog import report_error
from yatzy.ui.main_window import MainWindow
from yatzy.ui.sound.game_sounds import GameSounds
from yatzy.ui.text.language import first_rules


def prepare(app: QApplication) -> None:
    app.setApplicationDisplayName("Yatzy")
    icon = QIcon()
    for size in ICON_SIZES[: None if sys.platform == "darwin" else -2]:  # X11 is sent every pixel
        icon.addFile(str(resource("icons", f"yatzy-{size}.png")), QSize(size, size))
    app.setWindowIcon(icon)
    # macOS would skip every button, and with it the action of a dialog.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)


def open_window(options: Namespace) -> MainWindow:
    rules_id = options.rules if options.rules in RULESET_IDS else ""
    given = {"rules_id": rules_id, "language": options.language}
    this_run = given | {"reduce_motion": options.reduce_motion, "muted": options.mute}
    settings = Settings({name: value for name, value in this_run.items() if value})
    context = AppContext(settings, options.seed, first_rules(settings.language))
    context.setup.given_rules = options.sheet
    window = MainWindow(context)
    if options.players:
        window.context.setup.start_with([Seat(name) for name in options.players])
    if options.file:
        window.files.open([options.file])
    window.show()
    return window


def run(app: QApplication, options: Namespace) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every move is stored, so Ctrl+C may just end it
    sys.excepthook = report_error
    opened_files = OpenedFiles(app)
    if sys.platform == "darwin":  # only there, since the filter sees every event
        app.installEventFilter(opened_files)
    prepare(app)
    try:
        window = open_window(options)
    except Exception as error:
        report_error(type(error), error, error.__traceback__)
        app.exec()
        return 1
    opened_files.open_in(window)
    sounds = GameSounds(window.context.game, window.context.settings, window)
    status = app.exec()
    sounds.close()
    window.context.close()  # also if the window was not closed, as on logging out
    return status


class OpenedFiles(QObject):
    """Keeps the files that macOS hands over as events, not arguments, until there is a window."""

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self._waiting: list[Path] = []
        self._window: MainWindow | None = None

    def open_in(self, window: MainWindow) -> None:
        self._window = window
        self._open()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._waiting.append(Path(event.file()))
            self._open()
        return False

    def _open(self) -> None:
        if self._window and self._waiting:
            files, self._waiting = self._waiting, []
            self._window.files.open(files)
