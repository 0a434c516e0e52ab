from dataclasses import replace

import pytest

import yatzy
from tests.playing import new_game, played_out, turn, with_open
from yatzy.game import LEVELS, Match
from yatzy.game.head_start import level_mean
from yatzy.game.reactions import Occasion, Reaction, Reactions
from yatzy.game.rivals import next_rival, plays_like, rival_name

SIXES, POOR = (6,) * 5, (1, 2, 2, 4, 6)


def ended(levels, last_dice, **setup):
    """A match that is even until each seat puts these dice into Chance."""
    names = [f"Player {seat}" for seat in range(len(levels))]
    game = with_open(yatzy.Game.new(yatzy.ruleset("german"), names, **setup), "chance")
    for dice in last_dice:
        game = turn(game, dice, "chance")
    return Match.new(game, levels=levels)


def reaction(game, *levels):
    return Reactions().to_last_move(Match.new(game, levels=levels))


def test_each_rival_has_a_name_of_its_own_and_gives_way_to_a_person():
    assert len(set(map(rival_name, LEVELS))) == len(LEVELS)
    assert rival_name("expert", ["vega"]) == "Orion"
    assert rival_name("expert", ["Vega", "Orion", "Sirius"]) == "Vega 2"


@pytest.mark.parametrize("id", yatzy.RULESET_IDS)
def test_each_level_plays_like_itself(id):
    rules = yatzy.ruleset(id)
    lost = [level_mean(rules, "expert") - level_mean(rules, level) for level in LEVELS]
    assert [plays_like(rules, points) for points in lost] == [*LEVELS[:-1], "expert"]
    assert plays_like(rules, 1000) == "beginner"


@pytest.mark.parametrize(
    ("levels", "dice", "offered"),
    [
        ((None, "strong"), (SIXES, POOR), "expert"),
        ((None, "strong"), (POOR, SIXES), None),
        ((None, "strong"), (POOR, POOR), None),
        ((None, "champion"), (SIXES, POOR), None),
        (("easy", "strong"), (SIXES, POOR), None),
        ((None, "easy", "medium"), (SIXES, POOR, POOR), "strong"),
        ((None, "easy", "expert"), ((5,) * 5, POOR, SIXES), "casual"),
        ((None, "easy", "casual"), ((5,) * 5, POOR, SIXES), None),
    ],
)
def test_beating_a_rival_offers_the_next(levels, dice, offered):
    assert next_rival(ended(levels, dice)) == offered


def test_a_head_start_counts_and_a_lead_in_a_running_game_does_not():
    assert next_rival(ended((None, "easy"), (POOR, SIXES), head_start=[20, 0])) == "casual"
    assert next_rival(ended((None, "easy"), (SIXES,))) is None


def test_a_rival_reacts_to_each_kind_of_yatzy_once():
    first = turn(new_game("american"), SIXES, "yatzy")
    second = turn(first, SIXES, "yatzy")
    assert reaction(first, None, "easy") == Reaction(1, "easy", Occasion.THEIR_YATZY)
    assert reaction(second, None, "easy") == Reaction(1, "easy", Occasion.OWN_YATZY)
    assert reaction(turn(second, SIXES, "sixes"), None, "easy") is None
    assert reaction(first.take_back().enter("yatzy"), None, "easy") is None
    assert reaction(first, None, None) is None


def test_a_lead_lost_to_a_person_is_worth_a_word_but_not_in_the_first_rounds():
    def overtaken(after):
        game = turn(turn(new_game(), POOR, "ones"), (1, 1, 2, 4, 6), "ones")
        for field in game.rules.fields[1:after]:
            game = turn(turn(game, POOR, field), POOR, field)
        return turn(turn(game, (6, 6, 5, 5, 4), "chance"), POOR, "chance")

    assert reaction(overtaken(6), None, "expert") == Reaction(1, "expert", Occasion.LEAD_LOST)
    assert reaction(overtaken(6), "easy", "expert") is None
    assert reaction(overtaken(2), None, "expert") is None


def test_a_defeat_outweighs_the_yatzy_that_brought_it():
    match = ended(("easy", None), (POOR, SIXES))
    assert Reactions().to_last_move(match) == Reaction(0, "easy", Occasion.DEFEAT)


def test_nothing_is_said_twice_and_resuming_changes_nothing():
    table, heard = new_game(players=("Anna", "Ben", "Pip", "Bobo")), 0
    for seed in range(12):
        match = played_out(Match.new(table, levels=[None, None, "easy", "easy"], seed=seed), seed)
        following, game, said = Reactions(), table, []
        for move in match.game.moves:
            now = replace(match, game=(game := game.play(move)))
            if found := following.to_last_move(now):
                assert Reactions().to_last_move(now) == found
                said.append(found.occasion)
        assert len(said) == len(set(said))
        heard += len(said)
    assert heard > 6
