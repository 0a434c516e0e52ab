"""Paints the sheet's headings, labels and cells."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter

from yatzy.game.face import Face
from yatzy.rules import RuleSet
from yatzy.ui import theme
from yatzy.ui.sheet.cells import SPANNING, SUMS, Cell, Row, shown
from yatzy.ui.sheet.example import draw_example
from yatzy.ui.sheet.measures import INSET, LEAST_SUM_TYPE, NOTE_TYPE, Measures
from yatzy.ui.text.language import tr
from yatzy.ui.text.names import column_heads
from yatzy.ui.theme import PlayerColour
from yatzy.ui.widgets.drawing import (
    LEFT,
    RIGHT,
    centred,
    draw_box,
    draw_line,
    draw_text,
    draw_tick,
    fill_sharply,
    fitted_font,
    pen,
    snapped,
    text_width,
)
from yatzy.ui.widgets.player_badge import draw_badge, elided_name


class SheetPainter:
    """Paints the parts of a sheet of these measures, in the theme's colours."""

    def __init__(self, measures: Measures) -> None:
        self._measures, self._em = measures, measures.type_size
        self._plain, self._bold = theme.font(self._em), theme.font(self._em, bold=True)
        self._small = theme.font(self._em * NOTE_TYPE)

    def heading(
        self,
        painter: QPainter,
        rect: QRectF,
        name: str,
        table: list[str],
        face: Face,
        colour: PlayerColour,
        lit: bool,
    ) -> None:
        """A column's head. A bar on top tells the lit column from the others without colour."""
        if lit:
            fill_sharply(painter, rect, colour.tint)
            bar = QRectF(rect.x(), rect.y(), rect.width(), max(3, self._em // 4))
            fill_sharply(painter, bar, colour.ink)
        room, side = rect.adjusted(3, 3, -3, 0), min(self._em * 2, rect.height() * 0.74)
        beside = room.width() - side * 1.25
        font = fitted_font(name, beside, self._em * 1.08, self._em * 0.85, bold=True)
        if rect.width() >= self._em * 7:
            name = elided_name(name, table, font, beside)
            room.adjust(max(0, beside - text_width(name, font)) / 2, 0, 0, 0)
            badge = QRectF(room.left(), room.center().y() - side / 2, side, side)
            draw_badge(painter, badge, face, colour)
            draw_text(painter, room.adjusted(side * 1.25, 0, 0, 0), name, font, colour.ink, LEFT)
            return
        side = room.height() * 0.56
        badge = QRectF(room.center().x() - side / 2, room.top() + 1, side, side)
        draw_badge(painter, badge, face, colour)
        below = rect.adjusted(1, side + 4, -1, 0)
        size = min(self._em * 0.85, below.height())
        font = fitted_font(name, below.width(), size, size * 0.85, bold=True)
        draw_text(painter, below, elided_name(name, table, font, below.width()), font, colour.ink)

    def multipliers(
        self, painter: QPainter, rect: QRectF, each: Sequence[int], colour: PlayerColour, lit: bool
    ) -> None:
        """Under a player's name. Folded columns have none, but a sign that they open."""
        if lit:
            fill_sharply(painter, rect, colour.tint)
        texts = column_heads(each) or ["◂ ▸"]
        font = theme.font(min(self._em * 0.9, rect.height() * 0.85), bold=True)
        room = QRectF(rect.x(), rect.y() - 1, rect.width() / len(texts), rect.height())
        for text in texts:
            draw_text(painter, room, text, font, colour.ink)
            room.translate(room.width(), 0)

    def divider(self, painter: QPainter, rect: QRectF) -> None:
        """Down the left edge, where a player's columns begin."""
        rule = snapped(1, painter.device().devicePixelRatio())
        fill_sharply(painter, QRectF(rect.x(), rect.y(), rule, rect.height()), theme.colours().edge)

    def caption(self, painter: QPainter, rect: QRectF, text: str) -> None:
        draw_text(painter, self._inset(rect), text, self._small, theme.colours().soft, LEFT)

    def label(self, painter: QPainter, rect: QRectF, row: Row, rules: RuleSet) -> None:
        c, room = theme.colours(), self._inset(rect)
        self._background(painter, rect, row.id)
        if row.id in SUMS:
            least = self._em * LEAST_SUM_TYPE
            font = fitted_font(row.label, room.width(), self._em, least, bold=True)
            draw_text(
                painter, room, row.label, font, c.on_felt if row.id == "total" else c.ink, LEFT
            )
        else:
            self._name(painter, rect, row.label)
        if self._measures.die:
            self._picture(painter, rect, row, rules)
        if self._measures.has_notes:
            draw_text(painter, room, row.note, self._small, c.soft, RIGHT)

    def _name(self, painter: QPainter, rect: QRectF, name: str) -> None:
        """Draw a field's name. A long one shrinks before it is cut."""
        room, font = self._inset(rect), self._plain
        room.setRight(min(room.right(), rect.x() + self._measures.pictures_at - self._em * 0.3))
        if text_width(name, font) > room.width():
            font = fitted_font(name, room.width(), self._em, self._em * 0.75, bold=False)
        draw_text(painter, room, name, font, theme.colours().ink, LEFT)

    def folded(
        self, painter: QPainter, rect: QRectF, row: list[Cell], colour: PlayerColour
    ) -> None:
        """One row of all a player's columns: the total, the entry just made, or else a dot for
        each field and bonus, which is full once that is filled or earned."""
        c, first = theme.colours(), row[0]
        if whole := next((cell for cell in row if cell.last or cell.row in SPANNING), None):
            self.cell(painter, rect, whole, colour, False, False)
            return
        self._background(painter, rect, first.row, colour if first.lit else None, first.left)
        if first.row in SUMS and first.row != "bonus":
            return
        step = min(self._em * 0.6, (rect.width() - 8) / len(row))
        for place, cell in enumerate(row):
            is_full = bool(cell.points) if cell.row == "bonus" else cell.points is not None
            middle, side = QPointF((place - (len(row) - 1) / 2) * step, 0.5), step * 0.62
            dot = centred(rect.center() + middle, *[side if is_full else side / 2] * 2)
            draw_box(painter, dot, side, colour.ink if is_full else c.line)

    def cell(
        self,
        painter: QPainter,
        rect: QRectF,
        cell: Cell,
        colour: PlayerColour,
        pointed: bool,
        focused: bool,
    ) -> None:
        c = theme.colours()
        self._background(painter, rect, cell.row, colour if cell.lit else None, cell.left)
        if cell.last or (pointed and cell.preview is None):
            pill = self._pill(rect)
            fill, edge = (c.marked, c.accent) if cell.last else (colour.tint_band, colour.ink)
            draw_box(painter, pill, pill.height() / 2, fill, pen(edge, 1.5))
        font, ink = (self._plain, c.soft) if cell.left else (self._bold, c.ink)
        if cell.preview is not None:
            if cell.preview or cell.forced or cell.pending or cell.hinted or pointed or focused:
                self._preview(painter, rect, cell, colour, pointed)
        elif cell.made_up and cell.row not in SUMS:
            draw_tick(painter, centred(rect.center(), self._em * 1.8, self._em * 1.8), ink)
        elif cell.row == "bonus" and not cell.made_up:
            self._bonus(painter, rect, cell)
        elif cell.row == "total":
            size = min(self._em * 1.2, rect.height() * 0.85)
            font = self._fitted(shown(cell), rect, theme.font(size, not cell.left))
            draw_text(painter, rect, shown(cell), font, c.soft if cell.left else c.on_felt)
        elif cell.points == 0 and cell.row not in SUMS:
            self._slash(painter, rect)
        elif cell.points is not None:
            draw_text(painter, rect, shown(cell), self._fitted(shown(cell), rect, font), ink)
        if cell.extra or cell.hinted:
            self._mark(painter, rect, cell)

    def _fitted(self, number: str, rect: QRectF, font: QFont) -> QFont:
        """Multipliers make for numbers of four and five digits."""
        if len(number) < 4:
            return font
        return fitted_font(number, rect.width() - 3, font.pixelSize(), 1, font.bold())

    def _mark(self, painter: QPainter, rect: QRectF, cell: Cell) -> None:
        """A star for a further Yatzy; an arrow for a hint, if there is room beside it."""
        right = self.preview_pill(rect, cell).right()
        if cell.extra or right + self._em < rect.right():
            left = min(right + 2, rect.right() - self._em * 1.1)
            room = QRectF(left, rect.y(), self._em * 1.1, rect.height())
            draw_text(painter, room, "★" if cell.extra else "◀", self._small, theme.colours().ink)

    def cursor(self, painter: QPainter, rect: QRectF, row: str) -> None:
        c = theme.colours()
        line = pen(c.on_felt if row == "total" else c.ink, 2)
        draw_box(painter, rect.adjusted(1.5, 1.5, -1.5, -1), 5, "", line)

    def preview_pill(self, rect: QRectF, cell: Cell) -> QRectF:
        """The more points it offers, the wider it is."""
        if cell.forced or cell.pending:
            return self._pill(rect, 6.5)
        if cell.golden:
            return self._pill(rect, 7.5, 2)
        return self._pill(rect, 4.4 if cell.preview is None else 3 + min(cell.preview, 50) / 15)

    def _background(
        self,
        painter: QPainter,
        rect: QRectF,
        row: str,
        lit: PlayerColour | None = None,
        left: bool = False,
    ) -> None:
        c = theme.colours()
        if left:
            fill = c.band
        elif row == "total":
            fill = c.total
        elif row in SUMS:
            fill = lit.tint_band if lit else c.band
        else:
            fill = lit.tint if lit else c.paper
        fill_sharply(painter, rect, fill)
        rule = snapped(1, painter.device().devicePixelRatio())
        fill_sharply(painter, QRectF(rect.x(), rect.y(), rect.width(), rule), c.line)
        if lit and lit.tint == c.paper:  # a contrast theme has no tints
            for x in (rect.left(), rect.right() - 2):
                fill_sharply(painter, QRectF(x, rect.y(), 2, rect.height()), lit.fill)

    def _picture(self, painter: QPainter, rect: QRectF, row: Row, rules: RuleSet) -> None:
        c, side = theme.colours(), round(self._measures.die)
        left, top = rect.x() + self._measures.pictures_at, round(rect.center().y() - side / 2)
        first = QRectF(round(left), top, side, side)
        draw_example(painter, first, row.example, rules, (c.band, c.edge))

    def _preview(
        self, painter: QPainter, rect: QRectF, cell: Cell, colour: PlayerColour, pointed: bool
    ) -> None:
        """Points on offer have a plus and an outline, so that they are not taken for an entry."""
        c, pill, text = theme.colours(), self.preview_pill(rect, cell), shown(cell)
        font = self._bold if (cell.preview or 0) >= 20 else self._plain
        style = Qt.PenStyle.SolidLine if cell.preview else Qt.PenStyle.DashLine
        fill, ink, edge = (
            (c.paper, colour.ink, colour.ink) if cell.preview else ("", c.soft, c.edge)
        )
        if cell.preview and self._measures.multipliers:  # so many outlines would drown the entries
            font, edge = self._plain, c.line
        if cell.forced or cell.pending:
            fill, ink, edge = c.alarm_paper, c.alarm, c.alarm
            text = tr("Scratch?") if cell.pending else tr("Scratch")
            font = fitted_font(text, pill.width() - 8, self._em * 0.9, self._em * 0.6, cell.pending)
            if text_width(text, font) > pill.width():
                text, font = "✕?" if cell.pending else "✕", self._plain
        if cell.golden:
            fill, ink, edge = c.accent, c.on_accent, c.accent_low
            largest = min(self._em * 1.2, pill.height() * 0.85)
            font = fitted_font(text, pill.width(), largest, self._em * 0.7, bold=True)
        if cell.hinted:
            fill, ink, edge = c.accent, c.on_accent, c.on_accent
        if cell.pending or (pointed and (cell.preview or cell.forced)):
            fill = edge = colour.ink if cell.preview else c.alarm
            ink, style = c.paper, Qt.PenStyle.SolidLine
        outline = pen(edge, max(1.2, self._em / 12), style)
        draw_box(painter, pill, pill.height() / 2, fill, outline)
        draw_text(painter, pill, text, self._fitted(text, pill, font), ink)

    def _bonus(self, painter: QPainter, rect: QRectF, cell: Cell) -> None:
        """In words, or as briefly as a field where the column is too narrow for them."""
        c, text, earned = theme.colours(), shown(cell), bool(cell.points)
        largest, smallest = self._em * (1 if earned else NOTE_TYPE), self._em * 0.7
        font = fitted_font(text, rect.width() - 4, largest, smallest, earned)
        ink = c.ink if earned and not cell.left else c.soft
        is_quiet = self._measures.multipliers and not (earned or cell.next_step)
        if text_width(text, font) <= rect.width() - 4 and not is_quiet:
            draw_text(painter, rect, text, font, ink)
        elif earned:
            draw_text(painter, rect, str(cell.points), self._bold, ink)
        elif cell.next_step:
            draw_text(painter, rect, f"−{cell.next_step[0]}", self._small, ink)
        else:
            self._slash(painter, rect)

    def _slash(self, painter: QPainter, rect: QRectF) -> None:
        half = QPointF(min(self._em * 1.1, rect.width() * 0.28), -self._em * 0.25)
        line = pen(theme.colours().soft, self._em / 7)
        draw_line(painter, line, rect.center() - half, rect.center() + half)

    def _pill(self, rect: QRectF, width: float = 4.4, height: float = 1.65) -> QRectF:
        size = min(rect.width() - 5, self._em * width), min(rect.height() - 4, self._em * height)
        return centred(rect.center() + QPointF(0, 0.5), *size)

    def _inset(self, rect: QRectF) -> QRectF:
        return rect.adjusted(self._em * INSET, 0, -self._em * 0.5, 0)
