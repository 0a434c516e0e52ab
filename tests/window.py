"""The real window, worked by mouse and keys as a player would."""

import os
import sqlite3
import time
from contextlib import closing, contextmanager
from pathlib import Path

from PySide6.QtCore import QEvent, QSettings, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel, QScrollArea, QWidget

from yatzy import cli
from yatzy.game import Match
from yatzy.model.settings import Seat
from yatzy.storage.database import FILE_NAME
from yatzy.storage.store import Store
from yatzy.ui import app

# How the offscreen platform's remarks begin; the second on macOS.
OFFSCREEN_LACKS = ("This plugin does not support", "Populating font family aliases")
Key = Qt.Key
ROW_ID = Qt.ItemDataRole.UserRole
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def on_a_laptop():
    """Qt's arguments for an unseen screen of 1366x768. A colon would end the file's name."""
    screen = os.path.relpath(Path(__file__).with_name("laptop.json"))
    return ["yatzy", "-platform", f"offscreen:configfile={screen}"]


@contextmanager
def opened(*arguments):
    # Qt's file dialog remembers its state in the user's own settings.
    QSettings.setPath(QSettings.NativeFormat, QSettings.UserScope, os.environ["YATZY_HOME"])
    application = QApplication.instance()
    if not application.allWidgets():  # as in a new process, which styles each widget only once
        application.setStyleSheet("")
    app.prepare(application)
    player = Player(app.open_window(cli.parse(list(arguments))))
    try:
        yield player
    finally:
        player.quit()


