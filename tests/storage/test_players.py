from dataclasses import replace
from datetime import date, timedelta

import pytest

import yatzy
from tests.playing import new_game, played_out
from tests.storage.matches import begun, execute, holding, id_of, ids, locked, rename, scored
from yatzy.game import Enter, Join, Leave, Match, Rename, TakeBack, Write
from yatzy.game.names import BadName
from yatzy.storage.merging import Arrival
from yatzy.storage.practice import Played

GERMAN, DAY = yatzy.ruleset("german"), date(2026, 3, 1)


def games_by_name(store):
    return {player.name: player.games for player in store.statistics.players()}


def test_known_names_are_people_the_latest_first(store):
    store.save(scored({"Anna": 5, "Ben": 30, "Max": 5}, levels=[None, None, "easy"]))
    store.save(begun(Match.new(new_game(players=["Cy", "ben"]))))
    assert store.known_names() == ["Cy", "ben", "Anna"]


def test_a_rename_reaches_sheets_lists_and_scores_and_keeps_the_dates(store, open_store):
    match = store.save(scored({"Ana": 55, "Ben": 30}))
    store.set_given_away(match.id, [1.5, 2.5])
    assert rename(store, "ana", " Anna ")
    other = open_store()
    loaded = other.load(match.id)
    assert loaded.game.players == other.history()[0].players == ("Anna", "Ben")
    assert (loaded.played, loaded.game.sheets) == (match.played, match.game.sheets)
    assert [best.name for best in other.statistics.high_scores(GERMAN)] == ["Anna", "Ben"]
    assert [each.given_away for each in other.statistics.scores(id_of(other, "anna"), GERMAN)] == [
        1.5
    ]


def test_merging_two_who_sat_in_one_game_outlasts_saving_and_renaming(store):
    store.save(scored({"Ana": 5}))
    match = store.save(scored({"Ana": 55, "Anna": 30}))
    rename(store, "Ana", "Anna")
    assert store.load(match.id).game.players == ("Anna (2)", "Anna")
    match = store.save(store.save(match.play(TakeBack())).play(Enter("chance")))
    assert (match.game.players, games_by_name(store)) == (("Anna (2)", "Anna"), {"Anna": 3})
    rename(store, "Anna", "Anne")
    assert store.load(match.id).game.players == ("Anne", "Anne (2)")
    assert (store.known_names(), len(store.history())) == (["Anne"], 2)


def test_a_window_or_a_file_with_the_old_name_is_the_same_game(store, open_store):
    match = store.save(begun(Match.new(new_game(players=["Ana", "Ben"]))))
    rename(store, "Ana", "Anna")
    assert store.import_match(match)[0] is Arrival.KNOWN
    kept = open_store().save(holding(match, 1))
    assert (kept.id, kept.game.players, kept.game.held) == (match.id, ("Anna", "Ben"), {1})
    assert store.save(holding(match, 2)).game.players == ("Anna", "Ben")
    assert store.known_names() == ["Anna", "Ben"]


def test_names_can_be_swapped_and_an_old_one_is_free_again(store):
    match = store.save(scored({"Anna": 55, "Ben": 30}))
    for old, new in [("Anna", "X"), ("Ben", "Anna"), ("X", "Ben")]:
        rename(store, old, new)
    store.save(scored({"X": 5}))
    assert store.load(match.id).game.players == ("Ben", "Anna")
    assert games_by_name(store) == {"Anna": 1, "Ben": 1, "X": 1}


def test_a_computer_is_never_renamed_or_merged(store):
    match = store.save(scored({"Anna": 5, "Max": 30}, levels=[None, "easy"]))
    assert store.roster().named("Max") is None
    rename(store, "Anna", "Max")
    assert store.load(match.id).game.players == ("Max (2)", "Max")
    assert [(each.name, each.level) for each in store.statistics.players()] == [
        ("Max", None),
        ("easy", "easy"),
    ]


def test_the_earlier_daily_attempt_and_all_practice_follow_a_merge(store):
    first, second = (begun(Match.of_the_day(GERMAN, name, DAY)) for name in ("Ana", "Anna"))
    store.save(replace(first, started=first.started - timedelta(hours=1))), store.save(second)
    for time, name in enumerate(("Ana", "Anna")):
        store.practice.add_answers(name, GERMAN, [Played("[]", "bonus", 1.0, time)])
    rename(store, "Ana", "Anna")
    assert [(each.name, each.id) for each in store.attempts()] == [("Anna", first.id)]
    assert [len(store.practice.answers(name, GERMAN)) for name in ("Ana", "Anna")] == [0, 2]


