"""Explanations against plain enumeration, and their sentences against their own figures."""

import random
import re
from collections import defaultdict
from functools import cache
from typing import get_args

import numpy as np
import pytest

import yatzy
from tests.playing import altered, solo, with_open
from tests.strategy import slow
from tests.strategy.advising import advisor_for, after_throws, endgame
from yatzy import folders
from yatzy.advice.mistakes import MistakeKind, kinds_under
from yatzy.advice.reason import Point
from yatzy.advice.table_names import shipped_name
from yatzy.game import IllegalMove
from yatzy.strategy import Advisor, Option
from yatzy.strategy.analysis.bonus import BONUS, bonus_chances
from yatzy.strategy.analysis.comparison import Row
from yatzy.strategy.analysis.field_means import field_means, sampled_means
from yatzy.strategy.players.simulation import play
from yatzy.strategy.solving import tables
from yatzy.ui.text import lessons, reasons

GERMAN, MAXI = yatzy.ruleset("german"), yatzy.ruleset("maxi")


@pytest.fixture
def advisor():
    return advisor_for(GERMAN)


@pytest.fixture
def comparisons(advisor):
    return random_comparisons(advisor)


@cache  # a fixture for the whole module would run before the user's folders are out of reach
def random_comparisons(advisor):
    """The best move of some 160 positions beside another, picked at random."""
    rng, found = random.Random(0), []
    for seed in range(4):
        for step in advisor.review(play(advisor, ["easy"], seed)).steps:
            if step.decision:
                options = advisor.options(step.before)
                entries = [option for option in options if option.field]
                found.append(advisor.compare(step.before, rng.choice(options[:6] + entries[:3])))
    return found


def option_for(advisor, game, choice):
    return next(each for each in advisor.options(game) if choice in (each.field, each.keep))


@cache
def enumerated_ends(advisor, game, option):
    """{sheet after this turn's entry: chance}"""
    if option.field:
        return {slow.entered(game.sheet, game.dice)[option.field]: 1.0}
    ends = defaultdict(float)
    for dice, chance in slow.after(option.keep, game.rules.dice_count):
        thrown = altered(game, dice=dice, throws_made=game.throws_made + 1)
        for sheet, share in enumerated_ends(advisor, thrown, advisor.choose(thrown)).items():
            ends[sheet] += chance * share
    return ends


@pytest.mark.parametrize(("open_count", "throws"), [(13, 2), (7, 2), (3, 2), (2, 1)])
def test_ends_and_points_are_those_of_trying_every_throw(advisor, open_count, throws):
    game = after_throws(endgame(open_count, seed=1), throws, seed=1)
    game = altered(game)  # without its moves, it is quicker to look up
    for option in advisor.options(game)[:throws]:
        why, sheets = advisor.explain(game, option), enumerated_ends(advisor, game, option)
        ends = defaultdict(float)
        for sheet, chance in sheets.items():
            (field,) = sheet.entries.keys() - game.sheet.entries.keys()
            ends[field] += chance
        assert why.ends == pytest.approx(dict(ends))
        total = sum(sheet.total * chance for sheet, chance in sheets.items())
        assert game.sheet.total + why.now == pytest.approx(total)
        assert game.sheet.total + why.now + why.later == pytest.approx(option.expected_total)


def test_the_table_of_bonus_chances_agrees_with_visiting_every_state(advisor):
    games = [endgame(5, seed) for seed in range(12)]
    expert = advisor._expert
    states = np.array([expert.space.of(game.sheet) for game in games])
    exact, is_exact = advisor._explainer._from(states, budget=10**9)
    assert is_exact
    assert sum(0.05 < chance < 0.95 for chance in exact) >= 3
    assert bonus_chances(tables.read_shipped(GERMAN, BONUS), states) == pytest.approx(
        exact, abs=0.005
    )


@pytest.mark.parametrize("rules", yatzy.RULESET_IDS)
def test_every_solved_rule_set_has_its_table_of_bonus_chances(rules):
    rules = yatzy.ruleset(rules).one_column
    is_shipped = folders.resource("tables", shipped_name(rules, BONUS)).exists()
    assert is_shipped == (rules.has_bonus and not rules.saves_throws)


