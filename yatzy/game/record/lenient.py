"""Reads a record's JSON as editors and mail programs leave it, or says where it is broken.

Python's `json` is much quicker, so this runs only for a file that it or the format refuses.
"""

import json
import math
import re
import reprlib
from typing import Any, NoReturn

from yatzy.game.record.errors import Cause, Fault, Place, RecordError, malformed

_CURLY = "\u201c\u201d\u201e\u201f\u00ab\u00bb"
_QUOTE = f"[\"'\u2018\u2019{_CURLY}]"
_GAP = "\\s\u200b\u200e\u200f\u2060\ufeff"
_TOKEN = re.compile(
    rf"""(?:[{_GAP}]|(?<=\n)>[> ]*+)*+  # with the marks of a quoted mail
    (?P<token>
        "(?P<text>(?:[^"\\\n]|\\.)*+)"
      | [{_CURLY}](?P<curly>(?:[^"{_CURLY}\\\n]|\\.)*+)["{_CURLY}]
      | [][{{}}:,]
      | (?P<word>[^][{{}}:,{_GAP}]++)
      | \Z
    )""",
    re.VERBOSE,
)
_SIGNATURE = re.compile(rf"format{_QUOTE}?\W{{1,20}}yatzy", re.IGNORECASE)
_START = re.compile(rf"\{{[{_GAP}>]*+{_QUOTE}")
_PART_OF_A_RECORD = re.compile(
    rf"{_QUOTE}(?:format|version|rules|house_rules|players|match|moves?){_QUOTE}\s*+:", re.I
)
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*+)(?:\.[0-9]++)?(?:[eE][-+]?[0-9]++)?")
_WORDS = {"true": True, "false": False, "null": None, "nan": math.nan, "infinity": math.inf}
_DEEPEST = 50
_MESSAGES = {
    Fault.QUOTES: 'a quotation mark (") is missing or of the wrong kind',
    Fault.COMMA: "a comma is missing, or one too many",
    Fault.BRACKET: "a bracket is missing, or one too many",
    Fault.TRAILING: "more of a record follows the end of the record",
    Fault.OTHER: "the JSON is broken",
}


class LenientJson:
    """The `value` in a text, and the `offsets` at which its parts begin.

    It passes over what has only one reading: a comma before a closing bracket, curly quotes,
    any kind of space, capitals in keys and in true, false and null, and a mail around the record.
    """

    def __init__(self, text: str) -> None:
        self._text = text
        self._is_signed = bool(_SIGNATURE.search(text))
        self.offsets: dict[Place, int] = {}
        start = _START.search(text) if self._is_signed else None
        if start and (lost := _PART_OF_A_RECORD.search(text, 0, start.start())):
            self._fail(Fault.BRACKET, lost.start())
        self._found = self._token_at(start.start() if start else 0)
        self._previous = self._offset
        if self._token != "{":
            self._fail(Fault.BRACKET, self._offset)
        self.value = self._value(())
        if self._token in (",", "]", "}"):
            self._fail(Fault.COMMA if self._token == "," else Fault.BRACKET, self._previous)
        if more := _PART_OF_A_RECORD.search(text, self._offset):
            self._fail(Fault.TRAILING, more.start())

    @property
    def _token(self) -> str:
        return self._found["token"]

    @property
    def _offset(self) -> int:
        return self._found.start("token")

    def _token_at(self, offset: int) -> re.Match[str]:
        found = _TOKEN.match(self._text, offset)
        assert found, "any character begins a token"
        return found

    def _advance(self) -> None:
        self._previous, self._found = self._offset, self._token_at(self._found.end())

    def _value(self, place: Place) -> Any:
        self.offsets.setdefault(place, self._offset)
        if len(place) > _DEEPEST:
            raise RecordError(Cause.NOT_A_RECORD, "the file is nested too deeply")
        if self._token == "{":
            return self._object(place)
        if self._token == "[":
            return self._list(place)
        word = self._found["word"]
        if word and word.lower() in _WORDS:
            value: Any = _WORDS[word.lower()]
        elif word and _NUMBER.fullmatch(word):
            try:
                value = json.loads(word, parse_float=whole_if_exact)
            except ValueError:
                raise malformed("a number has too many digits").at(
                    self._text, self._offset
                ) from None
        else:
            return self._string()
        self._advance()
        return value

    def _string(self) -> str:
        inner = self._found["curly"] if self._found["text"] is None else self._found["text"]
        if inner is None:
            word = self._found["word"] or ""
            is_text = word[:1].isalpha() or re.match(_QUOTE, word)
            fault = Fault.COMMA if self._token == "," else Fault.QUOTES if is_text else Fault.OTHER
            self._fail_here(fault, self._offset)
        try:
            text: str = json.loads(f'"{inner}"', strict=False)
        except ValueError:
            self._fail(Fault.OTHER, self._offset)
        self._advance()
        return text

    def _object(self, place: Place) -> dict[str, Any]:
        values: dict[str, Any] = {}
        self._advance()
        while self._token != "}":
            if self._token in ("{", "]") or (self._token == "," and not values):
                self._fail(Fault.BRACKET, self._previous)
            offset, key = self._offset, self._string().strip().lower()
            if key in values:
                raise malformed(f"the key {reprlib.repr(key)} appears twice").at(self._text, offset)
            if self._token != ":":
                self._fail_here(Fault.OTHER, offset)
            self._advance()
            self.offsets[(*place, key)] = offset
            values[key] = self._value((*place, key))
            if not self._token and isinstance(values[key], dict) and "moves" in values[key]:
                self._fail(Fault.BRACKET, offset)  # never closed, so it took in all that follows
            self._pass_comma("}")
        self._advance()
        return values

    def _list(self, place: Place) -> list[Any]:
        values: list[Any] = []
        self._advance()
        while self._token != "]":
            if self._token == "}":
                self._fail(Fault.BRACKET, self._previous)
            values.append(self._value((*place, len(values))))
            if self._token == ":":  # a key: either its { is missing, or this list's ]
                in_moves = place == ("moves",)
                self._fail(Fault.BRACKET, self._previous if in_moves else self.offsets[place])
            self._pass_comma("]")
        self._advance()
        return values

    def _pass_comma(self, closer: str) -> None:
        if self._token == ",":
            self._advance()
        elif self._token != closer:
            is_bracket = self._token in ("]", "}", ":")
            self._fail_here(Fault.BRACKET if is_bracket else Fault.COMMA, self._previous)

    def _fail_here(self, fault: Fault, offset: int) -> NoReturn:
        """The token is not what was due. The file's end and a lost quote are the likely causes."""
        text = self._text
        if not re.search(r"[\n\]}]", text[self._offset :]):
            message = "the file is cut off, or lacks its last closing bracket"
            raise RecordError(Cause.CUT_OFF, message).at(text, len(text))
        line = text[text.rfind("\n", 0, offset) + 1 :].partition("\n")[0].replace('\\"', "")
        self._fail(Fault.QUOTES if line.count('"') % 2 else fault, offset)

    def _fail(self, fault: Fault, offset: int) -> NoReturn:
        if not self._is_signed:
            raise RecordError(Cause.NOT_A_RECORD, "the file is not a Yatzy game record")
        raise RecordError(Cause.NOT_A_RECORD, _MESSAGES[fault], fault=fault).at(self._text, offset)


def whole_if_exact(digits: str) -> float:
    """Some tools write 5 as 5.0."""
    number = float(digits)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number
