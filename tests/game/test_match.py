from collections import Counter
from datetime import date

import pytest

import yatzy
from tests.playing import new_game, played_out, turn
from yatzy import IllegalMove, Match
from yatzy.game import Enter, Hold, Mark, TakeBack, Write
from yatzy.game.dice import face
from yatzy.game.typed_dice import BadDice, parse_dice
from yatzy.storage.fairness import Faces


def test_the_dice_of_a_seed_never_change():
    """Stored games go on with them, and friends compare their games of the day."""
    match = Match.of_the_day(yatzy.ruleset("german"), "Anna", date(2027, 1, 1))
    assert match.next_throw().faces == (5, 1, 3, 4, 3)


def test_a_die_shows_the_same_whichever_others_are_held():
    match = Match.new(new_game(), seed=3)
    match = match.play(match.next_throw())
    all_five = match.next_throw().faces
    assert match.play(Hold(frozenset({0, 3}))).next_throw().faces == (*all_five[1:3], all_five[4])


def test_the_faces_are_one_to_six_and_evenly_spread():
    places = [
        (seat, n, throw, i)
        for seat in (0, 1)
        for n in range(10)
        for throw in (1, 2, 3)
        for i in range(5)
    ]
    counts = Counter(face(seed, *place) for seed in range(600) for place in places)
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert Faces(tuple(counts.values())).chance > 0.01


def test_a_rematch_has_new_dice_and_the_next_player_starts():
    game = new_game(players=["Anna", "Ben", "Cleo"])
    match = played_out(Match.new(game, levels=[None, "easy", None], seed=1, take_back=True))
    again = match.rematch()
    assert again.game == new_game(players=["Ben", "Cleo", "Anna"])
    assert (again.levels, again.take_back, again.marks) == (("easy", None, None), True, set())
    assert (match.marks, again.seed != match.seed, again.id != match.id) == ({Mark.SEEDED}, 1, 1)


def test_each_table_allows_its_own_moves_only():
    entered = turn(new_game(), (1, 2, 3, 4, 5), "chance")
    pad = Match.new(entered, pad=True)
    for match, move in [
        (Match.new(entered), TakeBack()),
        (Match.new(entered, levels=["easy", None], take_back=True), TakeBack()),
        (Match.new(entered), Write(0, "ones", 1)),
        (pad, pad.next_throw()),
    ]:
        with pytest.raises(IllegalMove, match="table"):
            match.play(move)


def test_taking_back_never_buys_other_dice():
    match = Match.new(new_game(), take_back=True)
    match = match.play(match.next_throw())
    assert match.play(Enter("chance")).play(TakeBack()).next_throw() == match.next_throw()


@pytest.mark.parametrize(
    "text", ["55526", "5 5 5 2 6", "5-5-5-2-6", "5,5,5,2,6", " 5, 5, 5 – 26\n", "５５５２６"]
)
def test_dice_are_read_as_people_type_them(text):
    assert parse_dice(text, 5) == (5, 5, 5, 2, 6)


@pytest.mark.parametrize(
    ("text", "fault", "found"),
    [("5552", "few", 4), ("555261", "many", 6), ("55507", "face", "0"), ("5x5", "face", "x")],
)
def test_wrongly_typed_dice_name_their_fault(text, fault, found):
    with pytest.raises(BadDice) as error:
        parse_dice(text, 5)
    assert (error.value.fault, error.value.found) == (fault, found)
