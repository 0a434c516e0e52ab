"""Bring the translation files up to date with the code, and compile them.

Run it with the Python of the project's environment. A language code as argument starts a new file.
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TRANSLATIONS = ROOT / "resources" / "translations"


def update(files: list[Path]) -> None:
    """Collect the strings of the code into these .ts files."""
    plain = ("-extensions", "py", "-no-obsolete", "-locations", "none")
    for file in files:
        # English needs only its plural forms.
        scope = ["-pluralonly"] if file.stem.endswith("_en") else []
        _qt_tool("lupdate", *plain, *scope, ROOT / "yatzy", "-ts", file)


def release(files: list[Path]) -> None:
    """Compile each .ts file into the .qm file beside it."""
    _qt_tool("lrelease", *files)


def _qt_tool(name: str, *arguments: str | Path) -> None:
    tool = Path(sys.executable).with_name(f"pyside6-{name}")
    subprocess.run([tool, "-silent", *arguments], check=True)


if __name__ == "__main__":
    new = [TRANSLATIONS / f"yatzy_{code}.ts" for code in sys.argv[1:]]
    update(sorted({*TRANSLATIONS.glob("yatzy_*.ts"), *new}))
    release(sorted(TRANSLATIONS.glob("*.ts")))
