import json
from contextlib import closing
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

import yatzy
from tests.gallery import finish_layouts
from tests.window import LEFT, PLAIN, Key, locked, settle
from yatzy.rules import OWN
from yatzy.rules.combinations import Groups, LooseGroups, Run
from yatzy.storage.backup.making import back_up
from yatzy.storage.store import Store


@pytest.fixture
def you(you, monkeypatch):
    """On the sheets page, where no pause is long enough to begin a solve."""
    monkeypatch.setattr("yatzy.model.library.sheet_forecast._PAUSE_MS", 10**6)
    you.click("changeRules")
    return you


def pick(you, name, value):
    you[name].choose(value)
    you[name].activated.emit(you[name].currentIndex())
    settle()


def retype(you, name, text):
    you[name].setFocus()
    you[name].selectAll()
    you.press(Key.Key_Backspace)
    you.type(text)


def kept(you):
    return list(you.store.sheets.all().values())


def test_namesakes_are_numbered_in_the_list_and_among_the_blank_pads(you):
    you.reach("newSheet")
    retype(you, "sheetName", "Yacht")
    (id,) = you.store.sheets.all()
    assert [you[tab].accessibleName() for tab in ("yacht", id)] == ["Yacht", "Yacht (2)"]
    you.menu("print")
    assert you["subject"].findText("Blank pad: Yacht (2)") > 0


def test_a_familys_pad_is_made_chosen_and_remembered(you, launch):
    you.click("field_full_house"), you.click("sameFace")
    pick(you, "fieldCounts", "sum")
    retype(you, "fieldPoints", "10")
    retype(you, "fieldName", "Big house")
    you.reach("remove_field_chance"), you.reach("addField"), you.click("ownField")
    you.activate()
    assert (you["fieldName"].hasFocus(), you["fieldName"].selectedText()) == (True, "Our field")
    pick(you, "fieldNeeds", Run(3, 4))
    pick(you, "throwCount", 4)
    retype(you, "sheetName", "<b>A & B")
    you.click("useRules")
    rules = you.context.setup.rules
    house = rules.field("full_house")
    assert (house.name, house.essence) == ("Big house", (LooseGroups((3, 2)), "sum", 10))
    assert (rules.layout[-1].name, rules.layout[-1].combination) == ("Our field", Run(3, 4))
    assert (rules.id, rules.throws, "chance" in rules.fields) == (OWN, 4, False)
    assert you.text("rulesInForce").startswith("<b>A & B")
    you.quit()
    assert launch().context.setup.rules == rules
    assert launch("--rules", "yacht").context.setup.rules == yatzy.ruleset("yacht")


def test_a_sheet_is_an_own_one_only_while_house_rules_cannot_say_it(you):
    you.click("bonusLine")
    you["bonus"].setValue(50)
    pick(you, "columnCount", 2)
    varied = yatzy.ruleset("german", bonus=50, columns=(1, 1))
    assert (kept(you), you.settings.rules("german")) == ([], varied)
    pick(you, "diceCount", 6)
    (own,) = kept(you)
    assert (own.name, own.bonus_at, own.field("yatzy").groups) == ("Our sheet 1", 84, (6,))
    assert you.settings.rules("german") == yatzy.ruleset("german")
    pick(you, "diceCount", 5)
    assert (kept(you), you.settings.rules("german"), you["german"].isChecked()) == (
        [],
        varied,
        True,
    )
    you.reach("reset")
    assert you.settings.rules("german") == yatzy.ruleset("german")
    you.click("undoEdit")
    assert you.settings.rules("german") == varied


def test_a_long_name_gets_a_line_of_its_own(you):
    retype(you, "sheetName", "The pad from our summer house")
    finish_layouts()
    title = you["sheetName"]
    assert title.width() > title.fontMetrics().horizontalAdvance(title.text())


def test_escape_closes_the_open_line_before_it_leaves_the_page(you):
    you.click("field_chance")
    you.click("fieldName")
    you.press(Key.Key_Escape)
    assert (you.find("fieldName"), you["field_chance"].hasFocus()) == (None, True)
    you.press(Key.Key_Escape)
    assert you.find("start")


