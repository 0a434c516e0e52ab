"""A Windows Python and Wine prefixes to run it in, made once and kept in build/wine/."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from packaging.requirements import Requirement

from run import CONSTRAINTS, ROOT, requirements_digest

FOLDER = ROOT / "build" / "wine"
PYTHON, WHEELS, DLLS = FOLDER / "python", FOLDER / "wheels", FOLDER / "dlls"
PYTHON_VERSION, ICU_VERSION = "3.11.16", "78.3"
# pip judges a requirement's markers by the system it runs on, so it would miss these.
WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")
FONTS = "DejaVuSans.ttf", "DejaVuSans-Bold.ttf"
# Without this, Wine gives Qt the first font of the alphabet, which may be a serif one.
FONT_SETTINGS = r"""REGEDIT4

[HKEY_LOCAL_MACHINE\Software\Microsoft\Windows NT\CurrentVersion\FontSubstitutes]
"MS Shell Dlg"="DejaVu Sans"
"MS Shell Dlg 2"="DejaVu Sans"
"Tahoma"="DejaVu Sans"

[HKEY_CURRENT_USER\Software\Wine\Fonts\Replacements]
"Segoe UI"="DejaVu Sans"
"Tahoma"="DejaVu Sans"
"""


class Prefix:
    """One Windows 10 with one user. It holds the few DLLs that Windows has and Wine 8 lacks."""

    def __init__(self, folder: Path, user: str, display: str = "") -> None:
        self.folder, self.drive = folder, folder / "drive_c"
        self.profile = self.drive / "users" / user
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),  # or Wine links the user's Documents to the real ones
            "USER": user,
            "DISPLAY": display,
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(folder),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            # No offers to download, no Linux menu entries, no debugger waiting after a crash.
            # Wine prefers its own incomplete C++ runtime even to the one that a program brings.
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d;"
            "ucrtbase,mscms,msvcp140,msvcp140_1,msvcp140_2=n,b",
            "YATZY_NO_SOUND": "1",
        }

    def create(self) -> None:
        """Make it afresh, whatever an interrupted run has left."""
        if self.folder.exists():
            self.stop()
            shutil.rmtree(self.folder)
        self.folder.mkdir(parents=True)
        self._quietly("wine", "winecfg", "-v", "win10")
        for link in filter(Path.is_symlink, list(self.profile.iterdir())):
            link.unlink()  # Documents and the like, which Wine links to HOME
            link.mkdir()
        (self.drive / "fonts.reg").write_text(FONT_SETTINGS)
        self._quietly("wine", "regedit", "/S", r"C:\fonts.reg")
        self._quietly("wineserver", "--wait")
        for dll in DLLS.iterdir():
            (self.drive / "windows/system32" / dll.name).unlink(missing_ok=True)
            shutil.copy(dll, self.drive / "windows/system32")
        for font in FONTS:
            shutil.copy(next(Path("/usr/share/fonts").rglob(font)), self.drive / "windows/Fonts")

    @contextmanager
    def running(self) -> Iterator[None]:
        """Start Wine's services, which would else inherit the first program's pipes."""
        self.stop()
        self._quietly("wineserver", "--persistent")
        try:
            self._quietly("wine", "wineboot")
            yield
        finally:
            self.stop()

    def stop(self) -> None:
        """End every program in this prefix."""
        subprocess.call(["wineserver", "--kill"], env=self.environment)
        self._quietly("wineserver", "--wait")

    def call(self, *command: str | Path, **variables: str) -> int:
        """Run a Windows program in the checkout, pass its output on, and return its status."""
        # Through a pipe: given a plain file for its output, Python fails to start.
        with subprocess.Popen(
            ["wine", *command],
            cwd=ROOT,
            env=self.environment | variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as program:
            assert program.stdout
            while output := os.read(program.stdout.fileno(), 4096):
                sys.stdout.buffer.write(output)
                sys.stdout.flush()
        return program.returncode

    def _quietly(self, *command: str) -> None:
        nowhere = subprocess.DEVNULL
        subprocess.run(
            command, env=self.environment, stdin=nowhere, stdout=nowhere, stderr=nowhere, check=True
        )


def run_script(*arguments: str) -> int:
    """Run run.py with the Windows Python. Its .venv, build/ and dist/ are in build/wine/."""
    provide()
    prefix = Prefix(FOLDER / "prefix", "builder")
    _once(prefix.folder, ICU_VERSION + FONT_SETTINGS, prefix.create)
    with prefix.running():
        return prefix.call(
            PYTHON / "python.exe",
            "packaging/run.py",
            *arguments,
            YATZY_OUTPUT=windows_path(FOLDER),
            PIP_NO_INDEX="1",
            PIP_FIND_LINKS=WHEELS.as_uri().replace("///", "///Z:/", 1),
            WINEPATH=windows_path(PYTHON / "Library" / "bin"),
        )


def provide() -> None:
    _once(WHEELS, requirements_digest(), _download_wheels)
    _once(PYTHON, PYTHON_VERSION, _install_python)
    _once(DLLS, ICU_VERSION + _qt_wheel().name, _make_dlls)


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def _once(folder: Path, wanted: str, make: Callable[[], None]) -> None:
    """Make the folder afresh, unless it was finished for the same `wanted`."""
    stamp = folder.with_suffix(".ready")
    if folder.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Setting up {folder}.", flush=True)
    FOLDER.mkdir(parents=True, exist_ok=True)
    stamp.unlink(missing_ok=True)
    shutil.rmtree(folder, ignore_errors=True)
    try:
        make()
    except subprocess.CalledProcessError as error:
        sys.exit(f"Could not set up {folder}: {error}")
    stamp.write_text(wanted)


def _download_wheels() -> None:
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    project, extras = settings["project"], settings["project"]["optional-dependencies"]
    wanted = [*project["dependencies"], *extras["test"], *extras["build"], *WINDOWS_ONLY]
    wanted += [*settings["build-system"]["requires"], "editables"]
    # The pins that depend on the version must be judged for the Windows Python, not for this one.
    version = {"python_version": PYTHON_VERSION.rpartition(".")[0]}
    lines = CONSTRAINTS.read_text().splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    pins = [pin for pin in pins if not pin.marker or pin.marker.evaluate(version)]
    constraints = FOLDER / "constraints.txt"
    constraints.write_text("".join(f"{pin.name}{pin.specifier}\n" for pin in pins))
    target = ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"]
    download = [sys.executable, "-m", "pip", "download", "-qq", "--dest", str(WHEELS)]
    subprocess.run([*download, *target, "-c", str(constraints), *wanted], check=True)


def _install_python() -> None:
    _from_conda_forge(f"python={PYTHON_VERSION}", PYTHON)
    for leftover in ("lib", "bin"):  # laid out as for Linux, and lib would hide Lib
        shutil.rmtree(PYTHON / leftover, ignore_errors=True)


def _from_conda_forge(package: str, folder: Path) -> None:
    if not shutil.which("micromamba"):
        sys.exit("micromamba is needed, to fetch a Windows Python: https://mamba.readthedocs.io")
    source = ["--platform=win-64", "--override-channels", "--channel=conda-forge"]
    # Its own home, so that the user's list of environments stays as it is.
    own = {"HOME": str(FOLDER), "MAMBA_ROOT_PREFIX": str(FOLDER / "mamba")}
    subprocess.run(
        ["micromamba", "create", "--quiet", "--yes", "--prefix", str(folder), *source, package],
        env=os.environ | own | {"CONDA_OVERRIDE_WIN": "10"},
        check=True,
    )


def _make_dlls() -> None:
    """They go into the prefixes, as parts of Windows, and so never into a build."""
    DLLS.mkdir()
    major = ICU_VERSION.partition(".")[0]
    with tempfile.TemporaryDirectory(dir=FOLDER) as name:
        work = Path(name)
        _from_conda_forge(f"icu={ICU_VERSION}", work / "icu")
        for dll in ("ucrtbase", f"icuuc{major}", f"icudt{major}"):
            shutil.copy(work / "icu/Library/bin" / f"{dll}.dll", DLLS)

        # Windows has ICU's functions without the version in their names.
        with zipfile.ZipFile(_qt_wheel()) as wheel:
            core = wheel.extract("PySide6/Qt6Core.dll", work)
        imports = subprocess.check_output(["objdump", "--private-headers", core], text=True)
        used = sorted(set(re.findall(r"\b(?:ucnv|UCNV)_\w+", imports)))
        _link(work / "icuuc.def", {name: f"icuuc{major}.{name}_{major}" for name in used})

        # Qt asks for the screen's colour profile, and can do without one.
        stub = work / "nothing.o"
        code = b".globl nothing\nnothing: xor %eax,%eax\nret\n"
        subprocess.run(["as", "-o", stub], input=code, check=True)
        subprocess.run(["objcopy", "-O", "pe-x86-64", stub], check=True)
        profiles = "OpenColorProfileW", "CloseColorProfile", "GetColorProfileFromHandle"
        _link(
            work / "mscms.def", dict.fromkeys((*profiles, "WcsCreateIccProfile"), "nothing"), stub
        )

        # Random numbers for the parts of the tests that are written in Rust.
        _link(work / "bcryptprimitives.def", {"ProcessPrng": "advapi32.SystemFunction036"})


def _link(definition: Path, exports: dict[str, str], *objects: Path) -> None:
    dll = DLLS / f"{definition.stem}.dll"
    lines = [f"{name} = {target}" for name, target in exports.items()]
    definition.write_text("\n".join([f"LIBRARY {dll.name}", "EXPORTS", *lines, ""]))
    subprocess.run(
        ["ld", "-m", "i386pep", "--shared", "-e", "0", "-o", dll, definition, *objects], check=True
    )


def _qt_wheel() -> Path:
    return next(WHEELS.glob("pyside6_essentials-*.whl"))
