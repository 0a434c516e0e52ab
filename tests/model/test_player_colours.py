import pytest

from yatzy.model.player_colours import PlayerColours
from yatzy.model.settings import Settings


@pytest.fixture
def colours(qapp):
    return PlayerColours(Settings())


def test_a_player_keeps_their_colour_in_any_seat_and_after_a_restart(colours):
    colours.remember(["Anna", "Ben"])
    assert PlayerColours(Settings()).of(["Cy", "ben ", "Anna"]) == (2, 1, 0)


def test_two_at_one_table_never_share_a_colour(colours):
    colours.remember(list("ABCDEFGH"))
    colours.remember(["Ida"])
    assert (colours.of(["Ida"]), colours.of(["Ida", "A"])) == ((0,), (1, 0))
    assert sorted(colours.of(["Ida", *"ABCDEF", "Jo"])) == list(range(8))


def test_a_colour_follows_a_new_name_but_not_a_merge(colours):
    colours.remember(["Anna", "Ben", "Ana"])
    colours.rename("Ben", "Benjamin")
    colours.rename("Ana", "Anna")
    assert colours.of(["Benjamin", "Anna"]) == (1, 0)
