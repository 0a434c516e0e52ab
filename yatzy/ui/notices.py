"""The lines above the page that tell of saving and of files."""

from PySide6.QtCore import QElapsedTimer, Signal
from PySide6.QtWidgets import QFrame, QWidget

from yatzy.model.library.game_library import GameLibrary
from yatzy.ui.text import names
from yatzy.ui.text.files import loss_text
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.labels import Label, announce
from yatzy.ui.widgets.layouts import column, row

_READING_MS = 5000


class Notices(QWidget):
    """Shows the library's trouble for as long as it lasts, a loss of games, and passing news."""

    restore_wanted = Signal(object)  # the path of the backup on offer

    def __init__(self, library: GameLibrary) -> None:
        super().__init__()
        self._library = library
        self._saving, self._damage = Notice("notSaved", lasting=True), Notice("damage")
        self._restorer = Button("", self._restore, "main", "restoreBackup")
        self._damage.add_button(self._restorer)
        self._damage.closed.connect(library.accept_loss)
        self.news = Notice("notice")
        self.setLayout(column(self._saving, self._damage, self.news, gap=0))
        library.status_changed.connect(self.refresh)
        library.copied.connect(self._tell_of_copy)
        library.schedule.earlier_kept.connect(self._tell_of_earlier_backup)
        self.refresh()

    def refresh(self) -> None:
        trouble, loss = self._library.warning, self._library.loss
        text = tr("Games are not being saved. {reason} You can play on.")
        self._saving.say(text.format(reason=names.trouble(trouble)) if trouble else "")
        self._restorer.setText(tr("Restore the backup"))
        self._restorer.setVisible(bool(loss and loss.backup))
        self._damage.say(loss_text(loss) if loss else "")

    def _restore(self) -> None:
        if (loss := self._library.loss) and loss.backup:
            self.restore_wanted.emit(loss.backup.path)

    def _tell_of_earlier_backup(self) -> None:
        self.news.say(tr("An earlier backup has something that is no longer here, so it is kept."))

    def _tell_of_copy(self) -> None:
        self.news.say(tr("This game went on differently in another window. Yours is now a copy."))


class Notice(QFrame):
    """One line above the page that interrupts nothing."""

    closed = Signal()  # by the player

    def __init__(self, name: str, lasting: bool = False) -> None:
        super().__init__()
        self._text = Label(name=name)
        self._closer = Button("✕", self.hide, "link")
        self._closer.clicked.connect(self.closed)
        self._row = layout = row(self._text, self._closer, margin=6)
        layout.setStretch(0, 1)
        layout.insertSpacing(0, 8)
        self.setLayout(layout)
        self._closer.setHidden(lasting)
        self.setVisible(False)
        self._shown_for = QElapsedTimer()

    def add_button(self, button: Button) -> None:
        self._row.insertWidget(self._row.count() - 1, button)

    def end_if_read(self) -> None:
        if self.isVisible() and self._shown_for.hasExpired(_READING_MS):
            self.hide()

    def say(self, text: str) -> None:
        self._text.setText(text)
        self._closer.setAccessibleName(tr("OK"))
        self.setVisible(bool(text))
        self._shown_for.start()
        if text:
            announce(self, text)
