"""What the game screen leaves out, and what it shows only when asked."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import yatzy
from tests.gallery import NAMES, finish_layouts
from tests.playing import altered, new_game, solo, thrown_out, with_open
from tests.ui.test_game_screen import seen
from tests.window import ROW_ID, Key, settle
from yatzy.game import Match, Throw
from yatzy.game.face import by_seat
from yatzy.ui import theme
from yatzy.ui.printing.printed_sheet import PrintedSheet

SPOKEN = Qt.ItemDataRole.AccessibleTextRole
FOURS = (4, 6, 4, 4, 4)
UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")


def point_at(you, row, seat=0):
    sheet = you["sheet"]
    middle = sheet.visualRect(you.index(row, seat)).center()
    QTest.mouseMove(you.window.windowHandle(), sheet.viewport().mapTo(you.window, middle))
    settle()


def colours_in(image):
    places = ((x, y) for x in range(image.width()) for y in range(image.height()))
    return {image.pixelColor(*place).name() for place in places}


def dice(you):
    return [you[f"die{number}"] for number in range(1, 6)]


def bodies(you):
    return [d.grab().toImage().pixelColor(d.rect().center()).name() for d in dice(you)]


def lit_faces(you):
    return [die.shown_face() for die in dice(you) if die.lit]


def rows(you):
    table = you["sheet"].model()
    return [table.index(row, 0).data(ROW_ID) for row in range(table.rowCount())]


def test_held_dice_are_dimmed_until_the_last_throw(you):
    c = theme.colours()
    you.sit_at(solo().throw(FOURS).hold({0, 2, 3, 4}).throw((2,)))
    point_at(you, "fours")
    assert (bodies(you), lit_faces(you)) == ([c.die_held, c.die, *[c.die_held] * 3], [])
    you.model.play(Throw((6,)))
    assert (bodies(you), lit_faces(you)) == ([c.die] * 5, [4] * 4)


def test_a_saved_throw_is_a_throw_that_remains(you):
    game = altered(solo("maxi"), saved_throws=(1,))
    you.sit_at(thrown_out(game, (*FOURS, 2)).hold({0}))
    assert bodies(you)[0] == theme.colours().die_held


@pytest.mark.parametrize("sort_dice", [False, True])
def test_the_dice_of_the_field_under_the_pointer_or_the_cursor_light_up(you, sort_dice):
    you.settings.sort_dice = sort_dice
    you.sit_at(thrown_out(new_game(), FOURS))
    plain = you["die1"].grab().toImage()
    for row, seat, faces in (("yatzy", 0, []), ("fours", 1, []), ("sixes", -1, [6])):
        point_at(you, row, seat)
        assert lit_faces(you) == faces
    you.press(*[Key.Key_Down] * 4)  # the pointer stays where it is
    assert (lit_faces(you), you["die1"].grab().toImage() != plain) == ([4] * 4, True)
    point_at(you, "three_of_a_kind")
    assert lit_faces(you) == [4] * 3


def test_the_pad_shows_no_dice_until_they_are_typed_and_then_lights_them(you):
    you.sit_at(new_game(), pad=True)
    finish_layouts()
    assert len(colours_in(you["die1"].grab().toImage())) == 1
    keys = you["face1"].mapTo(you.window, QPoint())
    you.type("46444")
    point_at(you, "sixes")
    assert (lit_faces(you), you["face1"].mapTo(you.window, QPoint())) == ([6], keys)


def test_a_zero_shows_under_the_pointer_or_the_cursor_and_is_always_spoken(you):
    def is_blank(row):
        return len(colours_in(seen(you, row, inset=12))) == 1

    you.sit_at(solo().throw(FOURS))
    point_at(you, "total")
    assert (is_blank("ones"), is_blank("twos"), is_blank("fours")) == (True, True, False)
    assert you.index("ones").data(SPOKEN) == "Ones, Anna: open, would be scratched"
    point_at(you, "twos")
    assert (is_blank("ones"), is_blank("twos")) == (True, False)
    point_at(you, "total")
    you["sheet"].setFocus()
    you["sheet"].setCurrentIndex(you.index("ones"))
    assert (is_blank("ones"), is_blank("twos")) == (False, True)
    you.press(Key.Key_Down)
    assert (is_blank("ones"), is_blank("twos")) == (True, False)
    you["throw"].setFocus()
    assert is_blank("twos")


def test_a_tap_proposes_a_scratch_and_a_second_enters_it(you):
    you.sit_at(solo().throw(FOURS))
    finger, window, sheet = QTest.createTouchDevice(), you.window.windowHandle(), you["sheet"]
    at = sheet.viewport().mapTo(you.window, sheet.visualRect(you.index("ones")).center())

    def tap():
        QTest.touchEvent(window, finger).press(0, at, window).commit()
        QTest.touchEvent(window, finger).release(0, at, window).commit()
        settle()

    tap()
    assert you.points("ones") is None
    assert theme.colours().alarm in colours_in(seen(you, "ones"))
    you.pause(QApplication.doubleClickInterval() + 50)
    tap()
    assert you.points("ones") == 0


@pytest.mark.parametrize(
    ("rules", "upper", "shown", "points", "more"),
    [
        ("german", (), "63 to go", 0, ""),
        ("german", (3, 6, 9, 0, 15), "30 to go", 0, ""),
        ("german", (2, 6, 9, 0, 15), "out of reach", 0, ""),
        ("german", (3, 6, 9, 12, 15, 18), "35 earned", 35, ""),
        ("colours", (5, 10, 15, 20, 15), "35 earned", 35, ", 6 more for a bonus of 55"),
        ("colours", (5, 10, 15, 20, 15, 6), "55 earned", 55, ""),
    ],
)
def test_the_bonus_says_one_thing(you, rules, upper, shown, points, more):
    entries = [dict(zip(UPPER, upper, strict=False))]
    you.sit_at(yatzy.Game.new(yatzy.ruleset(rules), ["Anna"], entries=entries))
    assert (you.index("bonus").data(), you.points("bonus")) == (shown, points)
    assert you.index("bonus").data(SPOKEN).endswith(f"Anna: {shown}{more}")


def test_a_sheet_without_a_bonus_has_only_its_total_and_still_celebrates(launch):
    you = launch("--language", "en")
    you.model._roll_ms = lambda match: 0
    for faces in ((6,) * 5, (2, 3, 4, 5, 6)):
        you.sit_at(new_game(bonus=0))
        you.model.play(Throw(faces))
        assert you.find("overlay")
    assert rows(you) == [*you.game.rules.fields, "total"]


def test_a_head_start_has_a_row_where_somebody_has_one(you):
    you.sit_at(new_game())
    assert "head_start" not in rows(you)
    game = yatzy.Game.new(you.game.rules, you.game.players, head_start=[0, 30])
    you.sit_at(game)
    assert rows(you)[-2:] == ["head_start", "total"]
    assert [you.index("head_start", seat).data() for seat in (0, 1)] == ["", "30"]
    you.assert_shows_the_model()
    printed = PrintedSheet.of_match(match := Match.new(game), by_seat(match))
    assert (printed.rows[-2].label, printed.players[1].cells["head_start"]) == ("Head start", "30")


def test_the_pictures_give_way_to_the_points(you):
    you.window.resize(800, 600)
    you.sit_at(new_game())
    assert you["sheet"].measures.die
    you.sit_at(new_game(players=list("ABCDEF")))
    sizes = you["sheet"].measures
    assert (sizes.die, sizes.type_size >= theme.em()) == (0, True)


def test_the_pictures_tell_the_colours(you):
    you.sit_at(solo("colours"))
    for row, (body, _) in zip(UPPER, theme.colours().pictured_dice, strict=False):
        assert body in colours_in(seen(you, row, -1))


@pytest.mark.parametrize("language", ["de", "fi"])
@pytest.mark.parametrize(("percent", "size"), [(100, (800, 600)), (200, (1366, 678))])
def test_the_pads_prompt_keeps_its_type_and_all_its_words(launch, language, percent, size):
    you = launch("--language", language, "--reduce-motion")
    you.menu(f"text_size:{percent}")
    you.window.resize(*size)
    for players in (("Anna", "Ben"), NAMES[:2]):
        you.sit_at(new_game(players=players), pad=True)
        for move in (lambda: you.type("46444"), lambda: you.click_cell("fours")):
            move()
            finish_layouts()
            prompt = you["prompt"]
            assert prompt._type().pixelSize() >= theme.em()
            assert prompt.shown_text() == prompt.text()


def test_the_pads_sheet_stays_still_through_a_turn(launch):
    you = launch("--language", "de", "--reduce-motion")
    you.window.resize(800, 600)
    you.sit_at(new_game(), pad=True)
    sizes = []
    for move in (settle, lambda: you.type("46444"), lambda: you.click_cell("fours")):
        move()
        finish_layouts()
        sizes.append(you["sheet"].size())
    assert sizes == sizes[:1] * 3


def test_the_end_has_one_way_home(you):
    you.sit_at(with_open(solo(), "chance").throw(FOURS))
    assert (bool(you.find("startPage")), you.find("back")) == (True, None)
    you.click_cell("chance")
    assert you.find("startPage") is None
    you.click("back")
    assert you.find("start")


@pytest.mark.parametrize("scale", ["1.25", "1.5", "1.75"])
def test_the_sheet_has_no_seams_at_a_fractional_scale(scale):
    done = subprocess.run(
        [sys.executable, "-m", "tests.ui.scaled_sheet"],
        env=os.environ | {"QT_SCALE_FACTOR": scale},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        check=True,
    )
    c, own = theme.LIGHT, theme.LIGHT.players[0]
    for stripes in json.loads(done.stdout):
        assert [colour for colour, _ in stripes["along"]] == [c.total]
        assert {colour for colour, _ in stripes["down"]} == {
            own.tint,
            own.tint_band,
            c.line,
            c.total,
        }
        rules = [length for colour, length in stripes["down"] if colour == c.line]
        assert rules == [round(float(scale))] * 17
