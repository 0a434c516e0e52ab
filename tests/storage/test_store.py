from dataclasses import replace
from datetime import datetime, timedelta

import pytest

import yatzy
from tests.playing import finished_game, new_game
from tests.storage.matches import begun, execute, holding, ids, locked, scored
from yatzy.game import Enter, Erase, Mark, Match, TakeBack, Write
from yatzy.storage.columns import cells_blob, cells_of, field_sums
from yatzy.storage.merging import Arrival
from yatzy.storage.summary import Summary


def test_a_game_goes_on_with_the_same_dice_holds_and_throws(store, open_store):
    match = store.save(holding(begun(), 0, 3))
    resumed = open_store().load(match.id)
    assert resumed == match
    assert (resumed.game.held, resumed.game.throws_left) == ({0, 3}, 2)
    assert open_store().unfinished() == [Summary.of(match)]


def test_commits_are_synced_to_the_disk(store):
    store.prepare()
    connection = store._database._connection
    assert connection.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    assert connection.execute("PRAGMA synchronous").fetchone() == (2,)


def test_asking_and_a_match_without_moves_leave_no_trace(store, home):
    store.save(Match.new(new_game()))
    assert (store.unfinished(), store.history(), len(store.history())) == ([], [], 0)
    assert (store.load("none"), store.trouble, home.exists()) == (None, None, False)


def test_any_folder_name_will_do(open_store, tmp_path):
    folder = tmp_path / "Søren's 100% #1" / "a&b=c"
    match = open_store(folder).save(begun())
    assert (folder / "games.sqlite").exists()
    assert open_store(folder).load(match.id) == match


def test_new_games_keep_the_unfinished_ones_with_the_last_played_first(store):
    first = begun()
    second = replace(begun(), played=first.played)
    for match in (first, second, replace(holding(first, 1), played=first.played)):
        store.save(match)
    assert ids(store.unfinished()) == [first.id, second.id]


def test_the_history_comes_in_pages(store):
    matches = [store.save(scored({"Anna": 30, "Ben": 55}, hour)) for hour in (2, 4, 1, 3)]
    assert ids(store.history(1, 2)) == [matches[3].id, matches[0].id]
    assert (len(store.history()), store.history(4, 2)) == (4, [])
    (newest,) = store.history(0, 1)
    assert (newest.players, newest.totals) == (("Anna", "Ben"), (30, 55))
    assert (newest.winners, newest.round, newest.played.hour) == ((1,), 13, 4)


def test_a_game_taken_back_leaves_the_history_and_comes_back_once(store):
    match = store.save(store.save(scored({"Anna": 30})).play(TakeBack()))
    assert (store.history(), store.statistics.players()) == ([], [])
    assert ids(store.unfinished()) == [match.id]
    store.save(match.play(Enter("chance")))
    assert (ids(store.history()), store.unfinished()) == ([match.id], [])
    assert [player.games for player in store.statistics.players()] == [1]


def test_an_erased_pad_entry_reopens_the_game(store):
    match = Match.new(new_game(players=["Anna"]), pad=True)
    for field in match.game.rules.fields:
        match = store.save(match.play(Write(0, field, 5 * (field == "chance"))))
    assert len(store.history()) == 1
    store.save(match.play(Erase(0, "ones")))
    assert (len(store.history()), ids(store.unfinished())) == (0, [match.id])


def test_a_deleted_game_leaves_nothing_behind(store, home):
    match = store.save(scored({"Anna": 30}))
    assert store.delete(match.id)
    assert store.load(match.id) is None
    for table in ("matches", "records", "results", "faces"):
        assert execute(home, f"SELECT * FROM {table}") == []


def test_a_mark_is_saved_without_a_move_and_never_lost(store, open_store):
    match = store.save(begun())
    store.save(match.marked(Mark.HELPED))
    assert open_store().save(holding(match, 0)).marks == {Mark.HELPED}


def test_a_window_that_lags_behind_changes_nothing(store, open_store):
    earlier = holding(begun(), 0)
    later = store.save(holding(earlier, 0, 1))
    assert open_store().save(earlier) == earlier
    assert store.load(later.id) == later


def test_a_window_that_goes_another_way_plays_on_in_a_copy(store, open_store):
    match, other = store.save(begun()), open_store()
    ours, theirs = store.save(holding(match, 0)), other.save(holding(match, 1))
    assert (ours.id, ours.marks, theirs.marks) == (match.id, set(), {Mark.COPIED})
    theirs = other.save(holding(theirs, 2))
    assert {store.load(summary.id) for summary in store.unfinished()} == {ours, theirs}


