"""Each kind of move as a record spells it. These spellings must never change."""

import json
import reprlib
from functools import lru_cache
from typing import Any, assert_never

from yatzy.game.moves import Enter, Erase, Hold, Move, Show, TakeBack, Throw, Write
from yatzy.game.record.json import Keys, RecordError, malformed


@lru_cache(maxsize=4096)  # a game is written out anew after each of its moves
def move_text(move: Move) -> str:
    return json.dumps(_spelt(move), default=int)  # `default` takes NumPy's integers


def read_move(value: Any, number: int) -> Move:
    try:
        keys = Keys(value, "the move")
        move = _meant(keys)
        keys.finish()
    except RecordError as error:
        raise RecordError(error.cause, error.message, number) from None
    return move


def _spelt(move: Move) -> dict[str, Any]:
    match move:
        case Throw(faces):
            return {"move": "throw", "faces": faces}
        case Hold(positions):
            return {"move": "hold", "positions": sorted(positions)}
        case Enter(field):
            return {"move": "enter", "field": field}
        case TakeBack():
            return {"move": "take_back"}
        case Show(dice, throw):
            return {"move": "show", "dice": dice, "throw": throw}
        case Write(seat, field, points, extra):
            written = {"move": "write", "seat": seat, "field": field, "points": int(points)}
            return written | {"extra": True} if extra else written
        case Erase(seat, field):
            return {"move": "erase", "seat": seat, "field": field}
        case _:
            assert_never(move)


def _meant(keys: Keys) -> Move:
    match keys.take("move", str):
        case "throw":
            return Throw(keys.take_all("faces", int))
        case "hold":
            return Hold(frozenset(keys.take_all("positions", int)))
        case "enter":
            return Enter(keys.take("field", str))
        case "take_back":
            return TakeBack()
        case "show":
            return Show(keys.take_all("dice", int), keys.take("throw", int))
        case "write":
            cell = keys.take("seat", int), keys.take("field", str)
            return Write(*cell, keys.take("points", int), keys.take("extra", bool, False))
        case "erase":
            return Erase(keys.take("seat", int), keys.take("field", str))
        case kind:
            raise malformed(f"there is no kind of move {reprlib.repr(kind)}")
