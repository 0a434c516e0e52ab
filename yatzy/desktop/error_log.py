"""Sends unexpected errors and warnings, from any thread and from Qt, to `errors.log`."""

import functools
import logging
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import yatzy
from yatzy import folders

if TYPE_CHECKING:
    from PySide6.QtCore import QtMsgType

LIMIT = 256 * 1024  # bytes, for the log and for the one before it
_QT_LEVELS = {
    "QtWarningMsg": logging.WARNING,
    "QtCriticalMsg": logging.ERROR,
    "QtFatalMsg": logging.CRITICAL,
}


class _LogFile(logging.Handler):
    """Appends each record to the log in the data folder, or failing that to a temporary one."""

    path: Path | None = None

    def emit(self, record: logging.LogRecord) -> None:
        self.path = None
        for folder in (folders.data_folder, _temporary_folder):
            with suppress(Exception):  # a failure to log has nowhere to be reported
                self.path = _append(folder() / "errors.log", self.format(record))
                return

    def format(self, record: logging.LogRecord) -> str:
        import platform  # slow to import, and most runs log nothing

        time = logging.Formatter().formatTime(record, "%Y-%m-%d %H:%M:%S")
        text = super().format(record).encode(errors="backslashreplace")
        if len(text) > LIMIT // 2:
            text = text[: LIMIT // 4] + b"\n[...]\n" + text[-LIMIT // 4 :]
        return (
            f"--- {time}, Yatzy {yatzy.__version__}, Python {platform.python_version()}, "
            f"{platform.system()} {platform.release()}\n"
            f"{record.levelname} {record.name}: {text.decode(errors='ignore')}\n"
        )


class _Echo(logging.Handler):
    """Repeats each record on stderr, if that can be written."""

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(Exception):
            _print(self.format(record))


_file = _LogFile(logging.WARNING)


@contextmanager
def recording() -> Iterator[None]:
    """Write warnings and errors to the log and to stderr, until the block ends.

    That covers `logging`, `warnings`, Qt, threads and finalizers. `sys.excepthook` is left alone.
    """
    with ExitStack() as undo:
        for handler in (_file, _Echo(logging.WARNING)):
            logging.root.addHandler(handler)
            undo.callback(logging.root.removeHandler, handler)
        _file.path = None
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
    """The file that took the last record. None if there was none, or it could not be written."""
    return _file.path


def log_qt_message(kind: "QtMsgType", text: str) -> None:
    """Log one of Qt's warnings or errors. Its debugging output only goes to stderr."""
    if "portal" in text and "QDBusError" in text:
        return  # Not every desktop has a portal, and Qt does without.
    if level := _QT_LEVELS.get(kind.name):
        logging.getLogger("qt").log(level, text)
    else:
        _print(text)


def log_failed_start(qt_messages: list[str]) -> None:
    """Keep Qt's messages in the log but off stderr, where they would obscure the diagnosis."""
    if _file in logging.root.handlers:
        text = "\n".join(qt_messages)
        _file.handle(logging.LogRecord("qt", logging.CRITICAL, "", 0, text, None, None))


def _log_thread_error(failure: threading.ExceptHookArgs) -> None:
    if failure.exc_type is not SystemExit:
        name = failure.thread.name if failure.thread else "?"
        logging.getLogger("threading").error("Error in thread %s", name, exc_info=failure.exc_value)


def _log_unraisable(failure: "sys.UnraisableHookArgs") -> None:
    text = failure.err_msg or "Exception ignored"
    logging.getLogger("unraisable").error(text, exc_info=failure.exc_value)


def _append(log: Path, text: str) -> Path:
    from logging.handlers import RotatingFileHandler  # slow to import: it loads socket and pickle

    log.parent.mkdir(parents=True, exist_ok=True)
    # Opened for each record, since several windows share the file and any of them may rotate it.
    rotating = RotatingFileHandler(log, backupCount=1, encoding="utf-8", errors="backslashreplace")
    with closing(rotating):
        # Not `emit`, which counts characters instead of bytes and hides a failure to write.
        if log.stat().st_size + len(text.encode()) > LIMIT:
            rotating.doRollover()
        assert rotating.stream
        rotating.stream.write(text)
    return log


@functools.cache
def _temporary_folder() -> Path:
    """A private folder, because others can prepare a fixed name in the shared one."""
    return Path(tempfile.mkdtemp(prefix="yatzy-"))


def _print(text: str) -> None:
    if sys.stderr:  # a Windows program without a console has none
        with suppress(OSError, ValueError):
            print(text, file=sys.stderr, flush=True)
