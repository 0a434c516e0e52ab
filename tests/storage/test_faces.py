from tests.playing import new_game
from tests.storage.matches import begun, rename
from yatzy.game import Match, Rename


def seat(store, *names):
    return store.save(begun(Match.new(new_game(players=names))))


def colours(store, *names):
    return tuple(face.colour for face in store.roster().faces(names))


def test_a_player_keeps_their_colour_in_any_seat_and_after_a_restart(store, open_store):
    seat(store, "Anna", "Ben")
    assert colours(open_store(), "Cy", "ben ", "Anna") == (2, 1, 0)


def test_two_at_one_table_never_share_a_colour(store):
    seat(store, *"ABCDEFGH"), seat(store, "Ida")
    assert (colours(store, "Ida"), colours(store, "Ida", "A")) == ((0,), (1, 0))
    assert sorted(colours(store, "Ida", *"ABCDEF", "Jo")) == list(range(8))


def test_a_colour_follows_a_new_name_but_not_a_merge(store):
    seat(store, "Anna", "Ben", "Ana")
    rename(store, "Ben", "Benjamin"), rename(store, "Ana", "Anna")
    assert colours(store, "Benjamin", "Anna") == (1, 0)


def test_a_new_name_in_one_game_leaves_the_player_their_colour(store):
    seat(store, "Anna", "Ben")
    store.save(seat(store, "Anna", "Ben").play(Rename(0, "Cy")))
    assert colours(store, "Cy", "Anna", "Ben") == (2, 0, 1)
