"""The instructions and the printed sheets."""

import re

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtPrintSupport import QPrinterInfo

import yatzy
from tests.desktop.tools import linux_only, run, tool
from tests.playing import finished_game, new_game
from tests.window import Key
from yatzy.ui.pages.instructions import example
from yatzy.ui.text import names


@pytest.mark.parametrize("rules", yatzy.RULESET_IDS)
def test_the_instructions_show_each_field_with_dice_and_their_points(you, rules):
    you.choose_sheet(rules)
    rules = yatzy.ruleset(rules)
    you.press(Key.Key_F1)
    text = you["instructionsText"].toPlainText()
    for field in rules.layout:
        points = rules.score(field.id, example(rules, field))
        assert points > 0
        assert re.search(rf"\n{names.row_name(field)}\n.*\n\ufffc\n{points}\n", text)
    assert ("bonus" in text) == rules.has_bonus
    assert ("joker" in text) == (rules.id == "american")
    assert ("Saved throws" in text) == ("nearly perfect" in text) == (rules.id == "maxi")
    assert ("At 78 it rises to 75" in text) == ("share a colour" in text) == (rules.id == "colours")


def test_the_sidebar_leads_to_a_chapter(you):
    you.press(Key.Key_F1)
    you.click("padChapter")
    top = you["instructionsText"].cursorForPosition(QPoint(20, 10))
    assert top.block().text() == "With real dice"


def test_the_instructions_follow_the_house_rules(you):
    you.sit_at(new_game(yatzy_points=70, extra_yatzy=40, bonus=0))
    you.press(Key.Key_F1)
    text = you["instructionsText"].toPlainText()
    assert re.search(r"\nYatzy\n.*70 points\n", text)
    assert ("earns 40 extra" in text, "joker" in text) == (True, True)
    assert "you get a bonus" not in text


@pytest.mark.parametrize("language", ["de", "nl"])
def test_the_print_dialog_fits_into_a_small_window(launch, language):
    you = launch("--language", language)
    you.window.resize(800, 600)
    you.menu("print")
    assert you.window.geometry().contains(you.dialog.geometry())


def save_pdf(you, path, subject, paper):
    you.menu("print")
    you["subject"].setCurrentText(subject)
    you["paper"].choose(paper)
    you.answer("Save as PDF…")
    you.choose_file(path)
    return run(tool("pdfinfo"), path), run(tool("pdftotext"), "-layout", path, "-")


@linux_only
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_games_sheet_is_one_page(you, tmp_path, paper):
    you.sit_at(finished_game("danish6", ["<b>Åse</b>", "Ben"]))
    info, text = save_pdf(you, tmp_path / "sheet.pdf", "This game's sheet", paper)
    assert re.search(rf"Pages: +1\n.*\({paper}\)", info, re.DOTALL | re.IGNORECASE)
    assert "<b>Åse</b>" in text
    assert re.search(rf"Total +{you.points('total', 0)} +{you.points('total', 1)}", text)


@linux_only
def test_two_blank_pads_have_the_fields_and_no_points(you, tmp_path):
    _, text = save_pdf(you, tmp_path / "pad.pdf", "Blank pad: American rules", "A4")
    assert text.count("Further Yatzys") == 2
    assert re.search(r"Total\s*$", text)


@linux_only
@pytest.mark.parametrize("rules", ["maxi", "colours"])
def test_eight_long_names_are_printed_whole(you, tmp_path, rules):
    players = [f"{letter * 12}-{letter * 27}" for letter in "WXZJQ"] + [
        "Å B C D E G H" * 3,
        "Ø",
        "Æ",
    ]
    you.sit_at(finished_game(rules, players))
    info, _ = save_pdf(you, tmp_path / "sheet.pdf", "This game's sheet", "A4")
    text = "".join(run(tool("pdftotext"), "-raw", tmp_path / "sheet.pdf", "-").split())
    assert re.search(r"Pages: +1\n", info)
    assert all(name.replace(" ", "") in text for name in players)


def test_the_printed_sheet_has_the_players_portraits(you):
    def printed():
        you.menu("print")
        picture = you["preview"].grab().toImage()
        you.answer("Cancel")
        return picture

    you.sit_at(finished_game("german", ["Anna", "Ben"]))
    before = printed()
    assert printed() == before
    you.context.library.edit_player("Anna", portrait="whale")
    assert printed() != before


def test_the_preview_follows_the_choice(you):
    you.sit_at(finished_game("german", ["Anna"]))
    you.menu("print")
    assert not you.find("pads")
    pictures = [you["preview"].grab().toImage()]
    for choice, index in (("subject", 1), ("subject", 2), ("pads", 1), ("paper", 1), ("paper", 0)):
        you[choice].setCurrentIndex(index)
        pictures.append(you["preview"].grab().toImage())
    assert len({bytes(picture.constBits()) for picture in pictures}) == 5


def test_without_a_printer_the_dialog_stays_and_says_so(you, monkeypatch):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    you.menu("print")
    you.answer("Print…")
    assert you.text("printFault").startswith("No printer is set up")
    assert you.dialog.focusWidget().text() == "Save as PDF…"
