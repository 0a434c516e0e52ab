"""What the player is told about saving: the lines above the page, and the warning on closing."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from yatzy.game import Match
from yatzy.model.game_library import GameLibrary
from yatzy.ui.text import names
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.dialogs import Notice, ask
from yatzy.ui.widgets.layouts import column


class Notices(QWidget):
    def __init__(self, library: GameLibrary) -> None:
        super().__init__()
        self._library = library
        self._may_lose_games = False
        self._saving, self._damage = Notice("notSaved", lasting=True), Notice("damage")
        self.news = Notice("notice")
        self.setLayout(column(self._saving, self._damage, self.news, gap=0))
        library.trouble_changed.connect(self._show_trouble)
        library.set_aside.connect(self._tell_of_damage)
        library.copied.connect(self._tell_of_copy)

    def refresh(self) -> None:
        self._library.report()
        self._show_trouble()

    def may_close(self) -> bool:
        """If games would be lost, it asks, and closes the window itself once that is settled."""
        self._library.retry()
        store = self._library.store
        if self._may_lose_games or not store.unsaved:
            return True
        text = tr("%n game(s) could not be saved.", "", len(store.unsaved))
        answers = (
            (tr("Save as a file…"), lambda: self._save_to_files(list(store.unsaved))),
            (tr("Close anyway"), self._close_anyway),
        )
        ask(self, tr("Close without saving?"), f"{text} {names.trouble(store.trouble)}", *answers)
        return False

    def _save_to_files(self, matches: list[Match]) -> None:
        from yatzy.ui.files.commands import save_record

        if matches:
            save_record(self.window(), matches[0], lambda: self._save_to_files(matches[1:]))
        else:
            self._close_anyway()

    def _close_anyway(self) -> None:
        self._may_lose_games = True
        self.window().close()

    def _show_trouble(self) -> None:
        trouble = self._library.trouble
        text = tr("Games are not being saved. {reason} You can play on.")
        self._saving.say(text.format(reason=names.trouble(trouble)) if trouble else "")

    def _tell_of_damage(self, path: Path) -> None:
        text = tr("The saved games were damaged, so Yatzy starts afresh. They are kept in {path}")
        self._damage.say(text.format(path=path))

    def _tell_of_copy(self) -> None:
        self.news.say(tr("This game went on differently in another window. Yours is now a copy."))
