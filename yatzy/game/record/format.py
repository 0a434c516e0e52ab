"""A match as the bytes of a record, and back. docs/game-files.md describes the format."""

import json
import re
import reprlib
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, date, datetime
from functools import lru_cache
from hashlib import blake2b
from typing import Any, TypeVar, assert_never

from yatzy.game.game import Game, setup_of
from yatzy.game.match import Match
from yatzy.game.mode import Mark, Mode
from yatzy.game.moves import (
    Enter,
    Erase,
    Hold,
    IllegalMove,
    Join,
    Leave,
    Move,
    Rename,
    Reprice,
    SetBonus,
    SetSaved,
    Show,
    TakeBack,
    Throw,
    Write,
    is_pad_move,
)
from yatzy.game.names import stored_names
from yatzy.game.record.errors import Cause, RecordError, malformed, reading
from yatzy.game.record.json import JsonObject, as_id, block, lines, parse, versioned
from yatzy.game.record.rules import rules_to_json, take_rules
from yatzy.game.series import Plan, Series
from yatzy.rules import OWN

FORMAT = "yatzy"
VERSION = 3

# The years 1970 to 2999 in any time zone. Counted in UTC, as dates are written, so that whatever
# is read can be read again.
_EARLIEST, _LATEST = datetime(1969, 12, 31, tzinfo=UTC), datetime(3000, 1, 2, tzinfo=UTC)

T = TypeVar("T")


def encode(played: Game | Match) -> bytes:
    """UTF-8, with one line for each key and each move."""
    game = played if isinstance(played, Game) else played.game
    head = {
        "format": FORMAT,
        "version": VERSION,
        **rules_to_json(game.setup.position.rules),
        "players": game.setup.players,
    }
    head |= _opening(game)
    if game.setup.fixed_turns:
        head["fixed_turns"] = True
    keys = lines(head)
    if isinstance(played, Match):
        keys.append(f'"match": {block("{}", lines(_match_details(played)), "  ")}')
    keys.append(f'"moves": {block("[]", list(map(_move_text, game.moves)), "  ")}')
    return f"{block('{}', keys, '')}\n".encode()


def decode(data: bytes) -> Match:
    """The match, replayed through the rules. A bare game gets a match around it."""
    record, version = versioned(parse(data), FORMAT, VERSION, "game record")
    moves = [_read_move(move, number) for number, move in enumerate(record.take("moves", list), 1)]
    details = record.optional("match", dict)
    game = _read_start(record, is_old_pad=version == 1 and any(map(is_pad_move, moves)))
    record.finish()
    try:
        game = game.replay(moves)
    except IllegalMove as error:
        raise RecordError(Cause.ILLEGAL_MOVE, str(error), error.number) from None
    match = _match_around(game) if details is None else _read_match(details, game)
    _check_moves_permitted(match)
    return match


def _match_around(game: Game) -> Match:
    """A match around a bare game. Equal games get the same id, and the same dice from here on."""
    # Not the record's own bytes: those change with the version of the format.
    id, details = rules_to_json(game.rules).values()
    content = [id, sorted(details.items()), game.setup.players]
    match_id = derived_id(json.dumps([*content, *_opening(game).values()]), *game.moves)
    pad = any(map(is_pad_move, game.moves))
    match = Match.new(game, seed=int(match_id, 16), take_back=TakeBack() in game.moves, pad=pad)
    return replace(match, id=match_id)


def derived_id(origin: str, *moves: Move) -> str:
    """An id that depends on nothing but its arguments."""
    text = "\n".join([origin, *map(_move_text, moves)])
    return blake2b(text.encode(), digest_size=16).hexdigest()


def _check_moves_permitted(match: Match) -> None:
    """RecordError if a move is of a kind that the match does not permit."""
    moves, on_pad = match.game.moves, match.mode.has_real_dice
    for number, move in enumerate(moves, 1):
        undoes_more = isinstance(move, TakeBack) and not isinstance(moves[number - 2], Enter)
        if not match.permits(move) or (undoes_more and not on_pad):
            raise RecordError(Cause.ILLEGAL_MOVE, "this match does not allow such a move", number)


def _opening(game: Game) -> dict[str, Any]:
    """The keys that say how the game began, without those that have their default."""
    start = game.setup.position
    entries = None if start.is_blank else [sheet.entries for sheet in start.sheets]
    return (
        _if_given("starter", start.starter or None)
        | _if_given("entries", entries)
        | _if_given("head_start", start.head_starts if any(start.head_starts) else None)
    )