def test_under_house_rules_an_early_chance_of_the_bonus_is_called_an_estimate():
    game = solo(forced_order=True, bonus_at=42).throw((1, 1, 2, 3, 4))
    advisor = advisor_for(game.rules)
    assert advisor.hint(game).comparison.better.bonus_is_estimate
    late = with_open(solo(forced_order=True, bonus_at=42), "chance").throw((1, 1, 2, 3, 4))
    assert not advisor.hint(late).comparison.better.bonus_is_estimate


def test_with_saved_throws_the_parts_add_up_and_the_review_is_exact():
    advisor = advisor_for(yatzy.ruleset("maxi", forced_order=True))
    review = advisor.review(game := play(advisor, ["medium"], seed=2))
    assert review.start + review[0].luck + review[0].skill == pytest.approx(
        game.sheet.total, abs=0.01
    )
    spending = [step for step in review.steps if step.decision and step.before.throws_made > 3]
    assert spending
    for step in spending[:5]:
        why = advisor.explain(step.before, step.decision.made)
        assert sum(why.ends.values()) == pytest.approx(1)
        assert why.mean(lambda ending: ending.worth) == pytest.approx(why.worth, abs=0.001)
        assert why.saved <= step.before.throws_left


@pytest.mark.parametrize("rules", ["maxi", "colours"])
@pytest.mark.parametrize("open_count", [12, 1])
def test_under_maxi_and_colours_the_ends_and_the_points_add_up(rules, open_count):
    advisor = advisor_for(yatzy.ruleset(rules))
    game = after_throws(endgame(open_count, 1, rules), 1, seed=1)
    options = advisor.options(game)
    for option in [*options[:3], options[-1], next(each for each in options if each.field)]:
        why = advisor.explain(game, option)
        assert sum(why.ends.values()) == pytest.approx(1)
        assert game.sheet.total + why.now + why.later == pytest.approx(option.expected_total)
        # `later` is what is left over, so the endings must bear it out.
        assert why.mean(lambda ending: ending.worth) == pytest.approx(why.worth, abs=0.001)


def test_what_is_no_option_or_no_game_is_refused_with_its_cause(advisor):
    game = solo().throw((1, 2, 3, 4, 6))
    with pytest.raises(IllegalMove, match="no option"):
        advisor.explain(game, Option(0, keep=(5, 5)))
    with pytest.raises(TypeError, match="expected an Option"):
        advisor.explain(game, "chance")
    with pytest.raises(TypeError, match="expected a Game"):
        advisor.options("german")
    with pytest.raises(TypeError, match="must be a RuleSet"):
        Advisor("german")


def test_every_reason_speaks_for_the_better_move(comparisons):
    for comparison in comparisons:
        first, *rest = comparison.reasons
        if rest and rest[0].point == "otherwise":
            is_setback = first.point == "fewer_scratches"
            assert (first.chance < rest[0].chance) == is_setback
        for reason in comparison.reasons:
            if reason.point in ("too_cheap", "too_good_to_scratch"):
                assert reason.field == comparison.worse.option.field
                assert round(reason.price) > reason.points
            if reason.point == "the_most":
                assert reason.points == GERMAN.highest_points(comparison.better.option.field)


def test_sentences_are_whole(comparisons, qapp):
    assert set(reasons._templates(Option(0))) == set(get_args(Point))
    for comparison in comparisons:
        assert re.fullmatch(r"[A-Z\d][^{}−]+\.", told := reasons.told(comparison))
        assert "  " not in told and "None" not in told


@pytest.mark.parametrize(
    ("dice", "throws", "choice", "kind"),
    [
        ((3, 2, 2, 6, 4), 3, "chance", MistakeKind.EARLY_CHANCE),
        ((6, 5, 5, 5, 5), 3, "four_of_a_kind", MistakeKind.NEGLECTED_BONUS),
        ((3, 1, 2, 6, 6), 2, (2, 3, 6), MistakeKind.LONG_SHOT),
        ((1, 2, 3, 4, 5), 2, (2, 3, 4, 5), MistakeKind.GOOD_DICE_THROWN),
        ((2, 6, 6, 6, 1), 1, (2, 6, 6, 6), MistakeKind.WEAK_HOLD),
        ((3, 4, 4, 4, 6), 2, "fours", MistakeKind.EARLY_STOP),
        ((3, 6, 3, 2, 3), 3, "three_of_a_kind", MistakeKind.CHEAP_ENTRY),
        ((1, 2, 2, 4, 6), 3, "small_straight", MistakeKind.WRONG_SCRATCH),
        ((2, 3, 4, 5, 6), 3, "twos", None),  # mere oversight
    ],
)
def test_mistakes_are_sorted_into_kinds(advisor, dice, throws, choice, kind):
    game = solo()
    for _ in range(throws):
        game = game.throw(dice)
    decision = advisor.assess(game, option_for(advisor, game, choice))
    assert (decision.is_mistake, decision.kind) == (True, kind)


