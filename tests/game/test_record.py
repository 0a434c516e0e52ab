import json
import os
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import yatzy
from tests.playing import finished_game, new_game, played_out, random_move, rule_sets, turn
from yatzy.game import LEVELS, Erase, Mark, Match, Show, TakeBack, Write
from yatzy.game.names import name_key, tidy_name
from yatzy.game.record import Cause
from yatzy.game.record.files import replacing
from yatzy.game.record.format import decode, encode

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links and modes")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "Spiel für Søren.yatzy"


def pad_move(game, rng):
    seat, field = rng.randrange(len(game.players)), rng.choice(game.rules.fields)
    moves = [Show(tuple(rng.randint(1, 6) for _ in range(game.rules.dice_count)), 2)]
    moves += game.pad.writable(seat, field)[-2:]
    return rng.choice(moves + [Erase(seat, field)] * (field in game.sheets[seat].entries))


@st.composite
def matches(draw):
    names = st.text(min_size=1, max_size=10).filter(tidy_name)
    players = draw(st.lists(names, min_size=1, max_size=6, unique_by=name_key))
    game = yatzy.Game.new(draw(rule_sets()), players)
    pad = draw(st.booleans())
    levels = [None if pad else draw(st.sampled_from([None, *LEVELS])) for _ in game.players]
    seed = draw(st.integers(-(2**200), 2**200))
    match = Match.new(game, levels=levels, seed=seed, take_back=draw(st.booleans()), pad=pad)
    for mark in draw(st.sets(st.sampled_from([Mark.HELPED, Mark.IMPORTED, Mark.COPIED]))):
        match = match.marked(mark)
    rng = random.Random(seed)
    for _ in range(draw(st.integers(0, 150))):
        if match.can_take_back and rng.random() < 0.2:
            match = match.play(TakeBack())
        elif not match.game.is_over:
            match = match.play(pad_move(match.game, rng) if pad else random_move(match, rng))
    return match


@given(matches())
def test_every_match_and_its_bare_game_read_back_equal(match):
    assert decode(encode(match)) == match
    assert decode(encode(match.game)).game == match.game


def test_a_game_goes_through_a_file(path):
    game = finished_game("danish6", bonus=70)
    yatzy.write_record(game, str(path))
    assert yatzy.read_record(str(path)) == game
    assert list(path.parent.iterdir()) == [path]


def test_a_tool_that_knows_only_floats_keeps_the_seed():
    match = Match.new(new_game(), seed=2**127 + 1)
    rounded = json.loads(encode(match), parse_int=lambda digits: int(float(digits)))
    assert decode(json.dumps(rounded).encode()).seed == 2**127 + 1


def test_a_bare_game_is_the_same_match_each_time_and_can_be_played_on():
    game = turn(new_game(), (5, 5, 5, 2, 6), "fives").throw((1, 2, 3, 4, 6))
    first, second = decode(encode(game)), decode(encode(game))
    assert (first.id, first.next_throw()) == (second.id, second.next_throw())
    assert first.id != decode(encode(game.hold({0}))).id
    assert played_out(first).game.sheets[0].entries["fives"] == 15


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("indent", [None, "\t", 4])
def test_a_file_that_went_through_an_editor_reads_the_same(path, encoding, indent):
    match = played_out(Match.new(new_game(players=["Søren", "Jürgen 🎲"])))
    text = json.dumps(json.loads(encode(match)), indent=indent, sort_keys=True, ensure_ascii=False)
    path.write_bytes(f"\n{text}\n\n".replace("\n", "\r\n").encode(encoding))
    assert yatzy.read_match(path) == match


def test_a_write_that_fails_leaves_the_old_file(path):
    yatzy.write_record(new_game(), path)
    with pytest.raises(KeyboardInterrupt), replacing(path) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert yatzy.read_record(path) == new_game()
    assert list(path.parent.iterdir()) == [path]


def test_a_missing_folder_is_an_os_error(path):
    with pytest.raises(FileNotFoundError) as error:
        yatzy.write_record(new_game(), path / "game.yatzy")
    assert error.value.filename == str(path / "game.yatzy")


def test_writing_over_a_folder_names_that_folder(path):
    path.mkdir()
    with pytest.raises(OSError, match="Søren") as error:
        yatzy.write_record(new_game(), path)
    assert ".tmp" not in str(error.value)


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        (lambda: yatzy.Game.new("german", ["Anna"]), "must be a RuleSet"),
        (lambda: yatzy.Match.new("game"), "expected a Game"),
        (lambda: new_game().play("throw"), "expected a move"),
        (lambda: yatzy.write_record("game.yatzy", new_game()), "expected a Game or a Match"),
        (lambda: yatzy.write_record(new_game(), None), "expected a path"),
        (lambda: yatzy.read_record(3), "expected a path"),
    ],
)
def test_a_wrong_type_says_what_was_expected(call, expected):
    with pytest.raises(TypeError, match=expected):
        call()


@posix_only
def test_writing_over_a_file_keeps_its_mode_and_links(path):
    path.touch(0o600)
    link = path.with_name("link.yatzy")
    link.symlink_to(path)
    yatzy.write_record(new_game(), link)
    assert yatzy.read_record(path) == new_game()
    assert link.is_symlink()
    assert path.stat().st_mode & 0o777 == 0o600


def test_what_could_not_be_read_back_is_not_written(path):
    thrown = new_game().throw((1, 2, 3, 4, 5))
    endless = thrown.replay(thrown.hold({0}).moves[1:] * 30_000)
    mixed = thrown.play(Write(0, "ones", 3))
    midway = yatzy.Game.at(thrown.position, thrown.players)
    for game, cause in [
        (endless, Cause.TOO_LARGE),
        (mixed, Cause.ILLEGAL_MOVE),
        (midway, Cause.MALFORMED),
    ]:
        with pytest.raises(yatzy.RecordError) as error:
            yatzy.write_record(game, path)
        assert error.value.cause is cause
    assert not path.exists()


def test_a_game_begins_from_filled_sheets_and_goes_through_a_file(path):
    rules = yatzy.ruleset("german")
    game = yatzy.Game.new(rules, ["Anna", "Ben"], entries=[{"ones": 3, "yatzy": 50}, {"ones": 0}])
    assert (game.current, game.round, [sheet.total for sheet in game.sheets]) == (1, 2, [53, 0])
    match = played_out(Match.new(game))
    for written in (game, match.game, match):
        yatzy.write_record(written, path)
        assert written in (yatzy.read_record(path), yatzy.read_match(path))
    assert decode(encode(game)).id != decode(encode(new_game())).id
    assert (match.can_rank(0), match.can_rank(1), match.rematch().can_rank(0)) == (0, 0, 1)
    assert [sheet.entries for sheet in match.rematch().game.sheets] == [{}, {}]


@pytest.mark.parametrize(
    ("entries", "words"),
    [
        ([{"ones": 3}], "each player needs"),
        ({"ones": 3, "twos": 2}, "each player needs"),
        ([{"royal": 30}, {}], "no field 'royal'"),
        ([{"twos": 3}, {}], "twos cannot take 3"),
        ([{"ones": True}, {}], "ones cannot take True"),
        ([{"twos": 2}, {}], "top to bottom"),
    ],
)
def test_entries_that_no_play_could_have_made_are_refused(entries, words):
    with pytest.raises(ValueError, match=words):
        yatzy.Game.new(yatzy.ruleset("german", forced_order=True), ["A", "B"], entries=entries)
