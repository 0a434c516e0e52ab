import pytest

from tests.playing import new_game, played_out, turn
from yatzy import IllegalMove, Match
from yatzy.game import Enter, Mark, TakeBack, Write


def test_a_rematch_has_new_dice_and_the_next_player_starts():
    game = new_game(players=["Anna", "Ben", "Cleo"])
    match = played_out(Match.new(game, levels=[None, "easy", None], seed=1, take_back=True))
    again = match.rematch()
    assert (again.game.players, again.game.current, again.game.moves) == (game.players, 1, ())
    assert (again.levels, again.take_back, again.marks) == ((None, "easy", None), True, set())
    assert (match.marks, again.seed != match.seed, again.id != match.id) == ({Mark.SEEDED}, 1, 1)


def test_each_match_allows_its_own_moves_only():
    entered = turn(new_game(), (1, 2, 3, 4, 5), "chance")
    pad = Match.new(entered, pad=True)
    for match, move in [
        (Match.new(entered), TakeBack()),
        (Match.new(entered, levels=["easy", None], take_back=True), TakeBack()),
        (Match.new(entered), Write(0, "ones", 1)),
        (pad, pad.next_throw()),
    ]:
        with pytest.raises(IllegalMove, match="this match does not allow"):
            match.play(move)


def test_taking_back_never_buys_other_dice():
    match = Match.new(new_game(), take_back=True)
    match = match.play(match.next_throw())
    assert match.play(Enter("chance")).play(TakeBack()).next_throw() == match.next_throw()
