import os
import random
import shutil
import signal
import sqlite3
import tempfile
from contextlib import closing, contextmanager, suppress
from importlib import import_module
from pathlib import Path

import pytest

from tests.storage.matches import (
    begun,
    connect,
    execute,
    holding,
    id_of,
    ids,
    locked,
    scored,
    unreviewed,
)
from yatzy.game import Enter, Mark, TakeBack
from yatzy.storage.csv_export import export_csv
from yatzy.storage.database import Database
from yatzy.storage.errors import Obstacle, StorageError, Trouble, WriteError
from yatzy.storage.merging import Arrival
from yatzy.storage.schema import STEPS
from yatzy.storage.store import Store
from yatzy.storage.summary import Summary

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@contextmanager
def read_only(folder):
    """Modes do not bind root, so root becomes nobody meanwhile."""
    is_root = os.geteuid() == 0
    modes = {path: path.stat().st_mode for path in [folder, *folder.iterdir()]}
    for path in modes:
        path.chmod(0o555 if path.is_dir() else 0o444)
    if is_root:
        os.seteuid(65534)
    try:
        yield
    finally:
        if is_root:
            os.seteuid(0)
        for path, mode in modes.items():
            path.chmod(mode)


@contextmanager
def files_cannot_grow():
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def test_play_goes_on_while_locked_and_saving_catches_up(store, open_store, home):
    other, match = store.save(begun()), store.save(begun())
    with locked(home):
        match = store.save(holding(match, 2))
        assert (store.trouble, store.waiting, store.retry()) == (Trouble.LOCKED, (match,), False)
        assert (ids(store.unfinished()), store.load(match.id)) == ([match.id, other.id], match)
        assert not store.delete(match.id)
    assert store.retry()
    assert (store.trouble, store.waiting, store.set_aside) == (None, (), None)
    assert open_store().load(match.id) == match


def test_news_comes_once_for_each_change_of_trouble(home):
    news = []
    with closing(Store(home, lambda: news.append((store.trouble, store.waiting)))) as store:
        match = store.save(begun())
        with locked(home):
            match = store.save(holding(match, 2))
            store.retry(), store.history()
            assert news == [(Trouble.LOCKED, (match,))]
        store.retry(), store.retry()
    assert news[1:] == [(None, ())]


@pytest.mark.parametrize(
    "use",
    [Store.prepare, Store.unfinished, Store.attempts, lambda store: store.statistics.players()],
)
def test_any_operation_that_sets_a_database_aside_is_news(home, use):
    home.mkdir()
    (home / "games.sqlite").write_bytes(b"no database " * 500)
    news = []
    # The listener saves, which it could not do inside a transaction.
    with closing(Store(home, lambda: news.append(store.save(begun())))) as store:
        use(store)
        assert (store.set_aside.exists(), store.trouble, len(news)) == (True, None, 1)
        assert ids(store.unfinished()) == ids(news)


def test_locked_even_against_readers_is_not_damaged(store, home):
    match = store.save(begun())
    store.close()
    with connect(home) as connection:
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        connection.execute("BEGIN EXCLUSIVE")
        assert (store.unfinished(), store.trouble) == ([], Trouble.LOCKED)
        store.import_match(match)
    assert store.retry()
    assert (store.load(match.id), store.set_aside) == (match, None)


def test_a_game_finished_while_locked_is_in_the_history(store, home):
    old = store.save(scored({"Anna": 5}))
    match = store.save(scored({"Anna": 30}).play(TakeBack()))
    with locked(home):
        store.save(match.play(Enter("chance")))
        assert (store.unfinished(), len(store.history())) == ([], 2)
        assert [ids(store.history(page, 1)) for page in range(3)] == [[match.id], [old.id], []]


def test_an_unsaved_game_can_be_known_and_deleted(store, home):
    store.prepare()
    with locked(home):
        match = begun()
        assert [store.import_match(match)[0] for _ in range(2)] == [Arrival.NEW, Arrival.KNOWN]
        assert store.delete(match.id)
    assert (store.retry(), store.unfinished()) == (True, [])


def test_an_unsaved_game_that_was_overtaken_becomes_one_copy(store, open_store, home):
    match = store.save(begun())
    with locked(home):
        ours = store.save(holding(match, 0))
    theirs = open_store().save(holding(match, 1))
    store.retry()
    ours = store.save(holding(ours, 0, 4))
    assert ours.marks == {Mark.COPIED}
    assert {store.load(summary.id) for summary in store.unfinished()} == {ours, theirs}


