"""Where the program's own files and the player's files are."""

import os
from pathlib import Path

import platformdirs


def resource(*parts: str) -> Path:
    """A shipped file: inside the package once installed, beside it in a checkout."""
    package = Path(__file__).parent
    installed = package / "_resources"
    return (installed if installed.is_dir() else package.parent / "resources").joinpath(*parts)


def data_folder() -> Path:
    return _user_folder("data", "")


def settings_folder() -> Path:
    return _user_folder("config", "")


def cache_folder() -> Path:
    return _user_folder("cache", "cache")


def _user_folder(kind: str, below_home: str) -> Path:
    if home := os.environ.get("YATZY_HOME"):
        return Path(home).expanduser().absolute() / below_home
    return Path(getattr(platformdirs, f"user_{kind}_dir")("yatzy", appauthor=False))
