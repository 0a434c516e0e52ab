import pytest

import yatzy
from tests.playing import finished_game, new_game, solo, thrown_out, turn, with_open
from yatzy import IllegalMove
from yatzy.game import Erase, Show, Write

DICE = (5, 5, 2, 1, 6)


def test_a_turn():
    start = new_game()
    assert (start.dice, start.choices, start.throws_left, start.winners) == ((), {}, 3, ())
    game = start.throw(DICE).hold({0, 1}).throw((5, 2, 6))
    assert (game.dice, game.held, game.throws_left) == ((5, 5, 5, 2, 6), {0, 1}, 1)
    assert game.hold({1, 4}).throw((1, 2, 3)).dice == (1, 5, 2, 3, 6)
    game = game.enter("three_of_a_kind")
    assert (game.current, game.dice, game.held, game.throws_left) == (1, (), set(), 3)
    assert game.sheets[0].entries == {"three_of_a_kind": 23}
    assert start == new_game()


def test_changing_what_a_game_hands_out_leaves_it_as_it_is():
    game = turn(solo(), DICE, "fives").throw(DICE)
    game.choices.clear()
    game.sheets[0].entries.clear()
    assert (len(game.choices), game.sheets[0].total) == (12, 10)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (lambda game: game.hold({0}), "only between throws"),
        (lambda game: game.enter("chance"), "nothing has been thrown"),
        (lambda game: game.throw((1, 2, 3, 4)), "5 faces"),
        (lambda game: game.throw((1, 2, 3, 4, 7)), "from 1 to 6"),
        (lambda game: game.throw((1, 2, 3, 4, 5.0)), "whole numbers"),
        (lambda game: game.throw(None), "whole numbers"),
        (lambda game: game.throw(DICE).hold({5}), "positions 0 to 4"),
        (lambda game: game.throw(DICE).hold({-1}), "positions 0 to 4"),
        (lambda game: game.throw(DICE).hold({0}).throw(DICE), "4 faces"),
        (lambda game: game.throw(DICE).hold(range(5)).throw(()), "all dice are held"),
        (lambda game: game.throw(DICE).enter("royal"), "no field 'royal'"),
        (lambda game: thrown_out(game, DICE).throw(DICE), "no throw is left"),
        (lambda game: thrown_out(game, DICE).hold({0}), "only between throws"),
        (lambda game: turn(turn(game, DICE, "ones"), DICE, "ones"), "already filled"),
        (lambda game: with_open(game).throw(DICE), "over"),
        (lambda game: turn(game, DICE, "ones").throw(DICE).take_back(), "no throw since"),
    ],
)
def test_an_illegal_move_says_why(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        move(solo())


def test_a_scratch_is_forced_only_with_no_throw_left_and_nothing_that_scores():
    game = with_open(solo(), "threes", "yatzy")
    assert not game.throw(DICE).throw(DICE).must_scratch
    assert thrown_out(game, DICE).must_scratch
    assert not thrown_out(game, (3, 5, 2, 1, 6)).must_scratch


@pytest.mark.parametrize("rules", yatzy.RULESET_IDS)
@pytest.mark.parametrize("short", [0, 1])
def test_the_bonus_counts_from_the_entry_that_reaches_the_threshold(rules, short):
    game = solo(rules)
    count = game.rules.dice_count
    for face in range(6, 0, -1):
        assert game.sheets[0].bonus == 0
        alike = count - 2 - (short if face == 1 else 0)
        dice = (face,) * alike + (face % 6 + 1,) * (count - alike)
        game = turn(game, dice, game.rules.fields[face - 1])
    sheet, bonus = game.sheets[0], 0 if short else game.rules.bonus
    assert (sheet.upper_sum, sheet.bonus) == (game.rules.bonus_at - short, bonus)
    assert sheet.total == sheet.upper_sum + bonus


def test_equal_totals_share_the_win():
    game = with_open(new_game(players=["Anna", "Ben", "Cleo"]), "chance")
    for dice in [(6, 6, 6, 6, 5), DICE, (5, 6, 6, 6, 6)]:
        assert game.winners == ()
        game = turn(game, dice, "chance")
    assert (game.is_over, game.winners, game.throws_left) == (True, (0, 2), 0)


def test_taking_back_returns_the_turn_with_no_new_throw_and_no_extra():
    before = thrown_out(turn(solo("american"), (4,) * 5, "yatzy"), (4,) * 5)
    assert before.enter("fours").sheets[0].yatzy_bonus == 100
    again = before.enter("fours").take_back()
    assert (again.sheets, again.dice, again.throws_left) == (before.sheets, before.dice, 0)
    assert not again.can_take_back


def test_a_game_is_its_moves():
    game = finished_game("danish6", list("ABCDEF"))
    assert new_game("danish6", list("ABCDEF")).replay(game.moves) == game


@pytest.mark.parametrize(
    ("players", "reason"),
    [
        ([], "1 to 8"),
        (list("ABCDEFGHI"), "1 to 8"),
        ("Anna", "list of names"),
        (["Anna", " \u200b"], "player 2 is empty"),
        (["x" * 41], "longer than 40"),
        (["Straße", " STRASSE"], "like another"),
        (["René", "Rene\u0301"], "like another"),
    ],
)
def test_names_that_cannot_play_together(players, reason):
    with pytest.raises(ValueError, match=reason):
        new_game(players=players)


def test_names_are_tidied_and_otherwise_kept():
    names = ["  Rene\u0301 \t Ø ", "<b>&", "👨‍👩‍👧", "x" * 40]
    assert new_game(players=names).players == ("René Ø", *names[1:])


class TestOnTheScorePad:
    def test_only_values_that_a_field_can_take_are_written(self):
        game = new_game()
        assert [write.points for write in game.pad.writable(0, "threes")] == [0, 3, 6, 9, 12, 15]
        with pytest.raises(IllegalMove, match="threes cannot take 7"):
            game.play(Write(0, "threes", 7))

    def test_correcting_an_old_entry_leaves_the_turn_under_way(self):
        game = new_game().replay([Write(0, "threes", 9), Show(DICE, 2), Write(0, "threes", 12)])
        assert (game.current, game.dice, game.throws_left) == (1, DICE, 1)
        assert game.sheets[0].total == 12

    def test_erasing_gives_the_turn_back(self):
        game = new_game().replay([Write(0, "threes", 9), Erase(0, "threes")])
        assert (game.current, game.sheets[0].entries) == (0, {})

    def test_extras_go_with_the_yatzy_that_earned_them(self):
        game = solo("american").replay([Write(0, "yatzy", 50), Write(0, "ones", 5, extra=True)])
        assert game.sheets[0].total == 155
        assert game.play(Write(0, "yatzy", 0)).sheets[0].total == 5
