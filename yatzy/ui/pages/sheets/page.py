"""The page on which a sheet is chosen and edited."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLayout, QScrollArea, QWidget

from yatzy.model.app_context import AppContext
from yatzy.model.library.sheet_draft import SheetDraft
from yatzy.model.library.sheet_forecast import SheetForecast
from yatzy.rules import RuleSet
from yatzy.ui import theme
from yatzy.ui.actions import is_key_of
from yatzy.ui.pages.page import Page
from yatzy.ui.pages.sheets.editor import SheetEditor
from yatzy.ui.pages.sheets.sheet_list import SheetList
from yatzy.ui.text import sheets as words
from yatzy.ui.text.files import fault_text
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.labels import Label, announce
from yatzy.ui.widgets.layouts import STRETCH, Card, column, in_the_middle, row, widget_of
from yatzy.ui.widgets.progress import SolveBar


class SheetsPage(Page):
    """Lists the sheets and edits one. The way back keeps the edits, and the choice as it was."""

    def __init__(
        self, context: AppContext, draft: SheetDraft, save: Callable[[RuleSet], object]
    ) -> None:
        super().__init__()
        self._draft, self._forecast = draft, SheetForecast(context.advisor, self)
        self._list, self._editor = SheetList(draft), SheetEditor(draft, context.settings, save)
        self._news, self._outlook = Label(look="soft", name="sheetNews"), Label(name="outlook")
        self._undo = Button(tr("Undo"), draft.undo, "link", "undoEdit")
        self._play = Button(tr("Play this sheet"), draft.choose, "main", "useRules")
        self._play.setMinimumSize(self._play.sizeHint().width() + theme.em(), theme.em(3))
        self._said, self._arranged_for = "", object()
        self._arranging = QTimer(self, singleShot=True, interval=0)
        self._arranging.timeout.connect(self._arrange)

        self._solving = widget_of(column(SolveBar(context.advisor, self)))
        news = row(self._news, self._undo)
        foot = row(column(STRETCH, self._outlook, self._solving, STRETCH, gap=2), self._play)
        for line in (news, foot):
            line.setStretch(0, 1)
            line.setContentsMargins(4, 0, 0, 0)
        content = column(Card(self._editor, margin=theme.GAP), news, foot, gap=8, margin=theme.GAP)
        content.setStretch(0, 1)
        new = Button("+ " + tr("Our own sheet"), self._begin_own, "link", "newSheet")
        new.setAccessibleName(tr("Our own sheet"))
        new.setToolTip(tr("Begins as a copy of the sheet that is shown"))
        sidebar = self.titled_sidebar(tr("Sheets"), column(self._list, new, gap=0), STRETCH)
        self.lay_out(sidebar, widget_of(in_the_middle(widget_of(content), 60)))
        draft.changed.connect(self._refresh)
        context.settings.changed.connect(self._follow_setting)
        self._forecast.changed.connect(self._show_outlook)
        self._forecast.changed.connect(lambda: announce(self, self._outlook.text()))
        self._refresh()

    def link_text(self) -> str:
        return tr("Sheets")

    def rules_shown(self) -> RuleSet | None:
        return None if self._draft.fault else self._draft.rules

    def arrive(self) -> None:
        self._draft.reread()
        self._list.current.setFocus()

    def leave(self) -> None:
        self._forecast.follow(None)

    def sidebar_width(self) -> int:
        return max(super().sidebar_width(), self._list.text_width + 2 * theme.MARGIN + 26)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape closes the open line before it leaves the page."""
        if is_key_of(event, "back") and (line := self._editor.open_line):
            line.button.setFocus()
            self._draft.toggle(self._draft.open_line)
        else:
            super().keyPressEvent(event)

    def _begin_own(self) -> None:
        self._draft.copy()
        self._editor.title.setFocus()
        self._editor.title.selectAll()

    def _follow_setting(self, name: str) -> None:
        if name == "take_back":
            self._editor.refresh()

    def _refresh(self) -> None:
        draft, fault = self._draft, self._draft.fault
        self._forecast.follow(None if fault else draft.rules)
        self._list.refresh()
        self._editor.refresh()
        self._news.say(words.news(draft.news))
        self._undo.setVisible(draft.can_undo)
        self._play.setEnabled(not fault)
        self._show_outlook()
        said = " ".join([self._news.text(), fault_text(fault) if fault else ""]).strip()
        if said and said != self._said:
            announce(self, said)
        self._said = said
        self._arranging.start()

    def _show_outlook(self) -> None:
        forecast = self._forecast
        if fault := self._draft.fault:
            self._outlook.setText(fault_text(fault))
        else:
            self._outlook.setText(
                words.forecast(self._draft.rules, forecast.mean, forecast.long_wait)
            )
        self._outlook.set_look("alarm" if fault else "")
        self._solving.setVisible(not fault and forecast.mean is None)

    def _arrange(self) -> None:
        """When lines have come, gone or moved: Tab follows them, and what is open is in view."""
        draft, editor = self._draft, self._editor
        shape = draft.key, draft.open_line, [row.id for row in draft.rules.layout]
        if shape == self._arranged_for:
            return
        self._arranged_for = shape
        for pair in pairwise(_in_reading_order(self)):
            self.setTabOrder(*pair)
        for _ in range(3):  # each nested layout asks the one around it
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        for shown in (self._list.current, editor.open_line or self.focusWidget()):
            for area in self.findChildren(QScrollArea):
                if shown and area.isAncestorOf(shown):
                    area.ensureWidgetVisible(shown, 0, 0)


def _in_reading_order(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    """The widgets that take the focus, as their layouts order them."""
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from _in_reading_order(item.widget() or item.layout())
    elif isinstance(part, QScrollArea):
        yield from _in_reading_order(part.widget())
    elif part is not None and part.focusPolicy() != Qt.FocusPolicy.NoFocus:
        yield part
    elif part is not None:
        yield from _in_reading_order(part.layout())
