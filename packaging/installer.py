"""Wraps the standalone folder for Windows in an installer, with NSIS on Windows or on Linux."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

import yatzy
from contents import version_numbers
from run import ROOT
from yatzy.ui.theme import LIGHT

ICONS = ROOT / "resources" / "icons"


def compiler() -> str | None:
    """NSIS's own installer does not put it on the PATH."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=usual)


def write_installer(
    bundle: Path, folder: Path, quick: bool, version: str = yatzy.__version__
) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    installer = folder / f"yatzy-{version}-setup.exe"
    with tempfile.TemporaryDirectory() as work:
        _draw_side_picture(picture := Path(work, "side.bmp"))
        values = {
            "VERSION": version,
            "VERSION_NUMBERS": ".".join(map(str, version_numbers(version))),
            "FILES": bundle / "*",
            "KILOBYTES": sum(file.stat().st_size for file in bundle.rglob("*")) // 1024,
            "ICON": ICONS / "yatzy.ico",
            "PICTURE": picture,
            "INSTALLER": installer,
            "COMPRESSOR": "zlib" if quick else "lzma",
        }
        defines = [f"-D{name}={value}" for name, value in values.items()]
        options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines]
        script = ROOT / "packaging" / "installer.nsi"
        if subprocess.call([compiler() or "makensis", *options, script]):
            sys.exit("NSIS failed.")
    return installer


def _draw_side_picture(file: Path) -> None:
    """The icon on felt, for the first and last page. Twice the size, for dense screens."""
    image = QImage(2 * 164, 2 * 314, QImage.Format.Format_RGB888)
    image.fill(QColor(LIGHT.felt_well))
    with QPainter(image) as painter:
        QSvgRenderer(str(ICONS / "yatzy.svg")).render(painter, QRectF(44, 70, 240, 240))
    image.save(str(file))
