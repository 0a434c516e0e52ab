"""An independent program referees random games and values their positions."""

import random

import numpy as np
import pytest

import yatzy
from tests.playing import solo
from tests.strategy.advising import advisor_for, by_move

theirs = pytest.importorskip("yatzy_solver")

VARIANTS = {
    "german": "american+no-bonus",
    "american": "american+forced-joker",
    "scandinavian": "yatzy-scandinavian",
}


def lucky_faces(rng, count):
    """Yatzys are common, so that the joker comes up."""
    return [rng.randint(1, 6)] * count if rng.random() < 0.3 else rng.choices(range(1, 7), k=count)


def our_move(action, field_of):
    kind, *words = action.split()
    return field_of[words[0]] if kind == "score" else tuple(int(w) for w in words if w != "-")


def refereed_turns(rules):
    """Each turn of 60 random games before its entry: the game, their notation, our field ids."""
    variant, rng = theirs.Variant(VARIANTS[rules]), random.Random(0)
    field_of = dict(zip(variant.categories, yatzy.ruleset(rules).fields, strict=True))
    for _ in range(60):
        game, referee = solo(rules), theirs.Game(variant)
        while not game.is_over:
            for _ in range(rng.randint(1, 3)):
                game = game.throw(lucky_faces(rng, 5))
            situation = variant.start_turn(referee.state, game.dice)
            situation = situation.replace("rolls 2", f"rolls {game.throws_left}")
            yield game, situation, field_of
            category = rng.choice([name for name in field_of if field_of[name] in game.choices])
            referee.score(game.dice, category)
            game = game.enter(field_of[category])
            assert game.sheet.total == referee.total


@pytest.mark.parametrize("rules", VARIANTS)
def test_random_games_and_every_position_between_turns_are_valued_alike(rules):
    """In one test, so that their solver runs once however the tests are shared out."""
    solver = theirs.Solver.build(theirs.Variant(VARIANTS[rules]))
    advisor = advisor_for(yatzy.ruleset(rules))
    for game, situation, field_of in refereed_turns(rules):
        expected = {
            our_move(action, field_of): game.sheet.total + value
            for action, value in solver.option_values(situation)
        }
        assert by_move(advisor.options(game)) == pytest.approx(expected, abs=0.001)
    if rules != "scandinavian":  # whose shipped table is rounded
        assert_same_between_turns(advisor._expert, solver)


def assert_same_between_turns(expert, solver):
    space, rules = expert.space, expert.space.rules
    upper_parts = {(None,) * 6: None}
    for index, field in enumerate(rules.upper_fields):  # one example for each set and sum
        grown = [
            (*c[:index], p, *c[index + 1 :])
            for c in upper_parts
            for p in (None, *rules.possible_points(field))
        ]
        kinds = {(*(p is None for p in c), min(63, sum(filter(None, c)))): c for c in grown}
        upper_parts = list(kinds.values())
    lower_parts = [
        (*(None if bits >> i & 1 else 0 for i in range(5)), in_yatzy, in_chance)
        for bits in range(32)
        for in_yatzy in (None, 0, 50)
        for in_chance in (None, 5)
    ]
    columns = [space.of(yatzy.Sheet(rules, part + (0,) * 7)) for part in upper_parts]
    filled = np.array([sum((p is not None) << i for i, p in enumerate(c)) for c in upper_parts])
    sums = np.array([min(63, sum(filter(None, part))) for part in upper_parts], np.uint16)
    for part in lower_parts:
        row = space.of(yatzy.Sheet(rules, (0,) * 6 + part)) // space.shape[1]
        lower = sum((points is not None) << i for i, points in enumerate(part, 6))
        armed = np.full(len(sums), bool(rules.extra_yatzy and part[5]))
        expected = solver.state_values((filled | lower).astype(np.uint32), sums, armed)
        np.testing.assert_allclose(
            expert.to_come(row * space.shape[1] + np.array(columns)), expected, atol=0.001
        )
