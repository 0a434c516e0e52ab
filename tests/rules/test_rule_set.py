"""What may be entered: house rules and the American joker."""

import pytest

import yatzy
from tests.playing import new_game, solo, turn

FOURS, JUNK = (4,) * 5, (1, 2, 2, 5, 6)
LOWER = {
    "three_of_a_kind": 20,
    "four_of_a_kind": 20,
    "full_house": 25,
    "small_straight": 30,
    "large_straight": 40,
    "chance": 20,
}


def test_any_open_field_may_be_scratched_by_choice_even_the_yatzy():
    game = solo().throw(JUNK)
    assert list(game.choices) == list(game.rules.fields)
    assert game.enter("yatzy").sheets[0].entries == {"yatzy": 0}


def test_strict_scratch_allows_a_zero_only_when_nothing_scores():
    game = solo(strict_scratch=True)
    scoring = {"ones": 1, "twos": 4, "fives": 5, "sixes": 6, "chance": 16}
    assert game.throw(JUNK).choices == scoring
    for field in scoring:
        game = turn(game, JUNK, field)
    assert game.throw(JUNK).choices == dict.fromkeys(set(game.rules.fields) - set(scoring), 0)


def test_forced_order_offers_the_topmost_open_field():
    game = turn(solo(forced_order=True), JUNK, "ones").throw(FOURS)
    assert game.choices == {"twos": 0}
    with pytest.raises(yatzy.IllegalMove, match="yatzy"):
        game.enter("yatzy")


def test_the_eased_threshold_is_one_die_fewer_of_each_face():
    assert new_game().rules.eased_bonus_at == 42
    assert new_game(bonus_at=42).rules.par("fives") == 10


@pytest.mark.parametrize(("first", "extra"), [(FOURS, 100), (JUNK, 0)])
def test_a_further_yatzy_is_a_joker_whether_or_not_it_earns_extra(first, extra):
    game = turn(solo("american"), first, "yatzy").throw(FOURS)
    assert game.choices == {"fours": 20}
    game = game.enter("fours")
    assert game.sheets[0].yatzy_bonus == extra
    assert game.throw(FOURS).choices == LOWER
    for field in LOWER:
        game = turn(game, JUNK, field)
    game = game.throw(FOURS)
    assert game.choices == dict.fromkeys(["ones", "twos", "threes", "fives", "sixes"], 0)
    assert game.enter("ones").sheets[0].yatzy_bonus == 2 * extra


def test_a_first_yatzy_is_no_joker():
    choices = turn(solo("american"), FOURS, "fours").throw(FOURS).choices
    assert (choices["yatzy"], choices["full_house"], choices["ones"]) == (50, 0, 0)


def test_the_german_rules_know_no_further_yatzy():
    game = turn(turn(solo(), FOURS, "yatzy"), FOURS, "fours")
    assert (game.throw(FOURS).choices["full_house"], game.sheets[0].total) == (0, 70)


def test_a_forced_order_outranks_the_jokers_placing():
    game = solo("american", forced_order=True)
    for field in game.rules.fields[:-1]:
        game = turn(game, FOURS, field)
    assert game.sheets[0].entries["large_straight"] == 0  # the Yatzy field was still open
    assert turn(game, FOURS, "chance").sheets[0].yatzy_bonus == 100


def test_thirteen_yatzys_make_the_highest_american_total():
    game = turn(solo("american"), (6,) * 5, "yatzy")
    for face, field in enumerate(game.rules.upper_fields, 1):
        game = turn(game, (face,) * 5, field)
    for field in LOWER:
        game = turn(game, (6,) * 5, field)
    assert game.sheets[0].total == 1575


@pytest.mark.parametrize(
    ("house_rules", "steps"),
    [
        ({}, ((63, 35), (71, 55), (78, 75))),
        ({"bonus": 0, "bonus_at": 42}, ((42, 0), (50, 20), (57, 40))),
    ],
)
def test_the_further_steps_of_a_bonus_keep_their_distance(house_rules, steps):
    rules = yatzy.ruleset("colours", **house_rules)
    assert rules.bonus_steps == steps
    assert [rules.bonus_for(at) for at, _ in steps] == [points for _, points in steps]
    assert [rules.bonus_for(at - 1) for at, _ in steps] == [0, steps[0][1], steps[1][1]]


def test_opposite_faces_share_a_colour_where_there_are_colours():
    assert [yatzy.ruleset("colours").colour_of(face) for face in range(1, 7)] == [0, 1, 2, 2, 1, 0]
    assert yatzy.ruleset("maxi").colour_of(1) is None


@pytest.mark.parametrize(("rules", "points"), [("german", 70), ("danish5", 90), ("colours", 90)])
def test_yatzy_points_change_only_the_fixed_part(rules, points):
    assert yatzy.ruleset(rules, yatzy_points=70).score("yatzy", FOURS) == points


def test_extra_yatzy_turns_the_joker_on_and_off():
    game = turn(solo(extra_yatzy=50), FOURS, "yatzy").throw(FOURS)
    assert (game.choices, game.enter("fours").sheet.total) == ({"fours": 20}, 120)
    game = turn(solo("american", extra_yatzy=0), FOURS, "yatzy").throw(FOURS)
    assert (game.choices["full_house"], game.enter("fours").sheet.total) == (0, 70)


@pytest.mark.parametrize(
    ("rules", "house_rule", "value"),
    [
        ("german", "yatzy_points", 151),
        ("german", "yatzy_points", -1),
        ("german", "extra_yatzy", 201),
        ("german", "extra_yatzy", True),
        ("danish5", "extra_yatzy", 50),
    ],
)
def test_a_wrong_yatzy_rule_is_named(rules, house_rule, value):
    with pytest.raises(ValueError, match=house_rule):
        yatzy.ruleset(rules, **{house_rule: value})
