import pytest

from tests.playing import new_game, solo, thrown_out, turn, with_open
from yatzy.advice.verdict import Decision, Option
from yatzy.game import Entry, Match, Throw, Write
from yatzy.model.play.game_model import GameModel, Role, Suggestion
from yatzy.model.play.moments import Kind, Moment, Moments

EVENTS = (
    *("thrown", "dice_rested", "held", "entered", "scratched"),
    *("yatzy_thrown", "turn_passed", "finished"),
)
DICE = (5, 5, 2, 1, 6)


@pytest.fixture
def model(qtbot):
    return GameModel()


def test_a_turn_is_told_event_by_event(model, heard):
    model.open(Match.new(new_game()))
    events = heard(model, *EVENTS)
    model.play(Throw(DICE))
    model.toggle_hold(1)
    model.play(Throw((5, 5, 5, 5)))
    model.pick(0, "yatzy")
    assert events == [
        ("thrown", (0, 1, 2, 3, 4)),
        ("dice_rested",),
        ("held", {1}),
        ("thrown", (0, 2, 3, 4)),
        ("dice_rested",),
        ("yatzy_thrown", 0),
        ("entered", Entry(0, "yatzy", 50, (5,) * 5)),
        ("turn_passed", 1),
    ]


def test_the_bonus_is_told_once(model, heard):
    model.open(Match.new(turn(turn(solo(), (6,) * 5, "sixes"), (5,) * 5, "fives")))
    events, moments = heard(model, "turn_passed"), heard(Moments(model, model), "happened")
    for face, field in ((4, "fours"), (3, "threes")):
        model.play(Throw((face,) * 5))
        model.enter(field)
    assert events == [("turn_passed", 0), ("turn_passed", 0)]
    assert [m for _, m in moments if m.kind is Kind.BONUS] == [Moment(Kind.BONUS, 0, points=35)]


def test_a_forced_scratch_takes_one_pick_and_can_finish_the_game(model, heard):
    model.open(Match.new(thrown_out(with_open(solo(), "yatzy"), DICE)))
    events = heard(model, *EVENTS)
    model.pick(0, "yatzy")
    assert events == [("scratched", Entry(0, "yatzy", 0, DICE)), ("finished",)]


def test_a_scratch_by_choice_takes_a_second_pick_after_a_pause(model, heard):
    model.open(Match.new(solo().throw(DICE)))
    events = heard(model, "scratch_proposed", "scratched")
    model.pick(0, "yatzy")
    model.pick(0, "yatzy", least_pause_ms=60_000)
    model.think_again()
    model.pick(0, "yatzy")
    model.pick(0, "fours")
    assert (events[-1], len(events)) == (("scratch_proposed", "fours"), 3)
    model.pick(0, "fours")
    assert (events[-1], model.pending_scratch) == (("scratched", Entry(0, "fours", 0, DICE)), None)


def test_rolling_dice_can_only_be_held_and_a_yatzy_waits_for_them(qtbot, heard):
    model = GameModel(roll_ms=lambda match: 20)
    model.open(Match.new(solo()))
    events = heard(model, *EVENTS)
    model.play(Throw((3,) * 5))
    model.throw()
    model.pick(0, "yatzy")
    model.toggle_hold(0)
    assert [name for name, *_ in events] == ["thrown", "held"]
    qtbot.waitUntil(lambda: len(events) > 2)
    assert (events[2:], model.is_rolling) == ([("dice_rested",), ("yatzy_thrown", 0)], False)


def test_illegal_moves_and_moves_for_a_computer_signal_nothing(model, heard):
    model.open(Match.new(new_game(), levels=["easy", None]))
    events = heard(model, "changed", *EVENTS)
    model.throw()
    model.take_back()
    model.play_for_computer(Throw((7,) * 5))
    assert events == []


def test_a_replay_takes_no_move(qtbot):
    model = GameModel(role=Role.REPLAY)
    model.open(match := Match.new(solo().throw(DICE)))
    model.throw()
    model.pick(0, "chance")
    assert (model.match, model.can_pick(0, "chance")) == (match, False)


def test_a_move_is_saved_before_any_signal(qtbot):
    order = []
    model = GameModel(save=lambda match: order.append("saved") or match)
    model.open(Match.new(solo()))
    model.moved.connect(lambda before: order.append(len(before.game.moves)))
    model.changed.connect(lambda: order.append("changed"))
    model.throw()
    assert order == ["saved", 0, "changed"]


def test_a_suggestion_outlasts_holds_only(model):
    model.open(Match.new(solo().throw(DICE)))
    model.suggest(fives := Suggestion(frozenset({0, 1})))
    model.toggle_hold(0)
    assert model.suggestion == fives
    model.throw()
    assert model.suggestion == Suggestion()


def test_on_the_pad_a_pick_without_dice_asks_for_points(model, heard):
    model.open(Match.new(new_game(), pad=True))
    asked, entered = heard(model.pad, "points_needed"), heard(model, "entered")
    model.pick(0, "total")
    model.pick(0, "chance")
    model.play(Write(0, "chance", 23))
    assert asked == [("points_needed", 0, "chance")]
    assert entered == [("entered", Entry(0, "chance", 23, ()))]


def test_only_a_deliberate_act_spends_a_saved_throw(model):
    dice = (*DICE, 6)
    model.open(Match.new(thrown_out(turn(solo("maxi"), dice, "ones"), dice)))
    model.throw()
    assert model.game.saved_throws == (2,)
    model.spend_saved_throw()
    assert (model.game.saved_throws, model.game.throws_made) == ((1,), 4)


def test_a_move_that_is_held_back_changes_nothing_until_it_is_passed(model):
    model.open(match := Match.new(solo().throw(DICE)))
    model.set_costs(None)
    model.throw()
    assert (model.match, model.question) == (match, None)
    costly = Decision(Option(200, keep=()), Option(207.5, "fives"), 7.5)
    model.set_costs({(): costly})
    assert (model.game, model.question) == (match.game, (match.next_throw(), costly))
    model.play_anyway()
    assert (model.game.moves[-1], model.question) == (match.next_throw(), None)


def test_each_step_of_the_bonus_is_told(model, heard):
    model.open(Match.new(solo("colours"), pad=True))
    events, told = heard(Moments(model, model), "happened"), []
    for field, points in (("sixes", 30), ("fives", 25), ("fours", 8), ("threes", 3), ("twos", 6)):
        model.play(Write(0, field, points))
        told.append((len(events), model.game.sheet.bonus))
    assert told == [(0, 0), (0, 0), (1, 35), (1, 35), (2, 55)]
