"""Rows, columns, cards and scrolling areas."""

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QLineEdit,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from yatzy.ui import theme
from yatzy.ui.widgets.labels import Label

STRETCH = None  # among a row's or column's parts: the room left over
Part = QWidget | QLayout | None
_SETTLING_MS = 1500


def column(*parts: Part, gap: int = theme.GAP, margin: int = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, margin)


def row(*parts: Part, gap: int = theme.GAP, margin: int = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, gap, margin)


def _filled(layout: QBoxLayout, parts: tuple[Part, ...], gap: int, margin: int) -> QBoxLayout:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is STRETCH:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


def in_the_middle(widget: QWidget, widest_em: float) -> QBoxLayout:
    """A row in which the widget grows no wider than is easy to read."""
    widget.setMaximumWidth(theme.em(widest_em))
    layout = row(STRETCH, widget, STRETCH, gap=0)
    layout.setStretch(1, 1000)
    return layout


def widget_of(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def discard(widget: QWidget) -> None:
    """Take a widget out of the window at once; it may be in the middle of its own signal."""
    widget.hide()
    for each in (widget, *widget.findChildren(QWidget)):
        each.setObjectName("")
    widget.deleteLater()


def scrolled_share(area: QAbstractScrollArea) -> float:
    """How far down it is scrolled, from 0 to 1."""
    bar = area.verticalScrollBar()
    return bar.value() / (bar.maximum() or 1)


def keep_scrolled(area: QAbstractScrollArea, share: float) -> None:
    """Scroll this far down, and stay there while new content is still being laid out."""
    if not share:
        return
    bar = area.verticalScrollBar()
    settling = QTimer(bar, singleShot=True, interval=_SETTLING_MS)

    def scroll() -> None:
        bar.setValue(round(share * bar.maximum()))

    connection = bar.rangeChanged.connect(scroll)
    settling.destroyed.connect(lambda: QTimer.disconnect(connection))
    settling.timeout.connect(settling.deleteLater)
    bar.actionTriggered.connect(settling.deleteLater)  # the player has taken over
    settling.start()
    scroll()


class Scroll(QScrollArea):
    """Scrolls only where the window is too small for its content, as with large text."""

    def __init__(self, content: QLayout | None = None, reading: str = "", name: str = "") -> None:
        """With `reading` as its name it takes the focus, for the arrow keys to scroll it."""
        super().__init__()
        self.setObjectName(name)
        self.setWidgetResizable(True)
        self.setAccessibleName(reading)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if reading else Qt.FocusPolicy.NoFocus)
        if content is not None:
            self.show_content(content)

    def show_content(self, content: QLayout) -> None:
        if (old := self.takeWidget()) is not None:
            old.setParent(self)
            discard(old)
        widget = widget_of(content)
        widget.setObjectName("scrolled")
        self.setWidget(widget)


class SnugScroll(Scroll):
    """A scrolling area that asks for just the room that its content needs."""

    def sizeHint(self) -> QSize:
        content = self.widget()
        return content.sizeHint() if content else QSize()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().viewportEvent(event)


class Card(QFrame):
    """A rounded white panel that stacks its parts."""

    def __init__(self, *parts: Part, gap: int = theme.GAP, margin: int = theme.MARGIN) -> None:
        super().__init__()
        self.setLayout(column(*parts, gap=gap, margin=margin))


class Bar(QWidget):
    """Some parts on the left and the rest on the right, or all stacked where that is too wide."""

    def __init__(self, *parts: QWidget, leading: int = 1) -> None:
        super().__init__()
        self._parts = parts
        self._box = row(*parts[:leading], STRETCH, *parts[leading:], gap=6)
        self._box.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        if isinstance(parts[0], Label | QLineEdit):  # a text takes the spare room
            self._box.setStretch(0, 1000)
        self.setLayout(self._box)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            widths = (
                theme.em(14) if isinstance(part, Label) else part.sizeHint().width()
                for part in self._parts
                if not part.isHidden()
            )
            fits = sum(width + self._box.spacing() for width in widths) <= self.width()
            ways = QBoxLayout.Direction
            self._box.setDirection(ways.LeftToRight if fits else ways.TopToBottom)
        return super().event(event)


class Slot(QWidget):
    """A place in a layout whose content can be replaced."""

    def __init__(self) -> None:
        super().__init__()
        self._content = QWidget()
        self._column = column(self._content)
        self.setLayout(self._column)

    def fill(self, *parts: Part) -> None:
        discard(self._content)
        self._content = widget_of(column(*parts))
        self._column.addWidget(self._content)


def section(title: str, *parts: Part) -> Card:
    return Card(Label(title, "heading"), *parts)
