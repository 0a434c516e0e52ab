"""Shows that a table is being solved, or that solving failed and can be tried again."""

from PySide6.QtWidgets import QProgressBar, QWidget

from yatzy.model.advisor_service import AdvisorService
from yatzy.ui import theme
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.labels import FittedLabel, announce, named, tooltip
from yatzy.ui.widgets.layouts import STRETCH, column, row


def progress_bar(label: str, name: str) -> QProgressBar:
    return named(QProgressBar(textVisible=False), name, label)


class SolveBar(QWidget):
    def __init__(self, advisor: AdvisorService) -> None:
        super().__init__()
        self._advisor = advisor
        self._text = FittedLabel(theme.em(2.1), look="small", name="solveText")
        self._text.setMinimumWidth(theme.em(8))
        self._bar = progress_bar(tr("Working out perfect play…"), "solveProgress")
        self._retry = Button(tr("Try again"), advisor.retry, name="retry")
        self.setLayout(row(column(STRETCH, self._text, self._bar, STRETCH, gap=1), self._retry))
        self.setVisible(False)
        advisor.changed.connect(self.refresh)

    def refresh(self) -> None:
        progress, failure = self._advisor.progress, self._advisor.failure
        failed = tr("Perfect play could not be worked out.")
        if failure and self._text.text() != failed:
            announce(self, failed)
        self._text.setText(failed if failure else self._bar.accessibleName())
        self._text.set_look("alarm" if failure else "small")
        self.setToolTip(tooltip(str(failure or "")))
        self._bar.setValue(round(100 * (progress or 0)))
        self._bar.setVisible(not failure)
        self._retry.setVisible(bool(failure))
        self.setVisible(bool(failure) or progress is not None)
