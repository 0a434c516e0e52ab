"""Progress of long work: a dialog, and the bar for the solver."""

from PySide6.QtWidgets import QProgressBar, QWidget

from yatzy.model.advice.advisor_service import AdvisorService
from yatzy.model.library.job import Job
from yatzy.ui import theme
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.dialogs import Dialog
from yatzy.ui.widgets.labels import FittedLabel, announce, named, tooltip
from yatzy.ui.widgets.layouts import STRETCH, column, row


def progress_bar(label: str, name: str) -> QProgressBar:
    return named(QProgressBar(textVisible=False), name, label)


class ProgressDialog(Dialog):
    """Shows how far a job is, and cancels it on request."""

    def __init__(self, parent: QWidget, title: str, job: Job) -> None:
        super().__init__(parent, title)
        self._bar = progress_bar(title, "progress")
        self.lay_out(self._bar)
        job.progressed.connect(self._show_progress)
        job.ended.connect(self._end)
        self.rejected.connect(job.cancel)

    def _show_progress(self, share: float) -> None:
        self._bar.setValue(round(100 * share))

    def _end(self) -> None:
        if self.isVisible():  # or Cancel has finished the dialog already
            self.accept()


class SolveBar(QWidget):
    """Shows that a table is being solved, or that the advisor failed and can be tried again."""

    def __init__(self, advisor: AdvisorService, parent: QWidget) -> None:
        super().__init__(parent)
        self._advisor = advisor
        self._text = FittedLabel(theme.em(2.1), look="small", name="solveText")
        self._text.setMinimumWidth(theme.em(8))
        self._bar = progress_bar(tr("Working out perfect play…"), "solveProgress")
        self._retry = Button(tr("Try again"), advisor.retry, name="retry")
        self.setLayout(row(column(STRETCH, self._text, self._bar, STRETCH, gap=1), self._retry))
        advisor.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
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
