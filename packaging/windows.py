"""Builds and tries the Windows program on Linux, under Wine."""

import argparse
import subprocess
import sys

import bundle
import installer
import wine
from contents import DIST
from run import ROOT

BUNDLE = wine.FOLDER / "dist" / "yatzy"
SCREENSHOTS = wine.FOLDER / "screenshots"
STEPS = """\
build [--quick]      make dist/yatzy-VERSION-setup.exe; --quick packs it loosely
test                 suite, then trial
suite [ARGUMENTS]    the tests, with the Windows Python; the arguments go to pytest
trial [ARGUMENTS]    install, play, upgrade and uninstall what was built last"""


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="run.py windows",
        description=__doc__,
        epilog=STEPS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("step", choices=("build", "test", "suite", "trial"))
    options, arguments = parser.parse_known_args()
    if options.step == "suite":
        return wine.run_script("test", *arguments)
    if options.step == "trial":
        return trial(*arguments)
    if options.step == "build" and arguments in ([], ["--quick"]):
        return build(quick=bool(arguments))
    if arguments:
        parser.error(f"{options.step} does not take {' '.join(arguments)}")
    if not is_built() and build(quick=False):
        return 1
    return max(abs(wine.run_script("test")), abs(trial()))


def build(quick: bool) -> int:
    if status := wine.run_script("build", "--folder"):
        return status
    print("Running NSIS.", flush=True)
    bundle.report(installer.write_installer(BUNDLE, DIST, quick))
    return 0


def is_built() -> bool:
    """Whether there is an installer that is newer than everything it is made from."""
    sources = (
        file
        for folder in ("yatzy", "resources", "packaging")
        for file in (ROOT / folder).rglob("*")
        if file.is_file() and file.suffix != ".pyc"
    )
    changed = max(file.stat().st_mtime for file in sources)
    made = (file.stat().st_mtime for file in DIST.glob("yatzy-*-setup.exe"))
    return BUNDLE.exists() and max(made, default=0) > changed


def trial(*arguments: str) -> int:
    wine.provide()
    proof = "tests/packaging/proof_installer.py"
    status = subprocess.call([sys.executable, "-m", "pytest", "-v", proof, *arguments], cwd=ROOT)
    print(f"The screenshots are in {SCREENSHOTS}.")
    return status


if __name__ == "__main__":
    sys.exit(main())
