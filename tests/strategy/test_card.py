"""The pocket card, held against games and options of the public interface."""

from dataclasses import replace
from itertools import combinations_with_replacement
from math import factorial, prod
from statistics import fmean, stdev

import pytest

import yatzy
from tests.benchmarks.card import field_by, play
from tests.playing import solo
from tests.strategy.advising import advisor_for
from yatzy.rules import FACES
from yatzy.rules.catalogue import UPPER, own_sheet
from yatzy.strategy import Advisor
from yatzy.strategy.analysis.card import CardMaker

GERMAN, SHORT = yatzy.ruleset("german"), yatzy.ruleset("short")
SMALL_SHEETS = [
    own_sheet(replace(SHORT, layout=UPPER, bonus=50, bonus_at=50, throws=4, strict_scratch=True)),
    own_sheet(replace(SHORT, layout=(*UPPER, SHORT.field("yatzy")), throws=2, extra_yatzy=100)),
]


def test_the_german_card_is_good_and_its_example_is_right():
    advisor = advisor_for(GERMAN)
    card = advisor.card()
    assert 1.5 < card.loss < 3
    assert tuple(card.prices) == GERMAN.fields
    assert {type(price) for price in card.prices.values()} == {int}
    game = solo().throw(card.example.dice)
    best = next(option.field for option in advisor.options(game) if option.field)
    assert field_by(card, game) == card.example.field == best
    assert game.choices[card.example.other] > game.choices[best]


@pytest.mark.parametrize("rules", SMALL_SHEETS, ids=["upper only", "jokers"])
def test_a_card_loses_in_real_games_what_it_states(rules):
    advisor = advisor_for(rules)
    card = advisor.card()
    lost = [play(advisor, card, seed)[0] for seed in range(40)]
    assert fmean(lost) == pytest.approx(card.loss, abs=0.05 + 3 * stdev(lost) / len(lost) ** 0.5)
    assert card.loss < 1
    assert bool(card.par_weight) == rules.has_bonus


def test_the_holds_lose_what_the_card_states():
    advisor, lost = advisor_for(GERMAN), 0
    card = advisor.card()
    keeps = [*(keep for hold in card.holds for keep in hold.keeps), ()]
    for dice in combinations_with_replacement(FACES, 5):
        keep = next(k for k in keeps if all(k.count(face) <= dice.count(face) for face in k))
        options = advisor.options(solo().throw(dice))
        made = next(each for each in options if (dice if each.field else each.keep) == keep)
        ways = factorial(5) / prod(factorial(dice.count(face)) for face in FACES)
        lost += ways / 6**5 * (options[0].expected_total - made.expected_total)
    assert card.hold_loss == pytest.approx(lost)
    assert lost < 0.1


def test_the_order_of_scratches_is_that_of_the_rule():
    card, game = advisor_for(GERMAN).card(), solo()
    for field in card.scratch_order()[:4]:
        game = game.throw((2, 3, 3, 5, 6))
        scratches = [each for each, points in game.choices.items() if not points]
        assert max(scratches, key=lambda each: card.profit(each, 0)) == field
        game = game.enter(field)
    assert [card.prices[f] for f in card.scratch_order(False)] == sorted(card.prices.values())


def test_made_in_steps_it_is_the_same_card():
    advisor, shares = Advisor(SHORT), []
    while isinstance(made := advisor.work_on_card(), float):
        shares.append(made)
    assert made == advisor_for(SHORT).card()
    assert shares == sorted(set(shares))
    assert 0.9 < shares[-1] < 1


def test_several_columns_have_no_card():
    with pytest.raises(ValueError, match="depends on what is open in the other columns"):
        CardMaker(yatzy.ruleset("short", columns=(1, 2)), None)
