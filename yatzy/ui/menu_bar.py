"""The menus: one table of actions and shortcuts."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QMenuBar

from yatzy.model.app_context import AppContext
from yatzy.model.settings import COACH_LIMITS, TEXT_SIZES
from yatzy.ui.navigator import Navigator
from yatzy.ui.text import names
from yatzy.ui.text.language import LANGUAGES, percent, tr
from yatzy.ui.widgets.dialogs import ask

Condition = Callable[[], object]
Role = QAction.MenuRole


class MenuBar(QMenuBar):
    def __init__(self, window: QMainWindow, context: AppContext, go: Navigator) -> None:
        super().__init__(window)
        self._window, self._context, self._go = window, context, go
        self._conditions: dict[QAction, Condition] = {}
        self._ticks: dict[QAction, Condition] = {}
        self._file_menu(self.addMenu(tr("&File")))
        self._game_menu(self.addMenu(tr("&Game")))
        self._settings_menu(self.addMenu(tr("&Settings")))
        self._help_menu(self.addMenu(tr("&Help")))
        context.game.changed.connect(self.refresh)
        context.settings.changed.connect(self.refresh)
        self.refresh()

    def _file_menu(self, menu: QMenu) -> None:
        add, go = partial(self._add, menu), self._go
        add("open", tr("&Open a game…"), "Ctrl+O", self._open)
        add("saveAs", tr("&Save the game as a file…"), "Ctrl+S", self._save, lambda: go.has_game)
        add("export", tr("&Export the history as CSV…"), "", go.export_history)
        add("print", tr("&Print or save as PDF…"), "Ctrl+P", self._print)
        menu.addSeparator()
        add("quit", tr("&Quit"), "Ctrl+Q", self._window.close).setMenuRole(Role.QuitRole)

    def _game_menu(self, menu: QMenu) -> None:
        add, go = partial(self._add, menu), self._go
        model, coach = self._context.game, self._context.coach

        def in_game(condition: Condition) -> Condition:
            return lambda: go.in_game and condition()

        over = in_game(lambda: model.game.is_over)
        undoable = in_game(lambda: model.match.can_take_back)
        reviewable = in_game(lambda: model.game.is_over and not model.match.is_pad)
        add("newGame", tr("&New game"), "Ctrl+N", go.new_game)
        add("rematch", tr("&Rematch"), "Ctrl+R", go.rematch, over)
        menu.addSeparator()
        add("takeBack", tr("&Take back"), "Ctrl+Z", model.take_back, undoable)
        add("hint", tr("&Hint"), "H", coach.ask_hint, in_game(lambda: coach.can_hint))
        add("review", tr("&Luck or skill?"), "Ctrl+L", go.review, reviewable)
        menu.addSeparator()
        add("unfinished", tr("&Unfinished games"), "Ctrl+Shift+G", go.unfinished)
        add("history", tr("H&istory"), "Ctrl+G", go.history)
        add("statistics", tr("&Statistics"), "Ctrl+T", go.statistics)

    def _help_menu(self, menu: QMenu) -> None:
        self._add(menu, "instructions", tr("&Instructions"), "F1", self._go.instructions)
        self._add(menu, "about", tr("&About Yatzy"), "", self._about).setMenuRole(Role.AboutRole)

    def _settings_menu(self, menu: QMenu) -> None:
        system = tr("As the system")
        languages = [("", system), *((code, name) for code, (name, _) in LANGUAGES.items())]
        themes = [("system", system), ("light", tr("Light")), ("dark", tr("Dark"))]
        paces = [("slow", tr("Slow")), ("normal", tr("Normal")), ("fast", tr("Fast"))]
        costly = tr("Speak up when a move costs over {points}")
        limits = [
            (n, costly.format(points=names.points(n)) if n else tr("Off")) for n in COACH_LIMITS
        ]
        self._one_of(menu, tr("&Language"), "language", languages)
        self._one_of(menu, tr("&Theme"), "theme", themes)
        self._one_of(
            menu, tr("Text &size"), "text_size", [(n, percent(n / 100)) for n in TEXT_SIZES]
        )
        self._switch(menu, tr("&Reduce motion"), "reduce_motion")
        menu.addSeparator()
        self._one_of(menu, tr("Computer's &pace"), "pace", [*paces, ("instant", tr("Instant"))])
        self._one_of(menu, tr("&Coach"), "coach_limit", limits)
        self._switch(menu, tr("Show &win chances"), "win_chances")
        menu.addSeparator()
        self._launcher = self._add(
            menu, "launcher", tr("In the application &menu"), "", self._toggle_launcher
        )
        self._launcher.setCheckable(True)
        menu.aboutToShow.connect(self._look_for_launcher)

    def refresh(self) -> None:
        for action, condition in self._conditions.items():
            action.setEnabled(bool(condition()))
        for action, condition in self._ticks.items():
            action.setChecked(bool(condition()))

    def _add(
        self,
        menu: QMenu,
        name: str,
        text: str,
        keys: str,
        do: Callable[[], object],
        condition: Condition | None = None,
    ) -> QAction:
        action = menu.addAction(text)
        action.setObjectName(f"{name}Action")
        action.setShortcut(QKeySequence(keys))
        action.setAutoRepeat(False)
        action.triggered.connect(lambda: do())
        if condition:
            self._conditions[action] = condition
        return action

    def _one_of(
        self, menu: QMenu, title: str, setting: str, options: Iterable[tuple[object, str]]
    ) -> None:
        submenu, settings = menu.addMenu(title), self._context.settings
        group = QActionGroup(submenu)
        for value, text in options:
            choose = partial(setattr, settings, setting, value)
            action = group.addAction(self._add(submenu, f"{setting}:{value}", text, "", choose))
            action.setCheckable(True)
            self._ticks[action] = partial(self._is_set, setting, value)

    def _switch(self, menu: QMenu, text: str, setting: str) -> None:
        is_on = partial(self._is_set, setting, True)
        action = self._add(
            menu, setting, text, "", lambda: setattr(self._context.settings, setting, not is_on())
        )
        action.setCheckable(True)
        self._ticks[action] = is_on

    def _is_set(self, setting: str, value: object) -> bool:
        return bool(getattr(self._context.settings, setting) == value)

    # What these need is imported on first use, to keep the start quick.
    def _open(self) -> None:
        from yatzy.ui.files.commands import choose_record

        choose_record(self._window, self._go.open_file)

    def _save(self) -> None:
        from yatzy.ui.files.commands import save_record

        save_record(self._window, self._context.game.match, self._go.note_saved)

    def _print(self) -> None:
        from yatzy.ui.printing.dialog import PrintDialog

        match = self._context.game.match if self._go.has_game else None
        PrintDialog(self._window, self._context.settings, match, self._go.note_saved).open()

    def _about(self) -> None:
        from yatzy.ui.about import show_about

        show_about(self._window)

    def _look_for_launcher(self) -> None:
        from yatzy.desktop import launcher

        self._launcher.setVisible(launcher.is_supported())
        self._launcher.setChecked(launcher.is_installed())

    def _toggle_launcher(self) -> None:
        from yatzy.desktop import launcher

        try:
            if launcher.is_installed():
                launcher.remove()
                self._go.noted.emit(tr("Yatzy was taken out of the application menu."))
            else:
                launcher.install()
                self._go.noted.emit(tr("Yatzy is now in the application menu."))
        except OSError as error:
            ask(self._window, tr("The application menu could not be changed"), str(error))
