"""Random sheets within the limits, against the plain solver."""

import random
from dataclasses import replace

import numpy as np
import pytest

import yatzy
from tests.strategy import slow
from tests.strategy.advising import after_throws, by_move
from yatzy.advice import effort
from yatzy.game import LEVELS
from yatzy.rules import Field
from yatzy.rules.catalogue import UPPER, own_sheet
from yatzy.rules.combinations import Anything, Groups, LooseGroups, Run
from yatzy.strategy import Advisor
from yatzy.strategy.analysis.estimate import Estimate
from yatzy.strategy.players.expert import Expert
from yatzy.strategy.players.simulation import play
from yatzy.strategy.solving.solver import solve
from yatzy.strategy.solving.states import states_of

BARE = own_sheet(replace(yatzy.ruleset("short"), layout=UPPER))
ASKED = [Anything(), Groups((2,)), Groups((3, 2)), LooseGroups((2, 2)), Run(3), Run(5, start=2)]


def random_sheet(rng):
    dice = rng.choice([5, 5, 6])
    asked = rng.sample(ASKED, rng.randrange(3))
    asked += rng.choices([Groups((dice,)), LooseGroups((dice,))], k=rng.randrange(3))
    rng.shuffle(asked)
    lower = [
        Field(f"f{n}", each, rng.choice(["pips", "sum", None]), rng.choice([0, 0, 25, 150]))
        for n, each in enumerate(asked)
    ]
    rules = replace(
        BARE,
        dice_count=dice,
        throws=rng.randint(2, 4),
        layout=(*UPPER, *lower),
        bonus=rng.choice([0, 35, 200]),
        bonus_at=rng.randint(1, 21 * dice),
        further_steps=((3, 20), (9, 200))[: rng.choice([0, 0, 1, 2])],
        strict_scratch=rng.random() < 0.4,
        forced_order=rng.random() < 0.2,
    )
    has_extras = dice == 5 and rules.yatzy and rng.random() < 0.8
    return own_sheet(replace(rules, extra_yatzy=rng.choice([50, 200]) if has_extras else 0))


def late_sheet(rules, rng):
    """Two fields are open, and the upper sum is just below the bonus, as far as it can be."""
    open_ = rules.fields[-2:] if rules.forced_order else rng.sample(rules.fields, 2)
    entries, wanted = {}, rules.bonus_at - rng.randint(1, 9)
    for field in (field for field in reversed(rules.fields) if field not in open_):
        possible = rules.possible_points(field)
        if rules.field(field).face:
            entries[field] = max(points for points in possible if points <= max(wanted, 0))
            wanted -= entries[field]
        else:
            entries[field] = rng.choice([possible[0], possible[-1], possible[-1]])
    return yatzy.Sheet.filled(rules, entries)


def assert_solved(seed):
    rules = random_sheet(rng := random.Random(seed))
    advisor, sheet = Advisor(rules, _values=solve(rules)), late_sheet(rules, rng)
    game = slow.alone(yatzy.Game.new(rules, ["Anna"]), sheet)
    assert advisor.expected_total(game) == pytest.approx(slow.expected_total(sheet), abs=0.001)
    alike = game.throw((rng.randint(1, 6),) * rules.dice_count)
    for thrown in alike, after_throws(game, rules.throws, seed):
        expected = slow.perfect_turn(sheet).options(thrown.dice, thrown.throws_left)
        assert by_move(advisor.options(thrown)) == pytest.approx(expected, abs=0.001)
    return advisor


def assert_served(advisor, seed):
    game = play(advisor, LEVELS, seed)
    review = advisor.review(game)
    totals = [review.start + account.luck + account.skill for account in review]
    assert totals == pytest.approx([sheet.total for sheet in game.sheets], abs=0.01)
    duel = yatzy.Game.new(advisor.rules, ["Anna", "Ben"])
    assert advisor.win_chances(duel) == pytest.approx((0.5, 0.5))
    thrown = after_throws(duel, 1, seed)
    assert advisor.hint(thrown).best in advisor.options(thrown)


@pytest.mark.parametrize("seed", [0, 2, 3, 7, 8, 13, 24, 30])  # between them, every kind of rule
def test_a_random_sheet_is_solved_as_by_the_plain_solver(seed):
    assert_solved(seed)


def test_the_upper_section_alone_gets_levels_a_review_chances_and_a_hint():
    assert states_of(BARE).shape == (1, 64)  # no upper sums without a bonus
    assert_served(Advisor(BARE), seed=0)


def test_the_estimate_has_room_for_a_rich_sheet():
    lower = [Field(f"f{n}", Groups((2,)), "sum", 150) for n in range(8)]
    rules = own_sheet(replace(BARE, layout=(*UPPER, *lower)))
    expert = Expert(rules, solve(rules))
    start = np.array([expert.space.start])
    (points,) = Estimate.fitted(expert, sample=20).prospects(start)
    assert expert.to_come(start)[0] > 1400
    assert points @ np.arange(len(points)) == pytest.approx(expert.to_come(start)[0], rel=0.01)


@pytest.mark.parametrize("id", ["german", "danish6", "colours", "short"])
def test_the_effort_is_reckoned_from_the_states_that_the_solver_has(id):
    rules = yatzy.ruleset(id)
    thresholds = tuple(at for at, _ in rules.bonus_steps if rules.has_bonus)
    assert effort._upper_states(rules.dice_count, thresholds) == states_of(rules).shape[1]
