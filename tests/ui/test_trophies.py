import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QLabel, QWidget

from tests.playing import new_game, turn, with_open
from tests.storage.matches import execute, id_of
from tests.trophies import ALIKE, dream_match, with_dice
from tests.window import Key, settle
from yatzy.folders import resource
from yatzy.game import Match
from yatzy.game.trophies import RIVALS, TROPHIES, earned
from yatzy.ui.pages.table.trophy_case import TrophyCase
from yatzy.ui.text import trophies as words

FORMATS = Path(__file__).parents[1] / "formats"


def case_of(you, qtbot, name):
    case = TrophyCase(you.context, id_of(you.store, name))
    qtbot.addWidget(case)
    case.show()
    settle()
    return case


def parts(case, prefix):
    settle()
    found = (each.objectName() for each in case.findChildren(QWidget))
    return [name.removeprefix(prefix) for name in found if name.startswith(prefix)]


def test_each_has_a_picture_and_a_name_of_its_own(qapp):
    files = {file.stem: file for file in resource("trophies").iterdir()}
    assert files.keys() == set(TROPHIES) - RIVALS.keys()
    assert all(QSvgRenderer(str(file)).isValid() for file in files.values())
    assert len({words.name(trophy) for trophy in TROPHIES}) == len(TROPHIES)


def test_a_trophy_appears_at_the_end_and_only_once(you, announced):
    for is_first in (True, False):
        game = with_open(new_game(), "yatzy", "chance")
        game = turn(turn(game, ALIKE, "yatzy"), (1, 2, 2, 4, 6), "yatzy")
        you.sit_at(Match.new(turn(game, (1, 2, 2, 4, 6), "chance")))
        assert not you.find("newTrophies")
        you.play_to_the_end()
        assert bool(you.find("newTrophies")) == is_first
    assert sum("Anna: New trophies: First Yatzy, First win" in each for each in announced) == 1


def test_eight_players_with_many_take_one_line_and_the_keyboard_opens_all(you):
    you.window.resize(800, 600)
    match = you.context.library.save(dream_match(list("ABCDEFGH")))
    you.sit_at(match)
    strip = you["newTrophies"]
    shown, more = strip.shown()
    assert strip.height() < 70
    assert list(shown) == list(range(8))
    assert sum(map(len, shown.values())) + more == 8 * len(earned(match)[0])
    strip.setFocus()
    you.press(Key.Key_Return)
    assert you.texts().count(words.task("served_straight")) == 8


def test_the_case_shows_those_won_with_their_game_and_three_to_go_for(you, qtbot):
    match = you.store.save(with_dice({"Anna": {"yatzy": ALIKE}, "Ben": {}}))
    case = case_of(you, qtbot, "Anna")
    assert parts(case, "trophy_") == ["win", "yatzy"]
    assert parts(case, "goal_") == [next(iter(RIVALS)), "straights", "bonus"]
    assert case.findChild(QLabel, "trophyCount").text() == f"2 of {len(TROPHIES)}"
    with qtbot.waitSignal(case.game_wanted) as wanted:
        qtbot.mouseClick(case.findChild(QWidget, "trophy_yatzy"), Qt.MouseButton.LeftButton)
    assert wanted.args == [match.id]
    you.context.library.delete(match.id)
    assert parts(case, "trophy_") == []


def test_an_open_case_fills_as_old_games_are_read(you, qtbot):
    you.store.save(with_dice({"Anna": {"yatzy": ALIKE}}))
    search = you.context.library.trophy_search
    search.stop()
    execute(you.store.folder, "UPDATE results SET trophies = NULL")
    case = case_of(you, qtbot, "Anna")
    assert parts(case, "trophy_") == []
    search.start()
    you.wait(lambda: not search.is_running)
    assert parts(case, "trophy_") == ["yatzy"]


@pytest.mark.parametrize(
    "file", ["version1/games.sqlite", "version2/games.sqlite", "version2/all.yatzy-backup"]
)
def test_an_older_history_earns_its_trophies_quietly(launch, home, file):
    if file.endswith("sqlite"):
        home.mkdir(exist_ok=True)
        shutil.copyfile(FORMATS / file, home / "games.sqlite")
    you = launch("--language", "en")
    library = you.context.library
    if file.endswith("backup"):
        you.wait(lambda: not library.trophy_search.is_running)
        library.restore(FORMATS / file)
        you.wait(library.history)
    you.wait(lambda: any(library.trophies.counts().values()))
    assert not (library.trophies.unread(1) or you.dialog or you.find("newTrophies"))
