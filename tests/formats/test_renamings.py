"""A folder in which version 2 merged Ben into Benjamin and renamed Papa to Peter.

`before` and `after` are its backups from then.
"""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

import yatzy
from tests.model.conftest import context, shared_tables  # noqa: F401
from tests.storage.matches import scored
from yatzy.storage.backup.restoring import restore
from yatzy.storage.store import Store

FOLDER = Path(__file__).parent / "version2" / "renamed"
BEFORE, AFTER = (FOLDER / f"{name}.yatzy-backup" for name in ("before", "after"))
GERMAN = yatzy.ruleset("german")
SHEETS = [("Peter",), ("Benjamin",), ("Benjamin", "Benjamin (2)"), ("Benjamin", "Peter")]


@pytest.fixture
def upgraded(home):
    shutil.copytree(FOLDER, home)


def assert_is_whole(store):
    assert [game.players for game in store.history()] == SHEETS
    assert [store.load(game.id).game.players for game in store.history()] == SHEETS
    games = {player.name: player.games for player in store.statistics.players()}
    assert games == {"Benjamin": 4, "Peter": 2}
    assert [attempt.name for attempt in store.attempts()] == ["Peter"]
    answers = (store.practice.answers(name, GERMAN) for name in ("Benjamin", "", "Søren"))
    assert [[each.cost for each in own] for own in answers] == [[1.5], [2.5], [3.5]]
    assert (store.trouble, store.loss) == (None, None)


@pytest.mark.parametrize("backups", [[], [BEFORE], [AFTER], [BEFORE, AFTER, BEFORE]])
def test_the_database_opens_whole_and_its_own_backups_change_nothing(upgraded, home, backups):
    for path in backups:
        changes = restore(home, path)
        assert (changes.games, changes.renamed, changes.pairs) == ({"known": 5}, {}, [])
    with closing(Store(home)) as store:
        assert_is_whole(store)


def test_its_backup_restores_whole(home):
    restore(home, AFTER)
    with closing(Store(home)) as store:
        assert_is_whole(store)


def test_a_computer_that_has_the_two_apart_keeps_them_apart(home):
    restore(home, BEFORE)
    assert restore(home, AFTER).renamed == {"Papa": "Peter"}
    with closing(Store(home)) as store:
        assert store.history()[2].players == ("Benjamin", "Ben")


def test_another_computers_own_papa_stays(home):
    with closing(Store(home)) as store:
        duel = store.save(scored({"Ben": 5, "Benjamin": 30, "Papa": 55}, 9))
        restore(home, AFTER)
        assert store.load(duel.id) == duel


def test_colours_and_a_refusal_of_the_coach_move_out_of_the_settings(upgraded, context):  # noqa: F811
    library = context.library
    colours, portraits = zip(*library.roster.faces(["Peter", "Benjamin", "Oma"]), strict=True)
    assert (colours, len(set(portraits))) == ((5, 3, 7), 3)
    (unfinished,) = library.unfinished()
    context.game.open(library.load(unfinished.id))
    assert (library.load(unfinished.id).uncoached, context.settings.uncoached) == ({1}, [])
