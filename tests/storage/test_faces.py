from contextlib import closing

from tests.playing import new_game
from tests.storage.matches import begun, execute, rename
from yatzy.game import Match, Rename
from yatzy.game.face import PORTRAITS, Face
from yatzy.storage.backup.making import back_up
from yatzy.storage.backup.restoring import restore
from yatzy.storage.store import Store


def seat(store, *names):
    return store.save(begun(Match.new(new_game(players=names))))


def colours(store, *names):
    return tuple(face.colour for face in store.roster().faces(names))


def test_garbled_head_starts_are_none(store):
    seat(store, "Anna")
    execute(store.folder, "UPDATE players SET head_starts = '[6]'")
    assert store.roster().named("Anna").head_starts == {}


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


def test_the_first_sixteen_players_all_get_another_portrait(store):
    names = [f"Player {number}" for number in range(len(PORTRAITS))]
    for name in names:
        seat(store, name)
    assert tuple(store.roster().named(name).portrait for name in names) == PORTRAITS


def test_a_computer_is_a_robot_whoever_else_has_its_name(store):
    seat(store, "Pip")
    assert store.roster().faces(["Pip", "Anna"], ["easy", None])[0].portrait == "robot-easy"


def test_the_later_face_and_choices_stand_after_an_exchange_of_backups(store, tmp_path):
    def pass_on(source, target):
        back_up(source.folder, path := tmp_path / "all.yatzy-backup", {})
        restore(target.folder, path)

    seat(store, "Mikkel")
    with closing(Store(tmp_path / "other")) as other:
        pass_on(store, other)
        store.edit_player("Mikkel", [], portrait="pig")
        other.edit_player("Mikkel", [], colour=4, portrait="whale", head_starts={"german": 40})
        pass_on(store, other), pass_on(other, store)
        for roster in (store.roster(), other.roster()):
            assert roster.faces(["Mikkel"]) == (Face(4, "whale"),)
            assert roster.named("Mikkel").head_starts == {"german": 40}
