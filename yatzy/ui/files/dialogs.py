"""Asking which file to open or to write."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6 import QtCore, QtWidgets  # a class imported by name would be built at the start
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from yatzy.ui.text.language import tr
from yatzy.ui.widgets.dialogs import ask

_LAST_FOLDER = "lastFolder"  # the window's property for where a file was last saved


def ask_open_path(
    window: QWidget,
    suffixes: Sequence[str],
    kind: str,
    then: Callable[[Path], object],
) -> QWidget:
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    dialog = _dialog(window, [f"{kind} ({patterns})", tr("All files") + " (*)"], then)
    dialog.setFileMode(dialog.FileMode.ExistingFile)
    dialog.open()
    return dialog


def ask_save_path(window: QWidget, name: str, kind: str, then: Callable[[Path], object]) -> QWidget:
    """The path always ends as `name` does."""
    suffix = Path(name).suffix
    dialog = _dialog(window, [f"{kind} (*{suffix})"], partial(_add_suffix, window, suffix, then))
    dialog.setAcceptMode(dialog.AcceptMode.AcceptSave)
    dialog.selectFile(name)
    dialog.open()
    return dialog


def _add_suffix(window: QWidget, suffix: str, then: Callable[[Path], object], path: Path) -> None:
    """The dialog has asked before replacing `path`, but knows nothing of the longer name.

    Qt's default suffix would hide that: it is added after a desktop portal has asked.
    """
    if path.suffix.lower() == suffix:
        then(path)
    elif os.path.lexists(path := path.with_name(path.name.rstrip(".") + suffix)):
        text = tr("There is a file named {name} already.").format(name=path.name)
        ask(window, tr("Replace the file?"), text, (tr("Replace"), partial(then, path)))
    else:
        then(path)


def _dialog(
    window: QWidget, kinds: list[str], then: Callable[[Path], object]
) -> QtWidgets.QFileDialog:
    places = QtCore.QStandardPaths
    documents = places.writableLocation(places.StandardLocation.DocumentsLocation)
    folders = (window.property(_LAST_FOLDER), documents, Path.home())
    folder = next((each for each in folders if each and Path(each).is_dir()), "")
    dialog = QtWidgets.QFileDialog(window, directory=str(folder))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.resize(window.window().size() * 0.9)
    dialog.setNameFilters(kinds)

    def finish(result: int) -> None:
        window.activateWindow()  # the dialog that led here may have closed meanwhile
        if result == dialog.DialogCode.Accepted:
            path = Path(dialog.selectedFiles()[0])
            if dialog.acceptMode() == dialog.AcceptMode.AcceptSave:
                window.setProperty(_LAST_FOLDER, str(path.parent))
            then(path)

    dialog.finished.connect(finish)
    return dialog
