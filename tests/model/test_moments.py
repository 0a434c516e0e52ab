import pytest

from tests.playing import new_game, solo, turn, with_open
from yatzy.game import Enter, Match, Throw, feats
from yatzy.model.play import throw_timing
from yatzy.model.play.game_model import GameModel
from yatzy.model.play.moments import Kind, Moment, Moments

POOR = (1, 2, 2, 4, 6)


def happening(game, *moves):
    model, happened = GameModel(), []
    Moments(model, model).happened.connect(happened.append)
    model.open(Match.new(game))
    for move in moves:
        model.play(move)
    return happened


@pytest.mark.parametrize(
    ("rules", "dice", "field"),
    [
        ("german", (3, 2, 4, 6, 5), "large_straight"),
        ("german", (3, 3, 6, 6, 6), "full_house"),
        ("german", (6, 6, 6, 6, 1), "four_of_a_kind"),
        ("german", (1, 2, 3, 4, 4), None),
        ("danish5", (2, 2, 5, 5, 1), None),
        ("danish6", (1, 2, 3, 4, 5, 6), "royal"),
        ("german", (4,) * 5, None),  # that is a Yatzy
    ],
)
def test_what_is_served(rules, dice, field):
    assert feats.served(solo(rules).throw(dice)) == field
    assert feats.served(solo(rules).throw(dice).throw(dice)) is None


def test_a_filled_field_is_not_served():
    assert feats.served(turn(solo(), POOR, "full_house").throw((3, 3, 6, 6, 6))) is None


@pytest.mark.parametrize(
    ("game", "dice", "field"),
    [
        (solo(), (1,) * 5, "yatzy"),
        (solo("danish5"), (2, 3, 4, 5, 6), "large_straight"),
        (solo(), (1, 2, 3, 4, 4), None),
        (solo(), (3, 3, 6, 6, 6), None),
        (with_open(solo(), "small_straight", "ones"), (1, 2, 3, 4, 4), "small_straight"),
        (with_open(solo(), "yatzy"), POOR, None),
        (with_open(solo("danish5"), "one_pair", "yatzy"), (6, 6, 6, 6, 1), None),
    ],
)
def test_when_nothing_is_left_to_improve(game, dice, field):
    assert feats.unbeatable(game.throw(dice)) == field


def test_a_yatzy_is_one_moment(qapp):
    assert happening(solo(), Throw((5,) * 5), Enter("yatzy")) == [Moment(Kind.YATZY, 0)]


def test_each_step_of_the_bonus_is_a_moment_once(qapp):
    game = turn(turn(solo("colours"), (6,) * 5, "sixes"), (5,) * 5, "fives")
    turns = [((4, 4, 1, 2, 6), "fours"), (POOR, "ones"), ((3, 3, 3, 1, 2), "threes")]
    moves = [move for dice, field in turns for move in (Throw(dice), Enter(field))]
    assert [(m.kind, m.points) for m in happening(game, *moves)] == [
        (Kind.BONUS, 35),
        (Kind.BONUS, 55),
    ]


@pytest.mark.parametrize(("annas", "needed"), [((6, 6, 5, 3, 2), 23), ((6,) * 5, None)])
def test_a_last_turn_is_a_moment_if_it_can_still_win(qapp, annas, needed):
    happened = happening(with_open(new_game(), "chance").throw(annas), Enter("chance"))
    assert happened == ([Moment(Kind.LAST_CHANCE, 1, points=needed)] if needed else [])


def test_the_bonus_counts_towards_what_is_needed():
    game = with_open(new_game(bonus_at=27), "sixes", "chance")  # 9 above so far
    game = turn(turn(game, (6, 6, 5, 5, 5), "chance"), (1, 1, 1, 1, 2), "chance")
    game = turn(game, (6, 1, 1, 1, 2), "sixes")  # Anna is 27 ahead
    assert feats.needed_to_win(game) == 18


def test_dice_rest_one_after_another_and_the_last_with_the_roll():
    for count in range(1, 7):
        rests = throw_timing.rests(count)
        assert (len(set(rests)), sorted(rests), rests[-1]) == (count, rests, 1)
