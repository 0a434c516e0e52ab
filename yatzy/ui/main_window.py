"""The main window: the menus, the notices and the pages."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from yatzy.game import Match
from yatzy.model.models import Models
from yatzy.ui import theme, words
from yatzy.ui.language import tr, use_language
from yatzy.ui.menus import Menus
from yatzy.ui.navigator import Navigator
from yatzy.ui.trail import Trail
from yatzy.ui.widgets.messages import Notice, ask
from yatzy.ui.widgets.surfaces import column, holding

SMALLEST = QSize(800, 600)
USUAL = QSize(1000, 700)


class MainWindow(QMainWindow):
    def __init__(self, models: Models) -> None:
        super().__init__()
        self.models, self._settings = models, models.settings
        self._may_lose_games = False
        self.setWindowTitle("Yatzy")
        self.setAcceptDrops(True)
        self._apply_look()

        self.trail = Trail()
        self._saving, self._news = Notice("notSaved", lasting=True), Notice("notice")
        self._damage = Notice("damage")
        notices = self._saving, self._damage, self._news
        self.setCentralWidget(holding(column(*notices, self.trail, gap=0)))
        self.go = Navigator(models, self.trail)
        self._menus = Menus(self, models, self.go)
        self.setMenuBar(self._menus)

        # Deferred, since the menu that asks for a new look is itself made afresh.
        self._new_look = QTimer(self, singleShot=True, interval=0)
        self._new_look.timeout.connect(self._rebuild)
        self._settings.changed.connect(self._follow_setting)
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_system)
        self.trail.arrived.connect(self._refresh_menus)
        models.game.changed.connect(self._refresh_menus)
        self.go.noted.connect(self._news.say)
        self.trail.leaving.connect(self._news.hide)
        models.keeper.trouble_changed.connect(self._show_trouble)
        models.keeper.set_aside.connect(self._tell_of_damage)
        models.keeper.copied.connect(self._tell_of_copy)
        models.keeper.report()

        remembered = QByteArray.fromBase64(self._settings.geometry.encode("ascii", "ignore"))
        if not self.restoreGeometry(remembered):
            self.resize(USUAL.boundedTo(self._room))

    def _apply_look(self) -> None:
        use_language(self._settings.language)
        theme.use_theme(self._settings.theme, self._settings.text_size)
        roomier = SMALLEST * ((100 + self._settings.text_size) / 200)
        self.setMinimumSize(roomier.boundedTo(self._room))

    @property
    def _room(self) -> QSize:
        """What the screen leaves inside the window's frame."""
        return self.screen().availableSize() - QSize(0, 40)

    def _follow_setting(self, name: str) -> None:
        self._refresh_menus()
        if name in ("language", "theme", "text_size"):
            self._new_look.start()

    def _follow_system(self) -> None:
        self._follow_setting("theme")

    def _rebuild(self) -> None:
        self._apply_look()
        self.go.rebuild()
        self._menus = Menus(self, self.models, self.go)
        self.setMenuBar(self._menus)
        self._show_trouble()

    def _refresh_menus(self) -> None:
        self._menus.refresh()

    def _show_trouble(self) -> None:
        trouble = self.models.keeper.trouble
        text = tr("Games are not being saved. {reason} You can play on.")
        self._saving.say(text.format(reason=words.trouble(trouble)) if trouble else "")

    def _tell_of_damage(self, path: Path) -> None:
        text = tr("The saved games were damaged, so Yatzy starts afresh. They are kept in {path}")
        self._damage.say(text.format(path=path))

    def _tell_of_copy(self) -> None:
        self._news.say(tr("This game went on differently in another window. Yours is now a copy."))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.trail.back()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(_files(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        for path in _files(event.mimeData()):
            self.go.open_file(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.models.keeper.retry()
        if self.models.keeper.store.unsaved and not self._may_lose_games:
            event.ignore()
            self._warn_before_closing()
            return
        self._settings.geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        self._new_look.stop()
        self.models.close()

    def _warn_before_closing(self) -> None:
        store = self.models.keeper.store
        text = tr("%n game(s) could not be saved.", "", len(store.unsaved))
        answers = (
            (tr("Save as a file…"), lambda: self._save_to_files(list(store.unsaved))),
            (tr("Close anyway"), self._close_anyway),
        )
        ask(self, tr("Close without saving?"), f"{text} {words.trouble(store.trouble)}", *answers)

    def _save_to_files(self, matches: list[Match]) -> None:
        from yatzy.ui.game_files import save_record

        if matches:
            save_record(self, matches[0], lambda: self._save_to_files(matches[1:]))
        else:
            self._close_anyway()

    def _close_anyway(self) -> None:
        self._may_lose_games = True
        self.close()


def _files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
