from dataclasses import replace
from datetime import UTC, datetime, timedelta

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from tests.playing import new_game, played_out
from tests.storage.matches import begun, id_of, scored, unreviewed
from tests.window import Key, settle
from yatzy.game import Match
from yatzy.ui.pages.table.standings import StandingsView
from yatzy.ui.pages.table.standings_table import StandingsTable

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def play(you, totals, days_ago=0, **table):
    moment = datetime.now(UTC) - timedelta(days=days_ago)
    return you.store.save(replace(scored(totals, **table), started=moment, played=moment))


def rows(widget):
    shown = [each for each in widget.findChildren(StandingsTable) if each.isVisibleTo(widget)]
    return [row.accessibleName() for table in shown for row in table.findChildren(QPushButton)]


def next_option(you, name):
    you[name].setFocus()
    you.press(Key.Key_Down)


def test_it_opens_on_who_leads_this_year(you):
    for _ in range(2):
        play(you, {"Oma": 5, "Ben": 30}, days_ago=400)
    play(you, {"Oma": 55, "Ben": 30})
    play(you, {"Cy": 55})
    you.click("ourTable")
    assert you.text("leader") == "Oma leads this year"
    assert [row.partition("; Plays like")[0] for row in rows(you.window)] == [
        "1. Oma; Games: 1; Wins: 1; Last five: won",
        "2. Ben; Games: 1; Wins: 0; Last five: lost",
        "Cy; Games: 1; Wins: 0; Last five: alone",
    ]
    next_option(you, "period")
    assert you.text("leader") == "Ben leads overall"


def test_it_opens_on_a_period_that_has_games_and_narrows_to_a_sheet(you):
    you.menu("table")
    assert (you.text("leader"), you.find("period")) == ("No games yet", None)
    play(you, {"Oma": 55, "Ben": 30}, days_ago=400)
    play(you, {"Oma": 5, "Ben": 30}, days_ago=400, bonus=50)
    you.menu("table")
    assert you["period"].currentText() == "All time"
    assert you.text("leader") == "Ben and Oma share the lead"
    next_option(you, "standingsRules")
    assert you.text("leader").endswith("leads overall")


def test_a_row_leads_to_the_player_and_their_best_game_and_back_to_the_same_place(you):
    best = play(you, {"Oma": 115, "Ben": 30})
    play(you, {"Oma": 55, "Ben": 30}, bonus=50)
    you.menu("table")
    next_option(you, "period")
    you.press(Key.Key_Tab, Key.Key_Tab, Key.Key_Return)
    texts = you.texts()
    assert texts[texts.index("Oma") :][:6] == ["Oma", "Wins", "2", "Games: 2", "Best game", "115"]
    assert "2 won, 0 drawn, 0 lost" in texts
    assert you["playerRules"].count() == 2
    you.click("bestGame")
    assert you.model.match.id == best.id
    you.press(Key.Key_Escape, Key.Key_Escape)
    assert you["period"].currentText() == "All time"
    assert you[f"standing_{id_of(you.store, 'Oma')}"].hasFocus()


def test_the_standings_take_the_place_of_a_players_page(you):
    play(you, {"Oma": 55})
    you.visit("Oma")
    you.menu("table")
    assert you.text("back") == "« Start page"


def test_a_computers_figures_are_reached_from_a_players_page(you):
    play(you, {"Oma": 5, "Computer": 30}, levels=[None, "easy"])
    you.visit("Oma")
    next_option(you, "player")
    assert "1 won, 0 drawn, 0 lost" in you.texts() and not you.find("renamePlayer")


def test_the_keys_lead_to_the_standings_the_games_and_the_unfinished_games(you):
    play(you, {"Oma": 55})
    you.store.save(begun())
    you.press(Key.Key_T, modifier=CTRL)
    assert you.text("leader") == "Alone and against computers"
    you.press(Key.Key_G, modifier=CTRL)
    assert you.text("openGame") == "Show the sheet"
    you.press(Key.Key_G, modifier=CTRL | SHIFT)
    assert you.text("openGame") == "Resume"
    you.press(Key.Key_Return, Key.Key_Escape)
    assert you.text("openGame") == "Resume"


def test_the_records_have_each_sheets_high_scores_and_those_of_all_time(you):
    for _ in range(2):
        play(you, {"Oma": 55, "Ben": 30})
    play(you, {"Cy": 115}, bonus=50)
    you.menu("table")
    you.click("recordsTab")
    texts = you.texts()
    assert texts[texts.index("Most wins in a row") :][1:3] == ["Oma", "2"]
    assert "Cy" not in texts and "Are the dice fair?" in texts
    next_option(you, "recordRules")
    assert "Cy" in you.texts()


def test_trophies_are_counted_also_if_the_table_is_slow_to_appear(you, qtbot):
    play(you, {"Anna": 55, "Ben": 30})
    view = StandingsView(you.context)
    qtbot.addWidget(view)
    you.pause(100)
    view.show()
    count = len(you.store.trophies.won(id_of(you.store, "Anna")))
    assert count and rows(view)[0].endswith(f"Trophies: {count}")


def test_levels_come_from_reviews_in_the_background_and_narrow_tables_drop_columns(you, qtbot):
    you.store.save(played_out(Match.new(new_game(players=["Anna"]))))
    you.store.save(played_out(Match.new(new_game(players=["Ben"])), 1))
    view = StandingsView(you.context)
    qtbot.addWidget(view)
    view.resize(900, 600)
    view.show()
    assert rows(view)[0].endswith("Plays like: –; Trophies: –")
    you.wait(lambda: not unreviewed(you.store))
    count = len(you.store.trophies.won(id_of(you.store, "Ben")))
    assert rows(view)[1].endswith(f"Plays like: Beginner; Trophies: {count}")
    table = view.findChild(StandingsTable)
    assert list(table.spans()) == ["name", "games", "wins", "latest", "level", "trophies"]
    view.resize(300, 600)
    settle()
    assert list(table.spans()) == ["name", "wins"]
