import pytest

import yatzy
from yatzy.game import LEVELS
from yatzy.game.head_start import even_head_starts, level_mean, usual_steps
from yatzy.game.sheet import MAX_HEAD_START


@pytest.mark.parametrize(
    ("means", "head_starts"),
    [
        ([231.4, 148.0, 205.5], (0, 85, 25)),
        ([200, 202], (0, 0)),
        ([10, 900], (MAX_HEAD_START, 0)),
        ([120], (0,)),
        ([], ()),
    ],
)
def test_head_starts_make_up_for_the_means_in_round_figures(means, head_starts):
    assert even_head_starts(means) == head_starts


def test_the_usual_steps_grow_with_the_sheet():
    assert usual_steps(yatzy.ruleset("german")) == (20, 40, 60, 100)
    assert usual_steps(yatzy.ruleset("maxi")) == (30, 60, 90, 150)


@pytest.mark.parametrize("id", yatzy.RULESET_IDS)
def test_every_level_has_a_mean_on_every_sheet_and_under_house_rules(id):
    easy, medium, expert, champion = (
        level_mean(yatzy.ruleset(id, strict_scratch=True), level) for level in LEVELS
    )
    assert 0 < easy < medium < expert == champion
