import pytest

import yatzy
from tests.strategy.advising import advisor_for
from tests.ui.test_keeping_place import CHANGES
from tests.window import Key
from yatzy.advice.mistakes import MistakeKind
from yatzy.ui.text.lessons import kind_lesson, kind_name

QUESTION = "What is the best move?"


def position(you):
    you.wait(lambda: you.text("practiceVerdict") == QUESTION)
    return you["sheet"].cells.game


def play(you, option):
    """By keys alone."""
    game = position(you)
    if option.field:
        you["sheet"].setFocus()
        you["sheet"].setCurrentIndex(you.index(option.field, game.current))
        you.press(*[Key.Key_Return] * (1 if game.choices[option.field] or game.must_scratch else 2))
    else:
        you.type("".join(str(place + 1) for place in option.positions(game)))
        you.press(Key.Key_Space)
    you.wait(lambda: you.text("practiceVerdict") != QUESTION)


def options(you):
    game = position(you)
    return advisor_for(game.rules).options(game)


@pytest.fixture
def practising(you):
    you.click("practice")
    position(you)
    return you


def test_practice_needs_no_name_and_no_history_and_explains_each_answer(practising, announced):
    you = practising
    assert (you["practicePlayer1"].accessibleName(), you.find("nextPosition")) == ("Guest", None)
    best, *_, worst = options(you)
    play(you, worst)
    cost = best.expected_total - worst.expected_total
    assert you.text("practiceVerdict") == f"✗ That gives away {cost:.1f} points"
    assert you.text("why").partition(". ")[2] in announced[-1]
    you.press(Key.Key_Space)
    play(you, options(you)[0])
    assert you.text("practiceVerdict") == "✓ Right, the best move"
    you.press(Key.Key_Return)
    assert you.text("results") == "1 of 2 right"
    assert "0 due now, 1 for later, 0 solved" in you.text("practiceSummary")
    assert you.store.unfinished() == []


def test_only_the_kinds_that_have_been_asked_are_listed(practising):
    you = practising
    assert [kind for kind in MistakeKind if you.find(f"{kind}Progress")] == []
    play(you, options(you)[0])
    you.press(Key.Key_Space)
    position(you)
    assert len([kind for kind in MistakeKind if you.find(f"{kind}Progress")]) == 1


def test_practice_keeps_its_position_and_its_answer(practising):
    you = practising
    play(you, options(you)[-1])
    shown = you["die1"].property("face"), you["sheet"].cells.game
    for change in CHANGES.values():
        change(you)
        assert (you["die1"].property("face"), you["sheet"].cells.game) == shown
        assert you.find("why")
        assert you.find("nextPosition")


def test_saving_throws_is_drilled_only_under_rules_that_save_them(you):
    kind = MistakeKind.SPENT_THROWS
    you.window.navigator.practice("Anna", yatzy.ruleset("maxi"), kind=kind)
    position(you)
    assert you["practiceKind"].value is kind
    you["practiceRules"].choose(yatzy.ruleset("german"))
    you["practiceRules"].activated.emit(0)
    position(you)
    assert (you["practiceKind"].value, you["practiceKind"].findText(kind_name(kind))) == (None, -1)


def test_a_drill_shows_its_lesson(you):
    you.window.navigator.practice("Anna", kind=MistakeKind.EARLY_CHANCE)
    position(you)
    assert you.text("kindLesson") == kind_lesson(
        MistakeKind.EARLY_CHANCE, you.settings.rules("german")
    )
    you.click("openLesson")
    assert you.dialog.objectName() == "lessonDialog"


def test_rules_without_exact_advice_say_so_and_others_can_be_chosen(you):
    you.window.navigator.practice("Anna", yatzy.ruleset("maxi", bonus=10))
    assert you.text("practiceVerdict") == "No practice under these house rules"
    assert not you["throw"].isEnabled()
    you["practiceRules"].setFocus()
    you.press(Key.Key_Home)
    assert position(you).rules == yatzy.ruleset("german")


def test_a_focused_drop_down_leaves_the_menus_their_keys(practising):
    you = practising
    you["practiceKind"].setFocus()
    you.press(Key.Key_F1)
    assert you.find("instructionsText")
