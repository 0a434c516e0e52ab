"""Gets printed text to its reader, also from a Windows program that has no console."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def readable_output() -> Iterator[None]:
    """Within the block, printing cannot fail on a name's script, and is never lost.

    What has no stream to go to is shown when the block ends: in the console that started the
    program, or else in a message box.
    """
    unseen, streams = io.StringIO(), (sys.stdout, sys.stderr)
    for stream in streams:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    sys.stdout, sys.stderr = (stream or unseen for stream in streams)
    try:
        yield
    finally:
        sys.stdout, sys.stderr = streams
        if text := unseen.getvalue().strip():
            show(text)


def show(text: str, is_error: bool = False) -> None:
    """Show text from a Windows program that has no streams. Elsewhere this does nothing."""
    if sys.platform == "win32":
        import ctypes

        parent, error_icon, information_icon = -1, 0x10, 0x40
        if ctypes.windll.kernel32.AttachConsole(parent):
            with open("CONOUT$", "w", encoding="utf-8", errors="replace") as console:  # noqa: PTH123
                print(f"\n{text}", file=console)  # the prompt has not waited for us
            ctypes.windll.kernel32.FreeConsole()
        else:
            icon = error_icon if is_error else information_icon
            ctypes.windll.user32.MessageBoxW(None, text, "Yatzy", icon)
