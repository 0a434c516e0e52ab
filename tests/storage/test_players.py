from dataclasses import replace
from datetime import date, timedelta

import pytest

import yatzy
from tests.playing import new_game, played_out
from tests.storage.matches import begun, execute, holding, locked, scored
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
    assert store.rename_player("ana", " Anna ")
    other = open_store()
    loaded = other.load(match.id)
    assert loaded.game.players == other.history()[0].players == ("Anna", "Ben")
    assert (loaded.played, loaded.game.sheets) == (match.played, match.game.sheets)
    assert [best.name for best in other.statistics.high_scores(GERMAN)] == ["Anna", "Ben"]
    assert [each.given_away for each in other.statistics.scores("person:anna", GERMAN)] == [1.5]


def test_merging_two_who_sat_in_one_game_outlasts_saving_and_renaming(store):
    store.save(scored({"Ana": 5}))
    match = store.save(scored({"Ana": 55, "Anna": 30}))
    store.rename_player("Ana", "Anna")
    assert store.load(match.id).game.players == ("Anna (2)", "Anna")
    match = store.save(store.save(match.play(TakeBack())).play(Enter("chance")))
    assert (match.game.players, games_by_name(store)) == (("Anna (2)", "Anna"), {"Anna": 3})
    store.rename_player("Anna", "Anne")
    assert store.load(match.id).game.players == ("Anne", "Anne (2)")
    assert (store.known_names(), len(store.history())) == (["Anne"], 2)


def test_a_window_or_a_file_with_the_old_name_is_the_same_game(store, open_store):
    match = store.save(begun(Match.new(new_game(players=["Ana", "Ben"]))))
    store.rename_player("Ana", "Anna")
    assert store.import_match(match)[0] is Arrival.KNOWN
    kept = open_store().save(holding(match, 1))
    assert (kept.id, kept.game.players, kept.game.held) == (match.id, ("Anna", "Ben"), {1})
    assert store.save(holding(match, 2)).game.players == ("Anna", "Ben")
    assert store.known_names() == ["Anna", "Ben"]


def test_names_can_be_swapped_and_an_old_one_is_free_again(store):
    match = store.save(scored({"Anna": 55, "Ben": 30}))
    for old, new in [("Anna", "X"), ("Ben", "Anna"), ("X", "Ben")]:
        store.rename_player(old, new)
    store.save(scored({"X": 5}))
    assert store.load(match.id).game.players == ("Ben", "Anna")
    assert games_by_name(store) == {"Anna": 1, "Ben": 1, "X": 1}


def test_a_computer_is_never_renamed_or_merged(store):
    match = store.save(scored({"Anna": 5, "Max": 30}, levels=[None, "easy"]))
    store.rename_player("Max", "Moritz")
    store.rename_player("Anna", "Max")
    assert store.load(match.id).game.players == ("Max (2)", "Max")
    assert [player.key for player in store.statistics.players()] == ["person:max", "computer:easy"]


def test_the_earlier_daily_attempt_and_all_practice_follow_a_merge(store):
    first, second = (begun(Match.of_the_day(GERMAN, name, DAY)) for name in ("Ana", "Anna"))
    store.save(replace(first, started=first.started - timedelta(hours=1))), store.save(second)
    for time, name in enumerate(("Ana", "Anna")):
        store.practice.add_answers(name, GERMAN, [Played("[]", "bonus", 1.0, time)])
    store.rename_player("Ana", "Anna")
    assert [(each.name, each.id) for each in store.attempts()] == [("Anna", first.id)]
    assert [len(store.practice.answers(name, GERMAN)) for name in ("Ana", "Anna")] == [0, 2]


def test_a_rename_that_cannot_be_done_changes_nothing(store, home):
    store.save(scored({"Ana": 5}))
    with pytest.raises(BadName):
        store.rename_player("Ana", " ")
    with locked(home):
        assert not store.rename_player("Ana", "Anna")
    assert (store.retry(), store.known_names()) == (True, ["Ana"])


def test_a_rename_follows_a_player_through_the_moves_that_name_them(store, open_store):
    match = Match.new(new_game(players=["Anna", "Ben"]), pad=True)
    for move in (Rename(0, "Bea"), Join("Ana"), Leave(2), Join("ana")):
        match = store.save(match.play(move))
    store.rename_player("Ana", "Anna")  # the name that Bea began with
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
