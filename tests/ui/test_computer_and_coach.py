from contextlib import suppress

import psutil
import pytest

from tests.desktop.tools import children
from tests.playing import new_game, solo, turn, with_open
from tests.strategy.advising import advisor_for
from tests.window import Key
from yatzy import Match
from yatzy.advice.mistakes import MistakeKind
from yatzy.game import LEVELS, Mark, Throw
from yatzy.model.play.computer_player import TAKE_BACK_MS
from yatzy.strategy.players.simulation import play
from yatzy.ui.text.lessons import kind_lesson
from yatzy.ui.widgets.lesson import LessonDialog

DICE = (5, 5, 2, 1, 6)


def test_computers_play_their_levels_one_visible_move_at_a_time(you):
    you.settings.pace = "instant"
    expected, shown = play(advisor_for(new_game("short").rules), LEVELS, seed=4), []
    you.model.moved.connect(lambda _: shown.append(you.game.moves[-1]))
    you.sit_at(new_game("short", expected.players), levels=LEVELS, seed=4)
    you.wait(lambda: you.find("result"))
    assert (you.game.sheets, tuple(shown)) == (expected.sheets, you.game.moves)


def test_a_computer_saves_throws_and_spends_them(you):
    you.settings.pace = "instant"
    you.sit_at(new_game("maxi", ["Expert"], forced_order=True), levels=["expert"], seed=2)
    you.wait(lambda: you.game.throws_made > 3 or you.game.is_over)
    assert not you.game.is_over


def test_nobody_acts_for_the_computer_and_its_turn_can_be_resumed(you, launch):
    you.settings.pace = "slow"
    match = Match.new(turn(new_game(), DICE, "fives"), levels=[None, "expert"], take_back=True)
    you.sit_at(
        you.store.save(match.play(Throw(DICE)))
    )  # no combination, which the prompt would name
    you.context.computer.set_watched(False)  # however slow this machine is
    game = you.game
    you.press(Key.Key_Space, Key.Key_1, Key.Key_Down, Key.Key_Return, Key.Key_H)
    for name in ("throw", "die1", "hold2"):
        you.click(name)
    you.click_cell("chance")
    assert (you.game, you.find("takeBack"), you.text("prompt")) == (
        game,
        None,
        "Ben (Expert) is playing.",
    )
    you.settings.pace = "instant"
    you.quit()
    you = launch()
    you.click("resume")
    you.wait(lambda: you.model.persons_turn)
    assert (you.game.round, you.game.moves[: len(game.moves)]) == (2, game.moves)


def test_with_take_back_on_the_computer_waits_before_throwing(you):
    you.settings.pace = "instant"
    you.sit_at(new_game().throw(DICE), levels=[None, "easy"], take_back=True)
    you.click_cell("fives")
    assert you.context.computer._pause.interval() == TAKE_BACK_MS == 2000
    you.click("takeBack")
    assert (you.faces(), you.context.computer._pause.isActive()) == (DICE, False)


def test_the_computer_waits_while_the_game_is_out_of_sight(you):
    you.settings.pace = "fast"
    you.sit_at(new_game(), levels=["easy", None])
    you.press(Key.Key_F1)
    moves = you.game.moves
    you.pause(700)
    assert you.game.moves == moves


def test_a_solve_shows_progress_lets_people_play_and_can_die(you):
    before = children()
    you.sit_at(new_game("danish6", bonus=51), levels=[None, "expert"])
    you.wait(lambda: you.find("solveProgress"))
    you.play_turn()
    for solver in children() - before:  # on Windows, a launcher and the real Python
        with suppress(psutil.NoSuchProcess):
            psutil.Process(solver).kill()
    you.wait(lambda: you.find("retry"))
    assert "could not be worked out" in you.text("solveText")
    you.click("retry")
    you.wait(lambda: you.find("solveProgress"))
    you.window.close()
    assert children() == before


def test_a_hint_marks_the_dice_gives_its_reason_and_bars_the_high_scores(you):
    you.sit_at(with_open(solo(), "large_straight").throw((5, 2, 3, 4, 4)))
    you.press(Key.Key_H)
    assert you.text("coachText") == "A hint keeps Anna out of the high scores for this game."
    assert (you.find("hintText"), you.model.match.helped) == (None, set())
    you.press(Key.Key_H)
    you.wait(lambda: you.find("hintText"))
    assert you.text("hintText") == "Hold 2 3 4 5"
    assert you.text("coachText").endswith("56% of the time, for about 40.")
    assert [you[f"die{n}"].hinted for n in range(1, 6)] == [True] * 4 + [False]
    you.click("hold1")
    assert you.find("hintText")
    you.play_to_the_end()
    assert (you.find("hintText"), you.store.history()[0].marks) == (None, {Mark.HELPED})
    assert you.store.statistics.high_scores(you.game.rules) == []


def test_a_hint_marks_a_field(you):
    you.sit_at(solo().throw((2, 3, 4, 5, 6)))
    you.click("hint")
    you.click("confirmHint")
    you.wait(lambda: you.find("hintText"))
    assert [cell.row for cell in you["sheet"].cells.columns[0] if cell.hinted] == ["large_straight"]


