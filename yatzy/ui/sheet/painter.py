"""Paints the sheet's cells, on screen and on paper."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from yatzy.ui import theme
from yatzy.ui.sheet.cells import SUMS, Cell, Row, shown
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.drawing import (
    LEFT,
    RIGHT,
    centred,
    draw_box,
    draw_die,
    draw_line,
    draw_text,
    fitted_font,
    pen,
    text_width,
)


class SheetPainter:
    """Paints headings, labels and cells in one type size, by default in the theme's colours."""

    def __init__(self, type_size: float, colours: theme.Colours | None = None) -> None:
        self._colours, self._em = colours, type_size
        self._plain, self._bold = theme.font(type_size), theme.font(type_size, bold=True)
        self._small = theme.font(type_size * 0.8)

    @property
    def _c(self) -> theme.Colours:
        return self._colours or theme.colours()

    def label_width(self, rows: list[Row]) -> float:
        """What the labels need, without the notes beside them."""
        fonts = (self._bold if row.id in SUMS else self._plain for row in rows)
        return max(map(text_width, (row.label for row in rows), fonts)) + self._em * 1.5

    def heading(self, painter: QPainter, rect: QRectF, name: str, sign: str) -> None:
        """A column's head. The `sign` tells the lit column from the others without colour."""
        c = self._c
        if sign:
            painter.fillRect(rect, QColor(c.lit))
        text, room = f"{sign} {name}".strip(), rect.adjusted(4, 0, -4, 0)
        font = fitted_font(text, room.width(), self._em * 1.05, self._em * 0.82, bold=True)
        draw_text(painter, room, text, font, c.green if sign else c.soft)

    def caption(self, painter: QPainter, rect: QRectF, text: str) -> None:
        draw_text(painter, self._inset(rect), text, self._small, self._c.soft, LEFT)

    def label(self, painter: QPainter, rect: QRectF, row: Row, roomy: bool) -> None:
        c, room = self._c, self._inset(rect)
        self.background(painter, rect, row.id)
        font = self._bold if row.id in SUMS else self._plain
        draw_text(painter, room, row.label, font, c.on_felt if row.id == "total" else c.ink, LEFT)
        if row.face:
            side = min(rect.height() * 0.7, self._em * 1.6)
            die = centred(QPointF(room.right() - side / 2, room.center().y()), side, side)
            if text_width(row.label, font) + side * 1.2 < room.width():
                draw_die(painter, die, row.face, "", c.ink, pen(c.edge, self._em / 13))
        elif roomy:
            draw_text(painter, room, row.note, self._small, c.soft, RIGHT)

    def notes_fit(self, rows: list[Row], width: float) -> bool:
        needs = (text_width(r.label, self._plain) + text_width(r.note, self._small) for r in rows)
        return max(needs) + self._em * 2.5 < width

    def background(self, painter: QPainter, rect: QRectF, row: str, lit: bool = False) -> None:
        c = self._c
        if row == "total":
            painter.fillRect(rect, QColor(c.total))
        elif row in SUMS:
            painter.fillRect(rect, QColor(c.lit_band if lit else c.band))
        elif lit:
            painter.fillRect(rect, QColor(c.lit))
        painter.fillRect(QRectF(rect.x(), rect.y(), rect.width(), 1), QColor(c.line))

    def cell(self, painter: QPainter, rect: QRectF, cell: Cell, pointed: bool = False) -> None:
        c = self._c
        self.background(painter, rect, cell.row, cell.lit)
        if cell.last or (pointed and cell.preview is None):
            pill = self._pill(rect)
            fill, edge = (c.marked, c.accent) if cell.last else (c.lit_band, c.green)
            draw_box(painter, pill, pill.height() / 2, fill, pen(edge, 1.5))
        if cell.preview is not None:
            self._preview(painter, rect, cell, pointed)
        elif cell.missing is not None:
            self._bonus_progress(painter, rect, cell)
        elif cell.row == "total":
            draw_text(painter, rect, shown(cell), theme.font(self._em * 1.15, True), c.on_felt)
        elif cell.against_par is not None:
            self._pace(painter, rect, cell, cell.against_par)
        elif cell.points == 0 and cell.row not in SUMS:
            slash = QPointF(self._em * 1.2, -self._em * 0.3)
            draw_line(
                painter, pen(c.soft, self._em / 7), rect.center() - slash, rect.center() + slash
            )
        elif cell.points is not None:
            draw_text(painter, rect, shown(cell), self._bold, c.ink)
        if cell.extra or (cell.hinted and self._pill(rect).right() + self._em < rect.right()):
            self._badge(painter, rect, "★" if cell.extra else "◀")

    def cursor(self, painter: QPainter, rect: QRectF, row: str) -> None:
        colour = self._c.on_felt if row == "total" else self._c.ink
        draw_box(painter, rect.adjusted(1.5, 1.5, -1.5, -1), 5, "", pen(colour, 2))

    def _preview(self, painter: QPainter, rect: QRectF, cell: Cell, pointed: bool) -> None:
        """Always in an outline and never bold at rest, so that it is not taken for an entry."""
        c, pill, text, font = self._c, self._pill(rect), shown(cell), self._plain
        style = Qt.PenStyle.SolidLine if cell.preview else Qt.PenStyle.DashLine
        fill, ink, edge = (c.paper, c.green, c.green) if cell.preview else ("", c.soft, c.edge)
        if cell.forced or cell.pending or (pointed and not cell.preview):
            fill, ink, edge = c.alarm_paper, c.alarm, c.alarm
        if cell.forced or cell.pending:
            pill = self._pill(rect, 6.5)
            text = tr("Scratch?") if cell.pending else tr("Scratch")
            font = fitted_font(text, pill.width() - 8, self._em * 0.9, self._em * 0.6, cell.pending)
            if text_width(text, font) > pill.width():
                text, font = "✕?" if cell.pending else "✕", self._plain
        if cell.hinted:
            fill, ink, edge = c.accent, c.on_accent, c.on_accent
            font = self._bold if text == shown(cell) else font
        if cell.pending or (pointed and (cell.preview or cell.forced)):
            fill = edge = c.green if cell.preview else c.alarm
            ink, style = c.paper, Qt.PenStyle.SolidLine
        draw_box(painter, pill, pill.height() / 2, fill, pen(edge, max(1.2, self._em / 12), style))
        draw_text(painter, pill, text, font, ink)

    def _bonus_progress(self, painter: QPainter, rect: QRectF, cell: Cell) -> None:
        c, thick = self._c, max(3, self._em * 0.22)
        width = min(rect.width() - self._em, self._em * 7)
        middle = rect.center()
        track = centred(middle + QPointF(0, self._em * 0.53), width, thick)
        above = rect.adjusted(2, 0, -2, 0).translated(0, -self._em * 0.16)
        text = shown(cell)
        font = fitted_font(text, above.width(), self._em * 0.8, self._em * 0.6, bold=False)
        if text_width(text, font) > above.width():
            text, font = f"−{cell.missing}", self._small
        draw_text(painter, above, text, font, c.soft)
        draw_box(painter, track, thick / 2, c.paper)
        track.setWidth(width * cell.progress)
        draw_box(painter, track, thick / 2, c.green)

    def _pace(self, painter: QPainter, rect: QRectF, cell: Cell, against_par: int) -> None:
        c = self._c
        sign, colour = ("▼", c.alarm) if against_par < 0 else ("▲" if against_par else "±", c.green)
        note = f" {sign}{abs(against_par)}"
        width, note_width = text_width(shown(cell), self._bold), text_width(note, self._small)
        if width + note_width > rect.width() - 2:
            note, note_width = sign, text_width(sign, self._small)
        # The sum stays under its column's entries unless the note would then run out of the cell.
        left = min(rect.center().x() - width / 2, rect.right() - 2 - width - note_width)
        room = QRectF(left, rect.y(), width + note_width, rect.height())
        draw_text(painter, room, shown(cell), self._bold, c.ink, LEFT)
        draw_text(painter, room, note, self._small, colour, RIGHT)

    def _badge(self, painter: QPainter, rect: QRectF, sign: str) -> None:
        left = min(self._pill(rect).right() + 2, rect.right() - self._em * 1.1)
        room = QRectF(left, rect.y(), self._em * 1.1, rect.height())
        draw_text(painter, room, sign, self._small, self._c.ink)

    def _pill(self, rect: QRectF, width: float = 4.4) -> QRectF:
        size = min(rect.width() - 8, self._em * width), min(rect.height() - 5, self._em * 1.8)
        return centred(rect.center() + QPointF(0, 0.5), *size)

    def _inset(self, rect: QRectF) -> QRectF:
        return rect.adjusted(self._em * 0.9, 0, -self._em * 0.5, 0)
