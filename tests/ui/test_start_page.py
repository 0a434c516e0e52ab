from datetime import date, timedelta

import pytest
from PySide6.QtCore import QLocale, QTimer
from PySide6.QtGui import QAction

from tests.playing import new_game, played_out
from tests.window import Key, settle
from yatzy.game import Match, Mode
from yatzy.rules import RULESET_IDS
from yatzy.ui.text import language


def have_played(you, *names, games=1):
    for seed in range(games):
        you.store.save(played_out(Match.new(new_game(players=names)), seed))
    you.menu("newGame")


def test_a_name_and_three_keys_reach_the_first_throw(you):
    you.type("Anna")
    you.press(Key.Key_Return, Key.Key_Return, Key.Key_Space)
    assert (you.game.players, you.game.rules.id, you.game.throws_left) == (("Anna",), "german", 2)


def test_tab_leads_from_name_to_name(you):
    you.type("Anna")
    you.press(Key.Key_Tab)
    you.type("Ben")
    you.press(Key.Key_Enter)
    assert you.game.players == ("Anna", "Ben")


@pytest.mark.parametrize("names", [("", " Bo  Ek "), (" Bo  Ek ", " ")])
def test_either_field_left_empty_gives_a_solo_game(you, names):
    you.start(*names)
    assert you.game.players == ("Bo Ek",)


@pytest.mark.parametrize(
    ("names", "field", "message"),
    [
        (("", " "), 1, "Type a name"),
        (("Anna", "ANNA "), 2, "same name"),
        (("", "x" * 41), 2, "at most 40"),
    ],
)
def test_a_name_that_will_not_do_gets_a_hint_at_its_field(you, names, field, message):
    you.start(*names)
    assert message in you.text(f"fault{field}")
    assert (you.dialog, you.window.navigator.has_game, you[f"player{field}"].hasFocus()) == (
        None,
        False,
        True,
    )
    you.type("!")
    assert not you.find(f"fault{field}")


def test_eight_seats_mix_people_and_computers(you):
    for _ in range(6):
        you["addPlayer"].click()
    assert not you.find("addPlayer")
    for number, name in enumerate(("Anna", "", "Cleo", "Dan", "pip", "", "Gus", "Hal"), 1):
        you[f"player{number}"].setText(name)
    you["addComputer"].click(), you["addComputer"].click()
    assert not you.find("addComputer")
    you["level2"].choose("easy")
    you["level6"].choose("champion")
    assert you["player2"].placeholderText() == "Bobo"
    you.click("start")
    assert you.game.players == ("Anna", "Bobo", "Cleo", "Dan", "pip", "Zenit", "Gus", "Hal")
    assert you.model.match.levels == (None, "easy", None, None, None, "champion", None, None)


def test_a_removed_seat_lets_the_others_move_up(you):
    assert not you.find("removePlayer2")
    you.click("addPlayer")
    you.click("addPlayer")
    you.seat_computer(3, "easy")
    for number, name in enumerate(("Anna", "Ben", "", "Dan"), 1):
        you[f"player{number}"].setText(name)
    you.click("removePlayer2")
    assert not you.find("player4")
    you.click("start")
    assert (you.game.players, you.model.match.levels) == (
        ("Anna", "Pip", "Dan"),
        (None, "easy", None),
    )


def test_known_names_are_offered_but_never_forced(you):
    have_played(you, "Anna", "Anton")
    you.type("an")
    assert offered(you) == ["Anna", "Anton"]
    you.press(Key.Key_Down, Key.Key_Return)
    assert (you.text("player1"), you.window.navigator.has_game) == ("Anna", False)
    you.activate()
    you.press(Key.Key_Tab)
    you.type("An")
    assert offered(you) == ["Anton"]
    you.press(Key.Key_Return)
    assert (you.game.players, you.dialog) == (("Anna", "An"), None)


def test_an_emptied_name_field_offers_nothing(you):
    have_played(you, "Anna", "Ben")
    you.type("a")
    you.press(Key.Key_Backspace)
    assert (you.text("player1"), you.dialog) == ("", None)


def offered(you):
    model = you.dialog.model()
    return sorted(model.index(row, 0).data() for row in range(model.rowCount()))


