"""Two computers that restore each other's backups."""

import os
import random
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

import yatzy
from tests.playing import new_game, played_out, random_move
from tests.storage.matches import begun, holding, id_of, ids, rename, scored
from yatzy.game import Mark, Match, Rename
from yatzy.game.names import name_key
from yatzy.storage.backup.making import back_up
from yatzy.storage.backup.restoring import preview, restore
from yatzy.storage.merging import Arrival
from yatzy.storage.practice import Played

GERMAN, DAY = yatzy.ruleset("german"), date(2026, 3, 1)
NAMES = ("Anna", "Anne", "Ben", "Benjamin", "Papa")


@pytest.fixture
def a(store):
    return store


@pytest.fixture
def b(open_store, tmp_path):
    return open_store(tmp_path / "b")


def backup_of(store):
    path = store.folder.with_suffix(".yatzy-backup")
    path.unlink(missing_ok=True)
    back_up(store.folder, path, {})
    return path


def send(source, target, joins=False):
    """Every restore does what its preview said, and joins nobody unless asked."""
    path, before = backup_of(source), target.roster()
    told = preview(target.folder, path)
    done = restore(target.folder, path, joined=told.pairs if joins else ())
    if not joins:
        assert done == told
        assert len({target.roster()[id].id for id in before.players}) == len(before.players)
    return done


def exchange(one, other):
    send(one, other), send(other, one)


def games_by_name(store):
    return {player.name: player.games for player in store.statistics.players()}


def test_a_merge_and_a_renaming_leave_the_other_computers_own_people_alone(a, b):
    a.save(scored({"Ben": 5, "Papa": 30})), a.save(scored({"Benjamin": 55}, 1))
    rename(a, "Ben", "Benjamin"), rename(a, "Papa", "Peter")
    duel = b.save(scored({"Ben": 5, "Benjamin": 30, "Papa": 55}, 2))
    changes = send(a, b)
    assert (changes.added, changes.matched, changes.renamed) == (["Peter"], ["Benjamin"], {})
    assert b.load(duel.id).game.players == ("Ben", "Benjamin", "Papa")
    assert games_by_name(b) == {"Benjamin": 3, "Ben": 1, "Papa": 1, "Peter": 1}


def test_a_match_by_name_is_made_once_and_can_be_undone(a, b):
    a.save(scored({"Papa": 5})), b.save(scored({"Papa": 30}, 1))
    exchange(a, b)
    assert games_by_name(a) == games_by_name(b) == {"Papa": 2}
    (theirs,) = b.roster().merged_into(id_of(b, "Papa"))
    assert b.separate_player(theirs.id)
    exchange(a, b)
    for each in (a, b):
        assert [game.players for game in each.history()] == [("Papa",), ("Papa (2)",)]


@pytest.mark.parametrize(
    ("joins", "games"), [(True, {"Anne": 2}), (False, {"Anne": 1, "Anne (2)": 1})]
)
def test_a_new_name_that_is_taken_on_the_other_computer_is_asked_about(a, b, joins, games):
    a.save(scored({"Anna": 5}))
    send(a, b)
    rename(a, "Anna", "Anne"), b.save(scored({"Anne": 30}, 1))
    changes = send(a, b, joins)
    assert [pair.names for pair in changes.pairs] == [("Anne", "Anne (2)")]
    assert changes.renamed == {"Anna": max(games, key=len)}
    send(b, a)
    assert games_by_name(a) == games_by_name(b) == games


@pytest.mark.parametrize(
    ("joins", "games"), [(True, {"Benjamin": 2}), (False, {"Ben": 1, "Benjamin": 1})]
)
def test_a_merge_travels_only_if_the_player_agrees(a, b, joins, games):
    a.save(scored({"Ben": 5})), a.save(scored({"Benjamin": 30}, 1))
    send(a, b)
    rename(a, "Ben", "Benjamin")
    assert [pair.names for pair in send(a, b, joins).pairs] == [("Ben", "Benjamin")]
    assert len(send(b, a).pairs) == (not joins)
    assert games_by_name(a) == games_by_name(b) == games


def test_a_die_held_on_the_other_computer_costs_no_high_score(a, b):
    match = a.save(begun())
    send(a, b)
    b.save(holding(match, 0, 1, 2, 3, 4))
    finished = a.save(played_out(match))
    assert send(a, b).games == {Arrival.CONTINUED: 1}
    send(b, a)
    for each in (a, b):
        assert (ids(each.history()), each.unfinished()) == ([finished.id], [])
        assert len(each.statistics.high_scores(GERMAN)) == 2


