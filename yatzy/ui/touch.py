"""What a finger does in every window: a tap clicks, a drag scrolls and a long press hovers.

The system turns a touch into mouse events. Their press is held back here until it is known to be
a tap, so no control is pressed by a finger that only scrolls or looks.
"""

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QHelpEvent, QInputDevice, QMouseEvent, QTouchEvent, QWindow
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QApplication,
    QHeaderView,
    QScroller,
    QScrollerProperties,
    QWidget,
)
from shiboken6 import isValid

from yatzy.ui import theme

_Type, _Button, _Input = QEvent.Type, Qt.MouseButton, QScroller.Input


class Touch(QObject):
    """Filters each window's input. A filter on the application would slow every paint down."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._finger: _Finger | None = None
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)  # into dialogs and pop-ups

    def watch(self, widget: QWidget) -> None:
        """Filter the window that the widget is in."""
        top = widget.window()  # PySide needs it held while its handle is in use
        if window := top.windowHandle():
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QTouchEvent | QMouseEvent) or not event.spontaneous():
            return False
        if event.deviceType() != QInputDevice.DeviceType.TouchScreen:
            return False
        assert isinstance(watched, QWindow)
        if isinstance(event, QMouseEvent):
            return self._finger is not None and self._finger.takes(watched, event)
        if event.type() == _Type.TouchBegin:
            widget = QApplication.widgetAt(event.point(0).globalPosition().toPoint())
            if widget is None or isinstance(widget, QAbstractSlider):  # dragged as by a mouse
                self._finger = None
            else:
                self._finger = _Finger(widget, event, self._finger)
        elif self._finger and event.type() != _Type.TouchUpdate:
            self._finger.lift(cancelled=event.type() == _Type.TouchCancel)
        return False

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if new:
            self.watch(new)


class _Finger:
    """One touch, from its beginning to the last of its mouse events."""

    def __init__(self, widget: QWidget, begin: QTouchEvent, last: "_Finger | None") -> None:
        self._top, self._device = widget.window(), begin.pointingDevice()
        self.start: QPointF = begin.point(0).globalPosition()
        self._began = begin.timestamp()
        # Qt takes two quick taps for a double click however far apart they are.
        self._may_double = last and (last.start - self.start).manhattanLength() < theme.em(3)
        self._press: QEvent.Type | None = None
        self._scroller: QScroller | None = None
        self._hovers = False
        gliding = QScroller.activeScrollers()
        self._may_click = not gliding  # such a touch only stops the page
        for scroller in gliding:
            scroller.stop()
        # Not timed from the mouse's press, which Windows keeps back while the finger rests.
        self._rest = QTimer(singleShot=True)
        self._rest.timeout.connect(self._begin_to_hover)
        self._rest.start(QApplication.styleHints().mousePressAndHoldInterval())

    def lift(self, cancelled: bool) -> None:
        self._rest.stop()
        self._may_click &= not cancelled

    def takes(self, window: QWindow, event: QMouseEvent) -> bool:
        """Whether the mouse event is to be kept from the window."""
        point = event.globalPosition()
        if event.type() in (_Type.MouseButtonPress, _Type.MouseButtonDblClick):
            self._press = event.type() if self._may_double else _Type.MouseButtonPress
            return True
        if not self._press:
            return False
        if event.type() == _Type.MouseMove:
            self._move(point, event.timestamp())
            return True
        press, self._press = self._press, None
        self._scroll(_Input.InputRelease, point, event.timestamp())
        if self._hovers:
            self._hover(point)  # Qt hides a tooltip at any release
        if self._may_click:
            self._send(window, press, self.start, event.button())
        return not self._may_click

    def _move(self, point: QPointF, time: int) -> None:
        if self._hovers:
            self._hover(point)
        elif not self._scroller and (way := point - self.start).manhattanLength() > theme.em():
            self._rest.stop()
            if area := _area_around(self._widget_at(self.start), abs(way.x()) > abs(way.y())):
                self._scroller, self._may_click = _scroller_of(area), False
                self._scroll(_Input.InputPress, self.start, self._began)
        self._scroll(_Input.InputMove, point, time)

    def _scroll(self, step: QScroller.Input, point: QPointF, time: int) -> None:
        if self._scroller and isValid(self._scroller):  # its page may have gone
            self._scroller.handleInput(step, point, time)

    def _begin_to_hover(self) -> None:
        self._hovers, self._may_click = True, False
        self._hover(self.start)

    def _hover(self, point: QPointF) -> None:
        if widget := self._widget_at(point):
            self._send(self._top.windowHandle(), _Type.MouseMove, point, _Button.NoButton)
            spot = point.toPoint()
            above_the_finger = spot - QPoint(0, theme.em(5))
            tip = QHelpEvent(_Type.ToolTip, widget.mapFromGlobal(spot), above_the_finger)
            QApplication.sendEvent(widget, tip)

    def _widget_at(self, point: QPointF) -> QWidget | None:
        """In the touched window, unless that has gone. `widgetAt` would find the tooltip."""
        return self._top.childAt(self._top.mapFromGlobal(point)) if isValid(self._top) else None

    def _send(self, to: QWindow, kind: QEvent.Type, point: QPointF, button: Qt.MouseButton) -> None:
        local, keys = to.mapFromGlobal(point), QApplication.keyboardModifiers()
        event = QMouseEvent(kind, local, point, button, button, keys, self._device)
        QApplication.sendEvent(to, event)


def _area_around(widget: QWidget | None, sideways: bool) -> QAbstractScrollArea | None:
    """The innermost area that has more to show in that direction."""
    while widget and not widget.isWindow():
        if isinstance(widget, QAbstractScrollArea) and not isinstance(widget, QHeaderView):
            bar = widget.horizontalScrollBar() if sideways else widget.verticalScrollBar()
            if bar.maximum() > bar.minimum():
                return widget
        widget = widget.parentWidget()
    return None


def _scroller_of(area: QAbstractScrollArea) -> QScroller:
    by_pixel = QAbstractItemView.ScrollMode.ScrollPerPixel
    if isinstance(area, QAbstractItemView) and area.verticalScrollMode() != by_pixel:
        top = area.indexAt(QPoint(area.viewport().width() // 2, 1))
        area.setVerticalScrollMode(by_pixel)  # or each pixel would move it by a row
        area.scrollTo(top, QAbstractItemView.ScrollHint.PositionAtTop)
    metric, never = QScrollerProperties.ScrollMetric, QScrollerProperties.OvershootPolicy
    manner = QScrollerProperties()
    manner.setScrollMetric(metric.DragStartDistance, 0.0)
    manner.setScrollMetric(metric.HorizontalOvershootPolicy, never.OvershootAlwaysOff)
    manner.setScrollMetric(metric.VerticalOvershootPolicy, never.OvershootAlwaysOff)
    scroller = QScroller.scroller(area)
    scroller.setScrollerProperties(manner)
    return scroller
