"""The choice of rule set, with a line on each."""

from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QRadioButton, QSizePolicy, QWidget

from yatzy.model.game_setup import GameSetup
from yatzy.rules import RULESET_IDS
from yatzy.ui import theme
from yatzy.ui.text import names
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import ENTER_KEYS
from yatzy.ui.widgets.drawing import LEFT, centred, draw_box, draw_text, fitted_font, painting, pen
from yatzy.ui.widgets.layouts import column


class RulesChoice(QWidget):
    """A radio button for each rule set."""

    def __init__(self, setup: GameSetup) -> None:
        super().__init__()
        self._setup = setup
        self.setAccessibleName(tr("Rules"))
        self._options = {rules_id: _Option(rules_id) for rules_id in RULESET_IDS}
        self.setLayout(column(*self._options.values(), gap=0))
        for rules_id, option in self._options.items():
            option.toggled.connect(partial(self._choose, rules_id))
        setup.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self._options[self._setup.rules_id].setChecked(True)

    def _choose(self, rules_id: str, checked: bool) -> None:
        if checked and rules_id != self._setup.rules_id:
            self._setup.choose_rules(rules_id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._setup.start()
        else:
            event.ignore()


class _Option(QRadioButton):
    def __init__(self, rules_id: str) -> None:
        super().__init__(names.rules_name(rules_id))
        self.setObjectName(rules_id)
        self.setAccessibleDescription(names.rules_line(rules_id))
        self.setToolTip(names.rules_line(rules_id))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.em(3.15))

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        c, em = theme.colours(), theme.em()
        whole = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        dot = QPointF(em * 1.3, whole.center().y())
        with painting(self) as painter:
            fill = c.lit if self.isChecked() else c.band if self.underMouse() else ""
            draw_box(painter, whole, 9, fill, pen(c.green, 2) if self.hasFocus() else None)
            ring = pen(c.green if self.isChecked() else c.edge, 1.5)
            draw_box(painter, centred(dot, em * 1.15, em * 1.15), em, c.paper, ring)
            if self.isChecked():
                draw_box(painter, centred(dot, em * 0.6, em * 0.6), em, c.green)
            name = QRectF(em * 2.6, em * 0.3, whole.width() - em * 2.8, em * 1.35)
            draw_text(painter, name, self.text(), theme.font(em, True), c.ink, LEFT)
            line = self.accessibleDescription()
            font = fitted_font(line, name.width(), em * 0.9, em * 0.5, bold=False)
            draw_text(painter, name.translated(0, em * 1.2), line, font, c.soft, LEFT)
