"""Several columns a player, and own sheets of odd shapes, on screen and on paper."""

import re

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction

import yatzy
from tests.desktop.tools import linux_only, run, tool
from tests.playing import finished_game, new_game, odd_sheet, played_out
from tests.window import ROW_ID, Key, settle
from yatzy.game import Match
from yatzy.model.play.game_model import GameModel, Suggestion
from yatzy.ui.printing.paper import pdf_of
from yatzy.ui.printing.printed_sheet import PrintedSheet
from yatzy.ui.sheet.view import SheetView
from yatzy.ui.text import names

TRIPLE, SIX = (1, 2, 3), (1, 2, 3, 4, 5, 6)
DICE = (2, 2, 2, 5, 6)


def thrown(players="AB", columns=TRIPLE):
    return new_game(players=list(players), columns=columns).throw(DICE)


def unfolded(you):
    sheet = you["sheet"]
    seats = range(len(you.game.players))
    return [s for s in seats if not any(map(sheet.isColumnHidden, sheet.cells.sections(s)))]


def cursor(you):
    sheet = you["sheet"]
    return sheet.cells.seat_at(sheet.currentIndex().column()), sheet.currentIndex().data(ROW_ID)


def test_a_click_fills_the_field_of_its_column(you):
    you.sit_at(thrown())
    assert unfolded(you) == [0, 1]
    assert [you.index(f"twos@{n}").data() for n in TRIPLE] == ["+6"] * 3
    you.model.suggest(Suggestion(field="twos@2"))
    assert [you["sheet"].cells.cell(you.index(f"twos@{n}")).hinted for n in TRIPLE] == [0, 1, 0]
    you.click_cell("twos@3")
    assert you.game.sheets[0].entries == {"twos@3": 6}
    assert [you.points(id) for id in ("upper_sum@3", "column_total@3", "total")] == [6, 18, 18]
    assert [you.index(f"bonus@{n}", 0).data() for n in (2, 3)] == ["63 to go", "57 to go"]
    spoken = you.index("twos@3", 0).data(Qt.ItemDataRole.AccessibleTextRole)
    assert spoken == "Twos, A, column 3 (×3): 6 points"
    you.assert_shows_the_model()


def test_a_scratch_is_confirmed_in_its_own_column(you):
    you.sit_at(thrown())
    you.click_cell("yatzy@1")
    you.click_cell("yatzy@2")
    assert you.text("prompt").startswith("Scratch Yatzy ×2 for 0 points?")
    you.press(Key.Key_Return)
    assert you.game.sheets[0].entries == {"yatzy@2": 0}


def test_the_others_fold_and_a_click_shows_them(you):
    you.sit_at(thrown("ABCDEF"))
    assert unfolded(you) == [0]
    you.click_cell("ones@2", seat=3)
    assert unfolded(you) == [0, 3]
    head = you["sheet"].horizontalHeader()
    you.click(head.viewport(), QPoint(you["sheet"].visualRect(you.index("ones", 1)).x() + 15, 9))
    assert (unfolded(you), you.dialog) == ([0, 1], None)
    you.click_cell("chance@3", seat=1)
    assert unfolded(you) == [0]
    you.click_cell("ones@2", seat=4)
    you.click("throw")
    assert unfolded(you) == [0]
    you.click_cell("ones@2", seat=4)
    you.click_cell("chance@2")
    assert unfolded(you) == [1]


def test_folding_leaves_the_picture_as_a_fresh_one(you):
    you.sit_at(thrown("ABCDEFGH"))
    sheet = you["sheet"]
    for _ in range(3):
        you.play_turn()
        folded = sheet.grab().toImage()
        sheet._fit()
        assert sheet.grab().toImage() == folded


def test_the_cursor_crosses_columns_and_unfolds_whom_it_visits(you):
    you.sit_at(thrown("ABCDEF"))
    you.press(Key.Key_Down, Key.Key_Right, Key.Key_Up)
    assert cursor(you) == (0, "chance@1")
    you.press(Key.Key_Down, Key.Key_Right, Key.Key_Right)
    assert (cursor(you), unfolded(you)) == ((1, "ones@1"), [0, 1])
    you.press(*[Key.Key_Right] * 3, Key.Key_Return)
    assert (cursor(you), unfolded(you)) == ((2, "ones@1"), [0, 2])
    you.press(Key.Key_Left)
    assert (cursor(you), unfolded(you)) == ((1, "ones@3"), [0, 1])
    you.press(*[Key.Key_Left] * 3, Key.Key_Down, Key.Key_Return)
    assert you.game.sheets[0].entries == {"twos@3": 6}