def test_a_full_database(store, open_store):
    first = store.save(begun())
    # SQLite's own stand-in for a full disk: the same error, from the same place.
    store._database._connection.execute("PRAGMA max_page_count = 1")
    matches = [first]
    while store.trouble is None:
        matches.append(store.save(scored({"Anna": 30, "Ben": 5})))
    assert (store.trouble, store.waiting) == (Trouble.DISK_FULL, (matches[-1],))
    assert store.retry()  # on a new connection, which has no such limit
    assert [open_store().load(match.id) for match in matches] == matches


@posix_only
def test_writes_that_the_system_refuses(store, open_store):
    match = store.save(begun())
    with files_cannot_grow():
        match = store.save(holding(match, 1))
        seen = store.trouble, store.retry(), ids(store.unfinished())
    assert seen == (Trouble.FAILED, False, [match.id])
    assert store.retry()
    assert (open_store().load(match.id), store.set_aside) == (match, None)


@posix_only
def test_a_read_only_folder_still_shows_its_games():
    # Not tmp_path, which only its owner may enter.
    with tempfile.TemporaryDirectory(dir="/tmp") as name, closing(Store(Path(name))) as store:
        old = store.save(scored({"Anna": 30}))
        store.close()
        with read_only(store.folder):
            match = store.save(begun())
            assert (store.trouble, store.waiting) == (Trouble.READ_ONLY, (match,))
            assert (ids(store.history()), store.load(old.id)) == ([old.id], old)
            with pytest.raises(WriteError, match=Obstacle.READ_ONLY):
                export_csv(store.folder, store.folder / "games.csv")
        assert store.retry()
        assert (ids(store.unfinished()), store.set_aside) == ([match.id], None)


def test_a_file_in_the_folders_place(store, home):
    home.write_text("in the way")
    match = store.save(begun())
    assert (store.trouble, ids(store.unfinished())) == (Trouble.READ_ONLY, [match.id])
    home.unlink()
    assert (store.retry(), store.load(match.id)) == (True, match)


@posix_only
def test_a_folder_deleted_during_play_is_made_anew(store, open_store, home):
    match = store.save(begun())
    shutil.rmtree(home)
    match = store.save(holding(match, 0))
    assert open_store().load(match.id) == match


@pytest.mark.parametrize("database", [b"no database " * 500, b""], ids=["garbage", "emptied"])
def test_a_damaged_database_is_set_aside_with_its_journal(store, home, database):
    home.mkdir()
    files = {"games.sqlite": database, "games.sqlite-wal": b"log", "games.sqlite-journal": b"old"}
    for name, data in files.items():
        (home / name).write_bytes(data)
    assert store.unfinished() == []
    place = store.set_aside
    assert contents(place.parent) == files
    match = store.save(begun())
    assert (store.set_aside, store.trouble, store.load(match.id)) == (place, None, match)


def test_a_second_damaged_database_does_not_replace_the_first(store, home):
    home.mkdir()
    places = {}
    for garbage in (b"first" * 99, b"second" * 99):
        store.close()
        (home / "games.sqlite").write_bytes(garbage)
        store.save(begun())
        places[garbage] = store.set_aside
    assert [place.read_bytes() for place in places.values()] == list(places)


def test_damage_that_shows_late_spares_the_running_game(store, open_store, home):
    store.save(scored({"Anna": 30}))
    match = store.save(begun())
    ((page,),) = execute(home, "SELECT rootpage FROM sqlite_master WHERE name = 'results'")
    store.close()
    with (home / "games.sqlite").open("rb+") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    assert (len(store.history()), store.set_aside) == (1, None)
    assert store.statistics.high_scores(match.game.rules) == []
    assert store.set_aside.exists()
    assert (store.trouble, open_store().load(match.id)) == (None, match)


@posix_only
def test_a_second_window_follows_to_the_new_database(store, open_store, home):
    other = open_store()
    ours, theirs = store.save(begun()), other.save(begun())
    execute(home, "DROP TABLE faces")
    ours = store.save(holding(ours, 0))
    theirs = other.save(holding(theirs, 0))
    assert "games.sqlite-wal" in contents(store.set_aside.parent)
    assert other.set_aside is None
    assert [open_store().load(match.id) for match in (ours, theirs)] == [ours, theirs]


def test_a_garbled_table_definition_is_damage(store, home):
    running = store.save(begun())
    store.close()
    path = home / "games.sqlite"
    path.write_bytes(path.read_bytes().replace(b"summary TEXT", b"sumnary TEXT"))
    assert (ids(store.unfinished()), store.trouble) == ([running.id], None)
    assert b"sumnary" in store.set_aside.read_bytes()


