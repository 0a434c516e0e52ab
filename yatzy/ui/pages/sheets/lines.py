"""A line of the sheet in the editor, which opens to show its details."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from yatzy.rules import Dice, Field, RuleSet
from yatzy.ui import theme
from yatzy.ui.actions import is_key_of
from yatzy.ui.sheet.example import draw_example, example_width
from yatzy.ui.text import names
from yatzy.ui.text.language import labelled, tr
from yatzy.ui.widgets import drawing
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.drawing import draw_text, painting, pen, text_width
from yatzy.ui.widgets.layouts import column, discard, row

INDENT = 2.2  # in em, for the grip
_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class LineButton(Button):
    """A name, a picture of dice and what they pay."""

    def __init__(self, action: Callable[[], object], name: str) -> None:
        super().__init__("", action, name=name)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # the keys go on from a click
        self.is_faulty = self._shows_focus = False
        self.show_line("", "")

    def show_line(
        self, label: str, note: str, picture: tuple[Dice, ...] = (), rules: RuleSet | None = None
    ) -> None:
        self._label, self._note, self._picture, self._rules = label, note, picture, rules
        self.setAccessibleName(labelled(label, note) if note else label)
        self.update()

    def show_field(self, field: Field, rules: RuleSet) -> None:
        picture = () if field.is_chance else field.combination.example(rules.dice_count)
        self.show_line(names.row_name(field), names.field_pays(field) or "0", picture, rules)
        self.setAccessibleDescription(names.field_needs(field))
        self.setToolTip(self.accessibleDescription())

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._shows_focus = event.reason() != Qt.FocusReason.MouseFocusReason
        super().focusInEvent(event)

    def sizeHint(self) -> QSize:
        return QSize(theme.em(12), theme.em(2.5))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, em, area = theme.colours(), theme.em(), QRectF(self.rect()).adjusted(1, 2, -1, -1)
        plain, bold = theme.font(em), theme.font(em, bold=True)
        band, ink = area.adjusted(theme.em(INDENT), 0, -6, 0), c.alarm if self.is_faulty else c.ink
        label = text_width(self._label, plain) + em
        note = min(text_width(self._note, bold), max(band.width() - label, band.width() / 2))
        with painting(self) as painter:
            is_lit = self.underMouse() and self.isEnabled() and not self.isChecked()
            focus = pen(c.green, 2) if self.hasFocus() and self._shows_focus else None
            drawing.draw_box(painter, area, 9, c.lit if is_lit else "", focus)
            left = band.adjusted(0, 0, -note - em / 2, 0)
            draw_text(painter, left, self._label, plain, ink, drawing.LEFT)
            right = band.adjusted(band.width() - note - 1, 0, 0, 0)
            draw_text(painter, right, self._note, bold, ink, drawing.RIGHT)
            self._draw_picture(painter, left.adjusted(max(label, band.width() * 0.34), 0, 0, 0))

    def _draw_picture(self, painter: QPainter, room: QRectF) -> None:
        """Only if there is room for all of it."""
        c, side, groups = theme.colours(), theme.em(1.35), self._picture
        if self._rules and example_width(groups) * side <= room.width():
            first = QRectF(round(room.left()), round(room.center().y() - side / 2), side, side)
            plain = c.paper if self.isChecked() else c.band, c.soft
            draw_example(painter, first, groups, self._rules, plain)


class MovableButton(LineButton):
    """A field's line, which the mouse drags and Alt or Ctrl with an arrow key moves."""

    dragged = Signal(QPoint)  # to this place on the screen
    stepped = Signal(int)  # lines down
    removal_wanted = Signal()

    def __init__(self, action: Callable[[], object], name: str) -> None:
        super().__init__(action, name)
        self._pressed_at, self._is_dragged = QPoint(), False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        held = Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.ControlModifier
        if event.key() in _STEPS and event.modifiers() & held:
            self.stepped.emit(_STEPS[event.key()])
        elif is_key_of(event, "delete") and not event.isAutoRepeat():
            self.removal_wanted.emit()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at, self._is_dragged = event.globalPosition().toPoint(), False
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        place = event.globalPosition().toPoint()
        is_far = abs(place.y() - self._pressed_at.y()) >= QApplication.startDragDistance()
        if event.buttons() & Qt.MouseButton.LeftButton and (is_far or self._is_dragged):
            self._is_dragged = self._shows_focus = True
            self.setDown(False)  # so that letting go is no click
            self.dragged.emit(place)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        middle, arm = QPointF(theme.em(INDENT / 2), self.height() / 2), QPointF(theme.em(0.35), 0)
        line = pen(theme.colours().soft, theme.em() / 11)
        with painting(self) as painter:
            for step in (-1, 0, 1):
                centre = middle + QPointF(0, step * theme.em(0.28))
                drawing.draw_line(painter, line, centre - arm, centre + arm)


class Details(QWidget):
    """What an open line shows."""

    def refresh(self) -> None:
        raise NotImplementedError


class Line(QWidget):
    """A button, a cross that removes it, and while it is open its details in a frame."""

    def __init__(
        self,
        button: LineButton,
        make_details: Callable[[], Details],
        remove: Callable[[], object] | None = None,
    ) -> None:
        super().__init__()
        self.button, self._make_details = button, make_details
        self.details: Details | None = None
        self.cross = Button("✕", remove, "quiet", f"remove_{button.objectName()}")
        self.cross.setFixedWidth(theme.em(1.2) + 20)
        policy = self.cross.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.cross.setSizePolicy(policy)
        self._column = column(row(button, self.cross, gap=0), gap=0)
        self.setLayout(self._column)
        self.cross.setVisible(remove is not None)
        button.setCheckable(True)

    def name_cross(self, label: str) -> None:
        self.cross.setAccessibleName(labelled(tr("Remove"), label))
        self.cross.setToolTip(tr("Remove"))

    def set_open(self, is_open: bool) -> None:
        self.button.setChecked(is_open)
        if is_open and self.details is None:
            self.details = self._make_details()
            self.details.setContentsMargins(theme.em(INDENT), 2, 10, 10)
            self._column.addWidget(self.details)
            self.details.show()
        elif self.details and not is_open:
            if self.details.isAncestorOf(self.window().focusWidget() or self):
                self.button.setFocus()
            self._column.removeWidget(self.details)
            discard(self.details)
            self.details = None
        if self.details:
            self.details.refresh()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, area = theme.colours(), QRectF(self.rect())
        with painting(self) as painter:
            if self.details:
                drawing.draw_box(
                    painter, area.adjusted(1, 1, -1, -1), 10, c.band, pen(c.green, 1.5)
                )
            else:
                drawing.fill_sharply(painter, QRectF(0, 0, area.width(), 1), c.line)
