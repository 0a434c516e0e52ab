"""What the game screen shows and moves: the throw, moments, the sheet and the end."""

import pytest
from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QImage, QTextDocumentFragment
from PySide6.QtTest import QTest

import yatzy
from tests.playing import altered, new_game, solo, thrown_out, turn, with_open
from tests.window import LEFT, PLAIN, Key, settle
from yatzy.game import Throw
from yatzy.ui import theme
from yatzy.ui.dice.cube import Cube, Flight
from yatzy.ui.pages.game.effects import Confetti
from yatzy.ui.widgets.animation import Animation
from yatzy.ui.widgets.drawing import centred, draw_die, painting, text_width
from yatzy.ui.widgets.player_badge import elided_name

DICE = (5, 5, 2, 1, 6)


@pytest.fixture
def lively(launch):
    """With motion. A throw lasts until `let_rest`, however slow the machine is."""
    you = launch("--language", "en", "--seed", "7")
    you.model._roll_ms = lambda match: 60_000
    return you


def let_rest(you):
    you.model._roll.stop()
    you.model._roll.timeout.emit()


def freeze(you, milliseconds):
    for clock in you.window.findChildren(Animation):
        if clock.state() != Animation.State.Stopped:
            clock.pause()
            clock.setCurrentTime(milliseconds)
    settle()


def seen(you, row, seat=0, inset=0):
    """A cell as it is on the screen, with all that lies over it."""
    sheet = you["sheet"]
    cell = sheet.visualRect(you.index(row, seat))
    cell.translate(sheet.viewport().mapTo(you.window, QPoint()))
    if inset:
        cell = QRect(cell.center() - QPoint(inset, 8), cell.center() + QPoint(inset, 8))
    return you.window.grab(cell).toImage()


def has_confetti(you):
    overlay = you.find("overlay")
    return bool(overlay) and any(isinstance(each, Confetti) for each in overlay._playing)


@pytest.mark.parametrize("face", range(1, 7))
def test_a_cube_ends_in_its_place_with_the_thrown_face_up(qapp, face):
    place, side, c = QPointF(60, 60), 100, theme.colours()
    pose = Flight(1).pose(1, QPointF(0, 500), place, side)
    assert (pose.centre, pose.height) == (place, 0)
    cube, flat = (QImage(120, 120, QImage.Format.Format_RGB32) for _ in range(2))
    with painting(cube) as painter:
        Cube(pose, side, face, yatzy.ruleset("german")).draw(painter)
    with painting(flat) as painter:
        draw_die(painter, centred(place, side, side), face, c.die, c.pip)
    spots = [(x, y) for x in (35, 60, 85) for y in (35, 60, 85)]
    assert [cube.pixel(*spot) for spot in spots] == [flat.pixel(*spot) for spot in spots]


@pytest.mark.parametrize("name", ["die1", "hold1"])
def test_a_double_click_holds(you, name):
    you.sit_at(solo().throw(DICE))
    you.click(name, double=True)
    assert you.game.held == {0}


def test_a_click_on_throw_that_begins_while_the_dice_move_spends_nothing(lively):
    you = lively
    you.sit_at(solo())
    you.click("throw")
    at = you["throw"].mapTo(you.window, you["throw"].rect().center())
    QTest.mousePress(you.window.windowHandle(), LEFT, PLAIN, at)
    let_rest(you)
    QTest.mouseRelease(you.window.windowHandle(), LEFT, PLAIN, at)
    assert you.game.throws_left == 2


def test_sorted_dice_are_held_as_shown_and_recorded_as_thrown(you):
    you.sit_at(solo().throw(DICE))
    you.settings.sort_dice = True
    assert you.faces() == (1, 2, 5, 5, 6)
    you.press(Key.Key_1)
    you.click("die5")
    assert (you.stored_game().dice, you.game.held) == (DICE, {3, 4})
    you.model.play(Throw((4, 3, 6)))
    assert you.faces() == (1, 3, 4, 6, 6)
    held = [face for n, face in enumerate(you.faces(), 1) if you[f"hold{n}"].isChecked()]
    assert held == [1, 6]


def test_a_saved_throw_is_spent_only_on_purpose(you):
    you.sit_at(thrown_out(altered(solo("maxi"), saved_throws=(2,)), (*DICE, 1)))
    you.click("throw")
    you.press(Key.Key_Space)
    assert you.game.saved_throws == (2,)
    you.click("spendSavedThrow")
    you.press(Key.Key_S)
    assert (you.game.throws_made, you.find("spendSavedThrow")) == (5, None)


def test_points_travel_and_count_up_on_screen_only(lively):
    you = lively
    you.sit_at(new_game().throw(DICE))
    you.click_cell("fives")
    assert (you.points("fives"), you.points("total")) == (10, 10)
    freeze(you, 100)
    pictures = [seen(you, "total")]
    for time in (450, 5000):
        freeze(you, time)
        pictures.append(seen(you, "total"))
    assert pictures[0] != pictures[1] != pictures[2] != pictures[0]
    you.sit_at(you.game)
    assert seen(you, "total") == pictures[2]


