"""Series, from the stored games to the standing."""

import json
import random
from dataclasses import replace

import pytest

from tests.playing import new_game, played_out
from tests.storage.matches import begun, execute, id_of, locked, rename, scored
from yatzy.game import Join, Leave, Mark, Match, Rename, Write
from yatzy.game.record.errors import RecordError
from yatzy.game.record.format import decode, encode
from yatzy.game.series import Plan, Series, Standing
from yatzy.storage.summary import Summary

ANNA, BEN, DRAW = {"Anna": 55, "Ben": 30}, {"Anna": 5, "Ben": 115}, {"Anna": 30, "Ben": 30}


def series(store, plan, *games, **table):
    matches = [scored(totals, hour, **table) for hour, totals in enumerate(games)]
    return [
        store.save(replace(match, series=Series(matches[0].id, number, plan)))
        for number, match in enumerate(matches, 1)
    ]


def latest(store):
    return store.series.latest(1)[0]


def figures(standing):
    return {line.name: (line.wins, line.points) for line in standing.lines}


def leaders(standing):
    return [line.name for line in standing.leaders]


def on_pad(match, **chances):
    """Played to its end with nothing but these points in Chance."""
    for seat in match.game.playing:
        for field in match.game.rules.fields:
            points = chances.get(match.game.players[seat], 5) * (field == "chance")
            match = match.play(Write(seat, field, points))
    return match


def test_rematches_form_a_series_with_the_game_that_they_follow(store):
    first = store.save(scored(ANNA))
    assert store.series.latest(5) == []
    second = store.save(begun(first.rematch()))
    assert second.series == Series(first.id, 2)
    assert (figures(latest(store)), latest(store).current.id) == (
        {"Anna": (1, 55), "Ben": (0, 30)},
        second.id,
    )
    assert scored({"Anna": 5}).rematch().series is None


def test_points_decide_so_many_games_and_a_further_one_does_not_count(store):
    games = series(store, Plan(games=3), ANNA, ANNA, BEN, ANNA)
    assert figures(latest(store)) == {"Anna": (2, 115), "Ben": (1, 175)}
    assert store.series.won(id_of(store, "Ben")) == [games[2].id]
    assert store.series.won(id_of(store, "Anna")) == store.series.won("nobody") == []
    store.delete(games[2].id)
    assert store.series.won(id_of(store, "Anna")) == [games[3].id]
    store.delete(games[0].id)
    assert (latest(store).is_over, latest(store).is_deciding) == (False, True)


def test_equal_points_share_the_series_and_equal_wins_play_on(store):
    series(store, Plan(games=2), DRAW, DRAW)
    assert (latest(store).is_over, leaders(latest(store))) == (True, ["Anna", "Ben"])
    assert store.series.won(id_of(store, "Anna")) == []
    games = series(store, Plan(wins=2), ANNA, BEN, DRAW, BEN)
    after = [Standing(store.series.games_with(game), game.id) for game in games]
    assert [each.is_over for each in after] == [False, False, False, True]
    assert [each.is_deciding for each in after] == [True, True, True, False]


def test_head_starts_count_and_two_computers_of_one_level_are_two(store):
    totals = {"Anna": 30, "Pip": 55, "Bobo": 5}
    series(store, None, totals, totals, levels=[None, "easy", "easy"], head_start=[30, 0, 0])
    assert figures(latest(store)) == {"Anna": (2, 120), "Pip": (0, 110), "Bobo": (0, 10)}


def test_a_player_keeps_their_line_through_a_new_name_and_a_merge(store):
    series(store, None, {"Ana": 55, "Ben": 30}, {"Ben": 5, "Cy": 5, "Anna": 30})
    rename(store, "Ana", "Anna")
    rename(store, "Ben", "Benny")
    assert figures(latest(store)) == {"Anna": (2, 85), "Benny": (0, 35), "Cy": (0, 5)}


def test_corrections_leavers_latecomers_and_renamed_columns_on_the_score_pad(store):
    first = store.save(on_pad(Match.new(new_game(), pad=True), Anna=30))
    second = first.rematch().play(Rename(1, "Benny")).play(Join("Cy"))
    second = second.play(Write(0, "ones", 3)).play(Leave(0))
    store.save(on_pad(second, Cy=20))
    assert figures(latest(store)) == {"Anna": (1, 33), "Benny": (0, 10), "Cy": (1, 20)}
    assert leaders(latest(store)) == ["Cy"]
    store.save(first.play(Write(1, "yatzy", 50)))
    assert figures(latest(store)) == {"Anna": (0, 33), "Benny": (1, 60), "Cy": (1, 20)}


