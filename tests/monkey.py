"""Random input for the real window: python -m tests.monkey [STEPS [SEED]]

After each step the window must agree with the model and the stored game with both, and neither
Qt nor Python may have complained. The input is seeded; animations and computers keep their own
time, so a step falls into them at a different point from run to run. At the end it prints what it
has reached. Runs share no files, so several seeds can run side by side.
"""

import gc
import os
import random
import re
import sys
import tempfile
import time
from collections import Counter, deque
from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QPoint, QRegularExpression, Qt, qInstallMessageHandler
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QScrollArea,
    QSpinBox,
)

import yatzy
from tests.gallery import NAMES
from tests.playing import odd_sheet, random_move
from tests.sheets import STAIRS, TWINS, sheet
from tests.window import OFFSCREEN_LACKS, PLAIN, Key, on_a_laptop, opened, settle
from yatzy.advice.accuracy import accuracy, can_review
from yatzy.advice.effort import solve_seconds
from yatzy.advice.mistakes import ENDGAME, topics_under
from yatzy.game import LEVELS, Match
from yatzy.model.advice.advisor_service import is_solved
from yatzy.storage.errors import Trouble
from yatzy.storage.store import Store
from yatzy.ui.pages.game.player_menu import PlayerMenu

KEYS = [
    *[Key.Key_Space, Key.Key_Return, Key.Key_Down] * 4,
    *[Key.Key_Up, Key.Key_Left, Key.Key_Right, Key.Key_Tab, Key.Key_Backtab, Key.Key_Escape],
    *[Key.Key_F1, Key.Key_F2, Key.Key_H, Key.Key_End, Key.Key_Delete, Key.Key_Backspace],
    *"1234567 as&<",
]
# These reach beyond the test's folder: the user's application menu, and printers.
OUTSIDE = QRegularExpression("^(quitAction|launcherAction|printerButton)$")
LEADING_ON = (
    *("review", "reviewGame", "steps", "retryMistakes", "tryAgain", "openLesson"),
    *("gameOfTheDay", "dailyCalendar", "copyResult", "hint", "confirmHint", "spendSavedThrow"),
    *("followHint", "explain", "startPractice", "practiceWhy", "practiceBoard", "showAnswer"),
    *("nextPosition", "boardRival", "tryMoves", "boardPlay", "printCard", "newSheet", "addField"),
    *("saveSheet", "useRules", "undoEdit"),
)
TEXTS = ["", "0", "7", "25", "63", "150", "9999", "12345", "66666", "223356", "<b>&", "x" * 45]
# Each is solved in a moment.
OWN_SHEETS = [
    *(sheet(), sheet(STAIRS, TWINS, throws=4), sheet(TWINS, dice_count=6, bonus=0)),
    *(sheet(STAIRS, columns=(1, 2, 3, 4, 5, 6)), odd_sheet(4, columns=(1, 1)), odd_sheet(4)),
]
LONGEST_SOLVE = 1.5  # seconds


