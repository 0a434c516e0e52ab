"""A month's calendar with the days played."""

from datetime import date

from PySide6.QtCore import QDate, QLocale, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QTableView

from yatzy.ui import theme
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.drawing import centred, draw_box, draw_text, pen
from yatzy.ui.widgets.labels import named


class PlayedCalendar(QCalendarWidget):
    """Qt's calendar up to today, with a filled disc on each day played, and a ring if late."""

    def __init__(self) -> None:
        super().__init__()
        named(self, "calendar", tr("Calendar"))
        self._played, self._late = set[date](), set[date]()
        self.setLocale(QLocale())  # the window keeps the locale that it was made under
        self.setMaximumDate(QDate.currentDate())
        self.setNavigationBarVisible(False)
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(weekend, QTextCharFormat())
        if view := self.findChild(QTableView):
            view.setAccessibleName(self.accessibleName())

    @property
    def day(self) -> date:
        return _day_of(self.selectedDate())

    def show_played(self, days: set[date], late: set[date]) -> None:
        self._played, self._late = days, late
        self.updateCells()

    def sizeHint(self) -> QSize:
        return QSize(super().minimumSizeHint().width(), theme.em(16))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate) -> None:
        c, side = theme.colours(), min(rect.width(), rect.height()) - 7
        middle: QPointF = QRectF(rect).center()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(rect, QColor(c.paper))
        if day.month() == self.monthShown():
            played = _day_of(day) in self._played
            if played:
                draw_box(painter, centred(middle, side, side), side / 2, c.green)
            elif _day_of(day) in self._late:
                draw_box(
                    painter, centred(middle, side - 2, side - 2), side / 2, "", pen(c.green, 2)
                )
            if day == self.selectedDate():
                draw_box(painter, centred(middle, side + 5, side + 5), 8, "", pen(c.ink, 2))
            ink = c.paper if played else c.edge if day > self.maximumDate() else c.ink
            draw_text(painter, QRectF(rect), str(day.day()), theme.font(theme.em(), played), ink)
        painter.restore()


def _day_of(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())
