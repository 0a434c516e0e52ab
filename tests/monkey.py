"""Random input for the real window: python -m tests.monkey [STEPS [SEED]]

After each step the window must agree with the model and the stored game with both, and neither
Qt nor Python may have complained. The input is seeded; animations and computers keep their own
time, so a step falls into them at a different point from run to run.
"""

import gc
import os
import random
import sys
import tempfile
from collections import Counter, deque
from pathlib import Path

from PySide6.QtCore import QObject, QPoint, Qt, qInstallMessageHandler
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QFileDialog, QWidget

import yatzy
from tests.gallery import NAMES
from tests.playing import random_move
from tests.window import OFFSCREEN_LACKS, PLAIN, Key, on_a_laptop, opened, settle
from yatzy.game import LEVELS, Match
from yatzy.storage.errors import Trouble
from yatzy.ui.pages.game.player_menu import PlayerMenu

KEYS = [
    *[Key.Key_Space, Key.Key_Return, Key.Key_Down] * 4,
    *[Key.Key_Up, Key.Key_Left, Key.Key_Right, Key.Key_Tab, Key.Key_Backtab, Key.Key_Escape],
    *[Key.Key_F1, Key.Key_F2, Key.Key_H, Key.Key_End, Key.Key_Delete, Key.Key_Backspace],
    *"1234567 as&<",
]
# These reach beyond the test's folder: the user's application menu, and printers.
OUTSIDE = ("quitAction", "launcherAction", "printerButton")
LEADING_ON = (
    *("review", "reviewGame", "steps", "retryMistakes", "tryAgain", "openLesson"),
    *("gameOfTheDay", "dailyCalendar", "copyResult", "hint", "confirmHint", "spendSavedThrow"),
    *("followHint", "explain"),
)


