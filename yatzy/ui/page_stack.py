"""The pages of the window, stacked in the order in which they were reached."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from yatzy.ui.widgets.layouts import Page, discard


class _Stop(NamedTuple):
    make: Callable[[], Page]
    page: Page


class PageStack(QStackedWidget):
    """Pages hold no game state, so a new language or theme simply makes them afresh."""

    leaving = Signal()
    arrived = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._stops: list[_Stop] = []

    @property
    def pages(self) -> list[Page]:
        return [stop.page for stop in self._stops]

    @property
    def top(self) -> Page:
        return self._stops[-1].page

    def open(self, make: Callable[[], Page], kind: type[Page]) -> None:
        """Put a new page on top, in place of any of its kind that is on the pages."""
        self._leave()
        self._drop([stop for stop in self._stops if isinstance(stop.page, kind)])
        self._add(make)
        self._arrive()

    def back(self) -> None:
        if len(self._stops) > 1:
            self.return_to(self._stops[-2].page)

    def return_to(self, page: Page) -> None:
        self._leave()
        self._drop(self._stops[self.pages.index(page) + 1 :])
        self._arrive()

    def forget(self, kind: type[Page]) -> None:
        """Take pages of a kind out from under the top one."""
        self._drop([stop for stop in self._stops[:-1] if isinstance(stop.page, kind)])
        self._label_way_back()

    def rebuild(self) -> None:
        self._leave()
        old = list(self._stops)
        self._drop(old)
        for stop in old:
            self._add(stop.make)
        self._arrive()

    def _add(self, make: Callable[[], Page]) -> None:
        page = make()
        page.back_wanted.connect(self.back)
        self._stops.append(_Stop(make, page))
        self.addWidget(page)

    def _drop(self, stops: list[_Stop]) -> None:
        for stop in stops:
            self._stops.remove(stop)
            self.removeWidget(stop.page)
            discard(stop.page)

    def _leave(self) -> None:
        if self._stops:
            self.top.leave()
            self.leaving.emit()

    def _arrive(self) -> None:
        self.setCurrentWidget(self.top)
        self._label_way_back()
        self.top.arrive()
        self.arrived.emit()

    def _label_way_back(self) -> None:
        if len(self._stops) > 1:
            self.top.came_from(self._stops[-2].page.place())
