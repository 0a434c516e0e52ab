from statistics import fmean, stdev

import pytest

import yatzy
from tests.playing import finished_game, new_game, played_out, solo, thrown_out, turn, with_open
from tests.strategy.advising import advisor_for
from yatzy.cli.reports import review_text
from yatzy.game import Game, Leave, Match, Rename, Write
from yatzy.game.game import setup_of
from yatzy.strategy import ThrowsMissing
from yatzy.strategy.players.simulation import play

STRAIGHT = (1, 2, 3, 4, 5)


def review_of(game):
    return advisor_for(game.rules).review(game)


@pytest.mark.parametrize("rules", ["german", "danish5", "american"])
@pytest.mark.parametrize("seats", [1, 2, 6])
def test_the_account_is_exact_for_any_play(rules, seats):
    game = finished_game(rules, list("ABCDEF")[:seats], seed=seats)
    start = advisor_for(game.rules).expected_total(solo(rules))
    for account, sheet in zip(review_of(game), game.sheets, strict=True):
        assert start + account.luck + account.skill == pytest.approx(sheet.total, abs=0.001)
        assert account.skill < 0


def test_the_expert_gives_nothing_away_and_luck_evens_out():
    advisor = advisor_for(yatzy.ruleset("german"))
    accounts = [advisor.review(play(advisor, ["expert"], seed))[0] for seed in range(150)]
    luck = [account.luck for account in accounts]
    assert {account.skill for account in accounts} == {0}
    assert abs(fmean(luck)) < 2.5 * stdev(luck) / len(luck) ** 0.5


def test_only_the_holds_at_the_moment_of_throwing_count():
    thrown = solo().throw((6, 6, 6, 1, 2))
    dithering = thrown.hold({3}).hold({4}).hold({0, 1, 2}).throw((6, 6))
    assert review_of(dithering).accounts == review_of(thrown.hold({0, 1, 2}).throw((6, 6))).accounts
    assert review_of(dithering)[0].skill == 0


def test_an_entry_that_was_taken_back_costs_nothing():
    slip = turn(solo(), STRAIGHT, "yatzy")
    (mistake,) = review_of(slip).mistakes
    assert (mistake.decision.made.field, mistake.decision.best.field) == ("yatzy", "large_straight")
    assert review_of(slip.take_back().enter("large_straight"))[0].skill == 0


def test_points_given_up_for_the_win_are_skill_but_no_mistake():
    dice = (3, 4, 4, 5, 6)
    before = turn(with_open(new_game(), "chance"), (3, 4, 4, 4, 6), "chance").throw(dice)
    before = before.hold({1, 2, 3, 4}).throw((3,))
    earlier, review = review_of(before)[1], review_of(before.enter("chance"))
    last = review.steps[-1]
    assert review[1].skill == pytest.approx(earlier.skill - 0.5)
    assert (review[1].given_away, last in review.mistakes) == (earlier.given_away, False)
    assert (last.decision.chances.made, last.decision.chances.for_points) == pytest.approx(
        (1, 0.75)
    )


def test_a_score_pad_has_no_throws_to_review():
    with pytest.raises(ThrowsMissing, match="score pad"):
        review_of(solo().play(Write(0, "ones", 3)))


def test_best_moves_are_counted_where_there_was_a_choice():
    game = thrown_out(solo(), (1, 1, 2, 4, 6)).enter("ones")
    (account,) = review_of(game)
    assert (account.decisions, account.best_moves, account.hard_finds) == (3, 1, 1)
    before = with_open(solo(), "chance")
    last = review_of(thrown_out(before, STRAIGHT).enter("chance"))[0]
    assert last.decisions == review_of(before)[0].decisions + 2


def test_taking_the_most_points_is_no_hard_find():
    game = with_open(solo(), "full_house", "ones", "three_of_a_kind").throw((2, 2, 6, 6, 6))
    advisor = advisor_for(game.rules)
    best = advisor.options(game)[0]
    assert best.expected_total - advisor.tempting(game).expected_total > 2
    assert not advisor.assess(game, best).is_hard_find


def test_the_costs_by_kind_add_up_to_what_was_given_away():
    game = finished_game(seed=3)
    advisor, review = advisor_for(game.rules), review_of(game)
    for seat, account in enumerate(review):
        costs = advisor.costs_by_kind(game, seat)
        decisions = [step.decision for step in review.mistakes if step.seat == seat]
        for kind in filter(None, costs):
            assert costs[kind] == pytest.approx(sum(d.cost for d in decisions if d.kind is kind))
        assert sum(costs.values()) == pytest.approx(account.given_away)


def test_renaming_leaving_and_another_starter_keep_the_accounts_exact():
    game = Game.set_up(setup_of(yatzy.ruleset("german"), ("Anna", "Ben", "Cy"), starter=1))
    game = turn(game, STRAIGHT, "yatzy").take_back().play(Rename(1, "Bo")).enter("large_straight")
    game = game.throw(STRAIGHT).throw((6,) * 5).play(Leave(2))
    game = played_out(Match.new(game, seed=1)).game
    review = review_of(game)
    assert [step.seat for step in review.steps[:4]] == [1, 1, 2, 2]
    assert review.steps[1].decision.is_best
    for account in review:
        assert review.start + account.luck + account.skill == pytest.approx(account.total, abs=1e-3)
    assert [review[seat].total for seat in (0, 1)] == [game.sheets[seat].total for seat in (0, 1)]
    assert "Cy (left; expected total)" in review_text(game, review)
