"""Win chances, and the champion who plays for them."""

from itertools import combinations_with_replacement

import numpy as np
import pytest

import yatzy
from tests.benchmarks import calibration
from tests.playing import new_game, turn, with_open
from tests.strategy import slow
from tests.strategy.advising import advisor_for, after_throws, endgame
from yatzy.game.moves import Leave
from yatzy.strategy.analysis.chances import winning_shares
from yatzy.strategy.players.endgame import Endgame
from yatzy.strategy.players.simulation import play

THREE = ("Anna", "Ben", "Cleo")


@pytest.mark.parametrize(
    ("rules", "players", "open_count", "throws"),
    [
        ("german", THREE[:2], 2, 0),
        ("german", THREE[:2], 2, 1),
        ("american", THREE[:2], 2, 2),
        ("danish5", THREE, 1, 1),
        ("german", THREE, 1, 3),
    ],
)
def test_near_the_end_they_are_those_of_trying_everything(rules, players, open_count, throws):
    games = (endgame(open_count, seed, rules, players) for seed in range(100))
    advisor = advisor_for(new_game(rules).rules)
    game = next(game for game in games if min(advisor.win_chances(game)) > 0.03)
    game = after_throws(game, throws, seed=0)
    totals = [slow.final_totals(advisor, game, seat) for seat in range(len(players))]
    assert advisor.win_chances(game) == pytest.approx(slow.win_chances(totals), abs=1e-9)


def test_with_five_open_fields_the_points_to_come_have_the_tables_mean():
    game = endgame(5, 3, "american")
    advisor = advisor_for(game.rules)
    expert = advisor._expert
    (ahead,) = Endgame(expert).prospects(np.array([expert.space.of(game.sheet)]))
    mean = game.sheet.total + ahead @ np.arange(len(ahead))
    assert (ahead.sum(), mean) == pytest.approx((1, advisor.expected_total(game)))


def test_they_start_even_sum_to_one_and_end_certain():
    advisor = advisor_for(new_game().rules)
    game = play(advisor, ["easy", "medium", "expert"], seed=1)
    chances = [advisor.win_chances(position) for position in game.positions()]
    assert chances[0] == pytest.approx([1 / 3] * 3)
    assert all(sum(each) == pytest.approx(1) and min(each) >= 0 for each in chances)
    assert chances[-1] == pytest.approx([float(seat in game.winners) for seat in range(3)])


def test_a_shared_first_place_is_split():
    game = with_open(new_game(players=list("ABCDEFGH")))
    assert advisor_for(game.rules).win_chances(game) == pytest.approx([1 / 8] * 8)
    assert winning_shares([np.ones(1)] * 7, 1) == pytest.approx(1 / 8, abs=1e-12)


def test_who_has_left_is_no_rival():
    game = with_open(new_game(players=THREE), "chance", "yatzy")
    game = turn(
        turn(turn(game, (6,) * 5, "yatzy"), (1, 2, 3, 4, 6), "yatzy"), (1, 2, 3, 4, 6), "yatzy"
    )
    game, advisor = game.play(Leave(0)), advisor_for(game.rules)
    assert advisor.win_chances(game) == pytest.approx([0, 0.5, 0.5])
    behind = turn(game, (5, 6, 6, 6, 6), "chance").throw((3, 4, 4, 5, 6)).throw((3, 4, 4, 5, 6))
    assert advisor.choose(behind, "champion").keep == (5, 6)


def test_early_estimates_are_calibrated():
    """A small run of the benchmark, so with a wider margin than its 2 points."""
    ours, normal, _ = calibration.measure(new_game().rules, games=3000)
    assert ours.worst_miss < 0.04
    assert ours.brier < normal.brier + 0.001


def last_turn(rivals_chance):
    """Ben has only Chance left, and needs more in it than Anna got."""
    return turn(with_open(new_game(), "chance"), rivals_chance, "chance")


@pytest.mark.parametrize("rival", [(1, 2, 3, 4, 6), (3, 4, 5, 5, 6), (5, 5, 6, 6, 6)])
def test_on_the_last_turn_the_champions_move_is_exactly_the_best(rival):
    game = last_turn(rival)
    advisor, target = advisor_for(game.rules), game.sheets[0].total
    best = slow.SlowTurn(game.sheet, lambda s: (s.total > target) + (s.total == target) / 2)
    for dice, _ in slow.throws(5):
        for thrown in (game.throw(dice), game.throw(dice).throw(dice)):
            option = advisor.choose(thrown, "champion")
            chances = best.options(dice, thrown.throws_left)
            assert chances[option.field or option.keep] == pytest.approx(max(chances.values()))


def test_behind_it_gambles_and_ahead_it_plays_safe():
    advisor, dice = advisor_for(new_game().rules), (3, 4, 4, 5, 6)
    behind, ahead = (
        last_turn(rival).throw(dice).throw(dice) for rival in [(5, 6, 6, 6, 6), (3, 4, 4, 4, 6)]
    )
    assert advisor.choose(behind, "expert").keep == advisor.choose(ahead, "expert").keep == dice[1:]
    assert advisor.choose(behind, "champion").keep == (5, 6)
    assert advisor.choose(ahead, "champion").field == "chance"


def test_solo_the_champion_is_the_expert():
    advisor = advisor_for(new_game().rules)
    for seed in range(3):
        assert play(advisor, ["champion"], seed).moves == play(advisor, ["expert"], seed).moves


def test_a_head_start_counts_like_points_on_the_sheet():
    rules = yatzy.ruleset("german")
    advisor, blank = advisor_for(rules), dict.fromkeys(rules.fields[:-3], 0)
    written, ahead, behind = (
        yatzy.Game.new(rules, ["A", "B"], entries=[blank, blank | own], head_start=[0, points])
        for own, points in [({"full_house": 25}, 0), ({}, 25), ({}, 0)]
    )
    assert advisor.win_chances(ahead) == advisor.win_chances(written)
    assert advisor.win_chances(ahead)[1] > advisor.win_chances(behind)[1]

    def champions_moves(game):
        throws = combinations_with_replacement(range(1, 7), 5)
        return [advisor.choose(game.throw(dice), "champion") for dice in throws]

    assert champions_moves(ahead) == champions_moves(written) != champions_moves(behind)
