"""The lines above the page that tell of saving and of files."""

from pathlib import Path

from PySide6.QtWidgets import QFrame, QWidget

from yatzy.model.game_library import GameLibrary
from yatzy.ui.text import names
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.labels import Label, announce
from yatzy.ui.widgets.layouts import column, row


class Notices(QWidget):
    """Shows the library's trouble for as long as it lasts, and passing news."""

    def __init__(self, library: GameLibrary) -> None:
        super().__init__()
        self._library = library
        self._told_of: Path | None = None
        self._saving, self._damage = Notice("notSaved", lasting=True), Notice("damage")
        self.news = Notice("notice")
        self.setLayout(column(self._saving, self._damage, self.news, gap=0))
        library.status_changed.connect(self.refresh)
        library.copied.connect(self._tell_of_copy)
        self.refresh()

    def refresh(self) -> None:
        trouble, path = self._library.trouble, self._library.set_aside
        text = tr("Games are not being saved. {reason} You can play on.")
        self._saving.say(text.format(reason=names.trouble(trouble)) if trouble else "")
        if path != self._told_of or not self._damage.isHidden():
            self._told_of = path
            text = tr(
                "The saved games were damaged, so Yatzy starts afresh. They are kept in {path}"
            )
            self._damage.say(text.format(path=path))

    def _tell_of_copy(self) -> None:
        self.news.say(tr("This game went on differently in another window. Yours is now a copy."))


class Notice(QFrame):
    """One line above the page that interrupts nothing."""

    def __init__(self, name: str, lasting: bool = False) -> None:
        super().__init__()
        self._text = Label(name=name)
        self._closer = Button("✕", self.hide, "link")
        layout = row(self._text, self._closer, margin=6)
        layout.setStretch(0, 1)
        layout.insertSpacing(0, 8)
        self.setLayout(layout)
        self._closer.setHidden(lasting)
        self.setVisible(False)

    def say(self, text: str) -> None:
        self._text.setText(text)
        self._closer.setAccessibleName(tr("OK"))
        self.setVisible(bool(text))
        if text:
            announce(self, text)
