"""The log of unexpected errors."""

import contextlib
import functools
import platform
import tempfile
import time
import traceback
from pathlib import Path

import yatzy
from yatzy import folders

LIMIT = 256 * 1024


def log_error(error: BaseException) -> Path | None:
    """Append the traceback to the log and return its path, or None if nothing can be written."""
    heading = (
        f"--- {time.strftime('%Y-%m-%d %H:%M:%S')}, Yatzy {yatzy.__version__}, "
        f"Python {platform.python_version()}, {platform.system()} {platform.release()}\n"
    )
    entry = "".join([heading, *traceback.format_exception(error)]).encode(errors="backslashreplace")
    # RuntimeError: the user has no home folder.
    with contextlib.suppress(OSError, RuntimeError):
        return _append(folders.data_folder() / "errors.log", entry)
    with contextlib.suppress(OSError):
        return _append(_temporary_log(), entry)
    return None


@functools.cache
def _temporary_log() -> Path:
    """In a private folder, because others can prepare a fixed name in the shared one."""
    return Path(tempfile.mkdtemp(prefix="yatzy-")) / "errors.log"


def _append(log: Path, entry: bytes) -> Path:
    log.parent.mkdir(parents=True, exist_ok=True)
    text = (log.read_bytes() if log.exists() else b"") + entry
    # The oldest text goes first; decoding drops a character that the cut has split.
    log.write_bytes(text[-LIMIT:].decode(errors="ignore").encode())
    return log
