"""One verdict for hint and review, and the reasons that it gives."""

from dataclasses import replace

import pytest

import yatzy
from tests.strategy.advising import advisor_for, after_throws, endgame
from yatzy.advice.mistakes import MistakeKind
from yatzy.game import Game
from yatzy.model.advice.review_figures import figures_of
from yatzy.strategy import Option
from yatzy.ui.text import advice, reasons
from yatzy.ui.text.review import headline

_ = None
DONE = [3, 6, 9, 12, 15, 18, 18, 22, 25, 30, 40, 0]


def game_at(rules, sheets, dice, throw, saved=0):
    rules = yatzy.ruleset(rules)
    entries = [
        {f: p for f, p in zip(rules.fields, s, strict=True) if p is not None} for s in sheets
    ]
    game = Game.new(rules, list("ABCDEFGH")[: len(sheets)], entries=entries)
    saved = (saved,) * len(sheets)
    position = replace(game.position, dice=dice, throws_made=throw, saved_throws=saved)
    return Game.at(position, game.players)


def said(game, other=None):
    advisor = advisor_for(game.rules)
    best = advisor.hint(game).best
    comparison = advisor.compare(game, best, other and Option(0, keep=other))
    return f"{advice.move(best, game.position)}. {reasons.told(comparison)}"


def test_high_dice_are_no_reason_where_no_field_counts_their_pips(qapp):
    sheet = [_, _, 12, 12, 20, 24, 25, 28, 25, 30, 40, _, 28]
    told = said(game_at("german", [sheet], (6, 6, 1, 6, 5), throw=1))
    assert told == "Hold 6 6 6. The more dice alike you hold, the better your start."


@pytest.mark.parametrize(
    ("rules", "sheet", "dice", "untrue"),
    [
        ("german", [_, _, _, _, 10, _, 20, 20, _, 30, _, _, 20], (1, 4, 4, 4, 5), "on course"),
        ("danish6", [1, _, 6, _, _, 12, *[0] * 10, 20, _], (1, 3, 4, 5, 5, 5), "good score"),
    ],
)
def test_an_entry_is_not_praised_for_what_it_is_not(qapp, rules, sheet, dice, untrue):
    told = said(game_at(rules, [sheet], dice, throw=3))
    assert told.startswith("Enter ") and told.count(".") >= 2 and untrue not in told


def test_who_breaks_up_a_full_house_is_not_said_to_keep_what_they_have(qapp):
    told = said(game_at("german", [[_] * 13], (4, 4, 2, 2, 4), throw=1))
    assert told.startswith("Hold 4 4 4. Go for Fours. Throwing does better than stopping")


@pytest.fixture
def last_turn():
    return game_at("german", [[*DONE, 25], [*DONE, _]], (4, 4, 5, 5, 6), throw=2)


def test_the_last_turn_is_played_for_the_win(last_turn, qapp):
    verdict = advisor_for(last_turn.rules).hint(last_turn)
    assert said(last_turn) == "Hold 4 5 5 6. You need 26 to win. Throw one 4 again."
    assert verdict.plays_to_win and verdict.moves[0].chances.made == pytest.approx(0.25)


def test_the_review_counts_a_win_thrown_away_and_does_not_blame_the_dice(last_turn, qapp):
    game = last_turn.enter("chance")
    review = advisor_for(game.rules).review(game)
    (mistake,) = review.mistakes
    assert (mistake.decision.cost, mistake.decision.is_best) == (0, False)
    assert review[1].best_moves == 0
    assert headline(game, figures_of(game, review)) == (
        "A won by 1. In round 13, B let the chance to win drop from 25% to 0%."
    )


def test_hint_and_coach_agree_thirty_behind(qapp):
    own = [2, 6, 6, 16, 20, 24, _, 0, _, 30, _, 50, 26]
    rival = [_, _, 9, 12, 15, 18, 20, 26, 25, 30, 40, 50, _]
    game = game_at("german", [own, rival], (4, 6, 4, 6, 4), throw=3)
    advisor = advisor_for(game.rules)
    best, for_points = advisor.hint(game).best, advisor.options(game)[0]
    assert (best.field, for_points.field) == ("three_of_a_kind", "full_house")
    assert advisor.assess(game, best).is_best and advisor.losses(game)[for_points] > 5
    assert advisor.compare(game, for_points).better.option == best
    assert "To win, keep Full house open" in said(game)


