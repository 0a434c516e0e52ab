"""The exact solver for saved throws, the shipped compact table, and play with them."""

import shutil
import sys
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

import yatzy
from tests.playing import altered, new_game, solo, with_open
from tests.strategy import slow
from tests.strategy.advising import advisor_for, after_throws, by_move
from yatzy.advice.accuracy import Basis, accuracy
from yatzy.game import LEVELS
from yatzy.rules import OWN, Field
from yatzy.rules.combinations import Groups
from yatzy.strategy import shipping
from yatzy.strategy.players.expert import Expert
from yatzy.strategy.players.simulation import play
from yatzy.strategy.solving import tables
from yatzy.strategy.solving.compact import CompactTable
from yatzy.strategy.solving.saved_solver import ExactTable
from yatzy.strategy.solving.saved_table import SavedTable
from yatzy.strategy.solving.states import states_of

MAXI = yatzy.ruleset("maxi")
SMALL = replace(
    MAXI,
    id=OWN,
    dice_count=3,
    layout=(
        *map(MAXI.field, ("twos", "threes", "chance")),
        Field("yatzy", Groups((3,)), fixed=30),
    ),
    bonus=20,
    bonus_at=10,
)


@pytest.fixture(scope="module")
def exact(tmp_path_factory):
    if sys.platform == "win32" or not shutil.which("cc"):
        pytest.skip("the exact solver needs a C compiler")
    table = ExactTable(SMALL, tmp_path_factory.mktemp("exact"))
    table.solve()
    return table


@cache
def shipped():
    return CompactTable(states_of(MAXI), tables.read_shipped(MAXI))


def endgame(open_fields, saved, **house_rules):
    """The bonus, if it is open, needs four sixes."""
    game = solo("maxi", **house_rules)
    filled = {"twos": 8, "threes": 12, "fours": 20, "fives": 20}
    cells = [None if f in open_fields else filled.get(f, 0) for f in game.rules.fields]
    return slow.alone(game, yatzy.Sheet(game.rules, tuple(cells)), saved)


def test_the_exact_solver_agrees_with_the_plain_one_on_a_small_sheet(exact):
    blank, space = yatzy.Sheet.blank(SMALL), exact.blocks.space
    assert exact.perfect_score == pytest.approx(slow.expected_total(blank), abs=1e-4)
    sheet = blank.with_entry("twos", 4).with_entry("yatzy", 30)
    found = exact.take(np.array([space.of(sheet, saved) for saved in range(5)])) + sheet.total
    assert found == pytest.approx([slow.expected_total(sheet, s) for s in range(5)], abs=1e-4)


def test_measuring_tells_a_compact_table_from_a_poor_one(exact, tmp_path):
    space = exact.blocks.space
    good = shipping.measure(shipping.write_compact(exact, tmp_path), exact, games=50)
    blind = Expert(SMALL, SavedTable(space, lambda places: np.zeros((len(places), 1))))
    poor = shipping.measure(blind, exact, games=50)
    assert (good.loss, good.worst_error) == pytest.approx((0, 0), abs=0.005)
    assert poor.loss - poor.margin > 1


def test_the_start_has_its_exact_value():
    assert advisor_for(MAXI).expected_total(solo("maxi")) == pytest.approx(496.633, abs=0.001)


@pytest.mark.parametrize(("fields", "saved"), [(["yatzy"], 12), (["sixes", "tower"], 1)])
def test_the_shipped_table_agrees_with_the_plain_solver(fields, saved):
    sheet = endgame(fields, saved).sheet
    values = shipped().by_saved(np.array([states_of(MAXI).of(sheet)]))[0, : saved + 1]
    expected = [slow.expected_total(sheet, each) for each in range(saved + 1)]
    assert sheet.total + values == pytest.approx(expected, abs=0.02)


def test_the_shipped_table_is_close_on_longer_endgames():
    space = states_of(MAXI)
    fields = (
        ["sixes", "tower", "yatzy", "full_straight"],
        ["ones", "sixes", "chance", "two_pairs"],
    )
    states = np.array([space.of(endgame(f, 0).sheet, n) for f in fields for n in range(0, 33, 4)])
    compact, solved = SavedTable(space, shipped().by_saved), SavedTable(space)
    assert compact.take(states) == pytest.approx(solved.take(states), abs=0.3)


@pytest.mark.parametrize(
    "house_rules", [{}, {"strict_scratch": True, "bonus": 10}, {"forced_order": True}]
)
def test_the_last_turns_are_exact_under_any_house_rule(house_rules):
    game = endgame(["sixes", "tower"], 1, **house_rules)
    advisor, plain = advisor_for(game.rules), slow.perfect_turn(game.sheet)
    assert advisor.expected_total(game) == pytest.approx(slow.expected_total(game.sheet, 1))
    for count in range(1, 5):
        thrown = after_throws(game, count, seed=count)
        expected = plain.options(thrown.dice, thrown.throws_left)
        assert by_move(advisor.options(thrown)) == pytest.approx(expected)


def test_more_saved_throws_than_a_game_can_give_count_as_the_most():
    advisor, game = advisor_for(MAXI), solo("maxi")
    corrected = after_throws(altered(game, saved_throws=(9,)), 1, seed=0)
    assert advisor.options(corrected) == advisor.options(after_throws(game, 1, seed=0))


@pytest.mark.parametrize(
    ("house_rules", "advice"),
    [
        ({}, Basis.NEAR_PERFECT),
        ({"forced_order": True, "bonus_at": 63}, Basis.EXACT),
        (
            {"bonus": 50, "bonus_at": 75, "yatzy_points": 0, "strict_scratch": True},
            Basis.ESTIMATED,
        ),
    ],
)
def test_every_level_plays_at_once_and_its_review_adds_up(home, house_rules, advice):
    rules = yatzy.ruleset("maxi", **house_rules)
    assert (accuracy(rules).basis, tables.load(rules) is None) == (advice, False)
    advisor = advisor_for(rules)
    game = play(advisor, LEVELS, seed=1)
    review = advisor.review(game)
    totals = [review.start + account.luck + account.skill for account in review]
    assert totals == pytest.approx([sheet.total for sheet in game.sheets], abs=0.01)
    assert review[0].given_away > review[LEVELS.index("expert")].given_away == 0
    assert not home.exists()


def test_saved_throws_raise_the_chance_of_winning():
    advisor = advisor_for(MAXI)
    last = altered(with_open(new_game("maxi"), "yatzy"), saved_throws=(6, 0))
    ours, theirs = (
        (slow.expected_total(last.sheet, saved) - last.sheet.total) / 100 for saved in (6, 0)
    )
    assert advisor.win_chances(last)[0] == pytest.approx((1 + ours - theirs) / 2)
    early = with_open(new_game("maxi"), *MAXI.fields[4:])
    assert 0.55 < advisor.win_chances(altered(early, saved_throws=(8, 0)))[0] < 0.8
