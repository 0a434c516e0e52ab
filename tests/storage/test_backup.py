import gzip
import json
import os
import random
import shutil
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from hashlib import sha256

import pytest

import yatzy
from tests.playing import new_game, played_out
from tests.storage.matches import (
    begun,
    connect,
    execute,
    holding,
    ids,
    locked,
    own_locks,
    rename,
    scored,
)
from yatzy.cli import backup as cli
from yatzy.game import Mark, Match, Write
from yatzy.model.settings import Settings
from yatzy.storage.backup import file as backup_file
from yatzy.storage.backup.making import back_up
from yatzy.storage.backup.restoring import preview, restore
from yatzy.storage.bulk_import import import_files
from yatzy.storage.errors import BackupError, BackupFault, Obstacle, WriteError
from yatzy.storage.merging import Arrival
from yatzy.storage.practice import Played
from yatzy.storage.store import Store

GERMAN, DAY = yatzy.ruleset("german"), date(2026, 3, 1)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "all.yatzy-backup"


@pytest.fixture
def other(open_store, tmp_path):
    """The store of another computer."""
    return open_store(tmp_path / "other")


@pytest.fixture
def household(store, path):
    """A little of everything, backed up."""
    match = store.save(scored({"Ana": 55, "Anna": 30, "Max": 5}, levels=[None, None, "easy"]))
    store.set_given_away(match.id, [1.5, 2.5, 0])
    store.save(scored({"Ben": 115, "Anna": 30}, hour=1).with_help(0))
    store.delete(store.save(begun(Match.of_the_day(GERMAN, "Ben", DAY))).id)
    store.save(begun(Match.of_the_day(GERMAN, "Ana", DAY)))
    store.practice.add_answers("Ana", GERMAN, [Played("[]", "bonus", 1.0, 5)])
    rename(store, "Ben", "Benny")
    assert back_up(store.folder, path, {"theme": "dark"}) == (3, None)
    return store


def dump(store):
    with connect(store.folder) as connection:
        return list(connection.iterdump())


def seen(store):
    games = [store.load(summary.id) for summary in store.unfinished() + store.history()]
    figures = store.statistics
    numbers = figures.players(), figures.high_scores(GERMAN), figures.faces()
    practice = store.practice.answers("Ana", GERMAN)
    return (
        games,
        numbers,
        [figures.scores(each.id, GERMAN) for each in figures.players()],
        store.attempts(),
        practice,
    )


def sealed(lines):
    body = gzip.compress("\n".join(map(json.dumps, lines)).encode())
    return b"Yatzy backup 3\n%s\n%s" % (sha256(body).hexdigest().encode(), body)


def lines_of(path):
    return list(map(json.loads, gzip.decompress(path.read_bytes().split(b"\n", 2)[2]).splitlines()))


def test_everything_moves_and_restoring_twice_changes_nothing(household, other, path):
    restored = restore(other.folder, path)
    assert (restored.games, restored.settings) == ({Arrival.NEW: 3}, {"theme": "dark"})
    assert seen(other) == seen(household)
    for store in (other, household):
        before = dump(store)
        assert (restore(store.folder, path).games, dump(store)) == ({Arrival.KNOWN: 3}, before)


def test_games_known_on_both_sides_merge(store, other, path):
    ahead, behind, forked = begun(), begun(), begun()
    for match in (holding(ahead, 0), behind.with_help(1), holding(forked, 0)):
        store.save(match)
    for match in (ahead, holding(behind, 0), holding(forked, 1), scored({"Cy": 5})):
        other.save(match)
    back_up(store.folder, path, {})
    assert restore(other.folder, path).games == {"continued": 1, "known": 1, "copy": 1}
    assert [other.load(each.id).game.held for each in (ahead, behind, forked)] == [{0}, {0}, {1}]
    assert other.load(behind.id).helped == {1}
    before = dump(other)
    assert (restore(other.folder, path).games, dump(other)) == ({Arrival.KNOWN: 3}, before)
    assert (len(other.unfinished()), len(other.history())) == (4, 1)


