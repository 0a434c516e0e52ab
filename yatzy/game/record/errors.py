"""Why a record was refused."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum

_LONGEST_MESSAGE = 160


class Cause(StrEnum):
    """Why a game file was refused. Programs rely on these values, and on there being no more."""

    MISSING = "missing"
    UNREADABLE = "unreadable"  # the system would not hand the file out
    EMPTY = "empty"
    TOO_LARGE = "too_large"
    ENCODING = "encoding"
    CUT_OFF = "cut_off"
    NOT_A_RECORD = "not_a_record"  # with a `line` if its JSON is broken
    NEWER = "newer"
    MALFORMED = "malformed"  # a record, but with a missing, unknown or wrong value
    ILLEGAL_MOVE = "illegal_move"


class RecordError(ValueError):
    """A record that cannot be used. The `move` or the `line` at fault counts from 1."""

    def __init__(
        self, cause: Cause, message: str, move: int | None = None, line: int | None = None
    ) -> None:
        super().__init__(cause, message, move, line)
        self.cause, self.message, self.move, self.line = cause, message, move, line

    def __str__(self) -> str:
        line = "" if self.line is None else f" (line {self.line})"
        return ("" if self.move is None else f"move {self.move}: ") + self.message + line


def malformed(message: str) -> RecordError:
    if len(message) > _LONGEST_MESSAGE:
        message = message[: _LONGEST_MESSAGE - 3] + "..."
    return RecordError(Cause.MALFORMED, message)


@contextmanager
def reading() -> Iterator[None]:
    """Turn a ValueError, as for wrong rules, names or levels, into a RecordError."""
    try:
        yield
    except RecordError:
        raise
    except ValueError as error:
        raise malformed(str(error)) from error
