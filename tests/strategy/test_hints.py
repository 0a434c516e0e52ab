import pytest

from tests.playing import solo, with_open
from tests.strategy import slow
from tests.strategy.advising import advisor_for, after_throws, endgame
from yatzy.strategy.analysis.goals import chance_of


def hint_for(game):
    return advisor_for(game.rules).hint(game)


@pytest.mark.parametrize(
    ("field", "dice", "throws", "keep", "chance"),
    [
        ("large_straight", (2, 3, 4, 5, 5), 1, (2, 3, 4, 5), 1 - (4 / 6) ** 2),
        ("large_straight", (1, 2, 3, 5, 5), 2, (1, 2, 3, 5), 1 / 6),
        ("yatzy", (4, 4, 4, 4, 1), 1, (4, 4, 4, 4), 1 - (5 / 6) ** 2),
        ("full_house", (2, 2, 6, 6, 1), 2, (2, 2, 6, 6), 2 / 6),
    ],
)
def test_a_hold_names_its_aim_and_the_true_chance(field, dice, throws, keep, chance):
    game = with_open(solo(), field).throw(dice)
    hint = hint_for(game.throw(dice) if throws == 2 else game)
    assert hint.best.keep == keep
    assert chance_of(hint.comparison.better, field, 1) == pytest.approx(chance)
    assert field in [reason.field for reason in hint.comparison.reasons]


def test_the_next_best_moves_come_with_their_cost():
    game = solo().throw((5, 5, 2, 1, 6))
    options, hint = advisor_for(game.rules).options(game), hint_for(game)
    assert [each.made for each in hint.moves] == options
    assert [each.cost for each in hint.moves] == [
        options[0].expected_total - option.expected_total for option in options
    ]
    assert "fives" in [row.field for row in hint.comparison.rows]


def test_the_chance_of_the_bonus_is_that_of_trying_everything():
    games = (after_throws(endgame(2, seed), 1, seed) for seed in range(200))
    game = next(game for game in games if 0.1 < hint_for(game).comparison.better.bonus_chance < 0.9)
    finals = slow.final_sheets(advisor_for(game.rules), game)
    earned = sum(chance for sheet, chance in finals.items() if sheet.bonus)
    assert hint_for(game).comparison.better.bonus_chance == pytest.approx(earned)


def test_without_a_bonus_none_is_mentioned():
    rows = hint_for(solo(forced_order=True, bonus=0).throw((5, 5, 2, 1, 6))).comparison.rows
    assert "bonus" not in [row.measure for row in rows]
