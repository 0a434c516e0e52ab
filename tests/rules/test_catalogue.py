import pytest

import yatzy
from yatzy.rules.limits import MAX_BONUS


@pytest.mark.parametrize("rules", yatzy.RULESET_IDS)
def test_a_rule_set_keeps_to_what_the_other_layers_can_hold(rules):
    rules = yatzy.ruleset(rules).one_column
    highest = [max(rules.possible_points(field)) for field in rules.fields]
    extras = rules.extra_yatzy * (len(rules.fields) - 1)
    assert rules.dice_count <= 6, "the keys 1 to 6 hold the dice"
    assert rules.fields == rules.upper_fields + rules.lower_fields, "the solver's bits are so laid"
    assert max(highest) < 256, "the statistics keep a byte for each field"
    assert sum(highest) + extras + MAX_BONUS < 2048, "a turn ranks its moves in the bits below"


@pytest.mark.parametrize("rules", yatzy.RULESET_IDS)
def test_each_fields_example_fits_it(rules):
    rules = yatzy.ruleset(rules)
    for field in rules.layout:
        dice = sum(rules.example(field.id), ())
        assert len(dice) <= rules.dice_count
        assert sorted(field.combination.find(dice)) == sorted(dice)


def test_the_short_sheet_has_a_bonus_only_as_a_house_rule():
    short, varied = yatzy.ruleset("short"), yatzy.ruleset("short", bonus=35)
    assert (len(short.fields), short.lower_fields) == (8, ("chance", "yatzy"))
    assert sum(map(short.highest_points, short.fields)) == 185
    assert (short.has_bonus, short.bonus_for(105)) == (False, 0)
    assert (varied.has_bonus, varied.bonus_for(62), varied.bonus_for(63)) == (True, 0, 35)