@pytest.mark.parametrize("rules", ["german", "danish6", "maxi"])
def test_the_hint_is_the_champions_move(rules):
    for seed in range(1 if rules == "maxi" else 3):
        game = after_throws(endgame(2, seed, rules, ("Anna", "Ben")), 1 + seed % 3, seed)
        advisor = advisor_for(game.rules)
        assert advisor.hint(game).best == advisor.choose(game, "champion")


@pytest.mark.parametrize("rules", ["danish6", "maxi"])
def test_with_six_dice_the_last_turn_of_eight_is_exact(rules):
    fields = yatzy.ruleset(rules).fields
    sheets = [[{"chance": points}.get(f, 0) for f in fields] for points in (*range(23, 30), _)]
    game = game_at(rules, sheets, (4, 4, 5, 5, 5, 5), throw=2)
    verdict = advisor_for(game.rules).hint(game)
    # A 6 wins and a 5 shares the win. Two dice would have to make 10, or 9.
    assert verdict.best.keep == (4, 5, 5, 5, 5)
    assert verdict.moves[0].chances.made == pytest.approx(1 / 6 + 1 / 12)


MAXI_EARLY = [*[_] * 7, 22, _, _, _, _, 15, _, 21, _, _, _, 19, _]
MAXI_LATE = [3, _, 6, 12, _, _, 10, 22, 22, 15, 0, 0, 15, 20, 21, 27, 0, _, 19, 100]
GERMAN = [_, _, _, _, 10, _, 19, 26, 25, _, 40, _, 23]
SIX_DICE = [_, _, 9, _, _, 24, 8, 22, _, _, 24, _, _, 20, _, 22, 25, _]
DANISH = [_, _, _, _, 20, 18, 12, 22, 15, 24, _, _, _, 24, 80]


@pytest.mark.parametrize(
    ("position", "other", "words"),
    [
        (
            ("maxi", [MAXI_EARLY], (3, 4, 5, 5, 6, 6), 3, 7),
            (5, 5),
            "Go for Full house: you fill it 67% of the time. With 5 5 it is 17%.",
        ),
        (
            ("maxi", [MAXI_LATE], (2, 2, 2, 2, 4, 5), 2, 14),
            None,
            "scores more 31% of the time, but saved it is worth more later.",
        ),
        (
            ("german", [GERMAN], (2, 4, 5, 5, 6), 2),
            None,
            "ends in a scratch only 13% of the time. With 4 5 6 it is 36%.",
        ),
        (
            ("danish6", [SIX_DICE], (1, 1, 2, 3, 4, 4), 1),
            None,
            "1 2 3 4, which makes Small straight 36% of the time.",
        ),
        (
            ("danish5", [DANISH], (1, 1, 2, 3, 5), 1),
            None,
            "Either is fine. Just as good: Hold 1 1.",
        ),
        (
            ("german", [[_] * 13], (1, 1, 2, 4, 6), 3),
            None,
            "Chance is worth about 29 later, and would get only 14 now.",
        ),
    ],
)
def test_the_reason_is_the_largest_difference(position, other, words, qapp):
    assert said(game_at(*position), other).endswith(words)


def test_a_hold_that_makes_a_straight_often_is_no_long_shot():
    game = game_at("danish6", [SIX_DICE], (1, 1, 2, 3, 4, 4), 1)
    decision = advisor_for(game.rules).assess(game, Option(0, keep=(1, 2, 3, 4)))
    assert decision.is_mistake and decision.kind is not MistakeKind.LONG_SHOT


def test_the_hint_compares_with_what_is_held_and_never_with_a_stray_die():
    game = game_at("german", [[_] * 13], (1, 2, 5, 5, 5), 1)
    advisor = advisor_for(game.rules)
    assert advisor.hint(game).comparison.worse.option.field
    assert advisor.hint(game.hold({0, 1})).comparison.worse.option.keep == (1, 2)
