"""Strict reading of a record's JSON: whatever is wrong with it becomes a RecordError."""

import json
import reprlib
from enum import StrEnum
from typing import Any, TypeVar

T = TypeVar("T")

_TYPE_NAMES = {
    str: "a text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}
_REQUIRED: Any = object()


class Cause(StrEnum):
    """Why a game file was refused."""

    MISSING = "missing"
    UNREADABLE = "unreadable"  # the system would not hand the file out
    EMPTY = "empty"
    TOO_LARGE = "too_large"
    ENCODING = "encoding"
    CUT_OFF = "cut_off"
    NOT_A_RECORD = "not_a_record"
    NEWER = "newer"
    MALFORMED = "malformed"  # a record, but with a missing, unknown or wrong value
    ILLEGAL_MOVE = "illegal_move"


class RecordError(ValueError):
    """A record that cannot be used. `move` is the number of the move at fault, counted from 1."""

    def __init__(
        self, cause: Cause, message: str, move: int | None = None, line: int | None = None
    ) -> None:
        super().__init__(cause, message, move, line)
        self.cause, self.message, self.move, self.line = cause, message, move, line

    def __str__(self) -> str:
        return self.message if self.move is None else f"move {self.move}: {self.message}"


def parse(data: bytes) -> Any:
    """The JSON value in UTF-8, -16 or -32, with or without a byte-order mark."""
    try:
        text = data.decode(json.detect_encoding(data)).lstrip("\ufeff").rstrip()
    except UnicodeDecodeError as error:
        if error.reason in ("unexpected end of data", "truncated data"):
            raise RecordError(Cause.CUT_OFF, "the file is cut off") from None
        raise RecordError(Cause.ENCODING, "the file is not text in UTF-8 or UTF-16") from None
    if not text:
        raise RecordError(Cause.EMPTY, "the file is empty")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except RecordError:
        raise
    except RecursionError:
        raise RecordError(Cause.NOT_A_RECORD, "the file is nested too deeply") from None
    except json.JSONDecodeError as error:
        if text.lstrip().startswith("{") and text.count("{") > text.count("}"):
            raise RecordError(Cause.CUT_OFF, "the file is cut off") from None
        raise RecordError(Cause.NOT_A_RECORD, f"the file is not JSON: {error}") from None
    except ValueError:
        raise RecordError(Cause.MALFORMED, "a number has too many digits") from None


class JsonObject:
    """A JSON object whose values are taken out one by one, each checked for its type."""

    def __init__(self, value: Any, name: str) -> None:
        self._left = dict(_checked(value, dict, name))
        self._name = name

    def take(self, key: str, kind: type[T], default: T = _REQUIRED) -> T:
        value = self.optional(key, kind)
        if value is None and default is _REQUIRED:
            raise malformed(f'{self._name} has no "{key}"')
        return default if value is None else value

    def optional(self, key: str, kind: type[T]) -> T | None:
        value = self._left.pop(key, None)
        return None if value is None else _checked(value, kind, f'"{key}"')

    def take_all(self, key: str, kind: type[T], default: list[T] = _REQUIRED) -> tuple[T, ...]:
        values = self.take(key, list, default)
        return tuple(_checked(value, kind, f'each of "{key}"') for value in values)

    def finish(self) -> None:
        """Refuse what is left: a misspelt key must not pass for an option left out."""
        for key in self._left:
            raise malformed(f"{self._name} has the unknown key {reprlib.repr(key)}")


def malformed(message: str) -> RecordError:
    return RecordError(Cause.MALFORMED, message)


def _checked(value: Any, kind: type[T], name: str) -> T:
    if type(value) is not kind:  # not isinstance: true is no number
        raise malformed(f"{name} must be {_TYPE_NAMES[kind]}, not {reprlib.repr(value)}")
    return value


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, value in pairs:
        if key in values:
            raise malformed(f"the key {reprlib.repr(key)} appears twice")
        values[key] = value
    return values