def test_a_game_that_came_as_a_file_gets_its_high_score_from_the_backup(store, other, path):
    match = store.save(scored({"Anna": 55}))
    other.import_match(match)
    back_up(store.folder, path, {})
    restore(other.folder, path)
    assert Mark.IMPORTED not in other.load(match.id).marks
    assert other.statistics.high_scores(GERMAN) == store.statistics.high_scores(GERMAN) != []


def test_restored_games_do_not_push_aside_the_one_being_played(store, other, path):
    old = begun()
    store.save(replace(old, played=old.played - timedelta(days=1)))
    back_up(store.folder, path, {})
    running = other.save(begun())
    restore(other.folder, path)
    assert ids(other.unfinished()) == [running.id, old.id]


def test_an_older_backup_does_not_undo_a_merge(household, path):
    rename(household, "Ana", "Anna")
    merged = seen(household)
    household.delete(household.history()[1].id)  # the game in which both sat
    for _ in range(2):
        restore(household.folder, path)
        assert seen(household) == merged
    assert sorted(household.known_names()) == ["Anna", "Benny"]


def test_a_renaming_travels(household, other, path):
    restore(other.folder, path)
    other.save(scored({"Ana": 5}))
    rename(household, "Ana", "Annika")
    back_up(household.folder, path, {})
    assert restore(other.folder, path).renamed == {"Ana": "Annika"}
    games = {player.name: player.games for player in other.statistics.players()}
    assert games == {"Anna": 2, "Benny": 1, "Annika": 2, "easy": 1}


def exchange(store, other, path):
    """Restore each one's backup on the other, twice over."""
    for source, target in [(store, other), (other, store)] * 2:
        back_up(source.folder, path, {})
        restore(target.folder, path)


@pytest.mark.parametrize(
    "renamings",
    [
        [("Ben", "Tom")],
        [("Ben", "Tom"), ("Tom", "Ben")],
        [("Ben", "Tom"), ("Tom", "Thomas")],
        [("Ben", "X"), ("X", "Tom")],
    ],
)
def test_restoring_merges_no_two_people_who_were_not_merged(store, other, path, renamings):
    match = store.save(scored({"Ben": 55, "Tom": 30}))
    other.save(scored({"Ben": 5}))
    for old, new in renamings:
        rename(other, old, new)
    exchange(store, other, path)
    for each in (store, other):
        assert len(set(people_in_game(each, match))) == 2
        assert people_in_game(each, match)[1] == "Tom"


def people_in_game(store, match):
    return store.load(match.id).game.players


def test_the_same_renamings_on_both_computers_are_not_made_twice(store, other, path):
    for each in (store, other):
        each.save(scored({"Anna": 55, "Oma": 30}))
        rename(each, "Anna", "Anna K")
        rename(each, "Oma", "Anna")
    exchange(store, other, path)
    for each in (store, other):
        assert [game.players for game in each.history()] == [("Anna K", "Anna")] * 2


def test_another_player_of_a_renamed_name_keeps_their_practice(store, other, path):
    store.save(scored({"Ben": 5}))
    store.practice.add_answers("Ben", GERMAN, [Played("[1]", "bonus", 1.0, 1)])
    rename(store, "Ben", "Benjamin")
    other.practice.add_answers("Ben", GERMAN, [Played("[2]", "bonus", 2.0, 2)])
    exchange(store, other, path)
    answers = [other.practice.answers(name, GERMAN) for name in ("Benjamin", "Ben")]
    assert [[each.position for each in own] for own in answers] == [["[1]"], ["[2]"]]


def test_a_game_that_went_two_ways_stays_two_games_and_each_way_goes_on(store, other, path):
    match = begun()
    store.save(holding(match, 0)), other.save(holding(match, 1))
    exchange(store, other, path)
    (copy,) = {*ids(other.unfinished())} - {match.id}
    other.save(holding(other.load(copy), 2))
    exchange(store, other, path)
    for each in (store, other):
        assert sorted(min(each.load(id).game.held) for id in ids(each.unfinished())) == [1, 2]
    assert (store.load(match.id).game.held, store.load(match.id).marks) == ({2}, match.marks)


def test_the_command_replaces_no_backup_after_the_games_were_lost(household, path, capsys):
    household.backups.make(DAY)
    household.close()
    (household.folder / "games.sqlite").unlink()
    before = path.read_bytes()
    assert (cli.main(["backup", str(path)]), path.read_bytes()) == (1, before)
    assert "have been lost" in capsys.readouterr().err
    assert [cli.main([command, str(path)]) for command in ("restore", "backup")] == [0, 0]


