"""The first window against an empty PySide6 one: python -m tests.benchmarks.start_up [RUNS]

Under Xvfb with Openbox, from starting the process until its first frame is painted. The programs
take turns. The standalone build, if dist/ has one, cannot be asked for that: it is timed until the
window manager lists its window, and so is the empty window that it is compared with.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from PySide6.QtCore import QSize

from tests.benchmarks.storage import fill
from tests.desktop.tools import running, status, tool, x_desktop
from tests.packaging.built import ROOT
from yatzy.ui.main_window import opening_size

SCREEN = QSize(1280, 1024)
WINDOW = opening_size(SCREEN, 100)

EMPTY = f"""
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize({WINDOW.width()}, {WINDOW.height()})
window.show()
app.exec()
"""
GAME = (
    "import sys, yatzy.cli\n{}\nyatzy.cli.main(sys.argv[1:])"  # Qt comes second, as in a real start
)
# Put before a program, this prints a line once its first frame is on the screen.
PROBE = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
def paint(window, event):
    QTimer.singleShot(0, lambda: print(flush=True))
QMainWindow.paintEvent = paint
"""


def start(command, environment, watch_idle):
    """Milliseconds to the window; or resident MB, and the CPU ticks of five idle seconds."""
    spy = [tool("xprop"), "-root", "-spy", "_NET_CLIENT_LIST"]
    with running(*spy, env=environment, stdout=subprocess.PIPE) as windows:
        while b"0x" in windows.stdout.readline():  # the last one has yet to go
            pass
        began = time.perf_counter()
        with running(*command, env=environment, stdout=subprocess.PIPE) as program:
            while b"0x" not in windows.stdout.readline():
                pass
            if any(PROBE in str(part) for part in command):
                program.stdout.readline()
            if not watch_idle:
                return 1000 * (time.perf_counter() - began)
            time.sleep(2)
            before = status(program.pid)
            time.sleep(5)
            after = status(program.pid)
    ticks = sum(int(after[field]) - int(before[field]) for field in (11, 12))
    return int(after[21]) * os.sysconf("SC_PAGESIZE") / 1e6, ticks


def main(runs=21):
    bundle = ROOT / "dist" / "yatzy" / "yatzy"
    game = [sys.executable, "-c", GAME.format(PROBE)]
    programs = {
        "empty window": ([sys.executable, "-c", PROBE + EMPTY], 0),
        "start page": (game, 0),
        "… 10,000 games": (game, 10_000),
        "in a game": ([*game, "--players", "Anna", "Ben"], 0),
    }
    if bundle.exists():
        programs["empty, listed"] = [sys.executable, "-c", EMPTY], 0
        programs["standalone, listed"] = [bundle], 0
    screen = ("-screen", "0", f"{SCREEN.width()}x{SCREEN.height()}x24")
    with tempfile.TemporaryDirectory() as home, x_desktop(home, *screen) as desktop:
        for count in {count for _, count in programs.values()}:
            fill(Path(home, str(count)), count)

        def measure(command, count, watch_idle=False):
            # An installed program has its bytecode; the first run writes it.
            own = {"YATZY_HOME": f"{home}/{count}", "PYTHONDONTWRITEBYTECODE": ""}
            return start(command, desktop | own, watch_idle)

        idle = [measure(*program, watch_idle=True) for program in programs.values()]  # warms up
        rounds = [[measure(*program) for program in programs.values()] for _ in range(runs)]
    times = [median(column) for column in zip(*rounds, strict=True)]
    for name, ms, (megabytes, ticks) in zip(programs, times, idle, strict=True):
        print(f"{name:20}{ms:5.0f} ms {ms / times[0]:5.2f} times {megabytes:4.0f} MB {ticks} ticks")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
