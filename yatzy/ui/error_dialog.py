"""What the player sees of an unexpected error."""

import logging
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QApplication, QWidget

from yatzy.desktop.error_log import log_path
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.dialogs import ask


def report_error(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """A `sys.excepthook` that logs the error and says where. A repeat opens no second dialog."""
    logging.getLogger(__name__).error("Unexpected error", exc_info=(kind, error, trace))
    if not any(w.objectName() == "error" and w.isVisible() for w in QApplication.topLevelWidgets()):
        show_error(QApplication.activeWindow(), error, log_path())


def show_error(window: QWidget | None, error: BaseException, log: Path | None) -> None:
    what = f"{type(error).__name__}: {error}"[:300]
    where = tr("The details are in this file:") + f"\n{log}" if log else ""
    text = "\n\n".join([tr("Your moves so far are kept."), what, where])
    ask(window, tr("Something went wrong"), text.strip()).setObjectName("error")
