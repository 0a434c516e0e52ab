"""A database that is emptied, moved or deleted, and the automatic backups."""

import os
import shutil
from datetime import date, timedelta

import pytest

from tests.storage.matches import begun, holding, ids, scored
from yatzy.storage.backup.automatic import EARLIER, KEPT, LossKind
from yatzy.storage.backup.restoring import restore

DAY = date(2026, 3, 1)
moves_open_files = pytest.mark.skipif(os.name != "posix", reason="Windows cannot move open files")


@pytest.mark.parametrize("size", [0, 1])
@pytest.mark.parametrize("closed", [True, pytest.param(False, marks=moves_open_files)])
def test_an_emptied_database_is_told_of_and_the_last_backup_offered(store, home, size, closed):
    old = store.save(scored({"Anna": 30}))
    store.backups.make(DAY)
    running = store.save(begun())
    if closed:
        store.close()
    os.truncate(home / "games.sqlite", size)
    assert (store.history(), ids(store.unfinished())) == ([], [running.id])
    assert (store.loss.kind, store.loss.backup.games) == (LossKind.EMPTIED, 1)
    restore(home, store.loss.backup.path)
    assert (ids(store.history()), ids(store.unfinished())) == ([old.id], [running.id])


def test_a_database_whose_making_was_cut_short_is_no_loss(store, home):
    home.mkdir()
    for name in ("games.sqlite", "games.sqlite-new"):
        (home / name).touch()
    match = store.save(begun())
    assert (store.load(match.id), store.loss) == (match, None)
    assert not (home / "games.sqlite-new").exists()


@moves_open_files
@pytest.mark.parametrize(
    "lose",
    [
        shutil.rmtree,
        lambda home: home.rename(home.with_name("moved")),
        lambda home: (home / "games.sqlite").unlink(),
    ],
    ids=["deleted", "renamed", "file deleted"],
)
@pytest.mark.parametrize("use", ["history", "close", "prepare"])
def test_a_database_that_goes_during_play(store, open_store, home, lose, use):
    old, last = store.save(scored({"Anna": 30})), store.save(scored({"Anna": 55}, 1))
    lose(home)
    getattr(store, use)()
    assert (store.loss.kind, store.loss.running_kept) == (LossKind.GONE, True)
    assert ids(open_store().history()) == [last.id]
    restore(home, store.loss.backup.path)  # made from the file while it was still open
    assert (ids(store.history()), store.trouble) == ([last.id, old.id], None)


@moves_open_files
def test_a_renamed_folder_keeps_its_games(store, open_store, home):
    match = store.save(begun())
    moved = home.rename(home.with_name("moved"))
    store.save(holding(match, 0))
    assert open_store(moved).load(match.id) == match


@moves_open_files
def test_a_game_that_was_only_opened_is_saved_again_too(store, open_store, home):
    match = open_store().save(begun())
    store.prepare(store.load(match.id))
    shutil.rmtree(home)
    assert (store.retry(), store.load(match.id)) == (True, match)


def test_the_offer_stands_until_it_is_answered(store, open_store, home):
    store.save(scored({"Anna": 30}))
    store.backups.make(DAY)
    store.close()
    (home / "games.sqlite").unlink()
    for kind in (LossKind.GONE, LossKind.EARLIER, None):
        next_run = open_store()
        next_run.save(begun())
        next_run.backups.make(DAY)
        assert (next_run.loss and next_run.loss.kind) == kind
        if kind is LossKind.EARLIER:
            assert next_run.loss.backup.number == 1
            next_run.accept_loss()


def test_a_damaged_backup_is_passed_over(store):
    for days in range(2):
        store.save(begun())
        store.backups.make(DAY + timedelta(days))
    latest, earlier = store.backups.all()
    os.truncate(latest.path, 200)
    assert store.backups.offer_latest() == earlier


def test_the_last_backup_of_a_few_days_is_kept_and_one_with_the_games_that_they_lack(store):
    matches = [store.save(begun()) for _ in range(4)]
    days = [DAY + timedelta(days) for days in range(KEPT + 4)]
    told = []
    for number, day in enumerate([*days, days[-1]]):
        told.append(store.backups.make(day))
        if number < 3:
            store.delete(matches[number].id)
    kept = [(backup.day, backup.games) for backup in store.backups.all()]
    assert kept == [*((day, 1) for day in days[::-1][:KEPT]), (days[2], 4)]
    assert (store.backups.all()[-1].number, told.count(True)) == (EARLIER, 3)


def test_the_days_backup_is_not_replaced_by_one_that_lacks_its_games(store, home):
    lost = store.save(scored({"Anna": 30}))
    store.backups.make(DAY)
    store.delete(lost.id), store.save(begun())
    assert store.backups.make(DAY)
    restore(home, store.backups.all()[-1].path)
    assert ids(store.history()) == [lost.id]