def test_the_pad_takes_dice_points_corrections_and_latecomers(you):
    you.sit_at(new_game(players=list("ABCDEFG"), columns=TRIPLE), pad=True)
    you.type("23456")
    you.press(Key.Key_Return, Key.Key_Return)
    assert you.game.sheets[0].entries == {"large_straight@3": 40}
    you.click_cell("sixes@2")
    assert you.dialog.accessibleName() == "Sixes ×2 · B"
    you.type("18")
    you.press(Key.Key_Return)
    you.activate()
    you.click_cell("ones@1", seat=1)  # which unfolds
    you.click_cell("sixes@2", seat=1)
    you.type("24")
    you.press(Key.Key_Return)
    you.model.pad.join("H")
    assert [sheet.total for sheet in you.stored_game().sheets] == [120, 48, *[0] * 6]
    you.assert_shows_the_model()


def test_forecasts_that_would_mislead_are_not_offered(you):
    you.settings.win_chances = True
    you.sit_at(thrown(columns=(1, 1)))
    assert not you.find("winChances")
    you.sit_at(you.context.library.save(Match.new(finished_game("short", columns=(1, 1)))))
    assert you.find("result")
    assert not you.find("review")
    assert not you.window.menuBar().findChild(QAction, "reviewAction").isEnabled()
    you.menu("games")
    assert (you["openGame"].isEnabled(), you["reviewGame"].isEnabled()) == (True, False)


@pytest.mark.parametrize("lower", [0, 14])
@pytest.mark.parametrize("columns", [(1,), SIX])
def test_the_movers_columns_are_in_view_on_any_sheet(you, qtbot, lower, columns):
    model = GameModel()
    model.open(Match.new(yatzy.Game.new(odd_sheet(lower, columns=columns), list("ABCDEFGH"))))
    qtbot.addWidget(sheet := SheetView(model))
    sheet.resize(550, 500)
    sheet.show()
    for seat in range(8):
        settle()
        band = sheet.band(seat, "total")
        assert seat == 0 or band.left() >= sheet.columnWidth(0)
        assert sheet.viewport().rect().contains(band)
        model.throw()
        model.enter(next(iter(model.game.choices)))


def text_of(subject, path, pads="two"):
    path.write_bytes(pdf_of(subject, "A4", pads))
    return run(tool("pdftotext"), "-layout", path, "-")


@linux_only
def test_players_who_do_not_fit_on_a_page_get_another(you, tmp_path):
    game = new_game("short", ["Anna", "Ben", "Cleo", "Dag"], columns=SIX)
    match = played_out(Match.new(game))
    sheet = PrintedSheet.of_match(match, you.context.library.faces_of(match))
    *pages, _ = text_of(sheet, tmp_path / "sheet.pdf").split("\f")
    sheets = match.game.sheets
    for page, (left, right) in zip(pages, (sheets[:2], sheets[2:]), strict=True):
        assert page.partition("\n")[2].count("×6") == 2  # the title has the multipliers too
        assert re.search(rf"Column total .* {right.columns[5].total * 6}\s", page)
        assert re.search(rf"Total +{left.total} +{right.total}\s", page)


@linux_only
def test_a_blank_pad_has_odd_names_as_they_are_written(you, tmp_path):
    text = text_of(odd_sheet(4, bonus=0, columns=TRIPLE), tmp_path / "pad.pdf", "one")
    assert "<b>Mormors</b> & co" in text
    assert (text.count("W"), text.partition("\n")[2].count("×3"), "Bonus" in text) == (40, 4, False)


def test_plain_columns_are_headed_by_the_numbers_that_hints_name():
    assert names.column_heads((1, 1)) == ["1", "2"]
    assert names.field_name(yatzy.ruleset("german", columns=(1, 1)), "ones@2") == "Ones, column 2"
    assert names.column_heads((1, 1, 2)) == ["×1", "×1", "×2"]
