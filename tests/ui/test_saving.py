"""Resuming, trouble with the disk, files and the history, as the player meets them."""

import os
import re
import shutil
import sqlite3
import sys
import threading
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

import yatzy
from tests.playing import finished_game, new_game, odd_sheet, played_out
from tests.storage.matches import own_locks, rename, scored
from tests.window import LEFT, PLAIN, Key, locked
from yatzy import Match
from yatzy.game import Enter, Leave
from yatzy.game.record import Cause, RecordError, read_sheet
from yatzy.model.library.job import Job
from yatzy.model.worker import Worker
from yatzy.storage.backup.making import back_up
from yatzy.storage.backup.restoring import restore
from yatzy.storage.database import FILE_NAME
from yatzy.storage.errors import BackupFault, Obstacle, Trouble
from yatzy.storage.practice import Played
from yatzy.storage.store import Store
from yatzy.ui.text.files import failure_text, refusal


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "sent by mail.yatzy"
    yatzy.write_record(finished_game(), path)
    return path


def drop(you, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    rest = Qt.DropAction.CopyAction, data, LEFT, PLAIN
    for event in (QDragEnterEvent(QPointF(500, 300), *rest), QDropEvent(QPointF(500, 300), *rest)):
        QApplication.sendEvent(you.window.windowHandle(), event)


def wait_for_the_work(you):
    you.wait(lambda: not you.find("progress"))


def agree_to_restore(you):
    you.wait(lambda: you.find("message"))
    told = you.text("message")
    you.answer("Restore")
    wait_for_the_work(you)
    return told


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


@pytest.mark.parametrize("source", ["backup", "files"])
def test_a_computer_that_moves_while_games_are_added_raises_no_alarm(
    you, home, record, tmp_path, monkeypatch, source
):
    writing, go_on, report = threading.Event(), threading.Event(), Worker.report

    def slow_report(worker, done, total=1):
        if done > 0.6 * total:  # in the transaction, for both sources
            writing.set()
            go_on.wait(60)
        report(worker, done, total)

    you.sit_at(new_game(), levels=["easy", "easy"])
    you.wait(lambda: you.game.moves)
    back_up(home, backup := tmp_path / "all.yatzy-backup", {})
    monkeypatch.setattr(Worker, "report", slow_report)
    try:
        if source == "backup":
            you.window.files._restore(backup, [])
        else:
            drop(you, record, record)
        you.wait(lambda: writing.is_set() and you.store.waiting)
        assert not you.find("notSaved")
    finally:
        go_on.set()
    wait_for_the_work(you)
    assert not you.store.waiting
    assert not you.find("notSaved")


def test_a_lock_that_outlasts_the_adding_of_games_is_told_of(you, record, monkeypatch):
    monkeypatch.setattr("yatzy.storage.bulk_import.PATIENT", 0)
    you.start("Anna")
    with locked(you.store):
        you.click("throw")
        drop(you, record, record)
        wait_for_the_work(you)
        assert "Another program has locked" in you.text("notSaved")


def test_a_lock_is_told_of_after_an_import_that_was_cancelled_too_late(you, record):
    you.window.files.open([record, record])
    you.context.library.findChild(Job).findChild(
        Worker
    )._thread.shutdown()  # the work is done, and the window does not know yet
    you.dialog.reject()
    wait_for_the_work(you)
    assert you.game.is_over  # the imported one
    you.sit_at(new_game())
    with locked(you.store):
        you.model.throw()
        assert "Another program has locked" in you.text("notSaved")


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
    drop(you, record)
    assert "You have this game already" in you.text("notice")
    assert (len(you.store.history()), you.store.statistics.high_scores(you.game.rules)) == (1, [])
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


def test_the_history_opens_a_sheet_and_exports(you, tmp_path, monkeypatch):
    monkeypatch.setattr("yatzy.ui.files.commands.csv_separator", lambda: ";")
    match = you.store.save(played_out(Match.new(new_game(players=["=1+1", "Åse"]))))
    you.menu("games")
    you.press(Key.Key_Return)
    assert you.game == match.game
    you.assert_shows_the_model()
    you.menu("export")
    you.choose_file(tmp_path / "all.csv")
    you.wait(lambda: not you.dialog)
    assert you.text("notice") == "Saved as all.csv."
    you.menu("saveAs")
    assert Path(you.dialog.directory().path()) == tmp_path
    lines = (tmp_path / "all.csv").read_text(encoding="utf-8-sig").splitlines()
    assert [line.split(";")[2:4] for line in lines] == [
        ['"Rules"', '"Player"'],
        ['"German rules"', '"\'=1+1"'],
        ['"German rules"', '"Åse"'],
    ]


def test_the_records_count_the_dice_thrown(you):
    you.store.save(played_out(Match.new(new_game())))
    you.menu("table")
    you.click("recordsTab")
    assert f"Dice thrown so far: {you.store.statistics.faces().thrown:,}." in " ".join(you.texts())


def test_a_backup_moves_games_and_settings_to_another_computer(you, launch, tmp_path, monkeypatch):
    match = you.store.save(scored({"Anna": 55}))
    you.settings.pace = "fast"
    you.menu("backUp")
    you.choose_file(tmp_path / "Stand 24.12.2026")
    wait_for_the_work(you)
    assert "The backup was saved" in you.text("notice")
    monkeypatch.setenv("YATZY_HOME", str(tmp_path / "other"))
    other = launch("--language", "en")
    other.menu("games")
    for news in ("added", "already"):
        other.menu("restore")
        other.choose_file(tmp_path / "Stand 24.12.2026.yatzy-backup")
        assert news in agree_to_restore(other)
        assert news in other.text("notice")
        assert other["games"].model().rowCount() == 1
    assert (other.store.load(match.id), other.settings.pace) == (match, "fast")


@pytest.mark.parametrize(("typed", "first"), [("", "Anna"), ("Cy", "Cy")])
def test_restored_seats_and_rules_reach_the_start_page(you, tmp_path, typed, first):
    path, seats = tmp_path / "all.yatzy-backup", [["Anna", None], ["Ben", None]]
    back_up(tmp_path / "other", path, {"seats": seats, "rules_id": "danish6"})
    you["player1"].setText(typed)
    you.menu("restore")
    you.choose_file(path)
    agree_to_restore(you)
    assert (you["player1"].text(), you.context.setup.rules_id) == (first, "danish6")


def test_a_foreign_file_is_not_restored(you, record):
    you.menu("restore")
    you.choose_file(record)
    wait_for_the_work(you)
    assert "not a Yatzy backup" in you.text("message")


def test_an_emptied_database_is_told_of_and_its_backup_restored(you, launch, home):
    match = you.context.library.save(scored({"Anna": 55}))
    you.quit()
    os.truncate(home / FILE_NAME, 0)
    you = launch("--language", "en")
    assert "was emptied" in you.text("damage")
    you.click("restoreBackup")
    agree_to_restore(you)
    assert (you.store.load(match.id), you.find("damage")) == (match, None)


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot delete open files")
def test_a_folder_deleted_before_closing_is_told_of_and_the_game_saved_again(you, home):
    you.sit_at(you.store.save(scored({"Anna": 55})))
    shutil.rmtree(home)
    you.menu("quit")
    assert "moved or deleted" in you.text("message")
    assert you.stored_game() == you.game
    you.answer("Close anyway")
    assert not you.window.isVisible()


def test_a_name_with_dots_gets_its_extension_and_replaces_nothing_unasked(you, tmp_path):
    you.start("Anna")
    path = tmp_path / "Spiel 24.12.2026.yatzy"
    path.write_text("older")
    for answer in ("Cancel", "Replace"):
        assert path.read_text() == "older"
        you.menu("saveAs")
        you.choose_file(tmp_path / "Spiel 24.12.2026")
        you.answer(answer)
    assert yatzy.read_record(path) == you.game


def test_many_dropped_files_get_one_summary(you, record, tmp_path):
    bad = [tmp_path / f"bad {number}.yatzy" for number in range(100)]
    for path in bad:
        path.write_text("Dear Anna")
    drop(you, record, *bad, record)
    assert you.find("progress")
    wait_for_the_work(you)
    assert ("added" in you.text("message"), "already" in you.text("message")) == (True, True)
    assert you["details"].toPlainText().count("does not hold a Yatzy game") == 100
    you.answer("OK")
    assert (you.dialog, you.game, len(you.store.history())) == (None, yatzy.read_record(record), 1)


def test_the_history_lists_who_left_last(you):
    game = new_game(players=["Cy", "Anna"]).throw((6, 6, 6, 6, 6))
    match = you.store.save(played_out(Match.new(game).play(Enter("yatzy")).play(Leave(0))))
    you.menu("games")
    first_line = you["games"].currentIndex().data().splitlines()[0]
    assert first_line == f"★ Anna {match.game.sheets[1].total}   Cy 50 (left)"


def test_a_slip_in_a_file_is_named_with_its_line(you, record):
    text = record.read_text()
    record.write_text(text.replace('"german"', "german", 1))
    drop(you, record)
    assert "Line 4\n(the file is not JSON: Expecting value)" in you.text("message")


def test_restore_offers_the_automatic_backups_and_says_what_comes_back(you):
    match = you.store.save(scored({"Anna": 55}))
    you.store.backups.make(date(2026, 3, 1))
    you.context.library.delete(match.id)
    you.menu("restore")
    assert re.fullmatch("3/1/(20)?26 · 1 game", you.text("backup1"))  # Windows gives the century
    you.click("backup1")
    assert "1 game that you deleted here will come back." in agree_to_restore(you)
    assert you.store.load(match.id) == match


def test_two_players_of_one_name_become_one_only_when_ticked(you, tmp_path):
    path = tmp_path / "a.yatzy-backup"
    with closing(Store(tmp_path / "a")) as other:
        other.save(scored({"Anna": 55}))
        back_up(other.folder, path, {})
        restore(you.store.folder, path)
        rename(other, "Anna", "Anne")
        back_up(other.folder, path, {})
    you.store.save(scored({"Anne": 30}, 1))
    you["player1"].setText("Anna")
    drop(you, path)
    you.wait(lambda: you.find("onePerson1"))
    you.click("onePerson1")
    agree_to_restore(you)
    assert (you.store.known_names(), you["player1"].text()) == (["Anne"], "Anne")


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's list of locks")
@pytest.mark.parametrize("command", ["open", "restore"])
def test_browsing_to_the_database_and_picking_it_costs_no_lock(you, home, command):
    you.store.save(scored({"Anna": 55}))
    held = own_locks()
    you.menu(command)
    you.dialog.selectNameFilter(you.dialog.nameFilters()[1])
    you.dialog.setDirectory(str(home))
    you.pause(300)  # Qt looks into each file, for its icon
    you.choose_file(home / FILE_NAME)
    you.wait(lambda: you.find("message"))
    you.store.save(scored({"Ben": 55}))
    assert len(own_locks()) == len(held) > 0


def test_practice_is_backed_up_and_not_dropped_unasked(you):
    library, answer = you.context.library, Played("[]", "", 1.0, 5)
    library.prepare()
    with locked(you.store):
        library.add_answer("Anna", new_game().rules, answer)
        you.menu("quit")
        assert "1 answer in practice could not be saved." in you.text("message")
        assert you.answers() == ["Cancel", "Close anyway"]
        you.answer("Cancel")
    you.menu("quit")
    (backup,) = you.store.backups.all()
    with closing(Store(you.store.folder / "other")) as other:
        restore(other.folder, backup.path)
        assert other.practice.answers("Anna", new_game().rules) == [answer]


def test_an_unsaved_sheet_goes_to_a_file_and_practice_is_then_asked_about(you, tmp_path):
    you.context.library.prepare()
    with locked(you.store):
        you.context.sheets.put("ours", ours := odd_sheet(2))
        you.menu("quit")
        assert "The changes to 1 sheet" in you.text("message")
        you.context.library.add_answer("Anna", ours, Played("[]", "", 1.0, 5))
        you.answer("Save as a file…")
        you.choose_file(path := tmp_path / "ours.yatzy-sheet")
        assert read_sheet(path) == ours
        assert you.text("message").startswith("1 answer in practice could not be saved.")
        you.answer("Close anyway")
    assert not you.window.isVisible()


def test_every_refusal_and_failure_has_words():
    errors = [RecordError(cause, "") for cause in Cause]
    assert len(set(map(refusal, errors))) == len(errors)
    assert all(map(failure_text, [*Trouble, *Obstacle, *BackupFault]))
