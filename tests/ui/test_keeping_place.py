"""Pages follow their models, and keep their place through other pages and a change of look."""

import pytest
from PySide6.QtGui import QFont, QGuiApplication, Qt
from PySide6.QtWidgets import QApplication, QWidget

from tests.playing import finished_game, new_game, played_out, turn
from tests.window import Key, settle
from yatzy.game import Match
from yatzy.model.settings import Settings
from yatzy.storage.database import FILE_NAME
from yatzy.ui import theme

CHANGES = {
    "F1 twice": lambda you: you.press(Key.Key_F1, Key.Key_F1),
    "theme": lambda you: you.menu("theme:dark"),
    "text size": lambda you: you.menu("text_size:125"),
    "language": lambda you: you.menu("language:da"),
}


@pytest.fixture(params=CHANGES)
def change(request, you):
    return lambda: CHANGES[request.param](you)


def test_the_game_page_redraws_when_the_model_opens_another_match(you):
    you.sit_at(turn(new_game(), (5, 5, 2, 1, 6), "fives"))
    for match in (
        Match.new(new_game("danish6", ["Cy"]).throw((1, 2, 3, 4, 5, 6))),
        Match.new(new_game(), pad=True),
        Match.new(finished_game()),
    ):
        you.model.open(match)
        settle()
        you.assert_shows_the_model()


def test_our_table_keeps_its_player_tab_and_scrolling(you, change):
    rules = you.store.save(played_out(Match.new(new_game("short")))).game.rules
    # Solved beforehand, or a progress bar would lengthen the page at some point.
    you.context.advisor.ask(you, rules, lambda advisor: None, lambda answer: None)
    you.wait(lambda: you.context.advisor.is_idle)
    you.visit("Anna")
    you["player"].setFocus()
    you.press(Key.Key_Down)
    you.wait(lambda: you.find("fieldMeans"))  # the lower cards
    bar = you["tableCards"].verticalScrollBar()
    bar.setValue(bar.maximum())
    change()
    you.wait(lambda: you.window.pages.top.findChild(QWidget, "fieldMeans"))  # the lower cards
    bar = you["tableCards"].verticalScrollBar()
    assert (you["player"].currentText(), bar.value()) == ("Ben", bar.maximum())
    assert bar.maximum() > 0
    you.press(Key.Key_Escape)
    you.click("recordsTab")
    change()
    you.menu("text_size:150")
    assert you["recordsTab"].isChecked()


def test_half_typed_dice_stay(you, change):
    you.sit_at(new_game(), pad=True)
    you.type("552")
    change()
    you.type("16")
    assert you.game.dice == (5, 5, 2, 1, 6)


def test_the_history_keeps_its_row(you, change):
    for seed in range(3):
        you.store.save(played_out(Match.new(new_game(players=["Anna"])), seed))
    you.menu("games")
    you.press(Key.Key_End)
    change()
    assert you["games"].currentIndex().row() == 2


def test_the_review_keeps_its_step(you):
    you.sit_at(finished_game(players=["Anna"]))
    you.click("review")
    you.wait(lambda: you.find("verdict"))
    you.click("steps")
    you["step"].setValue(9)
    for change in CHANGES.values():
        change(you)
        assert you["step"].value() == 9


def test_escape_leads_back_from_a_stored_sheet_but_not_out_of_a_new_game(you):
    you.store.save(played_out(Match.new(new_game())))
    you.menu("games")
    you.click("openGame")
    you.press(Key.Key_Escape)
    assert you.find("games")
    you.press(Key.Key_Escape)
    you.start("Anna")
    you.press(Key.Key_Escape)
    assert you.find("sheet")


def test_a_change_of_look_leaves_an_open_question_and_the_menu_bar_working(you):
    you.store.save(played_out(Match.new(new_game())))
    menu_bar = you.window.menuBar()
    you.menu("games")
    you.click("deleteGame")
    you.settings.theme, you.settings.language = "dark", "de"
    QGuiApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    settle()
    assert theme.colours() == theme.DARK
    you.answer("Delete")
    you.wait(lambda: "Datei" in menu_bar.actions()[0].text().replace("&", ""))
    assert (you.store.history(), you.window.menuBar()) == ([], menu_bar)


def test_damage_that_the_start_page_finds_is_told_of(launch, home):
    home.mkdir()
    (home / FILE_NAME).write_bytes(b"no database" * 500)
    assert "were damaged" in launch("--language", "en").text("damage")


def test_the_first_frame_has_the_chosen_text_size(launch):
    Settings().text_size = 150
    QApplication.setFont(QFont())  # as in a new process
    assert launch()["changeRules"].font().pixelSize() == theme.em() >= 21
