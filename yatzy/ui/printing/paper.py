"""A game's sheet, a series or blank pads, on a page or as a PDF."""

from typing import Literal

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from yatzy.game import MAX_PLAYERS
from yatzy.rules import RuleSet
from yatzy.ui.printing.printed_card import PrintedCard
from yatzy.ui.printing.printed_sheet import MM, PrintedSheet, draw_series
from yatzy.ui.sheet.series_block import SeriesBlock
from yatzy.ui.widgets.drawing import pen

Paper = Literal["A4", "Letter"]
Pads = Literal["two", "one", "games"]  # the last has a column for each game of one player
Subject = PrintedSheet | PrintedCard | SeriesBlock | RuleSet  # the last stands for its blank pads

SMALL_PAD_COLUMNS = 6
_MARGIN = 12  # millimetres
_UPRIGHT_PLAYERS = 4  # with more, the page is turned to leave room for their names


def usual_paper() -> Paper:
    country = QLocale.Country
    letter = (country.UnitedStates, country.Canada, country.Mexico)
    return "Letter" if QLocale.system().territory() in letter else "A4"


def page_layout(subject: Subject, paper: Paper, pads: Pads) -> QPageLayout:
    is_crowded = isinstance(subject, PrintedSheet) and len(subject.columns) > _UPRIGHT_PLAYERS
    wide = is_crowded or (isinstance(subject, RuleSet) and pads == "two")
    return QPageLayout(
        QPageSize(QPageSize.PageSizeId[paper]),
        QPageLayout.Orientation.Landscape if wide else QPageLayout.Orientation.Portrait,
        QMarginsF(_MARGIN, _MARGIN, _MARGIN, _MARGIN),
        QPageLayout.Unit.Millimeter,
    )


def pdf_of(subject: Subject, paper: Paper, pads: Pads = "two") -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle("Yatzy")
    writer.setPageLayout(page_layout(subject, paper, pads))
    print_page(writer, subject, pads)
    return bytes(buffer.data().data())


def print_page(device: QPagedPaintDevice, subject: Subject, pads: Pads) -> bool:
    """Whether the device took the page."""
    painter = QPainter()
    if not painter.begin(device):
        return False
    try:
        area = device.pageLayout().paintRect(QPageLayout.Unit.Millimeter)
        painter.scale(device.width() / area.width(), device.width() / area.width())
        draw_page(painter, area.size(), subject, pads)
    finally:
        printed = painter.end()
    return printed


def draw_page(painter: QPainter, size: QSizeF, subject: Subject, pads: Pads) -> None:
    """Fill the area inside the margins, with a painter that counts in millimetres."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(1 / MM, 1 / MM)
    page = QRectF(0, 0, size.width() * MM, size.height() * MM)
    if isinstance(subject, PrintedSheet | PrintedCard):
        subject.draw(painter, page)
    elif isinstance(subject, SeriesBlock):
        draw_series(painter, page, subject)
    elif pads == "games":
        PrintedSheet.for_games(subject, SMALL_PAD_COLUMNS).draw(painter, page)
    elif pads == "one":
        PrintedSheet.blank(subject, MAX_PLAYERS).draw(painter, page)
    else:
        _draw_two(painter, page, PrintedSheet.blank(subject, SMALL_PAD_COLUMNS))


def _draw_two(painter: QPainter, page: QRectF, sheet: PrintedSheet) -> None:
    """Side by side, with a line to cut along."""
    middle, gap = page.center().x(), 7 * MM
    sheet.draw(painter, page.adjusted(0, 0, -middle - gap, 0))
    sheet.draw(painter, page.adjusted(middle + gap, 0, 0, 0))
    dashes = pen("#9aa39e", 0.15 * MM)
    dashes.setDashPattern([10, 14])
    painter.setPen(dashes)
    painter.drawLine(round(middle), 0, round(middle), round(page.height()))
