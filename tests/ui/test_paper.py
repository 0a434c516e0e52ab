"""The instructions and the printed sheets."""

import re

import pytest

import yatzy
from tests.desktop.tools import linux_only, run, tool
from tests.playing import finished_game
from tests.window import Key
from yatzy.ui.pages.instructions import example
from yatzy.ui.text import names


@pytest.mark.parametrize("rules", yatzy.RULESET_IDS)
def test_the_instructions_show_each_field_with_dice_and_their_points(you, rules):
    you.click(rules)
    rules = yatzy.ruleset(rules)
    you.press(Key.Key_F1)
    text = you["instructionsText"].toPlainText()
    for field in rules.layout:
        points = rules.score(field.id, example(rules, field))
        assert points > 0
        assert re.search(rf"\n{names.field_name(field.id)}\n.*\n\ufffc\n{points}\n", text)
    assert ("joker" in text) == (rules.id == "american")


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
def test_a_blank_pad_has_the_fields_and_no_points(you, tmp_path):
    _, text = save_pdf(you, tmp_path / "pad.pdf", "Blank pad: American rules", "A4")
    assert "Further Yatzys" in text
    assert re.search(r"Total\s*$", text)
