import re
from dataclasses import replace
from datetime import date, timedelta

from PySide6.QtGui import QGuiApplication

import yatzy
from tests.playing import new_game, played_out
from tests.storage.matches import rename, scored
from tests.strategy.advising import advisor_for
from tests.window import Key
from yatzy.game import Match

GERMAN = yatzy.ruleset("german")


def finish(you, *players, seed=0):
    return you.store.save(played_out(Match.new(new_game(players=players)), seed))


def open_the_days(you):
    you.menu("table")
    you.click("daysTab")


def after(you, text):
    texts = you.texts()
    return texts[texts.index(text) + 1 :]


def test_perfect_play_stands_beside_the_means_and_a_link_leads_to_the_learning_page(you):
    game = finish(you, "Anna").game
    you.store.save(Match.new(new_game().throw((1, 2, 3, 4, 5))))
    you.visit("Anna")
    you.wait(lambda: you.find("fieldMeans") and "…" not in you.texts())
    assert after(you, "Left unfinished")[0] == "1"
    own, perfect = game.sheet.entries["chance"], advisor_for(GERMAN).field_means()["chance"]
    assert after(you, "Chance")[:2] == [f"{own:.1f}", f"{perfect:.1f}"]
    you["learnPage"].click()
    assert (you["learnPlayer"].value, you["learnRules"].value) == ("Anna", GERMAN)


def test_a_player_is_renamed_and_then_merged(you):
    finish(you, "Ana")
    finish(you, "Anna", seed=1)
    you.visit("Ana")
    you.click("renamePlayer")
    you["newName"].setText(" ")
    assert (you.text("renameEffect"), you.dialog.answers[0].isEnabled()) == ("Type a name.", False)
    you["newName"].setText("Anni")
    you.press(Key.Key_Return)
    you.wait(lambda: not you.dialog)
    you.activate()
    assert you["player"].currentText() == "Anni"
    you.click("renamePlayer")
    you["newName"].setText("anna")
    assert you.text("renameEffect").startswith("All games of Anni become games of Anna.")
    you.answer("Merge")
    players = you.store.statistics.players()
    assert [(player.name, player.games) for player in players] == [("Anna", 2)]
    assert after(you, "Games")[0] == "2"


def test_the_days_results_the_streak_and_a_result_to_share(you):
    today = date.today()
    you.store.save(played_out(Match.of_the_day(GERMAN, "Anna", today - timedelta(days=1))))
    anna = you.store.save(played_out(Match.of_the_day(GERMAN, "Anna", today), 1))
    ben = you.store.save(played_out(Match.of_the_day(GERMAN, "Ben", today), 2))
    open_the_days(you)
    you.wait(lambda: you.context.advisor.is_idle)
    assert "Anna · 2 days in a row" in you.texts()
    assert after(you, "Ben")[0] == str(ben.game.sheet.total)
    target = you.context.daily.target(today, GERMAN)
    assert after(you, "Computer: Expert")[0] == str(target)
    you.click("copyResult")
    _, score, rounds, choices = QGuiApplication.clipboard().text().splitlines()
    assert score == f"{anna.game.sheet.total} points (expert: {target})"
    assert re.fullmatch("[🟩🟨🟥]{13}", rounds)
    assert re.fullmatch(r"\d+ of \d+ moves best · 2 days in a row", choices)
    you.activate()
    you["calendar"].setFocus()
    you.press(Key.Key_Left)
    assert "Ben" not in you.texts()


def test_a_shared_result_admits_to_help(you):
    you.store.save(played_out(Match.of_the_day(GERMAN, "Anna", date.today()).with_help(0)))
    open_the_days(you)
    you.wait(lambda: you.context.advisor.is_idle)
    you.click("copyResult")
    assert QGuiApplication.clipboard().text().splitlines()[1].endswith(") · with help")


def test_the_calendar_speaks_the_games_language(launch):
    you = launch("--language", "fi")
    open_the_days(you)
    you["calendar"].setCurrentPage(2026, 1)
    assert (you.text("month"), you["calendar"].locale().name()) == ("tammikuu 2026", "fi_FI")


def test_merging_opponents_is_warned_of_and_takes_more_than_enter(you):
    finish(you, "Anna", "Ben")
    you.visit("Anna")
    you.click("renamePlayer")
    you["newName"].setText("Ben")
    you.press(Key.Key_Return)
    assert you.text("renameEffect").startswith("These two have played against each other!")
    assert len(you.store.statistics.players()) == 2


def test_means_that_would_be_a_slow_estimate_are_not_called_perfect_play(you):
    you.store.save(played_out(Match.new(new_game("maxi", ["Anna"], bonus=50))))
    you.visit("Anna")
    you.wait(lambda: "Mean per field" in you.texts())
    assert after(you, "Field")[:2] == ["Mean", "Ones"]


def test_a_new_name_reaches_the_standing_and_a_game_without_a_move(you):
    match = scored({"Ana": 55, "Ben": 30})
    you.sit_at(replace(match, game=match.game.start.replay(match.game.moves[:-1])))
    you.model.play(match.game.moves[-1])
    you.menu("rematch")
    rename(you.context.library, "Ana", "Anna")
    assert you.game.players == ("Anna", "Ben")
    assert you.text("standing") == "Game 2 · 1 : 0 · 55 : 30 points"


def test_a_replayed_day_says_so_and_its_calendar_opens_on_that_day(you):
    day = date.today() - timedelta(days=1)
    first, again = (played_out(Match.of_the_day(GERMAN, "Anna", day)) for _ in range(2))
    for match, is_replay in [(first, False), (again, True)]:
        you.sit_at(you.store.save(match))
        you.wait(lambda: you["copyResult"].isEnabled())
        you.click("copyResult")
        told = (you.text("streak"), QGuiApplication.clipboard().text())
        assert ["Played again" in text for text in told] == [is_replay] * 2
    you.click("dailyCalendar")
    assert you["calendar"].day == day


def test_the_instructions_are_for_the_rules_being_practised(you):
    you.window.navigator.practice("Anna", yatzy.ruleset("danish5"))
    you.press(Key.Key_F1)
    assert "Danish rules, five dice" in you["instructionsText"].toPlainText()