def test_a_yatzy_waits_for_the_dice_and_hides_and_blocks_no_choice(lively):
    you = lively
    you.sit_at(new_game())
    you.model.play(Throw((5,) * 5))
    assert (you.find("overlay"), you["throw"].property("look")) == (None, "main")
    let_rest(you)
    assert (has_confetti(you), you["throw"].property("look")) == (True, "outline")
    assert you.text("prompt") == "Yatzy! Take your 50."
    offers = ("fives", "three_of_a_kind", "yatzy")
    freeze(you, 0)
    bare = [seen(you, row, inset=20) for row in offers]
    for time in (500, 1100):
        freeze(you, time)
        assert [seen(you, row, inset=20) for row in offers] == bare
    you.click_cell("yatzy")
    assert you.points("yatzy") == 50
    freeze(you, 5000)
    assert you.find("overlay") is None
    assert {each.state() for each in you.window.findChildren(Animation)} == {
        Animation.State.Stopped
    }


def test_without_motion_moments_stand_still_and_are_told(you, announced):
    game = with_open(new_game(bonus_at=20), "sixes")
    you.sit_at(game)
    you.model.play(Throw((6,) * 5))
    assert (bool(you.find("overlay")), "Yatzy!" in announced[-1]) == (True, True)
    you.sit_at(game.throw((6, 6, 1, 1, 2)))
    you.click_cell("sixes")
    assert "That earns the bonus of 35! Total: 71. Ben needs 18 to win." in announced[-1]
    assert {each.state() for each in you.window.findChildren(Animation)} == {
        Animation.State.Stopped
    }


def last_turn(first, second):
    return turn(with_open(new_game(), "chance"), first, "chance").throw(second)


@pytest.mark.parametrize(("dice", "confetti"), [((6, 6, 6, 6, 5), True), ((1, 1, 1, 1, 2), False)])
def test_only_a_persons_win_brings_confetti(lively, dice, confetti):
    you = lively
    you.sit_at(last_turn(DICE, dice), levels=["easy", None])
    you.click_cell("chance")
    assert has_confetti(you) == confetti


def test_the_end_tells_ranking_story_records_and_the_standing(you):
    records = []
    for last in (4, 5, 5):
        you.sit_at(last_turn(DICE, (6, 6, 6, 6, last)))
        you.click_cell("chance")
        records.append(you.find("highScore") and you.text("highScore"))
    assert records == [None, "A new high score for Ben!", "Ben has equalled the high score."]
    assert you.text("podium") == "No. 1: Ben, 44 points\nNo. 2: Anna, 34 points"
    assert you.text("story") == "Ben took the lead in the very last round."
    assert you["podium"].width() > you["sheet"].width()
    you.click("rematch")
    assert you.game.players == ("Anna", "Ben")
    assert you.text("standing") == "Game 2 · 0 : 1 · 34 : 44 points"


def test_a_solo_game_shows_its_score_once_against_best_and_mean(you):
    for dice in ((6, 6, 6, 6, 5), (1, 1, 2, 2, 3), (6, 6, 5, 4, 2)):
        you.sit_at(with_open(solo(), "chance").throw(dice))
        you.click_cell("chance")
    assert [text for text in you.texts() if "38" in text] == ["38 points"]
    assert you.text("soloChart") == "Your mean: 34\nYour best so far: 44"


def test_the_turn_display_takes_the_movers_colour(you):
    you.sit_at(new_game().throw(DICE))
    colours = []
    for _ in range(2):
        colours.append(you["turnDisplay"].grab().toImage().pixelColor(6, 30).name())
        you.click_cell("chance")
    assert colours == [each.fill for each in theme.colours().players[:2]]


@pytest.mark.parametrize(
    "table",
    [
        ("Anna-Margareta Lind", "Anna-Margareta Berg"),
        ("Anna-Margareta Lind Hansen", "Anna-Margareta Berg Hansen", "Ben"),
        ("Maximiliansberger1", "Maximiliansberger2"),
        ("Anna-Margareta", "Anna-Margareta Berg"),
    ],
)
def test_long_names_that_begin_alike_can_be_told_apart(qapp, table):
    font = theme.font(14)
    for width in range(40, 260, 7):
        shown = [elided_name(name, table, font, width) for name in table]
        assert len(set(shown)) == len(table), shown
        assert all(text_width(each, font) <= width + 1 for each in shown)
    assert shown == list(table)


def test_a_fields_tooltip_is_a_plain_sentence(you):
    you.sit_at(solo())
    tip = you.index("full_house", -1).data(Qt.ItemDataRole.ToolTipRole)
    assert QTextDocumentFragment.fromHtml(tip).toPlainText().splitlines()[1:] == [
        "Throw 3 and 2 dice alike, such as 5 5 5 and 3 3.",
        "You get 25 points.",
    ]


