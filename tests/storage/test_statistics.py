from dataclasses import replace
from datetime import date
from itertools import count

import pytest

import yatzy
from tests.playing import new_game, played_out
from tests.storage.matches import begun, execute, id_of, locked, scored, unreviewed
from yatzy.game import Enter, Mark, Match, TakeBack
from yatzy.storage.fairness import FaceCounts, Fairness
from yatzy.storage.statistics import RECENT_GAMES, Achievement, Bar, Participant, spread
from yatzy.storage.summary import Summary

GERMAN = yatzy.ruleset("german")
DAY = date(2026, 3, 1)


@pytest.fixture
def games(store):
    matches = [
        scored({"ANNA": 115, "Ben": 30}, 1),
        scored({"Ben": 55, "anna ": 55, "Clara": 5}, 2),
        scored({"Anna": 5, "Ben": 115}, 3, levels=[None, "expert"]),
        scored({"Anna": 30}, 4),
        scored({"anna": 115}, 0, bonus=0),
    ]
    for match in sorted(matches, key=lambda match: match.played):
        store.save(match)
    return matches


def test_without_games_there_are_no_figures(store):
    store.prepare()
    statistics = store.statistics
    assert (
        statistics.rule_sets() == statistics.players() == statistics.scores("an id", GERMAN) == []
    )
    assert statistics.figures("an id", GERMAN) is None
    assert (statistics.faces().verdict, statistics.faces().chance) == (Fairness.TOO_FEW, 1)


def test_house_rules_stand_apart(store, games):
    no_bonus = yatzy.ruleset("german", bonus=0)
    assert store.statistics.rule_sets() == [GERMAN, no_bonus]
    figures = store.statistics.figures(id_of(store, "Anna"), no_bonus)
    assert (figures.games, figures.best, figures.bonus_rate) == (1, 80, 1)


def test_high_scores_are_for_people_and_ties_share_a_place(store, games):
    best = [(s.place, s.name, s.total) for s in store.statistics.high_scores(GERMAN, 4)]
    assert best == [(1, "Anna", 115), (2, "Ben", 55), (2, "Anna", 55), (4, "Ben", 30)]
    assert store.statistics.places(GERMAN, games[1].id, 4) == {0: 2, 1: 2}
    assert store.statistics.places(GERMAN, games[2].id, 4) == {}


@pytest.mark.parametrize(
    ("mark", "ranked", "dice_count"),
    [
        (Mark.HELPED, False, True),
        (Mark.SEEDED, False, False),
        (Mark.IMPORTED, False, False),
        (Mark.COPIED, False, False),
        (Mark.PAD, True, False),
    ],
)
def test_what_a_mark_keeps_a_game_out_of(store, mark, ranked, dice_count):
    store.save(scored({"Anna": 30}).marked(mark))
    assert len(store.statistics.high_scores(GERMAN)) == ranked
    assert store.statistics.faces().thrown == 65 * dice_count
    assert store.statistics.figures(id_of(store, "Anna"), GERMAN).games == 1
    assert len(unreviewed(store)) == (mark not in (Mark.PAD, Mark.HELPED))


def test_a_player_has_the_latest_spelling_and_is_never_a_computer(store, games):
    assert store.statistics.players() == [
        Participant(id_of(store, "Anna"), "Anna", None, 5),
        Participant(id_of(store, "Ben"), "Ben", None, 2),
        Participant(id_of(store, "Clara"), "Clara", None, 1),
        Participant("computer:expert", "expert", "expert", 1),
    ]
    assert store.statistics.players(GERMAN)[0].games == 4


def test_a_players_figures(store, games):
    figures = store.statistics.figures(id_of(store, "Anna"), GERMAN)
    assert (figures.games, figures.wins, figures.draws, figures.losses) == (4, 1, 1, 1)
    assert (figures.mean, figures.best, figures.bonus_rate, figures.yatzys) == (51.25, 115, 0.25, 1)
    means = {"fours": 5, "fives": 6.25, "sixes": 7.5, "yatzy": 12.5, "chance": 11.25}
    assert (
        store.statistics.field_means(id_of(store, "Anna"), GERMAN)
        == dict.fromkeys(GERMAN.fields, 0) | means
    )


def test_further_yatzys_count(store):
    game = new_game("american", ["Anna"]).throw([6] * 5).enter("yatzy")
    while not game.is_over:
        game = game.throw([6] * 5)
        game = game.enter(next(iter(game.choices)))
    store.save(Match.new(game))
    assert store.statistics.figures(id_of(store, "Anna"), game.rules).yatzys == 13