def test_games_that_wait_to_be_saved_are_in_the_backup(store, other, path):
    store.save(begun())
    with locked(store.folder):
        match = store.save(scored({"Anna": 30}))
        assert back_up(store.folder, path, {}, unsaved=store.unsaved).games == 2
    restore(other.folder, path)
    assert other.load(match.id) == match


def test_a_garbled_game_spoils_no_backup_and_a_backup_mends_it(household, other, path, tmp_path):
    whole = seen(household)[0]
    execute(household.folder, "UPDATE records SET record = 'text' WHERE number = 1")
    back_up(household.folder, tmp_path / "later", {})
    assert restore(other.folder, tmp_path / "later").games == {Arrival.NEW: 3}
    restore(household.folder, path)
    assert [household.load(match.id) for match in whole] == whole


def test_a_cancelled_restore_changes_nothing(household, other, path):
    def cancel(done, total):
        if done == total:
            raise KeyboardInterrupt

    other.save(begun())
    before = dump(other)
    with pytest.raises(KeyboardInterrupt):
        restore(other.folder, path, cancel)
    assert dump(other) == before


def test_a_backup_never_replaces_the_database(household):
    with pytest.raises(WriteError) as caught:
        back_up(household.folder, household.folder / "games.sqlite", {})
    assert (caught.value.obstacle, len(household.history())) == (Obstacle.OWN_FILE, 2)


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda path, data: path.unlink(), BackupFault.MISSING),
        (lambda path, data: (path.unlink(), path.mkdir()), BackupFault.UNREADABLE),
        (lambda path, data: path.write_bytes(b""), BackupFault.EMPTY),
        (lambda path, data: path.write_bytes(data[:-1]), BackupFault.DAMAGED),
        (lambda path, data: path.write_bytes(data[:7]), BackupFault.DAMAGED),
        (lambda path, data: yatzy.write_record(new_game(), path), BackupFault.FOREIGN),
        (lambda path, data: path.write_bytes(data.replace(b" 3\n", b" 9\n", 1)), BackupFault.NEWER),
        (lambda path, data: os.truncate(path, backup_file.MAX_BYTES + 1), BackupFault.TOO_LARGE),
        (
            lambda path, data: path.write_bytes(sealed([" " * backup_file.MAX_LINE])),
            BackupFault.TOO_LARGE,
        ),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(other, path, spoil, fault):
    back_up(other.folder, path, {})
    spoil(path, path.read_bytes())
    with pytest.raises(BackupError) as caught:
        restore(other.folder, path)
    assert (caught.value.fault, other.folder.exists()) == (fault, False)


def test_any_changed_byte_is_noticed(household, other, path):
    sound, rng = path.read_bytes(), random.Random(0)
    for index in [*range(100), *rng.sample(range(len(sound)), 100)]:
        data = bytearray(sound)
        data[index] ^= rng.randrange(1, 256)
        path.write_bytes(data)
        with pytest.raises(BackupError):
            restore(other.folder, path)
    assert not other.folder.exists()


def test_the_commands_need_no_display(household, other, path):
    def run(home, *arguments):
        bare = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and "QT_QPA" not in k}
        command = [sys.executable, "-m", "yatzy", *arguments]
        environment = bare | {"YATZY_HOME": str(home)}
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    (household.folder / "settings.ini").write_text("[General]\ntext_size=150\n")
    assert "3 games" in run(household.folder, "backup", path).stdout
    other.folder.mkdir()
    (other.folder / "games.sqlite").write_bytes(b"")
    done = run(other.folder, "restore", path)
    assert (done.returncode, "3 new" in done.stdout, "damaged" in done.stderr) == (0, True, True)
    assert seen(other) == seen(household)
    assert "text_size=150" in (other.folder / "settings.ini").read_text()
    refused = run(other.folder, "restore", other.folder / "settings.ini")
    assert (refused.returncode, "not a Yatzy backup" in refused.stderr) == (1, True)


