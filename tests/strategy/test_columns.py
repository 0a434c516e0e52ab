"""Advice for several columns."""

import math
from functools import cache

import numpy as np
import pytest

import yatzy
from tests.playing import altered, solo
from tests.strategy import slow
from tests.strategy.advising import advisor_for, after_throws, by_move, endgame
from yatzy.game import LEVELS
from yatzy.strategy import training
from yatzy.strategy.players.columns import ColumnExpert
from yatzy.strategy.players.simulation import play
from yatzy.strategy.solving import tables
from yatzy.ui.text import reasons

TRIPLE = yatzy.ruleset("triple")


def summed(sheet):
    """Each column's expected total on its own, times its multiplier."""
    advisor = advisor_for(sheet.rules.one_column)
    totals = [advisor.expected_total(yatzy.game.Position.solo(each)) for each in sheet.columns]
    return sum(map(math.prod, zip(totals, sheet.rules.columns, strict=True)))


@pytest.mark.parametrize("house_rules", [{}, {"strict_scratch": True}])
def test_each_move_is_worth_the_sum_of_the_columns_exact_values(house_rules):
    game = after_throws(endgame(7, 1, "short", columns=(1, 3), bonus=20, **house_rules), 2, seed=1)
    position = game.position

    @cache
    def entries(dice):
        thrown = altered(game, dice=dice, throws_made=3).position
        return {field: summed(thrown.enter(field).sheet) for field in thrown.choices}

    found = by_move(advisor_for(game.rules).options(game))
    assert {move for move in found if isinstance(move, str)} == position.choices.keys()
    for move, total in found.items():
        if isinstance(move, str):
            assert total == pytest.approx(entries(game.dice)[move])
        else:
            throws = slow.after(move, 5)
            assert total == pytest.approx(sum(p * max(entries(d).values()) for d, p in throws))


def test_the_levels_play_triple_in_their_order():
    advisor = advisor_for(TRIPLE)
    totals = {level: play(advisor, [level], seed=0).sheet.total for level in LEVELS}
    assert totals["beginner"] < totals["medium"] and totals["easy"] < totals["expert"]
    assert totals["champion"] == totals["expert"]


def test_the_review_of_triple_adds_up_and_each_hint_has_a_reason(qapp):
    advisor = advisor_for(TRIPLE)
    review = advisor.review(game := play(advisor, ["medium"], seed=1))
    assert 1690 < review.start < 1760
    assert review.start + review[0].luck + review[0].skill == pytest.approx(game.sheet.total)
    for step in filter(lambda step: step.decision, review.steps):
        comparison = advisor.hint(step.before).comparison
        assert "nan" not in reasons.told(comparison)
        assert comparison.better.mean(lambda e: e.worth) == pytest.approx(
            comparison.better.worth, abs=1e-3
        )


def test_forecasts_that_would_mislead_are_refused():
    game = solo("short", columns=(1, 1))
    with pytest.raises(ValueError, match="too rough for a review"):
        advisor_for(game.rules).review(game)
    with pytest.raises(ValueError, match="chances of winning are not known"):
        advisor_for(TRIPLE).win_chances(solo("triple"))


def test_the_last_turn_is_played_for_the_win_with_its_multiplier(qapp):
    done = {field: 0 for field in TRIPLE.fields if not TRIPLE.field(field).is_chance}
    done |= {"chance@1": 5, "chance@2": 5}
    game = yatzy.Game.new(TRIPLE, ["Mum", "Lena"], entries=[done | {"chance@3": 25}, done])
    game = game.throw((1,) * 5).throw((4, 4, 5, 5, 6))
    verdict = advisor_for(TRIPLE).hint(game)
    assert (verdict.best.keep, verdict.moves[0].chances.made) == ((4, 5, 5, 6), pytest.approx(0.25))
    (entry,) = (each for each in verdict.moves if each.made.field)
    assert (entry.made.field, entry.chances.made) == ("chance@3", 0)


def test_a_sheet_without_a_bonus_can_be_learned():
    rules = yatzy.ruleset("short", columns=(1, 1))
    correction = training.learn(rules, tables.obtain(rules.one_column), rounds=1, games=16)
    assert all(np.isfinite(layer).all() for layer in correction.layers)


def test_learning_brings_the_forecast_towards_what_is_scored():
    rules = yatzy.ruleset("short", columns=(1, 1), bonus=20)
    values = tables.obtain(rules.one_column)
    expert = ColumnExpert(rules, values, training.learn(rules, values, rounds=8, games=60))
    start = np.full((2, 1), expert.space.start)
    assert 3 < (expert.forecast(start) - expert.plain_sum(start))[0] < 40