@pytest.mark.parametrize("kind", MistakeKind)
def test_each_lesson_has_an_example_that_the_solver_confirms(kind, qapp):
    advisor = advisor_for(GERMAN if kind in kinds_under(GERMAN) else MAXI)
    example = advisor.example(kind)
    decision = advisor.assess(example.position, example.worse.option)
    assert (decision.kind, decision.best) == (kind, example.better.option)
    assert decision.cost >= 1 and lessons.kind_lesson(kind, advisor.rules)


def test_without_a_bonus_no_advice_speaks_of_one(qapp):
    advisor = advisor_for(yatzy.ruleset("short"))
    kinds = kinds_under(advisor.rules)
    steps = advisor.review(play(advisor, ["easy"] * 4, seed=1)).mistakes
    assert {step.decision.kind for step in steps} <= {*kinds, None}
    said = [lessons.kind_name(kind) + lessons.kind_lesson(kind, advisor.rules) for kind in kinds]
    for comparison in [
        *map(advisor.example, kinds),
        *(advisor.compare(step.before, step.decision.made) for step in steps),
    ]:
        said += [lessons.situation(comparison.position), reasons.told(comparison)]
        said += [row.measure for row in comparison.rows]
    assert "bonus" not in " ".join(said).lower()


def test_throws_are_spent_too_freely_only_where_they_can_be_saved(advisor, qapp):
    assert advisor.example(MistakeKind.SPENT_THROWS) is None
    example = advisor_for(MAXI).example(MistakeKind.SPENT_THROWS)
    assert example.better.points < example.worse.points
    assert example.better.saved == 2
    assert "save" in reasons.told(example)


@pytest.mark.parametrize(("least", "label"), [(18, "3 or more Sixes"), (30, "5 Sixes")])
def test_an_upper_goal_is_told_in_dice(least, label, qapp):
    assert reasons.row_label(Row("field", 1, 0, "sixes", least), GERMAN) == label


def test_no_mean_is_more_than_its_field_can_score_however_small_the_sample():
    means = sampled_means(advisor_for(MAXI)._expert, 100)
    assert all(0 <= means[field] <= MAXI.highest_points(field) + 1e-9 for field in MAXI.fields)


@pytest.mark.parametrize("house_rules", [{}, {"bonus": 50, "bonus_at": 75}])
def test_maxis_shipped_means_add_up_to_its_total(house_rules):
    advisor = advisor_for(yatzy.ruleset("maxi", **house_rules))
    total = advisor.expected_total(solo("maxi", **house_rules))
    assert sum(advisor.field_means().values()) == pytest.approx(total, abs=1)


def test_perfect_plays_means_per_field_add_up_to_its_total(advisor):
    means = advisor.field_means()
    assert sum(means.values()) == pytest.approx(advisor.expected_total(solo()), abs=0.5)
    assert means["bonus"] == pytest.approx(field_means(advisor._expert)["bonus"], abs=0.4)


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:900], lambda data: data[:900] + bytes(99) + data[999:]],
)
def test_a_damaged_table_of_the_bonus_is_done_without(advisor, damage, tmp_path, monkeypatch):
    game, name = solo().throw((5, 5, 2, 1, 6)), shipped_name(GERMAN, BONUS)
    assert not advisor.hint(game).comparison.better.bonus_is_estimate
    (tmp_path / "damaged").write_bytes(damage(folders.resource("tables", name).read_bytes()))
    monkeypatch.setattr(folders, "resource", lambda *parts: tmp_path / "damaged")
    without = Advisor(GERMAN, _values=advisor._expert._values)
    assert without.hint(game).comparison.better.bonus_is_estimate
