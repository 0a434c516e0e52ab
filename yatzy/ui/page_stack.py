"""The pages of the window, stacked in the order in which they were reached."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from yatzy.ui.pages.bookmark import Bookmark
from yatzy.ui.pages.page import Page
from yatzy.ui.widgets.layouts import discard


@dataclass
class _Entry:
    make: Callable[[], Page]
    page: Page
    bookmark: Bookmark | None = None  # of the page that this one replaces, until it is shown


class PageStack(QStackedWidget):
    """Shows the top page, goes back to those below it, and can make all of them afresh."""

    leaving = Signal()
    arrived = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._entries: list[_Entry] = []

    @property
    def all(self) -> list[Page]:
        """From the bottom to the top."""
        return [entry.page for entry in self._entries]

    @property
    def top(self) -> Page:
        return self._entries[-1].page

    def open(self, make: Callable[[], Page], kind: type[Page]) -> None:
        """Put a new page on top, in place of any of its kind."""
        self._leave()
        self._drop([entry for entry in self._entries if isinstance(entry.page, kind)])
        self._add(make)
        self._arrive()

    def back(self) -> None:
        if len(self._entries) > 1:
            self.return_to(self._entries[-2].page)

    def return_to(self, page: Page) -> None:
        self._leave()
        self._drop(self._entries[self.all.index(page) + 1 :])
        self._arrive()

    def reenter(self, change: Callable[[], object]) -> None:
        """Leave the top page, change what it shows, and arrive at it again."""
        self._leave()
        change()
        self._arrive()

    def remove(self, page: Page) -> None:
        """Take a page out from under the top one."""
        self._drop([entry for entry in self._entries[:-1] if entry.page is page])
        self._label_way_back()

    def note_places(self) -> None:
        """Bookmark each page for `rebuild`, before larger text has moved anything."""
        for entry in self._entries:
            entry.bookmark = entry.bookmark or Bookmark(entry.page)

    def rebuild(self) -> None:
        """Make every page afresh, for a new language or text size, at its noted place."""
        kept = [(entry.make, entry.bookmark) for entry in self._entries]
        self._leave()
        self._drop(list(self._entries))
        for make, bookmark in kept:
            self._add(make, bookmark)
        self._arrive()

    def _add(self, make: Callable[[], Page], bookmark: Bookmark | None = None) -> None:
        page = make()
        page.back_wanted.connect(self.back)
        self._entries.append(_Entry(make, page, bookmark))
        self.addWidget(page)

    def _drop(self, entries: list[_Entry]) -> None:
        for entry in entries:
            self._entries.remove(entry)
            self.removeWidget(entry.page)
            discard(entry.page)

    def _leave(self) -> None:
        if self._entries:
            self.top.leave()
            self.leaving.emit()

    def _arrive(self) -> None:
        entry = self._entries[-1]
        self.setFocus()  # or Qt tabs into the page, which selects a half-typed field
        self.setCurrentWidget(entry.page)
        self._label_way_back()
        entry.page.arrive()
        if entry.bookmark:
            entry.bookmark.restore(entry.page)
            entry.bookmark = None
        self.arrived.emit()

    def _label_way_back(self) -> None:
        if len(self._entries) > 1:
            self.top.set_way_back(self._entries[-2].page.link_text())
