"""The real window on an X server, with a session bus and a desktop portal of the tests' own."""

import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from tests.desktop.portal import DARK, LIGHT, Portal, session_bus
from tests.desktop.tools import linux_only, run, running, wait_for, x_server

pytestmark = linux_only

# Says what it looks like at first and after each change, and asks for a file.
GAME = """
import sys
from yatzy import cli
from yatzy.desktop import error_log, preflight
with error_log.recording():
    application = preflight.start_application(["yatzy"])
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QLineEdit
    from yatzy.ui import app, theme
    window = app.open_window(cli.parse([]))
    looks = {theme.DARK: "dark", theme.LIGHT: "light"}
    looks |= {theme.stronger(colours): f"strong {name}" for colours, name in looks.items()}
    def tell():
        print(looks.get(theme.colours(), "other"), flush=True)
    def ask():
        window.files.choose_and_open()
        own = window.findChild(QLineEdit, "fileNameEdit")
        print("Qt's dialog" if own else "the desktop's dialog", flush=True)
    tell()
    for choice in sys.argv[1:]:
        window.context.settings.theme = choice
        tell()
    application.styleHints().colorSchemeChanged.connect(tell)
    QTimer.singleShot(200, ask)
    QTimer.singleShot(60_000, lambda: application.exit())
    application.exec()
"""
# After each choice of a theme: the scheme of the title bar, and whether the pages are dark.
SCHEMES = """
from yatzy import cli
from yatzy.desktop import preflight
application = preflight.start_application(["yatzy"])
from PySide6.QtTest import QSignalSpy
from yatzy.ui import app, theme
window, hints = app.open_window(cli.parse([])), application.styleHints()
while hints.colorScheme().name != "Dark":  # the portal has yet to answer
    assert QSignalSpy(hints.colorSchemeChanged).wait(30_000)
for choice in ("light", "dark", "light", "system"):
    changes = QSignalSpy(hints.colorSchemeChanged)
    window.context.settings.theme = choice
    assert changes.count() or changes.wait(30_000)
    print(hints.colorScheme().name, theme.colours() == theme.DARK)
"""


@pytest.fixture(scope="module")
def session():
    with x_server() as display, session_bus() as bus:
        yield {"DISPLAY": display, "DBUS_SESSION_BUS_ADDRESS": bus, "LANG": "C.UTF-8"}


@contextmanager
def game_on(desktop, session, home, *themes):
    user = session | {"XDG_CURRENT_DESKTOP": desktop, "HOME": str(home), "YATZY_HOME": str(home)}
    command = (sys.executable, "-c", GAME, *themes)
    with running(*command, env=user, stdout=subprocess.PIPE, text=True) as game:
        yield (line.strip() for line in game.stdout)


@pytest.mark.parametrize("desktop", ["GNOME", "sway"])
def test_it_has_the_desktops_colours_and_file_dialog(desktop, session, home):
    portal = Portal(session["DBUS_SESSION_BUS_ADDRESS"], DARK)
    with closing(portal), game_on(desktop, session, home) as said:
        assert next(said) == "dark"
        assert "the desktop's dialog" in said
        wait_for(lambda: "OpenFile" in portal.calls)
        portal.change_to(LIGHT)
        assert "light" in said


def test_the_wish_for_contrast_strengthens_whichever_theme_is_chosen(session, home):
    portal = Portal(session["DBUS_SESSION_BUS_ADDRESS"], LIGHT, contrast=1)
    with closing(portal), game_on("GNOME", session, home, "dark", "system") as said:
        assert [next(said) for _ in range(3)] == ["strong light", "strong dark", "strong light"]
        portal.change_to(DARK)
        assert "strong dark" in said


def test_the_title_bar_follows_the_chosen_theme_and_then_the_system_again(session, home):
    user = session | {"HOME": str(home), "YATZY_HOME": str(home)}
    user["QT_QPA_PLATFORMTHEME"] = "gnome"  # it takes the request, as Windows and macOS do
    with closing(Portal(session["DBUS_SESSION_BUS_ADDRESS"], DARK)):
        said = run(sys.executable, "-c", SCHEMES, env=user).splitlines()
    assert said == ["Light False", "Dark True", "Light False", "Dark True"]


def test_without_a_portal_it_has_qts_dialog_and_logs_nothing(session, home):
    with game_on("sway", session, home) as said:
        assert (next(said), next(said)) == ("light", "Qt's dialog")
    assert not (home / "errors.log").exists()