class Monkey:
    def __init__(self, you, seed, folder):
        self.you, self.rng, self.folder = you, random.Random(seed), folder
        self.seen, self.last_steps = Counter(), deque(maxlen=12)
        self.used = Counter()  # actions and controls
        self._checked = self._checked_sheets = None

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
            self.go_deeper: 5,
            self.visit_a_page: 2,
            self.fill_in: 6,
            self.change_a_price: 1.5,
            self.ask_why: 1.5,
            self.review_a_game: 0.5,
            self.open_a_file: 0.3,
        }
        (action,) = self.rng.choices(list(weights), list(weights.values()))
        for each in self.you.window.findChildren(QObject, OUTSIDE):
            each.setEnabled(False)
        if isinstance(self.you.dialog, QFileDialog):
            action = self.choose_a_file
        elif not self.you.dialog and not self.you.window.isActiveWindow():
            self.you.activate()
        elif self.rng.random() < 0.15 and self.you.find("instructionsText"):
            action = self.go_deeper  # there is little to do, and it is slow to draw
        self.last_steps.append((action.__name__, type(self.you.window.pages.top).__name__))
        action()
        settle()
        self._keep_solves_small()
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
        self._check_sheets()
        if you.find("practiceVerdict"):
            self.seen["endgame"] += len(you["sheet"].cells.game.players) > 1
        if not you.window.navigator.in_game:
            return
        self.seen["several columns"] += you.game.rules.has_columns
        self.seen["repriced"] += you.game.rules != you.game.start.rules
        self.seen[f"rules {you.game.rules.id}"] += 1
        self.seen[f"mode {you.model.match.mode.name.lower()}"] += 1
        self.seen["why"] += bool(you.find("whyText"))
        self.seen["coach"] += context.coach.can_close
        self.seen["computer's turn"] += bool(you.model.match.computer_to_move)
        self.seen["game over"] += you.game.is_over
        self.seen["tumbling"] += you.model.is_rolling
        you.assert_shows_the_model()
        if you.game.moves and you.game is not self._checked:
            assert you.stored_game() == you.game
            self._checked = you.game

    def click_a_control(self):
        if control := self._reach(QAbstractButton, QComboBox):
            self.you.click(control, double=self.rng.random() < 0.15)

    def fill_in(self):
        """Type into a field, or go to another entry of a drop-down."""
        if control := self._reach(QLineEdit, QComboBox):
            control.setFocus()
            if isinstance(control, QComboBox):
                key = self.rng.choice([Key.Key_Up, Key.Key_Down, Key.Key_Down])
                self.you.press(*[key] * self.rng.randint(1, 3))
            else:
                control.selectAll()
                QTest.keyClick(control, Key.Key_Delete)
                QTest.keyClicks(control, self.rng.choice(TEXTS))
                self.you.press(self.rng.choice([Key.Key_Tab, Key.Key_Return]))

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
        found = (b for b in you.window.findChildren(QAbstractButton) if b.isVisible())
        buttons = [each for each in found if each.objectName() in LEADING_ON and each.isEnabled()]
        if buttons:
            self._note(button := self.rng.choice(buttons))
            button.click()
        elif you.find("instructionsText"):
            you.press(Key.Key_Escape)

    def visit_a_page(self):
        """Those of learning and the editor, on any sheet that their links could pass on."""
        if self.you.dialog:
            return
        go, rng, name = self.you.window.navigator, self.rng, self.rng.choice(["", *NAMES[:2]])
        rules = self._any_rules()
        ways = [partial(go.learn, name, rules), partial(go.board, rules=rules), go.analyse]
        ways += [go.sheets] * 2 + [partial(go.card, rules)] * (not rules.has_columns)
        if accuracy(rules).is_reliable:
            topics = [None, *[ENDGAME] * 4, *topics_under(rules)]
            ways += [partial(go.practice, name, rules, rng.choice(topics))] * 2
        rng.choice(ways)()
        if self.you.find("practiceVerdict") and rng.random() < 0.7:
            self.you.wait(lambda: self.you.context.advisor.is_idle)  # for its position

    def ask_why(self):
        you = self.you
        if you.window.navigator.in_game and not you.dialog:
            for name in ("throw", "hint", "confirmHint", "explain"):
                if (button := you.find(name)) and button.isEnabled():
                    self._note(button)
                    button.click()
                    you.wait(lambda: you.context.advisor.is_idle and not you.model.is_rolling)

    def review_a_game(self):
        you = self.you
        games = [you.store.load(summary.id) for summary in you.store.history(limit=5)]
        games = [each for each in games if can_review(each.mode, each.game.rules)]
        if games and not you.dialog:
            you.window.navigator.review(self.rng.choice(games))
            you.wait(lambda: you.context.advisor.is_idle)
            if (button := you.find(self.rng.choice(["steps", "retryMistakes"]))) is not None:
                self._note(button)
                button.click()

    def change_a_price(self):
        you = self.you
        action = you.window.menuBar().findChild(QAction, "repriceAction")
        if action.isEnabled() and not you.dialog:
            you.menu("reprice")
            self.fill_in()
            if box := self._reach(QSpinBox):
                box.setFocus()
                box.setValue(self.rng.randrange(160))
            if you.dialog and self.rng.random() < 0.7:
                you.press(Key.Key_Return)

    def open_a_file(self):
        """As from the file manager: a sheet, whole or cut off, and any that were saved."""
        if not self.you.dialog:
            yatzy.write_sheet(self._any_rules(), path := self.folder / "sent.yatzy-sheet")
            if self.rng.random() < 0.2:
                os.truncate(path, self.rng.randrange(100))
            files = sorted(self.folder.iterdir())
            self.you.window.files.open(self.rng.sample(files, min(len(files), 2)))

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
        rng, pad, rules = self.rng, self.rng.random() < 0.25, self._any_rules()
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
            self._note(action)
            action.trigger()

    def _any_rules(self):
        rng = self.rng
        if rng.random() < 0.35:
            return rng.choice([*OWN_SHEETS, *filter(is_quick, self.you.context.sheets.ready)])
        plain = yatzy.ruleset(rng.choice(yatzy.RULESET_IDS))
        varied = [{"bonus": rng.choice([0, 200])}, {"yatzy_points": 70}]
        varied += [] if plain.has_columns else [{"forced_order": True}]
        varied += [] if plain.saves_throws or plain.extra_yatzy else [{"columns": (1, 2)}]
        varied += [{"extra_yatzy": 50}] if plain.offers_extra_yatzy else []
        rules = yatzy.ruleset(plain.id, **rng.choice([{}] * 10 + varied))
        return rules if is_quick(rules) else plain

    def _reach(self, *kinds):
        """Any such control in front, scrolled into view."""
        front = self.you.dialog or self.you.window.centralWidget()
        found = (each for kind in kinds for each in front.findChildren(kind))
        if not (controls := [each for each in found if each.isVisible() and each.isEnabled()]):
            return None
        control = self.rng.choice(controls)
        for area in front.findChildren(QScrollArea):
            if area.isAncestorOf(control):
                area.ensureWidgetVisible(control, 0, 0)
        self._note(control)
        return control

    def _note(self, control):
        name = control.objectName() or type(control).__name__
        self.used[re.sub(r"(?<=.)[\d_:].*", "", re.sub("^[0-9a-f]{16}$", "ownSheet", name))] += 1

    def _keep_solves_small(self):
        """A sheet in the editor loses fields before the pause in which its solve would begin."""
        draft = getattr(self.you.window.pages.top, "_draft", None)
        while draft and not self.you.dialog and not is_quick(draft.rules):
            draft.remove(self.rng.choice(draft.rules.layout[6:]).id)
            settle()

    def _check_sheets(self):
        sheets = self.you.context.sheets.all
        draft = getattr(self.you.window.pages.top, "_draft", None)
        if draft and draft.is_own:
            assert sheets[draft.key] == draft.rules
        if sheets != self._checked_sheets:
            with closing(Store(self.you.store.folder)) as store:
                assert store.sheets.all() == sheets
            self._checked_sheets = sheets
            self.seen["sheets stored"] += 1


def is_quick(rules):
    return solve_seconds(rules) <= LONGEST_SOLVE or is_solved(rules)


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
            monkey, began = Monkey(you, seed, files), time.monotonic()
            try:
                for step in range(1, steps + 1):
                    monkey.step()
                    assert not complaints, complaints
                    if step % max(1, steps // 20) == 0:
                        pace = step / (time.monotonic() - began)
                        print(f"{step}: {pace:.0f} steps/s, {footprint(application)}", flush=True)
            except BaseException:
                print(f"Step {step}, after", *monkey.last_steps, sep="\n  ")
                raise
    for title, counts in (("Steps spent at", monkey.seen), ("Used", monkey.used)):
        print(f"{title}:", ", ".join(f"{name} {count}" for name, count in sorted(counts.items())))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
