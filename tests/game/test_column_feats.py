"""What stands out in a game with several columns."""

import yatzy
from tests.playing import new_game, turn
from yatzy.game import feats


def triple(*entries):
    rules = yatzy.ruleset("german", columns=(1, 3, 2))
    return yatzy.Game.new(rules, ["Anna", "Ben"][: len(entries)], entries=list(entries))


def test_the_best_dice_go_to_the_highest_multiplier_that_is_open():
    assert feats.unbeatable(triple({}).throw((4,) * 5)) == "yatzy@2"
    assert feats.unbeatable(triple({"yatzy@2": 0}).throw((4,) * 5)) == "yatzy@3"
    straight = triple({}).throw((1, 2, 3, 4, 5))
    assert feats.served(straight) == feats.unbeatable(straight) == "large_straight@2"


def test_a_field_is_not_unbeatable_where_another_column_pays_more():
    game = triple({"large_straight@2": 40, "large_straight@3": 40}).throw((1, 2, 3, 4, 5))
    assert feats.unbeatable(game) is None


def test_each_column_earns_its_own_bonus():
    nearly = {f"{row}@{n}": p for row, p in (("fives", 25), ("sixes", 30)) for n in (1, 2)}
    game = turn(triple(nearly), (4, 4, 1, 2, 3), "fours@1")
    assert feats.bonus_just_earned(game) == 35
    assert feats.bonus_just_earned(turn(game, (4, 4, 1, 2, 3), "fours@3")) == 0
    assert feats.bonus_just_earned(turn(game, (4, 4, 1, 2, 3), "fours@2")) == 35


def test_the_points_needed_to_win_count_times_their_multiplier():
    fields = new_game(columns=(1, 3, 2)).rules.fields
    full = {field: 5 if field.startswith("chance") else 0 for field in fields}
    anna = full | {"large_straight@1": 40}
    del full["chance@2"]
    game = triple(anna, full)
    assert feats.needed_to_win(game) == 19
    assert turn(game, (6, 6, 4, 2, 1), "chance@2").winners == (1,)
    assert turn(game, (6, 6, 3, 2, 1), "chance@2").winners == (0,)
