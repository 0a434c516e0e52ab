"""Sends unexpected errors and warnings, from any thread and from Qt, to `errors.log`."""

import logging
import platform
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import yatzy
from yatzy import folders

if TYPE_CHECKING:
    from PySide6.QtCore import QtMsgType

LIMIT = 256 * 1024  # bytes, about: for the log and for the one before it
_END = 4000  # characters that are kept of each end of a long record
_QT_LEVELS = {
    "QtWarningMsg": logging.WARNING,
    "QtCriticalMsg": logging.ERROR,
    "QtFatalMsg": logging.CRITICAL,
}


class _LogFile(logging.FileHandler):
    """The log in the data folder. It is closed after each record, since windows share it."""

    def __init__(self) -> None:
        self.path = folders.data_folder() / "errors.log"
        super().__init__(self.path, encoding="utf-8", delay=True, errors="backslashreplace")
        self.setLevel(logging.WARNING)

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):  # a failure to log has nowhere to be reported
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if self.path.exists() and self.path.stat().st_size > LIMIT - 3 * _END:
                self.path.replace(f"{self.path}.1")
            super().emit(record)
            self.close()

    def format(self, record: logging.LogRecord) -> str:
        time = logging.Formatter().formatTime(record, "%Y-%m-%d %H:%M:%S")
        text = super().format(record)
        if len(text) > 2 * _END:
            text = f"{text[:_END]}\n[...]\n{text[-_END:]}"
        return (
            f"--- {time}, Yatzy {yatzy.__version__}, Python {platform.python_version()}, "
            f"{platform.system()} {platform.release()}\n{record.levelname} {record.name}: {text}"
        )


@contextmanager
def recording() -> Iterator[None]:
    """Write warnings and errors to the log and to stderr, until the block ends.

    That covers `logging`, `warnings`, Qt, threads and finalizers. `sys.excepthook` is left alone.
    """
    with ExitStack() as undo:
        echo = logging.StreamHandler() if sys.stderr else logging.NullHandler()
        echo.setLevel(logging.WARNING)
        for handler in (_LogFile(), echo):
            logging.root.addHandler(handler)
            undo.callback(logging.root.removeHandler, handler)
        undo.callback(setattr, threading, "excepthook", threading.excepthook)
        undo.callback(setattr, sys, "unraisablehook", sys.unraisablehook)
        threading.excepthook, sys.unraisablehook = _log_thread_error, _log_unraisable
        logging.captureWarnings(True)
        undo.callback(logging.captureWarnings, False)
        with suppress(ImportError):  # `preflight` meets it again, and explains it
            from PySide6.QtCore import qInstallMessageHandler

            previous = qInstallMessageHandler(lambda kind, _, text: log_qt_message(kind, text))
            undo.callback(qInstallMessageHandler, previous)
        yield


def log_path() -> Path | None:
    """None while nothing is recorded, or if the log could not be written."""
    return next((file.path for file in _files() if file.path.is_file()), None)


def log_qt_message(kind: "QtMsgType", text: str) -> None:
    """Log one of Qt's warnings or errors. Its debugging output only goes to stderr."""
    if "portal" in text and "QDBusError" in text:
        return  # Not every desktop has a portal, and Qt does without.
    if level := _QT_LEVELS.get(kind.name):
        logging.getLogger("qt").log(level, text)
    elif sys.stderr:  # a Windows program without a console has none
        print(text, file=sys.stderr)


def log_failed_start(qt_messages: list[str]) -> None:
    """Keep Qt's messages in the log but off stderr, where they would obscure the diagnosis."""
    text = "\n".join(qt_messages)
    for file in _files():
        file.handle(logging.LogRecord("qt", logging.CRITICAL, "", 0, text, None, None))


def _log_thread_error(failure: threading.ExceptHookArgs) -> None:
    if failure.exc_type is not SystemExit:
        name = failure.thread.name if failure.thread else "?"
        logging.getLogger("threading").error("Error in thread %s", name, exc_info=failure.exc_value)


def _log_unraisable(failure: "sys.UnraisableHookArgs") -> None:
    text = failure.err_msg or "Exception ignored"
    logging.getLogger("unraisable").error(text, exc_info=failure.exc_value)


def _files() -> list[_LogFile]:
    return [handler for handler in logging.root.handlers if isinstance(handler, _LogFile)]
