"""The frame around the score sheet."""

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QRegion, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from yatzy.ui import theme
from yatzy.ui.sheet import measures
from yatzy.ui.sheet.view import SheetView
from yatzy.ui.widgets.drawing import draw_box, painting, pen


class SheetFrame(QWidget):
    """Centres the sheet at a width that reads well, and gives it round corners and a border."""

    placed = Signal()

    def __init__(self, view: SheetView) -> None:
        super().__init__()
        self._view = view
        view.setParent(self)
        self._border = _Border(self, view)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        view.installEventFilter(self)
        view.cells.modelReset.connect(self._place)

    @property
    def paper(self) -> QRect:
        return self._border.geometry()

    def lay_on_felt(self, on_felt: bool) -> None:
        self._border.on_felt = on_felt
        self._border.update()

    def minimumSizeHint(self) -> QSize:
        return self._view.minimumSizeHint()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self._border.update(self._border.edge())
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _place(self) -> None:
        cells = self._view.cells
        widest = measures.widest(cells.rows, len(cells.columns), self.height() - 2)
        margin = max(0, self.width() - widest) // 2
        paper = self.rect().adjusted(margin, 0, -margin, 0)
        self._border.setGeometry(paper)
        self._view.setGeometry(paper.adjusted(1, 1, -1, -1))
        self.update()
        self.placed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect() & self.paper, QColor(theme.colours().paper))


class _Border(QWidget):
    """Lies over the sheet, shows the focus and trims the corners, which a mask leaves jagged."""

    def __init__(self, frame: SheetFrame, view: SheetView) -> None:
        super().__init__(frame)
        self._view = view
        self.on_felt = False
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def edge(self) -> QRegion:
        """The region that the border paints."""
        near, far = 4, theme.RADIUS
        wide, tall = (self.rect().adjusted(x, y, -x, -y) for x, y in ((near, far), (far, near)))
        return QRegion(self.rect()) - QRegion(wide) - QRegion(tall)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not event.region().intersects(self.edge()):
            return
        c, paper = theme.colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        outside = QPainterPath()
        outside.addRect(QRectF(self.rect()))
        outside.addRoundedRect(paper, theme.RADIUS, theme.RADIUS)
        border = pen(c.green, 2) if self._view.hasFocus() else pen(c.line, 1.5)
        with painting(self) as painter:
            painter.fillPath(outside, QColor(c.felt_low if self.on_felt else c.desk))
            draw_box(painter, paper, theme.RADIUS, "", border)