@pytest.mark.parametrize("name", ["evening.yatzy", "settings.ini"])
def test_the_command_replaces_no_file_of_another_kind(household, tmp_path, capsys, name):
    (path := tmp_path / name).write_text("mine")
    assert (cli.main(["backup", str(path)]), path.read_text()) == (1, "mine")
    assert "no backup" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["games.sqlite", "x" * 300], ids=["database", "long"])
def test_the_command_refuses_a_name_that_will_not_do(home, capsys, name):
    home.mkdir(exist_ok=True)
    assert (cli.main(["backup", str(home / name)]), list(home.iterdir())) == (1, [])
    assert name in capsys.readouterr().err


def test_a_backup_that_lacks_the_older_ones_games_keeps_it_beside_it(household, path, capsys):
    before, games = path.read_bytes(), ids(household.unfinished() + household.history())
    earlier = path.with_name("all.earlier.yatzy-backup")
    assert (cli.main(["backup", str(path)]), earlier.exists()) == (0, False)
    for round_ in range(3):
        before = path.read_bytes()
        household.close()
        shutil.rmtree(household.folder)
        with closing(Store(household.folder)) as afresh:
            games.append(afresh.save(begun()).id)
        assert cli.main(["backup", str(path)]) == 0
        assert f"It is kept as {earlier}" in capsys.readouterr().out
        assert round_ or earlier.read_bytes() == before
    assert sorted(path.parent.glob("*backup")) == [earlier, path]
    restore(household.folder, earlier)
    with closing(Store(household.folder)) as store:
        assert sorted(ids(store.unfinished() + store.history())) == sorted(games)


def test_an_earlier_state_of_a_game_does_not_replace_a_later_one(store, other, path):
    match = other.save(begun())
    store.save(played_out(match))
    back_up(store.folder, path, {})
    assert back_up(other.folder, path, {}).earlier


def test_a_newer_versions_backup_is_not_replaced(household, path):
    path.write_bytes(newer := path.read_bytes().replace(b" 3\n", b" 9\n", 1))
    assert (cli.main(["backup", str(path)]), path.read_bytes()) == (1, newer)


def test_a_dry_run_says_what_would_come_back_and_changes_nothing(household, path, capsys):
    household.delete(household.history()[0].id)
    before = dump(household)
    assert (cli.main(["restore", "--dry-run", str(path)]), dump(household)) == (0, before)
    assert "brought back: 1 game" in capsys.readouterr().out


def test_the_remembered_seats_follow_a_restored_name(household, other, path, monkeypatch):
    restore(other.folder, path)
    rename(household, "Ana", "Annika")
    back_up(household.folder, path, {})
    monkeypatch.setenv("YATZY_HOME", str(other.folder))
    Settings().seats = [["ana", None], ["Ana", "easy"]]
    assert cli.main(["restore", str(path)]) == 0
    assert Settings().seats == [["Annika", None], ["Ana", "easy"]]


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's list of locks")
@pytest.mark.parametrize("suffix", ["", "-shm"])
def test_picking_the_database_keeps_its_locks(store, home, tmp_path, suffix):
    store.save(begun())
    (link := tmp_path / "link.yatzy").symlink_to(own := home / f"games.sqlite{suffix}")
    held = own_locks()
    for picked in (own, link):
        with pytest.raises(BackupError, match="not a Yatzy backup"):
            preview(home, picked)
        assert import_files(home, [picked], lambda *_: None).refused[0][1].cause == "not_a_record"
    assert held == own_locks() != []


def test_a_paper_game_is_resumed_first_and_then_stands_at_its_date(store, other, path):
    usual, waiting = store.save(scored({"Anna": 55})), store.save(begun())
    day = date(2019, 12, 24)
    paper = Match.new(new_game(players=["Anna"]), pad=True).dated(day)
    paper = store.save(paper.play(Write(0, "ones", 0)))
    assert ids(store.unfinished()) == [paper.id, waiting.id]
    back_up(store.folder, path, {})
    restore(other.folder, path)
    paper = other.load(paper.id)
    for field in GERMAN.fields[1:]:
        paper = other.save(paper.play(Write(0, field, GERMAN.possible_points(field)[0])))
    assert ids(other.history()) == [usual.id, paper.id]
    first, _ = other.statistics.scores(other.roster().named("Anna").id, GERMAN)
    assert (first.played.astimezone().date(), first.total) == (day, 5)
