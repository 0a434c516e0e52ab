import pytest

import yatzy
from tests.strategy.advising import advisor_for
from tests.ui.test_keeping_place import CHANGES
from tests.window import Key
from yatzy.advice.mistakes import ENDGAME, MistakeKind
from yatzy.model.play.game_model import Suggestion
from yatzy.ui.text.lessons import kind_lesson, kind_name

GERMAN = yatzy.ruleset("german")
QUESTION = "What is the best move?"


def position(you):
    you.wait(lambda: you.text("practiceVerdict") == QUESTION)
    return you["sheet"].cells.game


def play(you, option):
    """By keys alone."""
    game = you["sheet"].cells.game
    if option.field:
        you["sheet"].setFocus()
        you["sheet"].setCurrentIndex(you.index(option.field, game.current))
        you.press(*[Key.Key_Return] * (1 if game.choices[option.field] or game.must_scratch else 2))
    else:
        you.type("".join(str(place + 1) for place in option.positions(game) ^ game.held))
        you.press(Key.Key_Space)
    you.wait(lambda: you.text("practiceVerdict") != QUESTION and you.context.advisor.is_idle)


def options(you):
    game = position(you)
    return [decision.made for decision in advisor_for(game.rules).decisions(game)]


@pytest.fixture
def practising(you):
    you.click("practice")
    you.press(Key.Key_Return)
    position(you)
    return you


def test_practice_needs_no_name_and_tells_only_after_a_second_try(practising, announced):
    you = practising
    *_, bad, worst = options(you)
    for _ in range(2):  # the same move again is no second try
        play(you, worst)
        assert you.text("practiceVerdict") == "There is a better move"
        assert you["sheet"]._model.suggestion == Suggestion()
        assert not any(map(you.find, ("practiceReason", "nextPosition", "practiceBoard")))
    play(you, bad)
    assert you.text("practiceVerdict").startswith("✗ That gives away")
    assert you.text("practiceText").startswith("Better: ")
    assert you.text("practiceReason") in announced[-1]
    assert you["sheet"]._model.suggestion != Suggestion()
    assert not you.find("comparison")
    you.click("practiceWhy")
    assert you.find("comparison")
    you.press(Key.Key_Space)
    play(you, options(you)[0])
    assert you.text("practiceVerdict") == "✓ Right, the best move"
    assert not you.find("comparison")
    you.press(Key.Key_Return)
    assert you.text("results") == "1 of 2 right"
    assert you.store.unfinished() == []


def test_an_endgame_shows_both_sheets_is_played_for_the_win_and_leads_to_the_board(you):
    you.window.navigator.practice("Anna", GERMAN, ENDGAME)
    game, wanted = position(you), []
    assert [you.points("total", seat) for seat in (0, 1)] == [s.total for s in game.sheets]
    assert you.text("practiceText").startswith("Play for the win.")
    play(you, advisor_for(GERMAN).options(game)[0])
    you.click("showAnswer")
    assert you.text("practiceVerdict").startswith("✗ That lowers the chance to win")
    you.window.pages.top.board_wanted.connect(lambda *asked: wanted.append(asked))
    you.click("practiceBoard")
    assert wanted == [(game.position, ("Anna", "Rival"))]


def test_practice_keeps_its_position_and_its_answer(practising):
    you = practising
    play(you, options(you)[0])
    shown = you["die1"].property("face"), you["sheet"].cells.game
    for change in CHANGES.values():
        change(you)
        assert (you["die1"].property("face"), you["sheet"].cells.game) == shown
        assert you.find("practiceReason")
        assert you.find("nextPosition")


def test_saving_throws_is_drilled_only_under_rules_that_save_them(you):
    kind = MistakeKind.SPENT_THROWS
    you.window.navigator.practice("Anna", yatzy.ruleset("maxi"), kind)
    position(you)
    assert you["practiceKind"].value is kind
    you.window.navigator.practice("Anna", GERMAN, kind)
    assert (you["practiceKind"].value, you["practiceKind"].findText(kind_name(kind))) == (None, -1)


def test_a_drill_shows_its_lesson(you):
    you.window.navigator.practice("Anna", GERMAN, MistakeKind.EARLY_CHANCE)
    position(you)
    assert you.text("kindLesson") == kind_lesson(
        MistakeKind.EARLY_CHANCE, you.settings.rules("german")
    )
    you.click("openLesson")
    assert you.dialog.objectName() == "lessonDialog"


def test_rules_without_exact_advice_say_so(you):
    you.window.navigator.practice("Anna", yatzy.ruleset("maxi", bonus=10))
    assert you.text("practiceText").startswith("Practice is not offered under these house rules")
    assert not you["throw"].isEnabled()


def test_a_focused_drop_down_leaves_the_menus_their_keys(practising):
    you = practising
    you["practiceKind"].setFocus()
    you.press(Key.Key_F1)
    assert you.find("instructionsText")
