from contextlib import suppress

import psutil
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QScrollArea

from tests.desktop.tools import children
from tests.playing import new_game, solo, turn, with_open
from tests.strategy.advising import advisor_for
from tests.window import Key
from yatzy import Match
from yatzy.advice.mistakes import MistakeKind
from yatzy.game import LEVELS, Mark, Throw
from yatzy.model.play.computer_player import TAKE_BACK_MS
from yatzy.strategy.players.simulation import play
from yatzy.ui import theme
from yatzy.ui.sheet.measures import INSET
from yatzy.ui.text.lessons import kind_lesson
from yatzy.ui.widgets.drawing import text_width
from yatzy.ui.widgets.lesson import LessonDialog

DICE = (5, 5, 2, 1, 6)


def test_computers_play_their_levels_one_visible_move_at_a_time(you):
    you.settings.pace = "instant"
    expected, shown = play(advisor_for(new_game().rules), LEVELS, seed=4), []
    you.model.moved.connect(lambda _: shown.append(you.game.moves[-1]))
    you.sit_at(new_game(players=expected.players), levels=LEVELS, seed=4)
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
    assert you.text("helpWarning") == "A hint keeps Anna out of the high scores for this game."
    assert (you.find("hintText"), you.model.match.helped) == (None, set())
    you.press(Key.Key_H)
    you.wait(lambda: you.find("hintText"))
    assert you.text("hintText") == "Hold 2 3 4 5"
    assert any("Holding 2 3 4 5 ends in Large straight 56% of the time" in t for t in you.texts())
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
    assert you.text("prompt") == "To follow the hint, pick Large straight."


def test_the_coachs_card_leaves_names_and_offers_clear_and_scrolls_by_keys(you):
    you.window.resize(you.window.minimumSize())
    you.sit_at(new_game().throw((3, 3, 3, 1, 1)))
    you.press(Key.Key_H, Key.Key_H)
    you.wait(lambda: you.find("hintText"))
    sheet, card = you["sheet"], you["coach"]
    covered = card.rect().translated(sheet.viewport().mapFromGlobal(card.mapToGlobal(QPoint())))
    longest = text_width("Three of a kind", theme.font(sheet.measures.type_size))
    assert covered.left() >= longest + INSET * sheet.measures.type_size
    assert [offer for offer in sheet.offers() if offer.intersects(covered)] == []
    text = card.findChild(QScrollArea)
    text.setFocus()
    you.press(Key.Key_Down)
    assert text.verticalScrollBar().value() > 0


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


def test_a_remark_tells_what_was_played_and_goes_when_that_is_taken_back(you):
    you.menu("coach_limit:5")
    you.sit_at(solo().throw((2, 3, 4, 5, 6)), take_back=True)
    you.click_cell("chance")
    you.wait(lambda: you.find("remark"))
    assert "Played: Enter 20 in Chance." in you.texts()
    you.click("takeBack")
    assert not you.find("remark")


def test_the_coach_asks_before_a_costly_entry_and_then_explains_it(you):
    you.menu("coach_asks_first")
    you.sit_at(solo().throw((2, 3, 4, 5, 6)))
    you.wait(lambda: you.context.advisor.is_idle)
    you.click("acceptCoach")
    assert not you.find("coach")
    place = you["sheet"].geometry()
    you.click_cell("chance")
    assert you.text("coachQuestion") == "That gives away 21 points. Think again?"
    assert you.text("prompt") == "The coach asks you to think again."
    assert (you.points("chance"), you["sheet"].geometry()) == (None, place)
    you.click("playAnyway")
    you.wait(lambda: you.find("remark"))
    assert you.game.sheet.entries == {"chance": 20}
    assert you.text("why").startswith("Entering 40 in Large straight")
    you.click("closeCoach")
    assert not you.find("coach")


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
    you.wait(lambda: you.context.coach.win_chances)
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


@pytest.mark.parametrize("answer", ["declineCoach", "closeCoach"])
def test_who_declines_the_coach_keeps_their_high_score_also_after_a_restart(you, launch, answer):
    you.menu("coach_limit:5")
    you.sit_at(you.store.save(Match.new(solo().throw((2, 3, 4, 5, 6)))))
    you.click("helpExplained")
    you.click(answer)
    you.quit()
    you = launch()
    you.click("resume")
    you.click_cell("chance")
    you.wait(lambda: you.context.advisor.is_idle)
    assert (you.find("coach"), you.model.match.can_rank(0)) == (None, True)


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


def test_a_hint_to_throw_all_dice_offers_to_release_those_held(you):
    you.sit_at(with_open(solo(), "sixes").throw((1, 2, 3, 4, 4)).hold({3, 4}))
    you.press(Key.Key_H, Key.Key_H)
    you.wait(lambda: you.find("hintText"))
    assert (you.text("holdThese"), "release" in you.text("prompt")) == ("Release all", True)
    you.click("holdThese")
    assert (you.game.held, you.find("holdThese")) == (set(), None)


def test_the_focus_returns_to_the_dice_after_taking_back_against_a_computer(you):
    you.sit_at(new_game().throw(DICE), levels=[None, "easy"], take_back=True)
    you.click_cell("fives")
    you.menu("takeBack")
    assert you["throw"].hasFocus()
