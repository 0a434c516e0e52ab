import re
import shutil
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication, QTranslator
from PySide6.QtWidgets import QMenu

import translate
from tests.playing import new_game
from tests.window import Key
from yatzy.ui.text import names
from yatzy.ui.text.language import LANGUAGES, labelled, percent, use_language


def messages(file):
    """{(source, comment): its translations}; an unfinished one has none."""
    found = {}
    for message in ElementTree.parse(file).iter("message"):
        translation = message.find("translation")
        forms = [form.text for form in translation] or [translation.text]
        key = message.findtext("source"), message.findtext("comment", "")
        found[key] = [] if translation.get("type") or not all(forms) else forms
    return found


def places(text):
    return sorted(name for _, name, _, _ in Formatter().parse(text.replace("%n", "{n}")) if name)


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_string_in_the_code_is_translated_and_compiled(qapp, tmp_path, code):
    file = shutil.copy(translate.TRANSLATIONS / f"yatzy_{code}.ts", tmp_path / f"yatzy_{code}.ts")
    translate.update([file])
    compiled = QTranslator()
    assert compiled.load(str(translate.TRANSLATIONS / f"yatzy_{code}.qm"))
    for (source, comment), forms in messages(file).items():
        assert forms, f"{source!r} is not translated"
        assert all(places(form) == places(source) for form in forms), source
        assert compiled.translate("", source, comment, 2 if forms[1:] else -1) == forms[-1]
        assert not re.search("yahtzee|kniffel|yams", " ".join([source, *forms]), re.IGNORECASE)


@pytest.mark.parametrize(
    ("code", "cancel", "fields"),
    [
        ("de", "Abbrechen", "Einer, Dreierpasch, Kleine Straße, Full House, Chance"),
        ("da", "Annuller", "Enere, 3 ens, Lille straight, Hus, Chancen"),
        ("sv", "Avbryt", "Ettor, Tretal, Liten stege, Kåk, Chans"),
        ("nb", "Avbryt", "Enere, Tre like, Liten straight, Hus, Sjanse"),
    ],
)
def test_the_players_words_and_qts_own(qapp, code, cancel, fields):
    use_language(code)
    ids = ("ones", "three_of_a_kind", "small_straight", "full_house", "chance")
    assert ", ".join(map(names.built_in_fields().get, ids)) == fields
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == cancel


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_two_items_of_a_menu_share_a_key(launch, code):
    bar = launch("--language", code).window.menuBar()
    for menu in (bar, *bar.findChildren(QMenu)):
        keys = re.findall("&(.)", " ".join(action.text() for action in menu.actions()).lower())
        assert len(keys) == len(set(keys))


@pytest.mark.parametrize(("code", "text"), [("de", "Full: 25"), ("fr", "Full\u00a0: 25")])
def test_a_colon_is_set_as_the_language_has_it(qapp, code, text):
    use_language(code)
    assert labelled("Full", "25") == text


def test_a_new_language_leaves_the_game_as_it_is(you):
    you.sit_at(new_game().throw((5, 5, 2, 1, 6)).hold({0}))
    you.menu("language:da")
    assert you.text("turnDisplay") == "Anna\nKast 1 af 3\nRunde 1 af 13"
    you.press(Key.Key_Space)
    assert (you.game.throws_left, you.game.held) == (1, {0})


@pytest.mark.parametrize(
    ("share", "text"), [(0, "0%"), (0.001, "<1%"), (0.07, "7%"), (0.999, ">99%"), (1, "100%")]
)
def test_a_mere_chance_never_reads_as_a_certainty(qapp, share, text):
    use_language("en")
    assert percent(share) == text
