"""Renders every page and dialog, and lists whatever is clipped.

    python -m tests.gallery FOLDER [LANGUAGE ...] [--font FAMILY]

Each language comes light and dark, at the smallest window size and with text at 200 %, with eight
long names.
"""

import argparse
import itertools
import os
import random
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QEvent, QPoint, qInstallMessageHandler
from PySide6.QtGui import QFont, QFontDatabase, QPainter
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QComboBox, QMenu, QWidget

import yatzy
from tests.playing import new_game, played_out, random_move, thrown_out, turn, with_open
from tests.storage.matches import id_of, rename
from tests.trophies import dream_match
from tests.window import OFFSCREEN_LACKS, Key, locked, on_a_laptop, opened, settle
from yatzy.game import Match
from yatzy.game.series import Plan, Series
from yatzy.ui.error_dialog import show_error
from yatzy.ui.pages.game.player_menu import ask_for_new_name
from yatzy.ui.pages.start.fair_dialog import FairDialog
from yatzy.ui.pages.table.rename import RenameDialog
from yatzy.ui.sheet.view import SheetView
from yatzy.ui.text.language import LANGUAGES
from yatzy.ui.widgets.controls import Button, TickBox
from yatzy.ui.widgets.labels import Label

FONTS = ("DejaVu Sans", "Noto Sans")  # the usual ones on Linux: a wide one and a tall one
NAMES = (
    "Annemarie-Josephine von Hohenzollern III",
    "Bjørn Åge Søndergaard-Kristoffersen",
    "<b>Cleo</b> & the very long family name",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "山田太郎 🎲 Yamada Tarō the Younger",
    "عبد الرحمن بن محمد الطويل",
    "Jean-Baptiste Éloïse de la Fontaine",
    "Pirkko-Liisa Väänänen-Hämäläinen",
)


def under_way(match, rounds, throws=2, seed=1):
    rng = random.Random(seed)
    while match.game.round <= rounds or match.game.throws_made < throws:
        match = match.play(random_move(match, rng))
    return match


def fill_history(store, names):
    """Everybody sits in the latest game only: reviewing is most of a tour's work."""
    for seed in range(6):
        game = new_game(players=names if seed == 5 else names[:1])
        match = played_out(replace(Match.new(game), seed=seed), seed)
        store.save(replace(match, played=match.played - timedelta(days=3 * (6 - seed))))
    store.save(played_out(Match.of_the_day(yatzy.ruleset("german"), names[0], date.today())))


def scenes(you):
    """Leads through the program, and yields a name wherever there is something to see."""
    yield "start"
    you.press(Key.Key_Return, Key.Key_Return)
    yield "start-no-name"
    you.window.navigator.table()
    yield "standings-empty"
    you.window.navigator.games()
    yield "history-empty"
    fill_history(you.store, NAMES)
    you.press(Key.Key_Escape)
    for number, name in enumerate(NAMES, 1):
        if number > 2:
            you["addPlayer"].click()
            settle()
        you[f"player{number}"].setText(name)
    you.seat_computer(6, "champion")
    you.store.save(under_way(Match.new(new_game("danish6", NAMES)), 1))
    you.window.navigator.new_game()
    yield "start-eight"
    you["scorePad"].click()
    you["otherDay"].click()
    yield "start-pad"
    you["newGame"].click()
    you["face1"].click()
    yield "face"
    you.dialog.reject()
    FairDialog(you.window, you.context.setup, you.context.setup.checked_seats()).open()
    yield "fair-game"
    you.dialog.reject()
    for _ in range(6):
        you["removePlayer3"].click()
    yield "start-known"
    yield from _sheet_scenes(you)
    you.window.navigator.instructions()
    yield "instructions"
    you["instructionsText"].verticalScrollBar().setValue(you["instructionsText"].height())
    yield "instructions-fields"
    yield from _card_scenes(you)
    yield from _game_scenes(you)
    yield from _column_scenes(you)
    yield from _rival_scenes(you)
    yield from _board_scenes(you)
    yield from _history_scenes(you)
    yield from _trophy_scenes(you)
    yield from _dialog_scenes(you)
    yield from _series_scenes(you)


def _card_scenes(you):
    you.window.navigator.card(yatzy.ruleset("german"))
    you.wait(lambda: you.find("cardRule"))
    yield "card"
    yield from _scrolled(you, "card")