def test_fields_move_by_keys_and_by_dragging(you):
    you.click("field_chance")
    you.press(Key.Key_Up, Key.Key_Up, modifier=Qt.KeyboardModifier.AltModifier)
    assert kept(you)[0].lower_fields[-3:] == ("chance", "large_straight", "yatzy")
    you.press(Key.Key_Return, Key.Key_Tab, Key.Key_Tab)
    assert you["field_large_straight"].hasFocus()
    start, end = (you[n].mapTo(you.window, QPoint(9, 5)) for n in ("field_yatzy", "bonusLine"))
    QTest.mousePress(handle := you.window.windowHandle(), LEFT, PLAIN, start)
    QTest.mouseMove(handle, end)
    QTest.mouseRelease(handle, LEFT, PLAIN, end)
    assert (kept(you)[0].lower_fields[0], you.find("fieldName")) == ("yatzy", None)
    you.press(Key.Key_Delete)
    assert (kept(you)[0].yatzy, you["field_three_of_a_kind"].hasFocus()) == (None, True)


def test_a_sheet_that_cannot_be_played_says_why_and_is_kept(you):
    you.click("maxi"), you.reach("addField"), you.click("ownField")
    you.activate()
    assert "Saved throws are now off" in you.text("sheetNews")
    assert you.text("outlook") == "A sheet has room for 14 fields below the bonus."
    you.reach("remove_field_field")
    pick(you, "diceCount", 5)
    you.click("back"), you.click("changeRules"), you.reach(*you.store.sheets.all())
    assert you.text("outlook") == "No throw of this sheet's dice can fill the field “Three pairs”."
    assert not you["useRules"].isEnabled()
    pick(you, "diceCount", 6)
    assert kept(you)[0].field("five_of_a_kind").combination == Groups((5,))
    you.reach("houseRules"), you.reach("savedThrows")
    assert kept(you)[0].essence == yatzy.ruleset("maxi").essence


def test_deleting_the_chosen_sheet_can_be_undone(you):
    you.click("newSheet")
    you.type("Ours")
    you.click("useRules"), you.click("changeRules"), you.reach("deleteSheet")
    assert (kept(you), you.context.setup.rules.id) == ([], "german")
    you.click("undoEdit")
    assert (you.text("sheetName"), you.context.setup.rules.name) == ("Ours", "Ours")


def test_a_change_waits_while_the_database_is_locked(you):
    you.click("newSheet")
    with locked(you.store):
        you.type("X")
    you.context.library.retry()
    assert [rules.name for rules in kept(you)] == ["X"]


def test_the_mean_is_told_for_one_column_and_a_long_solve_beforehand(you, monkeypatch):
    monkeypatch.setattr("yatzy.model.library.sheet_forecast.solve_seconds", lambda rules: 31)
    you.click("danish6")
    assert "can take" not in you.text("outlook")
    pick(you, "throwCount", 2)
    assert ("can take about 30 second" in you.text("outlook")) and you["useRules"].isEnabled()
    you.click("back")
    monkeypatch.setattr("yatzy.model.library.sheet_forecast._PAUSE_MS", 0)
    you.click("changeRules")
    you.wait(lambda: you.text("outlook").endswith("Perfect play averages 246 points."))
    pick(you, "columnCount", 3)
    assert you.text("outlook").startswith("39 round")
    assert you.text("outlook").endswith("for several columns. One alone averages 246 points.")


def test_a_saved_sheet_opens_once_and_a_faulty_one_names_the_cause(you, tmp_path):
    you.click("yacht"), you.reach("saveSheet")
    you.choose_file(tmp_path / "pad")
    path = tmp_path / "pad.yatzy-sheet"
    you.window.files.open([path, path])
    settle()
    assert kept(you) == [replace(yatzy.ruleset("yacht"), id=OWN, name="Yacht")]
    assert you.find("deleteSheet")
    lower = [{"id": "royal", "run": 6}]
    path.write_text(json.dumps({"format": "yatzy-sheet", "version": 1, "lower": lower}))
    you.window.files.open([path])
    assert "can fill the field “Royal”" in you.text("message")


def test_a_restored_backup_brings_the_sheet_that_was_chosen(you, tmp_path):
    rules = replace(yatzy.ruleset("short"), id=OWN, name="Theirs")
    with closing(Store(tmp_path / "other")) as other:
        other.sheets.put({"theirs": rules})
    back_up(other.folder, path := tmp_path / "all.yatzy-backup", {"sheet_id": "theirs"})
    you.window.files.open([path])
    you.wait(lambda: you.find("message"))
    assert you.text("message").startswith("1 sheet")
    you.answer("Restore")
    you.wait(lambda: you.find("theirs"))
    assert you.context.setup.rules == rules