def test_a_rename_that_cannot_be_done_changes_nothing(store, home):
    store.save(scored({"Ana": 5}))
    with pytest.raises(BadName):
        rename(store, "Ana", " ")
    with locked(home):
        assert not rename(store, "Ana", "Anna")
    assert (store.retry(), store.known_names()) == (True, ["Ana"])


def test_a_rename_follows_a_player_through_the_moves_that_name_them(store, open_store):
    match = Match.new(new_game(players=["Anna", "Ben"]), pad=True)
    for move in (Rename(0, "Bea"), Join("Ana"), Leave(2), Join("ana")):
        match = store.save(match.play(move))
    rename(store, "Ana", "Anna")  # the name that Bea began with
    kept = open_store().save(match.play(Write(2, "chance", 20)))
    assert (kept.id, kept.game.players, kept.game.left) == (match.id, ("Bea", "Ben", "Anna"), set())
    assert store.save(kept.play(Rename(2, "Cy"))).id == match.id
    assert store.known_names() == ["Bea", "Ben", "Cy"]


def test_a_latecomer_is_not_taken_for_a_player_who_comes_back(store):
    match = Match.new(new_game(), pad=True).play(Leave(1))
    store.save(match.play(Join("Ben")))
    arrival, copy = store.import_match(match.play(Join("Cy")))
    assert (arrival, copy.game.players) == (Arrival.COPY, ("Anna", "Ben", "Cy"))


def test_who_left_has_no_result_and_who_was_helped_no_high_score(store, home):
    match = begun(Match.new(new_game(players=["Anna", "Ben", "Cy"]))).play(Enter("chance"))
    store.save(played_out(match.play(Leave(0)).with_help(1)))
    assert games_by_name(store) == {"Ben": 1, "Cy": 1}
    assert [best.name for best in store.statistics.high_scores(GERMAN)] == ["Cy"]
    (summary,) = store.history()
    assert tuple(map(summary.place, range(3))) == store.load(match.id).game.places
    assert execute(home, "SELECT state FROM seats ORDER BY seat")[:2] == [("left",), ("finished",)]


def test_help_and_taking_back_are_saved_without_a_move(store, open_store):
    match = store.save(begun().with_help(0))
    open_store().save(replace(match, helped=frozenset({1}), take_back=True))
    kept = store.save(holding(match, 0))
    assert (kept.id, kept.helped, kept.take_back) == (match.id, {0, 1}, True)


def test_a_rename_changes_one_row(store, home):
    for hour in range(3):
        store.save(scored({"Ana": 55, "Ben": 30}, hour))
    connection = store._database._connection
    before = connection.total_changes
    rename(store, "Ana", "Anna")
    assert connection.total_changes == before + 1


def test_a_merge_can_be_undone(store):
    match = store.save(scored({"Ana": 55, "Anna": 30}))
    store.practice.add_answers("Ana", GERMAN, [Played("[]", "bonus", 1.0, 0)])
    rename(store, "Ana", "Anna")
    store.save(scored({"Anna": 5}, 1))
    (ana,) = store.roster().merged_into(id_of(store, "Anna"))
    assert store.separate_player(ana.id)
    assert (store.load(match.id), games_by_name(store)) == (match, {"Anna": 2, "Ana": 1})
    assert [len(store.practice.answers(name, GERMAN)) for name in ("Ana", "Anna")] == [1, 0]


def test_the_name_of_somebody_without_games_is_free(store):
    store.delete(store.save(scored({"Anna": 5})).id)
    store.save(scored({"Ben": 5, "Ana": 30}))
    rename(store, "Ana", "anna")
    assert (store.known_names(), store.roster().merged_into(id_of(store, "anna"))) == (
        ["Ben", "anna"],
        [],
    )


def test_only_a_finished_first_attempt_counts_for_the_streak(store):
    thrown = store.save(begun(Match.of_the_day(GERMAN, "Anna", DAY)))
    finished = store.save(played_out(Match.of_the_day(GERMAN, "Anna", DAY + timedelta(1))))
    store.delete(thrown.id), store.delete(finished.id)
    assert store.statistics.days_played(id_of(store, "Anna")) == [finished.day]


def test_a_replay_or_filled_sheets_are_no_personal_best(store):
    def daily(total, hour):
        return store.save(replace(scored({"Anna": total}, hour), day=DAY))

    store.save(scored({"Anna": 5}))
    first, replay = daily(30, 1), daily(55, 2)
    filled = yatzy.Game.new(GERMAN, ["Anna"], entries=[{"yatzy": 50, "large_straight": 40}])
    matches = first, replay, store.save(played_out(Match.new(filled)))
    bests = [store.statistics.achievements(each)[0].personal_best for each in matches]
    assert (bests, store.statistics.figures(id_of(store, "Anna"), GERMAN).best) == ([1, 0, 0], 30)
    assert matches[2].id not in ids(store.statistics.high_scores(GERMAN))
