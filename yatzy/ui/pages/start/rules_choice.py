"""The choice of rule set, with a line on the chosen one."""

import math
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QRadioButton, QSizePolicy, QWidget

from yatzy.model.play.game_setup import GameSetup
from yatzy.rules import RULESET_IDS
from yatzy.ui import theme
from yatzy.ui.text import names
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import ENTER_KEYS
from yatzy.ui.widgets.drawing import LEFT, centred, draw_box, draw_text, painting, pen, text_width
from yatzy.ui.widgets.labels import FittedLabel
from yatzy.ui.widgets.layouts import column

_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class RulesChoice(QWidget):
    """A radio button for each rule set, in two columns where they fit."""

    def __init__(self, setup: GameSetup) -> None:
        super().__init__()
        self._setup = setup
        self.setAccessibleName(tr("Rules"))
        self._options = {rules_id: _Option(rules_id) for rules_id in RULESET_IDS}
        self._line = FittedLabel(theme.em(1.7), look="soft", name="rulesLine")
        self._grid = QGridLayout()
        self._grid.setSpacing(0)
        line = column(self._line)
        line.setContentsMargins(8, 0, 0, 0)
        self.setLayout(column(self._grid, line, gap=2))
        self._rows = 0
        self._arrange(math.inf)
        for rules_id, option in self._options.items():
            option.toggled.connect(partial(self._choose, rules_id))
        setup.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self._options[self._setup.rules_id].setChecked(True)
        self._line.setText(names.rules_line(self._setup.rules_id))

    def _arrange(self, width: float) -> None:
        needs = [option.sizeHint().width() for option in self._options.values()]
        half = math.ceil(len(needs) / 2)
        left, right = max(needs[:half]), max(needs[half:])
        rows = half if left + right <= width else len(needs)
        if rows != self._rows:
            self._rows = rows
            for place, option in enumerate(self._options.values()):
                self._grid.addWidget(option, place % rows, place // rows)
            self._grid.setColumnStretch(0, left)
            self._grid.setColumnStretch(1, right if rows == half else 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange(self.width())

    def _choose(self, rules_id: str, checked: bool) -> None:
        if checked and rules_id != self._setup.rules_id:
            self._setup.choose_rules(rules_id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._setup.start()
        elif step := _STEPS.get(event.key()):
            place = RULESET_IDS.index(self._setup.rules_id) + step
            rules_id = RULESET_IDS[place % len(RULESET_IDS)]
            self._setup.choose_rules(rules_id)
            self._options[rules_id].setFocus()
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
        text = text_width(self.text(), theme.font(theme.em(), True))
        return QSize(round(text) + theme.em(2.3), theme.em(2.2))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            event.ignore()  # Qt's own stepping would stop at the end of a column
        else:
            super().keyPressEvent(event)

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        c, em = theme.colours(), theme.em()
        whole = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        dot = QPointF(em * 1.1, whole.center().y())
        with painting(self) as painter:
            fill = c.lit if self.isChecked() else c.band if self.underMouse() else ""
            draw_box(painter, whole, 9, fill, pen(c.green, 2) if self.hasFocus() else None)
            ring = pen(c.green if self.isChecked() else c.edge, 1.5)
            draw_box(painter, centred(dot, em * 1.15, em * 1.15), em, c.paper, ring)
            if self.isChecked():
                draw_box(painter, centred(dot, em * 0.6, em * 0.6), em, c.green)
            name, font = whole.adjusted(em * 2.1, 0, 0, 0), theme.font(em, self.isChecked())
            draw_text(painter, name, self.text(), font, c.ink, LEFT)
