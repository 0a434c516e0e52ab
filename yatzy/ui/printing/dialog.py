"""The print dialog."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from yatzy.game import Match
from yatzy.model.settings import Settings
from yatzy.rules import RULESET_IDS
from yatzy.ui.printing.paper import Paper, Subject, draw_page, pdf_of, set_paper, usual_paper
from yatzy.ui.text import names
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Choice
from yatzy.ui.widgets.dialogs import Dialog


class PrintDialog(Dialog):
    """Asks what to put on paper, then prints it or makes a PDF of it."""

    pdf_ready = Signal(object)  # its bytes

    def __init__(self, window: QWidget, settings: Settings, match: Match | None) -> None:
        super().__init__(window, tr("Print"))
        self._window = window
        blank = tr("Blank pad: {rules}")
        subjects: list[tuple[Subject, str]] = [(match, tr("This game's sheet"))] if match else []
        for rules in map(settings.rules, RULESET_IDS):
            subjects.append((rules, blank.format(rules=names.rules_title(rules))))
        self._subject = Choice(tr("What to print"), subjects, name="subject")
        papers: list[tuple[Paper, str]] = [("A4", "A4"), ("Letter", "Letter")]
        self._paper = Choice(tr("Paper size"), papers, name="paper")
        self._paper.choose(usual_paper())
        answers = ((tr("Print…"), self._print), (tr("Save as PDF…"), self._save))
        self.lay_out(self._subject, self._paper, answers=answers)
        self.answers[0].setObjectName("printerButton")
        self._subject.setFocus()

    def _print(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        subject, printer = self._subject.value, QPrinter(QPrinter.PrinterMode.HighResolution)
        set_paper(printer, self._paper.value)
        dialog = QPrintDialog(printer, self._window)
        if dialog.exec():  # on Windows and macOS it is the system's own, and cannot be opened aside
            draw_page(printer, subject)
        dialog.deleteLater()

    def _save(self) -> None:
        self.pdf_ready.emit(pdf_of(self._subject.value, self._paper.value))
