"""Carries a page's place over to the page that replaces it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QLineEdit,
    QWidget,
)

from yatzy.ui.widgets.controls import Choice, Tab
from yatzy.ui.widgets.layouts import keep_scrolled, scrolled_share
from yatzy.ui.widgets.name_field import NameField

_Restore = Callable[[Any], object]  # takes the new page's widget of the same name


class Bookmark:
    """What a page's named widgets show: tab, choices, typed text, slider, row, scrolling, focus.

    A widget needs only an object name to take part.
    """

    def __init__(self, page: QWidget) -> None:
        named = [each for each in page.findChildren(QWidget) if _has_own_name(each)]
        # Tabs and choices come first, since they decide what else the page shows.
        named.sort(key=lambda each: (not isinstance(each, Tab), not isinstance(each, Choice)))
        self._steps = [(each.objectName(), step) for each in named for step in _steps_for(each)]
        if (focused := page.focusWidget()) in named:
            self._steps.append((focused.objectName(), lambda widget: widget.setFocus()))

    def restore(self, page: QWidget) -> None:
        for name, step in self._steps:
            if widget := page.findChild(QWidget, name):
                step(widget)


def _has_own_name(widget: QWidget) -> bool:
    return bool(widget.objectName()) and not widget.objectName().startswith("qt_")


def _steps_for(old: QWidget) -> list[_Restore]:
    steps: list[_Restore] = []
    if isinstance(old, Tab) and old.isChecked():
        steps.append(lambda tab: tab.isChecked() or tab.click())
    elif isinstance(old, Choice) and old.count():
        steps.append(partial(_choose, old.value))
    elif isinstance(old, NameField):  # its text is the model's, and may change before it is shown
        cursor = old.cursorPosition()
        steps.append(lambda field: field.setCursorPosition(cursor))
    elif isinstance(old, QLineEdit):
        steps.append(partial(_type, old.text(), old.cursorPosition()))
    elif isinstance(old, QAbstractSlider):
        value = old.value()
        steps.append(lambda slider: slider.setValue(value))
    elif isinstance(old, QAbstractItemView) and (index := old.currentIndex()).isValid():
        steps.append(partial(go_to_cell, index.row(), index.column()))
    if isinstance(old, QAbstractScrollArea):
        steps.append(partial(keep_scrolled, share=scrolled_share(old)))
    return steps


def _choose(value: object, choice: Choice[object]) -> None:
    if choice.count() and choice.value != value:
        choice.choose(value)
        choice.activated.emit(choice.currentIndex())


def _type(text: str, cursor: int, field: QLineEdit) -> None:
    if field.text() != text:
        field.selectAll()
        field.insert(text)  # unlike setText, this counts as typing
    field.setCursorPosition(cursor)


def go_to_cell(row: int, column: int, view: QAbstractItemView) -> None:
    """Make a cell current, or the last one of its column. Rows are fetched as needed."""
    model = view.model()
    while row >= model.rowCount() and model.canFetchMore(QModelIndex()):
        model.fetchMore(QModelIndex())
    view.setCurrentIndex(model.index(min(row, model.rowCount() - 1), column))
