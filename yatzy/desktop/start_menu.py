"""The shortcut in the Start menu of Windows."""

import os
import subprocess
from pathlib import Path

import platformdirs

from yatzy import folders

# The values arrive in the environment, where no path needs quoting.
MAKE_SHORTCUT = (
    "$ErrorActionPreference = 'Stop';"
    "$link = (New-Object -ComObject WScript.Shell).CreateShortcut($env:LINK_FILE);"
    "$link.TargetPath = $env:LINK_TARGET;"
    "$link.Arguments = [string]$env:LINK_ARGUMENTS;"
    "$link.IconLocation = $env:LINK_ICON + ',0';"
    "$link.Save()"
)
CREATE_NO_WINDOW = 0x08000000


def is_installed(_command: list[str]) -> bool:
    return _shortcut().exists()


def install(command: list[str]) -> Path:
    program, *arguments = command
    values = {
        "LINK_FILE": str(_shortcut()),
        "LINK_TARGET": program,
        "LINK_ARGUMENTS": subprocess.list2cmdline(arguments),
        # A bundle's .exe holds the icon itself; the one-file form's resources do not outlive it.
        "LINK_ICON": str(folders.resource("icons", "yatzy.ico")) if arguments else program,
    }
    _shortcut().parent.mkdir(parents=True, exist_ok=True)
    result = subprocess.run(
        ["powershell", "-NoProfile", "-NonInteractive", "-Command", MAKE_SHORTCUT],
        env=os.environ | values,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
        creationflags=CREATE_NO_WINDOW,
        check=False,
    )
    if result.returncode:
        raise OSError(result.stderr.strip())
    return _shortcut()


def remove() -> None:
    _shortcut().unlink(missing_ok=True)


def _shortcut() -> Path:
    roaming = os.environ.get("APPDATA") or platformdirs.user_data_dir(roaming=True)
    return Path(roaming, "Microsoft", "Windows", "Start Menu", "Programs", "Yatzy.lnk")
