"""A match as the bytes of a record, and back. docs/game-files.md describes the format."""

import json
import re
import reprlib
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, date, datetime
from hashlib import blake2b
from typing import Any, TypeVar

from yatzy.game.match import Match
from yatzy.game.mode import Mark, Mode
from yatzy.game.moves import IllegalMove, Move, PadMove, TakeBack
from yatzy.game.record.json import Cause, Keys, RecordError, malformed, parse
from yatzy.game.record.moves import move_text, read_move
from yatzy.game.state import Game
from yatzy.rules import RuleSet, house_rules, ruleset

FORMAT = "yatzy"
VERSION = 1

T = TypeVar("T")


def encode(played: Game | Match) -> bytes:
    """UTF-8, with one line for each key and each move."""
    game = played if isinstance(played, Game) else played.game
    head = {
        "format": FORMAT,
        "version": VERSION,
        "rules": game.rules.id,
        "house_rules": house_rules(game.rules),
        "players": game.players,
    }
    lines = _lines(head)
    if isinstance(played, Match):
        lines.append(f'"match": {_block("{}", _lines(_table(played)), "  ")}')
    lines.append(f'"moves": {_block("[]", list(map(move_text, game.moves)), "  ")}')
    return f"{_block('{}', lines, '')}\n".encode()


def decode(data: bytes) -> Match:
    """The match, replayed through the rules. A bare game is given a table."""
    record = _opened(parse(data))
    moves = [read_move(move, number) for number, move in enumerate(record.take("moves", list), 1)]
    table = record.optional("match", dict)
    try:
        game = Game.new(_read_rules(record), record.take_all("players", str))
        record.finish()
        game = game.replay(moves)
        match = table_for(game) if table is None else _read_table(Keys(table, '"match"'), game)
    except RecordError:
        raise
    except IllegalMove as error:
        raise RecordError(Cause.ILLEGAL_MOVE, str(error), error.number) from None
    except ValueError as error:  # rules, names and levels say themselves what is wrong
        raise malformed(str(error)) from None
    check_table(match)
    return match


def table_for(game: Game) -> Match:
    """A match around a bare game. Equal games get the same id, and the same dice from here on."""
    # Not the record's own bytes: those change with the version of the format.
    content = json.dumps([game.rules.id, sorted(house_rules(game.rules).items()), game.players])
    match_id = derived_id(content, *game.moves)
    pad = any(isinstance(move, PadMove) for move in game.moves)
    match = Match.new(game, seed=int(match_id, 16), take_back=TakeBack() in game.moves, pad=pad)
    return replace(match, id=match_id)


def derived_id(origin: str, *moves: Move) -> str:
    """An id that depends on nothing but its arguments."""
    text = "\n".join([origin, *map(move_text, moves)])
    return blake2b(text.encode(), digest_size=16).hexdigest()


def check_table(match: Match) -> None:
    """RecordError if a move does not belong at the match's table."""
    for number, move in enumerate(match.game.moves, 1):
        if not match.permits(move):
            raise RecordError(Cause.ILLEGAL_MOVE, "this table does not allow such a move", number)


def _table(match: Match) -> dict[str, Any]:
    return {
        "id": match.id,
        "started": match.started.isoformat(),
        "played": match.played.isoformat(),
        "seed": str(match.seed),  # as a number, most JSON tools would round it
        "levels": match.levels,
        "take_back": match.take_back,
        "marks": sorted(match.marks),
        "day": match.day and match.day.isoformat(),
    }


def _lines(values: dict[str, Any]) -> list[str]:
    return [f'"{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in values.items()]


def _block(brackets: str, lines: list[str], indent: str) -> str:
    inner = f",\n{indent}  ".join(lines)
    return f"{brackets[0]}\n{indent}  {inner}\n{indent}{brackets[1]}" if lines else brackets


def _opened(value: Any) -> Keys:
    if not isinstance(value, dict) or value.pop("format", None) != FORMAT:
        raise RecordError(Cause.NOT_A_RECORD, "the file is not a Yatzy game record")
    record = Keys(value, "the record")
    version = record.take("version", int)
    if version > VERSION:
        message = f"the record has version {version} and needs a newer version of Yatzy"
        raise RecordError(Cause.NEWER, message)
    if version < 1:
        raise malformed(f"there is no version {version}")
    return record


def _read_rules(record: Keys) -> RuleSet:
    house = Keys(record.take("house_rules", dict, {}), '"house_rules"')
    rules = ruleset(
        record.take("rules", str),
        bonus=house.optional("bonus", int),
        bonus_at=house.optional("bonus_at", int),
        strict_scratch=house.take("strict_scratch", bool, False),
        forced_order=house.take("forced_order", bool, False),
    )
    house.finish()
    return rules


def _read_table(table: Keys, game: Game) -> Match:
    marks = frozenset(_meaning("marks", mark, Mark) for mark in table.take_all("marks", str, []))
    levels = table.take("levels", list, [None] * len(game.players))
    if not all(level is None or isinstance(level, str) for level in levels):
        raise malformed(f'each of "levels" must be a text or null, not {reprlib.repr(levels)}')
    day = table.optional("day", str)
    if day is not None and levels != [None]:
        raise malformed("a game of the day is played by one person")
    match = replace(
        Match.new(game, levels=levels, pad=Mode.of(marks, None).has_real_dice),
        id=_meaning("id", table.take("id", str), _id),
        started=_meaning("started", table.take("started", str), _moment),
        played=_meaning("played", table.take("played", str), _moment),
        seed=_meaning("seed", table.take("seed", str), int),
        take_back=table.take("take_back", bool, False),
        marks=marks,
        day=None if day is None else _meaning("day", day, date.fromisoformat),
    )
    table.finish()
    return match


def _meaning(key: str, text: str, read: Callable[[str], T]) -> T:
    try:
        return read(text)
    except ValueError:
        raise malformed(f'"{key}" cannot hold {reprlib.repr(text)}') from None


def _id(text: str) -> str:
    if not re.fullmatch(r"[0-9A-Za-z_-]{1,64}", text):
        raise ValueError(text)
    return text


def _moment(text: str) -> datetime:
    moment = datetime.fromisoformat(text)
    # Outside these years some systems cannot tell the local time.
    if moment.tzinfo is None or not 1970 <= moment.year < 3000:
        raise ValueError(text)
    return moment.astimezone(UTC)
