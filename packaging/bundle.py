"""Builds the standalone program in dist/, and packs it for download."""

import argparse
import lzma
import platform
import shutil
import subprocess
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import deb
import installer
import licences
import yatzy
from contents import DIST, WORK
from run import ROOT

MEGABYTE = 1_000_000
# The first filter rewrites the addresses in machine code so that they repeat.
TIGHT = [{"id": lzma.FILTER_X86}, {"id": lzma.FILTER_LZMA2, "preset": 9}]
QUICK = [{"id": lzma.FILTER_LZMA2, "preset": 0}]


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py build", description=__doc__)
    parser.add_argument("--onefile", action="store_true", help="make one file in dist/onefile/")
    parser.add_argument("--folder", action="store_true", help="make the folder and pack nothing")
    parser.add_argument("--quick", action="store_true", help="pack quickly instead of tightly")
    options = parser.parse_args()
    if options.onefile:
        freeze(DIST / "onefile", "--onefile")
        report(*(DIST / "onefile").iterdir())
        return
    freeze(DIST)
    bundle = DIST / ("Yatzy.app" if sys.platform == "darwin" else "yatzy")
    if sys.platform != "darwin":
        # Beside the program, where people look.
        (bundle / "_internal" / licences.FOLDER).rename(bundle / licences.FOLDER)
    report(bundle)
    if options.folder:
        return
    packers = [write_archive]
    if sys.platform == "linux" and shutil.which("dpkg-deb"):
        packers.append(deb.write_package)
    elif sys.platform == "win32" and installer.compiler():
        packers.append(installer.write_installer)
    elif sys.platform == "win32":
        print("NSIS was not found, so no installer is made.")
    with ThreadPoolExecutor() as pool:  # each takes a core for about a minute
        report(*pool.map(lambda pack: pack(bundle, DIST, options.quick), packers))


def freeze(destination: Path, *spec_options: str) -> None:
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--distpath={destination}"]
    spec = ROOT / "packaging" / "yatzy.spec"
    command = [sys.executable, "-m", "PyInstaller", *options, f"--workpath={WORK}", str(spec)]
    print("Running PyInstaller.", flush=True)
    if subprocess.call([*command, "--", *spec_options]):
        sys.exit("PyInstaller failed.")


def write_archive(bundle: Path, folder: Path, quick: bool) -> Path:
    """A zip on Windows; elsewhere a tar, which keeps the bundle's links."""
    system = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
    name = folder / f"yatzy-{yatzy.__version__}-{system}-{platform.machine()}"
    if sys.platform == "win32":
        return Path(shutil.make_archive(str(name), "zip", bundle.parent, bundle.name))
    archive = Path(f"{name}.tar.xz")
    with (
        lzma.open(archive, "wb", filters=QUICK if quick else TIGHT) as packed,
        tarfile.open(fileobj=packed, mode="w") as tar,
    ):
        tar.add(bundle, bundle.name)
    return archive


def size(path: Path) -> int:
    return sum(file.lstat().st_size for file in (path.rglob("*") if path.is_dir() else [path]))


def report(*paths: Path) -> None:
    for path in paths:
        print(f"Made {path} ({size(path) / MEGABYTE:.1f} MB)", flush=True)


if __name__ == "__main__":
    main()
