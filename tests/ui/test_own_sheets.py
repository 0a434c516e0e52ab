from dataclasses import replace

import pytest
from PySide6.QtWidgets import QLabel

import yatzy
from tests.playing import new_game
from tests.sheets import STAIRS, TWINS, disguised, finished, sheet
from tests.window import Key, opened
from yatzy.game import Write
from yatzy.model.settings import Seat
from yatzy.rules import Field, ruleset
from yatzy.rules.combinations import Flush
from yatzy.ui.pages.instructions import InstructionsPage
from yatzy.ui.text import names

OURS = sheet(STAIRS, TWINS, name="<i>Mum & Dad</i>")


def test_a_sheet_file_is_played_stored_and_listed_by_its_name(qapp, tmp_path):
    yatzy.write_sheet(OURS, path := tmp_path / "ours.yatzy-sheet")
    with opened("--rules", str(path), "--bonus", "20", "--reduce-motion") as you:
        you["player1"].setText("Anna")
        you.click("start")
        you.play_to_the_end()
        assert you.stored_game().rules == replace(OURS, bonus=20)
        you.store.save(finished(OURS))
        you.menu("table")
        you.click("recordsTab")
        choice = you["recordRules"]
        assert [choice.itemText(n) for n in range(2)] == [OURS.name, f"{OURS.name} (2)"]
        assert "&lt;i&gt;Mum &amp; Dad" in choice.toolTip()
        you.menu("newGame")
        you.click("gameOfTheDay")
        assert you.game.rules == ruleset("german")


@pytest.mark.parametrize(
    ("rules", "told", "untold"),
    [
        (OURS, [OURS.name, STAIRS.name, "3 faces in a row"], ["Several columns"]),
        (sheet(throws=2, bonus=0), ["up to 2 throws", "has none"], ["three throws", "a bonus of"]),
        (sheet(Field("no pay", Flush())), ["0 points", "share a colour"], ["are a full house"]),
        (
            ruleset("danish5", columns=(1, 3)),
            ["fills 2 columns", "×1 and ×3", "30 rounds"],
            ["Luck or skill", "chances of winning", "last 0"],
        ),
    ],
)
def test_the_instructions_follow_the_sheet(you, rules, told, untold):
    you.window.pages.open(lambda: InstructionsPage(rules), InstructionsPage)
    text = you["instructionsText"].toPlainText()
    assert [each for each in told + untold if each in text] == told


def test_columns_are_part_of_the_title(you):
    titles = [names.rules_title(ruleset("short", columns=each)) for each in ((1, 1), (1, 2))]
    assert titles[0].startswith("Short game · 2 column")
    assert titles[1] == "Short game · Columns ×1 ×2"


def test_a_head_start_is_remembered_for_equal_rules_and_scaled_for_others(you):
    fair, seats = you.context.setup.fair, [Seat("Anna"), Seat("Pip", "easy")]
    fair.choose(seats, OURS, [20, 10], set())
    assert fair.head_starts(seats, disguised(OURS)) == [20, 10]
    fair.choose(seats, ruleset("short"), [15, 10], set())
    assert fair.head_starts(seats, OURS) == [20, 10]
    assert fair.head_starts(seats, ruleset("german")) == [30, 0]
    fair.choose(seats, ruleset("german"), [0, 0], set())
    found = [fair.head_starts(seats, ruleset(id))[0] for id in ("german", "maxi", "short")]
    assert found == [0, 0, 15]
    fair.choose(seats, ruleset("short"), [20, 0], set())
    you.context.library.reread_roster()
    assert fair.head_starts(seats, ruleset("german")) == [0, 0]


def test_points_that_are_not_possible_lead_to_changing_the_rule(you):
    you.sit_at(new_game("danish5"), pad=True)
    for is_changed in (False, True):
        you.click_cell("small_straight")
        you.type("25")
        you.press(Key.Key_Return)
        if not is_changed:
            you.click("reprice")
            you.dialog.activateWindow()
            you.press(Key.Key_Return)
            assert you.text("prompt").startswith("Small straight now pays 25 points.")
        you.activate()
    assert you.stored_game().sheets[0].entries == {"small_straight": 25}
    you.assert_shows_the_model()
    you.menu("takeBack")
    you.menu("takeBack")
    assert you.stored_game().rules == ruleset("danish5")


def test_the_dialog_names_the_entry_in_the_way_and_changes_the_bonus(you):
    game = yatzy.Game.new(OURS, ["Anna", "Ben"]).play(Write(1, "stairs", 16))
    you.sit_at(game, pad=True)
    you.menu("reprice")
    you["fieldPoints"].setValue(20)
    you.answer("Change")
    assert you.dialog.findChild(QLabel, "repriceFault").text().startswith("Ben has 16 in <b>R&D")
    you["repriced"].choose(None)
    you["bonus"].setValue(50)
    you.answer("Change")
    assert (you.dialog, you.game.rules) == (None, replace(OURS, bonus=50))
