"""The keys on other keyboard layouts and systems."""

import os
import sys
from contextlib import closing

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.desktop.tools import attempt, linux_only, run, running, tool, wait_for, x_desktop
from tests.window import PLAIN, Key
from yatzy.model.settings import Settings
from yatzy.storage.store import Store
from yatzy.ui import app
from yatzy.ui.layout_keys import meant_by

SHIFT = Qt.KeyboardModifier.ShiftModifier


@pytest.mark.parametrize(
    ("platform", "code", "char", "modifiers", "meant"),
    [
        ("win32", 0x31, "&", PLAIN, "1"),  # French
        ("win32", 0x36, "Ž", PLAIN, "6"),  # Czech
        ("win32", 0x48, "Р", PLAIN, "H"),  # Russian
        ("win32", 0x31, "!", SHIFT, ""),
        ("darwin", 23, "(", PLAIN, "5"),
        ("darwin", 22, "§", PLAIN, "6"),
        ("darwin", 4, "Р", PLAIN, "H"),
        ("linux", 19, "À", PLAIN, "0"),
        ("linux", 43, "D", PLAIN, ""),  # Dvorak has its H elsewhere
        ("linux", 47, "Ж", PLAIN, ""),
    ],
)
def test_a_key_counts_by_its_place(platform, code, char, modifiers, meant):
    scan, virtual = (code, 0) if platform == "linux" else (0, code)
    event = QKeyEvent(QEvent.Type.KeyPress, ord(char), modifiers, scan, virtual, 0, char.lower())
    assert meant_by(event, platform) == meant


def test_tab_reaches_a_dialogs_buttons_where_the_system_would_skip_them(you):
    QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    app.prepare(QApplication.instance())
    you.click("changeRules"), you.click("addField")
    reached = set()
    for _ in range(12):
        you.press(Key.Key_Tab)
        reached.add(you.dialog.focusWidget())
    assert {you["add_one_pair"], you.dialog.way_out, *you.dialog.answers} <= reached


@linux_only
def test_digits_and_h_work_on_real_french_czech_and_russian_layouts(tmp_path, home):
    def latest():
        with closing(Store(home)) as store:
            return next((store.load(each.id) for each in store.unfinished(limit=1)), None)

    Settings().help_explained = True
    with x_desktop(tmp_path) as desktop:

        def press(layout, *codes):
            """Keys by their place, as X11 numbers it."""
            run(tool("setxkbmap"), layout, env=desktop)
            run(tool("xdotool"), "key", "--delay", "40", *map(str, codes), env=desktop)

        inherited = {name: os.environ[name] for name in ("YATZY_HOME", "PATH")}
        command = (sys.executable, "-m", "yatzy", "--mute", "--reduce-motion", "--language", "en")
        with running(*command, env=desktop | inherited):
            title = (tool("xdotool"), "getactivewindow", "getwindowname")
            wait_for(lambda: "Yatzy" in attempt(*title, env=desktop).stdout)
            press("fr", 46, 11, 32, "Return", "Return", "space")
            assert wait_for(latest).game.players == ("léo",)
            press("fr", 10, 12, 14)
            wait_for(lambda: latest().game.held == {0, 2, 4})
            press("cz", 10, 11, 13)
            wait_for(lambda: latest().game.held == {1, 2, 3, 4})
            press("ru", 43)
            wait_for(lambda: latest().helped)