def test_copies_and_files_count_no_game_twice_but_two_rematches_are_two(store):
    first = store.save(scored(ANNA))
    second = begun(first.rematch())
    ways = [store.save(played_out(second, seed)) for seed in (1, 2)]
    assert Mark.COPIED in ways[1].marks
    for match in (first, *ways):
        store.import_match(decode(encode(match)))
    assert [game.id for game in latest(store).games] == [first.id, ways[0].id]
    from_copy = Standing(store.series.games_with(ways[1]), ways[1].id)
    assert [game.id for game in from_copy.games] == [first.id, ways[1].id]
    store.save(played_out(first.rematch()))
    assert len(latest(store).games) == 3


def test_games_that_wait_to_be_stored_count_and_garbled_ones_do_not(store, home):
    first, second = series(store, None, ANNA, ANNA)
    with locked(home):
        store.save(played_out(second.rematch()))
        assert len(latest(store).games) == 3
    execute(home, "UPDATE matches SET summary = 'x' WHERE id = ?", second.id)
    assert [game.id for game in latest(store).games] == [first.id, store.waiting[0].id]


def test_the_latest_series_come_first_a_page_at_a_time(store):
    ids = [
        series(store, plan, *[ANNA] * n)[0].id for n, plan in enumerate([Plan(9), None, None], 1)
    ]
    assert [each.id for each in store.series.latest(2)] == [ids[2], ids[1]]
    assert [each.id for each in store.series.latest(2, offset=2)] == [ids[0]]
    assert [each.id for each in store.series.latest(2, planned=True)] == [ids[0]]


@pytest.mark.parametrize("plan", [None, Plan(games=30, name="<b>Jul</b>"), Plan(wins=2)])
def test_a_series_goes_through_a_record(plan):
    match = replace(scored(ANNA), series=Series("first", 3, plan))
    assert decode(encode(match)) == match


@pytest.mark.parametrize(
    "keys",
    [
        {"games": 31},
        {"wins": 1},
        {"games": 2, "wins": 2},
        {"name": "No plan"},
        {"games": 2, "name": "x" * 41},
        {"number": 0},
        {"id": "a b"},
        {"rounds": 3},
    ],
)
def test_a_record_with_an_impossible_series_is_refused(keys):
    record = json.loads(encode(scored(ANNA)))
    record["match"]["series"] = {"id": "first"} | keys
    with pytest.raises(RecordError):
        decode(json.dumps(record).encode())


@pytest.mark.parametrize("seed", range(40))
def test_any_course_of_a_series_gives_a_sensible_standing(seed):
    rng = random.Random(seed)
    plan = rng.choice([None, Plan(games=rng.randint(2, 6)), Plan(wins=rng.randint(2, 3))])
    match = replace(Match.new(new_game(), pad=True), series=Series("first", 1, plan))
    games = []
    for number in range(8):
        if rng.random() < 0.3 and match.game.pad.has_room:
            match = match.play(Join(f"Guest {number}"))
        if rng.random() < 0.3 and len(match.game.playing) > 2:
            match = match.play(Leave(rng.choice(match.game.playing)))
        match = on_pad(match, **{name: rng.randint(5, 7) for name in match.game.players})
        if rng.random() < 0.3:
            match = match.play(Write(match.game.playing[0], "chance", 8))
        if rng.random() < 0.8 or not games:  # or else it is deleted
            games.append(Summary.of(match))
        match = match.rematch()
    copies = [replace(g, id=f"{g.id}c", marks=g.marks | {Mark.COPIED}) for g in games[::2]]
    standing = Standing(rng.sample(games + copies, len(games + copies)))

    counted = games[: len(standing.games)]
    assert standing.games == counted
    assert standing.is_over or counted == games
    assert not any(Standing(games[:end]).is_over for end in range(1, len(counted)))
    for name, (wins, points) in figures(standing).items():
        seats = [(game, game.players.index(name)) for game in counted if name in game.players]
        assert points == sum(game.totals[seat] for game, seat in seats)
        assert wins == sum(seat in game.winners for game, seat in seats)
    last = counted[-1]
    assert standing.leaders
    assert all(last.players.index(name) not in last.left for name in leaders(standing))
