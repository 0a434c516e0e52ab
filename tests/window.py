"""The real window, worked by mouse and keys as a player would."""

import sqlite3
import time
from contextlib import closing, contextmanager

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QWidget

from yatzy import cli
from yatzy.game import Match
from yatzy.storage.database import FILE_NAME
from yatzy.ui import app

OFFSCREEN_LACKS = "This plugin does not support"  # how the offscreen platform's remarks begin
Key = Qt.Key
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


@contextmanager
def opened(*arguments):
    app.prepare(QApplication.instance())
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


class Player:
    def __init__(self, window):
        self.window, self.models = window, window.models
        self.model, self.settings = self.models.game, self.models.settings
        self.store = self.models.keeper.store
        self.activate()

    def quit(self):
        if self.window is not None:
            self.models.close()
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
        found = (self.dialog or self.window).findChildren(QWidget, name)
        return next((widget for widget in found if widget.isVisible()), None)

    def __getitem__(self, name):
        widget = self.find(name)
        assert widget is not None, f"no {name} is shown"
        return widget

    def text(self, name):
        return self[name].text()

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
            QTest.keyClick((self.dialog or self.window).windowHandle(), key, modifier)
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
        self.click(rules)
        self.click("start")

    def sit_at(self, game, **table):
        """Go on from a prepared position."""
        self.window.go.play(game if isinstance(game, Match) else Match.new(game, **table))
        settle()

    def index(self, row, seat=None):
        return self["sheet"].table.index_of(self.game.current if seat is None else seat, row)

    def points(self, row, seat=0):
        return self.index(row, seat).data(Qt.ItemDataRole.UserRole + 1)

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
            self.click("throw")
        self.click_cell(self.best_field())
