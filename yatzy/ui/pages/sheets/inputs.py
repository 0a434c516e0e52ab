"""The editor's inputs. Each reports only what the player enters, and lets the wheel scroll."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QSpinBox, QWidget

from yatzy.game.names import tidy_name
from yatzy.rules.limits import MAX_SHEET_NAME
from yatzy.ui import theme
from yatzy.ui.widgets.controls import Choice
from yatzy.ui.widgets.labels import Label, named
from yatzy.ui.widgets.layouts import STRETCH, row, widget_of

T = TypeVar("T")


class Number(QSpinBox):
    """A whole number within limits."""

    def __init__(
        self, label: str, name: str, limits: range, then: Callable[[int], object] | None = None
    ) -> None:
        super().__init__()
        named(self, name, label)
        self.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.setCorrectionMode(QAbstractSpinBox.CorrectionMode.CorrectToNearestValue)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFixedWidth(theme.em(2.4) + 22)
        self.show_value(limits[0], limits)
        if then:
            self.valueChanged.connect(then)

    def show_value(self, value: int, limits: range | None = None) -> None:
        with QSignalBlocker(self):
            if limits and limits != range(self.minimum(), self.maximum() + 1):
                self.setRange(limits[0], limits[-1])
                self.setToolTip(f"{limits[0]}–{limits[-1]}")
            if value != self.value():
                self.setValue(value)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Pick(Choice[T]):
    """A drop-down as wide as what is chosen."""

    def __init__(
        self,
        label: str,
        name: str,
        options: Iterable[tuple[T, str]],
        then: Callable[[T], object],
        look: str = "",
    ) -> None:
        super().__init__(label, options, look, name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.activated.connect(lambda: then(self.value))
        self.currentIndexChanged.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        return QSize(self.snug_width(), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(super().minimumSizeHint())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class NameEdit(QLineEdit):
    """The name of a sheet or a field. Left empty, it is the usual one."""

    def __init__(self, label: str, name: str, then: Callable[[str], object]) -> None:
        super().__init__(maxLength=MAX_SHEET_NAME)
        named(self, name, label)
        self.textEdited.connect(lambda: then(self._name()))
        self.textChanged.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        whole = self.fontMetrics().horizontalAdvance(self.text()) + theme.em(1.6)
        return super().sizeHint().expandedTo(QSize(whole, 0))

    def show_name(self, name: str, usual: str) -> None:
        """What is being typed stays as it is, with its last space."""
        is_typed = self.isModified() and name == self._name()
        self.setPlaceholderText(usual)
        if not is_typed and self.text() != name:
            self.setText(name)
            self.setCursorPosition(0)

    def _name(self) -> str:
        return tidy_name(self.text()) or self.placeholderText()


def phrase(*parts: str | QWidget) -> QWidget:
    """Words and inputs that are read as one line."""
    widgets = (Label(part, wrap=False) if isinstance(part, str) else part for part in parts)
    return widget_of(row(*widgets, STRETCH, gap=6))
