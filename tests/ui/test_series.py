"""Series in the window: the standing, the plan, the block and the paper."""

import re
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from tests.desktop.tools import linux_only, run, tool
from tests.playing import new_game
from tests.storage.matches import begun, scored
from tests.storage.test_series import ANNA, BEN, DRAW, series
from tests.ui.test_paper import save_pdf
from tests.window import Key, settle
from yatzy.game import Match, Write
from yatzy.game.series import Plan, Series
from yatzy.ui.pages.table.series_list import SeriesList

CHRISTMAS = Plan(games=3, name="<b>Christmas</b>")
ARGUMENTS = "--language", "en", "--reduce-motion"


def starting_with(you, totals):
    """The totals in the order of the turns."""
    names = you.game.players[you.game.starter :] + you.game.players[: you.game.starter]
    return {name: totals[name] for name in names}


def play(you, totals):
    """The open game, on to these totals."""
    for move in scored(starting_with(you, totals)).game.moves[len(you.game.moves) :]:
        you.model.play(move)
    settle()


def test_the_standing_survives_a_restart(launch):
    you = launch(*ARGUMENTS)
    you.start("Anna", "Ben")
    assert not you.find("standing")
    play(you, ANNA)
    you.click("rematch")
    for move in scored(starting_with(you, ANNA)).game.moves[:17]:
        you.model.play(move)
    assert you.game.round == 5
    you.quit()
    you = launch(*ARGUMENTS)
    you.click("resume")
    assert isinstance(you["standing"], QLabel)
    assert you.text("standing") == "Game 2 · 1 : 0 · 55 : 30 points"
    play(you, ANNA)
    assert you.text("standing") == "Game 2 · 2 : 0 · 110 : 60 points"
    assert you.text("seriesLead") == "Rematches: Anna leads 2 : 0"
    assert you.find("highScore") and not you.find("story")  # two pieces of news are enough


def test_a_planned_series_from_the_start_page_to_its_rematch(launch):
    you = launch(*ARGUMENTS)
    you.click("planSeries")
    assert you["seriesName"].visibleRegion().boundingRect() == you["seriesName"].rect()
    you["seriesLength"].choose(Plan(games=3))
    you["seriesName"].setText(f" {CHRISTMAS.name} ")
    you.press(Key.Key_Return)
    you.activate()
    assert you.text("rulesInForce") == "German rules · <b>Christmas</b>: 3 games, most points win"
    you.start("Anna", "Ben")
    assert (you.text("standing"), you.context.setup.plan) == ("Game 1 of 3", None)
    play(you, BEN)
    you.quit()

    you = launch(*ARGUMENTS)
    assert {"<b>Christmas</b>: Game 2 of 3", "Ben leads by 110"} <= set(you.texts())
    assert not you.find("resume")
    for first, looks in (("Anna", ["main", ""]), ("Carl", ["", "main"])):
        you["player1"].setText(first)
        assert [you[name].property("look") for name in ("playOn", "start")] == looks
    you["player1"].setText("Anna")
    you.click("player2")
    you.press(Key.Key_Return)  # which presses the brightest button
    play(you, ANNA)
    you.menu("newGame")
    assert you["playOn"].hasFocus()
    you.press(Key.Key_Return)
    needed = "Anna needs 86 more than Ben to win the series"
    assert you.text("standing") == f"Game 3 of 3 · 60 : 145 · {needed}"
    play(you, ANNA)
    assert you.text("result") == "Ben wins the series!"
    assert you.text("podium") == "No. 1: Ben, 175\nNo. 2: Anna, 115"
    assert you.text("story").endswith("The last game went to Anna.")
    ended = you.model.match
    you.click("rematch")
    assert you.model.match.series == Series(you.model.match.id, 1, ended.series.plan)


def test_the_dialog_plans_wins_and_takes_the_plan_back(you):
    for kind, plan in ((Plan(wins=3), Plan(wins=3)), (None, None)):
        you.click("planSeries")
        you["seriesKind"].choose(kind)
        you.answer("Done")
        assert you.context.setup.plan == plan


@pytest.mark.parametrize(
    ("games", "needed"),
    [
        ([ANNA], "One more win gives Anna the series"),
        ([ANNA, BEN], "The winner of this game takes the series"),
    ],
)
def test_a_deciding_game_says_so(you, games, needed):
    you.sit_at(series(you.store, Plan(wins=2), *games)[-1])
    you.click("rematch")
    assert you.text("standing").endswith(f"points · {needed}")


def test_a_tied_series_is_shared(you):
    you.sit_at(series(you.store, Plan(games=2), DRAW, DRAW)[-1])
    assert you.text("result") == "Anna and Ben share the series!"