def test_the_score_pad_waits_for_the_arrow_and_for_one_game(you):
    you.type("Anna")
    you.click("addComputer")
    you.click("scorePad")
    assert not you.window.navigator.has_game
    assert you.text("seatLine2").startswith("Sits out")
    you.click("start")
    assert (you.model.match.mode, you.game.players) == (Mode.PAD, ("Anna",))
    you.menu("newGame")
    you.click("start")
    assert you.model.match.mode is Mode.ORDINARY


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_the_names_the_rules_and_the_arrow_show_in_the_smallest_window(launch, code):
    you = launch("--language", code, "--reduce-motion")
    you.start("Anna", "Ben")
    you.click("throw")
    you.menu("newGame")
    you.seat_computer(2, "easy")
    you.window.resize(800, 600)
    settle()
    for name in ("resume", "player1", "player2", "known1", "changeRules", "start", "instructions"):
        assert you[name].visibleRegion().boundingRect() == you[name].rect(), name
    you.click("changeRules")
    for name in (*RULESET_IDS, "useRules"):
        assert you[name].visibleRegion().boundingRect() == you[name].rect(), name


def test_house_rules_set_what_a_yatzy_pays(you):
    you.click("changeRules"), you.click("danish5")
    you.click("useRules")
    assert you.text("rulesInForce") == "Danish rules, five dice · one game"
    you.click("changeRules"), you.click("german")
    you.click("field_yatzy")
    you["fieldPoints"].setValue(60)
    you.reach("houseRules")
    you["extraYatzy"].setValue(100)
    you.click("useRules")
    assert "Further Yatzys pay 100" in you.text("rulesInForce")
    you.start("Anna")
    assert you.game.rules == new_game(yatzy_points=60, extra_yatzy=100).rules


def test_one_click_seats_a_computer(you):
    you.type("Anna")
    you.click("addComputer")
    assert "plans little ahead" in you.text("seatLine2")
    you.press(Key.Key_Return)
    assert (you.game.players, you.model.match.levels) == (("Anna", "Rollo"), (None, "medium"))


def test_a_name_field_swallows_no_shortcut_of_the_menus(you):
    """Qt takes the keys for editing from the desktop, so these are those of them all."""
    editing = {"Ctrl+" + key for key in "ABCDEFHKUVWXYZ"} - {"Ctrl+Z"}  # nothing to take back here
    actions = you.window.menuBar().findChildren(QAction)
    assert editing.isdisjoint(action.shortcut().toString() for action in actions)


def test_names_rules_and_size_are_remembered(launch):
    you = launch()
    you.window.resize(you.window.width(), you.window.height() - 30)
    height = you.window.height()
    you.start("Søren", 'a,"b" @;=', rules="danish6")
    you.window.close()
    you.quit()
    you = launch()
    assert (you.text("player1"), you.text("player2")) == ("Søren", 'a,"b" @;=')
    assert (you.context.setup.rules_id == "danish6", you.window.height()) == (True, height)


def test_options_on_the_command_line_count_for_that_run_only(launch):
    you = launch("--rules", "danish6", "--language", "de", "--players", "Anna", "Ben")
    assert (you.game.rules.id, you.game.players) == ("danish6", ("Anna", "Ben"))
    assert you.text("throw") == "Würfeln"
    you.quit()
    you = launch()
    assert (you.text("rulesInForce"), you.settings.language) == ("German rules · one game", "")


@pytest.mark.parametrize(
    ("system", "rules", "first_seat"),
    [
        ("da_DK", "danish5", "Spiller 1"),
        ("de_AT", "german", "Spieler 1"),
        ("sv_SE", "scandinavian", "Spelare 1"),
        ("nn_NO", "scandinavian", "Spiller 1"),
        ("fi_FI", "scandinavian", "Pelaaja 1"),
        ("nl_BE", "american", "Speler 1"),
        ("fr_FR", "german", "Joueur 1"),
        ("it_IT", "german", "Player 1"),
    ],
)
def test_the_first_start_follows_the_system(launch, monkeypatch, system, rules, first_seat):
    monkeypatch.setattr(language.QLocale, "system", lambda: QLocale(system))
    you = launch()
    assert (you.context.setup.rules_id, you["player1"].accessibleName()) == (rules, first_seat)


@pytest.mark.parametrize(("chosen", "rules"), [("sv", "scandinavian"), ("en", "danish5")])
def test_a_chosen_language_brings_its_rules_if_it_has_any(launch, monkeypatch, chosen, rules):
    monkeypatch.setattr(language.QLocale, "system", lambda: QLocale("da_DK"))
    assert launch("--language", chosen).context.setup.rules_id == rules


