"""Runs the desktop's own programs, and shows an alert without Qt."""

import contextlib
import os
import subprocess
import sys

from yatzy.desktop import console


def run_if_present(*command: str) -> None:
    """Run an optional program. Its absence or failure is ignored."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        # The system's programs must not load the bundle's libraries.
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    with contextlib.suppress(OSError, subprocess.TimeoutExpired):
        subprocess.run(command, env=environment, capture_output=True, timeout=20, check=False)


def alert(text: str) -> None:
    """Show a message without Qt, to somebody who has no terminal to read it in."""
    if sys.platform == "win32":
        if sys.stderr is None:
            console.show(text, is_error=True)
    elif os.environ.get("XDG_CURRENT_DESKTOP") and not os.isatty(2):
        run_if_present("notify-send", "--urgency=critical", "Yatzy", text)
