"""The sign at which the user's spreadsheet splits the lines of a CSV file."""

import sys

from PySide6.QtCore import QLocale, QSettings


def csv_separator() -> str:
    """Follows the system's region, as spreadsheets do, and not the window's language."""
    decimal = QLocale.system().decimalPoint()
    chosen = _windows_list_separator()
    if chosen in (",", ";", "|", "\t") and chosen != decimal:
        return chosen
    return ";" if decimal == "," else ","


def _windows_list_separator() -> str:
    """Excel splits at this: in Switzerland a semicolon, despite the decimal point."""
    if sys.platform != "win32":
        return ""
    key = r"HKEY_CURRENT_USER\Control Panel\International"  # QLocale does not tell it
    return str(QSettings(key, QSettings.Format.NativeFormat).value("sList", ""))