@pytest.mark.parametrize(
    ("limit", "field", "speaks"),
    [(5, "chance", True), (5, "large_straight", False), (0, "chance", False)],
)
def test_the_coach_speaks_up_after_a_costly_move_if_asked_to(you, limit, field, speaks):
    if limit:
        you.menu(f"coach_limit:{limit}")
    you.sit_at(solo().throw((2, 3, 4, 5, 6)))
    you.click_cell(field)
    you.wait(lambda: you.context.advisor.is_idle)
    assert any("Better: Enter 40 in Large straight" in text for text in you.texts()) == speaks
    assert (Mark.HELPED in you.model.match.marks) == bool(limit)


def test_a_remark_explains_what_was_played_and_goes_when_that_is_taken_back(you):
    you.menu("coach_limit:5")
    you.sit_at(solo().throw((2, 3, 4, 5, 6)), take_back=True)
    you.click_cell("chance")
    you.wait(lambda: you.find("remark"))
    you.click("explain")
    assert you.text("otherMove") == "Enter 20 in Chance"
    you.click("takeBack")
    assert not you.find("remark")


def test_the_coach_asks_before_a_costly_entry_and_then_explains_it(you):
    you.menu("coach_asks_first")
    you.sit_at(solo().throw((2, 3, 4, 5, 6)))
    you.wait(lambda: you.context.advisor.is_idle)
    you.click("acceptCoach")
    assert not you.find("hintLine")
    place = you["sheet"].geometry()
    you.click_cell("chance")
    assert you.text("coachText").startswith("That gives away 21 point")
    assert (you.points("chance"), you["sheet"].geometry()) == (None, place)
    you.click("playAnyway")
    you.wait(lambda: you.find("remark"))
    assert you.game.sheet.entries == {"chance": 20}
    you.click("explain")
    assert you.text("why").startswith("Better: Enter 40 in Large straight. ")
    you.click("closeCoach")
    assert not you.find("hintLine")


def test_a_lesson_comes_with_an_example_of_its_kind(you):
    kind = MistakeKind.EARLY_CHANCE
    LessonDialog(you.window, you.context.advisor, kind, solo().rules).open()
    assert you.text("lessonText") == kind_lesson(kind, new_game().rules)
    you.wait(lambda: you.find("why"))
    assert "Chance" in you.text("why")


def test_win_chances_are_shown_on_request(you):
    you.sit_at(
        turn(with_open(new_game(), "chance"), (5, 5, 6, 6, 6), "chance").throw(DICE).throw(DICE)
    )
    assert not you.find("winChances")
    you.menu("win_chances")
    you.wait(lambda: you.context.win_chances.by_player)
    assert you.text("winChances") == "Win chances: Anna 99%, Ben 1%"  # two sixes draw: 1 in 72


def test_a_game_of_the_day_played_with_help_is_listed_as_such(you):
    you.type("Anna")
    you.click("gameOfTheDay")
    you.press(Key.Key_Space, Key.Key_H, Key.Key_H)
    you.wait(lambda: you.find("hintText"))
    you.menu("table")
    you.click("daysTab")
    assert {"Anna · with help", "German rules"} <= set(you.texts())
    you.click("gamesTab")
    you.click("unfinishedGames")
    assert you["games"].currentIndex().data().endswith("Game of the day · with help")


@pytest.mark.parametrize("by_key", [False, True])
def test_who_declines_the_coach_keeps_their_high_score_also_after_a_restart(you, launch, by_key):
    you.menu("coach_limit:5")
    you.sit_at(you.store.save(Match.new(solo().throw((2, 3, 4, 5, 6)))))
    you.click("helpExplained")
    if by_key:
        you.press(Key.Key_Escape)
    else:
        you.click("declineCoach")
    you.quit()
    you = launch()
    you.click("resume")
    you.click_cell("chance")
    you.wait(lambda: you.context.advisor.is_idle)
    assert (you.find("hintLine"), you.model.match.can_rank(0)) == (None, True)


def test_changing_the_coachs_setting_brings_it_back_to_who_declined(you):
    you.menu("coach_limit:5")
    you.sit_at(solo().throw(DICE))
    you.click("declineCoach")
    you.menu("coach_limit:2")
    assert you.find("acceptCoach")


def test_thinking_again_withdraws_the_scratch(you):
    you.menu("coach_asks_first")
    you.sit_at(solo().throw((2, 3, 4, 5, 6)))
    you.click("acceptCoach")
    you.click_cell("yatzy")
    you.press(Key.Key_Return)
    you.wait(lambda: you.find("thinkAgain"))
    you.click("thinkAgain")
    assert (you.model.pending_scratch, you.game.sheet.entries) == (None, {})


def test_the_focus_returns_to_the_dice_after_taking_back_against_a_computer(you):
    you.sit_at(new_game().throw(DICE), levels=[None, "easy"], take_back=True)
    you.click_cell("fives")
    you.menu("takeBack")
    assert you["throw"].hasFocus()
