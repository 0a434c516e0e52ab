"""Why a record was refused, and where in the file."""

from enum import StrEnum

Place = tuple[str | int, ...]  # the keys and indexes that lead to a value

_LONGEST_MESSAGE = 160
_LONGEST_EXCERPT = 60


class Cause(StrEnum):
    """Why a game file was refused. Programs rely on these values, and on there being no more."""

    MISSING = "missing"
    UNREADABLE = "unreadable"  # the system would not hand the file out
    EMPTY = "empty"
    TOO_LARGE = "too_large"
    ENCODING = "encoding"
    CUT_OFF = "cut_off"
    NOT_A_RECORD = "not_a_record"  # with a `fault` if it is meant as one, but its JSON is broken
    NEWER = "newer"
    MALFORMED = "malformed"  # a record, but with a missing, unknown or wrong value
    ILLEGAL_MOVE = "illegal_move"


class Fault(StrEnum):
    """The slips that are common enough for the window to have words for them."""

    QUOTES = "quotes"  # a quotation mark is missing or of the wrong kind
    COMMA = "comma"  # missing, or one too many
    BRACKET = "bracket"  # missing, or one too many
    TRAILING = "trailing"  # more of a record follows the record's end
    OTHER = "other"
    OFFSET = "offset"  # a date does not say its time zone
    DATE = "date"  # no date, or one outside the years 1970 to 2999


class RecordError(ValueError):
    """A record that cannot be used.

    `move` is the number of the move at fault and `line` that of its line, both counted from 1.
    `excerpt` is a short piece of that line.
    """

    def __init__(
        self,
        cause: Cause,
        message: str,
        move: int | None = None,
        fault: Fault | None = None,
        place: Place = (),
    ) -> None:
        super().__init__(cause, message, move)
        self.cause, self.message, self.move = cause, message, move
        self.fault, self.place = fault, place
        self.line: int | None = None
        self.excerpt = ""

    def __str__(self) -> str:
        line = "" if self.line is None else f" (line {self.line})"
        return ("" if self.move is None else f"move {self.move}: ") + self.message + line

    def at(self, text: str, offset: int) -> "RecordError":
        """Note that the fault is at this offset of the text."""
        self.line = text.count("\n", 0, offset) + 1
        start = text.rfind("\n", 0, offset) + 1
        if offset - start > _LONGEST_EXCERPT:
            start = offset - _LONGEST_EXCERPT // 2
        piece = text[start : start + 2 * _LONGEST_EXCERPT].partition("\n")[0]
        plain = "".join(char if char.isprintable() else " " for char in piece)
        self.excerpt = _shortened(plain.strip(), _LONGEST_EXCERPT)
        return self


def malformed(message: str, *place: str | int, fault: Fault | None = None) -> RecordError:
    return RecordError(Cause.MALFORMED, _shortened(message, _LONGEST_MESSAGE), None, fault, place)


def _shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 3] + "..."
