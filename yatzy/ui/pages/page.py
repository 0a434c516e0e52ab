"""The base class of the pages."""

from functools import lru_cache

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import (
    QColor,
    QGradient,
    QPainter,
    QPaintEvent,
    QPixmap,
    QRadialGradient,
    QResizeEvent,
)
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from yatzy.rules import RuleSet
from yatzy.ui import theme
from yatzy.ui.widgets.animation import ease_in_out
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.labels import Label
from yatzy.ui.widgets.layouts import Part, Scroll, column, row


class Sidebar(QWidget):
    """The green felt on the left of a page."""

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, event: QPaintEvent) -> None:
        c = theme.colours()
        with QPainter(self) as painter:
            # A fractional pixel ratio may round the widget up.
            painter.drawPixmap(self.rect().adjusted(0, 0, 1, 1), _felt(c.felt, c.felt_low))


@lru_cache(maxsize=1)
def _felt(middle: str, rim: str) -> QPixmap:
    """A gradient is slow to draw, and this one so gentle that it can be stretched to any size."""
    light = QRadialGradient(0.5, 0.5, 0.5)
    light.setCoordinateMode(QGradient.CoordinateMode.ObjectMode)
    for step in range(9):
        light.setColorAt(step / 8, QColor(theme.mixed(middle, rim, ease_in_out(step / 8))))
    pixmap = QPixmap(256, 256)
    pixmap.fill(rim)
    with QPainter(pixmap) as painter:
        painter.fillRect(pixmap.rect(), light)
    return pixmap


class Page(QWidget):
    """Base class of the pages: a sidebar on the left, content on the right."""

    back_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._sidebar = Sidebar()
        self._back = Button("", self.back_wanted.emit, "link", "back")
        self._back.setParent(self._sidebar)
        self._back.hide()

    def lay_out(self, sidebar: QLayout, content: QWidget) -> None:
        sidebar.setContentsMargins(*[theme.MARGIN - 4] * 4)
        self._sidebar.setLayout(column(Scroll(sidebar)))
        self.setLayout(row(self._sidebar, content, gap=0))

    def titled_sidebar(self, title: str, *parts: Part) -> QBoxLayout:
        """A sidebar with the link back, a title, and then the parts."""
        return column(self.back_link(), Label(title, "title"), *parts)

    def back_link(self) -> Button:
        self._back.show()
        return self._back

    def set_way_back(self, text: str) -> None:
        self._back.setText(f"« {text}")
        self._back.setAccessibleName(text)
        self.fit_sidebar()  # its width may depend on this link

    def link_text(self) -> str:
        """What a link back to this page says."""
        raise NotImplementedError

    def rules_shown(self) -> RuleSet | None:
        """The rules of the game or sheet on this page, if it has one."""
        return None

    def arrive(self) -> None:
        """The page has come to the top: read what is stored, and place the focus."""
        self._back.setFocus()

    def leave(self) -> None:
        """The page is being covered or closed."""

    def sidebar_width(self) -> int:
        share = min(max(self.width() * 0.25, theme.em(15.5)), theme.em(28))
        return round(min(share, self.width() * 0.42))

    def fit_sidebar(self) -> None:
        self._sidebar.setFixedWidth(self.sidebar_width())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit_sidebar()
