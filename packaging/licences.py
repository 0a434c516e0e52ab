"""Gathers the licence texts of everything in the standalone program."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from contents import ROOT, WORK, Entry, is_system_library

FOLDER = "licences"
WITH_OWN_TEXTS = ("numpy", "platformdirs", "miniaudio", "cffi", "pyinstaller")


def collect(binaries: list[Entry]) -> list[Entry]:
    texts = {text.name: text for text in (ROOT / "packaging" / "licence-texts").iterdir()}
    texts |= {"Yatzy.txt": ROOT / "LICENSE", "Python.txt": _python(), "versions.txt": _versions()}
    for distribution in WITH_OWN_TEXTS:
        texts |= _of_distribution(distribution)
    if sys.platform == "linux":
        for name, source, _kind in filter(is_system_library, binaries):
            if text := _of_system_library(Path(source)):
                texts[f"system/{name}.txt"] = text
            else:
                print(f"No licence text found for {source}: add it before passing this build on.")
    return [(f"{FOLDER}/{name}", str(text), "DATA") for name, text in texts.items()]


def _python() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (text := Path(folder, "LICENSE.txt")).exists():
            return text
    sys.exit("This Python has no LICENSE.txt to put into the bundle.")


def _versions() -> Path:
    lines = [f"{name} {metadata.version(name)}" for name in ("PySide6-Essentials", *WITH_OWN_TEXTS)]
    file = WORK / "versions.txt"
    file.write_text("\n".join([f"Python {platform.python_version()}", *lines, ""]))
    return file


def _of_distribution(name: str) -> dict[str, Path]:
    texts = {
        "/".join([name, *file.parts[2:]]): Path(str(file.locate()))
        for file in metadata.files(name) or ()
        if ".dist-info/licenses/" in file.as_posix()
    }
    return texts or sys.exit(f"{name} has no licence text to put into the bundle.")


def _of_system_library(library: Path) -> Path | None:
    if not shutil.which("dpkg-query"):
        return None
    # By name, since dpkg may know the file under /lib or under /usr/lib.
    search = ["dpkg-query", "--search", f"*/{library.resolve().name}"]
    owner = re.match(r"[^:]+", subprocess.run(search, capture_output=True, text=True).stdout)
    text = Path("/usr/share/doc", owner[0], "copyright") if owner else None
    return text if text and text.exists() else None
