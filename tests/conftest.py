import os
import random
import sys
from pathlib import Path

import pytest
from hypothesis import settings

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # its idle threads spin, on cores that other tests need
os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["YATZY_NO_SOUND"] = "1"  # no test makes a sound, nor does a program that it starts
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # nor do they keep the real screen awake
# Without bytecode, each program that a test starts would compile the whole package again.
os.environ["PYTHONDONTWRITEBYTECODE"] = ""
if sys.platform == "win32":
    # The offscreen platform does not ask Windows for its fonts.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["SYSTEMROOT"], "Fonts")))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own data, settings or cache."""
    folder = tmp_path / "home"
    monkeypatch.setenv("YATZY_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def same_dice_every_run(monkeypatch):
    """Games and practice without a seed of their own get theirs from a fixed sequence."""
    seeds = random.Random(0)
    for module in ("yatzy.game.match", "yatzy.model.practice.practice"):
        monkeypatch.setattr(f"{module}.fresh_seed", lambda: seeds.getrandbits(128))


@pytest.fixture(scope="session")
def qapp_args():
    from tests.window import on_a_laptop

    return on_a_laptop()
