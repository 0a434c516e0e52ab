"""Opens the window and runs until it is closed."""

import gc
import signal
import sys
from argparse import Namespace
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication, QWidget

from yatzy.desktop import ICON_SIZES
from yatzy.folders import resource
from yatzy.game import Game
from yatzy.model.settings import Settings
from yatzy.ui.main_window import MainWindow


def prepare(app: QApplication) -> None:
    app.setApplicationDisplayName("Yatzy")
    icon = QIcon()
    for size in ICON_SIZES[: None if sys.platform == "darwin" else -2]:  # X11 is sent every pixel
        icon.addFile(str(resource("icons", f"yatzy-{size}.png")), QSize(size, size))
    app.setWindowIcon(icon)


def open_window(options: Namespace) -> MainWindow:
    given = {"rules_id": options.rules, "language": options.language}
    this_run = given | {"reduce_motion": options.reduce_motion}
    settings = Settings({name: value for name, value in this_run.items() if value})
    window = MainWindow(settings)
    window.appear()
    window.furnish(options.seed)
    if options.players:
        game = Game.new(window.navigator.start_page.rules, options.players)
        window.navigator.play(window.context.new_match(game))
    if options.file:
        window.navigator.open_file(options.file)
    return window


def run(app: QApplication, options: Namespace) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every move is stored, so Ctrl+C may just end it
    sys.excepthook = report_error
    prepare(app)
    try:
        window = open_window(options)
    except Exception as error:
        report_error(type(error), error, error.__traceback__)
        app.exec()
        return 1
    gc.freeze()
    gc.enable()
    if sys.platform == "darwin":
        app.installEventFilter(_Finder(window))
    status = app.exec()
    window.context.close()  # also if the window was not closed, as on logging out
    return status


def report_error(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """Log an unexpected error and say where. An error that repeats opens no second dialog."""
    from yatzy.desktop.error_log import log_error

    if sys.stderr:
        sys.__excepthook__(kind, error, trace)
    log = log_error(error)
    if not any(w.objectName() == "error" and w.isVisible() for w in QApplication.topLevelWidgets()):
        show_error(QApplication.activeWindow(), error, log)


def show_error(window: QWidget | None, error: BaseException, log: Path | None) -> None:
    from yatzy.ui.text.language import tr
    from yatzy.ui.widgets.dialogs import ask

    what = f"{type(error).__name__}: {error}"[:300]
    where = tr("The details are in this file:") + f"\n{log}" if log else ""
    text = "\n\n".join([tr("Your moves so far are kept."), what, where])
    ask(window, tr("Something went wrong"), text.strip()).setObjectName("error")


class _Finder(QObject):
    """macOS hands over a double-clicked file as an event, not as an argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.navigator.open_file(Path(event.file()))
        return False
