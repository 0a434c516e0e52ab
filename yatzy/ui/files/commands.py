"""What the File menu does."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from yatzy.game import Match
from yatzy.game.names import tidy_name
from yatzy.game.record import (
    SHEET_SUFFIX,
    SUFFIX,
    RecordError,
    read_sheet,
    write_record,
    write_sheet,
)
from yatzy.game.record.files import replacing
from yatzy.game.series import Standing
from yatzy.model.app_context import AppContext
from yatzy.model.library.job import Job
from yatzy.rules import RuleSet
from yatzy.rules.limits import MAX_SHEET_NAME
from yatzy.storage.backup import SUFFIX as BACKUP_SUFFIX
from yatzy.storage.bulk_import import Imported
from yatzy.storage.columns import local_time
from yatzy.storage.errors import (
    Failure,
    WriteError,
    writing,
)
from yatzy.ui.files.dialogs import ask_open_path, ask_save_path
from yatzy.ui.files.restore import ask_to_restore, ask_which_backup
from yatzy.ui.files.separator import csv_separator
from yatzy.ui.text import names
from yatzy.ui.text.files import (
    arrival_note,
    arrivals_note,
    csv_words,
    failure_text,
    refusal,
    sheet_refusal,
)
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.dialogs import ask, show_list
from yatzy.ui.widgets.progress import ProgressDialog

if TYPE_CHECKING:
    from yatzy.advice.card import Card
    from yatzy.storage.backup.making import BackedUp
    from yatzy.storage.backup.people import Pair
    from yatzy.storage.backup.restoring import Changes

_SERIES_TO_PRINT = 10


class FileCommands(QObject):
    """Opens and saves games and sheets, backs up, exports and prints, and says how that went."""

    match_opened = Signal(object)  # a file's match, as it now stands in the library
    sheet_opened = Signal(str)  # the id under which a file's sheet is now kept
    noted = Signal(str)  # something the player should know

    def __init__(self, window: QWidget, context: AppContext) -> None:
        super().__init__(window)
        self._window, self._library, self._settings = window, context.library, context.settings
        self._sheets = context.sheets

    def choose_and_open(self) -> None:
        kind = tr("Yatzy games and sheets")
        self._ask_path(ask_open_path, [SUFFIX, SHEET_SUFFIX], kind, lambda path: self.open([path]))

    def open(self, paths: Iterable[Path]) -> None:
        """Of several games the last is shown, and one summary tells of them all."""
        paths = list(paths)
        self._open_sheets(sheets := [p for p in paths if p.suffix.lower() == SHEET_SUFFIX])
        match [path for path in paths if path not in sheets]:
            case []:
                pass
            case [path] if path.suffix.lower() == BACKUP_SUFFIX:
                self.offer_to_restore(path)
            case [path]:
                self._open_one(path)
            case several:
                job = self._library.import_files(several)
                failed = partial(self._tell, tr("The files were not opened"), "")
                self._watch(tr("Opening the files…"), job, self._report_import, failed)

    def save_as(self, match: Match, then: Callable[[], object] = lambda: None) -> None:
        """`then` is called once the file is written."""
        name = f"Yatzy {local_time(match.played):%Y-%m-%d %H.%M}{SUFFIX}"
        write = partial(self._write, partial(write_record, match))
        self._ask_path(ask_save_path, name, tr("Yatzy games"), lambda path: write(path) and then())

    def save_sheet(self, rules: RuleSet, then: Callable[[], object] = lambda: None) -> None:
        title = names.rules_name(rules)
        name = (re.sub(r'[\\/:*?"<>|]', " ", title).strip(" .") or "Yatzy") + SHEET_SUFFIX
        write = partial(self._write, partial(write_sheet, replace(rules, name=title)))
        self._ask_path(ask_save_path, name, tr("Yatzy sheets"), lambda path: write(path) and then())

    def export_history(self) -> None:
        def export(path: Path) -> None:
            job = self._library.export_csv(path, csv_words(), names.rules_title, csv_separator())
            report = partial(self._report, path)
            self._watch(tr("Exporting the history…"), job, report, report)

        self._ask_path(ask_save_path, "Yatzy.csv", tr("CSV files"), export)

    def back_up(self) -> None:
        def write(path: Path) -> None:
            job = self._library.back_up(path, self._settings.export())
            self._watch(tr("Backing up…"), job, self._report_backup, partial(self._report, path))

        name = f"Yatzy {date.today()}{BACKUP_SUFFIX}"
        self._ask_path(ask_save_path, name, tr("Yatzy backups"), write)

    def restore(self) -> None:
        """From one of the automatic backups, or from a file."""
        then = self.offer_to_restore
        choose = partial(self._ask_path, ask_open_path, [BACKUP_SUFFIX], tr("Yatzy backups"), then)
        if automatic := self._library.automatic_backups():
            ask_which_backup(self._window, automatic, then, choose)
        else:
            choose()

    def offer_to_restore(self, path: Path) -> None:
        """Say what the backup would add, and restore it if the player agrees."""

        def ask_first(changes: Changes) -> None:
            ask_to_restore(self._window, path, changes, partial(self._restore, path))

        failed = partial(self._tell, tr("Nothing was restored"), path.name)
        self._watch(tr("Reading the backup…"), self._library.preview(path), ask_first, failed)

    def print(self, match: Match | None, card: Card | None = None) -> None:
        from yatzy.ui.printing.dialog import PrintDialog  # loads the sheet's painter
        from yatzy.ui.printing.printed_sheet import PrintedSheet
        from yatzy.ui.sheet.series_block import SeriesBlock

        sheet = PrintedSheet.of_match(match, self._library.faces_of(match)) if match else None
        found = self._library.series.latest(_SERIES_TO_PRINT)
        if match and match.series:  # which may be an older one
            found.insert(0, Standing(self._library.series.games_with(match)))
        standings = {each.id: each for each in found if each.games}.values()
        blocks = [SeriesBlock(each, self._library.roster) for each in standings]
        dialog = PrintDialog(self._window, self._settings, sheet, blocks, self._sheets.ready, card)
        dialog.pdf_ready.connect(self._save_pdf)
        dialog.open()

    def _ask_path(self, ask_path: Callable[..., QWidget], *arguments: object) -> None:
        self._library.rest(True)
        ask_path(self._window, *arguments).destroyed.connect(lambda: self._library.rest(False))

    def _open_one(self, path: Path) -> None:
        try:
            arrival, match = self._library.import_match(self._library.read_game(path))
        except RecordError as error:
            ask(self._window, tr("This file cannot be opened"), f"{path.name}\n\n{refusal(error)}")
        else:
            self.match_opened.emit(match)
            self.noted.emit(arrival_note(arrival))

    def _open_sheets(self, paths: list[Path]) -> None:
        """All are kept, and the last is shown. One without a name is called as its file is."""
        id, refused = "", []
        for path in paths:
            try:
                rules = read_sheet(path)
            except RecordError as error:
                refused.append(f"{path.name}\n\n{sheet_refusal(error)}")
            else:
                name = rules.name or tidy_name(tidy_name(path.stem)[:MAX_SHEET_NAME])
                id = self._sheets.take(replace(rules, name=name))
        if id:
            self.sheet_opened.emit(id)
        if len(refused) == 1:
            ask(self._window, tr("This file cannot be opened"), refused[0])
        elif refused:
            show_list(
                self._window, tr("%n file(s) cannot be opened", "", len(refused)), "", refused
            )

    def _report_import(self, imported: Imported) -> None:
        summary = arrivals_note(imported.games)
        if imported.last is not None:
            self.match_opened.emit(imported.last)
        if imported.refused:
            title = tr("%n file(s) cannot be opened", "", len(imported.refused))
            lines = [f"{path.name}\n{refusal(error)}" for path, error in imported.refused]
            show_list(self._window, title, summary, lines)
        else:
            self.noted.emit(summary)

    def _report_backup(self, done: BackedUp) -> None:
        text = tr("The backup was saved, with %n game(s).", "", done.games)
        kept = tr(
            "The file that it replaces has something that is no longer here. It is kept as {name}."
        )
        self.noted.emit(f"{text} {kept.format(name=done.earlier.name)}" if done.earlier else text)

    def _restore(self, path: Path, joined: list[Pair]) -> None:
        def report(changes: Changes) -> None:
            self.noted.emit(
                " ".join([tr("The backup was restored."), arrivals_note(changes.games)]).strip()
            )

        failed = partial(self._tell, tr("Nothing was restored"), path.name)
        self._watch(tr("Restoring…"), self._library.restore(path, joined), report, failed)

    def _watch(
        self,
        title: str,
        job: Job,
        then: Callable[[Any], object],
        failed: Callable[[Failure], object],
    ) -> None:
        job.succeeded.connect(then)
        job.failed.connect(failed)
        ProgressDialog(self._window, title, job).open()

    def _save_pdf(self, pdf: bytes) -> None:
        def write(path: Path) -> None:
            with replacing(path) as file:
                file.write(pdf)

        self._ask_path(ask_save_path, "Yatzy.pdf", tr("PDF files"), partial(self._write, write))

    def _write(self, write: Callable[[Path], object], path: Path) -> bool:
        """Whether the file was written. The player is told either way."""
        try:
            self._library.refuse_own_file(path)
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
