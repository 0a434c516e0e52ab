import pytest

from tests.playing import new_game, solo, thrown_out, turn
from yatzy import IllegalMove
from yatzy.game import Enter, Erase, SetSaved, Show, TakeBack, Write
from yatzy.game.record.format import decode, encode

DICE = (5, 5, 2, 1, 6, 6)
SPENDING = Write(0, "twos", 2, throws=5)


def test_unused_throws_are_saved_and_spent_after_the_third():
    game = turn(new_game("maxi"), DICE, "ones")
    assert (game.saved_throws, game.throws_left) == ((2, 0), 3)
    game = thrown_out(thrown_out(game, DICE).enter("ones"), DICE)
    assert (game.throws_left, game.next_throw_is_saved, game.can_hold) == (2, True, True)
    game = game.throw(DICE)
    assert game.saved_throws == game.enter("twos").saved_throws == (1, 0)
    with pytest.raises(IllegalMove, match="no throw is left"):
        game.throw(DICE).throw(DICE)


def test_taking_back_returns_the_saved_throws():
    assert turn(solo("maxi"), DICE, "ones").take_back().saved_throws == (0,)


@pytest.mark.parametrize(
    ("moves", "saved"),
    [
        ([Show(DICE, 5)], 0),
        ([Show(DICE, 5), Show(DICE, 4), Enter("twos")], 1),
        ([Show(DICE, 5), Show((), 3)], 2),
        ([Show(DICE, 5), Write(0, "twos", 2, throws=2)], 3),
        ([Show(DICE, 4), Write(0, "ones", 2)], 1),
        ([Erase(0, "ones"), Write(0, "twos", 2)], 2),
        ([Erase(0, "ones")], 0),
        ([Erase(0, "ones"), Write(0, "twos", 2, throws=1)], 2),
        ([Erase(0, "ones"), Show(DICE, 2), Enter("twos")], 1),
        ([Erase(0, "ones"), TakeBack()], 2),
        ([Write(0, "ones", 2), Erase(0, "ones")], 0),
        ([SPENDING, Erase(0, "twos")], 2),
        ([SPENDING, Erase(0, "twos"), Write(0, "fours", 4, throws=5)], 0),
        ([SPENDING, Erase(0, "ones"), Write(0, "fours", 4, throws=1)], 0),
        ([Erase(0, "ones", refund=False), Write(0, "twos", 2, throws=1)], 4),
        ([SetSaved(0, 1)], 1),
        ([SetSaved(0, 1), TakeBack()], 2),
    ],
)
def test_the_pad_counts_them(moves, saved):
    assert solo("maxi").replay([Write(0, "ones", 1, throws=1), *moves]).saved_throws == (saved,)


@pytest.mark.parametrize("move", [Show(DICE, 4), Write(0, "ones", 1, throws=4), SetSaved(0, 1)])
def test_the_pad_spends_none_that_were_not_saved(move):
    with pytest.raises(IllegalMove):
        solo("maxi").play(move)


def test_an_erasure_of_version_2_replays_as_it_did():
    moves = Write(0, "fours", 12, throws=1), Erase(0, "fours"), Write(0, "chance", 12, throws=1)
    record = encode(solo("maxi").replay(moves))
    old = record.replace(b', "refund": true', b"").replace(b'"version": 3', b'"version": 2')
    assert [decode(each).game.saved_throws for each in (record, old)] == [(2,), (4,)]
    assert decode(encode(decode(old))) == decode(old)


@pytest.mark.parametrize(("refund", "dice"), [(True, DICE), (False, ())])
def test_typed_dice_stay_while_the_only_entry_is_moved(refund, dice):
    typed = new_game("maxi").replay([Write(0, "ones", 1), Show(DICE, 3)])
    game = typed.replay([Erase(0, "ones", refund), Write(0, "twos", 2)])
    assert (game.current, game.dice) == (1, dice)
