"""Buttons, tick boxes and drop-downs in the game's own style."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QPushButton,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionComboBox,
)

from yatzy.ui import theme
from yatzy.ui.text.language import labelled
from yatzy.ui.widgets import drawing
from yatzy.ui.widgets.drawing import centred, draw_box, painting, pen
from yatzy.ui.widgets.labels import tooltip

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
T = TypeVar("T")


class Button(QPushButton):
    """A push button that Enter presses too. A double click or a key held down presses it once."""

    def __init__(
        self, text: str, action: Callable[[], object] | None = None, look: str = "", name: str = ""
    ) -> None:
        super().__init__(text)
        self.setProperty("look", look)
        self.setObjectName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        # A click must not take the focus, or Space would press this button instead of throwing.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(False)
        if action:
            self.clicked.connect(lambda: action())

    def set_look(self, look: str) -> None:
        theme.set_look(self, look)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()


class RapidButton(Button):
    """A button for steps and keypads, where two quick clicks mean two."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)


class Tab(Button):
    """One of a page's views; of the tabs with one parent, one is on."""

    def __init__(self, text: str, action: Callable[[], object], name: str) -> None:
        super().__init__(text, action, "link", name)
        self.setCheckable(True)
        self.setAutoExclusive(True)


class TickBox(QCheckBox):
    """A check box drawn in the theme's colours and size."""

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance(self.text())
        return QSize(width + theme.em(2.4), theme.em(2))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        c, side = theme.colours(), theme.em(1.3)
        box = centred(QPointF(side / 2 + 4, self.height() / 2), side, side)
        with painting(self) as painter:
            if self.hasFocus():
                draw_box(painter, box.adjusted(-3, -3, 3, 3), side * 0.38, "", pen(c.green, 2))
            if self.isChecked():
                draw_box(painter, box, side * 0.25, c.green)
                drawing.draw_tick(painter, box, c.paper)
            else:
                draw_box(painter, box, side * 0.25, c.paper, pen(c.edge, 1.5))
            rest = QRectF(self.rect()).adjusted(theme.em(2.2), 0, 0, 0)
            drawing.draw_text(painter, rest, self.text(), self.font(), c.ink, drawing.LEFT)


class Choice(QComboBox, Generic[T]):
    """A drop-down of (value, text) pairs."""

    def __init__(
        self, label: str, options: Iterable[tuple[T, str]] = (), look: str = "", name: str = ""
    ) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(label)
        self.setProperty("look", look)
        self.delegate = QStyledItemDelegate  # Qt's default one ignores style sheets
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._values: list[T] = []
        self.currentTextChanged.connect(self._set_tooltip)
        self.offer(options)

    def _set_tooltip(self, text: str) -> None:
        self.setToolTip(tooltip(labelled(self.accessibleName(), text)))

    def offer(self, options: Iterable[tuple[T, str]]) -> None:
        """Replace the options. The chosen value stays chosen if it is still among them."""
        chosen = self._values[self.currentIndex() :][:1]
        self.clear()
        options = list(options)
        self._values = [value for value, _ in options]
        self.addItems([text for _, text in options])
        if chosen:
            self.choose(chosen[0])

    @property
    def value(self) -> T:
        return self._values[self.currentIndex()]

    def choose(self, value: T) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else 0)

    def snug_width(self) -> int:
        """What the chosen text needs, whatever else is offered."""
        text = drawing.text_width(self.currentText(), theme.font(theme.em()))
        return round(text) + theme.em(1.5) + 16

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(theme.em(0.5), 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(6), super().minimumSizeHint().height())

    def showPopup(self) -> None:
        """The list is made only now, since laying it out would slow every page's opening."""
        if not isinstance(self.itemDelegate(), self.delegate):
            self.setItemDelegate(self.delegate(self))
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + theme.em())
        super().showPopup()

    def paintEvent(self, event: QPaintEvent) -> None:
        frame = QStyleOptionComboBox()
        self.initStyleOption(frame)
        room = QRectF(self.rect()).adjusted(11, 0, -theme.em(1.5), 0)
        tip, arm = QPointF(self.width() - theme.em(0.95), self.height() / 2 + 2), theme.em(0.28)
        with painting(self) as painter:
            self.style().drawComplexControl(QStyle.ComplexControl.CC_ComboBox, frame, painter, self)
            colour = self.palette().buttonText().color().name()
            drawing.draw_text(painter, room, self.currentText(), self.font(), colour, drawing.LEFT)
            ends = (tip + QPointF(-arm, -arm), tip, tip + QPointF(arm, -arm))
            drawing.draw_line(painter, pen(theme.colours().soft, theme.em() / 8), *ends)