def _sheet_scenes(you):
    you["changeRules"].click()
    you["danish6"].click()
    yield "sheets"
    you["houseRules"].click()
    you["forcedOrder"].click()
    yield "sheet-options"
    you["reset"].click()
    you["addField"].click()
    yield "sheet-add-field"
    you.dialog.reject()
    you["maxi"].click()
    you["sheetName"].selectAll()
    you["sheetName"].insert(NAMES[2])
    you["diceCount"].choose(5)
    you["diceCount"].activated.emit(0)
    you["field_two_pairs"].click()
    yield "sheet-field"
    you["deleteSheet"].click()
    you.window.pages.back()


def _column_scenes(you):
    game = new_game(players=NAMES, columns=(1, 2, 3))
    you.sit_at(under_way(Match.new(game, seed=1), 4))
    yield "columns"


def _rival_scenes(you):
    game = new_game(players=(NAMES[0], "Atlas"))
    you.settings.pace = "slow"
    you.sit_at(game.throw((6,) * 5), levels=[None, "strong"])
    you.model.enter("yatzy")
    yield "rival-reacts"
    game = turn(with_open(new_game(players=("Atlas", NAMES[0])), "yatzy"), (1, 2, 2, 4, 6), "yatzy")
    you.sit_at(game.throw((6,) * 5), levels=["strong", None])
    you.model.enter("yatzy")
    yield "rival-beaten"


def _game_scenes(you):
    you.window.navigator.new_game()
    you.sit_at(under_way(Match.new(new_game("danish6", NAMES), seed=1, take_back=True), 8))
    yield "game-six-dice"
    you.model.enter(you.best_field())
    yield "game-entered"
    you.sit_at(under_way(replace(Match.new(new_game(players=NAMES[:2])), seed=2), 5, throws=1))
    you.settings.win_chances = True
    you.context.coach.ask_hint()
    yield "hint-warning"
    you.context.coach.ask_hint()
    you.wait(lambda: you.context.coach.advice and you.context.win_chances.by_player)
    yield "hint"
    you["explain"].click()
    yield "hint-why"
    you.settings.coach_limit = 1
    you.model.enter(min(you.game.choices, key=you.game.choices.get))
    you.wait(lambda: you.context.coach.remark)
    yield "coach"
    you.settings.help_explained = you.settings.coach_asks_first = True
    you.sit_at(new_game(players=NAMES[:2]).throw((2, 3, 4, 5, 6)))
    you.model.enter("chance")
    you.wait(lambda: you.find("thinkAgain"))
    yield "coach-asks"
    you.settings.win_chances = you.settings.coach_asks_first = False
    you.settings.coach_limit = 0

    game = turn(new_game("maxi", NAMES[:1]), (1, 2, 3, 4, 5, 6), "full_straight")
    you.sit_at(thrown_out(game, (2, 2, 2, 2, 5, 6)))
    yield "maxi"
    you.sit_at(under_way(Match.new(new_game("colours", NAMES[:3]), seed=3), 6))
    you.model.leave(2)
    yield "colours"

    game = turn(new_game("american", NAMES[:1]), (4,) * 5, "yatzy")
    you.sit_at(turn(game, (4,) * 5, "fours").throw((4,) * 5))
    yield "joker"
    game = new_game(players=NAMES[:3])
    you.sit_at(game.throw((1, 2, 2, 4, 6)))
    you.click_cell("large_straight")
    yield "scratch-by-choice"
    for field in ("ones", "twos", "fours", "sixes", "chance"):
        for _ in game.players:
            game = turn(game, (1, 2, 2, 4, 6), field)
    you.sit_at(game.throw((1,) * 5).throw((1,) * 5).throw((1, 2, 2, 4, 6)))
    yield "forced-scratch"

    you.sit_at(new_game("danish6", NAMES[:3]), pad=True)
    you["typedDice"].insert("5 5 7")
    yield "pad-fault"
    you["typedDice"].setText("")
    you["typedDice"].insert("555266")
    yield "pad"
    you.model.pad.ask_for_points(1, "chance")
    yield "pad-values"
    you.dialog.close()
    yield from _reprice_scenes(you)
    ask_for_new_name(you.model, 1, you.window, you.context.library.known_names)
    yield "rename-in-game"
    you.dialog.reject()

    you.sit_at(you.store.load(you.store.attempts()[0].id))
    you.wait(lambda: you.find("dailyGrade"))
    yield "result-daily"
    you.sit_at(you.store.load(you.store.history()[1].id))
    yield "result"
    you.window.navigator.review()
    you.wait(lambda: you.find("verdict") and you.context.advisor.is_idle)
    yield "review"
    yield from _scrolled(you, "review")
    you["steps"].click()
    you["step"].setValue(40)
    yield "review-steps"
    yield from _learning_scenes(you)


