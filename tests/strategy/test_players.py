import pytest

import yatzy
from tests.playing import new_game, solo
from tests.strategy.advising import advisor_for
from yatzy.game import LEVELS
from yatzy.game.dice import next_faces
from yatzy.strategy import Advisor
from yatzy.strategy.players.simulation import play, simulate


def given_away(advisor, level, seed):
    """In a solo game. It is quicker than a review, which also names each mistake."""
    position, lost = solo().position, 0
    while not position.is_over:
        position = position.throw(next_faces(seed, position))
        made = advisor.choose(position, level)
        lost += advisor.expected_total(position) - made.expected_total
        position = (
            position.enter(made.field) if made.field else position.hold(made.positions(position))
        )
    return lost


@pytest.mark.parametrize(  # test_review.py has the expert, who gives nothing away
    ("level", "share"), list(zip(LEVELS, (0.65, 0.75, 0.84, 0.9, 0.96), strict=False))
)
def test_a_level_has_its_share_of_the_perfect_score(level, share):
    """What it gives away tells a level's mean with far less noise than its scores."""
    advisor, games = advisor_for(yatzy.ruleset("german")), 100
    lost = sum(given_away(advisor, level, seed) for seed in range(games))
    assert 1 - lost / games / advisor.expected_total(solo()) == pytest.approx(share, abs=0.025)


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_is_absurd(level):
    advisor = advisor_for(yatzy.ruleset("german"))
    assert advisor.choose(solo().throw((2,) * 5), level).field == "yatzy"
    assert advisor.choose(solo().throw((2, 3, 4, 5, 6)), level).field == "large_straight"
    assert advisor.choose(solo().throw((6, 6, 6, 6, 1)), level).keep == (6, 6, 6, 6)


def test_the_beginner_keeps_high_dice_and_leaves_its_third_throw():
    advisor, game = advisor_for(yatzy.ruleset("german")), solo().throw((2, 2, 1, 5, 6))
    assert advisor.choose(game, "beginner").keep == (5, 6)
    assert advisor.choose(game.throw((6, 6, 6, 6, 1)), "beginner").field == "three_of_a_kind"


def test_the_casual_level_breaks_up_a_full_house_for_a_yatzy():
    advisor, game = advisor_for(yatzy.ruleset("german")), solo().throw((2, 2, 2, 3, 3))
    assert advisor.choose(game, "casual").keep == (2, 2, 2)
    assert advisor.choose(game, "medium").field == "full_house"


@pytest.mark.parametrize("house_rules", [{}, {"strict_scratch": True}, {"forced_order": True}])
def test_a_move_follows_from_the_position_alone(house_rules):
    """So a resumed game goes on as it would have, and no level can know the dice to come."""
    rules = new_game("american", **house_rules).rules
    advisor, fresh = advisor_for(rules), Advisor(rules)
    for game in list(play(advisor, LEVELS, seed=2).positions())[::-7]:
        if game.dice:
            level = LEVELS[game.current]
            assert fresh.choose(game, level) == advisor.choose(game, level)


def test_a_simulation_credits_each_level_whichever_seat_it_has():
    easy, expert = simulate(advisor_for(yatzy.ruleset("german")), ["easy", "expert"], 60, seed=0)
    assert easy.mean_interval[1] < expert.mean_interval[0] < 245.87 < expert.mean_interval[1]
    assert easy.wins + expert.wins == pytest.approx(1)
    assert 0.5 < expert.wins_interval[0] < expert.wins < expert.wins_interval[1] < 1
