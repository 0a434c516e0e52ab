"""The game screen: passes the players' wishes to the model, and redraws from it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QWidget

from yatzy.game import Match, Throw
from yatzy.model.app_context import AppContext
from yatzy.ui.pages.game.dice_bar import DiceBar
from yatzy.ui.pages.game.pad_bar import PadBar
from yatzy.ui.pages.game.result import ResultPanel
from yatzy.ui.pages.game.sheet_panel import SheetPanel
from yatzy.ui.text import prompts
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.labels import announce
from yatzy.ui.widgets.layouts import Page, column, discard

Key = Qt.Key


class GamePage(Page):
    rematch_wanted = Signal()
    review_wanted = Signal()

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._context, self._model = context, context.game
        self._bar = DiceBar()
        self._pad: PadBar | None = None
        self._result: ResultPanel | None = None
        self._result_of: Match | None = None
        self._desk = SheetPanel(context)
        self._way_back = self.back_link()
        self._side = column(self._bar, self._way_back, gap=6)
        self._side.setStretch(0, 1)
        self.lay_out(self._side, self._desk)

        self._bar.throw_wanted.connect(self._throw)
        self._bar.hold_wanted.connect(self._model.toggle_hold)
        self._bar.settled.connect(self._refresh)
        self._bar.settled.connect(self._narrate)
        self._model.opened.connect(self._set_up)
        self._model.moved.connect(self._follow)
        context.coach.changed.connect(self._refresh)
        context.settings.changed.connect(self._apply_settings)

        self._on_key(Key.Key_Space, self._throw)
        self._on_key(Key.Key_Escape, self._desk.disarm)
        self._on_key(Key.Key_Down, partial(self._desk.sheet.step, 1), repeats=True)
        self._on_key(Key.Key_Up, partial(self._desk.sheet.step, -1), repeats=True)
        for number in range(1, 7):
            self._on_key(Key(Key.Key_0 + number), partial(self._digit, number))
        self._set_up()

    def place(self) -> str:
        return tr("Back to the game")

    def arrive(self) -> None:
        self._context.coach.prepare()
        self._context.computer.set_watched(True)
        self._refresh()
        self._place_focus()
        announce(self, prompts.prompt(self._model.match, None))

    def leave(self) -> None:
        self._context.computer.set_watched(False)

    def _set_up(self) -> None:
        self._bar.settle()
        if self._pad:
            discard(self._pad)
        self._pad = PadBar(self._model.game) if self._model.match.is_pad else None
        if self._pad:
            self._side.insertWidget(0, self._pad, 1)
            self._pad.dice_given.connect(self._model.give_dice)
            self._pad.done.connect(partial(self._desk.sheet.step, 1))
            self._pad.input.installEventFilter(self)

    def _apply_settings(self) -> None:
        if self.isVisible():
            self._context.coach.prepare()
            self._refresh()

    def _follow(self, before: Match) -> None:
        """Animation only shows what has already happened."""
        move = self._model.game.moves[-1]
        hurried = before.computer_to_move and self._context.settings.pace == "instant"
        if isinstance(move, Throw) and self._animated and not hurried:
            self._bar.tumble(before.game.free)
        elif not self._model.game.dice:
            self._bar.settle()
        self._refresh()
        if not self._model.game.dice:
            self._place_focus()
        if not self._bar.is_tumbling:
            self._narrate()
        if self._result and not before.game.is_over and self._animated:
            self._result.celebrate()

    @property
    def _animated(self) -> bool:
        hints = QApplication.styleHints()  # PySide needs it held while its part is in use
        wished_away = hints.accessibility().motionPreference() == Qt.MotionPreference.ReducedMotion
        return not (self._context.settings.reduce_motion or wished_away)

    def _narrate(self) -> None:
        announce(self, prompts.narration(self._model.match))

    def _refresh(self) -> None:
        game, hint, focused = self._model.game, self._context.coach.hint, self.focusWidget()
        hinted = hint.best.positions(game) if hint and not hint.best.field else frozenset()
        self._bar.show_game(game, self._model.persons_turn, hinted)
        self._bar.setVisible(not game.is_over and not self._pad)
        if self._pad:
            self._pad.show_game(game, hinted)
            self._pad.setVisible(not game.is_over)
        self._show_result()
        self._desk.refresh(settled=not self._bar.is_tumbling)
        if self.isVisible() and not (focused and focused.isEnabled() and focused.isVisible()):
            self._place_focus()

    def _show_result(self) -> None:
        match = self._model.match
        ended = match if match.game.is_over else None
        self._way_back.setVisible(ended is not None)
        if ended is self._result_of:
            return
        if self._result:
            discard(self._result)
        self._result, self._result_of = None, ended
        if ended:
            places = self._context.library.store.statistics.places(match.game.rules, match.id)
            self._result = ResultPanel(match, places)
            self._result.rematch_wanted.connect(self.rematch_wanted)
            self._result.review_wanted.connect(self.review_wanted)
            self._side.insertWidget(0, self._result, 1)
            self._result.show()

    def _place_focus(self) -> None:
        """On what is to be done next; on nothing while that is to watch or to read."""
        target: QWidget = self
        if self._model.persons_turn:
            throwing = self._bar.throw if self._bar.throw.isEnabled() else self._desk.sheet
            target = self._pad.input if self._pad else throwing
        target.setFocus()

    def _throw(self) -> None:
        if not self._bar.is_tumbling:
            self._model.throw()

    def _digit(self, number: int) -> None:
        if self._pad:
            self._pad.type(str(number))
        else:
            self._model.toggle_hold(number - 1)

    def _on_key(self, key: Key, action: Callable[[], object], repeats: bool = False) -> None:
        shortcut = QShortcut(QKeySequence(key), self, autoRepeat=repeats)
        shortcut.activated.connect(action)

    def event(self, event: QEvent) -> bool:
        """A focused box, button or drop-down keeps the keys that it is worked with."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            focused = self.focusWidget()
            pressable = isinstance(focused, QAbstractButton) and focused is not self._bar.throw
            listing = isinstance(focused, QComboBox) and event.key() != Key.Key_H
            if listing or (pressable and event.key() == Key.Key_Space):
                event.accept()
                return True
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The field for dice has no use for H or Ctrl+Z, so they stay Hint and Take back."""
        overriding = event.type() == QEvent.Type.ShortcutOverride
        return overriding and isinstance(event, QKeyEvent) and event.key() in (Key.Key_H, Key.Key_Z)
