"""Sidebar on the left, paper on the right: what every page stands on."""

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from yatzy.ui import theme
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.labels import Label

STRETCH = None  # among a row's or column's parts: the room left over
Part = QWidget | QLayout | None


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


class Scroll(QScrollArea):
    """Scrolls only where the window is too small for its content, as with large text."""

    def __init__(self, content: QLayout | None = None, reading: str = "") -> None:
        """With `reading` as its name it takes the focus, for the arrow keys to scroll it."""
        super().__init__()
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
    """Asks for just the room that its content needs."""

    def sizeHint(self) -> QSize:
        content = self.widget()
        return content.sizeHint() if content else QSize()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().viewportEvent(event)


class Card(QFrame):
    """A sheet of paper."""

    def __init__(self, *parts: Part, gap: int = theme.GAP, margin: int = theme.MARGIN) -> None:
        super().__init__()
        self.setLayout(column(*parts, gap=gap, margin=margin))


def section(title: str, *parts: Part) -> Card:
    return Card(Label(title, "heading"), *parts)


class Sidebar(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        gradient = QLinearGradient(0, 0, 0, self.height())
        gradient.setColorAt(0, QColor(theme.colours().felt))
        gradient.setColorAt(1, QColor(theme.colours().felt_low))
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), gradient)


class Page(QWidget):
    """The felt and the paper side by side. The window keeps pages on a pages, to go back along."""

    back_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._felt = Sidebar()
        self._back = Button("", self.back_wanted.emit, "link", "back")
        self._back.setParent(self._felt)
        self._back.hide()

    def lay_out(self, felt: QLayout, paper: QWidget) -> None:
        felt.setContentsMargins(*[theme.MARGIN - 4] * 4)
        self._felt.setLayout(column(Scroll(felt)))
        self.setLayout(row(self._felt, paper, gap=0))

    def side(self, title: str, *parts: Part) -> QBoxLayout:
        """The felt of a page that lies on top of another: the way back, a title, then the rest."""
        return column(self.back_link(), Label(title, "title"), *parts)

    def back_link(self) -> Button:
        self._back.show()
        return self._back

    def came_from(self, place: str) -> None:
        self._back.setText(f"« {place}")
        self._back.setAccessibleName(place)

    def place(self) -> str:
        """What a link back to this page says."""
        raise NotImplementedError

    def arrive(self) -> None:
        """The page has come to the top: refresh it and place the focus."""
        self._back.setFocus()

    def leave(self) -> None:
        """The page is being covered or closed."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        share = min(max(self.width() * 0.25, theme.em(15.5)), theme.em(28))
        self._felt.setFixedWidth(round(min(share, self.width() * 0.42)))
