"""What stays out of the start and out of a game of two people, since it is slow or large."""

import sys

from tests.desktop.tools import run

PROGRAM = """
import sys
from yatzy.cli import parse
from yatzy.desktop.preflight import start_application
application = start_application(["yatzy"])
from yatzy.ui.app import open_window
window = open_window(parse(["--reduce-motion", "--seed", "1"]))
application.processEvents()
print(*sys.modules)

from yatzy.game import Enter
from yatzy.model.settings import Seat
window.context.setup.start_with([Seat("Anna"), Seat("Ben")])
model = window.context.game
for field in model.game.rules.fields:
    for _ in model.game.players:
        for _ in range(3):
            model.throw()
        model.play(Enter(field))
application.processEvents()
assert model.game.is_over
print(*sys.modules)
window.close()
"""


def test_heavy_modules_wait_until_they_are_needed():
    at_start, after_a_game = (
        set(line.split()) for line in run(sys.executable, "-c", PROGRAM).splitlines()
    )
    late = {"storage.backup.file", "storage.csv_export", "ui.pages.game", "ui.printing"}
    assert not at_start & {f"yatzy.{name}" for name in late}
    assert "wakepy" not in at_start
    assert not after_a_game & {"numpy"}
