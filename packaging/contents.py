"""What goes into the standalone program, and what it leaves to the system."""

import re
import subprocess
import sys
from pathlib import Path

import yatzy
from run import OUTPUT, ROOT
from yatzy.desktop import APP_ID, libraries

# PyInstaller's description of a file: its name in the bundle, its source and its kind.
Entry = tuple[str, str, str]

WORK, DIST = OUTPUT / "build", OUTPUT / "dist"
RESOURCES = "yatzy/_resources"
LANGUAGES = sorted(
    file.stem.removeprefix("yatzy_") for file in ROOT.glob("resources/translations/yatzy_*.qm")
)

# The game uses no network, and hashlib works without OpenSSL.
UNUSED_MODULES = [
    "PySide6.QtDBus",
    "PySide6.QtNetwork",
    "_hashlib",
    "_ssl",
    "ssl",
    "curses",
    "readline",
    "tkinter",
    "setuptools",
    "pydoc_data",
    "cffi",
    "pycparser",
    "numpy.f2py",
    "numpy.testing",
]
if sys.platform != "linux":
    UNUSED_MODULES.append("jeepney")  # the tests install it everywhere
UNUSED_FILES = re.compile(
    rf"""PySide6/.*translations/(?!qtbase_({"|".join(LANGUAGES)})\.qm)
    | opengl32sw\.dll$
    | ^(api-ms-win-.*|ucrtbase)\.dll$  # Windows 10 has its own, and uses no other
    | _resources/.*\.(ts|icns)$""",
    re.VERBOSE,
)
# Not everything, since stripping breaks the libraries in numpy.libs.
WITH_SYMBOLS = re.compile(r"^libpython|lib-dynload/|/libicu|^(numpy/|_miniaudio|_cffi).*\.so$")
# Every desktop has these, matched to its own fonts, graphics drivers and services, which an
# older copy would break. The small X11 helpers that many lack are bundled, and with them
# libxkbcommon, which must be of the same version as its X11 half.
FROM_THE_SYSTEM = {
    name: package
    for name, package in (libraries.BASE | libraries.WAYLAND).items()
    if name != "libxkbcommon.so.0"
} | {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb.so.1": "libxcb1",
    "libgcc_s.so.1": "libgcc-s1",
    "libmvec.so.1": "libc6",
    "libcups.so.2": "libcups2",
}


def hidden_imports() -> list[str]:
    """What PyInstaller may not see: modules imported by name, or by compiled code."""
    files = (file.relative_to(ROOT) for file in (ROOT / "yatzy").rglob("*.py"))
    own = [".".join(file.with_suffix("").parts) for file in files if file.stem[:2] != "__"]
    return [*own, "secrets", "_cffi_backend"]


def slim(entries: list[Entry]) -> list[Entry]:
    entries = [entry for entry in entries if not UNUSED_FILES.search(Path(entry[0]).as_posix())]
    if sys.platform != "linux":
        return entries
    return [_without_symbols(entry) for entry in _without_system_libraries(entries)]


def is_system_library(entry: Entry) -> bool:
    name, source, kind = entry
    from_pip = "site-packages" in Path(source).parts or name.startswith("PySide6/")  # if stripped
    return kind == "BINARY" and not from_pip and not name.startswith("libpython")


def linked_libraries(binary: str | Path) -> set[str]:
    return set(re.findall(r"NEEDED +(\S+)", elf_headers(binary)))


def elf_headers(binary: str | Path) -> str:
    return subprocess.check_output(["objdump", "--private-headers", binary], text=True)


def version_numbers(version: str) -> tuple[int, ...]:
    """The four numbers that Windows wants."""
    return (*map(int, re.findall(r"\d+", version)[:3]), 0)


def macos_properties() -> dict[str, object]:
    """What goes into the application's Info.plist."""
    file_type = f"{APP_ID}.game"
    return {
        "CFBundleName": "Yatzy",
        "CFBundleDisplayName": "Yatzy",
        "LSMinimumSystemVersion": "14.0",  # what the pinned PySide6 needs
        "LSApplicationCategoryType": "public.app-category.dice-games",
        # Without this list, macOS's own dialogs and menu items stay English.
        "CFBundleLocalizations": LANGUAGES,
        "CFBundleDevelopmentRegion": "en",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": "Yatzy game",
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [file_type],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": file_type,
                "UTTypeDescription": "Yatzy game",
                "UTTypeConformsTo": ["public.json"],
                "UTTypeTagSpecification": {
                    "public.filename-extension": ["yatzy"],
                    "public.mime-type": ["application/x-yatzy"],
                },
            }
        ],
    }


def windows_version() -> object:
    from PyInstaller.utils.win32 import versioninfo as info

    number = version_numbers(yatzy.__version__)
    texts = {
        "ProductName": "Yatzy",
        "FileDescription": "Yatzy",
        "ProductVersion": yatzy.__version__,
        "FileVersion": yatzy.__version__,
        "CompanyName": "The Yatzy authors",
        "LegalCopyright": "The Yatzy authors, MIT licence",
        "OriginalFilename": "yatzy.exe",
    }
    english, unicode = 0x0409, 0x04B0
    table = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=number, prodvers=number),
        kids=[
            info.StringFileInfo([table]),
            info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
        ],
    )


def _without_system_libraries(entries: list[Entry]) -> list[Entry]:
    """Drop what the system provides, and whatever only that needs."""
    spare = {entry[0]: entry for entry in entries if is_system_library(entry)}
    kept = [entry for entry in entries if entry[0] not in spare]
    for _name, source, kind in kept:  # The list grows on the way.
        if kind in ("BINARY", "EXTENSION"):
            needed = linked_libraries(source) - FROM_THE_SYSTEM.keys()
            kept.extend(spare.pop(name) for name in sorted(needed & spare.keys()))
    return kept


def _without_symbols(entry: Entry) -> Entry:
    name, source, kind = entry
    if kind == "SYMLINK" or not WITH_SYMBOLS.search(name):
        return entry
    stripped = WORK / "stripped" / name
    stripped.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "-o", stripped, source], check=True)
    return name, str(stripped), kind
