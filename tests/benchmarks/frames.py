"""How smoothly the game screen moves, and what it costs: python -m tests.benchmarks.frames [RUNS]

Under Xvfb at 1366x768 with Openbox. A frame is one painting of the window, put on the screen; a
gap runs from the beginning of one frame to that of the next. Then the real program plays a game
of two by keys, with its sound going to a PulseAudio server of its own, and is watched while idle.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from statistics import median

import psutil
from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QApplication

from tests.benchmarks.storage import report
from tests.benchmarks.window import click
from tests.desktop.tools import run, running, tool, wait_for, x_desktop
from tests.playing import new_game, thrown_out, turn, with_open
from tests.window import opened
from yatzy.game import Enter, Throw
from yatzy.storage.store import Store

FRAME = 0.017


class Frames(QObject):
    """Notes when each of a window's frames begins, and the processor time that it takes."""

    def __init__(self, window):
        super().__init__(window)
        self.begun, self.work = [], []
        window.installEventFilter(self)

    def eventFilter(self, window, event):
        if event.type() != QEvent.Type.UpdateRequest:
            return False
        self.begun.append(time.perf_counter())
        began = time.thread_time()
        window.event(event)
        self.work.append(time.thread_time() - began)
        return True

    def during(self, milliseconds):
        self.begun, self.work = [], []
        wait(milliseconds)
        return [later - earlier for earlier, later in pairwise(self.begun)], self.work


def wait(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def scenes():
    """Each one's position, its move, the milliseconds before it is watched and for how long."""
    two, eight = new_game(), new_game("maxi", list("ABCDEFGH"))
    last_turn = turn(with_open(two, "chance"), (1, 2, 2, 4, 6), "chance")
    return {
        "throw, 5 dice": (two, Throw((1, 2, 2, 4, 6)), 0, 690),
        "throw, 6 dice, 8 players": (eight, Throw((1, 2, 2, 4, 6, 6)), 0, 690),
        "entry": (two.throw((5, 5, 5, 1, 2)), Enter("fives"), 0, 800),
        "served": (two, Throw((2, 3, 4, 5, 6)), 700, 1800),
        "Yatzy": (two, Throw((5,) * 5), 700, 3200),
        "Yatzy, 8 players": (eight, Throw((5,) * 6), 700, 3200),
        "the end": (thrown_out(last_turn, (6, 6, 5, 5, 4)), Enter("chance"), 0, 4300),
    }


def animations(you, runs):
    frames = Frames(you.window)
    for name, (game, move, before, length) in scenes().items():
        gaps, work = [], []
        for _ in range(runs):
            you.sit_at(game)
            wait(200)
            you.model.play(move)
            wait(before)
            for total, more in zip((gaps, work), frames.during(length), strict=True):
                total += more
        share = sum(gap <= FRAME for gap in gaps) / len(gaps)
        print(
            f"  {name:26}{share:7.1%} of {len(gaps):4} gaps within 17 ms,"
            f" worst {max(gaps) * 1000:5.1f}; median work {median(work) * 1000:4.1f} ms"
        )


def clicks(you):
    seconds = defaultdict(list)
    you.sit_at(new_game())
    for _ in range(12):
        seconds["throw"].append(click(you["throw"]))
        wait(800)
        seconds["hold"].append(click(you["die1"]))
        wait(200)
        cell = you["sheet"].visualRect(you.index(you.best_field())).center()
        seconds["entry"].append(click(you["sheet"].viewport(), cell))
        wait(500)
    for name, times in seconds.items():
        report(f"click: {name}", times)


def whole_game(desktop, home):
    environment = {name: value for name, value in desktop.items() if name != "YATZY_NO_SOUND"}
    environment |= {
        "YATZY_HOME": f"{home}/played",
        "XDG_RUNTIME_DIR": home,
        "PULSE_SERVER": f"unix:{home}/native",
        "ALSA_CONFIG_PATH": os.devnull,
    }
    socket = f"module-native-protocol-unix auth-anonymous=1 socket={home}/native"
    server = [tool("pulseaudio"), "-n", "--exit-idle-time=-1", "--use-pid-file=no"]
    server += ["-L", socket, "-L", "module-null-sink"]
    command = [sys.executable, "-m", "yatzy", "--seed", "1", "--players", "Anna", "Ben"]

    def xdotool(*arguments):
        return run(tool("xdotool"), *arguments, env=environment)

    with running(*server, env=environment, stderr=subprocess.DEVNULL):
        wait_for(Path(home, "native").exists)
        with running(*command, env=environment) as program:
            window = xdotool("search", "--sync", "--onlyvisible", "--name", "Yatzy").split()[0]
            xdotool("windowsize", window, "1366", "740", "windowactivate", "--sync", window)
            process, most, heard = psutil.Process(program.pid), 0, False
            with closing(Store(Path(home, "played"))) as store:
                while not store.history(limit=1):
                    xdotool("key", "space", "sleep", "0.9")
                    heard |= "Yatzy" in run(tool("pactl"), "list", "clients", env=environment)
                    xdotool("key", "Down", "Return", "Return", "sleep", "0.9")
                    most = max(most, process.memory_info().rss)
            time.sleep(8)  # the confetti and the last sound
            most, before = max(most, process.memory_info().rss), sum(process.cpu_times()[:2])
            time.sleep(5)
            idle = sum(process.cpu_times()[:2]) - before
    sound = "with" if heard else "WITHOUT"
    print(f"  a game of two {sound} sound: at most {most / 1e6:.1f} MB resident")
    print(f"  five idle seconds: {idle * 1000:.0f} ms of processor time")


def main(runs=5):
    with (
        tempfile.TemporaryDirectory() as home,
        x_desktop(home, "-screen", "0", "1366x768x24") as desktop,
    ):
        os.environ |= desktop | {"YATZY_HOME": home}
        application = QApplication(["yatzy", "-platform", "xcb"])
        with opened() as you:
            you.window.showMaximized()
            wait(500)
            print(f"a window of {you.window.width()}x{you.window.height()}")
            animations(you, runs)
            clicks(you)
        application.shutdown()
        whole_game(desktop, home)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
