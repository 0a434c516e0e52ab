import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from tests.storage.matches import locked
from yatzy.cli import backup as cli
from yatzy.rules import OWN, ruleset
from yatzy.storage.backup.making import back_up
from yatzy.storage.backup.restoring import restore
from yatzy.storage.database import FILE_NAME
from yatzy.storage.practice import Played
from yatzy.storage.store import Store


@pytest.fixture
def other(tmp_path):
    with closing(Store(tmp_path / "other")) as store:
        yield store


def put(store, name, id="pad"):
    assert store.sheets.put({id: replace(ruleset("yacht"), id=OWN, name=name)})


def names(store):
    return [rules.name for rules in store.sheets.all().values()]


def carry(source, target):
    path = source.folder / "all.yatzy-backup"
    back_up(source.folder, path, {})
    return restore(target.folder, path).sheets


def test_a_restore_keeps_the_later_state_and_both_of_two_ways(store, other):
    put(store, "first")
    assert (carry(store, other), carry(store, other), names(other)) == (1, 0, ["first"])
    put(other, "second")
    assert (carry(store, other), carry(other, store), names(store)) == (0, 1, ["second"])
    put(store, "here"), put(other, "there")
    assert (carry(other, store), carry(other, store), names(store)) == (1, 0, ["here", "there"])
    assert (carry(store, other), names(other)) == (1, ["there", "here"])


def test_a_sheet_that_both_have_from_one_file_is_not_doubled(store, other):
    put(store, "pad", "one"), put(other, "pad", "another")
    assert (carry(other, store), names(store)) == (0, ["pad"])


def test_a_backup_that_alone_has_a_sheet_is_not_simply_replaced(store, other, tmp_path):
    path = tmp_path / "all.yatzy-backup"
    for name in ("first", "second"):
        put(store, name)
        assert back_up(store.folder, path, {}).earlier is None
    store.sheets.put({"pad": None})
    restore(other.folder, back_up(store.folder, path, {}).earlier)
    assert names(other) == ["second"]


def test_the_command_tells_of_the_sheets_that_it_restores(other, tmp_path, capsys):
    put(other, "pad")
    back_up(other.folder, path := tmp_path / "all.yatzy-backup", {})
    assert cli.main(["restore", str(path)]) == 0
    assert "Own sheets, added or brought up to date: 1" in capsys.readouterr().out


def test_garbled_sheets_are_passed_over(store, other):
    put(store, "sound")
    garbled = ("{", "[]", b"\xff", '{"dice": 99}', '{"lower": [{"id": "x", "groups": [9999999]}]}')
    with closing(sqlite3.connect(store.folder / FILE_NAME)) as database, database:
        query = "INSERT INTO sheets VALUES (NULL, ?, CAST(? AS TEXT), 'r')"
        database.executemany(query, enumerate(garbled))
    assert (names(store), carry(store, other), store.loss) == (["sound"], 1, None)


def test_a_backup_has_the_sheets_and_answers_that_wait_to_be_saved(store, other):
    put(store, "Stored")
    path, answer = store.folder / "all.yatzy-backup", Played("[]", "", 1.0, 5)
    with locked(store.folder):
        assert not store.sheets.put({"new": replace(ruleset("short"), id=OWN, name="Waiting")})
        assert not store.practice.add_answers("Anna", ruleset("german"), [answer])
        back_up(store.folder, path, {}, unsaved=store.unsaved)
    restore(other.folder, path)
    assert other.practice.answers("Anna", ruleset("german")) == [answer]
    assert store.retry()
    assert names(other) == names(store) == ["Stored", "Waiting"]
