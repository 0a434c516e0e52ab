"""Gathers the licence texts of everything in the standalone program."""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from contents import WORK, Entry, is_system_library
from run import ROOT

FOLDER = "licences"
WITH_OWN_TEXTS = ["numpy", "platformdirs", "miniaudio", "cffi", "wakepy", "pyinstaller"]
if sys.platform == "linux":
    WITH_OWN_TEXTS.append("jeepney")  # wakepy's way to D-Bus


def collect(binaries: list[Entry]) -> list[Entry]:
    texts = {text.name: text for text in (ROOT / "packaging" / "licence-texts").iterdir()}
    texts |= {"Yatzy.txt": ROOT / "LICENSE", "Python.txt": _python(), "versions.txt": _versions()}
    for distribution in WITH_OWN_TEXTS:
        texts |= _of_distribution(distribution)
    for name, source, _kind in filter(is_system_library, binaries):
        library = Path(source)
        if found := _of_conda_library(library) or _of_debian_library(library):
            texts |= {f"system/{place}": text for place, text in found.items()}
        elif not (_comes_with_python(library) or "sqlite" in name):  # SQLite is public domain
            print(f"No licence text found for {name}: add it before passing this build on.")
    return [(f"{FOLDER}/{name}", str(text), "DATA") for name, text in texts.items()]


def _python() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"):  # the second is conda's
            if (text := Path(folder, name)).exists():
                return text
    sys.exit("This Python has no LICENSE.txt to put into the bundle.")


def _comes_with_python(library: Path) -> bool:
    """Python's own builds for Windows and macOS name their libraries in their licence text."""
    home = Path(sys.base_prefix)
    is_conda = (home / "conda-meta").exists()
    return sys.platform != "linux" and not is_conda and library.is_relative_to(home)


def _versions() -> Path:
    lines = [f"{name} {metadata.version(name)}" for name in ("PySide6-Essentials", *WITH_OWN_TEXTS)]
    file = WORK / "versions.txt"
    file.write_text("\n".join([f"Python {platform.python_version()}", *lines, ""]))
    return file


def _of_distribution(name: str) -> dict[str, Path]:
    texts = {
        "/".join([name, *(file.parts[2:] or [file.name])]): Path(str(file.locate()))
        for file in metadata.files(name) or ()
        if re.search(r"\.dist-info/(licenses/|LICENSE)", file.as_posix())
    }
    return texts or sys.exit(f"{name} has no licence text to put into the bundle.")


def _of_conda_library(library: Path) -> dict[str, Path]:
    """conda notes each package's files, and keeps its licence where it unpacked the package."""
    home = Path(sys.base_prefix)
    for note in home.glob("conda-meta/*.json"):
        package = json.loads(note.read_text(encoding="utf-8"))
        if library.name.lower() in (Path(file).name.lower() for file in package["files"]):
            folder = Path(package.get("extracted_package_dir", home), "info", "licenses")
            return {
                f"{package['name']}/{file.relative_to(folder).as_posix()}": file
                for file in folder.rglob("*")
                if file.is_file() and file.suffix.lower() not in (".docx", ".rtf")
            }
    return {}


def _of_debian_library(library: Path) -> dict[str, Path]:
    if not shutil.which("dpkg-query"):
        return {}
    # By name, since dpkg may know the file under /lib or under /usr/lib.
    search = ["dpkg-query", "--search", f"*/{library.resolve().name}"]
    owner = re.match(r"[^:]+", subprocess.run(search, capture_output=True, text=True).stdout)
    text = Path("/usr/share/doc", owner[0], "copyright") if owner else None
    return {f"{library.name}.txt": text} if text and text.exists() else {}
