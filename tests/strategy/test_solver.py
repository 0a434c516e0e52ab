from dataclasses import replace

import pytest

import yatzy
from tests.playing import new_game, solo, turn, with_open
from tests.strategy import slow
from tests.strategy.advising import advisor_for, after_throws, by_move, endgame
from yatzy.rules.catalogue import UPPER, own_sheet


def assert_as_the_slow_solver(game):
    advisor = advisor_for(game.rules)
    assert advisor.expected_total(game) == pytest.approx(slow.expected_total(game.sheet), abs=0.001)
    plain, alike = slow.perfect_turn(game.sheet), (3,) * game.rules.dice_count
    for thrown in [game.throw(alike), *(after_throws(game, n, seed=n) for n in (1, 2, 3))]:
        options = advisor.options(thrown)
        expected = plain.options(thrown.dice, thrown.throws_left)
        assert len(options) == len(expected)
        assert by_move(options) == pytest.approx(expected, abs=0.001)
        assert options == sorted(options, key=lambda option: -option.expected_total)
        assert advisor.expected_total(thrown) == options[0].expected_total


@pytest.mark.parametrize(
    ("rules", "house_rules", "perfect"),
    [
        ("german", {}, 245.870775),
        ("german", {"strict_scratch": True}, 242.995675),
        ("danish5", {}, 256.414215),
        ("danish6", {}, 327.045270),
        ("scandinavian", {}, 248.439989),
        ("american", {}, 254.587729),
    ],
)
def test_the_start_and_an_endgame_have_their_known_values(rules, house_rules, perfect):
    game = new_game(rules, **house_rules)
    assert advisor_for(game.rules).expected_total(game) == pytest.approx(perfect, abs=0.001)
    assert_as_the_slow_solver(endgame(2, 1, rules, **house_rules))


@pytest.mark.parametrize("house_rules", [{}, {"bonus": 30, "bonus_at": 50}])
def test_the_short_sheet_is_solved_with_and_without_a_bonus(house_rules):
    assert_as_the_slow_solver(endgame(3, 1, "short", **house_rules))


@pytest.mark.parametrize("rules", ["german", "american"])
@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("forced", [False, True])
@pytest.mark.parametrize(("bonus", "bonus_at"), [(200, 30), (0, 1), (35, 105)])
def test_every_kind_of_house_rule_is_solved(rules, strict, forced, bonus, bonus_at):
    rules = yatzy.ruleset(
        rules, strict_scratch=strict, forced_order=forced, bonus=bonus, bonus_at=bonus_at
    )
    # Further lower fields would be filled here, and each doubles the table.
    lower = map(rules.field, ("full_house", "yatzy", "chance"))
    game = yatzy.Game.new(own_sheet(replace(rules, layout=(*UPPER, *lower))), ["Anna"])
    if forced:
        for field in game.rules.fields[:-2]:
            game = turn(game, (2, 3, 4, 5, 6), field)
    else:
        filled = {"ones": 2, "twos": 4, "fours": 4, "fives": 5, "sixes": 6, "yatzy": 50}
        cells = [
            filled.get(f, None if f in ("threes", "full_house") else 0) for f in game.rules.fields
        ]
        game = slow.alone(game, yatzy.Sheet(game.rules, tuple(cells)))
    assert_as_the_slow_solver(game)


@pytest.mark.parametrize("upper_sum", [40, 55, 65, 72])
def test_each_step_of_a_bonus_is_played_for(upper_sum):
    game = solo("colours")
    filled = {"ones": upper_sum % 5, "fours": 20, "fives": upper_sum // 5 * 5 - 50, "sixes": 30}
    filled |= {"fours": 0, "fives": 10} if upper_sum == 40 else {}
    cells = [None if f in ("twos", "threes") else filled.get(f, 0) for f in game.rules.fields]
    sheet = yatzy.Sheet(game.rules, tuple(cells))
    assert sheet.upper_sum == upper_sum
    assert_as_the_slow_solver(slow.alone(game, sheet))


@pytest.mark.parametrize(("yatzy_points", "extra_yatzy"), [(0, 200), (150, 50)])
def test_what_a_yatzy_pays_is_solved(yatzy_points, extra_yatzy):
    game = solo(yatzy_points=yatzy_points, extra_yatzy=extra_yatzy)
    assert_as_the_slow_solver(with_open(game, "yatzy", "large_straight"))


def test_the_value_is_that_of_the_player_to_move():
    game = turn(new_game(), (6,) * 5, "yatzy")
    assert advisor_for(game.rules).expected_total(game) == pytest.approx(245.871, abs=0.001)


def test_questions_that_have_no_answer():
    advisor, over = advisor_for(yatzy.ruleset("german")), with_open(solo())
    assert advisor.options(solo()) == advisor.options(over) == []
    assert advisor.expected_total(over) == over.sheet.total
    with pytest.raises(yatzy.IllegalMove, match="nothing has been thrown"):
        advisor.choose(solo(), "expert")
    with pytest.raises(ValueError, match="grandmaster"):
        advisor.choose(solo().throw((1,) * 5), "grandmaster")
    with pytest.raises(ValueError, match="other rules"):
        advisor.expected_total(solo(bonus=36))