class Monkey:
    def __init__(self, you, seed, folder):
        self.you, self.rng, self.folder = you, random.Random(seed), folder
        self.seen, self.last_steps = Counter(), deque(maxlen=12)
        self._checked = None

    def step(self):
        weights = {
            self.click_a_control: 22,
            self.click_a_cell: 16,
            self.click_anywhere: 6,
            self.press_a_key: 34,
            self.use_a_menu: 4,
            self.change_a_setting: 1.5,
            self.resize: 2,
            self.wait: 10,
            self.sit_down: 1.5,
            self.use_a_players_menu: 0.7,
            self.go_deeper: 3,
        }
        (action,) = self.rng.choices(list(weights), list(weights.values()))
        for name in OUTSIDE:
            self._disable(name)
        if isinstance(self.you.dialog, QFileDialog):
            action = self.choose_a_file
        elif not self.you.dialog and not self.you.window.isActiveWindow():
            self.you.activate()
        self.last_steps.append((action.__name__, type(self.you.window.pages.top).__name__))
        action()
        settle()
        self.check()

    def check(self):
        you, context = self.you, self.you.context
        self.seen[type(you.window.pages.top).__name__] += 1
        self.seen[type(you.dialog).__name__ if you.dialog else "no dialog"] += 1
        self.seen["solving"] += context.advisor.progress is not None
        if context.advisor.failure:
            raise context.advisor.failure
        if you.store.trouble is Trouble.LOCKED and you.find("progress"):
            # A move waits for the window's own restore, and must be stored right after it.
            self.seen["waiting for a restore"] += 1
            assert not you.find("notSaved")
            you.wait(lambda: not you.find("progress"))
        assert you.store.trouble is None, you.store.trouble
        if not you.window.navigator.in_game:
            return
        self.seen[f"rules {you.game.rules.id}"] += 1
        self.seen[f"mode {you.model.match.mode.name.lower()}"] += 1
        self.seen["coach"] += context.coach.can_close
        self.seen["computer's turn"] += bool(you.model.match.computer_to_move)
        self.seen["game over"] += you.game.is_over
        self.seen["tumbling"] += you.model.is_rolling
        you.assert_shows_the_model()
        if you.game.moves and you.game is not self._checked:
            assert you.stored_game() == you.game
            self._checked = you.game

    def click_a_control(self):
        front = self.you.dialog or self.you.window.centralWidget()
        controls = [
            widget
            for widget in front.findChildren(QWidget)
            if isinstance(widget, QAbstractButton | QComboBox)
            and widget.visibleRegion().contains(widget.rect().center())
        ]
        self.you.click(self.rng.choice(controls or [front]), double=self.rng.random() < 0.15)

    def click_a_cell(self):
        if (sheet := self.you.find("sheet")) and not self.you.dialog:
            game = sheet.cells.game
            field = self.rng.choice([*game.choices] * 3 + [*game.rules.fields])
            seat = self.rng.choice([game.current] * 9 + [*range(len(game.players))])
            self.you.click_cell(field, seat, double=self.rng.random() < 0.15)

    def click_anywhere(self):
        front, rng = self.you.dialog or self.you.window, self.rng
        point = QPoint(rng.randrange(1, front.width()), rng.randrange(1, front.height()))
        QTest.mouseMove(front.windowHandle(), point)
        button = rng.choice([Qt.MouseButton.LeftButton] * 3 + [Qt.MouseButton.RightButton])
        QTest.mouseClick(front.windowHandle(), button, PLAIN, point)

    def press_a_key(self):
        self.you.press(self.rng.choice(KEYS + [Key.Key_Escape] * (8 if self.you.dialog else 0)))

    def use_a_menu(self):
        self._trigger(lambda action: not action.isCheckable())

    def use_a_players_menu(self):
        you = self.you
        if you.window.navigator.in_game and not you.dialog:
            seat = self.rng.randrange(len(you.game.players))
            menu = PlayerMenu(you.model, seat, you.window, you.context.library)
            for action in self.rng.sample(menu.actions(), min(1, len(menu.actions()))):
                action.trigger()
            menu.deleteLater()

    def go_deeper(self):
        """To the pages that lie several lucky clicks away, or back from one with little to do."""
        you = self.you
        if you.dialog:
            return
        buttons = [each for each in map(you.find, LEADING_ON) if each and each.isEnabled()]
        if buttons:
            self.rng.choice(buttons).click()
        elif you.find("instructionsText"):
            you.press(Key.Key_Escape)

    def change_a_setting(self):
        self._trigger(QAction.isCheckable)

    def resize(self):
        self.you.window.resize(self.rng.randrange(700, 1500), self.rng.randrange(500, 1000))

    def wait(self):
        self.you.pause(self.rng.choice([1, 5, 20, 120]))

    def sit_down(self):
        """At any table and any point of its game: chance alone would seldom finish one."""
        if self.you.dialog:
            return
        rng, pad = self.rng, self.rng.random() < 0.2
        plain = yatzy.ruleset(rng.choice(yatzy.RULESET_IDS))
        varied = [{"bonus": rng.randrange(200)}, {"yatzy_points": 70}]
        varied += [] if plain.has_columns else [{"forced_order": True}]
        varied += [{"extra_yatzy": 50}] if plain.offers_extra_yatzy else []
        rules = yatzy.ruleset(plain.id, **rng.choice([{}] * 10 + varied))
        game = yatzy.Game.new(rules, rng.sample(NAMES, rng.choice([1, 2, 2, 3, 8])))
        levels = [None if pad else rng.choice([None] * 6 + [*LEVELS]) for _ in game.players]
        match = Match.new(
            game, levels=levels, seed=rng.randrange(999), take_back=rng.random() < 0.5
        )
        entries_left = rng.choice([0, 1, 1, 2, 4, 20, 200])
        while sum(sheet.open_count for sheet in match.game.sheets) > entries_left and not pad:
            match = match.play(random_move(match, rng))
        self.you.sit_at(Match.new(game, pad=True) if pad else self.you.store.save(match))

    def choose_a_file(self):
        dialog = self.you.dialog
        saving = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave
        files = sorted(self.folder.iterdir())
        if saving:
            self.you.choose_file(self.folder / str(len(files)))
        elif files:
            self.you.choose_file(self.rng.choice(files))
        else:
            dialog.reject()

    def _trigger(self, wanted):
        if not self.you.dialog:
            actions = self.you.window.menuBar().findChildren(QAction)
            named = [each for each in actions if each.objectName().endswith("Action")]
            action = self.rng.choice([a for a in named if a.isEnabled() and wanted(a)])
            self.seen[action.objectName().partition(":")[0]] += 1
            action.trigger()

    def _disable(self, name):
        for each in self.you.window.findChildren(QObject, name):
            each.setEnabled(False)


def footprint(application):
    gc.collect()
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    megabytes, widgets = pages * os.sysconf("SC_PAGESIZE") / 1e6, len(application.allWidgets())
    blocks = sys.getallocatedblocks()  # gc.get_objects breaks tuples that a thread is building
    return f"{megabytes:.0f} MB resident, {widgets} widgets, {blocks} blocks"


def main(steps=100_000, seed=0):
    complaints = []
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["YATZY_HOME"] = f"{scratch}/home"
        (files := Path(scratch, "files")).mkdir()
        application = QApplication(on_a_laptop())
        qInstallMessageHandler(
            lambda kind, context, text: text.startswith(OFFSCREEN_LACKS) or complaints.append(text)
        )
        sys.excepthook = lambda *error: complaints.append(sys.__excepthook__(*error) or error)
        with opened() as you:
            monkey = Monkey(you, seed, files)
            try:
                for step in range(1, steps + 1):
                    monkey.step()
                    assert not complaints, complaints
                    if step % max(1, steps // 20) == 0:
                        print(f"{step}: {footprint(application)}")
            except BaseException:
                print(f"Step {step}, after", *monkey.last_steps, sep="\n  ")
                raise
    print(dict(sorted(monkey.seen.items())))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