def test_head_to_head(store, games):
    records = store.statistics.head_to_head(id_of(store, "Anna"))
    assert [(r.opponent.id, r.wins, r.draws, r.losses) for r in records] == [
        (id_of(store, "Ben"), 1, 1, 0),
        ("computer:expert", 0, 0, 1),
        (id_of(store, "Clara"), 1, 0, 0),
    ]
    assert store.statistics.head_to_head(id_of(store, "Anna"), yatzy.ruleset("danish5")) == []


def test_scores_over_time_and_their_spread(store, games):
    scores = store.statistics.scores(id_of(store, "Anna"), GERMAN)
    assert [(s.played.hour, s.total) for s in scores] == [(1, 115), (2, 55), (3, 5), (4, 30)]
    bars = [Bar(0, 29, 1), Bar(30, 59, 2), Bar(60, 89, 0), Bar(90, 119, 1)]
    totals = [score.total for score in scores]
    assert store.statistics.totals(id_of(store, "Anna"), GERMAN) == (
        totals,
        scores[0].played,
        scores[-1].played,
    )
    assert spread(scores, 30) == bars


def test_points_given_away_are_kept_until_the_game_changes(store, games):
    assert store.unreviewed(GERMAN, id_of(store, "Ben")) == [games[1].id, games[0].id]
    assert store.set_given_away(games[1].id, [1.5, 22.25, None])
    assert store.set_given_away(games[3].id, [])
    store.save(games[1])
    assert store.unreviewed(GERMAN, id_of(store, "Anna"), limit=2) == [games[2].id, games[0].id]
    lost = [score.given_away for score in store.statistics.scores(id_of(store, "Anna"), GERMAN)]
    assert lost == [None, 22.25, None, None]
    store.save(games[1].play(TakeBack()).play(Enter("chance")))
    assert games[1].id in unreviewed(store)
    assert {
        score.given_away for score in store.statistics.scores(id_of(store, "Anna"), GERMAN)
    } == {None}


def test_held_dice_are_not_counted_again(store):
    game = new_game().throw((5, 5, 2, 1, 6))
    match = store.save(Match.new(game))
    store.save(replace(match, game=game.hold({0, 1}).throw((5, 2, 6))))
    assert store.statistics.faces().counts == (1, 2, 0, 0, 3, 2)


@pytest.mark.parametrize(
    ("counts", "chi_square", "verdict"),
    [
        ((119, 0, 0, 0, 0, 0), 595, Fairness.TOO_FEW),
        ((20, 20, 20, 20, 20, 20), 0, Fairness.FAIR),
        ((123, 77, 100, 100, 100, 100), 10.58, Fairness.FAIR),
        ((124, 76, 100, 100, 100, 100), 11.52, Fairness.UNUSUAL),
        ((133, 67, 100, 100, 100, 100), 21.78, Fairness.SUSPICIOUS),
    ],
)
def test_the_verdict_on_the_dice(counts, chi_square, verdict):
    assert (FaceCounts(counts).chi_square, FaceCounts(counts).verdict) == (
        pytest.approx(chi_square),
        verdict,
    )


def test_the_chance_agrees_with_the_chi_square_table():
    # 2 * 235² / 10,000 = 11.045, next to the table's 11.07 for 5 %; 20.48 is next to its 0.1 %.
    for excess, chance in [(235, 0.05), (320, 0.001)]:
        faces = FaceCounts((10_000 + excess, 10_000 - excess, *[10_000] * 4))
        assert faces.chance == pytest.approx(chance, rel=0.02)


def of_the_day(name="Anna", rules=GERMAN, day=DAY):
    return begun(Match.of_the_day(rules, name, day))


def test_the_first_attempt_counts_finished_or_not(store):
    first = store.save(of_the_day())
    store.save(played_out(of_the_day("anna")))
    attempt = store.first_attempt(DAY, GERMAN, "ANNA")
    assert (attempt.id, attempt.total, attempt.summary.round) == (first.id, None, 1)
    first = store.save(played_out(first, 1))
    assert [attempt.total for attempt in store.attempts()] == [first.game.sheet.total]


def test_deleting_the_first_attempt_buys_no_second(store):
    first = store.save(of_the_day())
    store.delete(first.id)
    store.save(of_the_day())
    assert [(attempt.id, attempt.summary) for attempt in store.attempts(DAY)] == [(first.id, None)]


