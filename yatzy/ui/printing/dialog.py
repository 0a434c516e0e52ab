"""The print dialog."""

from collections.abc import Sequence
from typing import get_args

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPageLayout, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from yatzy.advice.card import Card
from yatzy.model.settings import Settings
from yatzy.rules import RULESET_IDS, RuleSet
from yatzy.ui import theme
from yatzy.ui.printing.paper import (
    Pads,
    Paper,
    Subject,
    draw_page,
    page_layout,
    pages_of,
    pdf_of,
    places_on,
    print_pages,
    usual_paper,
)
from yatzy.ui.printing.printed_card import PrintedCard
from yatzy.ui.printing.printed_sheet import PrintedSheet
from yatzy.ui.sheet.series_block import SeriesBlock
from yatzy.ui.text import names, series
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Choice
from yatzy.ui.widgets.dialogs import Dialog
from yatzy.ui.widgets.drawing import centred, draw_box, painting, pen
from yatzy.ui.widgets.labels import Label, announce, named
from yatzy.ui.widgets.layouts import column, row


class PrintDialog(Dialog):
    """Asks what to put on paper and shows it, then prints it or makes a PDF of it."""

    pdf_ready = Signal(object)  # its bytes

    def __init__(
        self,
        window: QWidget,
        settings: Settings,
        sheet: PrintedSheet | None,
        blocks: Sequence[SeriesBlock],
        own_sheets: Sequence[RuleSet],
        card: Card | None = None,
    ) -> None:
        super().__init__(window, tr("Print"))
        blank = tr("Blank pad: {rules}")
        subjects: list[tuple[Subject, str]] = [(sheet, tr("This game's sheet"))] if sheet else []
        if card:
            subjects.insert(0, (PrintedCard(card), tr("Pocket card")))
        in_play = [sheet.rules] if sheet else []
        sheets = dict.fromkeys([*map(settings.rules, RULESET_IDS), *own_sheets, *in_play])
        for rules, title in names.rules_titles(sheets):
            subjects.append((rules, blank.format(rules=title)))
        for block in blocks:
            subjects.append(
                (block, f"{series.title(block.standing)} · {series.dates(block.standing)}")
            )
        self._subject = Choice(tr("What to print"), subjects, name="subject")
        if not (sheet or card) and settings.rules_id:
            self._subject.choose(settings.rules(settings.rules_id))
        pads: list[tuple[Pads, str]] = [(each, "") for each in get_args(Pads)]
        self._pads = Choice(tr("Pads on a page"), pads, name="pads")
        papers: list[tuple[Paper, str]] = [("A4", "A4"), ("Letter", "Letter")]
        self._paper = Choice(tr("Paper size"), papers, name="paper")
        self._paper.choose(usual_paper())
        self._preview = named(_Preview(), "preview", tr("Preview"))
        self._note = Label(look="alarm", name="printFault")
        self._note.hide()
        self._pages = Label(look="soft", name="pageCount")

        choices = row(self._subject, self._paper, gap=8)
        choices.setStretch(0, 1)
        parts = column(choices, self._pads, self._preview, self._pages, gap=8)
        answers = ((tr("Print…"), self._print), (tr("Save as PDF…"), self._save))
        self.lay_out(parts, self._note, answers=answers)
        printer = named(self.answers[0], "printerButton")
        printer.clicked.disconnect()  # the dialog stays until something has been printed
        printer.clicked.connect(self._print)
        room = window.window().size().boundedTo(self.screen().availableSize()) - QSize(40, 80)
        self.resize(QSize(theme.em(46), theme.em(46)).boundedTo(room))

        for choice in (self._subject, self._pads, self._paper):
            choice.currentIndexChanged.connect(self._refresh)
        self._refresh()
        self._subject.setFocus()

    def _layout(self) -> QPageLayout:
        return page_layout(self._subject.value, self._paper.value, self._pads.value)

    def _refresh(self) -> None:
        subject, pages = self._subject.value, pages_of(self._subject.value)
        self._pads.setVisible(isinstance(subject, RuleSet))
        if isinstance(subject, RuleSet):
            for place, pads in enumerate(get_args(Pads)):
                self._pads.setItemText(place, _pads_name(pads, places_on(pads, subject)))
        first_of = tr("The first of {count} pages").format(count=len(pages))
        self._pages.say(first_of if len(pages) > 1 else "")
        self._preview.show_page(self._layout(), pages[0], self._pads.value)
        self._preview.setAccessibleDescription(self._subject.currentText())

    def _print(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo

        if not QPrinterInfo.availablePrinterNames():
            self._explain(tr("No printer is set up on this computer."))
            return
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName("Yatzy")
        layout = self._layout()
        # One by one, since a printer refuses a whole layout for any part that it lacks.
        printer.setPageSize(layout.pageSize())
        printer.setPageOrientation(layout.orientation())
        printer.setPageMargins(layout.margins(), layout.units())
        dialog = QPrintDialog(printer, self)
        wanted = dialog.exec()  # on Windows and macOS it is the system's own, and always blocks
        dialog.deleteLater()
        if not wanted:
            return
        if print_pages(printer, self._subject.value, self._pads.value):
            self.accept()
        else:
            self._explain(tr("The printer did not take the page."))

    def _explain(self, cause: str) -> None:
        self._note.say(" ".join([cause, tr("You can save a PDF and print that elsewhere.")]))
        self.answers[1].setFocus()
        announce(self, self._note.text())

    def _save(self) -> None:
        self.pdf_ready.emit(pdf_of(self._subject.value, self._paper.value, self._pads.value))


def _pads_name(pads: Pads, count: int) -> str:
    if count == 1:
        return tr("Two pads, for one player each")
    return {
        "two": tr("Two pads, for {count} players each"),
        "one": tr("One pad, for {count} players"),
        "games": tr("One player, games 1 to {count}"),
    }[pads].format(count=count)


class _Preview(QWidget):
    """The page as it will be printed."""

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumHeight(200)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_page(self, layout: QPageLayout, subject: Subject, pads: Pads) -> None:
        self._layout, self._subject, self._pads = layout, subject, pads
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        page, inside = self._layout.fullRect(), self._layout.paintRect()
        scale = min((self.width() - 2) / page.width(), (self.height() - 2) / page.height())
        paper = centred(QRectF(self.rect()).center(), page.width() * scale, page.height() * scale)
        with painting(self) as painter:
            draw_box(painter, paper, 0, "#ffffff", pen(theme.colours().edge))
            painter.translate(paper.topLeft() + inside.topLeft() * scale)
            painter.scale(scale, scale)
            draw_page(painter, inside.size(), self._subject, self._pads)