def _match_details(match: Match) -> dict[str, Any]:
    optional = {
        "uncoached": sorted(match.uncoached),
        "helpers": sorted(match.helpers),
        "dated": match.is_dated,
        "series": match.series and series_to_json(match.series),
    }
    return {
        "id": match.id,
        "started": match.started.isoformat(),
        "played": match.played.isoformat(),
        "seed": str(match.seed),  # as a number, most JSON tools would round it
        "levels": match.levels,
        "take_back": match.take_back,
        "marks": sorted(match.marks),
        "helped": sorted(match.helped),
        "day": match.day and match.day.isoformat(),
    } | {key: value for key, value in optional.items() if value}


def series_to_json(series: Series) -> dict[str, Any]:
    plan = vars(series.plan) if series.plan else {}
    return {"id": series.id, "number": series.number} | {k: v for k, v in plan.items() if v}


def series_from_json(value: Any) -> Series | None:
    if value is None:
        return None
    keys = JsonObject(value, '"series"')
    id, number = _converted("id", _id, keys.take("id", str)), keys.take("number", int, 1)
    plan = keys.take("games", int, 0), keys.take("wins", int, 0), keys.take("name", str, "")
    keys.finish()
    if number < 1:
        raise malformed(f'"number" cannot hold {reprlib.repr(number)}')
    with reading():
        return Series(id, number, Plan(*plan) if any(plan) else None)


def _read_start(record: JsonObject, is_old_pad: bool) -> Game:
    rules = take_rules(record)
    with reading():
        players = stored_names(record.take_all("players", str))
        entries = record.take_all("entries", dict, [{}] * len(players))
        head_start = record.take_all("head_start", int, [0] * len(players))
        setup = setup_of(rules, players, entries, record.take("starter", int, 0), head_start)
    return Game.set_up(setup._replace(fixed_turns=record.take("fixed_turns", bool, is_old_pad)))


def _read_match(value: Any, game: Game) -> Match:
    details = JsonObject(value, '"match"')
    words = details.take_all("marks", str, [])
    marks = frozenset(_converted("marks", Mark, as_id(word)) for word in words)
    seats = list(range(len(game.players)))
    helped = _seats(details, "helped", seats, seats if Mark.HELPED in marks else [])
    given = details.take("levels", list, [None] * len(seats))
    if not all(level is None or isinstance(level, str) for level in given):
        message = f'each of "levels" must be a text or null, not {reprlib.repr(given)}'
        raise malformed(message)
    levels = [level and as_id(level) for level in given]
    day = details.optional("day", str)
    if day is not None and levels != [None]:
        raise malformed("a game of the day is played by one person")
    if day is not None and game.rules.id == OWN:
        raise malformed("a game of the day is played on a built-in sheet")
    with reading():
        match = Match.new(game, levels=levels, pad=Mode.of(marks, None).has_real_dice)
    match = replace(
        match,
        id=_converted("id", _id, details.take("id", str)),
        started=_moment(details, "started"),
        played=_moment(details, "played"),
        seed=_converted("seed", int, details.take("seed", str)),
        take_back=details.take("take_back", bool, False),
        marks=marks | {Mark.HELPED} if helped else marks,
        helped=helped,
        uncoached=_seats(details, "uncoached", seats, []),
        helpers=_seats(details, "helpers", seats, []),
        is_dated=details.take("dated", bool, False),
        series=series_from_json(details.optional("series", dict)),
        day=None if day is None else _converted("day", date.fromisoformat, day),
    )
    details.finish()
    if match.is_dated and not match.mode.has_real_dice:
        raise malformed('only a game on the score pad can be "dated"')
    return match


def _seats(details: JsonObject, key: str, seats: list[int], default: list[int]) -> frozenset[int]:
    given = frozenset(details.take_all(key, int, default))
    if not given <= set(seats):
        raise malformed(f'"{key}" cannot hold {reprlib.repr(sorted(given))}')
    return given


def _converted(key: str, read: Callable[[str], T], text: str) -> T:
    try:
        return read(text.strip())
    except ValueError:
        raise malformed(f'"{key}" cannot hold {reprlib.repr(text)}') from None


