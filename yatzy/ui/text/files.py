"""The words for game and sheet files, backups and the CSV export."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from yatzy.game import LEVELS, Mark
from yatzy.game.record import Cause, RecordError
from yatzy.rules.limits import MAX_LOWER_FIELDS, MAX_SHEET_NAME, RulesFault
from yatzy.storage.backup.automatic import EARLIER, AutomaticBackup, Loss, LossKind
from yatzy.storage.errors import BackupFault, Failure, Obstacle, Trouble
from yatzy.storage.merging import Arrival
from yatzy.ui.text import names
from yatzy.ui.text.language import listed, tr

if TYPE_CHECKING:
    from yatzy.storage.backup.restoring import Changes

_MOST_NAMES = 12


def arrival_note(arrival: Arrival) -> str:
    return {
        Arrival.NEW: "",
        Arrival.KNOWN: tr("You have this game already. This is its latest state."),
        Arrival.CONTINUED: tr("The file continues a game that you had."),
        Arrival.COPY: tr("The file's game went another way than yours, so it is kept as a copy."),
    }[arrival]


def arrivals_note(games: Counter[Arrival]) -> str:
    sentences = {
        Arrival.NEW: tr("%n game(s) added.", "", games[Arrival.NEW]),
        Arrival.CONTINUED: tr("%n game(s) brought up to date.", "", games[Arrival.CONTINUED]),
        Arrival.COPY: tr("%n game(s) kept as a copy beside yours.", "", games[Arrival.COPY]),
        Arrival.KNOWN: tr("You had %n game(s) already.", "", games[Arrival.KNOWN]),
    }
    return " ".join(sentence for arrival, sentence in sentences.items() if games[arrival])


def preview(changes: Changes) -> str:
    """What restoring a backup will do, a line for each kind of change."""
    games, back, sheets = changes.games, changes.undeleted, changes.sheets
    new, later = max(0, games[Arrival.NEW] - back), games[Arrival.CONTINUED]
    forked, known = games[Arrival.COPY], games[Arrival.KNOWN]
    counted = [
        (new, tr("%n game(s) will be added.", "", new)),
        (back, tr("%n game(s) that you deleted here will come back.", "", back)),
        (later, tr("%n game(s) will be brought up to date.", "", later)),
        (forked, tr("%n game(s) went another way there, and both ways are kept.", "", forked)),
        (known, tr("You have %n of its games already.", "", known)),
        (sheets, tr("%n sheet(s) of your own will be added or brought up to date.", "", sheets)),
    ]
    same = tr("Taken for the same people as here: {names}. You can undo that on the player's page.")
    people = [
        (changes.added, tr("New players: {names}.")),
        (changes.matched, same),
        ([f"{old} → {new}" for old, new in changes.renamed.items()], tr("New names: {names}.")),
    ]
    lines = [line for count, line in counted if count]
    lines += [line.format(names=_some(named)) for named, line in people if named]
    return "\n".join([*lines, tr("No game here is lost.")])


def _some(names: list[str]) -> str:
    more = [tr("and %n more", "players", len(names) - _MOST_NAMES)]
    return ", ".join(names[:_MOST_NAMES] + more) if len(names) > _MOST_NAMES else listed(names)


def backup_line(backup: AutomaticBackup) -> str:
    when = tr("Earlier games") if backup.number == EARLIER else names.date_text(backup.day)
    return " · ".join([when, tr("%n game(s)", "", backup.games)])


def loss_text(loss: Loss) -> str:
    what = {
        LossKind.DAMAGED: tr(
            "The saved games were damaged, so Yatzy starts afresh. They are kept in {path}"
        ),
        LossKind.EMPTIED: tr("The file with the saved games was emptied, so Yatzy starts afresh."),
        LossKind.GONE: tr("The saved games were moved or deleted, so Yatzy starts afresh."),
        LossKind.EARLIER: tr("The saved games were lost, and have not been restored yet."),
    }[loss.kind].format(path=loss.set_aside)
    if loss.running_kept:
        what += "\n" + tr("The game you were playing is kept.")
    if (backup := loss.backup) is None:
        return what
    offer = tr("There is a backup of {date} with %n game(s).", "", backup.games)
    return (
        what + (" " if loss.running_kept else "\n") + offer.format(date=names.date_text(backup.day))
    )


def failure_text(failure: Failure) -> str:
    if failure is Trouble.DAMAGED:
        return tr("The saved games are damaged.")
    if isinstance(failure, Trouble):
        return names.trouble(failure)
    return {
        Obstacle.NO_FOLDER: tr("There is no such folder."),
        Obstacle.READ_ONLY: tr("The folder cannot be written to."),
        Obstacle.IN_USE: tr(
            "The file is open in another program, or is write-protected. "
            "Close it there, or choose another name."
        ),
        Obstacle.IS_FOLDER: tr("A folder has that name already."),
        Obstacle.BAD_NAME: tr("A file cannot have that name."),
        Obstacle.OWN_FILE: tr("That file holds the saved games."),
        Obstacle.DISK_FULL: tr("The disk is full."),
        Obstacle.FAILED: tr("The disk reports a fault."),
        BackupFault.MISSING: tr("There is no such file."),
        BackupFault.UNREADABLE: tr("The file cannot be read."),
        BackupFault.EMPTY: tr("The file is empty."),
        BackupFault.TOO_LARGE: tr("The file is too large for a backup."),
        BackupFault.FOREIGN: tr("The file is not a Yatzy backup."),
        BackupFault.NEWER: tr("The file was written by a newer version of Yatzy."),
        BackupFault.DAMAGED: tr("The backup is damaged or cut off."),
    }[failure]


def refusal(error: RecordError) -> str:
    reason = {
        Cause.MISSING: tr("There is no such file."),
        Cause.UNREADABLE: tr("The file cannot be read."),
        Cause.EMPTY: tr("The file is empty."),
        Cause.TOO_LARGE: tr("The file is over 1 MB, which is too large for a game."),
        Cause.ENCODING: tr("The file is not text in UTF-8 or UTF-16."),
        Cause.CUT_OFF: tr("The file is cut off, or its last bracket is missing."),
        Cause.NOT_A_RECORD: (
            tr("The file does not hold a Yatzy game, or there is a slip in its text.")
            if error.line
            else tr("The file does not hold a Yatzy game.")
        ),
        Cause.NEWER: tr("The file was written by a newer version of Yatzy."),
        Cause.MALFORMED: tr("A value in the file is missing or wrong."),
        Cause.ILLEGAL_MOVE: tr("Move {number} is not possible under the game's rules."),
    }[error.cause].format(number=error.move)
    lines = [reason]
    if error.line is not None:
        lines.append(tr("Line {number}").format(number=error.line))
    # Whoever mends a file by hand needs its own words, which are English.
    if (error.line or 0) > 1 or error.cause in (Cause.MALFORMED, Cause.ILLEGAL_MOVE):
        lines.append(f"({error.message})")
    return "\n".join(lines)


def sheet_refusal(error: RecordError) -> str:
    if isinstance(error.__cause__, RulesFault):
        return f"{fault_text(error.__cause__)}\n({error.message})"
    if error.cause is Cause.TOO_LARGE:
        return tr("The file is over 1 MB, which is too large for a sheet.")
    if error.cause is not Cause.NOT_A_RECORD:
        return refusal(error)
    if not error.line:
        return tr("The file does not hold a Yatzy sheet.")
    reason = tr("The file does not hold a Yatzy sheet, or there is a slip in its text.")
    return "\n".join([reason, *refusal(error).splitlines()[1:]])


def fault_text(fault: RulesFault) -> str:
    """Why a sheet cannot be played."""
    field = names.row_name(fault.field)[:MAX_SHEET_NAME] if fault.field else ""
    return {
        "number": (
            tr("The field “{field}” pays more or less than a field can.")
            if fault.field
            else tr("A number on the sheet is too high or too low.")
        ),
        "name": tr("A name can have at most {count} characters."),
        "id": tr("The id of the field “{field}” is taken, or cannot be used."),
        "too_many_fields": tr("A sheet has room for {most} fields below the bonus."),
        "unfillable": tr("No throw of this sheet's dice can fill the field “{field}”."),
        "columns": tr(
            "Several columns do not go with saved throws, further Yatzys or a forced order."
        ),
        "extra_yatzy": tr("Further Yatzys need five dice and a field for five alike."),
        "saved_throws": tr("Saved throws go only with the dice and fields of Maxi Yatzy."),
    }[fault.fault].format(field=field, count=MAX_SHEET_NAME, most=MAX_LOWER_FIELDS)


def left_the_game() -> str:
    return tr("left", "a note on a player who left the game before its end")


def csv_words() -> dict[str, str]:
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
        "head_start": tr("Head start"),
        "left": left_the_game(),
        **names.built_in_fields(),
        **{level: names.level_name(level) for level in LEVELS},
        **{mark: names.mark_name(mark) for mark in Mark},
    }