def _learning_scenes(you):
    you.window.navigator.learn(NAMES[0], yatzy.ruleset("german"))
    you.wait(lambda: you.find("playsLike"))
    yield "learn"
    yield from _scrolled(you, "learn")
    you["lesson_early_stop"].click()
    you.wait(lambda: you.context.advisor.is_idle)
    yield "lesson"
    you.dialog.reject()
    you.window.navigator.practice(NAMES[0], yatzy.ruleset("german"))
    you.wait(lambda: you.context.advisor.is_idle and you["sheet"].isEnabled())
    yield "practice"
    model = you["sheet"]._model
    model.enter(min(model.game.choices, key=model.game.choices.get))
    you.wait(lambda: you.context.advisor.is_idle)
    if you.find("showAnswer"):
        yield "practice-second-try"
        you["showAnswer"].click()
    yield "practice-answered"
    you["practiceWhy"].click()
    yield "practice-why"


def _board_scenes(you):
    game = with_open(new_game("american", NAMES[:2]), "fours", "chance").throw((4, 4, 5, 5, 6))
    you.window.navigator.board(game.position, game.players)
    you.wait(lambda: you.find("moves"))
    you["moves"].setCurrentRow(3)
    you.wait(lambda: you.context.advisor.is_idle)
    yield "board"
    you["setUp"].click()
    you["board_total2"].insert("9999")
    yield "board-impossible"


def _reprice_scenes(you):
    you.model.enter("chance")
    you.menu("reprice")
    you["repriced"].choose(you.game.rules.field("chance"))
    you["fieldPoints"].setValue(50)
    you.dialog.accept()
    yield "reprice"
    you.dialog.reject()


def _history_scenes(you):
    you.window.navigator.new_game()
    you.window.navigator.games()
    yield "history"
    you["deleteGame"].click()
    yield "delete"
    you.dialog.reject()
    you.window.navigator.table()
    yield "standings"
    you.window.navigator.player(you.store.roster().named(NAMES[0]).id)
    you.wait(lambda: you.find("fieldMeans") and "…" not in you.texts())
    yield "statistics"
    yield from _scrolled(you, "statistics")
    you["renamePlayer"].click()
    yield "renamePlayer"
    you.dialog.reject()
    you.window.pages.back()
    for tab in ("seriesTab", "recordsTab", "daysTab"):
        you[tab].click()
        you.wait(lambda: you.context.advisor.is_idle)
        yield tab.removesuffix("Tab")


def _trophy_scenes(you):
    you.sit_at(you.context.library.save(dream_match(NAMES, "maxi")))
    yield "new-trophies"
    you["newTrophies"].click()
    yield "new-trophies-explained"
    you.dialog.reject()


def _dialog_scenes(you):
    you.sit_at(new_game(players=NAMES[:2]))
    with locked(you.store):
        you.model.throw()
        yield "not-saved"
        you.window.close()
        yield "close-unsaved"
        you.dialog.reject()
    you.context.library.retry()
    you.window.files.open([Path(__file__)])
    yield "bad-file"
    you.dialog.reject()
    you.window.files.open([Path(__file__), Path("errors.log")])
    you.wait(lambda: you.dialog and not you.find("progress"))
    yield "bad-files"
    you.dialog.reject()
    yield from _restore_scenes(you)
    for name in ("print", "about", "open"):
        you.menu(name)
        yield name
        you.dialog.reject()
    show_error(you.window, ValueError("an example"), Path("Yatzy", "errors.log"))
    yield "error"
    you.dialog.reject()
    for number, action in enumerate(you.window.menuBar().actions()[:3], 1):
        you.window.menuBar().setActiveAction(action)
        yield f"menu-{number}"
        you.dialog.close()


def _series_scenes(you):
    you.window.navigator.new_game()
    you["planSeries"].click()
    yield "series-plan"
    you.dialog.reject()
    match = Match.new(new_game(players=NAMES))
    match = replace(match, series=Series(match.id, plan=Plan(games=2, name=NAMES[0])))
    match = you.store.save(played_out(match)).rematch()
    you.window.pages.top.arrive()
    yield "series-offered"
    you.sit_at(match)
    yield "series-last-game"
    you.sit_at(you.store.save(played_out(match)))
    yield "series-won"


