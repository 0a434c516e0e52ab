"""The menu bar."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QMenuBar

from yatzy.advice.accuracy import can_review
from yatzy.model.app_context import AppContext
from yatzy.model.settings import COACH_LIMITS, TEXT_SIZES, VOLUMES
from yatzy.ui.about import show_about
from yatzy.ui.actions import Action, actions, bind
from yatzy.ui.files.commands import FileCommands
from yatzy.ui.navigator import Navigator
from yatzy.ui.text import names
from yatzy.ui.text.language import LANGUAGES, percent, tr
from yatzy.ui.widgets.dialogs import ask

Condition = Callable[[], object]


class MenuBar(QMenuBar):
    """Connects the actions of `actions.py` and the settings to what carries them out.

    It lasts as long as the window, since macOS loses About and Quit with a replaced menu bar.
    """

    noted = Signal(str)  # something the player should know

    def __init__(
        self, window: QMainWindow, context: AppContext, navigator: Navigator, files: FileCommands
    ) -> None:
        super().__init__(window)
        self._window, self._context = window, context
        self._navigator, self._files = navigator, files
        self._menus: dict[str, QMenu] = {}
        self._items: dict[str, QAction] = {}
        self._conditions: dict[QAction, Condition] = {}
        self._ticks: dict[QAction, Condition] = {}
        self.translate()
        bind(window, "unfinished", navigator.unfinished)
        self._menus["settings"].aboutToShow.connect(self._look_for_launcher)
        self._menus["players"].aboutToShow.connect(self._list_players)
        for signal in (context.game.changed, context.settings.changed, navigator.page_changed):
            signal.connect(self._refresh)
        self._refresh()

    def translate(self) -> None:
        """Give every item its text in the current language. The first call creates the items."""
        self._actions = actions()
        self._fill_file_menu(self._menu(self, "file", tr("&File")))
        self._fill_game_menu(self._menu(self, "game", tr("&Game")))
        self._fill_settings_menu(self._menu(self, "settings", tr("&Settings")))
        self._fill_help_menu(self._menu(self, "help", tr("&Help")))

    def _fill_file_menu(self, menu: QMenu) -> None:
        add, files, navigator = partial(self._command, menu), self._files, self._navigator
        add("open", files.choose_and_open)
        add("saveAs", lambda: files.save_as(self._context.game.match), lambda: navigator.has_game)
        add("export", files.export_history)
        add("print", navigator.print)
        self._separator(menu, "beforeBackup")
        add("backUp", files.back_up)
        add("restore", files.restore)
        self._separator(menu, "beforeQuit")
        add("quit", self._window.close)

    def _fill_game_menu(self, menu: QMenu) -> None:
        add, navigator = partial(self._command, menu), self._navigator
        model, coach = self._context.game, self._context.coach

        def in_game(condition: Condition) -> Condition:
            return lambda: navigator.in_game and condition()

        reviewable = in_game(
            lambda: model.game.is_over and can_review(model.match.mode, model.game.rules)
        )
        add("newGame", navigator.new_game)
        add("rematch", navigator.rematch, in_game(lambda: model.game.is_over))
        self._separator(menu, "beforeMoves")
        add("takeBack", model.take_back, in_game(lambda: model.can_ask_to_take_back))
        add("reprice", self._reprice, in_game(lambda: model.pad.is_open))
        add("hint", coach.ask_hint, in_game(lambda: coach.can_hint))
        add("review", navigator.review, reviewable)
        players = self._menu(menu, "players", tr("Pla&yers"))
        self._conditions[players.menuAction()] = lambda: navigator.in_game
        self._separator(menu, "beforePages")
        add("table", navigator.table)
        add("games", navigator.games)
        add("practice", navigator.learn)
        add("board", navigator.analyse)

    def _fill_settings_menu(self, menu: QMenu) -> None:
        system = tr("As the system")
        languages = [("", system), *((code, name) for code, (name, _) in LANGUAGES.items())]
        themes = [("system", system), ("light", tr("Light")), ("dark", tr("Dark"))]
        sizes = [(size, percent(size / 100)) for size in TEXT_SIZES]
        paces = [("slow", tr("Slow")), ("normal", tr("Normal")), ("fast", tr("Fast"))]
        costly = tr("Speak up when a move costs over {points}")
        limits = [
            (n, costly.format(points=names.points(n)) if n else tr("Off")) for n in COACH_LIMITS
        ]
        self._one_of(menu, tr("&Language"), "language", languages)
        self._one_of(menu, tr("&Theme"), "theme", themes)
        self._one_of(menu, tr("Text &size"), "text_size", sizes)
        self._switch(menu, tr("&Reduce motion"), "reduce_motion")
        self._one_of(menu, tr("&Volume"), "volume", [(n, percent(n / 100)) for n in VOLUMES])
        self._separator(volume := self._menus["volume"], "beforeMute")
        self._switch(volume, tr("M&ute the sound"), "muted")
        self._separator(menu, "beforePlay")
        self._one_of(menu, tr("Computer's &pace"), "pace", [*paces, ("instant", tr("Instant"))])
        self._one_of(menu, tr("&Coach"), "coach_limit", limits)
        self._separator(coach := self._menus["coach_limit"], "beforeAskFirst")
        self._switch(coach, tr("&Ask before the move takes effect"), "coach_asks_first")
        self._switch(menu, tr("Show the &dice sorted"), "sort_dice")
        self._switch(menu, tr("Show &win chances"), "win_chances")
        self._separator(menu, "beforeLauncher")
        self._command(menu, "launcher", self._toggle_launcher).setCheckable(True)

    def _fill_help_menu(self, menu: QMenu) -> None:
        self._command(menu, "instructions", self._navigator.instructions)
        self._command(menu, "about", partial(show_about, self._window))

    def _refresh(self) -> None:
        # Only the score pad has it, so it is not shown greyed out in every other game.
        self._items["reprice"].setVisible(bool(self._conditions[self._items["reprice"]]()))
        for item, condition in self._conditions.items():
            item.setEnabled(bool(condition()))
        for item, condition in self._ticks.items():
            item.setChecked(bool(condition()))

    def _menu(self, parent: QMenuBar | QMenu, name: str, title: str) -> QMenu:
        if name not in self._menus:
            self._menus[name] = parent.addMenu(title)
        self._menus[name].setTitle(title)
        return self._menus[name]

    def _separator(self, menu: QMenu, name: str) -> None:
        if name not in self._items:
            self._items[name] = menu.addSeparator()

    def _item(self, menu: QMenu, name: str, action: Action, do: Callable[[], object]) -> QAction:
        if name not in self._items:
            self._items[name] = item = menu.addAction("")
            item.setObjectName(f"{name}Action")
            item.setMenuRole(action.role)
            item.setShortcuts([QKeySequence(key) for key in action.keys])
            item.setAutoRepeat(action.repeats)
            item.triggered.connect(lambda: do())
        self._items[name].setText(action.text)
        return self._items[name]

    def _command(
        self, menu: QMenu, name: str, do: Callable[[], object], condition: Condition | None = None
    ) -> QAction:
        item = self._item(menu, name, self._actions[name], do)
        if condition:
            self._conditions[item] = condition
        return item

    def _one_of(
        self, menu: QMenu, title: str, setting: str, options: Iterable[tuple[object, str]]
    ) -> None:
        submenu = self._menu(menu, setting, title)
        group = submenu.findChild(QActionGroup) or QActionGroup(submenu)
        for value, text in options:
            choose = partial(setattr, self._context.settings, setting, value)
            item = group.addAction(self._item(submenu, f"{setting}:{value}", Action(text), choose))
            item.setCheckable(True)
            self._ticks[item] = partial(self._is_set, setting, value)

    def _switch(self, menu: QMenu, text: str, setting: str) -> None:
        is_on, settings = partial(self._is_set, setting, True), self._context.settings
        item = self._item(
            menu, setting, Action(text), lambda: setattr(settings, setting, not is_on())
        )
        item.setCheckable(True)
        self._ticks[item] = is_on

    def _is_set(self, setting: str, value: object) -> bool:
        return bool(getattr(self._context.settings, setting) == value)

    def _list_players(self) -> None:
        """The menus of the columns' heads, for the keyboard."""
        from yatzy.ui.pages.game.player_menu import PlayerMenu

        menu, model = self._menus["players"], self._context.game
        menu.clear()
        for old in self._window.findChildren(PlayerMenu):
            old.deleteLater()
        for seat, name in enumerate(model.game.players):
            submenu = PlayerMenu(model, seat, self._window, self._context.library, keep=True)
            submenu.setTitle(name.replace("&", "&&"))
            menu.addMenu(submenu).setEnabled(not submenu.isEmpty())

    def _reprice(self) -> None:
        from yatzy.ui.pages.game.reprice_dialog import RepriceDialog

        RepriceDialog(self._window, self._context.game).open()

    def _look_for_launcher(self) -> None:
        from yatzy.desktop import launcher  # loads subprocess and shutil

        item = self._items["launcher"]
        item.setChecked(launcher.is_installed())
        item.setVisible(launcher.is_supported() and not launcher.is_packaged())

    def _toggle_launcher(self) -> None:
        from yatzy.desktop import launcher

        try:
            if launcher.is_installed():
                launcher.remove()
                self.noted.emit(tr("Yatzy was taken out of the application menu."))
            else:
                launcher.install()
                self.noted.emit(tr("Yatzy is now in the application menu."))
        except OSError as error:
            ask(self._window, tr("The application menu could not be changed"), str(error))
