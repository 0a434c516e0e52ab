"""Why Qt did not start, in words that say what to do about it."""

import os
import sys

from yatzy.desktop import libraries

DISPLAYS = {"WAYLAND_DISPLAY": libraries.WAYLAND, "DISPLAY": libraries.X11}
REINSTALL_QT = "pip install --force-reinstall PySide6-Essentials"
FIND_A_DISPLAY = (
    "Start it from a desktop session, or log in with 'ssh -X'.\n"
    "To run it unseen, set QT_QPA_PLATFORM=offscreen."
)


def import_failure(error: ImportError) -> str:
    if sys.platform == "linux" and (absent := libraries.missing(libraries.BASE)):
        return libraries.advice(absent | _missing_for_display())
    if not getattr(sys, "frozen", False):
        cure = "Install Yatzy again, or Qt alone with: " + REINSTALL_QT
    elif sys.platform == "win32":
        cure = "Install Yatzy again. It needs Windows 10, version 1809, or later."
    else:
        cure = "Install Yatzy again."
    return f"Yatzy cannot load Qt: {error}\n{cure}"


def platform_failure(qt_messages: list[str]) -> str:
    """Why no window can open. Qt's messages come last: they always blame libxcb-cursor0."""
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if sys.platform == "linux" and (not platform or platform.startswith(("xcb", "wayland"))):
        displays = [f"{name}={os.environ[name]}" for name in DISPLAYS if os.environ.get(name)]
        if not displays:
            return (
                "Yatzy needs a display, but neither DISPLAY nor WAYLAND_DISPLAY is set.\n"
                + FIND_A_DISPLAY
            )
        if absent := _missing_for_display():
            return libraries.advice(absent)
        if not any("Could not find the Qt platform plugin" in line for line in qt_messages):
            return f"Yatzy cannot connect to the display ({', '.join(displays)}).\n{FIND_A_DISPLAY}"
    hint = [f"QT_QPA_PLATFORM is set to '{platform}'. Try without it."] if platform else []
    return "\n".join(["Yatzy cannot open a window. Qt says:", *map(str.strip, qt_messages), *hint])


def _missing_for_display() -> dict[str, str]:
    absent: dict[str, str] = {}
    for variable, needed in DISPLAYS.items():
        if os.environ.get(variable):
            absent |= libraries.missing(needed)
    return absent