@pytest.mark.parametrize(
    ("rules", "players", "percent", "size"),
    [("danish6", "AB", 150, (1366, 678)), ("maxi", "ABCDEFGH", 100, (800, 600))],
)
def test_the_whole_sheet_shows(you, rules, players, percent, size):
    you.menu(f"text_size:{percent}")
    you.window.setMinimumSize(0, 0)  # as on a screen with title and task bars
    you.window.resize(*size)
    you.sit_at(new_game(rules, list(players)))
    sheet = you["sheet"]
    assert (you.window.width(), you.window.height()) == size
    assert (sheet.horizontalScrollBar().maximum(), sheet.verticalScrollBar().maximum()) == (0, 0)
    assert bool(sheet.measures.die) == (len(players) == 2)


def test_where_the_sheet_scrolls_the_totals_stay_and_cover_no_picked_field(you):
    you.menu("text_size:200")
    you.sit_at(new_game("maxi").throw((*DICE, 1)))
    sheet, bar = you["sheet"], you["sheet"].verticalScrollBar()
    totals = []
    for place in (bar.maximum(), 0):
        bar.setValue(place)
        totals.append(seen(you, "total"))
    assert (bar.maximum() > 0, totals[0]) == (True, totals[1])
    you.click(sheet.viewport(), sheet.visualRect(you.index("total")).center())
    assert (you.model.pending_scratch, you.game.sheet.entries) == (None, {})
    you.click_cell("chance")
    assert you.points("chance") == 20


def test_where_it_scrolls_sideways_the_fields_names_stay(you):
    you.menu("text_size:200")
    you.sit_at(new_game("colours", list("ABCDEFGH")).throw(DICE))
    bar, names = you["sheet"].horizontalScrollBar(), []
    for place in (0, bar.maximum()):
        bar.setValue(place)
        names.append(seen(you, "ones", -1))
    assert (bar.maximum() > 0, names[0]) == (True, names[1])
    you.click_cell("ones")
    assert you.points("ones") == 1


def test_the_screen_has_a_mute_switch_and_ways_to_the_instructions_and_the_start(you):
    you.sit_at(new_game())
    you.click("mute")
    assert you.settings.muted
    you.settings.muted = False
    assert not you["mute"].isChecked()
    you.click("instructions")
    assert you.find("instructionsText")
    you.click("back")
    you.click("startPage")
    assert you.find("start")


def test_a_columns_head_opens_its_players_menu_and_a_leaver_takes_no_place(you):
    you.sit_at(with_open(new_game(players=["Anna", "Ben", "Cy"]), "chance"))
    heads = you["sheet"].horizontalHeader()
    you.click(heads.viewport(), QPoint(heads.sectionViewportPosition(2) + 20, 10))
    assert you.dialog.accessibleName() == "Ben"
    you.dialog.close()
    you.activate()
    you.model.leave(1)
    assert seen(you, "ones", 1).pixelColor(3, 5).name() == theme.colours().band
    you.play_to_the_end()
    assert you.text("podium").splitlines()[2:] == ["Ben (has left)"]


@pytest.mark.parametrize(
    ("dice", "field"), [((2, 3, 4, 5, 6), "large_straight"), ((1, 2, 2, 4, 6), "ones")]
)
def test_the_cursor_begins_in_the_own_column_on_a_golden_field_or_the_first(you, dice, field):
    you.sit_at(new_game().throw(dice))
    you["sheet"].setCurrentIndex(you.index("ones", 1))  # as a click on his name does
    you["throw"].setFocus()
    you.press(Key.Key_Down)
    assert you["sheet"].currentIndex() == you.index(field, 0)


def test_an_entry_under_maxi_tells_of_the_throws_saved(you):
    you.sit_at(new_game("maxi").throw((1, 2, 3, 4, 5, 6)))
    you.click_cell("full_straight")
    assert you.text("prompt").endswith("That leaves 2 saved throws. Ben, throw the dice.")


def test_type_that_follows_the_window_outlasts_a_warning_and_a_new_theme(you):
    you.sit_at(new_game().throw((1, 2, 2, 4, 6)))
    sizes = {name: you[name].font().pixelSize() for name in ("prompt", "throw")}
    you.click_cell("yatzy")
    you.press(Key.Key_Escape)
    you.menu("theme:dark")
    for name, size in sizes.items():
        assert you[name].font().pixelSize() == size > you.window.font().pixelSize()


def test_a_computer_does_not_inherit_the_standing_of_the_person_it_replaces(you):
    you.sit_at(with_open(new_game(), "chance"))
    you.play_to_the_end()
    assert you.find("standing")
    you.sit_at(new_game(), levels=[None, "easy"])
    assert not you.find("standing")


@pytest.mark.parametrize("keys_before", [0, 1])
def test_enter_confirms_the_scratch_that_a_click_proposed(you, keys_before):
    you.sit_at(new_game().throw((1, 2, 3, 3, 6)))
    you.press(*[Key.Key_Down] * keys_before)
    you.click_cell("yatzy")
    you.press(Key.Key_Return)
    assert you.game.sheets[0].entries == {"yatzy": 0}


def test_moving_the_cursor_withdraws_a_proposed_scratch(you):
    you.sit_at(new_game().throw((1, 2, 3, 3, 6)))
    you.click_cell("yatzy")
    you.press(Key.Key_Down)
    assert (you.model.pending_scratch, "Scratch" in you.text("prompt")) == (None, False)
