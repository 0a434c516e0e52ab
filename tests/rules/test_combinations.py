"""The written rules, value by value."""

from itertools import combinations_with_replacement

import pytest

import yatzy
from yatzy.rules import FACES

UPPER = "ones twos threes fours fives sixes"


def faces(text):
    return tuple(map(int, text))


@pytest.mark.parametrize(
    ("rules", "dice", "field", "points"),
    [
        ("maxi", "555551", "five_of_a_kind", 25),
        ("maxi", "555555", "five_of_a_kind", 25),
        ("maxi", "555511", "five_of_a_kind", 0),
        ("maxi", "123456", "full_straight", 21),
        ("maxi", "123455", "full_straight", 0),
        ("maxi", "222266", "tower", 20),
        ("maxi", "666666", "tower", 0),
        ("maxi", "222666", "tower", 0),
        ("maxi", "222666", "full_house", 22),
        ("maxi", "111111", "yatzy", 100),
        ("colours", "11663", "two_pairs_one_colour", 17),
        ("colours", "11553", "two_pairs_one_colour", 0),
        ("colours", "44441", "two_pairs_one_colour", 17),
        ("colours", "44431", "two_pairs_one_colour", 0),
        ("colours", "44412", "three_of_a_kind", 15),
        ("colours", "44411", "full_house", 29),
        ("colours", "44444", "full_house", 35),
        ("colours", "44441", "full_house", 0),
        ("colours", "44433", "full_house_one_colour", 38),
        ("colours", "22222", "full_house_one_colour", 30),
        ("colours", "44411", "full_house_one_colour", 0),
        ("colours", "25222", "flush", 35),
        ("colours", "25223", "flush", 0),
        ("colours", "12345", "large_straight", 40),
        ("colours", "66661", "four_of_a_kind", 50),
        ("colours", "66666", "yatzy", 80),
        # The examples of the German description.
        ("german", "22214", "twos", 6),
        ("german", "55116", "fives", 10),
        ("german", "55526", "three_of_a_kind", 23),
        ("german", "44446", "four_of_a_kind", 22),
        ("german", "11144", "full_house", 25),
        ("german", "33666", "full_house", 25),
        ("german", "12346", "small_straight", 30),
        ("german", "23455", "small_straight", 30),
        ("german", "13456", "small_straight", 30),
        ("german", "12345", "large_straight", 40),
        ("german", "23456", "large_straight", 40),
        ("german", "11111", "yatzy", 50),
        ("german", "12466", "chance", 19),
        # Those of the Danish one.
        ("danish6", "666555", "two_triples", 33),
        ("danish6", "123456", "royal", 30),
        ("danish5", "12345", "small_straight", 15),
        ("danish5", "23456", "large_straight", 20),
        ("danish5", "66444", "full_house", 24),
        # Traps.
        ("danish5", "55526", "three_of_a_kind", 15),
        ("danish5", "44446", "four_of_a_kind", 16),
        ("german", "44444", "full_house", 0),
        ("german", "44444", "three_of_a_kind", 20),
        ("german", "12334", "small_straight", 30),
        ("german", "12356", "small_straight", 0),
        ("german", "13456", "large_straight", 0),
        ("danish5", "12245", "two_pairs", 0),
        ("danish5", "33335", "two_pairs", 0),
        ("danish5", "33355", "two_pairs", 16),
        ("danish5", "33366", "one_pair", 12),
        ("danish5", "66612", "one_pair", 12),
        ("danish5", "23456", "small_straight", 0),
        ("danish5", "12345", "large_straight", 0),
        ("danish5", "66666", "yatzy", 80),
        ("scandinavian", "66666", "yatzy", 50),
        ("danish6", "225566", "two_pairs", 22),
        ("danish6", "555666", "full_house", 28),
        ("danish6", "222266", "full_house", 18),
        ("danish6", "222266", "three_pairs", 0),
        ("danish6", "666666", "two_triples", 0),
        ("danish6", "123456", "small_straight", 15),
        ("danish6", "123456", "large_straight", 20),
        ("danish6", "666661", "yatzy", 0),
        ("danish6", "666666", "yatzy", 86),
        ("american", "44444", "large_straight", 0),  # the plain value knows no joker
    ],
)
def test_a_field_pays_what_is_written_in_any_order_of_the_dice(rules, dice, field, points):
    rules = yatzy.ruleset(rules)
    assert rules.score(field, faces(dice)) == points
    assert rules.score(field, faces(dice[3:] + dice[2::-1])) == points


