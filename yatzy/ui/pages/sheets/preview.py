"""A sheet's fields at a glance."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from yatzy.rules import FACES, RuleSet
from yatzy.ui import theme
from yatzy.ui.sheet.cells import Row, rows_of
from yatzy.ui.text import names
from yatzy.ui.text.language import labelled, tr
from yatzy.ui.widgets import drawing
from yatzy.ui.widgets.drawing import DIE_PITCH, draw_text, painting, pen, text_width
from yatzy.ui.widgets.labels import Label


class SheetPreview(Label):
    """Each field's name, picture and points. Its text says the same to screen readers."""

    def __init__(self) -> None:
        super().__init__(name="sheetPreview", wrap=False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self._rows: list[Row] = []

    def show_sheet(self, rules: RuleSet) -> None:
        self._rules, rows = rules, {row.id: row for row in rows_of(rules)}
        upper = Row("upper", tr("Ones to Sixes"), tr("pips"), example=(tuple(FACES),))
        bonus = [Row("bonus", names.bonus_rule(rules))] * rules.has_bonus
        self._rows = [upper, *bonus, *(rows[field] for field in rules.lower_fields)]
        self.setText(
            "\n".join(labelled(r.label, r.note) if r.note else r.label for r in self._rows)
        )

    def sizeHint(self) -> QSize:
        return QSize(0, theme.em(1.75) * len(self._rows))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, em = theme.colours(), theme.em()
        plain, bold = theme.font(em), theme.font(em, bold=True)
        pitch = min(em * 2.8, self.height() / len(self._rows))
        side = min(em * 1.5, pitch * 0.72)
        pictures = max(text_width(row.label, plain) for row in self._rows if row.example) + em
        with painting(self) as painter:
            for line, row in enumerate(self._rows):
                band = QRectF(0, line * pitch, self.width(), pitch)
                drawing.draw_line(painter, pen(c.line), band.topLeft(), band.topRight())
                draw_text(painter, band, row.label, plain, c.ink, drawing.LEFT)
                draw_text(painter, band, row.note, bold, c.ink, drawing.RIGHT)
                widths = [(len(group) * DIE_PITCH + 0.3) * side for group in row.example]
                if pictures + sum(widths) + text_width(row.note, bold) < band.width():
                    for place, group in enumerate(row.example):
                        corner = QPointF(
                            pictures + sum(widths[:place]), band.center().y() - side / 2
                        )
                        drawing.draw_dice(painter, corner, side, group, rules=self._rules)
