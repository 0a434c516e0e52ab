"""Renaming, leaving, joining, help for one seat, and names that only look different."""

import json

import pytest

from tests.playing import new_game, played_out, turn, with_open
from yatzy import IllegalMove, Match
from yatzy.game import Join, Leave, Mark, Rename, TakeBack, Write
from yatzy.game.names import name_key
from yatzy.game.record import RecordError
from yatzy.game.record.format import decode, encode

DICE = (5, 5, 2, 1, 6)
FAMILY = ("Anna", "Ben", "Cy")


def as_version_1(match, **changes):
    record = json.loads(encode(match)) | {"version": 1} | changes
    del record["match"]["helped"]
    return json.dumps(record).encode()


def test_a_new_name_changes_nothing_else():
    match = Match.new(new_game().throw(DICE).hold({0}))
    renamed = match.play(Rename(0, "Annie"))
    assert (renamed.game.players, renamed.game.held) == (("Annie", "Ben"), {0})
    assert (renamed.setup, renamed.next_throw()) == (match.setup, match.next_throw())
    assert decode(encode(renamed)) == renamed
    with pytest.raises(IllegalMove, match="like another"):
        match.play(Rename(0, "ben"))


def test_who_leaves_takes_no_place_and_the_others_keep_their_dice():
    match = Match.new(turn(new_game(players=FAMILY), (6,) * 5, "yatzy"), seed=3)
    without = match.play(Leave(0))
    assert without.next_throw() == match.next_throw()
    end = played_out(without)
    assert (end.game.places[0], end.game.sheets[0].entries) == (None, {"yatzy": 50})
    assert sorted(end.game.places[1:]) == [1, 2]
    assert end.rematch().game.players == ("Ben", "Cy")
    assert decode(encode(end)) == end


def test_leaving_passes_the_turn_and_may_end_the_game():
    game = new_game(players=FAMILY).throw(DICE).hold({1}).play(Leave(0))
    assert (game.current, game.dice, game.held, game.throws_left) == (1, (), set(), 3)
    last = turn(with_open(new_game(), "chance"), DICE, "chance")
    assert (last.position.can_leave(0), last.play(Leave(1)).winners) == (False, (0,))
    with pytest.raises(IllegalMove, match="not all"):
        game.replay([Leave(1), Leave(2)])


def test_only_the_pad_takes_a_leaving_back():
    game = turn(new_game(players=FAMILY), DICE, "ones").play(Leave(2))
    assert not Match.new(game, take_back=True).can_take_back
    with pytest.raises(RecordError, match="move 4"):
        decode(encode(game.take_back()))


def test_a_latecomer_catches_up():
    match = Match.new(with_open(new_game(), *new_game().rules.fields[2:]), pad=True)
    match, turns = match.play(Join("Cy")), []
    assert (match.levels, match.play(TakeBack()).levels) == ((None,) * 3, (None,) * 2)
    for _ in range(5):
        turns.append(seat := match.game.current)
        field = match.game.rules.fields[len(match.game.sheet.entries)]
        match = match.play(Write(seat, field, 0))
    assert turns == [2, 2, 0, 1, 2]


def test_who_left_the_pad_comes_back_to_their_column():
    game = new_game(players=FAMILY).replay([Write(1, "ones", 3), Leave(1), Join("ben")])
    assert (game.players, game.left, game.sheets[1].total) == (FAMILY, set(), 3)
    with pytest.raises(IllegalMove, match="at most 8"):
        new_game(players=list("ABCDEFGH")).play(Join("I"))


def test_rematches_pass_the_start_round():
    match, starters = Match.new(new_game(players=FAMILY)), []
    for _ in range(3):
        match = decode(encode(played_out(match.rematch())))
        starters.append(match.game.start.current)
    assert starters == [1, 2, 0]


def test_help_keeps_only_the_helped_out_of_the_high_scores():
    match = Match.new(new_game(players=FAMILY), levels=[None, None, "easy"]).with_help(1)
    assert [decode(encode(match)).can_rank(seat) for seat in range(3)] == [True, False, False]
    old = decode(as_version_1(match))
    assert (old.helped, old.marks, old.can_rank(0)) == ({0, 1, 2}, {Mark.HELPED}, False)


def test_a_pad_of_version_1_keeps_its_turn_order():
    dice = {"move": "show", "dice": [5, 5, 5, 2, 6], "throw": 3}
    moves = [{"move": "write", "seat": 1, "field": "ones", "points": 3}, dice]
    moves.append({"move": "enter", "field": "fives"})
    old = decode(as_version_1(Match.new(new_game(players=FAMILY), pad=True), moves=moves))
    assert [sheet.total for sheet in old.game.sheets] == [15, 3, 0]
    assert decode(encode(old)) == old


@pytest.mark.parametrize("unseen", ["\u200e", "\u200d", "\u00ad", "\ufe0f", "\u2060", "\u034f"])
def test_names_that_differ_only_invisibly_are_one(unseen):
    assert name_key(f"An{unseen}na{unseen}") == name_key("Anna")
    with pytest.raises(ValueError, match="like another"):
        new_game(players=["Anna", f"Anna{unseen}"])


@pytest.mark.parametrize("name", ["\u3164", "\u2800 \uffa0", "\ufe0f", "\u115f\u200d"])
def test_a_name_that_cannot_be_seen_is_none(name):
    with pytest.raises(ValueError, match="is empty"):
        new_game(players=[name])


def test_a_stored_game_with_such_names_opens_and_plays_on():
    names = ("Anna", "Anna\u200e", "\u3164")
    old = decode(as_version_1(Match.new(new_game(players=FAMILY)), players=names))
    end = played_out(old)
    assert decode(encode(end)).game.players == end.rematch().game.players == names
