"""The frame around the score sheet."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QRegion, QResizeEvent
from PySide6.QtWidgets import QWidget

from yatzy.ui import theme
from yatzy.ui.sheet.view import SheetView
from yatzy.ui.widgets.drawing import draw_box, painting, pen
from yatzy.ui.widgets.layouts import column


class SheetFrame(QWidget):
    """Gives the sheet rounded corners and a border that shows the focus."""

    def __init__(self, view: SheetView) -> None:
        super().__init__()
        self.setLayout(column(view, margin=1))
        self._border = _Border(self, view)
        view.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self._border.update(self._edge())
        return False

    def _edge(self) -> QRegion:
        """All that the border can touch."""
        near, far = 4, theme.RADIUS
        wide, tall = (self.rect().adjusted(x, y, -x, -y) for x, y in ((near, far), (far, near)))
        return QRegion(self.rect()) - QRegion(wide) - QRegion(tall)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._border.setGeometry(self.rect())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(theme.colours().paper))


class _Border(QWidget):
    """Lies over the sheet and trims its corners: a mask would leave them jagged."""

    def __init__(self, card: SheetFrame, view: SheetView) -> None:
        super().__init__(card)
        self._view = view
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        c, paper = theme.colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        outside = QPainterPath()
        outside.addRect(QRectF(self.rect()))
        outside.addRoundedRect(paper, theme.RADIUS, theme.RADIUS)
        border = pen(c.green, 2) if self._view.hasFocus() else pen(c.line, 1.5)
        with painting(self) as painter:
            painter.fillPath(outside, QColor(c.desk))
            draw_box(painter, paper, theme.RADIUS, "", border)