def _id(text: str) -> str:
    if not re.fullmatch(r"[0-9A-Za-z_-]{1,64}", text):
        raise ValueError(text)
    return text


def _moment(details: JsonObject, key: str) -> datetime:
    text = details.take(key, str)
    refused = f'"{key}" cannot hold {reprlib.repr(text)}'
    try:
        moment = datetime.fromisoformat(text.strip().upper())
    except ValueError:
        example = "2026-03-01T18:00:00+01:00"
        raise malformed(f"{refused}: write it like {example}") from None
    if moment.tzinfo is None:
        missing = "the offset is missing, such as +01:00 or Z after the time"
        raise malformed(f"{refused}: {missing}")
    if not _EARLIEST < moment < _LATEST:
        raise malformed(f"{refused}: the years are 1970 to 2999")
    return moment.astimezone(UTC)


@lru_cache(maxsize=4096)  # a game is written out anew after each of its moves
def _move_text(move: Move) -> str:
    """A move as JSON. Saved games and derived ids rely on it: it must never change."""
    return json.dumps(_move_to_json(move), default=int)  # `default` takes NumPy's integers


def _read_move(value: Any, number: int) -> Move:
    try:
        keys = JsonObject(value, "the move")
        move = _move_from_json(keys)
        keys.finish()
    except RecordError as error:
        raise RecordError(error.cause, error.message, number) from None
    return move


def _move_to_json(move: Move) -> dict[str, Any]:
    match move:
        case Throw(faces):
            return {"move": "throw", "faces": faces}
        case Hold(positions):
            return {"move": "hold", "positions": sorted(positions)}
        case Enter(field, seat):
            return {"move": "enter", "field": field} | _if_given("seat", seat)
        case TakeBack():
            return {"move": "take_back"}
        case Show(dice, throw):
            return {"move": "show", "dice": dice, "throw": throw}
        case Write(seat, field, points, extra, throws):
            written = {"move": "write", "seat": seat, "field": field, "points": int(points)}
            return written | _if_given("extra", extra or None) | _if_given("throws", throws)
        case Erase(seat, field, refund):
            erased = {"move": "erase", "seat": seat, "field": field}
            return erased | _if_given("refund", refund or None)
        case SetSaved(seat, count):
            return {"move": "set_saved", "seat": seat, "count": count}
        case Reprice(row, counts, points):
            return {"move": "reprice", "field": row, "points": points} | _if_given("counts", counts)
        case SetBonus(points, at):
            return {"move": "set_bonus", "bonus": points, "bonus_at": at}
        case Rename(seat, name):
            return {"move": "rename", "seat": seat, "name": name}
        case Leave(seat):
            return {"move": "leave", "seat": seat}
        case Join(name):
            return {"move": "join", "name": name}
        case _:
            assert_never(move)


def _if_given(key: str, value: object) -> dict[str, Any]:
    return {} if value is None else {key: value}


def _move_from_json(keys: JsonObject) -> Move:
    match keys.take_id("move"):
        case "throw":
            return Throw(keys.take_all("faces", int))
        case "hold":
            return Hold(frozenset(keys.take_all("positions", int)))
        case "enter":
            return Enter(keys.take_id("field"), keys.optional("seat", int))
        case "take_back":
            return TakeBack()
        case "show":
            return Show(keys.take_all("dice", int), keys.take("throw", int))
        case "write":
            cell = keys.take("seat", int), keys.take_id("field")
            points, extra = keys.take("points", int), keys.take("extra", bool, False)
            return Write(*cell, points, extra, keys.optional("throws", int))
        case "erase":
            return Erase(
                keys.take("seat", int), keys.take_id("field"), keys.take("refund", bool, False)
            )
        case "set_saved":
            return SetSaved(keys.take("seat", int), keys.take("count", int))
        case "reprice":
            counts: Any = as_id(keys.take("counts", str, "")) or None  # the move checks it
            return Reprice(keys.take_id("field"), counts, keys.take("points", int, 0))
        case "set_bonus":
            return SetBonus(keys.take("bonus", int), keys.take("bonus_at", int))
        case "rename":
            return Rename(keys.take("seat", int), keys.take("name", str))
        case "leave":
            return Leave(keys.take("seat", int))
        case "join":
            return Join(keys.take("name", str))
        case kind:
            raise malformed(f"there is no kind of move {reprlib.repr(kind)}")
