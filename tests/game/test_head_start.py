import json

import pytest

import yatzy
from tests.playing import new_game, played_out
from yatzy.game import LEVELS, Game, Join, Leave, Match, Write
from yatzy.game.feats import needed_to_win
from yatzy.game.head_start import even_head_starts, level_mean, usual_steps
from yatzy.game.position_text import position_of, position_text
from yatzy.game.record import RecordError
from yatzy.game.record.format import decode, encode
from yatzy.game.sheet import MAX_HEAD_START

GERMAN = yatzy.ruleset("german")
FAMILY = Game.new(GERMAN, ["Anna", "Ben", "Cy"], head_start=[0, 30, 45])


@pytest.mark.parametrize(
    ("means", "head_starts"),
    [
        ([231.4, 148.0, 205.5], (0, 85, 25)),
        ([200, 202], (0, 0)),
        ([10, 900], (MAX_HEAD_START, 0)),
        ([120], (0,)),
        ([], ()),
    ],
)
def test_head_starts_make_up_for_the_means_in_round_figures(means, head_starts):
    assert even_head_starts(means) == head_starts


def test_the_usual_steps_grow_with_the_sheet():
    assert usual_steps(yatzy.ruleset("german")) == (20, 40, 60, 100)
    assert usual_steps(yatzy.ruleset("maxi")) == (30, 60, 90, 150)


@pytest.mark.parametrize("id", yatzy.RULESET_IDS)
def test_every_level_has_a_mean_on_every_sheet_and_under_house_rules(id):
    beginner, easy, casual, medium, strong, expert, champion = (
        level_mean(yatzy.ruleset(id, strict_scratch=True), level) for level in LEVELS
    )
    assert 0 < beginner < easy < casual < medium < strong < expert == champion


def test_a_record_keeps_the_head_starts_and_names_them_only_if_there_are_any():
    match = played_out(Match.new(FAMILY))
    assert decode(encode(match)) == match
    assert json.loads(encode(FAMILY))["head_start"] == [0, 30, 45]
    assert "head_start" not in json.loads(encode(new_game()))
    assert decode(encode(FAMILY)).id != decode(encode(new_game(players=FAMILY.players))).id


@pytest.mark.parametrize("wrong", [[], [0, 30], [0, 0, -1], [0, 0, 501], [0, 0, True], 30])
def test_a_record_with_a_wrong_head_start_is_refused(wrong):
    record = json.loads(encode(FAMILY)) | {"head_start": wrong}
    with pytest.raises(RecordError, match=r"head.start"):
        decode(json.dumps(record).encode())


def test_those_who_stay_keep_their_head_starts_and_a_latecomer_has_none():
    match = Match.new(FAMILY, pad=True).play(Join("Di")).play(Write(1, "ones", 3)).play(Leave(0))
    assert [sheet.total for sheet in match.game.sheets] == [0, 33, 45, 0]
    assert match.rematch().game.position.head_starts == (30, 45, 0)


def test_the_last_turn_needs_less_with_a_head_start():
    blank = dict.fromkeys(set(GERMAN.fields) - {"chance"}, 0)
    entries = [blank | {"chance": 22, "yatzy": 50}, blank]
    game = Game.new(GERMAN, ["Anna", "Ben"], entries=entries, head_start=[0, 50])
    assert needed_to_win(game) == 23


def test_a_position_is_practised_without_its_head_start():
    game = Game.new(GERMAN, ["Anna"], head_start=[30]).throw((1, 2, 3, 4, 5))
    assert position_of(position_text(game.position), GERMAN).sheet.total == 0
