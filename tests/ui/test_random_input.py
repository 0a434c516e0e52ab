import pytest

from tests.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_random_input_breaks_nothing(launch, tmp_path, seed):
    (files := tmp_path / "files").mkdir()
    monkey = Monkey(launch(), seed, files)
    monkey.sit_down()
    for _ in range(300):
        monkey.step()
    assert monkey.seen["GamePage"] > 0  # each step checks itself, if it meets a game