def test_a_file_is_new_once_and_can_be_continued(store):
    match = begun()
    assert store.import_match(match) == (Arrival.NEW, match.marked(Mark.IMPORTED))
    assert store.import_match(match)[0] is Arrival.KNOWN
    assert store.import_match(holding(match, 0))[0] is Arrival.CONTINUED
    assert ids(store.unfinished()) == [match.id]


def test_an_export_of_ones_own_game_changes_nothing(store):
    earlier = begun()
    later = store.save(holding(earlier, 0))
    for match in (earlier, later, later.marked(Mark.HELPED)):
        assert store.import_match(match) == (Arrival.KNOWN, later)
    assert store.load(later.id).marks == set()


def test_moves_from_a_file_mark_ones_own_game(store):
    match = store.save(begun())
    store.import_match(holding(match, 0))
    assert store.load(match.id).marks == {Mark.IMPORTED}


def test_a_file_that_went_another_way_is_copied_once(store):
    match = begun()
    ours, theirs = store.save(holding(match, 0)), holding(match, 1)
    arrival, copy = store.import_match(theirs)
    assert (arrival, copy.marks) == (Arrival.COPY, {Mark.COPIED, Mark.IMPORTED})
    ours = store.save(holding(ours, 4))
    assert store.import_match(theirs) == (Arrival.KNOWN, copy)
    assert store.import_match(holding(theirs, 2))[0] is Arrival.CONTINUED
    assert store.import_match(holding(theirs, 3))[0] is Arrival.COPY
    assert (len(store.unfinished()), store.load(ours.id)) == (3, ours)


def test_another_setup_under_the_same_id_is_a_copy(store):
    match = store.save(begun())
    arrivals = [store.import_match(replace(holding(match, 0), seed=1))[0] for _ in range(2)]
    assert (arrivals, store.load(match.id)) == ([Arrival.COPY, Arrival.KNOWN], match)


def test_a_bare_file_opened_twice_counts_once(store, tmp_path):
    yatzy.write_record(finished_game(), tmp_path / "game.yatzy")
    for _ in range(2):
        store.import_match(yatzy.read_match(tmp_path / "game.yatzy"))
    assert len(store.history()) == 1


@pytest.mark.parametrize("garbage", [b"\x78\x9c garbage", "text", 7])
def test_an_unreadable_game_hides_no_other_and_can_be_deleted(store, open_store, home, garbage):
    bad, good = (store.save(scored({"Anna": 30}, hour)) for hour in (1, 2))
    execute(home, "UPDATE records SET record = ? WHERE number = 1", garbage)
    execute(home, "UPDATE matches SET summary = ? WHERE number = 1", garbage)
    execute(home, "UPDATE results SET cells = ?1, rules = ?1 WHERE number = 1", garbage)
    store = open_store()
    assert [summary.players for summary in store.history()] == [("Anna",), ("?",)]
    assert (store.load(bad.id), store.load(good.id)) == (None, good)
    assert store.statistics.rule_sets() == [good.game.rules]
    assert store.delete(bad.id)
    assert (ids(store.history()), store.trouble, store.set_aside) == ([good.id], None, None)


def test_resuming_follows_the_moves_when_the_clock_is_set_back(store, home):
    first = store.save(begun())
    second, third = (replace(begun(), played=first.played - timedelta(days)) for days in (1, 2))
    with locked(home):
        store.save(second), store.save(third)
        assert ids(store.unfinished()) == [third.id, second.id, first.id]
    assert (store.retry(), ids(store.unfinished())) == (True, [third.id, second.id, first.id])


def test_the_earliest_date_that_a_file_may_have_is_read_back(store, open_store):
    moment = datetime.fromisoformat("1970-01-01T00:00:00+01:00")
    match = store.save(replace(begun(), started=moment, played=moment))
    assert (open_store().load(match.id), store.unfinished()) == (match, [Summary.of(match)])


def test_cells_hold_more_than_a_byte():
    sheets = [[1, 255, 0], [256, 0, 1000]]
    assert field_sums(map(cells_blob, sheets), 3) == [257, 255, 1000]
    assert [cells_of(cells_blob(sheet), 3) for sheet in sheets] == sheets
