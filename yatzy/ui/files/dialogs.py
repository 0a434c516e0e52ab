"""Asking which file to open or to write."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from yatzy.ui.text.language import tr


def ask_open_path(window: QWidget, suffix: str, kind: str, then: Callable[[Path], object]) -> None:
    dialog = _dialog(window, [f"{kind} (*{suffix})", tr("All files") + " (*)"], then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_save_path(window: QWidget, name: str, kind: str, then: Callable[[Path], object]) -> None:
    dialog = _dialog(window, [f"{kind} (*{Path(name).suffix})"], then)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    dialog.open()


def _dialog(window: QWidget, kinds: list[str], then: Callable[[Path], object]) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(
        window, directory=documents if Path(documents).is_dir() else str(Path.home())
    )
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.resize(window.window().size() * 0.9)
    dialog.setNameFilters(kinds)
    dialog.accepted.connect(lambda: then(Path(dialog.selectedFiles()[0])))
    return dialog
