"""What the File menu does."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from yatzy.game import Match
from yatzy.game.record import SUFFIX, RecordError, read_match, write_record
from yatzy.game.record.files import replacing
from yatzy.model.app_context import AppContext
from yatzy.storage.errors import StorageError, Trouble, diagnosed
from yatzy.ui.files.dialogs import ask_open_path, ask_save_path
from yatzy.ui.text import names
from yatzy.ui.text.files import arrival_note, csv_words, refusal
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.dialogs import ask
from yatzy.ui.widgets.progress import ProgressDialog


class FileCommands(QObject):
    """Opens and saves game files, exports the history and prints, and says how that went."""

    match_opened = Signal(object)  # a file's match, as it now stands in the library
    noted = Signal(str)  # something the player should know

    def __init__(self, window: QWidget, context: AppContext) -> None:
        super().__init__(window)
        self._window, self._library, self._settings = window, context.library, context.settings

    def choose_and_open(self) -> None:
        ask_open_path(self._window, SUFFIX, tr("Yatzy games"), lambda path: self.open([path]))

    def open(self, paths: Iterable[Path]) -> None:
        for path in paths:
            try:
                arrival, match = self._library.import_match(read_match(path))
            except RecordError as error:
                text = f"{path.name}\n\n{refusal(error)}"
                ask(self._window, tr("This file cannot be opened"), text)
            else:
                self.match_opened.emit(match)
                self.noted.emit(arrival_note(arrival))

    def save_as(self, match: Match, then: Callable[[], object] = lambda: None) -> None:
        """`then` is called once the file is written."""
        name = f"Yatzy {match.played.astimezone():%Y-%m-%d %H.%M}{SUFFIX}"
        write = partial(self._write, partial(write_record, match))
        ask_save_path(self._window, name, tr("Yatzy games"), lambda path: write(path) and then())

    def export_history(self) -> None:
        def export(path: Path) -> None:
            work = partial(self._library.export_csv, path, csv_words(), names.rules_title)
            report = partial(self._report, path)
            ProgressDialog(self._window, tr("Exporting the history…"), work, report).open()

        ask_save_path(self._window, "Yatzy.csv", tr("CSV files"), export)

    def print(self, match: Match | None) -> None:
        from yatzy.ui.printing.dialog import PrintDialog  # loads the sheet's painter

        dialog = PrintDialog(self._window, self._settings, match)
        dialog.pdf_ready.connect(self._save_pdf)
        dialog.open()

    def _save_pdf(self, pdf: bytes) -> None:
        def write(path: Path) -> None:
            with replacing(path) as file:
                file.write(pdf)

        ask_save_path(self._window, "Yatzy.pdf", tr("PDF files"), partial(self._write, write))

    def _write(self, write: Callable[[Path], object], path: Path) -> bool:
        """Whether the file was written. The player is told either way."""
        try:
            with diagnosed(path.parent):
                write(path)
        except StorageError as error:
            self._report(path, error.trouble)
        except RecordError as error:
            self._not_written(path, refusal(error))
        else:
            self._report(path, None)
            return True
        return False

    def _report(self, path: Path, trouble: Trouble | None) -> None:
        if trouble:
            self._not_written(path, names.trouble(trouble))
        else:
            self.noted.emit(tr("The file was saved."))

    def _not_written(self, path: Path, reason: str) -> None:
        ask(self._window, tr("The file was not written"), f"{path}\n\n{reason}")
