"""What a Linux system must have before pip can do the rest. Standard library only."""

import importlib.util
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from yatzy.desktop import libraries

# The programs that build and try the Windows installer, and their Debian packages.
FOR_WINE = {
    "wine": "wine",  # which brings wine64
    "makensis": "nsis",
    "ld": "binutils",
    "Xvfb": "xvfb",
    "openbox": "openbox",
    "xprop": "x11-utils",
    "xdotool": "xdotool",
    "import": "imagemagick",
}


def provide(task: str) -> None:
    """Install or name what is missing. Exit if the task cannot do without it."""
    if not (absent := missing(task)):
        return
    print(libraries.advice(absent), file=sys.stderr)
    if shutil.which("apt-get") and install(sorted(set(absent.values()))):
        absent = missing(task)
    # One of the two display systems may be enough, and the game itself says so if not.
    dispensable = {} if task == "build" else libraries.X11 | libraries.WAYLAND
    if needed := [name for name in absent if name not in dispensable]:
        sys.exit(f"Cannot go on without: {', '.join(needed)}")


def missing(task: str) -> dict[str, str]:
    """The things that the task lacks, each with its Debian package."""
    version = sysconfig.get_python_version()
    absent = libraries.missing(libraries.ALL)
    if not importlib.util.find_spec("ensurepip"):
        absent["Python's venv module"] = f"python{version}-venv"
    # The tests measure text, so they need a known font.
    measures_text = task in ("test", "windows")
    font, files = ("DejaVu Sans", "DejaVuSans.ttf") if measures_text else ("a font", "*.[ot]t[fc]")
    if not any(Path("/usr/share/fonts").rglob(files)):
        absent[font] = "fonts-dejavu-core"
    if task == "build":
        if not shutil.which("objdump"):
            absent["objdump"] = "binutils"
        if sys.base_prefix == "/usr":
            absent |= libraries.missing({f"libpython{version}.so.1.0": f"libpython{version}"})
    if task == "windows":
        absent |= {tool: package for tool, package in FOR_WINE.items() if not shutil.which(tool)}
    return absent


def install(packages: list[str]) -> bool:
    """Whether they were installed. Anybody but root is asked first."""
    assert sys.platform == "linux"
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if os.geteuid() != 0:
        if not (shutil.which("sudo") and _agrees("Install them now, with sudo? [y/N] ")):
            return False
        apt.insert(0, "sudo")
    print(f"Installing {' '.join(packages)}", file=sys.stderr)
    # One broken source fails the update, though the others may have all that is needed.
    subprocess.call([*apt, "update"], stdout=sys.stderr)
    command = [*apt, "install", "--yes", "--no-install-recommends", *packages]
    return subprocess.call(command, stdout=sys.stderr) == 0


def _agrees(question: str) -> bool:
    try:
        return input(question).strip().lower() in ("y", "yes")
    except EOFError:
        print()
        return False
