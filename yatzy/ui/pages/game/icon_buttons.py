"""The quiet buttons under the sheet: the instructions, the start page and the mute switch."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from yatzy.model.settings import Settings
from yatzy.ui import theme
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.drawing import (
    LEFT,
    centred,
    draw_box,
    draw_line,
    draw_text,
    pen,
    text_width,
)
from yatzy.ui.widgets.kept_picture import KeptPicture

Icon = Callable[[QPainter, QRectF, str], None]  # draws into a square, in a colour


class IconButton(Button):
    """A link with an icon, and with its words too where there is room for them."""

    def __init__(self, words: str, icon: Icon, action: Callable[[], object], name: str) -> None:
        super().__init__("", action, name=name)
        self.setAccessibleName(words)
        self.setToolTip(words)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self._icon, self._on_felt = icon, False
        self._picture = KeptPicture(self, self._draw)

    def adapt(self, with_words: bool, on_felt: bool) -> None:
        self.setText(self.accessibleName() if with_words else "")
        self._on_felt = on_felt
        self.update()

    def sizeHint(self) -> QSize:
        words = text_width(self.text(), theme.font(theme.em())) + theme.em(0.6) * bool(self.text())
        return QSize(theme.em(2) + round(words), theme.em(2))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._picture.paint(
            self.text(), self._on_felt, self.hasFocus(), self.underMouse(), self.isChecked()
        )

    def _draw(self, painter: QPainter) -> None:
        c, area = theme.colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        ink, hover = (c.on_felt, c.felt_well) if self._on_felt else (c.green, c.lit_band)
        focus = pen(ink, 2) if self.hasFocus() else None
        draw_box(painter, area, 9, hover if self.underMouse() else "", focus)
        icon = centred(QPointF(theme.em(), area.center().y()), theme.em(1.2), theme.em(1.2))
        self._icon(painter, icon, ink)
        room = area.adjusted(theme.em(1.9), 0, 0, 0)
        draw_text(painter, room, self.text(), theme.font(theme.em()), ink, LEFT)


class MuteSwitch(IconButton):
    """Shows and flips the setting that silences the game."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(tr("Mute"), self._draw_speaker, self._flip, "mute")
        self._settings = settings
        self.setCheckable(True)
        settings.changed.connect(self._refresh)
        self._refresh()

    def _flip(self) -> None:
        self._settings.muted = self.isChecked()

    def _refresh(self) -> None:
        self.setChecked(self._settings.muted)
        self.setToolTip(tr("Turn the sound on") if self.isChecked() else tr("Turn the sound off"))

    def _draw_speaker(self, painter: QPainter, square: QRectF, ink: str) -> None:
        horn = (
            (0, 0.36),
            (0.2, 0.36),
            (0.46, 0.12),
            (0.46, 0.88),
            (0.2, 0.64),
            (0, 0.64),
            (0, 0.36),
        )
        _stroke(painter, square, ink, *horn)
        if self.isChecked():
            _stroke(painter, square, ink, (0.68, 0.34), (1, 0.66))
            _stroke(painter, square, ink, (0.68, 0.66), (1, 0.34))
            return
        for size in (0.46, 0.98):
            wave = centred(square.center(), square.width() * size, square.width() * size)
            painter.drawArc(wave, -45 * 16, 90 * 16)


def draw_house(painter: QPainter, square: QRectF, ink: str) -> None:
    _stroke(painter, square, ink, (0, 0.5), (0.5, 0.05), (1, 0.5))
    door = ((0.4, 0.95), (0.4, 0.64), (0.6, 0.64), (0.6, 0.95))
    _stroke(painter, square, ink, (0.15, 0.4), (0.15, 0.95), *door, (0.85, 0.95), (0.85, 0.4))


def draw_question_mark(painter: QPainter, square: QRectF, ink: str) -> None:
    draw_box(painter, square, square.width() / 2, "", pen(ink, square.width() / 11))
    draw_text(painter, square, "?", theme.font(square.width() * 0.72, bold=True), ink)


def _stroke(painter: QPainter, square: QRectF, ink: str, *corners: tuple[float, float]) -> None:
    points = (square.topLeft() + QPointF(*corner) * square.width() for corner in corners)
    draw_line(painter, pen(ink, square.width() / 11), *points)
