"""`--self-test`: plays through the real window with throw-away data, and says what broke."""

import os
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from itertools import cycle
from typing import TypeVar

import wakepy  # noqa: F401 (the game imports it late, and would say nothing if that failed)
from PySide6.QtCore import QEvent, QEventLoop, QPointF, Qt
from PySide6.QtGui import QImage, QMouseEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QTextBrowser, QWidget

from yatzy.desktop import ICON_SIZES
from yatzy.desktop.console import readable_output
from yatzy.folders import resource
from yatzy.game.face import by_seat
from yatzy.model.app_context import AppContext
from yatzy.model.settings import Settings
from yatzy.rules import RULESET_IDS, ruleset
from yatzy.ui import app
from yatzy.ui.main_window import MainWindow
from yatzy.ui.printing.paper import pdf_of
from yatzy.ui.printing.printed_sheet import PrintedSheet
from yatzy.ui.sheet.view import SheetView
from yatzy.ui.sound import clips, device  # noqa: F401 (the import tries its compiled part)
from yatzy.ui.text import names
from yatzy.ui.text.language import LANGUAGES, tr
from yatzy.ui.widgets.controls import Choice

W = TypeVar("W", bound=QWidget)
_PATIENCE = 120  # seconds; a table may have to be solved on a slow machine


class SelfTestFailed(Exception):
    """A step of the self-test did not have its effect."""


def self_test(application: QApplication) -> int:
    errors: list[BaseException] = []
    sys.excepthook = lambda kind, error, trace: errors.append(error)  # those raised in slots
    with tempfile.TemporaryDirectory(prefix="yatzy-", ignore_cleanup_errors=True) as home:
        os.environ["YATZY_HOME"] = home
        app.prepare(application)
        window = MainWindow(AppContext(Settings({"reduce_motion": True, "pace": "instant"})))
        window.show()
        try:
            _Tour(window, errors).everything()
        except Exception as error:
            errors.append(error)
        window.context.close()
        window.hide()
    with readable_output():
        for each in errors:
            print("self-test failed:", "".join(traceback.format_exception(each)), file=sys.stderr)
        if not errors:
            print(f"self-test passed on {application.platformName()}")
    return 1 if errors else 0


class _Tour:
    def __init__(self, window: MainWindow, errors: list[BaseException]) -> None:
        self._window, self._model, self._errors = window, window.context.game, errors

    def everything(self) -> None:
        for size in ICON_SIZES:
            icon = QImage(str(resource("icons", f"yatzy-{size}.png")))
            _check(icon.width() == size, f"the icon of {size} pixels does not load")
        portrait = QSvgRenderer(str(resource("portraits", "cat.svg")))
        _check(portrait.isValid(), "the portraits do not load")
        _check("yatzy" in clips.Clips().samples, "the sounds do not load")
        self._read_instructions()
        self._play()
        self._press("review")
        self._wait("the review", lambda: self._window.findChild(QWidget, "verdict"))
        self._window.navigator.table()
        self._window.navigator.player(self._window.context.library.statistics.players()[0].id)
        self._window.navigator.daily()
        self._window.navigator.learn()
        self._window.navigator.practice("", self._model.game.rules)
        self._window.navigator.games()
        _check(len(self._window.context.library.history()) == 1, "the game was not stored")
        match = self._model.match
        sheet = PrintedSheet.of_match(match, by_seat(match))
        _check(pdf_of(sheet, "A4").startswith(b"%PDF"), "no PDF can be made")

    def _read_instructions(self) -> None:
        samples = set()
        # Each language and each rule set once. The last are the rules of the game that follows.
        for language, rules_id in reversed(list(zip(LANGUAGES, cycle(RULESET_IDS)))):
            self._switch_language(language)
            for name in ("changeRules", rules_id, "useRules", "instructions"):
                self._press(name)
            text = self._find(QTextBrowser, "instructionsText").toPlainText()
            _check(names.rules_name(ruleset(rules_id)) in text, f"no instructions for {rules_id}")
            sample = tr("Throw the dice")
            _check(sample not in samples, f"the language {language} does not load")
            samples.add(sample)
            self._window.pages.back()

    def _switch_language(self, language: str) -> None:
        old = self._window.pages.top
        self._window.context.settings.language = language
        self._wait(f"the language {language}", lambda: self._window.pages.top is not old)

    def _play(self) -> None:
        self._find(QLineEdit, "player1").setText("Anna")
        self._press("addComputer")
        self._find(Choice, "level2").choose("expert")
        self._press("start")
        sheet = self._find(SheetView, "sheet")
        for _ in self._model.game.rules.fields:
            self._throw()
            self._press("hold1")
            self._throw()
            _check(self._model.game.held == {0}, "the first die was not held")
            _check(self._model.game.throws_left == 1, "two clicks were not two throws")
            self._throw()
            choices = self._model.game.choices
            index = sheet.cells.index_of(0, max(choices, key=choices.__getitem__))
            _click(sheet.viewport(), QPointF(sheet.visualRect(index).center()))
            _check(not self._model.persons_turn, "a click on a field entered nothing")
            self._wait("the computer's turn", lambda: not self._model.match.computer_to_move)
        _check(self._find(QWidget, "result").isVisible(), "the result is not shown")

    def _throw(self) -> None:
        self._press("throw")
        if self._model.pending_throw:
            time.sleep(QApplication.doubleClickInterval() / 1000 + 0.05)
            self._press("throw")

    def _find(self, kind: type[W], name: str) -> W:
        widget = self._window.pages.top.findChild(kind, name)
        if widget is None:
            raise SelfTestFailed(f"the page has no {name}")
        return widget

    def _press(self, name: str) -> None:
        button = self._find(QAbstractButton, name)
        _click(button, QPointF(button.rect().center()))
        QApplication.processEvents()

    def _wait(self, what: str, done: Callable[[], object]) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not done():
            failure = self._window.context.advisor.failure
            _check(not failure and not self._errors, f"{what} failed: {failure or 'see above'}")
            _check(time.monotonic() < deadline, f"{what} never came")
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)
            time.sleep(0.002)


def _click(widget: QWidget, point: QPointF) -> None:
    left, plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for kind, held in (
        (QEvent.Type.MouseButtonPress, left),
        (QEvent.Type.MouseButtonRelease, Qt.MouseButton.NoButton),
    ):
        event = QMouseEvent(kind, point, widget.mapToGlobal(point), left, held, plain)
        QApplication.sendEvent(widget, event)


def _check(holds: object, otherwise: str) -> None:
    if not holds:
        raise SelfTestFailed(otherwise)
