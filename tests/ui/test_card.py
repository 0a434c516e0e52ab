"""The pocket card's page, and the card on paper."""

import re
from dataclasses import replace

import pytest

import yatzy
from tests.desktop.tools import linux_only, run, tool
from tests.window import Key
from yatzy.advice.card import Card, Example, HoldPattern
from yatzy.rules.catalogue import own_sheet
from yatzy.ui.printing.paper import pdf_of
from yatzy.ui.printing.printed_card import PrintedCard

SHORT = yatzy.ruleset("short", bonus=35)


def open_card(you, rules):
    you.window.navigator.card(rules)
    you.wait(lambda: you.find("cardRule"))
    return you.window.pages.top.model.card


@linux_only
def test_the_card_is_made_read_and_saved(you, tmp_path):
    you.window.navigator.card(SHORT)
    you.wait(lambda: you.find("cardProgress") and you["cardProgress"].value())
    assert not you["printCard"].isEnabled()
    you.press(Key.Key_Escape)
    card = open_card(you, SHORT)
    assert not you.find("cardProgress")
    texts = you.texts()
    assert texts[texts.index("Chance") + 1] == str(card.prices["chance"])
    assert any(f"loses {card.loss:.1f} points a game" in text for text in texts)

    you.click("printCard")
    you.answer("Save as PDF…")
    you.choose_file(path := tmp_path / "card.pdf")
    text = run(tool("pdftotext"), "-layout", path, "-")
    assert re.search(rf"Chance +{card.prices['chance']}\b", text)
    sixes = [card.profit("sixes", 6 * count) for count in range(6)]
    row = re.search(r"Sixes((?: +[−+]?[\d.]+){6})", text)[1]
    assert list(map(float, row.replace("−", "-").split())) == sixes


def test_a_forced_order_keeps_the_holds_alone(you):
    open_card(you, yatzy.ruleset("short", forced_order=True))
    assert any("there is no field to choose" in text for text in you.texts())
    assert "Every die that shows a 1" in you.texts()
    assert not (you.find("cardPrices") or you.find("cardScratches"))


def test_several_columns_are_told_why_there_is_no_card(you):
    you.window.navigator.learn(rules=yatzy.ruleset("german", columns=(1, 2)))
    assert you.text("cardSummary").startswith("There is no pocket card for several columns")
    assert not you["openCard"].isEnabled()


@linux_only
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_longest_card_stays_on_one_page(qapp, tmp_path, paper):
    maxi = yatzy.ruleset("maxi")
    lower = [
        replace(row, name=f"<b>{n}</b>".ljust(40, "W")) for n, row in enumerate(maxi.layout[6:])
    ]
    rules = own_sheet(replace(maxi, layout=(*maxi.layout[:6], *lower)))
    holds = (HoldPattern("exact", ((1, 2, 3, 4, 5, 6),)),) * 10
    example = Example((1, 2, 3, 3, 3, 3), "threes", "chance")
    card = Card(rules, dict.fromkeys(rules.fields, 100), 2.5, 3.0, 300, example, holds, 1.25)
    (path := tmp_path / "card.pdf").write_bytes(pdf_of(PrintedCard(card), paper))
    info, text = run(tool("pdfinfo"), path), run(tool("pdftotext"), "-raw", path, "-")
    assert re.search(rf"Pages: +1\n.*\({paper}\)", info, re.DOTALL | re.IGNORECASE)
    assert all(row.name in "".join(text.split()) for row in lower)
    assert "loses 1.25 points" in " ".join(text.split())
