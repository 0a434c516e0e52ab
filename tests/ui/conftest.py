from contextlib import ExitStack

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from tests.window import opened


@pytest.fixture
def launch(qtbot, shared_tables):
    """Starts the program with these arguments. qtbot fails a test on an error in any slot."""
    before = len(QApplication.allWidgets())
    with ExitStack() as stack:
        yield lambda *arguments: stack.enter_context(opened(*arguments))
    # One that was never placed would keep its whole page in memory.
    assert len(QApplication.allWidgets()) <= before, "a widget has outlived the window"


@pytest.fixture
def you(launch):
    return launch("--language", "en", "--reduce-motion", "--seed", "7")


@pytest.fixture
def announced(monkeypatch):
    """All that the window hands to screen readers from now on."""
    messages = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: messages.append(e.message()))
    return messages


@pytest.fixture
def shared_tables(monkeypatch, tmp_path_factory):
    """Tests that are not about solving share one cache, so each table is solved once."""
    folder = tmp_path_factory.getbasetemp() / "tables"
    monkeypatch.setattr("yatzy.folders.cache_folder", lambda: folder)
