import pytest

import yatzy
from tests.playing import new_game, solo
from yatzy.game import IllegalMove, Match, Show, Write
from yatzy.game.moves import Reprice, SetBonus
from yatzy.game.repricing import EntryInTheWay


def test_entries_keep_their_points_and_typed_dice_get_the_new_ones(tmp_path):
    before = new_game().play(Show((1, 1, 1, 6, 6), 3)).enter("three_of_a_kind")
    before = before.play(Show((2, 2, 2, 5, 6), 3))
    game = before.play(Reprice("three_of_a_kind", "pips", 0)).enter("three_of_a_kind")
    assert [sheet.total for sheet in game.sheets] == [15, 6]
    yatzy.write_record(game, tmp_path / "game.yatzy")
    assert yatzy.read_record(tmp_path / "game.yatzy").position == game.position
    assert game.take_back().take_back().position == before.position
    assert Match.new(game, pad=True).rematch().game.rules == game.rules != before.rules


def test_an_entry_that_would_be_impossible_is_named():
    game = new_game(columns=(1, 2)).play(Write(1, "full_house@2", 25))
    with pytest.raises(EntryInTheWay) as refused:
        game.play(Reprice("full_house", None, 30))
    assert (refused.value.seat, refused.value.field) == (1, "full_house@2")


def test_what_house_rules_can_say_stays_a_built_in_sheet(tmp_path):
    game = (
        solo().play(Write(0, "sixes", 30)).play(SetBonus(50, 30)).play(Reprice("yatzy", None, 99))
    )
    assert game.rules == yatzy.ruleset("german", bonus=50, bonus_at=30, yatzy_points=99)
    assert game.sheet.total == 80
    yatzy.write_record(game, tmp_path / "game.yatzy")
    assert yatzy.read_record(tmp_path / "game.yatzy").rules == game.rules


@pytest.mark.parametrize(
    "move",
    [
        Reprice("ones", "sum", 0),
        Reprice("nothing", None, 5),
        Reprice("chance", "all", 0),
        Reprice("chance", "sum", 151),
        Reprice("chance", "sum", 0),
        Reprice("tower", "sum", 0),
        SetBonus(35, 0),
    ],
)
def test_a_change_past_the_limits_or_of_nothing_is_refused(move):
    with pytest.raises(IllegalMove):
        solo("maxi").play(move)


def test_only_the_score_pad_allows_it():
    assert not Match.new(solo()).permits(SetBonus(50, 63))
