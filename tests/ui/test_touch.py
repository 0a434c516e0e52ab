"""A finger on the real window, as the touch events from which Qt makes its mouse events."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QScroller, QToolTip

from tests.playing import new_game, played_out
from tests.window import LEFT, PLAIN, settle
from yatzy.game import Match
from yatzy.ui.pages.review.chart import Chart
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.dialogs import Dialog, show_list
from yatzy.ui.widgets.labels import Label
from yatzy.ui.widgets.layouts import Scroll, column

UP = QPoint(0, -120)


class Finger:
    def __init__(self, you, device):
        self._you, self._device = you, device

    def down(self, widget, point=None):
        self._top = widget.window()
        self._point = widget.mapTo(self._top, point or widget.rect().center())
        self._touch("press")

    def move(self, way):
        for _ in range(10):
            self._point += way / 10
            self._touch("move")

    def up(self):
        self._touch("release")

    def tap(self, widget, point=None):
        self.down(widget, point)
        self.up()

    def drag(self, widget, way, point=None):
        self.down(widget, point)
        self.move(way)
        self.up()
        self._you.wait(lambda: not QScroller.activeScrollers())

    def _touch(self, step):
        window = self._top.windowHandle()
        events = QTest.touchEvent(window, self._device, False)
        getattr(events, step)(0, self._point, window)
        events.commit()
        settle()


@pytest.fixture(scope="module")
def screen(qapp):
    return QTest.createTouchDevice()


@pytest.fixture
def finger(you, screen):
    hints = QApplication.styleHints()
    hints.setMousePressAndHoldInterval(60_000)  # no tap becomes a long press on a busy machine
    yield Finger(you, screen)
    hints.setMousePressAndHoldInterval(-1)
    QToolTip.hideText()
    you.wait(lambda: not QToolTip.isVisible())


def rest(you, finger, widget):
    QApplication.styleHints().setMousePressAndHoldInterval(1)
    finger.down(widget)
    you.wait(QToolTip.isVisible, 10)


def scrolled(area):
    return area.verticalScrollBar().value()


def long_dialog(you, control):
    """The scrolling area of a dialog that begins with the control."""
    dialog, area = Dialog(you.window, "Long"), Scroll(column(control, Label("line\n" * 100)))
    area.setMinimumHeight(300)
    dialog.lay_out(area)
    dialog.open()
    dialog.activateWindow()
    settle()
    return area


def test_taps_throw_hold_and_enter(you, finger):
    you.sit_at(new_game())
    finger.tap(you["throw"])
    finger.tap(you["die2"])
    assert (you.game.throws_left, you.game.held) == (2, {1})
    sheet = you["sheet"]
    finger.tap(sheet.viewport(), sheet.visualRect(you.index("chance")).center())
    assert you.points("chance") > 0


def test_a_double_tap_throws_once(you, finger):
    you.sit_at(new_game())
    usual = QApplication.doubleClickInterval()
    QApplication.setDoubleClickInterval(60_000)
    finger.tap(you["throw"])
    finger.tap(you["throw"])
    QApplication.setDoubleClickInterval(usual)
    assert you.game.throws_left == 2


def test_a_tap_that_slips_still_clicks_where_nothing_scrolls(you, finger):
    you.sit_at(new_game())
    finger.drag(you["throw"], QPoint(30, 0))
    assert you.game.throws_left == 2


def test_a_finger_scrolls_the_instructions_and_the_mouse_still_selects(you, finger):
    you.menu("instructions")
    text = you["instructionsText"]
    finger.drag(text, UP)
    assert scrolled(text) >= 100
    assert not text.textCursor().hasSelection()
    window, middle = you.window.windowHandle(), text.mapTo(you.window, text.rect().center())
    QTest.mousePress(window, LEFT, PLAIN, middle)
    QTest.mouseMove(window, middle + UP)
    QTest.mouseRelease(window, LEFT, PLAIN, middle + UP)
    assert text.textCursor().hasSelection()


def test_the_history_follows_the_finger_and_a_tap_selects(you, finger):
    for seed in range(30):
        you.store.save(played_out(Match.new(new_game(players=["Anna"])), seed))
    you.window.navigator.games()
    settle()
    games = you["games"]
    games.scrollTo(games.model().index(5, 0), games.ScrollHint.PositionAtTop)
    chosen, middle = games.currentIndex(), games.viewport().rect().center()
    touched = games.indexAt(middle)
    finger.down(games.viewport())
    finger.move(UP)
    you.wait(lambda: games.indexAt(middle + UP) == touched, 10)
    finger.up()
    you.wait(lambda: not QScroller.activeScrollers())
    assert games.currentIndex() == chosen
    finger.tap(games.viewport())
    assert games.currentIndex() == games.indexAt(middle) != chosen


def test_scrolling_the_sheet_enters_nothing(you, finger):
    you.settings.text_size = 200
    settle()
    you.sit_at(new_game("maxi"))
    you.click("throw")
    sheet, moves = you["sheet"], you.game.moves
    before = scrolled(sheet)
    finger.drag(sheet.viewport(), UP, sheet.visualRect(you.index("sixes")).center())
    assert scrolled(sheet) > before
    assert (you.game.moves, you.model.pending_scratch) == (moves, None)


def test_a_finger_scrolls_a_list_in_a_dialog(you, finger):
    show_list(you.window, "Games", "", map(str, range(100)))
    you.dialog.activateWindow()
    settle()
    finger.drag(you["details"], UP)
    assert scrolled(you["details"]) >= 100


def test_a_drag_from_a_button_scrolls_and_does_not_press_it(you, finger):
    clicks = []
    button = Button("Press", lambda: clicks.append(1))
    button.setMinimumHeight(250)
    area = long_dialog(you, button)
    finger.tap(button)
    finger.drag(button, UP, QPoint(10, 200))
    assert (scrolled(area) >= 100, clicks) == (True, [1])


def test_a_drop_down_opens_scrolls_and_chooses(you, finger):
    box = QComboBox()
    box.addItems([str(number) for number in range(200)])
    long_dialog(you, box)
    finger.tap(box)
    assert box.view().isVisible()
    finger.drag(box.view().viewport(), UP)
    assert (box.view().isVisible(), scrolled(box.view()) >= 100) == (True, True)
    you.pause(QApplication.doubleClickInterval())  # until then Qt ignores a release in the list
    finger.tap(box.view().viewport())
    assert (box.view().isVisible(), box.currentIndex() > 0) == (False, True)


def test_taps_work_the_menus(you, finger):
    bar = you.window.menuBar()
    finger.tap(bar, bar.actionGeometry(bar.actions()[-1]).center())
    menu = you.dialog
    (action,) = (each for each in menu.actions() if each.objectName() == "instructionsAction")
    finger.tap(menu, menu.actionGeometry(action).center())
    assert you.find("instructionsText")


def test_a_finger_drags_a_scroll_bar(you, finger):
    bar = long_dialog(you, Label()).verticalScrollBar()
    finger.drag(bar, -UP, QPoint(bar.width() // 2, 30))
    assert bar.value() > 200


def test_a_page_may_go_while_it_is_dragged(you, finger):
    you.menu("instructions")
    finger.down(you["instructionsText"])
    finger.move(UP)
    you.window.pages.back()
    settle()
    page = you.window.pages.top
    finger.move(UP)
    finger.up()
    assert you.window.pages.top is page


def test_a_long_press_shows_the_tooltip_and_presses_nothing(you, finger):
    you.sit_at(new_game())
    rest(you, finger, you["throw"])
    finger.up()
    assert QToolTip.text() == you["throw"].toolTip()
    assert you.game.throws_left == 3


def test_after_a_long_press_the_finger_reads_along_the_chart(you, finger):
    you.sit_at(played_out(Match.new(new_game())))
    you.click("review")
    you.wait(lambda: you.window.findChild(Chart))
    chart = you.window.findChild(Chart)
    you["reviewCards"].ensureWidgetVisible(chart)
    rest(you, finger, chart)
    first = QToolTip.text()
    finger.move(QPoint(150, 0))
    assert "" != first != QToolTip.text() == chart.toolTip()
    finger.up()
    assert chart.isVisible()
