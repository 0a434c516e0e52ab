"""For the proof_*.py files, which try finished builds and run only when named:

python3 packaging/run.py test tests/packaging/proof_bundle.py
"""

import os
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

import yatzy
from tests.desktop.tools import x_server

ROOT = Path(__file__).parents[2]
EXE = ".exe" if sys.platform == "win32" else ""


def built(pattern):
    found = list((ROOT / "dist").glob(pattern.format(version=yatzy.__version__)))
    if len(found) != 1:
        pytest.fail(f"dist/ should hold one {pattern}: build it with packaging/run.py")
    return found[0]


@contextmanager
def bare_environment():
    """Nothing but the way to a screen, and what Windows cannot do without."""
    if sys.platform == "linux":
        with x_server() as display:
            yield {"DISPLAY": display}
    else:
        vital = ("SYSTEMROOT", "TEMP", "USERPROFILE") if sys.platform == "win32" else ()
        yield {name: os.environ[name] for name in vital}
