"""Games to and from files: records, and the history as CSV."""

from collections.abc import Callable
from concurrent.futures import CancelledError
from pathlib import Path

from PySide6.QtWidgets import QWidget

from yatzy.game import LEVELS, Mark, Match
from yatzy.game.record import SUFFIX, Cause, RecordError, read_match, write_record
from yatzy.model.game_library import GameLibrary
from yatzy.model.worker import Worker
from yatzy.rules import RULESET_IDS, ruleset
from yatzy.storage import Arrival, Trouble
from yatzy.storage.csv_export import export_csv
from yatzy.ui.files.dialogs import ask_open_path, ask_save_path, not_written, writing
from yatzy.ui.text import names
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.dialogs import Dialog, ask
from yatzy.ui.widgets.progress import progress_bar


def choose_record(window: QWidget, then: Callable[[Path], object]) -> None:
    ask_open_path(window, SUFFIX, tr("Yatzy games"), then)


def take_in(window: QWidget, library: GameLibrary, path: Path) -> tuple[Match, str] | None:
    """The file's match as it now stands in the store, and what to say of it; None if refused."""
    try:
        arrival, match = library.store.import_match(read_match(path))
    except RecordError as error:
        ask(window, tr("This file cannot be opened"), f"{path.name}\n\n{_refusal(error)}")
        return None
    library.report()
    return match, {
        Arrival.NEW: "",
        Arrival.KNOWN: tr("You have this game already. This is its latest state."),
        Arrival.CONTINUED: tr("The file continues a game that you had."),
        Arrival.COPY: tr("The file's game went another way than yours, so it is kept as a copy."),
    }[arrival]


def _refusal(error: RecordError) -> str:
    reason = {
        Cause.MISSING: tr("There is no such file."),
        Cause.UNREADABLE: tr("The file cannot be read."),
        Cause.EMPTY: tr("The file is empty."),
        Cause.TOO_LARGE: tr("The file is over 1 MB, which is too large for a game."),
        Cause.ENCODING: tr("The file is not text in UTF-8 or UTF-16."),
        Cause.CUT_OFF: tr("The file is cut off."),
        Cause.NOT_A_RECORD: tr("The file does not hold a Yatzy game."),
        Cause.NEWER: tr("The file was written by a newer version of Yatzy."),
        Cause.MALFORMED: tr("A value in the file is missing or wrong."),
        Cause.ILLEGAL_MOVE: tr("Move {number} is not possible under the game's rules."),
    }[error.cause].format(number=error.move)
    # Whoever mends a file by hand needs its own words, which are English.
    detailed = error.cause in (Cause.MALFORMED, Cause.ILLEGAL_MOVE)
    return f"{reason}\n({error})" if detailed else reason


def save_record(window: QWidget, match: Match, then: Callable[[], object]) -> None:
    def write(path: Path) -> None:
        with writing(window, path):
            try:
                write_record(match, path)
            except RecordError as error:
                not_written(window, path, _refusal(error))
            else:
                then()

    name = f"Yatzy {match.played.astimezone():%Y-%m-%d %H.%M}{SUFFIX}"
    ask_save_path(window, name, tr("Yatzy games"), write)


def export_history(window: QWidget, library: GameLibrary, then: Callable[[], object]) -> None:
    def export(path: Path) -> None:
        _Export(window, library.store.folder, path, then).open()

    ask_save_path(window, "Yatzy.csv", tr("CSV files"), export)


class _Export(Dialog):
    def __init__(
        self, window: QWidget, folder: Path, path: Path, then: Callable[[], object]
    ) -> None:
        super().__init__(window, tr("Exporting the history…"))
        self._window, self._path, self._then = window, path, then
        self._bar = progress_bar(self.windowTitle(), "exportProgress")
        self.lay_out(self._bar)
        self._job = Worker(self)
        self._job.progressed.connect(self._show_progress)
        self._job.finished.connect(self._end)
        self._job.failed.connect(self._fail)
        self.finished.connect(self._job.stop)
        headings = _csv_words()
        self._job.start(lambda: export_csv(folder, path, headings, names.rules_title, self._count))

    def _count(self, done: int, games: int) -> None:
        if self._job.cancelled.is_set():
            raise CancelledError
        self._job.progressed.emit(done / max(1, games))

    def _show_progress(self, share: float) -> None:
        self._bar.setValue(round(100 * share))

    def _end(self, trouble: Trouble | None) -> None:
        self.accept()
        if trouble:
            not_written(self._window, self._path, names.trouble(trouble))
        else:
            self._then()

    def _fail(self, error: Exception) -> None:
        self.reject()
        if not isinstance(error, CancelledError):
            raise error


def _csv_words() -> dict[str, str]:
    fields = {field for rules in map(ruleset, RULESET_IDS) for field in rules.fields}
    return {
        "game": tr("Game"),
        "date": tr("Date"),
        "rules": tr("Rules"),
        "player": tr("Player"),
        "level": tr("Computer"),
        "place": tr("Place"),
        "total": tr("Total"),
        "upper_sum": tr("Upper sum"),
        "bonus": tr("Bonus"),
        "yatzy_bonus": tr("Further Yatzys"),
        "marks": tr("Notes"),
        "day": tr("Game of the day"),
        **{field: names.field_name(field) for field in fields},
        **{level: names.level_name(level) for level in LEVELS},
        **{mark: names.mark_name(mark) for mark in Mark},
    }