def test_house_rules_are_remembered_played_and_explained(you, launch):
    you.click("changeRules"), you.click("houseRules")
    you.click("forcedOrder")
    you.reach("suggestion"), you.reach("bonusLine")
    you["bonus"].setValue(100)
    you.click("useRules")
    you.quit()
    you = launch("--language", "en")
    you.start("Anna")
    assert you.game.rules == new_game(bonus=100, bonus_at=42, forced_order=True).rules
    you.press(Key.Key_F1)
    text = you["instructionsText"].toPlainText()
    assert ("Bonus 100 at 42" in text, "top to bottom" in text) == (True, True)


def test_the_short_sheet_has_a_threshold_only_with_a_house_bonus(you):
    you.click("changeRules"), you.click("short"), you.click("bonusLine")
    you["bonus"].setValue(20)
    you.click("houseRules"), you.click("forcedOrder"), you.reach("suggestion")
    you.reach("remove_bonusLine")
    you.click("useRules")
    assert you.context.setup.rules == new_game("short", forced_order=True).rules


def test_the_instructions_lead_back_to_what_was_typed(you):
    you.type("Anna")
    you.choose_sheet("danish6")
    you.click("instructions")
    assert "Two triples" in you["instructionsText"].toPlainText()
    you.click("back")
    assert you.text("player1") == "Anna"


def test_unusable_settings_read_as_the_defaults(launch, home):
    home.mkdir()
    (home / "settings.ini").write_text(
        '[General]\nseats=[1]\nrules_id=\\"swiss\\"\ntext_size=7\ngeometry=\\"ø\\"\n'
        'language=\\"xx\\"\nhouse_rules={\\"german\\":5}\n',
        encoding="utf-8",
    )
    you = launch()
    you.start("Anna")
    assert (you.game.rules, you.settings.text_size) == (new_game().rules, 100)


def daily_state(you):
    return you["gameOfTheDay"].accessibleDescription()


def test_the_game_of_the_day_is_the_same_for_all_and_counts_once(launch):
    you, dice = launch("--language", "en", "--reduce-motion"), []
    for name in ("Ben", "Anna"):
        you.menu("newGame")
        you["player1"].setText(name)
        assert daily_state(you) == f"{name} has not played it yet."
        you.click("gameOfTheDay")
        you.click("throw")
        dice.append(you.faces())
    assert dice[0] == dice[1]
    you.menu("newGame")
    assert daily_state(you) == "Anna has begun it."
    you.click("gameOfTheDay")
    assert you.game.throws_left == 2
    you.play_to_the_end()
    total = you.game.sheet.total
    assert you.text("highScore").startswith("Game of the day ")
    you.menu("newGame")
    assert daily_state(you) == f"Anna scored {total}."
    you.click("gameOfTheDay")
    assert f"It brought {total} points" in you.text("message")


def test_the_sheets_are_shown_one_by_one_and_going_back_changes_nothing(you):
    you.click("changeRules")
    shown = set()
    for rules_id in RULESET_IDS[1:]:
        you.press(Key.Key_Down)
        assert (you[rules_id].isChecked(), you[rules_id].hasFocus()) == (True, True)
        shown.add(you.text("rulesLine"))
    assert len(shown) == len(RULESET_IDS) - 1
    you.click("short")
    lines = [you[name].accessibleName() for name in ("upperLine", "bonusLine", "field_yatzy")]
    assert lines == ["Ones to Sixes: pips", "Bonus: none", "Yatzy: 50"]
    you.press(Key.Key_Escape)
    assert you.text("rulesInForce") == "German rules · one game"


def test_a_new_text_size_does_not_bring_an_old_name_back(you):
    you.start("Ana", "Ben")
    you.menu("text_size:125")
    you.model.rename(0, "Anna")
    you.menu("newGame")
    assert you["player1"].text() == "Anna"


def test_the_game_of_the_day_is_new_after_midnight(you, monkeypatch):
    class Tomorrow(date):
        @classmethod
        def today(cls):
            return date.today() + timedelta(days=1)

    you["player1"].setText("Anna")
    you.click("gameOfTheDay")
    you.click("throw")
    you.menu("newGame")
    assert daily_state(you) == "Anna has begun it."
    for module in ("model.play.daily_game", "ui.pages.start.daily_entry"):
        monkeypatch.setattr(f"yatzy.{module}.date", Tomorrow)
    you["gameOfTheDay"].parent().findChild(QTimer).setInterval(0)
    you.wait(lambda: daily_state(you) == "Anna has not played it yet.", seconds=10)