def test_the_way_that_was_finished_ranks_on_both_and_deleting_the_other_doubles_nothing(a, b):
    match = a.save(begun())
    send(a, b)
    stub = holding(match, 0, 1, 2, 3)
    b.save(stub.play(stub.next_throw())), a.save(played_out(match))
    for _ in range(2):
        exchange(a, b)
        for each in (a, b):
            assert (ids(each.history()), len(each.unfinished())) == ([match.id], 1)
            assert len(each.statistics.high_scores(GERMAN)) == 2
        b.delete(b.unfinished()[0].id)
    assert preview(b.folder, backup_of(a)).undeleted == 1


def test_a_game_that_version_2_doubled_is_one_again(a, b):
    match = a.save(played_out(begun()))
    a.save(copy := replace(match.marked(Mark.COPIED), id="copy")), b.save(copy)
    exchange(b, a)
    assert ids(a.history()) == ids(b.history()) == [match.id]


def test_a_renamed_players_attempt_stays_one(a):
    started = datetime(2026, 2, 28, 23, 20, tzinfo=UTC)
    a.save(replace(begun(Match.of_the_day(GERMAN, "Anna", DAY)), started=started))
    path = backup_of(a)
    rename(a, "Anna", "Anne")
    restore(a.folder, path)
    assert [attempt.name for attempt in a.attempts()] == a.known_names() == ["Anne"]


def shown(store):
    """All games and figures, by names."""
    figures, games = store.statistics, store.unfinished() + store.history()
    people = {
        each.name: (
            figures.figures(each.id, GERMAN),
            sorted(score[:2] for score in figures.scores(each.id, GERMAN)),
            [(d.opponent.name, d.wins, d.losses) for d in figures.head_to_head(each.id)],
            sorted(figures.days_played(each.id)),
            store.practice.answers(each.name, GERMAN),
        )
        for each in figures.players()
    }
    return (
        sorted(repr((game.players, game.totals, game.round, game.started)) for game in games),
        sorted((each.place, each.name, each.total) for each in figures.high_scores(GERMAN, 999)),
        sorted((each.day, each.name, each.id) for each in store.attempts()),
        figures.faces(),
        people,
    )


class Household:
    """Does what people do, on either computer."""

    def __init__(self, seed):
        self.rng, self.time = random.Random(seed), datetime(2026, 3, 1, tzinfo=UTC)

    def now(self):
        self.time += timedelta(minutes=1)
        return self.time

    def act(self, store, other):
        rng, known = self.rng, store.known_names()
        action = rng.choice([*"nnppprrmsdxxea"])
        if action == "n":
            self.begin(store, Match.new(new_game(players=rng.sample(NAMES, rng.randint(1, 2)))))
        elif action == "d":
            day = DAY + timedelta(rng.randrange(2))
            self.begin(store, Match.of_the_day(GERMAN, rng.choice(NAMES), day))
        elif action == "p" and (games := store.unfinished()):
            self.play_on(store, store.load(rng.choice(games).id))
        elif action in "rm" and known:
            rename(store, rng.choice(known), rng.choice(NAMES if action == "r" else known))
        elif action == "s" and known:
            for merged in store.roster().merged_into(id_of(store, rng.choice(known)))[:1]:
                store.separate_player(merged.id)
        elif action == "e" and (games := store.unfinished() + store.history()):
            store.delete(rng.choice(games).id)
        elif action == "a":
            answer = Played("[]", "", 1.0, self.now().timestamp())
            store.practice.add_answers(rng.choice(NAMES), GERMAN, [answer])
        elif action == "x":
            send(other, store, joins=rng.random() < 0.3)

    def begin(self, store, match):
        id = f"{self.rng.getrandbits(64):x}"
        self.play_on(store, begun(replace(match, id=id, started=self.now())))

    def play_on(self, store, match):
        rng, name = self.rng, self.rng.choice(NAMES)
        if (
            rng.random() < 0.1
            and not match.day
            and name_key(name) not in map(name_key, match.game.players)
        ):
            match = match.play(Rename(0, name))
        for _ in range(rng.choice([0, 1, 3, 999, 999])):
            match = match if match.game.is_over else match.play(random_move(match, rng))
        store.save(replace(match, played=self.now()))


@pytest.mark.parametrize("seed", range(int(os.environ.get("YATZY_HISTORIES", 12))))
def test_after_any_history_both_show_the_same_and_no_game_twice(a, b, seed, monkeypatch):
    household = Household(seed)
    monkeypatch.setattr("yatzy.storage.players.fresh_id", lambda: household.rng.randbytes(16).hex())
    for _ in range(2):
        for _ in range(20):
            household.act(*household.rng.sample([a, b], 2))
        exchange(*household.rng.sample([a, b], 2))
        assert shown(a) == shown(b)
        matches = [a.load(game.id) for game in a.unfinished() + a.history()]
        assert len({(match.started, match.game.moves) for match in matches}) == len(matches)
        settled = shown(a)
        assert send(a, b).games.keys() | send(b, a).games.keys() <= {Arrival.KNOWN}
        assert shown(a) == shown(b) == settled
