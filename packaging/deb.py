"""Wraps the standalone folder in a Debian package."""

import math
import re
import shutil
import subprocess
from pathlib import Path

import yatzy
from contents import FROM_THE_SYSTEM, WORK, elf_headers, linked_libraries
from yatzy.desktop import xdg_menu

GLIBC = re.compile(r"ld-linux.*|lib(c|m|mvec|dl|rt|util|pthread)\.so\.\d")
# Keyboard layouts and dead keys, which the bundled libxkbcommon reads.
DATA_PACKAGES = {"xkb-data", "libx11-data"}
# Without these the game runs, but has no printers, no sound, and only Qt's file dialogs.
RECOMMENDED = ("libcups2", "libpulse0 | libasound2", "xdg-desktop-portal")

CONTROL = """\
Package: yatzy
Version: {version}
Architecture: {architecture}
Maintainer: The Yatzy authors <yatzy@example.org>
Installed-Size: {kibibytes}
Depends: {depends}
Recommends: {recommends}
Section: games
Priority: optional
Description: dice game for one to eight players
 Throw the dice up to three times, hold the good ones and fill the score sheet.
 Play alone, with friends at one screen or against the computer.
"""


def write_package(bundle: Path, folder: Path, quick: bool) -> Path:
    """It needs no scripts: dpkg's triggers refresh the menus, icons and file types."""
    root = WORK / "deb"
    shutil.rmtree(root, ignore_errors=True)
    shutil.copytree(bundle, root / "usr/lib/yatzy", symlinks=True)
    xdg_menu.write_files(root / "usr/share", ["/usr/bin/yatzy"])
    for name in ("usr/bin", "usr/share/doc/yatzy", "DEBIAN"):
        (root / name).mkdir(parents=True)
    (root / "usr/bin/yatzy").symlink_to("../lib/yatzy/yatzy")
    (root / "usr/share/doc/yatzy/copyright").write_text(
        (bundle / "licences/Yatzy.txt").read_text()
        + "\nThe licences of the bundled libraries are in /usr/lib/yatzy/licences.\n"
    )
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    control = CONTROL.format(
        version=yatzy.__version__,
        architecture=architecture,
        kibibytes=sum(math.ceil(file.lstat().st_size / 1024) for file in root.rglob("*")),
        depends=", ".join(dependencies(bundle)),
        recommends=", ".join(RECOMMENDED),
    )
    (root / "DEBIAN/control").write_text(control)
    # Whatever the umask of the build, every user must be able to play.
    subprocess.run(["chmod", "-R", "u=rwX,go=rX", root], check=True)
    package = folder / f"yatzy_{yatzy.__version__}_{architecture}.deb"
    packing = ["-Zxz", "-z0" if quick else "-z9"]
    subprocess.run(["dpkg-deb", "--root-owner-group", *packing, "-b", root, package], check=True)
    return package


def dependencies(bundle: Path) -> list[str]:
    """The packages of the libraries that the bundle links to and does not hold."""
    binaries = [file for file in bundle.rglob("*") if _is_binary(file)]
    held = {file.name for file in binaries}
    linked = {name for file in binaries for name in linked_libraries(file)}
    outside = {name for name in linked - held if not GLIBC.fullmatch(name)}
    if unknown := outside - FROM_THE_SYSTEM.keys():
        raise SystemExit(f"The bundle lacks {', '.join(sorted(unknown))}.")
    packages = {FROM_THE_SYSTEM[name] for name in outside} | DATA_PACKAGES
    versions = re.findall(r"GLIBC_2\.(\d+)", "".join(map(elf_headers, binaries)))
    return [f"libc6 (>= 2.{max(map(int, versions))})", *sorted(packages - set(RECOMMENDED))]


def _is_binary(file: Path) -> bool:
    if not file.is_file():
        return False
    with file.open("rb") as content:
        return content.read(4) == b"\x7fELF"
