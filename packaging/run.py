#!/usr/bin/env python3
"""Sets Yatzy up in the checkout's .venv, once, and then plays, tests, checks or builds it.

run.py [ARGUMENTS]        play; the arguments go to the game
run.py test [ARGUMENTS]   run the tests; the arguments go to pytest
run.py lint               ruff, mypy and import-linter
run.py build [--onefile]  make the standalone program in dist/
run.py windows build      on Linux: make the Windows installer in dist/
run.py windows test       on Linux: run the tests and try the installer under Wine
"""

import hashlib
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CONSTRAINTS = ROOT / "packaging" / "constraints.txt"
# Where .venv/, build/ and dist/ go. Wine's Python has its own, apart from those for Linux.
OUTPUT = Path(os.environ.get("YATZY_OUTPUT", ROOT))
VENV = OUTPUT / ".venv"
SCRIPTS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = SCRIPTS / ("python.exe" if sys.platform == "win32" else "python")
# Each task, and the optional dependencies in pyproject.toml that it needs.
TASKS = {"test": "test", "lint": "lint", "build": "build", "windows": "test"}
OLDEST, NEWEST = (3, 11), (3, 15)  # the pinned PySide6 refuses any later Python
GLIBC = {"x86_64": "2.34", "aarch64": "2.39"}  # the oldest that it has wheels for


def main(arguments: list[str]) -> int:
    check_python(sys.version_info[:2])
    task = arguments.pop(0) if arguments and arguments[0] in TASKS else "play"
    if sys.platform == "linux":
        check_linux(platform.machine(), platform.libc_ver()[1])
        sys.path.insert(1, str(ROOT))
        import system_packages

        system_packages.provide(task)
    elif task == "windows":
        sys.exit("'windows' is for Linux with Wine. On Windows, use 'build' and 'test'.")
    set_up(TASKS.get(task, "play"))
    if task == "play":
        return run([PYTHON, "-P", "-m", "yatzy", *arguments], Path.cwd())
    if task == "test":
        return run([PYTHON, "-m", "pytest", "-n", "auto", "--maxprocesses=4", *arguments])
    if task == "build":
        return run([PYTHON, ROOT / "packaging" / "bundle.py", *arguments])
    if task == "windows":
        return run([PYTHON, ROOT / "packaging" / "windows.py", *arguments])
    checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
    return max(abs(run([SCRIPTS / tool, *options])) for tool, *options in checks)


def check_python(version: "tuple[int, int]") -> None:
    if not OLDEST <= version <= NEWEST:
        oldest, newest, this = (f"{major}.{minor}" for major, minor in (OLDEST, NEWEST, version))
        sys.exit(f"This script needs Python {oldest} to {newest}, and this is {this}.")


def check_linux(machine: str, glibc: str) -> None:
    """pip would only say that there is no such version of PySide6."""
    if machine not in GLIBC:
        sys.exit(f"PySide6 is made for Linux on {' and '.join(GLIBC)}, and this is {machine}.")
    if [int(n) for n in (glibc or "0").split(".")] < [int(n) for n in GLIBC[machine].split(".")]:
        found = glibc or "none"
        sys.exit(
            f"On {machine}, PySide6 needs glibc {GLIBC[machine]}, and this system has {found}."
        )


def set_up(task: str) -> None:
    """Install what the task needs, unless that was done for the same requirements and place."""
    stamp = VENV / f"ready-to-{task}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == requirements_digest():
        return
    print(f"Setting up {VENV}. This is done once and may take a few minutes.", file=sys.stderr)
    made_in = VENV / "made-in"
    # A virtual environment survives neither a move nor the removal of its Python.
    if not (PYTHON.exists() and made_in.exists() and made_in.read_bytes() == bytes(ROOT)):
        shutil.rmtree(VENV, ignore_errors=True)
        if run([sys.executable, "-m", "venv", VENV]):
            sys.exit(f"Could not make a virtual environment in {VENV}.")
        made_in.write_bytes(bytes(ROOT))
    project = "." if task == "play" else f".[{task}]"
    if run([PYTHON, "-m", "pip", "install", "--quiet", "-c", CONSTRAINTS, "--editable", project]):
        sys.exit(
            "pip could not install what Yatzy needs, and says why above. It needs a network, and\n"
            "a system that Qt supports: on Windows, 10 in 64 bits or later; on a Mac, macOS 14."
        )
    stamp.write_text(requirements_digest())


def requirements_digest() -> str:
    """Changes when the requirements do, or the checkout moves."""
    return hashlib.sha256(
        (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes() + bytes(ROOT)
    ).hexdigest()


def run(command: "list[str | Path]", folder: Path = ROOT) -> int:
    environment = {**os.environ, "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
    return subprocess.call(command, cwd=folder, env=environment)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