def test_each_day_rule_set_and_player_has_an_attempt_but_a_file_is_none(store):
    next_day, danish = date(2026, 3, 2), yatzy.ruleset("danish5")
    for match in (
        of_the_day(),
        of_the_day("Ben"),
        of_the_day(rules=danish),
        of_the_day(day=next_day),
    ):
        store.save(match)
    store.import_match(of_the_day("Clara"))
    assert [attempt.day for attempt in store.attempts()] == [next_day, DAY, DAY, DAY]
    assert store.first_attempt(DAY, GERMAN, "Clara") is None


def test_an_unsaved_attempt_counts_too(store, home):
    store.prepare()
    with locked(home):
        first, _ = store.save(of_the_day()), store.save(of_the_day())
        first = store.save(played_out(first))
        assert store.first_attempt(DAY, GERMAN, "Anna").id == first.id
    assert store.retry()
    assert store.first_attempt(DAY, GERMAN, "Anna").id == first.id


def test_a_record_is_new_only_above_all_earlier_ones(store):
    totals = [{"Anna": 30}, {"Anna": 55, "Ben": 5}, {"Ben": 55}, {"Anna": 55}]
    found = []
    for hour, each in enumerate(totals):
        found.append(store.statistics.achievements(store.save(scored(each, hour)))[0])
    assert [(each.record, each.personal_best) for each in found] == [
        ("new", False),
        ("new", True),
        ("equalled", True),
        ("equalled", False),
    ]
    assert found[-1] == Achievement(1, "equalled", False, 2, 55, 42.5)


def test_kinds_of_mistake_are_those_of_the_latest_games_without_help(store):
    for hour in range(12):
        match = scored({"Anna": 30}, hour)
        match = store.save(match.with_help(0) if hour == 11 else match)
        store.set_given_away(match.id, [20], [{"early_stop": 4, "early_chance": hour}])
    costs = store.statistics.mistakes(id_of(store, "Anna"), GERMAN)
    assert costs == [("early_chance", 5.5), ("early_stop", 4)]


def test_own_play_leaves_out_helped_seats_also_as_version_1_marked_them(store):
    match = store.save(scored({"Anna": 30, "Ben": 55}).with_help(1))
    store.set_given_away(match.id, [20, 0])
    anna, ben = id_of(store, "Anna"), id_of(store, "Ben")
    assert [len(store.statistics.own_play(id, GERMAN, 5)) for id in (anna, ben)] == [1, 0]
    assert store.standings.forms([anna, ben]) == {anna: (GERMAN, 20, 0)}
    execute(store.folder, "UPDATE matches SET summary = json_remove(summary, '$.helped')")
    assert store.statistics.own_play(anna, GERMAN, 5) == []


def test_a_recent_mean_takes_three_games_and_forgets_old_ones(store):
    def mean_after(*totals):
        for total in totals:
            store.save(scored({"Anna": total, "Ben": 5}, next(hours), head_start=[40, 0]))
        return store.statistics.recent_mean(id_of(store, "Anna"), GERMAN)

    hours = count()
    assert mean_after(5, 30) is None
    assert mean_after(55) == 30
    assert mean_after(*[115] * RECENT_GAMES) == 115


def test_a_head_start_decides_the_places_and_is_in_no_other_figure(store):
    store.save(scored({"Anna": 30}, 0))
    totals = {"Anna": 5, "Ben": 30, "Clara": 115, "Dora": 55}
    match = store.save(scored(totals, 1, head_start=[50, 0, 0, 0]))
    statistics, anna = store.statistics, id_of(store, "Anna")
    (summary, _) = store.history()
    assert (summary, summary.totals[0], summary.place(0)) == (Summary.of(match), 55, 2)
    duels = {duel.opponent.name: duel[1:] for duel in statistics.head_to_head(anna)}
    assert duels == {"Ben": (1, 0, 0), "Clara": (0, 0, 1), "Dora": (0, 1, 0)}
    assert [s.total for s in statistics.high_scores(GERMAN) if s.name == "Anna"] == [30, 5]
    assert not statistics.achievements(match)[0].personal_best

    store.save(scored({"Anna": 5, "Ben": 30}, 2, head_start=[40, 10]))
    figures = statistics.figures(anna, GERMAN)
    assert (figures.wins, figures.best, figures.mean) == (1, 30, pytest.approx(40 / 3))
