"""Whatever is done on the score pad can be stored, and taken back step by step."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest

from tests.playing import new_game
from yatzy import IllegalMove, Match
from yatzy.game import Enter, Erase, Join, Leave, Rename, SetSaved, Show, TakeBack
from yatzy.game.record.format import decode, encode


def any_move(game, rng):
    seat, field = rng.randrange(len(game.players)), rng.choice(game.rules.fields)
    dice = tuple(rng.choice([6, rng.randint(1, 6)]) for _ in range(game.rules.dice_count))
    name, write = rng.choice("ABCDE"), rng.choice(game.pad.writable(seat, field))
    common = [Show(dice, rng.randint(1, 5)), Enter(field), Enter(field, seat), write] * 4
    rare = [Show((), 3), Erase(seat, field), Leave(seat), Join(name), Rename(seat, name)]
    return rng.choice([*common, *rare, SetSaved(seat, 1), replace(write, throws=2)])


def position(game):
    return game.players, game.sheets, game.left, game.current, game.dice, game.saved_throws


@pytest.mark.parametrize(
    ("rules", "columns"),
    [("american", (1,)), ("maxi", (1,)), ("colours", (1,)), ("short", (1, 3, 3))],
)
@pytest.mark.parametrize("seed", range(3))
def test_any_steps(rules, columns, seed):
    start = new_game(rules, ["A", "B"], columns=columns)
    rng, match = random.Random(seed), Match.new(start, pad=True)
    for _ in range(400):
        move, before = any_move(match.game, rng), match
        with suppress(IllegalMove):
            match = match.play(move)
        game = match.game
        if match is not before and not isinstance(move, Show):
            assert position(match.play(TakeBack()).game) == position(before.game)
        assert game.current not in game.left
        assert min(game.saved_throws) >= 0
        assert game.is_over == all(game.sheets[seat].open_count == 0 for seat in game.playing)
    read = decode(encode(match))
    assert read == match
    assert position(read.game) == position(match.game)
    while match.can_take_back:
        match = match.play(TakeBack())
    assert position(match.game)[:4] == position(start)[:4]
