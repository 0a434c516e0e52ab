from tests.playing import new_game, solo, with_open
from yatzy.game import Mark, Match

PATIENCE = 90_000


def test_a_hint_is_suggested_marks_the_game_and_goes_with_the_next_match(context, qtbot):
    context.game.open(Match.new(with_open(solo(), "large_straight").throw((5, 2, 3, 4, 4))))
    with qtbot.waitSignal(context.coach.changed, timeout=PATIENCE):
        context.coach.ask_hint()
    assert context.coach.advice.hint.best.keep == (2, 3, 4, 5)
    assert (context.game.suggestion.hold, context.coach.is_open) == ({0, 1, 2, 3}, True)
    assert Mark.HELPED in context.game.match.marks
    context.game.open(Match.new(new_game()))
    assert (context.coach.advice, context.coach.is_open) == (None, False)


def test_a_finished_games_standing_is_final(context, qtbot):
    """Neither the last entry nor a remark that is still on its way takes the high score away."""
    game = with_open(solo(), "chance").throw((6, 6, 6, 5, 5))
    context.game.open(Match.new(game))
    context.settings.coach_limit = 1
    context.game.throw()
    context.game.enter("chance")
    qtbot.waitUntil(lambda: context.advisor.is_idle, timeout=PATIENCE)
    assert context.library.statistics.places(game.rules, context.game.match.id) == {0: 1}
