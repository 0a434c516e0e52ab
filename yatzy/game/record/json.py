"""A record's JSON and the types of its values: whatever is wrong becomes a RecordError."""

import json
import reprlib
from typing import Any, TypeVar

from yatzy.game.record.errors import Cause, RecordError, malformed

T = TypeVar("T")

_TYPE_NAMES = {
    str: "a text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}
_REQUIRED: Any = object()


def parse(data: bytes) -> Any:
    """The JSON value, with its keys in lower case."""
    try:
        return json.loads(data, object_pairs_hook=_without_repeats, parse_float=_whole_if_exact)
    except UnicodeDecodeError as error:
        if error.end == len(error.object):
            raise RecordError(Cause.CUT_OFF, "the file is cut off") from None
        raise RecordError(Cause.ENCODING, "the file is not text in UTF-8 or UTF-16") from None
    except json.JSONDecodeError as error:
        raise _refusal(error) from None
    except RecursionError:
        raise RecordError(Cause.NOT_A_RECORD, "the file is nested too deeply") from None
    except RecordError:
        raise
    except ValueError:
        raise malformed("a number has too many digits") from None


def _refusal(error: json.JSONDecodeError) -> RecordError:
    text, rest = error.doc.strip(), error.doc[error.pos :].strip()
    if not text:
        return RecordError(Cause.EMPTY, "the file is empty")
    if text.startswith("{") and "}" not in rest:
        return RecordError(Cause.CUT_OFF, "the file is cut off", line=error.lineno)
    return RecordError(Cause.NOT_A_RECORD, f"the file is not JSON: {error.msg}", line=error.lineno)


class JsonObject:
    """A JSON object whose values are taken out one by one, each checked for its type."""

    def __init__(self, value: Any, name: str) -> None:
        self._name = name
        if type(value) is not dict:
            raise malformed(f"{name} must be an object, not {reprlib.repr(value)}")
        self._left = dict(value)

    def take(self, key: str, kind: type[T], default: T = _REQUIRED) -> T:
        value = self.optional(key, kind)
        if value is None and default is _REQUIRED:
            raise malformed(f'{self._name} has no "{key}"')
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
            raise malformed(f"{self._name} has the unknown key {reprlib.repr(key)}")

    def _checked(self, value: Any, kind: type[T], key: str, each: str = "") -> T:
        if type(value) is not kind:  # not isinstance: true is no number
            expected = _TYPE_NAMES[kind]
            raise malformed(f'{each}"{key}" must be {expected}, not {reprlib.repr(value)}')
        return value


def versioned(value: Any, format: str, newest: int, noun: str) -> tuple[JsonObject, int]:
    """The other keys of a file of this format, and its version."""
    name = value.pop("format", None) if isinstance(value, dict) else None
    if not isinstance(name, str) or as_id(name) != format:
        raise RecordError(Cause.NOT_A_RECORD, f"the file is not a Yatzy {noun}")
    keys = JsonObject(value, f"the {noun.split()[-1]}")
    version = keys.take("version", int)
    if version > newest:
        message = f"the file has version {reprlib.repr(version)} and needs a newer version of Yatzy"
        raise RecordError(Cause.NEWER, message)
    if version < 1:
        raise malformed(f"there is no version {version}")
    return keys, version


def lines(values: dict[str, Any]) -> list[str]:
    return [f'"{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in values.items()]


def block(brackets: str, lines: list[str], indent: str) -> str:
    inner = f",\n{indent}  ".join(lines)
    return f"{brackets[0]}\n{indent}  {inner}\n{indent}{brackets[1]}" if lines else brackets


def as_id(text: str) -> str:
    """The format's own words are read in any letter case."""
    return text.strip().lower()


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values = {}
    for key, value in pairs:
        if as_id(key) in values:
            raise malformed(f"the key {reprlib.repr(key)} appears twice")
        values[as_id(key)] = value
    return values


def _whole_if_exact(digits: str) -> float:
    """Some tools write 5 as 5.0."""
    number = float(digits)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number
