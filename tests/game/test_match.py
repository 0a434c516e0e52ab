from dataclasses import replace
from datetime import date, timedelta

import pytest

from tests.playing import new_game, played_out, turn
from yatzy import IllegalMove, Match
from yatzy.game import Enter, Join, Leave, Mark, TakeBack, Write
from yatzy.game.match import FIRST_DAY
from yatzy.game.record import RecordError
from yatzy.game.record.format import decode, encode


def test_a_rematch_has_new_dice_and_the_next_player_starts():
    game = new_game(players=["Anna", "Ben", "Cleo"])
    match = played_out(Match.new(game, levels=[None, "easy", None], seed=1, take_back=True))
    again = match.rematch()
    assert (again.game.players, again.game.current, again.game.moves) == (game.players, 1, ())
    assert (again.levels, again.take_back, again.marks) == ((None, "easy", None), True, set())
    assert (match.marks, again.seed != match.seed, again.id != match.id) == ({Mark.SEEDED}, 1, 1)


def test_each_match_allows_its_own_moves_only():
    entered = turn(new_game(), (1, 2, 3, 4, 5), "chance")
    pad = Match.new(entered, pad=True)
    for match, move in [
        (Match.new(entered), TakeBack()),
        (Match.new(entered, levels=["easy", None], take_back=True), TakeBack()),
        (Match.new(entered), Write(0, "ones", 1)),
        (pad, pad.next_throw()),
    ]:
        with pytest.raises(IllegalMove, match="this match does not allow"):
            match.play(move)


def test_taking_back_never_buys_other_dice():
    match = Match.new(new_game(), take_back=True)
    match = match.play(match.next_throw())
    assert match.play(Enter("chance")).play(TakeBack()).next_throw() == match.next_throw()


def test_a_helper_goes_through_a_record_and_follows_its_player_into_a_rematch():
    match = Match.new(new_game(players=["Anna", "Ben", "Cleo"]), helpers=[2]).play(Leave(0))
    assert decode(encode(match)).helpers == {2}
    assert match.rematch().helpers == {1}
    with pytest.raises(ValueError, match="only a seat"):
        Match.new(new_game(), helpers=[2])


def test_a_latecomer_who_is_taken_back_leaves_no_helper_behind():
    joined = replace(Match.new(new_game(), pad=True).play(Join("Cy")), helpers=frozenset({0, 2}))
    assert joined.play(TakeBack()).helpers == {0}


@pytest.mark.parametrize("day", [FIRST_DAY, date(2019, 12, 24), date.today()])
def test_a_dated_match_keeps_its_day_through_entries_a_record_and_a_rematch(day):
    match = Match.new(new_game(), pad=True).dated(day).play(Write(0, "ones", 3))
    assert decode(encode(match)) == match
    for later in (decode(encode(match)), match.rematch()):
        later = later.play(Write(1, "twos", 4))
        assert {moment.astimezone().date() for moment in (later.started, later.played)} == {day}


def test_only_a_score_pad_is_dated_and_never_into_the_future():
    pad, ordinary = Match.new(new_game(), pad=True), Match.new(new_game())
    for day in (date.today() + timedelta(days=2), FIRST_DAY - timedelta(days=1)):
        with pytest.raises(ValueError, match="to today"):
            pad.dated(day)
    with pytest.raises(ValueError, match="score pad"):
        ordinary.dated(FIRST_DAY)
    with pytest.raises(RecordError, match="score pad"):
        decode(encode(replace(ordinary, is_dated=True)))
