"""Dice as people type them on the score pad: 55526, 5 5 5 2 6, 5-5-5-2-6 or 5,5,5,2,6."""

import unicodedata
from typing import Literal

from yatzy.rules import Dice


class BadDice(ValueError):
    """Typed dice with a character that is no face, or with too few or too many faces."""

    def __init__(self, fault: Literal["face", "few", "many"], found: str | int) -> None:
        super().__init__(
            f"{found!r} is no face" if fault == "face" else f"too {fault} dice: {found}"
        )
        self.fault, self.found = fault, found  # the wrong character, or the number of dice


def parse_dice(text: str, count: int) -> Dice:
    """The `count` faces in the text, or BadDice."""
    faces = []
    for char in unicodedata.normalize("NFKC", text):
        if char in "123456":
            faces.append(int(char))
        elif not is_separator(char):
            raise BadDice("face", char)
    if len(faces) != count:
        raise BadDice("few" if len(faces) < count else "many", len(faces))
    return tuple(faces)


def is_separator(char: str) -> bool:
    """Whether people put this character between dice."""
    plain = unicodedata.normalize("NFKC", char)
    return char.isspace() or plain in ",;./+" or unicodedata.category(char) in ("Pd", "Cf")