@pytest.mark.parametrize(
    ("field", "most"),
    {
        "one_pair": 12,
        "two_pairs": 22,
        "three_pairs": 30,
        "three_of_a_kind": 18,
        "four_of_a_kind": 24,
        "two_triples": 33,
        "full_house": 28,
    }.items(),
)
def test_the_danish_maxima(field, most):
    for rules in map(yatzy.ruleset, ("danish5", "danish6")):
        if field in rules.fields:
            assert max(rules.possible_points(field)) == most


@pytest.mark.parametrize(
    ("rules", "highest"),
    [("german", 375), ("danish5", 404), ("danish6", 530), ("scandinavian", 374)],
)
def test_the_best_dice_for_every_field_make_the_highest_total(rules, highest):
    rules = yatzy.ruleset(rules)
    game = yatzy.Game.new(rules, ["Anna"])
    throws = list(combinations_with_replacement(FACES, rules.dice_count))
    for field in rules.fields:
        game = game.throw(max(throws, key=lambda dice: rules.score(field, dice))).enter(field)
    assert game.sheets[0].total == highest


GERMAN = "three_of_a_kind four_of_a_kind full_house small_straight large_straight yatzy chance"
NORDIC = (
    "one_pair two_pairs three_of_a_kind four_of_a_kind small_straight large_straight full_house"
    " chance yatzy"
)
SIX = (
    "one_pair two_pairs three_pairs three_of_a_kind four_of_a_kind two_triples small_straight"
    " large_straight royal full_house chance yatzy"
)


@pytest.mark.parametrize(
    ("rules", "dice", "lower", "bonus", "threshold", "par_dice"),
    [
        ("german", 5, GERMAN, 35, 63, 3),
        ("american", 5, GERMAN, 35, 63, 3),
        ("danish5", 5, NORDIC, 50, 63, 3),
        ("scandinavian", 5, NORDIC, 50, 63, 3),
        ("danish6", 6, SIX, 50, 84, 4),
    ],
)
def test_the_sheets(rules, dice, lower, bonus, threshold, par_dice):
    rules = yatzy.ruleset(rules)
    assert rules.fields == tuple(f"{UPPER} {lower}".split())
    assert (rules.dice_count, rules.bonus, rules.bonus_at) == (dice, bonus, threshold)
    assert [rules.par(field) for field in UPPER.split()] == [par_dice * face for face in FACES]


@pytest.mark.parametrize(
    ("id", "house_rules", "named"),
    [
        ("swiss", {}, "swiss"),
        ("german", {"bonus": -1}, "bonus .* -1"),
        ("german", {"bonus": 201}, "bonus .* 201"),
        ("german", {"bonus": True}, "bonus .* True"),
        ("german", {"bonus": "35"}, "bonus .* '35'"),
        ("german", {"bonus_at": 0}, "bonus_at .* 0"),
        ("german", {"bonus_at": 106}, "bonus_at .* 106"),
        ("danish6", {"bonus_at": 127}, "bonus_at .* 127"),
        ("german", {"strict_scratch": "no"}, "strict_scratch .* 'no'"),
        ("german", {"forced_order": None}, "forced_order .* None"),
    ],
)
def test_a_wrong_id_or_house_rule_is_named(id, house_rules, named):
    with pytest.raises(ValueError, match=named):
        yatzy.ruleset(id, **house_rules)


@pytest.mark.parametrize(
    ("field", "dice"),
    [("royal", "12345"), ("chance", "1234"), ("chance", "123456"), ("chance", "12347")],
)
def test_only_its_own_fields_and_dice_are_scored(field, dice):
    with pytest.raises(ValueError, match=r"royal|faces"):
        yatzy.ruleset("german").score(field, faces(dice))
