"""One large die on the felt, and the box that holds it."""

from PySide6.QtCore import Property, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QCheckBox

from yatzy.rules import RuleSet
from yatzy.ui import theme
from yatzy.ui.dice.cube import lip_colour
from yatzy.ui.text.language import tr
from yatzy.ui.widgets import drawing
from yatzy.ui.widgets.animation import Animation, arc, ease_out, overshoot
from yatzy.ui.widgets.drawing import centred, draw_box, draw_die, draw_text, pen
from yatzy.ui.widgets.kept_picture import KeptPicture

BODY = 0.8  # of the widget's side; the rest is room for the shadow and the hint's ring
_CLICK_MS = 170


class Die(QAbstractButton):
    """One large die. A click, or a double click, asks to hold or release it."""

    def __init__(self, position: int, letter: str = "") -> None:
        """Until it is thrown it shows the `letter`, or nothing at all."""
        super().__init__()
        self.setObjectName(f"die{position + 1}")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # its box takes the keyboard
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self._position, self._letter = position, letter
        self._face = 0
        self._colour: int | None = None
        self.held = self.hinted = self.lit = False
        self._picture = KeptPicture(self, self._draw)
        self._in_the_air = self._shining = self._is_final = False
        self.snap = Animation(self, _CLICK_MS, self.update)  # into or out of being held

    def shown_face(self) -> int:
        return self._face

    face = Property(int, shown_face)

    def show_face(
        self, face: int, held: bool, hinted: bool, can_hold: bool, rules: RuleSet | None = None
    ) -> None:
        """It is coloured if the `rules` say so."""
        shown = (face, held, hinted, rules.colour_of(face) if rules and face else None)
        if shown != (self._face, self.held, self.hinted, self._colour):
            self._face, self.held, self.hinted, self._colour = shown
            self.update()
        self.setEnabled(can_hold)
        self.setCursor(
            Qt.CursorShape.PointingHandCursor if can_hold else Qt.CursorShape.ArrowCursor
        )
        name = tr("Die {number}: {face}, held") if held else tr("Die {number}: {face}")
        self.setAccessibleName(
            name.format(number=self._position + 1, face=face or tr("not thrown"))
        )

    def show_final(self, is_final: bool, lit: bool) -> None:
        """Once no throw is left, being held no longer shows. A `lit` die glows."""
        if (is_final, lit) != (self._is_final, self.lit):
            self._is_final, self.lit = is_final, lit
            self.update()

    def set_in_the_air(self, in_the_air: bool) -> None:
        """While a die is in the air, the tray draws it and its place is empty."""
        if in_the_air != self._in_the_air:
            self._in_the_air = in_the_air
            self.update()

    def set_shining(self, shining: bool) -> None:
        """While dice cheer, even the held ones are bright."""
        if shining != self._shining:
            self._shining = shining
            self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._in_the_air or not (self._face or self._letter):
            return
        self._picture.paint(
            self._face,
            self._colour,
            self.held,
            self.hinted,
            self._shining,
            self._is_final,
            self.lit,
            self.snap.progress,
            self.isDown(),
            self.underMouse() and self.isEnabled(),
        )

    def _draw(self, painter: QPainter) -> None:
        c, side = theme.colours(), min(self.width(), self.height()) * BODY
        body = centred(QPointF(), side, side)
        painter.translate(QRectF(self.rect()).center())
        if not self._face:
            draw_box(painter, body, side * 0.19, c.felt_well, pen(c.well_edge))
            draw_text(painter, body, self._letter, theme.font(side * 0.42, True), c.die_held)
            return
        if self.hinted:
            ring = centred(QPointF(0, side * 0.02), side * 1.17, side * 1.17)
            draw_box(painter, ring, side * 0.27, "", _hint_pen(side * 0.032))
        if self.lit:
            _draw_glow(painter, body)
        self._draw_lying(painter, body)

    def _draw_lying(self, painter: QPainter, body: QRectF) -> None:
        """A held die is dimmed and pressed flat into the felt; a free one stands on it."""
        c, side, snap = theme.colours(), body.width(), self.snap.progress
        sunk = 0 if self._is_final else ease_out(snap) if self.held else 1 - ease_out(snap)
        scale = 1 - 0.04 * sunk + (-0.1 if self.held else 0.07) * arc(snap)
        if self.isDown():
            scale -= 0.05
        elif self.underMouse() and self.isEnabled():
            scale += 0.03
        painter.scale(scale, scale)
        bright, pip = drawing.face_colours(self._colour)
        dimmed = c.die_held if self._colour is None else theme.mixed(bright, c.felt, 0.42)
        fill = bright if self._shining else theme.mixed(bright, dimmed, sunk)
        if sunk < 1 and not self.lit:
            raised = side * (1 - sunk)
            draw_box(
                painter, body.translated(raised * 0.02, raised * 0.1), side * 0.19, "#3c000000"
            )
            draw_box(painter, body.translated(0, raised * 0.055), side * 0.19, lip_colour(fill))
        draw_die(painter, body, self._face, fill, pip, colour=self._colour)


