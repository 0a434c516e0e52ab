"""A record's JSON and the types of its values: whatever is wrong becomes a RecordError."""

import json
import reprlib
from contextlib import suppress
from typing import Any, TypeVar

from yatzy.game.record.errors import Cause, Fault, RecordError, malformed

T = TypeVar("T")

_TYPE_NAMES = {
    str: "a text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}
_REQUIRED: Any = object()


def text_of(data: bytes) -> str:
    """From UTF-8, -16 or -32, with or without a byte-order mark. Lines end in a line feed."""
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if error.reason in ("unexpected end of data", "truncated data"):
            raise RecordError(Cause.CUT_OFF, "the file is cut off") from None
        refusal = RecordError(Cause.ENCODING, "the file is not text in UTF-8 or UTF-16")
        text = data.decode(encoding, "replace")
        if "yatzy" in text:  # in a picture, say, a line would mean nothing
            refusal.at(text, text.find("\ufffd"))
        raise refusal from None
    text = text.lstrip("\ufeff").rstrip("\0").rstrip()
    if not text:
        raise RecordError(Cause.EMPTY, "the file is empty")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def parse(text: str) -> Any:
    """The JSON value, with its keys in lower case."""
    from yatzy.game.record.lenient import LenientJson, whole_if_exact  # slow to import

    with suppress(ValueError, RecursionError):
        return json.loads(text, object_pairs_hook=_without_repeats, parse_float=whole_if_exact)
    return LenientJson(text).value


def locate(error: RecordError, text: str) -> None:
    """Give an error about a value the line of that value, or else of what should hold it."""
    from yatzy.game.record.lenient import LenientJson

    with suppress(RecordError):  # `json` takes a little more, such as -Infinity
        offsets, place = LenientJson(text).offsets if error.place else {}, error.place
        while place and place not in offsets:
            place = place[:-1]
        if place:
            error.at(text, offsets[place])


class JsonObject:
    """A JSON object whose values are taken out one by one, each checked for its type."""

    def __init__(self, value: Any, name: str, *place: str | int) -> None:
        self._name, self._place = name, place
        if type(value) is not dict:
            raise malformed(f"{name} must be an object, not {reprlib.repr(value)}", *place)
        self._left = dict(value)

    def take(self, key: str, kind: type[T], default: T = _REQUIRED) -> T:
        value = self.optional(key, kind)
        if value is None and default is _REQUIRED:
            raise self.wrong(key, f'{self._name} has no "{key}"')
        return default if value is None else value

    def optional(self, key: str, kind: type[T]) -> T | None:
        value = self._left.pop(key, None)
        return None if value is None else self._checked(value, kind, key)

    def take_all(self, key: str, kind: type[T], default: list[T] = _REQUIRED) -> tuple[T, ...]:
        values = self.take(key, list, default)
        return tuple([self._checked(value, kind, key, "each of ") for value in values])

    def take_id(self, key: str) -> str:
        return as_id(self.take(key, str))

    def finish(self) -> None:
        """Refuse what is left: a misspelt key must not pass for an option left out."""
        for key in self._left:
            raise self.wrong(key, f"{self._name} has the unknown key {reprlib.repr(key)}")

    def wrong(self, key: str, message: str, fault: Fault | None = None) -> RecordError:
        """The error for this key's value."""
        return malformed(message, *self._place, key, fault=fault)

    def _checked(self, value: Any, kind: type[T], key: str, each: str = "") -> T:
        if type(value) is not kind:  # not isinstance: true is no number
            expected = _TYPE_NAMES[kind]
            raise self.wrong(key, f'{each}"{key}" must be {expected}, not {reprlib.repr(value)}')
        return value


def as_id(text: str) -> str:
    """The format's own words are read in any letter case."""
    return text.strip().lower()


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values = {as_id(key): value for key, value in pairs}
    if len(values) < len(pairs):
        raise ValueError("a key appears twice")  # LenientJson says which, and where
    return values
