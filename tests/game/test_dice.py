from collections import Counter
from datetime import date

import yatzy
from tests.playing import new_game
from yatzy import Match
from yatzy.game import Hold
from yatzy.game.dice import face
from yatzy.storage.fairness import FaceCounts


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
    assert FaceCounts(tuple(counts.values())).chance > 0.01