def test_the_end_of_a_series_is_the_larger_celebration(launch, monkeypatch):
    you, effects = launch("--language", "en"), []
    monkeypatch.setattr(
        "yatzy.ui.pages.game.overlay.Overlay.play", lambda _, *shown: effects[-1].append(shown)
    )
    for match in series(you.store, Plan(games=2), ANNA, ANNA):
        you.context.library.delete(match.id)
        you.sit_at(replace(match, game=match.game.start.replay(match.game.moves[:-1])))
        effects.append([])
        you.model.play(match.game.moves[-1])
    assert 0 < len(effects[0]) < len(effects[1])


def test_the_standing_follows_a_correction_and_a_deleted_game(you):
    you.sit_at(Match.new(new_game(), pad=True))
    for game in range(2):
        for seat in range(2):
            for field in you.game.rules.fields:
                you.model.play(Write(seat, field, (20 - seat) * (field == "chance")))
        if not game:
            first = you.model.match.id
            you.menu("rematch")
    you.model.play(Write(1, "chance", 30))
    assert you.text("standing") == "Game 2 · 1 : 1 · 40 : 49 points"
    you.context.library.delete(first)
    assert you.text("standing") == "Game 1 · 0 : 1"


def test_resume_stays_the_last_unfinished_game_beside_a_series(you):
    (first,) = series(you.store, CHRISTMAS, ANNA)
    second = you.store.save(begun(first.rematch()))
    you.window.pages.top.arrive()
    assert (you.text("resume"), you.find("playOn")) == ("Play on", None)
    other = you.store.save(begun())
    for button, match in (("playOn", second), ("resume", other)):
        you.window.navigator.new_game()
        you.window.pages.top.arrive()
        settle()
        you.click(button)
        assert you.model.match.id == match.id


def test_a_series_comes_back_from_a_backup(you, tmp_path):
    games, library = series(you.store, CHRISTMAS, ANNA, BEN), you.context.library
    done = []
    library.back_up(tmp_path / "backup", {}).succeeded.connect(done.append)
    you.wait(lambda: done)
    for game in games:
        library.delete(game.id)
    assert you.context.series.under_way() is None
    library.restore(tmp_path / "backup")
    you.wait(lambda: you.find("playOn"))
    assert "Ben leads by 85" in you.texts()


def test_the_list_shows_a_page_at_a_time_and_starts_the_next_game(you, qtbot):
    newest = SeriesList(you.context, limit=1)
    qtbot.addWidget(newest)
    assert newest.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide)
    assert newest.isHidden()
    for _ in range(6):
        series(you.store, None, ANNA)
    last = series(you.store, CHRISTMAS, ANNA, BEN)[-1]
    qtbot.addWidget(blocks := SeriesList(you.context))
    assert len(blocks.findChildren(QLabel, "seriesTitle")) == 5
    blocks.findChild(QWidget, "earlierSeries").click()
    assert len(blocks.findChildren(QLabel, "seriesTitle")) == 7
    assert blocks.findChild(QWidget, "earlierSeries").isHidden()
    assert blocks.findChild(QLabel, "seriesGames").text() == (
        "Anna: 60 points, Wins: 1, Game 1: 55, Game 2: 5\n"
        "Ben: 145 points, Wins: 1, Game 1: 30, Game 2: 115"
    )
    blocks.findChild(QWidget, "playSeries").click()
    assert you.model.match.series == last.series._replace(number=3)


@linux_only
def test_thirty_games_of_eight_players_are_printed_on_one_page(you, tmp_path):
    totals = {f"Player {n}": 30 for n in range(1, 8)} | {"Åse": 115}
    match = scored(totals)
    for number in range(1, 31):
        plan = replace(CHRISTMAS, games=30)
        you.store.save(replace(match, id=f"g{number}", series=Series("g1", number, plan)))
    you.menu("print")
    subject = you["subject"].itemText(you["subject"].count() - 1)
    you.answer("Cancel")
    info, text = save_pdf(you, tmp_path / "series.pdf", subject, "A4")
    assert re.search(r"Pages: +1\n", info)
    assert (CHRISTMAS.name in text, text.count("115"), "Game 30" in text) == (True, 30, True)
    assert re.search(r"30 +3450", text)


@linux_only
def test_a_blank_pad_has_a_wide_column_for_each_of_six_games(you, tmp_path):
    you.menu("print")
    you["pads"].choose("games")
    you.answer("Save as PDF…")
    you.choose_file(tmp_path / "pad.pdf")
    words = run(tool("pdftotext"), "-bbox", tmp_path / "pad.pdf", "-")
    lefts = [float(x) for x in re.findall(r'xMin="([\d.]+)"[^>]*>Game<', words)]
    assert len(lefts) == 6
    assert (lefts[-1] - lefts[0]) / 5 / 72 * 25.4 > 20  # millimetres
