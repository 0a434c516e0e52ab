"""What the File menu does."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from yatzy.game import Match
from yatzy.game.record import SUFFIX, RecordError, read_match, write_record
from yatzy.game.record.files import replacing
from yatzy.model.app_context import AppContext
from yatzy.storage.backup.automatic import SUFFIX as BACKUP_SUFFIX
from yatzy.storage.columns import local_time
from yatzy.storage.errors import (
    BackupError,
    Failure,
    StorageError,
    Trouble,
    WriteError,
    writing,
)
from yatzy.ui.files.dialogs import ask_open_path, ask_save_path
from yatzy.ui.files.separator import csv_separator
from yatzy.ui.text import names
from yatzy.ui.text.files import (
    arrival_note,
    arrivals_note,
    csv_words,
    failure_text,
    refusal,
)
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.dialogs import ask, show_list
from yatzy.ui.widgets.progress import ProgressDialog, Report

if TYPE_CHECKING:
    from yatzy.storage.backup import Restored
    from yatzy.storage.bulk_import import Imported

T = TypeVar("T")


class FileCommands(QObject):
    """Opens and saves game files, backs up, exports and prints, and says how that went."""

    match_opened = Signal(object)  # a file's match, as it now stands in the library
    noted = Signal(str)  # something the player should know

    def __init__(self, window: QWidget, context: AppContext) -> None:
        super().__init__(window)
        self._window, self._library, self._settings = window, context.library, context.settings

    def choose_and_open(self) -> None:
        ask_open_path(self._window, SUFFIX, tr("Yatzy games"), lambda path: self.open([path]))

    def open(self, paths: Iterable[Path]) -> None:
        """Of several games the last is shown, and one summary tells of them all."""
        match list(paths):
            case []:
                pass
            case [path] if path.suffix.lower() == BACKUP_SUFFIX:
                text = tr("Its games are added to yours. Nothing here is lost.")
                restore = tr("Restore"), partial(self.restore_from, path)
                ask(self._window, tr("Restore this backup?"), f"{path.name}\n\n{text}", restore)
            case [path]:
                self._open_one(path)
            case several:
                work = partial(self._library.import_files, several)
                failed = partial(self._tell, tr("The files were not opened"), "")
                self._add_games(tr("Opening the files…"), work, self._report_import, failed)

    def save_as(self, match: Match, then: Callable[[], object] = lambda: None) -> None:
        """`then` is called once the file is written."""
        name = f"Yatzy {local_time(match.played):%Y-%m-%d %H.%M}{SUFFIX}"
        write = partial(self._write, partial(write_record, match))
        ask_save_path(self._window, name, tr("Yatzy games"), lambda path: write(path) and then())

    def export_history(self) -> None:
        def export(path: Path) -> None:
            work = self._library.csv_export(path, csv_words(), names.rules_title, csv_separator())
            report = partial(self._report, path)
            self._run(tr("Exporting the history…"), work, report, report)

        ask_save_path(self._window, "Yatzy.csv", tr("CSV files"), export)

    def back_up(self) -> None:
        def report(games: int) -> None:
            self.noted.emit(tr("The backup was saved, with %n game(s).", "", games))

        def write(path: Path) -> None:
            work = self._library.backup(path, self._settings.export())
            self._run(tr("Backing up…"), work, report, partial(self._report, path))

        name = f"Yatzy {date.today()}{BACKUP_SUFFIX}"
        ask_save_path(self._window, name, tr("Yatzy backups"), write)

    def restore(self) -> None:
        kind, automatic = tr("Yatzy backups"), self._library.backups_folder
        ask_open_path(self._window, BACKUP_SUFFIX, kind, self.restore_from, automatic)

    def restore_from(self, path: Path) -> None:
        failed = partial(self._tell, tr("Nothing was restored"), path.name)
        work = partial(self._library.restore, path)
        self._add_games(tr("Restoring…"), work, self._finish_restoring, failed)

    def print(self, match: Match | None) -> None:
        from yatzy.ui.printing.dialog import PrintDialog  # loads the sheet's painter

        dialog = PrintDialog(self._window, self._settings, match)
        dialog.pdf_ready.connect(self._save_pdf)
        dialog.open()

    def _open_one(self, path: Path) -> None:
        try:
            arrival, match = self._library.import_match(read_match(path))
        except RecordError as error:
            ask(self._window, tr("This file cannot be opened"), f"{path.name}\n\n{refusal(error)}")
        else:
            self.match_opened.emit(match)
            self.noted.emit(arrival_note(arrival))

    def _report_import(self, imported: "Imported") -> None:
        summary = arrivals_note(imported.games)
        if imported.last is not None:
            self.match_opened.emit(imported.last)
        if imported.refused:
            title = tr("%n file(s) cannot be opened", "", len(imported.refused))
            lines = [f"{path.name}\n{refusal(error)}" for path, error in imported.refused]
            show_list(self._window, title, summary, lines)
        else:
            self.noted.emit(summary)

    def _finish_restoring(self, restored: "Restored") -> None:
        self._library.accept_loss()
        self._settings.merge(restored.settings)
        self.noted.emit(f"{tr('The backup was restored.')} {arrivals_note(restored.games)}".strip())

    def _add_games(
        self,
        title: str,
        work: Callable[[Report], T],
        then: Callable[[T], object],
        failed: Callable[[Failure], object],
    ) -> None:
        """A database that turns out damaged is set aside, and the work done on the new one."""

        def run(on_failure: Callable[[Failure], object]) -> None:
            self._library.expect_new_games()
            # Also after Cancel, which may have come too late.
            self._run(title, work, then, on_failure).finished.connect(self._library.note_new_games)

        def mend(failure: Failure) -> None:
            if failure is Trouble.DAMAGED:
                run(failed)
            else:
                failed(failure)

        run(mend)

    def _run(
        self,
        title: str,
        work: Callable[[Report], T],
        then: Callable[[T], object],
        failed: Callable[[Failure], object],
    ) -> ProgressDialog:
        def attempt(report: Report) -> Callable[[], object]:
            """On the other thread. It returns what the window's is to do next."""
            try:
                return partial(then, work(report))
            except StorageError as error:
                return partial(fail, error.trouble)
            except WriteError as error:
                return partial(fail, error.obstacle)
            except BackupError as error:
                return partial(fail, error.fault)

        def fail(failure: Failure) -> None:
            if failure is Trouble.DAMAGED:
                self._library.examine()
            failed(failure)

        dialog = ProgressDialog(self._window, title, attempt, lambda next_step: next_step())
        dialog.open()
        return dialog

    def _save_pdf(self, pdf: bytes) -> None:
        def write(path: Path) -> None:
            with replacing(path) as file:
                file.write(pdf)

        ask_save_path(self._window, "Yatzy.pdf", tr("PDF files"), partial(self._write, write))

    def _write(self, write: Callable[[Path], object], path: Path) -> bool:
        """Whether the file was written. The player is told either way."""
        try:
            with writing(path):
                write(path)
        except WriteError as error:
            self._report(path, error.obstacle)
        except RecordError as error:
            ask(self._window, tr("The file was not written"), f"{path}\n\n{refusal(error)}")
        else:
            self._report(path, None)
            return True
        return False

    def _report(self, path: Path, failure: Failure | None) -> None:
        if failure:
            self._tell(tr("The file was not written"), str(path), failure)
        else:
            self.noted.emit(tr("Saved as {name}.").format(name=path.name))

    def _tell(self, title: str, subject: str, failure: Failure) -> None:
        ask(self._window, title, f"{subject}\n\n{failure_text(failure)}".lstrip())
