"""The About box."""

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QWidget

import yatzy
from yatzy.folders import data_folder
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.dialogs import Dialog
from yatzy.ui.widgets.dice import DiceRow
from yatzy.ui.widgets.labels import ElidedLabel, Label


def show_about(window: QWidget) -> None:
    dialog = Dialog(window, f"Yatzy {yatzy.__version__}")
    licence = tr(
        "Free software under the MIT licence. It uses Qt {version} under the LGPL, and NumPy."
    )
    dialog.lay_out(
        DiceRow((6,) * 5, side=40),
        Label(tr("A dice game for one to eight players. No network, no accounts, no telemetry.")),
        Label(licence.format(version=qVersion()), "soft"),
        Label(tr("Your games are kept in:"), "soft"),
        ElidedLabel(str(data_folder())),
        cancel=tr("OK"),
    )
    dialog.open()
