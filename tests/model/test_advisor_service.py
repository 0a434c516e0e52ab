from tests.playing import new_game
from yatzy.game import Match
from yatzy.strategy import Advisor

RULES = new_game().rules
PATIENCE = 90_000


def test_a_failed_question_is_logged_holds_up_no_other_and_can_be_retried(context, qtbot, caplog):
    advisor, answers, divisors = context.advisor, [], [1, 0]
    advisor.ask("first", RULES, lambda _: 6 // divisors.pop(), answers.append)
    advisor.ask("second", RULES, lambda _: "fine", answers.append)
    qtbot.waitUntil(lambda: answers == ["fine"], timeout=PATIENCE)
    assert isinstance(advisor.failure, ZeroDivisionError)
    assert "ZeroDivisionError" in caplog.text
    advisor.retry()
    qtbot.waitUntil(lambda: answers == ["fine", 6], timeout=PATIENCE)
    assert advisor.failure is None


def test_an_answer_that_raises_does_not_stall_the_queue(context, qtbot):
    answers = []
    with qtbot.captureExceptions() as raised:
        context.advisor.ask("first", RULES, lambda _: 0, lambda zero: 1 / zero)
        context.advisor.ask("second", RULES, lambda _: "fine", answers.append)
        qtbot.waitUntil(lambda: answers == ["fine"], timeout=PATIENCE)
    assert [kind for kind, *_ in raised] == [ZeroDivisionError]


def test_only_an_askers_latest_question_is_answered(context, qtbot):
    answers = []
    for number in range(3):
        context.advisor.ask("me", RULES, lambda _, number=number: number, answers.append)
    qtbot.waitUntil(lambda: context.advisor.is_idle, timeout=PATIENCE)
    assert answers == [2]


def test_after_a_failure_the_computer_plays_the_next_game(context, qtbot, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(Advisor, "choose", lambda *_: 1 / 0)
        context.game.open(Match.new(new_game(), levels=["easy", None]))
        context.set_game_in_view(True)
        qtbot.waitUntil(lambda: context.advisor.failure is not None, timeout=PATIENCE)
    with qtbot.waitSignal(context.game.turn_passed, timeout=PATIENCE):
        context.game.open(Match.new(new_game(), levels=["easy", None]))
    assert context.advisor.failure is None