@contextmanager
def locked(store):
    """Another program holds the database."""
    with closing(sqlite3.connect(store.folder / FILE_NAME)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


def settle():
    for _ in range(3):
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _sum(sheet, id):
    row, _, number = id.partition("@")
    if not number:
        return getattr(sheet, row)
    column, multiplier = sheet.columns[int(number) - 1], sheet.rules.columns[int(number) - 1]
    return column.total * multiplier if row == "column_total" else getattr(column, row)


class Player:
    def __init__(self, window):
        self.window, self.context = window, window.context
        self.model, self.settings = self.context.game, self.context.settings
        self.store = self.context.library._store
        self.activate()

    def quit(self):
        if self.window is not None:
            self.context.close()
            self.window.hide()
            self.window.deleteLater()
            self.window = None
            settle()

    def activate(self):
        self.window.activateWindow()
        settle()

    @property
    def game(self):
        return self.model.game

    @property
    def dialog(self):
        """The dialog or pop-up in front, if any."""
        shown = [each for each in self.window.findChildren(QDialog) if each.isVisible()]
        return QApplication.activePopupWidget() or (shown[-1] if shown else None)

    def find(self, name):
        """The visible widget of that name, or None."""
        found = self.window.findChildren(QWidget, name)
        return next((widget for widget in found if widget.isVisible()), None)

    def __getitem__(self, name):
        widget = self.find(name)
        assert widget is not None, f"no {name} is shown"
        return widget

    def text(self, name):
        return self[name].text()

    def texts(self):
        return [label.text() for label in self.window.findChildren(QLabel) if label.isVisible()]

    def answers(self):
        buttons = self.dialog.findChildren(QAbstractButton)
        return [button.text() for button in buttons if button.isVisible()]

    def choose_file(self, path):
        self["fileNameEdit"].setText(str(path))
        self.dialog.accept()
        settle()
        if not self.dialog and self.window.isVisible():
            self.activate()

    def click(self, target, point=None, double=False):
        """Through the window system, so that double clicks and modality are Qt's own."""
        widget = self[target] if isinstance(target, str) else target
        top = widget.window()
        click = QTest.mouseDClick if double else QTest.mouseClick
        click(top.windowHandle(), LEFT, PLAIN, widget.mapTo(top, point or widget.rect().center()))
        settle()

    def answer(self, text):
        """Press the button with this text in the dialog in front."""
        self.click(next(b for b in self.dialog.findChildren(QAbstractButton) if b.text() == text))
        if not self.dialog:
            self.activate()

    def press(self, *keys, modifier=PLAIN):
        for key in keys:
            front = self.dialog or self.window  # PySide needs it held while its handle is in use
            QTest.keyClick(front.windowHandle(), key, modifier)
            settle()

    def type(self, text):
        self.press(*text)

    def menu(self, name):
        action = self.window.menuBar().findChild(QAction, f"{name}Action")
        assert action.isEnabled(), f"{name} is greyed out"
        action.trigger()
        settle()

    def wait(self, done, seconds=90):
        deadline = time.monotonic() + seconds
        while not done():
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.002)
            settle()
        settle()

    def pause(self, milliseconds):
        end = time.monotonic() + milliseconds / 1000
        self.wait(lambda: time.monotonic() > end)

    def start(self, *names, rules="german"):
        for number, name in enumerate(names, 1):
            if not self.find(f"player{number}"):
                self.click("addPlayer")
            self[f"player{number}"].setText(name)
        if rules != self.context.setup.rules_id:
            self.choose_sheet(rules)
        self.click("start")

    def visit(self, name):
        """From the standings to a player's page."""
        self.menu("table")
        self.click(f"standing_{self.store.roster().named(name).id}")

    def choose_sheet(self, rules):
        for name in ("changeRules", rules, "useRules"):
            self.reach(name)

    def reach(self, name):
        """Scroll to a widget, and click it."""
        widget = self[name]
        for area in self.window.findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget, 0, 0)
        self.click(widget)

    def seat_computer(self, number, level):
        self.context.setup.set_seat(number - 1, Seat("", level))
        settle()

    def seat_menu(self, number, entry):
        self.click(f"seatMenu{number}")
        menu = self.dialog
        action = menu.findChild(QAction, f"{entry}Action")
        assert action.isEnabled(), f"{entry} is greyed out"
        self.click(menu, menu.actionGeometry(action).center())
        if not self.dialog:
            self.activate()

    def sit_at(self, game, **table):
        """Go on from a prepared position."""
        self.window.navigator.play(game if isinstance(game, Match) else Match.new(game, **table))
        settle()

    def index(self, row, seat=None):
        return self["sheet"].cells.index_of(self.game.current if seat is None else seat, row)

    def points(self, row, seat=0):
        return self.index(row, seat).data(ROW_ID + 1)

    def click_cell(self, row, seat=None, double=False):
        sheet, index = self["sheet"], self.index(row, seat)
        sheet.scrollTo(index)
        self.click(sheet.viewport(), sheet.visualRect(index).center(), double)

    def faces(self):
        count = self.game.rules.dice_count
        return tuple(self[f"die{number}"].property("face") for number in range(1, count + 1))

    def best_field(self):
        return max(self.game.choices, key=self.game.choices.get)

    def play_turn(self):
        """Throw until something scores or nothing can, and click the best field."""
        while self.game.throws_left and not any(self.game.choices.values()):
            self.click("spendSavedThrow" if self.game.next_throw_is_saved else "throw")
        self.click_cell(self.best_field())

    def play_to_the_end(self):
        while not self.game.is_over:
            moves = self.game.moves
            self.play_turn()
            assert self.game.moves != moves, "the clicks did nothing"

    def stored_game(self):
        """What another program finds on the disk."""
        with closing(Store(self.store.folder)) as store:
            return store.load(self.model.match.id).game

    def assert_shows_the_model(self):
        game, table = self.game, self["sheet"].model()
        count = len(game.rules.columns)
        first = table.columnCount() - len(game.players) * count
        for seat, sheet in enumerate(game.sheets):
            rows, columns = range(table.rowCount()), range(count)
            cells = [table.index(row, first + seat * count + n) for row in rows for n in columns]
            shown = {cell.data(ROW_ID): cell.data(ROW_ID + 1) for cell in cells}
            sums = {id: _sum(sheet, id) for id in shown.keys() - game.rules.fields}
            assert shown == dict.fromkeys(game.rules.fields) | sheet.entries | sums
        assert bool(self.find("result")) == game.is_over
        if game.is_over:
            return
        shown = self.faces()
        in_order = sorted if self.settings.sort_dice else list
        assert in_order(shown) == in_order(game.dice or (0,) * game.rules.dice_count)
        assert self.text("turnDisplay").startswith(game.players[game.current] + "\n")
        if not self.model.match.mode.has_real_dice:
            may_throw = game.can_throw and self.model.persons_turn
            button = self.find("throw")
            assert bool(button and button.isEnabled()) == (
                may_throw and not game.next_throw_is_saved
            )
            boxes = [self[f"hold{n + 1}"] for n in range(game.rules.dice_count)]
            ticked = {n for n, box in enumerate(boxes) if box.isChecked()}
            if self.settings.sort_dice:
                assert sorted(shown[n] for n in ticked) == sorted(game.dice[n] for n in game.held)
            else:
                assert ticked == game.held
