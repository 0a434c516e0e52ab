from datetime import date

import pytest

from tests.playing import new_game
from yatzy.game import Mark, Match, Mode

ORDINARY = Match.new(new_game())
DAILY = Match.of_the_day(ORDINARY.game.rules, "Anna", date(2026, 3, 1))
PAD = Match.new(new_game(), pad=True)


def test_a_match_knows_its_mode():
    assert [match.mode for match in (ORDINARY, DAILY, PAD)] == [Mode.ORDINARY, Mode.DAILY, Mode.PAD]


@pytest.mark.parametrize(
    ("match", "ranks", "dice_count", "is_attempt"),
    [
        (ORDINARY, True, True, False),
        (ORDINARY.marked(Mark.HELPED), False, True, False),
        (ORDINARY.marked(Mark.SEEDED), False, False, False),
        (ORDINARY.marked(Mark.IMPORTED), False, False, False),
        (ORDINARY.marked(Mark.COPIED), False, False, False),
        (PAD, True, False, False),
        (DAILY, False, False, True),
        (DAILY.marked(Mark.HELPED), False, False, True),
        (DAILY.marked(Mark.IMPORTED), False, False, False),
        (DAILY.marked(Mark.COPIED), False, False, False),
    ],
)
def test_what_a_match_counts_for(match, ranks, dice_count, is_attempt):
    assert match.mode.can_rank(match.marks) is ranks
    assert match.mode.counts_for_fairness(match.marks) is dice_count
    assert match.mode.is_daily_attempt(match.marks) is is_attempt
