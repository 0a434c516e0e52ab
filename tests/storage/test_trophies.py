from dataclasses import replace
from datetime import date, timedelta

from tests.playing import played_out
from tests.storage.matches import execute, id_of, rename
from tests.trophies import ALIKE, at_hour, with_dice
from yatzy.game import Match, TakeBack
from yatzy.rules import ruleset
from yatzy.storage.backup.making import back_up
from yatzy.storage.backup.restoring import restore
from yatzy.storage.trophies import Goal, Trophies

MONDAY = date(2026, 3, 2)


def yatzy_for(name, hour=0):
    return with_dice({name: {"yatzy": ALIKE}}, hour)


def won(store, name="Anna"):
    return {each.trophy: each.id for each in store.trophies.won(id_of(store, name))}


def daily(store, days, name="Anna"):
    matches = [Match.of_the_day(ruleset("short"), name, MONDAY + timedelta(n)) for n in days]
    return [store.save(played_out(match)) for match in matches]


def test_a_trophy_belongs_to_the_earliest_game_and_is_new_only_there(store):
    later, first = store.save(yatzy_for("Anna", 5)), store.save(yatzy_for("Anna"))
    assert won(store) == {"yatzy": first.id}
    assert store.trophies.won(id_of(store, "Anna"))[0].day == first.played.astimezone().date()
    assert [store.trophies.new_in(each.id) for each in (first, later)] == [{0: ["yatzy"]}, {}]
    assert store.trophies.counts() == {id_of(store, "Anna"): 1}


def test_trophies_follow_deleting_and_reopening(store):
    first, later = store.save(yatzy_for("Anna")), store.save(yatzy_for("Anna", 1))
    store.delete(first.id)
    assert won(store) == {"yatzy": later.id}
    store.save(later.play(TakeBack()))
    assert won(store) == {}


def test_trophies_follow_merging_and_separating(store):
    hers = store.save(with_dice({"Anna": {"yatzy": ALIKE}, "Ben": {}}, 1))
    other = store.save(yatzy_for("Annie"))
    annie = id_of(store, "Annie")
    rename(store, "Annie", "Anna")
    assert won(store) == {"win": hers.id, "yatzy": other.id}
    assert store.trophies.won(annie) == store.trophies.won(id_of(store, "Anna"))
    assert store.trophies.counts() == {id_of(store, "Anna"): 2, id_of(store, "Ben"): 0}
    store.separate_player(annie)
    assert won(store) == {"win": hers.id, "yatzy": hers.id}


def test_a_backup_brings_them_along(store, open_store, tmp_path):
    match = store.save(yatzy_for("Anna"))
    back_up(store.folder, tmp_path / "all.yatzy-backup", {})
    restore(tmp_path / "other", tmp_path / "all.yatzy-backup")
    assert won(open_store(tmp_path / "other")) == {"yatzy": match.id}


def test_only_the_first_attempt_at_a_day_counts(store):
    def attempt(day, dice, hour):
        game = with_dice({"Anna": dice}).game
        match = Match.of_the_day(game.rules, "Anna", day)
        return store.save(at_hour(replace(match, game=game), hour))

    attempt(MONDAY, {}, 0)
    again = attempt(MONDAY, {"yatzy": ALIKE}, 1)
    assert (won(store), store.trophies.new_in(again.id)) == ({}, {})
    first = attempt(MONDAY + timedelta(1), {"yatzy": ALIKE}, 24)
    assert won(store) == {"yatzy": first.id}


def test_a_week_of_daily_games(store):
    daily(store, range(6))
    assert "week" not in won(store)
    goals = [store.trophies.goals(id_of(store, "Anna"), [], MONDAY + timedelta(n)) for n in (6, 7)]
    assert goals[0][0] == Goal("week", 6)
    assert "week" not in dict(goals[1])
    seventh, eighth = daily(store, [6, 7])
    assert won(store)["week"] == seventh.id
    assert "week" in store.trophies.new_in(seventh.id)[0]
    assert "week" not in store.trophies.new_in(eighth.id).get(0, ())
    store.delete(seventh.id)
    assert won(store)["week"] is None


def test_a_series_is_won_with_its_deciding_game(store):
    games = [store.save(with_dice({"Anna": {}, "Ben": {}}, hour)).id for hour in range(3)]
    ben = id_of(store, "Ben")
    trophies = Trophies(
        store._read, store._change, lambda _: [], lambda id: games[1:] if id == ben else []
    )
    assert [(each.trophy, each.id) for each in trophies.won(ben)] == [("series", games[1])]
    assert [trophies.new_in(id) for id in games] == [{}, {1: ["series"]}, {}]
    assert trophies.counts() == {id_of(store, "Anna"): 0, ben: 1}


def test_nothing_is_new_while_an_earlier_game_is_unread(store):
    old = store.save(yatzy_for("Anna"))
    execute(store.folder, "UPDATE results SET trophies = NULL")
    new = store.save(with_dice({"Anna": {"yatzy": ALIKE}, "Ben": {}}, 1))
    assert (store.trophies.new_in(new.id), store.trophies.unread(9)) == ({}, [old.id])
    assert store.trophies.keep({old.id: store.trophies.read(old.id)})
    assert (store.trophies.new_in(new.id), store.trophies.unread(9)) == ({0: ["win"]}, [])


def test_what_was_read_does_not_overwrite_a_later_state(store):
    match = store.save(yatzy_for("Anna"))
    assert not store.trophies.keep({match.id: {0: ["comeback"]}})
    assert won(store) == {"yatzy": match.id}


def test_garbled_rows_earn_nothing_and_are_read_once(store):
    games = [store.save(yatzy_for("Anna", hour)).id for hour in range(4)]
    execute(store.folder, "UPDATE records SET record = x'00' WHERE number = 1")
    for number, change in enumerate(["trophies = NULL", "trophies = x'ff'", "played = 'x'"], 1):
        execute(store.folder, f"UPDATE results SET {change} WHERE number = ?", number)
    assert store.trophies.keep({games[0]: store.trophies.read(games[0])})
    assert (won(store), store.trophies.unread(9)) == ({"yatzy": games[3]}, [])
    assert store.trophies.new_in(games[2]) == {}
