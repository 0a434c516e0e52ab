"""The game's place in the user's application menu. A failure raises OSError with its cause."""

import sys
from pathlib import Path

if sys.platform == "win32":
    from yatzy.desktop import start_menu as menu
else:
    from yatzy.desktop import xdg_menu as menu


def is_supported() -> bool:
    return sys.platform != "darwin"


def is_installed() -> bool:
    """Whether the menu has an entry for this copy of the game."""
    return is_supported() and menu.is_installed(command())


def is_packaged() -> bool:
    """Whether this copy came in a Linux package, which brings its own entry."""
    return getattr(sys, "frozen", False) and Path(sys.executable).is_relative_to("/usr/lib")


def install() -> Path:
    """Add the entry, or point it at this copy of the game. Returns the entry's file."""
    _require_support()
    return menu.install(command())


def remove() -> None:
    """Take the entry out, if there is one. Games and settings stay."""
    _require_support()
    menu.remove()


def command() -> list[str]:
    """What starts this copy of the game from any folder, without a console."""
    if getattr(sys, "frozen", False):
        return [sys.executable]
    # Not resolved: a virtual environment's Python is a link that leads out of it.
    python = Path(sys.executable)
    if sys.platform == "win32":
        python = python.with_name("pythonw.exe")
    return [str(python), "-P", "-m", "yatzy"]


def _require_support() -> None:
    if not is_supported():
        raise OSError("macOS has no launchers: move Yatzy.app to the Applications folder instead.")
