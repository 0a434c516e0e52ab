"""A game's sheet, or a blank pad, on paper or as a PDF."""

from typing import Literal

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QPointF, QRectF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPdfWriter

from yatzy.game import Match
from yatzy.game.names import MAX_PLAYERS
from yatzy.rules import RuleSet
from yatzy.ui import theme
from yatzy.ui.sheet.cells import Cell, Highlights, column_of, rows_of
from yatzy.ui.sheet.painter import SheetPainter
from yatzy.ui.text import names
from yatzy.ui.widgets.drawing import LEFT, RIGHT, draw_box, draw_line, draw_text, painting, pen

Paper = Literal["A4", "Letter"]
Subject = Match | RuleSet  # a rule set stands for its blank pad

# Light on ink, and with room for a pencil in the last row too.
_INK = theme.LIGHT._replace(
    band="#f1f1ee", line="#9aa39e", total="#dfe8e3", on_felt=theme.LIGHT.ink, paper="#ffffff"
)
_WIDTH = 1000  # the page is drawn this wide, then scaled to the paper


def usual_paper() -> Paper:
    country = QLocale.Country
    letter = (country.UnitedStates, country.Canada, country.Mexico)
    return "Letter" if QLocale.system().territory() in letter else "A4"


def set_paper(device: QPagedPaintDevice, paper: Paper) -> None:
    device.setPageSize(QPageSize(QPageSize.PageSizeId[paper]))
    device.setPageMargins(QMarginsF(16, 16, 16, 16), QPageLayout.Unit.Millimeter)


def pdf_of(subject: Subject, paper: Paper) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle("Yatzy")
    set_paper(writer, paper)
    draw_page(writer, subject)
    return bytes(buffer.data().data())


def draw_page(device: QPagedPaintDevice, subject: Subject) -> None:
    rules = subject if isinstance(subject, RuleSet) else subject.game.rules
    rows = rows_of(rules)
    heads = [("", "")] * MAX_PLAYERS
    columns = [[Cell(row.id) for row in rows]] * MAX_PLAYERS
    caption = names.rules_title(rules)
    if isinstance(subject, Match):
        game = subject.game
        heads = [(name, "★" * (seat in game.winners)) for seat, name in enumerate(game.players)]
        columns = [
            [cell._replace(lit=False, last=False, missing=None, against_par=None) for cell in cells]
            for cells in (
                column_of(game, s, rows, Highlights(previews=False)) for s in range(len(heads))
            )
        ]
        caption += f" · {names.day_of(subject.played)}"

    with painting(device) as painter:
        scale = device.width() / _WIDTH
        painter.scale(scale, scale)
        top, height = 80, device.height() / scale
        draw_text(painter, QRectF(0, 0, 200, 60), "Yatzy", theme.font(48, True), _INK.green, LEFT)
        draw_text(painter, QRectF(200, 8, 800, 60), caption, theme.font(19), _INK.soft, RIGHT)
        sheet = SheetPainter(19, _INK)
        pitch = (height - top - 2) / (len(rows) + 1)
        width = min(220, 640 / len(heads))
        left = _WIDTH - width * len(heads)
        for line, row in enumerate(rows, 1):
            sheet.label(
                painter,
                QRectF(0, top + line * pitch, left, pitch),
                row,
                sheet.notes_fit(rows, left),
            )
        for seat, (head, cells) in enumerate(zip(heads, columns, strict=True)):
            x = left + seat * width
            sheet.heading(painter, QRectF(x, top, width, pitch), *head)
            for line, cell in enumerate(cells, 1):
                sheet.cell(painter, QRectF(x, top + line * pitch, width, pitch), cell)
            draw_line(painter, pen(_INK.line), QPointF(x, top), QPointF(x, height - 2))
        draw_box(painter, QRectF(1, top, _WIDTH - 2, height - top - 2), 0, "", pen(_INK.ink, 2))