class HoldBox(QCheckBox):
    """The check box beside a die."""

    def __init__(self, position: int) -> None:
        super().__init__()
        self.setObjectName(f"hold{position + 1}")
        self.setAccessibleName(tr("Hold die {number}").format(number=position + 1))
        self.setToolTip(tr("Hold (key {number})").format(number=position + 1))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._hinted = self._is_final = False
        self._picture = KeptPicture(self, self._draw)
        self.snap = Animation(self, _CLICK_MS, self.update)

    def show_state(self, held: bool, hinted: bool, can_hold: bool, is_final: bool) -> None:
        self.setChecked(held)
        self.setEnabled(can_hold)
        if (hinted, is_final) != (self._hinted, self._is_final):
            self._hinted, self._is_final = hinted, is_final
            self.setAccessibleDescription(tr("The hint is to hold this die.") if hinted else "")
            self.update()

    def nextCheckState(self) -> None:
        """A click only asks: the tick comes back from the model."""

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._picture.paint(
            self.isChecked(),
            self.isEnabled(),
            self.hasFocus(),
            self._hinted,
            self._is_final,
            self.snap.progress,
        )

    def _draw(self, painter: QPainter) -> None:
        c, side = theme.colours(), min(self.height() * 0.38, self.width() * 0.5)
        box = centred(QRectF(self.rect()).center(), side, side)
        if self.hasFocus():
            draw_box(painter, box.adjusted(-4, -4, 4, 4), side * 0.32, "", pen(c.on_felt, 2))
        if not self.isEnabled():
            painter.setOpacity(0.6 if self.isChecked() and not self._is_final else 0.3)
        if self.isChecked():
            grown = side * (0.5 + 0.5 * overshoot(self.snap.progress))
            box = centred(box.center(), grown, grown)
            draw_box(painter, box, grown * 0.22, c.accent)
            drawing.draw_tick(painter, box, c.on_accent)
        elif self._hinted:
            draw_box(painter, box, side * 0.22, "", _hint_pen(side / 16))
            draw_text(painter, box, "?", theme.font(side * 0.62, bold=True), c.on_felt)
        else:
            draw_box(painter, box, side * 0.22, "", pen(c.on_felt_soft, max(1.5, side / 20)))


def _draw_glow(painter: QPainter, body: QRectF) -> None:
    """Soft and white, since gold and rings belong to hints."""
    side = body.width()
    for step in range(1, 13):
        painter.setOpacity(0.14 - step / 100)
        reach = side * 0.125 * step / 12
        glow = body.adjusted(-reach, -reach, reach, reach)
        draw_box(painter, glow, side * 0.19 + reach, theme.colours().on_felt)
    painter.setOpacity(1)


def _hint_pen(width: float) -> QPen:
    """Dashed and white: nothing like the gold and the tick of a die that is held."""
    line = pen(theme.colours().on_felt, max(1.5, width))
    line.setDashPattern([2, 2.6])
    return line
