"""Plays a whole game by keys, knowing only what arrives over AT-SPI. It runs when named.

Needs Debian's python3-pyatspi, at-spi2-core and dbus-daemon, Xvfb, Openbox and xdotool.
"""

import re
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

import pytest

from tests.desktop.tools import run, running, tool, x_desktop
from yatzy.storage.store import Store

PIPED = {"stdout": subprocess.PIPE, "encoding": "utf-8"}


class Ears:
    def __init__(self, listener, desktop):
        self._lines, self._desktop = SimpleQueue(), desktop
        Thread(target=lambda: [*map(self._lines.put, listener.stdout)], daemon=True).start()

    def hear(self, pattern):
        while not (found := re.match(pattern, self._lines.get(timeout=30))):
            pass
        return found

    def press(self, keys, pattern):
        run(tool("xdotool"), "key", *keys.split(), env=self._desktop)
        return self.hear(pattern)


@pytest.fixture
def ears(home, tmp_path):
    with ExitStack() as stack:
        desktop = stack.enter_context(x_desktop(tmp_path)) | {"XDG_RUNTIME_DIR": str(tmp_path)}

        def start(*command, **options):
            return stack.enter_context(running(*command, env=desktop, **options))

        bus = start(tool("dbus-daemon"), "--session", "--print-address", **PIPED)
        desktop |= {"DBUS_SESSION_BUS_ADDRESS": bus.stdout.readline().strip()}
        desktop |= {"YATZY_HOME": str(home), "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
        ears = Ears(
            start("/usr/bin/python3", Path(__file__).with_name("listener.py"), **PIPED), desktop
        )
        ears.hear("listening")
        start(sys.executable, "-m", "yatzy", "--seed", "1")
        yield ears


def test_a_game_can_be_followed_and_played_by_ear(ears, home):
    ears.hear("focused\tPlayer 1")
    ears.press("A n n a Tab", "focused\tPlayer 2")
    ears.press("B e n Return", "announced\tAnna, throw the dice")
    sheets = {"Anna": {}, "Ben": {}}
    for name in [*sheets] * 13:
        first = ears.press("space", rf"announced\t{name}, Throw 1 of 3: (\d)")[1]
        ears.press("1", rf"announced\tHolding {first}\.")
        ears.press("space", rf"announced\t{name}, Throw 2 of 3: {first}")
        field, points = ears.press("Down", rf"focused\t(.*), {name}: open, would \D*(\d*)").groups()
        if not points:
            ears.press("Return", f"announced\tScratch {field} for 0")
        sheets[name][field] = int(points or 0)
        entry = f"entered {points} in" if points else "scratched"
        last = ears.press("Return", rf"announced\t{name} {entry} {field}\. Total: \d+\. (.*)")[1]
    with closing(Store(home)) as store:
        game = store.load(store.history()[0].id).game
    assert [tuple(s.values()) for s in sheets.values()] == [sheet.cells for sheet in game.sheets]
    assert last.startswith(f"{game.players[game.winners[0]]} wins with")
