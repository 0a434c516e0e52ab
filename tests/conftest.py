import os

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own data, settings or cache."""
    folder = tmp_path / "home"
    monkeypatch.setenv("YATZY_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def qapp_args():
    from tests.window import on_a_laptop

    return on_a_laptop()
