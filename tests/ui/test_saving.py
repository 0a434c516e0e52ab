"""Resuming, trouble with the disk, files and the history, as the player meets them."""

import os
import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

import yatzy
from tests.playing import finished_game, new_game, played_out
from tests.window import LEFT, PLAIN, Key, locked
from yatzy import Match
from yatzy.storage.database import FILE_NAME


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "sent by mail.yatzy"
    yatzy.write_record(finished_game(), path)
    return path


def test_a_restart_resumes_with_the_same_dice_holds_and_throws_to_come(launch):
    you = launch("--reduce-motion", "--players", "Anna", "Ben")
    you.press(Key.Key_Space, Key.Key_2, Key.Key_Space, Key.Key_4)
    match = you.model.match
    you.quit()
    you = launch("--reduce-motion")
    you.click("resume")
    assert (you.game, you.game.held) == (match.game, {1, 3})
    you.assert_shows_the_model()
    you.press(Key.Key_Space)
    assert you.game.moves[-1] == match.next_throw()


def test_a_move_is_stored_before_it_is_shown(you):
    you.start("Anna")
    stored = []
    you.model.moved.connect(lambda _: stored.append(you.stored_game() == you.game))
    you.press(Key.Key_Space, Key.Key_1)
    assert stored == [True, True]


def test_a_new_game_keeps_the_unfinished_ones_to_resume_or_delete(you):
    assert not you.find("resume")
    for name in ("Anna", "Ben"):
        you.start(name)
        you.click("throw")
        you.menu("newGame")
    you.click("unfinished")
    you.press(Key.Key_Delete)
    you.answer("Cancel")
    assert len(you.store.unfinished()) == 2
    you.click("deleteGame")
    you.answer("Delete")
    you.click("openGame")
    assert (you.game.players, len(you.store.unfinished())) == (("Anna",), 1)


def test_play_goes_on_under_a_lock_and_saving_catches_up(you):
    you.start("Anna")
    with locked(you.store):
        you.click("throw")
        assert "Another program has locked" in you.text("notSaved")
        you.click("hold1")
    you.wait(lambda: not you.find("notSaved"))
    assert you.stored_game().held == {0}


def test_closing_with_an_unsaved_game_warns_and_offers_a_file(you, tmp_path):
    you.start("Anna")
    with locked(you.store):
        you.click("throw")
        you.menu("quit")
        you.answer("Cancel")
        assert you.window.isVisible()
        you.menu("quit")
        you.answer("Save as a file…")
        you.choose_file(tmp_path / "rescued")
        assert not you.window.isVisible()
    assert yatzy.read_record(tmp_path / "rescued.yatzy") == you.game


def test_a_damaged_database_is_told_of_even_when_a_file_is_opened(launch, home, record):
    home.mkdir()
    (home / FILE_NAME).write_bytes(b"no database" * 500)
    you = launch("--language", "en", str(record))
    (kept,) = home.glob(f"damaged-*/{FILE_NAME}")
    assert str(kept) in you.text("damage")
    assert you.find("result")


def test_a_newer_database_is_told_of(launch, home):
    home.mkdir()
    with closing(sqlite3.connect(home / FILE_NAME)) as newer:
        newer.execute("PRAGMA user_version = 99")
    assert "newer version" in launch("--language", "en").text("notSaved")


def test_two_windows_that_go_different_ways_keep_both(you, launch):
    you.start("Anna")
    you.click("throw")
    other = launch("--language", "en")
    other.click("resume")
    other.click("hold1")
    you.activate()
    you.click("hold2")
    assert "now a copy" in you.text("notice")
    assert (you.stored_game().held, other.stored_game().held) == ({1}, {0})


def test_a_file_opened_by_menu_and_dropped_counts_once(you, record):
    you.menu("open")
    you.choose_file(record)
    assert you.game == yatzy.read_record(record)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(record)])
    rest = Qt.DropAction.CopyAction, data, LEFT, PLAIN
    for event in (QDragEnterEvent(QPointF(500, 300), *rest), QDropEvent(QPointF(500, 300), *rest)):
        QApplication.sendEvent(you.window.windowHandle(), event)
    assert "You have this game already" in you.text("notice")
    assert (you.store.history_count(), you.store.statistics.high_scores(you.game.rules)) == (1, [])
    you.menu("newGame")
    assert not you.find("notice")


def test_an_impossible_file_is_refused_with_its_move_and_changes_nothing(you, record):
    record.write_text(record.read_text().replace('"faces": [', '"faces": [1, ', 1))
    you.sit_at(new_game().throw((1, 2, 3, 4, 5)))
    you.menu("open")
    you.choose_file(record)
    assert "Move 1 is not possible" in you.text("message")
    assert (you.game.dice, you.store.history()) == ((1, 2, 3, 4, 5), [])


@pytest.mark.skipif(os.name != "posix", reason="needs a link")
def test_a_file_that_cannot_be_written_is_told_of(you, tmp_path):
    you.start("Anna")
    you.menu("saveAs")
    (tmp_path / "link.yatzy").symlink_to(tmp_path / "gone" / "game.yatzy")
    you.choose_file(tmp_path / "link.yatzy")
    assert "link.yatzy" in you.text("message")


def test_the_history_opens_a_sheet_and_exports(you, tmp_path):
    match = you.store.save(played_out(Match.new(new_game(players=["=1+1", "Åse"]))))
    you.click("history")
    you.press(Key.Key_Return)
    assert you.game == match.game
    you.assert_shows_the_model()
    you.menu("export")
    you.choose_file(tmp_path / "all.csv")
    you.wait(lambda: not you.dialog)
    assert you.text("notice") == "The file was saved."
    lines = (tmp_path / "all.csv").read_text(encoding="utf-8-sig").splitlines()
    assert [line.split(";")[2:4] for line in lines] == [
        ["Rules", "Player"],
        ["German rules", "'=1+1"],
        ["German rules", "Åse"],
    ]


def test_the_statistics_fill_in_the_points_given_away(you):
    for seed in range(3):
        you.store.save(played_out(Match.new(new_game()), seed))
    you.click("statistics")
    you.wait(lambda: not you.store.unreviewed())
    texts = you.texts()
    assert texts[texts.index("Games") + 1] == "3"
    assert any(text.startswith("Points given away: ") for text in texts)
    you.click("diceTab")
    assert f"Dice thrown so far: {you.store.statistics.faces().thrown:,}." in " ".join(you.texts())
