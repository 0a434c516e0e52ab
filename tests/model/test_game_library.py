import pytest

from tests.playing import solo
from tests.storage.matches import begun, scored
from tests.window import locked
from yatzy.game import Match
from yatzy.storage.database import FILE_NAME
from yatzy.storage.errors import Trouble


@pytest.mark.parametrize(
    "ask",
    [
        lambda library: library.unfinished(),
        lambda library: library.attempts(),
        lambda library: library.statistics.faces(),
        lambda library: library.load("an id"),
    ],
)
def test_damage_is_signalled_whatever_finds_it(context, qtbot, home, ask):
    home.mkdir(exist_ok=True)
    (home / FILE_NAME).write_bytes(b"no database" * 500)
    with qtbot.waitSignal(context.library.status_changed, timeout=0):
        ask(context.library)
    assert context.library.loss.set_aside.read_bytes().startswith(b"no database")


def test_trouble_is_signalled_and_saving_catches_up_by_itself(context, qtbot, heard):
    library = context.library
    context.game.open(Match.new(solo()))
    signals = heard(library, "status_changed")
    with locked(library._store):
        context.game.throw()
    assert (len(signals), library.trouble) == (1, Trouble.LOCKED)
    qtbot.waitUntil(lambda: len(signals) == 2)
    assert (library.trouble, library.waiting) == (None, ())


def test_a_deletion_is_signalled(context, heard):
    match = context.library.save(Match.new(solo().throw((1, 2, 3, 4, 5))))
    signals = heard(context.library, "deleted")
    assert context.library.delete(match.id)
    assert (signals, context.library.unfinished()) == ([("deleted", match.id)], [])


def test_a_finished_game_is_backed_up_soon_and_on_closing(context, qtbot):
    library, backups = context.library, context.library._store.backups
    library.schedule._delay.setInterval(0)
    library.save(scored({"Anna": 5}))
    qtbot.waitUntil(lambda: bool(backups.all()))
    library.save(begun())
    library.close()
    assert [backup.games for backup in backups.all()] == [1]  # there is one of today
    library.save(scored({"Anna": 30}))
    library.close()
    assert [backup.games for backup in backups.all()] == [3]
