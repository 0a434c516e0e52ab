"""Builds the standalone program in dist/, and fails if it has grown too large."""

import argparse
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import deb
import licences
import yatzy
from contents import ROOT, TABLES, WORK

DIST = ROOT / "dist"
MEGABYTE = 1_000_000
FOLDER_LIMIT = 150 * MEGABYTE
ARCHIVE_LIMIT = 56 * MEGABYTE
PACKED_TABLES_LIMIT = 25 * MEGABYTE


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py build", description=__doc__)
    parser.add_argument("--onefile", action="store_true", help="make one file in dist/onefile/")
    onefile = parser.parse_args().onefile
    write_tables()
    if onefile:
        freeze(DIST / "onefile", "--onefile")
        report(*(DIST / "onefile").iterdir())
        return
    freeze(DIST)
    bundle = DIST / ("Yatzy.app" if sys.platform == "darwin" else "yatzy")
    if sys.platform != "darwin":
        # Beside the program, where people look.
        (bundle / "_internal" / licences.FOLDER).rename(bundle / licences.FOLDER)
    system = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
    archive = pack(bundle, DIST / f"yatzy-{yatzy.__version__}-{system}-{platform.machine()}")
    report(bundle, archive)
    check_sizes(size(bundle), size(archive), size(TABLES), size(pack(TABLES, WORK / "tables")))
    if sys.platform == "linux" and shutil.which("dpkg-deb"):
        report(deb.write_package(bundle, DIST))


def write_tables() -> None:
    from yatzy.strategy.solving.tables import write_shipped

    print("Solving the built-in rule sets.", flush=True)
    shutil.rmtree(TABLES, ignore_errors=True)
    TABLES.mkdir(parents=True)
    write_shipped(TABLES)


def freeze(destination: Path, *spec_options: str) -> None:
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--distpath={destination}"]
    spec = ROOT / "packaging" / "yatzy.spec"
    command = [sys.executable, "-m", "PyInstaller", *options, f"--workpath={WORK}", str(spec)]
    print("Running PyInstaller.", flush=True)
    if subprocess.call([*command, "--", *spec_options]):
        sys.exit("PyInstaller failed.")


def pack(folder: Path, name: Path) -> Path:
    """A zip on Windows; elsewhere a tar, which keeps the bundle's links."""
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(name), kind, folder.parent, folder.name))


def check_sizes(folder: int, archive: int, tables: int, packed_tables: int) -> None:
    too_large = []
    for what, actual, limit in (
        ("The folder without tables", folder - tables, FOLDER_LIMIT),
        ("The archive without tables", archive - packed_tables, ARCHIVE_LIMIT),
        ("The tables in the archive", packed_tables, PACKED_TABLES_LIMIT),
    ):
        line = f"{what}: {actual / MEGABYTE:.1f} MB of at most {limit // MEGABYTE} MB"
        print(line, flush=True)
        if actual > limit:
            too_large.append(line)
    if too_large:
        sys.exit("\n".join(["Too large:", *too_large]))


def size(path: Path) -> int:
    return sum(file.lstat().st_size for file in (path.rglob("*") if path.is_dir() else [path]))


def report(*paths: Path) -> None:
    for path in paths:
        print(f"Made {path.relative_to(ROOT)} ({size(path) / MEGABYTE:.1f} MB)", flush=True)


if __name__ == "__main__":
    main()
