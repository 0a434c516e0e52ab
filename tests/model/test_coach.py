import pytest

from tests.playing import new_game, solo, turn, with_open
from yatzy.game import Match, Show
from yatzy.model.advice.coach import Status

PATIENCE = 90_000
STRAIGHT = (2, 3, 4, 5, 6)


@pytest.fixture
def settle(context, qtbot):
    return lambda: qtbot.waitUntil(lambda: context.advisor.is_idle, timeout=PATIENCE)


@pytest.fixture
def sit_at(context, settle):
    def sit(game, limit=0, asks_first=False, **table):
        context.settings.coach_limit, context.settings.coach_asks_first = limit, asks_first
        context.game.open(Match.new(game, **table))
        context.set_game_in_view(True)
        settle()
        return context.game, context.coach

    return sit


def test_a_hint_is_suggested_and_goes_with_the_next_match(context, sit_at, settle):
    context.settings.help_explained = True
    model, coach = sit_at(with_open(solo(), "large_straight").throw((5, 2, 3, 4, 4)))
    coach.ask_hint()
    settle()
    assert coach.advice.hint.best.keep == (2, 3, 4, 5)
    assert (model.suggestion.hold, bool(coach.said)) == ({0, 1, 2, 3}, True)
    model.open(Match.new(new_game()))
    assert (coach.advice, bool(coach.said)) == (None, False)


def test_each_player_is_warned_and_only_the_helped_one_loses_the_high_score(sit_at, settle):
    model, coach = sit_at(new_game().throw(STRAIGHT))
    coach.ask_hint()
    settle()
    assert (coach.status, coach.advice, model.match.helped) == (Status.HINT_BARS, None, set())
    coach.ask_hint()
    settle()
    model.enter("large_straight")
    model.throw()
    coach.ask_hint()
    assert coach.status is Status.HINT_BARS
    coach.close()
    assert (model.match.can_rank(0), model.match.can_rank(1), coach.said) == (False, True, None)


def test_a_player_can_turn_the_coach_down_for_one_game(sit_at, settle):
    model, coach = sit_at(new_game().throw(STRAIGHT), limit=1, asks_first=True)
    assert coach.status is Status.COACH_BARS
    coach.decline_coaching()
    model.enter("chance")
    settle()
    assert (model.game.current, bool(coach.said), model.match.helped) == (1, False, set())
    model.throw()
    assert coach.status is Status.COACH_BARS


def test_a_costly_move_is_questioned_once_and_a_good_one_never(sit_at, settle):
    model, _ = sit_at(solo().throw(STRAIGHT), limit=5, asks_first=True)
    before = model.game
    model.throw()
    model.throw()  # a straight takes a second press
    assert (model.game, model.question.decision.loss > 5, model.match.helped) == (before, True, {0})
    model.think_again()
    model.enter("chance")
    assert (model.game, model.question.move.field) == (before, "chance")
    model.enter("chance")
    assert (model.game.sheet.entries, model.question) == ({"chance": 20}, None)

    model, _ = sit_at(solo().throw(STRAIGHT), limit=5, asks_first=True)
    model.enter("large_straight")
    assert model.game.sheet.total == 40


@pytest.mark.parametrize(("field", "is_played"), [("large_straight", True), ("chance", False)])
def test_a_move_made_before_it_is_judged_is_not_lost(sit_at, settle, field, is_played):
    model, _ = sit_at(solo().throw(STRAIGHT), limit=5, asks_first=True)
    model.open(Match.new(solo().throw(STRAIGHT)))
    model.enter(field)
    settle()
    assert (field in model.game.sheet.entries, model.question is None) == (is_played, is_played)


def test_a_hard_move_is_praised_unless_a_hint_gave_it_away(context, sit_at, settle):
    context.settings.help_explained = True
    game = solo().throw((1, 1, 2, 4, 6)).throw((1, 1, 2, 4, 6)).throw((1, 1, 2, 4, 6))
    for is_hinted in (False, True):
        model, coach = sit_at(game, limit=5)
        if is_hinted:
            coach.ask_hint()
            settle()
        model.enter("ones")
        settle()
        assert bool(coach.remark and coach.remark.decision.is_hard_find) != is_hinted


def test_a_hint_waits_for_a_solve_and_follows_the_dice(context, sit_at, settle, qtbot):
    model, coach = sit_at(solo(forced_order=True, bonus=8).throw(STRAIGHT), seed=1)
    coach.ask_hint()
    coach.ask_hint()
    qtbot.waitUntil(lambda: coach.status is Status.HINT_WAITS, timeout=PATIENCE)
    model.throw()
    settle()
    assert coach.advice.position == model.game.position


def test_a_hint_that_the_turn_has_overtaken_says_so(sit_at, qtbot):
    model, coach = sit_at(solo(bonus=7).throw(STRAIGHT))
    coach.ask_hint()
    coach.ask_hint()
    qtbot.waitUntil(lambda: coach.status is Status.HINT_WAITS, timeout=PATIENCE)
    model.enter("chance")
    assert (coach.status, model.match.helped) == (Status.HINT_TOO_LATE, set())


def test_on_the_pad_a_hint_first_asks_for_the_throw(context, sit_at, settle, heard):
    context.settings.help_explained = True
    model, coach = sit_at(solo().play(Show((2, 3, 4, 5, 5), 3)), pad=True)
    asked = heard(model.pad, "throw_number_needed")
    coach.ask_hint()
    settle()
    assert (len(asked), coach.advice) == (1, None)
    model.pad.give_throw_number(1)
    settle()
    assert coach.advice.hint.best.keep == (2, 3, 4, 5)


def test_a_sacrifice_for_the_win_is_not_questioned(sit_at):
    game = turn(with_open(new_game(), "chance"), (3, 4, 4, 4, 6), "chance")
    model, coach = sit_at(game.throw((6, 6, 6, 3, 1)), limit=1, asks_first=True)
    model.enter("chance")
    assert (model.game.winners, bool(coach.said)) == ((1,), False)


def test_win_chances_leave_out_who_has_left_and_follow_a_new_name(context, sit_at, settle):
    context.settings.win_chances = True
    game = with_open(new_game(players=["Anna", "Ben", "Cy"]), "chance")
    model, _ = sit_at(turn(game, STRAIGHT, "chance"))
    model.leave(2)
    model.rename(0, "Ann")
    settle()
    assert list(context.win_chances.by_player) == ["Ann", "Ben"]
    assert sum(context.win_chances.by_player.values()) == pytest.approx(1)


def test_a_finished_games_standing_is_final(context, qtbot):
    """Neither the last entry nor a remark that is still on its way takes the high score away."""
    game = with_open(solo(), "chance").throw((6, 6, 6, 5, 5))
    context.game.open(Match.new(game))
    context.settings.coach_limit = 1
    context.game.throw()
    context.game.enter("chance")
    qtbot.waitUntil(lambda: context.advisor.is_idle, timeout=PATIENCE)
    assert context.library.statistics.places(game.rules, context.game.match.id) == {0: 1}
