"""What must hold on every page and dialog. A tour is slow, so each one serves several checks."""

import os
import re
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QFontDatabase, QFontInfo
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QScrollBar,
    QWidget,
)

import translate
from tests import gallery
from tests.desktop.tools import linux_only
from tests.ui.test_accessibility import name_of
from tests.ui.test_languages import messages
from tests.window import settle
from yatzy.game import LEVELS
from yatzy.game.rivals import rival_name
from yatzy.ui.dice.die import Die
from yatzy.ui.pages.review.chart import CourseChart
from yatzy.ui.sheet.view import SheetView
from yatzy.ui.widgets.labels import FittedLabel

CONTROLS = QAbstractButton | QAbstractSlider | QComboBox | QLineEdit | CourseChart | SheetView


def tab_stops(you):
    start, stops = QApplication.focusWidget(), []
    while not stops or stops[-1] not in stops[:-1]:
        (you.dialog or you.window).focusNextChild()
        stops.append(QApplication.focusWidget())
    if start:
        start.setFocus()
    return stops


def unnamed_or_out_of_reach(you):
    front = you.dialog or you.window.centralWidget()
    if isinstance(front, QMenu | QFileDialog):
        return
    front.activateWindow()
    settle()
    stops = tab_stops(you)
    for widget in front.findChildren(QWidget):
        own = not isinstance(widget, QScrollBar) and not widget.objectName().startswith("qt_")
        if own and isinstance(widget, CONTROLS) and widget.isVisible():
            is_grouped = isinstance(widget, QAbstractButton) and widget.autoExclusive()
            by_arrows = is_grouped and any(stop.parent() is widget.parent() for stop in stops)
            reached = widget in stops or by_arrows or isinstance(widget, Die)
            if not ((reached or not widget.isEnabled()) and re.search(r"\w", name_of(widget))):
                yield widget


def words_shown(you):
    for widget in you.window.findChildren(QWidget):
        text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
        text = f"{text} {widget.accessibleName()}".replace("&", "") * widget.isVisible()
        for word, is_cut in re.findall(r"([^\W\d]{2,})(\u200d?…)?", text):
            if not (is_cut and any(word in name for name in gallery.NAMES)):
                yield word


def german_words():
    known = {
        "Yatzy",
        "A4",
        *map(rival_name, LEVELS),  # they are the same in every language
        "ValueError: an example",
        "gallery.py",
        "errors.log",
        "games.yatzy-backup",
        *gallery.NAMES,
    }
    german = messages(translate.TRANSLATIONS / "yatzy_de.ts")
    known |= {form for forms in german.values() for form in forms}
    known |= {QLocale("de").monthName(month) for month in range(1, 13)}
    return {word for text in known for word in re.findall(r"[^\W\d]+", text.replace("&", ""))}


def test_nothing_is_clipped_and_every_control_has_a_name_and_is_reached_by_tab(
    qtbot, shared_tables
):
    faults = []
    for scene, you in gallery.tour("sv", "dark", 100):
        faults += [(scene, "clipped", each) for each in gallery.clipped(you.window)]
        faults += [(scene, "control", repr(each)) for each in unnamed_or_out_of_reach(you)]
    assert faults == []


def test_nothing_is_clipped_at_200_percent_and_every_word_comes_from_the_translations(
    qtbot, shared_tables
):
    faults, vocabulary = [], german_words()
    for scene, you in gallery.tour("de", "dark", 200):
        faults += [(scene, "clipped", each) for each in gallery.clipped(you.window)]
        if scene not in ("open", "about"):  # Qt's own words, and paths
            faults += [(scene, "word", each) for each in set(words_shown(you)) - vocabulary]
    assert faults == []


@pytest.fixture(scope="module")
def usual_family(qapp):
    return QFontInfo(QFontDatabase.systemFont(QFontDatabase.GeneralFont)).family()


@pytest.fixture(params=gallery.FONTS)
def family(request, qapp):
    """Each common font. Without it a test is skipped, except in CI, which must have it."""
    folder = os.environ.get("YATZY_TEST_FONTS")  # with fonts that are not installed
    pattern = re.compile(request.param.replace(" ", "") + r"-(Regular|Bold)\.ttf")
    for file in Path(folder).rglob("*.ttf") if folder else ():
        if pattern.fullmatch(file.name):
            QFontDatabase.addApplicationFont(str(file))
    if not QFontDatabase.hasFamily(request.param):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{request.param} is not installed")
    yield request.param
    QFontDatabase.removeAllApplicationFonts()


@linux_only
def test_nothing_is_clipped_in_another_font(qtbot, shared_tables, family, usual_family):
    if family == usual_family:
        return  # the tours above have it
    faults = []
    with gallery.system_font(family):
        for scene, you in gallery.tour("de", "dark", 200):
            assert you.window.fontInfo().family() == family
            faults += [(scene, each) for each in gallery.clipped(you.window)]
    assert faults == []


@linux_only
def test_a_label_of_fixed_height_holds_three_small_lines_and_marks_what_it_omits(qtbot, family):
    label = FittedLabel(36)
    qtbot.addWidget(label)
    label.setStyleSheet(f"font: 13px '{family}'")
    label.ensurePolished()
    label.setFixedWidth(100)
    label.setText("Annemarie Hohenzollern Kristoffersen")
    assert label.shown_text() == label.text()
    label.setText("Annemarie Hohenzollern Kristoffersen Hohenzollern")
    assert label.shown_text() == "Annemarie Hohenzollern Kristoffersen…"
