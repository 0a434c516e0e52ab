from random import Random

from yatzy.model.practice.improvement import Improvement


def test_a_trend_takes_ten_games_and_a_change_that_stands_out():
    assert Improvement.of([50] * 5 + [10] * 4).trend is None
    assert Improvement.of([50] * 5 + [10] * 5) == (30, 10, "better", -40)
    assert Improvement.of([10] * 10 + [20] * 10) == (20, 20, "worse", 10)
    assert Improvement.of([0] * 10).trend == "level"


def test_chance_alone_seldom_makes_a_trend():
    rng = Random(1)
    players = [[rng.gammavariate(5, 6) for _ in range(rng.randint(10, 40))] for _ in range(400)]
    assert sum(Improvement.of(games).trend != "level" for games in players) <= 20