def _restore_scenes(you):
    """From a backup in which two are one, and in which a game is that has been deleted since."""
    store = you.store
    rename(store, NAMES[1], NAMES[0])
    store.backups.make(date.today())
    RenameDialog(you.window, you.context.library, id_of(store, NAMES[0])).open()
    yield "separate"
    you["separatePlayer"].click()
    store.delete(store.history()[-1].id)
    you.menu("restore")
    yield "restore-which"
    you["backup1"].click()
    you.wait(lambda: you.find("onePerson1"))
    yield "restore"
    you.dialog.reject()


def _scrolled(you, name):
    areas = you.window.pages.top.findChildren(QAbstractScrollArea)
    bar = max((area.verticalScrollBar() for area in areas), key=lambda bar: bar.maximum())
    for part in (1, 2):
        bar.setValue(bar.maximum() * part // 2)
        yield f"{name}-{part + 1}"


def clipped(window):
    """Descriptions of the texts in a window that lack room, and of what sticks out of it."""
    for widget in window.findChildren(QWidget):
        if not widget.isVisible():
            continue
        if isinstance(widget, Button | TickBox):
            short = widget.text() and widget.width() < widget.sizeHint().width()
        elif type(widget) is Label and widget.wordWrap():
            short = widget.height() < widget.heightForWidth(widget.width())
        elif type(widget) is Label:
            short = widget.width() < widget.sizeHint().width()
        elif isinstance(widget, QAbstractScrollArea):
            may_scroll = isinstance(widget, SheetView) or "yatzy" not in type(widget).__module__
            short = not may_scroll and widget.horizontalScrollBar().maximum() > 0
        else:
            continue
        if short and not isinstance(widget.window(), QMenu | QComboBox):
            yield f"{type(widget).__name__} {getattr(widget, 'text', str)()!r}"


def picture(you):
    """The window with its dialog or pop-up, as a window manager would show them."""
    settle()
    image = you.window.grab().toImage()
    if front := you.dialog:
        corner = front.mapToGlobal(QPoint()) - you.window.mapToGlobal(QPoint())
        with QPainter(image) as painter:
            painter.drawPixmap(corner, front.grab())
            painter.drawRect(front.rect().translated(corner))
    return image


def finish_layouts():
    """A new size climbs one parent for each pass of the event loop, and pages are nested deep."""
    settle()
    for _ in range(20):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


@contextmanager
def system_font(family):
    """Windows that open meanwhile take this for the desktop's font. None leaves it alone."""
    before, font = QApplication.font(), QFontDatabase.systemFont(QFontDatabase.GeneralFont)
    if family:
        assert QFontDatabase.hasFamily(family), f"{family} is not installed"
        font.setFamilies([family])
    try:
        with patch.object(QFontDatabase, "systemFont", lambda kind: QFont(font)):
            yield
    finally:
        QApplication.setFont(before)


def tour(language, theme, text_size):
    """Yields each scene's name and the player, with the window at its smallest."""
    with opened("--language", language, "--reduce-motion") as you:
        you.settings.theme, you.settings.text_size = theme, text_size
        settle()
        you.window.resize(you.window.minimumSize())
        for name in scenes(you):
            finish_layouts()
            yield name, you


def render_all(folder, languages, fresh_home):
    faults = 0
    for language, theme, size in itertools.product(languages, ("light", "dark"), (100, 200)):
        fresh_home()
        place = folder / f"{language}-{theme}-{size}"
        place.mkdir(parents=True, exist_ok=True)
        for number, (name, you) in enumerate(tour(language, theme, size), 1):
            picture(you).save(str(place / f"{number:02}-{name}.png"))
            for fault in clipped(you.window):
                print(f"{place.name} {name}: {fault} is clipped")
                faults += 1
    return faults


def _quieter(kind, context, message):
    if not message.startswith(OFFSCREEN_LACKS):
        print(message, file=sys.stderr)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("languages", nargs="*", default=list(LANGUAGES))
    parser.add_argument("--font", help="a family to use instead of the system's")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch, "home")
        os.environ["YATZY_HOME"] = str(home)

        def fresh_home():
            for file in [*home.glob("*.*"), *home.glob("backups/*")]:  # the cache stays
                file.unlink()

        _application = QApplication(on_a_laptop())
        qInstallMessageHandler(_quieter)
        with system_font(options.font):
            return 1 if render_all(options.folder, options.languages, fresh_home) else 0


if __name__ == "__main__":
    sys.exit(main())
