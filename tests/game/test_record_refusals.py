import json
import os
import random
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import yatzy
from tests.playing import new_game
from yatzy.game import Enter, Erase, Join, Leave, Match, Rename, SetSaved, Show, TakeBack, Write
from yatzy.game.record import Cause, RecordError
from yatzy.game.record.format import decode, encode

GAME = new_game(players=["Søren", "Ben"], bonus=40).throw((5, 5, 2, 1, 6)).hold({0, 1})
RECORD = encode(Match.new(GAME.throw((5, 2, 6)).enter("fives")))


def changed(place, value):
    record = parent = json.loads(RECORD)
    for key in place[:-1]:
        parent = parent[key]
    parent[place[-1]] = value
    return json.dumps(record).encode()


def places(value, place=()):
    inner = value.items() if isinstance(value, dict) else enumerate(value)
    for key, each in inner:
        yield (*place, key)
        if isinstance(each, dict | list):
            yield from places(each, (*place, key))


def refusal(read, source):
    with pytest.raises(RecordError) as error:
        read(source)
    return error.value


FILES = {
    "empty": (b"", Cause.EMPTY),
    "blank": (b"\xef\xbb\xbf \r\n", Cause.EMPTY),
    "padded": (RECORD + b" " * 1_000_000, Cause.TOO_LARGE),
    "ansi": (RECORD.decode().encode("cp1252"), Cause.ENCODING),
    "picture": (b"\x89PNG\r\n\x1a\n", Cause.ENCODING),
    "prose": (b"Dear Anna", Cause.NOT_A_RECORD),
    "list": (b"[1, 2]", Cause.NOT_A_RECORD),
    "other JSON": (b'{"version": 1}', Cause.NOT_A_RECORD),
    "twice": (RECORD * 2, Cause.NOT_A_RECORD),
    "nested": (b"[" * 200_000 + b"]" * 200_000, Cause.NOT_A_RECORD),
    "long number": (RECORD.replace(b"40", b"4" * 5000), Cause.MALFORMED),
    "key twice": (RECORD.replace(b'"bonus": 40', b'"bonus": 40, "bonus": 4'), Cause.MALFORMED),
    "newer": (b'{"format": "yatzy", "version": 4, "all": "new"}', Cause.NEWER),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_that_is_no_record_names_its_cause(tmp_path, name):
    data, cause = FILES[name]
    path = tmp_path / "game.yatzy"
    path.write_bytes(data)
    assert refusal(yatzy.read_record, path).cause is cause


def test_what_is_no_file_names_its_cause(tmp_path):
    assert refusal(yatzy.read_record, tmp_path / "gone.yatzy").cause is Cause.MISSING
    assert refusal(yatzy.read_record, tmp_path).cause is Cause.UNREADABLE
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        assert refusal(yatzy.read_record, tmp_path / "pipe").cause is Cause.UNREADABLE


def test_a_record_is_cut_off_wherever_it_is_cut():
    causes = {refusal(decode, RECORD[:end]).cause for end in range(1, len(RECORD.rstrip()))}
    assert causes == {Cause.CUT_OFF}


@pytest.mark.parametrize(
    ("place", "value", "words"),
    [
        (["version"], "1", '"version" must be a whole number'),
        (["version"], 0, "no version 0"),
        (["rules"], "klingon", "unknown rule set 'klingon'"),
        (["rules"], None, 'has no "rules"'),
        (["house_rules", "bonus"], 999, "bonus must be"),
        (["house_rules", "bonsu"], 9, "unknown key 'bonsu'"),
        (["entries"], [{"twos": 3}, {}], "twos cannot take 3"),
        (["players"], [], "1 to 8 players"),
        (["players", 1], "søren ", "like another player's"),
        (["match", "id"], "../x", '"id" cannot hold'),
        (["match", "seed"], 1e38, '"seed" must be a text'),
        (["match", "played"], "2026-03-01T10:00", "the offset is missing"),
        (["match", "played"], "0001-01-01T00:00+05:00", '"played" cannot hold'),
        (["match", "levels"], [None], "each seat needs"),
        (["match", "levels", 0], [], '"levels" must be'),
        (["match", "marks"], ["lucky"], "cannot hold 'lucky'"),
        (["match", "day"], "2026-03-01", "one person"),
        (["moves", 0, "faces", 0], True, "move 1: each of"),
        (["moves", 2], "throw", "move 3: the move must be an object"),
        (["moves", 1, "move"], "nudge", "move 2: there is no kind of move 'nudge'"),
    ],
)
def test_a_wrong_value_is_named(place, value, words):
    error = refusal(decode, changed(place, value))
    assert error.cause is Cause.MALFORMED
    assert words in str(error)


TEXT = RECORD.decode()
SLIPS = {
    "capitals": re.sub("german|fives|throw|yatzy|players", lambda m: m[0].title(), TEXT),
    "decimal points": TEXT.replace("2, 6]", "2.0, 6.0]"),
    "old line ends": TEXT.replace("\n", "\r"),
}


@pytest.mark.parametrize("name", SLIPS)
def test_what_has_only_one_reading_is_read(name):
    assert SLIPS[name] != TEXT
    assert decode(SLIPS[name].encode()) == decode(RECORD)


def line_of(piece):
    return TEXT[: TEXT.index(piece)].count("\n") + 1


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("[0, 1]", "[0,, 1]"),
        ("[0, 1]", "[0, 1,]"),
        ('{"move": "hold"', '"move": "hold"'),
        ('"german"', '"german'),
        ('"Søren"', '"Søren'),
        ('"german"', "“german”"),
        ('"rules":', '"rules"'),
    ],
)
def test_a_slip_in_the_json_is_named_with_its_line(right, wrong):
    error = refusal(decode, TEXT.replace(right, wrong).encode())
    assert (error.cause, error.line) == (Cause.NOT_A_RECORD, line_of(right))
    assert str(error).endswith(f"(line {error.line})")


