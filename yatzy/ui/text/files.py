"""The words for game files and the CSV export."""

from yatzy.game import LEVELS, Mark
from yatzy.game.record import Cause, RecordError
from yatzy.rules import RULESET_IDS, ruleset
from yatzy.storage.merging import Arrival
from yatzy.ui.text import names
from yatzy.ui.text.language import tr


def arrival_note(arrival: Arrival) -> str:
    return {
        Arrival.NEW: "",
        Arrival.KNOWN: tr("You have this game already. This is its latest state."),
        Arrival.CONTINUED: tr("The file continues a game that you had."),
        Arrival.COPY: tr("The file's game went another way than yours, so it is kept as a copy."),
    }[arrival]


def refusal(error: RecordError) -> str:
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


def csv_words() -> dict[str, str]:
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
