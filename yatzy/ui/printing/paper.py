"""A game's sheet, a series or blank pads, on a page or as a PDF."""

from collections.abc import Sequence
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

_SMALL_PAD_COLUMNS, _LARGE_PAD_COLUMNS = 6, 12
_MARGIN = 12  # millimetres
_UPRIGHT_PLAYERS = 4  # with more, the page is turned to leave room for their names
_UPRIGHT_COLUMNS = 9


def usual_paper() -> Paper:
    country = QLocale.Country
    letter = (country.UnitedStates, country.Canada, country.Mexico)
    return "Letter" if QLocale.system().territory() in letter else "A4"


def places_on(pads: Pads, rules: RuleSet) -> int:
    """For how many players, or games, a blank pad has room."""
    columns = _SMALL_PAD_COLUMNS if pads == "two" else _LARGE_PAD_COLUMNS
    return min(columns // len(rules.columns), MAX_PLAYERS if pads == "one" else _SMALL_PAD_COLUMNS)


def pages_of(subject: Subject) -> Sequence[Subject]:
    return subject.pages() if isinstance(subject, PrintedSheet) else [subject]


def page_layout(subject: Subject, paper: Paper, pads: Pads) -> QPageLayout:
    wide = isinstance(subject, RuleSet) and pads == "two"
    if isinstance(subject, PrintedSheet):
        wide = len(subject.players) > _UPRIGHT_PLAYERS or subject.column_count > _UPRIGHT_COLUMNS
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
    print_pages(writer, subject, pads)
    return bytes(buffer.data().data())


def print_pages(device: QPagedPaintDevice, subject: Subject, pads: Pads) -> bool:
    """Whether the device took them."""
    painter = QPainter()
    if not painter.begin(device):
        return False
    try:
        area = device.pageLayout().paintRect(QPageLayout.Unit.Millimeter)
        painter.scale(device.width() / area.width(), device.width() / area.width())
        for number, page in enumerate(pages_of(subject)):
            if number and not device.newPage():
                return False
            painter.save()
            draw_page(painter, area.size(), page, pads)
            painter.restore()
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
        PrintedSheet.for_games(subject, places_on(pads, subject)).draw(painter, page)
    elif pads == "one":
        PrintedSheet.blank(subject, places_on(pads, subject)).draw(painter, page)
    else:
        _draw_two(painter, page, PrintedSheet.blank(subject, places_on(pads, subject)))


def _draw_two(painter: QPainter, page: QRectF, sheet: PrintedSheet) -> None:
    """Side by side, with a line to cut along."""
    middle, gap = page.center().x(), 7 * MM
    sheet.draw(painter, page.adjusted(0, 0, -middle - gap, 0))
    sheet.draw(painter, page.adjusted(middle + gap, 0, 0, 0))
    dashes = pen("#9aa39e", 0.15 * MM)
    dashes.setDashPattern([10, 14])
    painter.setPen(dashes)
    painter.drawLine(round(middle), 0, round(middle), round(page.height()))
