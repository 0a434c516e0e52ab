import pytest

import yatzy
from yatzy.rules.making_up import making_up


@pytest.mark.parametrize(
    ("rules", "entries", "dice", "field", "positions"),
    [
        ("german", {}, (4, 6, 4, 4, 4), "fours", {0, 2, 3, 4}),
        ("german", {}, (4, 6, 4, 4, 4), "three_of_a_kind", {0, 2, 3}),
        ("german", {}, (4, 6, 4, 4, 4), "chance", {0, 1, 2, 3, 4}),
        ("german", {}, (4, 6, 4, 4, 4), "yatzy", set()),
        ("german", {}, (3, 2, 3, 4, 5), "small_straight", {0, 1, 3, 4}),
        ("german", {"fours": 8}, (4, 6, 4, 4, 4), "fours", set()),
        ("german", {}, (), "chance", set()),
        ("danish5", {}, (2, 5, 2, 5, 1), "one_pair", {1, 3}),
        ("american", {"yatzy": 50, "fours": 8}, (4,) * 5, "large_straight", {0, 1, 2, 3, 4}),
    ],
)
def test_the_dice_that_make_up_a_field(rules, entries, dice, field, positions):
    assert making_up(yatzy.ruleset(rules), entries, dice, field) == positions
