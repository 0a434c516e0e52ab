from datetime import date, timedelta

import pytest

from tests.playing import new_game, solo, turn, with_open
from tests.trophies import ALIKE, STRAIGHT, dream_match, with_dice
from yatzy.game import LEVELS, Game, Leave, Match, Write
from yatzy.game.trophies import RIVALS, TROPHIES, earned, end_of_first_week, nearest
from yatzy.rules import ruleset

UPPER = ruleset("german").upper_fields
PAR = {field: (n, n, n, n % 6 + 1, n % 6 + 1) for n, field in enumerate(UPPER, 1)}
FIRST, SECOND, *_, LAST = RIVALS


@pytest.mark.parametrize(
    ("dice", "trophies"),
    [
        ({}, set()),
        ({"yatzy": ALIKE}, {"yatzy"}),
        ({"threes": ALIKE}, set()),
        ({"yatzy": ALIKE, "threes": ALIKE}, {"yatzy", "two_yatzys"}),
        ({"large_straight": STRAIGHT}, set()),
        ({"large_straight": STRAIGHT, "small_straight": STRAIGHT}, {"straights"}),
        (PAR, {"bonus", "exact_bonus"}),
        (PAR | {"ones": (1, 1, 2, 2, 2)}, set()),
        (PAR | {"ones": (1, 1, 1, 1, 2)}, {"bonus"}),
        ({"sixes": (6, 6, 6, 6, 1)}, {"sixes"}),
    ],
)
def test_what_a_sheet_earns(dice, trophies):
    assert earned(with_dice({"Anna": dice})) == {0: trophies}


def test_the_best_dice_earn_all_that_one_can_alone():
    assert earned(dream_match(["Anna"]))[0] == {
        *("straights", "bonus", "yatzy", "sixes", "served_straight"),
        *("no_scratch", "two_yatzys", "high_total"),
    }


@pytest.mark.parametrize("rules", ["danish5", "danish6", "american", "maxi", "colours", "short"])
def test_every_sheet_has_trophies_but_only_for_what_it_has(rules):
    found = earned(dream_match(["Anna"], rules))[0]
    assert {"yatzy", "no_scratch", "sixes"} <= found <= set(TROPHIES)
    assert ("bonus" in found, "served_straight" in found) == (rules != "short",) * 2


def test_a_served_straight_must_be_one_and_stand():
    assert earned(with_dice({"Anna": {}}, throws=1)) == {0: set()}
    game = turn(with_open(solo(), "large_straight", "chance"), STRAIGHT, "large_straight")
    assert "served_straight" in earned(Match.new(turn(game, STRAIGHT, "chance")))[0]
    game = game.take_back().enter("chance").throw(STRAIGHT).throw(STRAIGHT).enter("large_straight")
    assert "served_straight" not in earned(Match.new(game))[0]


def test_wins_narrow_ones_and_comebacks():
    assert earned(with_dice({"Anna": {}, "Ben": {}})) == {0: set(), 1: set()}
    narrow = with_dice({"Anna": {}, "Ben": {"threes": (3, 1, 1, 2, 2)}})
    assert earned(narrow) == {0: set(), 1: {"win", "photo_finish"}}
    late = with_dice({"Anna": {"yatzy": ALIKE}, "Ben": {"large_straight": STRAIGHT}})
    assert earned(late)[0] == {"win", "yatzy", "comeback"}


@pytest.mark.parametrize("level", LEVELS)
def test_a_rival_is_beaten_by_a_higher_total_whoever_wins(level):
    columns = {"Anna": {}, "Ben": {"yatzy": ALIKE}, "Cleo": {}, "Computer": {}}
    found = earned(with_dice(columns, levels=[None, None, None, level], head_start=[5, 0, 0, 0]))
    assert {seat: f"beat_{level}" in each for seat, each in found.items()} == {
        0: True,
        1: True,
        2: False,
    }


def test_a_head_start_adds_nothing_to_a_high_total():
    assert earned(with_dice({"Anna": {}}, head_start=[400])) == {0: set()}


def test_nobody_is_beaten_by_leaving():
    game = turn(turn(new_game(), ALIKE, "yatzy"), STRAIGHT, "large_straight").play(Leave(1))
    while not game.is_over:
        game = game.throw((1, 1, 2, 2, 3)).throw((1, 1, 2, 2, 3))
        game = game.enter(next(iter(game.choices)))
    assert earned(Match.new(game, levels=[None, "easy"])) == {0: {"yatzy"}}


def test_unfinished_games_and_filled_sheets_earn_nothing():
    assert earned(Match.new(turn(solo(), ALIKE, "yatzy"))) == {}
    entries = dream_match(["Anna"]).game.sheet.entries
    del entries["yatzy"]
    game = Game.new(ruleset("german"), ["Anna"], entries=[entries])
    assert earned(Match.new(turn(game, ALIKE, "yatzy"))) == {}


def test_the_score_pad_earns_what_its_sheet_shows():
    match = Match.new(solo(), pad=True)
    for field, points in dream_match(["Anna"]).game.sheet.entries.items():
        match = match.play(Write(0, field, points))
    assert earned(match)[0] == {"straights", "bonus", "yatzy", "sixes", "no_scratch", "high_total"}


def test_a_week_is_seven_days_without_a_gap():
    days = [date(2026, 2, 20) + timedelta(n) for n in range(20) if n != 6]
    assert end_of_first_week(days[:12]) is None
    assert end_of_first_week(reversed(days)) == date(2026, 3, 5)


def test_the_nearest_are_a_week_under_way_the_next_rival_and_the_easiest():
    assert nearest((), 0) == [FIRST, "win", "straights"]
    assert nearest({FIRST, "win"}, 3) == ["week", SECOND, "straights"]
    assert nearest({SECOND}, 0)[0] == list(RIVALS)[2]
    assert nearest({LAST}, 0)[0] == FIRST
    assert nearest(TROPHIES, 7) == []