@pytest.mark.parametrize(
    "value", ["x" * 200_000, 10**4000, ["y" * 99] * 99], ids=["text", "number", "list"]
)
def test_a_huge_value_anywhere_is_quoted_short(value):
    for place in places(json.loads(RECORD)):
        if len(place) < 4:
            error = refusal(decode, changed(place, value))
            assert len(str(error)) < 260


@pytest.mark.parametrize("moment", ["1970-01-01T00:00:00+01:00", "2999-12-31T23:59:59-12:00"])
def test_a_date_that_is_read_can_be_read_again(moment):
    match = decode(changed(["match", "started"], moment))
    assert decode(encode(match)) == match


@pytest.mark.parametrize(
    ("place", "value", "number"),
    [
        (["moves", 0, "faces", 0], 7, 1),
        (["moves", 1, "positions"], [5], 2),
        (["moves", 2, "faces"], [1, 2, 3, 4, 5], 3),
        (["moves", 3, "field"], "royal", 4),
        (["moves", 3], {"move": "write", "seat": 0, "field": "yatzy", "points": 50}, 4),
        (["match", "marks"], ["pad"], 1),
        (["moves"], [*json.loads(RECORD)["moves"], {"move": "take_back"}], 5),
    ],
)
def test_an_impossible_game_is_refused_with_the_number_of_the_move(place, value, number):
    error = refusal(decode, changed(place, value))
    assert (error.cause, error.move) == (Cause.ILLEGAL_MOVE, number)
    assert str(error).startswith(f"move {number}: ")


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


def assert_refused_or_sound(data):
    match = None
    with suppress(RecordError):
        match = decode(data)
    assert match is None or decode(encode(match)) == match


@settings(max_examples=400)
@given(st.sampled_from(list(places(json.loads(RECORD)))), json_values)
def test_any_value_anywhere_is_refused_or_sound(place, value):
    assert_refused_or_sound(changed(place, value))


@settings(max_examples=400)
@given(st.integers(0, len(RECORD)), st.integers(0, 20), st.binary(max_size=4))
def test_any_damage_to_the_bytes_is_refused_or_sound(start, length, patch):
    assert_refused_or_sound(RECORD[:start] + patch + RECORD[start + length :])


def test_any_slip_of_the_keyboard_is_refused_or_sound():
    rng = random.Random(12)
    pad = new_game("maxi").replay(
        [
            *(Show((6,) * 6, 1), Enter("yatzy", 1), Join("Cy"), Write(2, "ones", 3, throws=2)),
            *(SetSaved(1, 1), Rename(0, "Ann"), Leave(1), Erase(2, "ones"), TakeBack()),
        ]
    )
    texts = [TEXT, encode(Match.new(pad, pad=True)).decode(), *SLIPS.values()]
    keys = [*'{}[]",:\\ \n019-e“”\u00a0\0>', "", "", "null", "\\ud800"]
    for _ in range(1500):
        text = rng.choice(texts[:2] * 5 + texts)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(keys) + text[at + rng.randint(0, 2) :]
        assert_refused_or_sound(text.encode())


def test_a_name_that_no_file_can_have_is_missing():
    assert refusal(yatzy.read_record, "a\0").cause is Cause.MISSING