def test_damage_anywhere_never_raises_and_never_stops_saving(store, home, tmp_path):
    old = store.save(scored({"Anna": 30, "Ben": 55}))
    anna = id_of(store, "Anna")
    store.close()
    sound, rng, rules = (home / "games.sqlite").read_bytes(), random.Random(0), old.game.rules
    in_use = [index for index, byte in enumerate(sound) if byte]
    for number in range(int(os.environ.get("YATZY_DAMAGE_ROUNDS", 60))):
        data = bytearray(sound)
        for index in rng.sample(in_use, rng.choice([1, 5, 30])):
            data[index] = rng.randrange(256)
        folder = tmp_path / str(number)
        folder.mkdir()
        (folder / "games.sqlite").write_bytes(data)
        with closing(Store(folder)) as damaged:
            figures = damaged.statistics
            damaged.history(), damaged.load(old.id), damaged.attempts(), unreviewed(damaged)
            figures.rule_sets(), figures.players(), figures.faces(), figures.high_scores(rules)
            for ask in (figures.figures, figures.scores, figures.head_to_head):
                ask(anna, rules)
            with suppress(StorageError):
                export_csv(folder, folder / "games.csv")
            match = damaged.save(begun())
            assert damaged.load(match.id) == match
            # A raised version in the header, SQLite's or ours, cannot be told from a true one.
            excused = {Trouble.READ_ONLY: data[18] > 2, Trouble.NEWER: data[63] > len(STEPS)}
            assert damaged.trouble is None or excused[damaged.trouble]
        shutil.rmtree(folder)


def test_a_newer_database_is_left_untouched(store, home):
    store.save(begun())
    store.close()
    execute(home, f"PRAGMA user_version = {len(STEPS) + 1}")
    before = contents(home)
    assert (store.unfinished(), store.trouble) == ([], Trouble.NEWER)
    match = store.save(begun())
    store.close()
    assert (store.trouble, store.waiting, contents(home)) == (Trouble.NEWER, (match,), before)


def test_a_newer_program_may_arrive_during_play(store, home):
    match = store.save(begun())
    before = execute(home, "SELECT * FROM records")
    execute(home, f"PRAGMA user_version = {len(STEPS) + 1}")
    store.save(holding(match, 0))
    assert (store.trouble, execute(home, "SELECT * FROM records")) == (Trouble.NEWER, before)


def test_a_migration_makes_a_backup_first(store, home):
    match = store.save(begun())  # the store stays open, so this is still in the journal
    step = ("ALTER TABLE matches ADD COLUMN note TEXT DEFAULT 'new'",)
    with closing(Database(home, (*STEPS, step))) as database:
        rows = database.read(lambda c: c.execute("SELECT id, note FROM matches").fetchall(), [])
    assert rows == [(match.id, "new")]
    with closing(sqlite3.connect(home / f"games-version-{len(STEPS)}.sqlite")) as backup:
        assert backup.execute("PRAGMA user_version").fetchone() == (len(STEPS),)
        assert backup.execute("SELECT id FROM matches").fetchall() == [(match.id,)]


def test_a_migration_that_fails_changes_nothing(store, open_store, home):
    match = store.save(begun())
    steps = (*STEPS, ("DELETE FROM matches", "NONSENSE"))
    with closing(Database(home, steps)) as database, pytest.raises(StorageError, match="failed"):
        database.write(lambda connection: None)
    assert open_store().load(match.id) == match


@posix_only
def test_an_older_database_that_cannot_be_migrated_still_shows_its_games():
    older = Path(__file__).parents[1] / "formats" / "version1" / "games.sqlite"
    with tempfile.TemporaryDirectory(dir="/tmp") as name, closing(Store(Path(name))) as store:
        shutil.copy(older, name)
        import_module("yatzy.storage.migration")  # while the source can still be read
        with read_only(store.folder):
            summaries = store.history()
            assert summaries == [Summary.of(store.load(each.id)) for each in summaries] != []
        assert store.history() == summaries


def test_the_journal_is_checkpointed_only_while_nobody_can_write(store, home):
    """Or two windows could meet SQLite's WAL reset bug."""

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            with closing(sqlite3.connect(home / "games.sqlite", timeout=0)) as other:
                try:
                    other.execute("BEGIN IMMEDIATE")
                    could_write.append(True)
                except sqlite3.OperationalError:
                    could_write.append(False)

    could_write, match = [], store.save(begun())
    connection = store._database._connection
    connection.set_trace_callback(try_to_write)
    for number in range(200):
        match = store.save(holding(match, number % 5))
    assert connection.execute("PRAGMA wal_autocheckpoint").fetchone() == (0,)
    assert set(could_write) == {False}
    assert (home / "games.sqlite-wal").stat().st_size < 4_200_000
