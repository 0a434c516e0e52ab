"""Starts Qt, or says why it cannot start. The diagnosis is imported only after a failure."""

import os
import sys
from typing import TYPE_CHECKING, NoReturn

from yatzy.desktop import APP_ID, error_log

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication


def start_application(argv: list[str]) -> "QApplication":
    """The running application, or a new one. Call this before importing anything of Qt.

    Without a display or one of Qt's libraries, it explains that and exits with status 1.
    """
    try:
        from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        from yatzy.desktop import diagnosis

        _give_up(diagnosis.import_failure(error))

    if isinstance(running := QApplication.instance(), QApplication):
        return running
    messages: list[tuple[QtMsgType, str]] = []

    def listen(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        messages.append((kind, message))
        if kind == QtMsgType.QtFatalMsg:
            from yatzy.desktop import diagnosis

            texts = [text for _, text in messages]
            error_log.log_failed_start(texts)
            _give_up(diagnosis.platform_failure(texts))

    if sys.platform == "win32":
        import ctypes

        # Or the taskbar shows Python's icon.
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(APP_ID)
    # X11 desktops match the name to the entry's StartupWMClass, Wayland ones the id to its file.
    QApplication.setApplicationName("yatzy")
    QApplication.setDesktopFileName(APP_ID)
    previous = qInstallMessageHandler(listen)
    application = QApplication([*argv, *_theme_arguments()])
    qInstallMessageHandler(previous)
    for kind, message in messages:
        error_log.log_qt_message(kind, message)
    return application


def _theme_arguments() -> list[str]:
    """Ask for the desktop portal, which has a Linux desktop's file dialogs and dark mode.

    By itself Qt takes it only in a sandbox. The user's own choice of a theme plugin stands, except
    in the standalone program, which holds no other.
    """
    chosen = os.environ.get("QT_QPA_PLATFORMTHEME") and not getattr(sys, "frozen", False)
    unseen = os.environ.get("QT_QPA_PLATFORM", "").startswith("offscreen")
    if sys.platform != "linux" or chosen or unseen:
        return []
    return ["-platformtheme", "xdgdesktopportal"]


def _give_up(reason: str) -> NoReturn:
    from yatzy.desktop import system

    print(reason, file=sys.stderr, flush=True)
    system.alert(reason)
    # An exception cannot pass through Qt, which aborts as soon as its message handler returns.
    os._exit(1)
