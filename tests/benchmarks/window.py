"""How quickly the window answers: python -m tests.benchmarks.window [GAMES ...]

Under Xvfb with Openbox, with so many finished games stored. Each time runs from the click until
the move is on the disk and the first frame that shows it is painted.
"""

import os
import sys
import tempfile
import time
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QPointF, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from tests.benchmarks.storage import fill, report
from tests.desktop.tools import x_desktop
from tests.playing import finished_game, new_game
from tests.window import LEFT, PLAIN, opened, settle
from yatzy.strategy import Advisor

LAYING_OUT = (QEvent.Type.MetaCall, QEvent.Type.PolishRequest, QEvent.Type.LayoutRequest)


def click(widget, point=None, clock=time.perf_counter):
    """Seconds from the release of the button, which is when a click acts, to the next frame."""
    window, point = widget.window(), QPointF(point or widget.rect().center())
    places = widget.mapTo(window, point), widget.mapToGlobal(point)

    def send(kind, held):
        QApplication.sendEvent(window.windowHandle(), QMouseEvent(kind, *places, LEFT, held, PLAIN))
        for posted in (*LAYING_OUT * 3, QEvent.Type.UpdateRequest):  # one frame, and no timers
            QApplication.sendPostedEvents(None, posted)

    send(QEvent.Type.MouseButtonPress, LEFT)
    settle()
    began = clock()
    send(QEvent.Type.MouseButtonRelease, Qt.MouseButton.NoButton)
    seconds = clock() - began
    settle()
    return seconds


def clicks(you, game):
    seconds = defaultdict(list)
    you.sit_at(game)
    while not you.game.is_over:
        for name in ("throw", "die1", "throw", "hold2", "throw"):
            seconds["throw" if name == "throw" else "hold"].append(click(you[name]))
        cell = you["sheet"].visualRect(you.index(you.best_field())).center()
        seconds["entry"].append(click(you["sheet"].viewport(), cell))
    for name, times in seconds.items():
        report(f"{name}: {game.rules.id}, {len(game.players)} players", times)


def pages(you):
    """With the thread's own time too, which a busy machine does not lengthen."""
    anna = you.store.roster().named("Anna")
    way = {"our table": "ourTable", "records": "recordsTab", "games": "gamesTab"}
    if anna:
        way |= {"standings": "standingsTab", "a player's page": f"standing_{anna.id}"}
    for label, clock in (("open", time.perf_counter), ("CPU to open", time.thread_time)):
        seconds = defaultdict(list)
        for _ in range(7):
            you.menu("newGame")
            for page, button in way.items():
                seconds[page].append(click(you[button], clock=clock))
        for page, times in seconds.items():
            report(f"{label} {page}", times)
    you.menu("newGame")


def frames(you, done):
    """The gaps between the ticks of a 16 ms timer that repaints the dice bar."""
    ticks, loop = [time.perf_counter()], QEventLoop()

    def tick():
        you.window.pages.top._dice.repaint()
        ticks.append(time.perf_counter())
        if done():
            loop.quit()

    timer = QTimer(interval=16, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(tick)
    timer.start()
    loop.exec()
    return [later - earlier for earlier, later in pairwise(ticks)]


def thinking(you):
    you.settings.pace = "instant"
    you.sit_at(new_game("danish6"), levels=["champion", "champion"], seed=1)
    report("frames while danish6 is solved", frames(you, lambda: you.game.round > 1))
    report("frames while champions play", frames(you, lambda: you.game.is_over))
    for game in (finished_game(), finished_game("danish6", list("ABCDEF"))):
        Advisor(game.rules)  # so that the table is at hand
        you.sit_at(game)
        began = time.perf_counter()
        you.click("review")
        you.wait(lambda: you.find("verdict"))
        report(
            f"review: {game.rules.id}, {len(game.players)} players", [time.perf_counter() - began]
        )


def main(counts):
    with tempfile.TemporaryDirectory() as home, x_desktop(home) as desktop:
        os.environ |= desktop
        application = QApplication(["yatzy", "-platform", "xcb"])
        for count in counts:
            print(f"{count} finished games, in ms")
            os.environ["YATZY_HOME"] = f"{home}/{count}"
            fill(Path(home, str(count)), count)
            with opened("--reduce-motion") as you:  # a throw then paints the sheet at once, too
                you.pause(500)
                clicks(you, new_game())
                clicks(you, new_game("danish6", list("ABCDEF")))
                pages(you)
                if count == counts[-1]:
                    thinking(you)
        application.shutdown()


if __name__ == "__main__":
    main([int(count) for count in sys.argv[1:]] or [0, 1_000, 10_000])
