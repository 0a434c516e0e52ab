"""The shortcut in the Start menu of Windows, made through the shell's own COM objects.

WScript.Shell would be shorter, but it knows only the ANSI code page and cannot set the app's id.
"""

# Most of what it needs of ctypes exists on Windows only.
# mypy: disable-error-code="attr-defined"

import ctypes
import os
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from uuid import UUID

import platformdirs

from yatzy import folders
from yatzy.desktop import APP_ID

_SHELL_LINK_CLASS = UUID("00021401-0000-0000-C000-000000000046").bytes_le
# Each interface's id, and where the methods in use stand in its table.
_SHELL_LINK = UUID("000214F9-0000-0000-C000-000000000046").bytes_le
_GET_ID_LIST, _SET_ARGUMENTS, _SET_ICON_LOCATION, _SET_PATH = 4, 11, 17, 20
_PERSIST_FILE = UUID("0000010B-0000-0000-C000-000000000046").bytes_le
_LOAD, _SAVE = 5, 6
_PROPERTY_STORE = UUID("886D8EEB-8CF2-4446-8D02-CDBA1DBDCF99").bytes_le
_SET_VALUE, _COMMIT = 6, 7
_QUERY_INTERFACE, _RELEASE = 0, 2  # in every interface

_APP_ID_KEY = UUID("9F4C2855-9F79-4B39-A8D0-E1D42DE1D5F3").bytes_le + (5).to_bytes(4, "little")
_IN_PROCESS, _WIDE_TEXT, _LONGEST_PATH = 1, 31, 32767


class _Text(ctypes.Structure):
    """A PROPVARIANT that holds a string."""

    _fields_ = (
        ("kind", ctypes.c_ushort),
        ("reserved", ctypes.c_ushort * 3),
        ("text", ctypes.c_wchar_p),
        ("unused", ctypes.c_void_p),
    )


def is_installed(command: list[str]) -> bool:
    try:
        return _target().samefile(command[0])
    except OSError:
        return False


def install(command: list[str]) -> Path:
    program, *arguments = command
    # A bundle's .exe holds the icon itself; the one-file form's resources do not outlive it.
    icon = str(folders.resource("icons", "yatzy.ico")) if arguments else program
    shortcut = _shortcut()
    shortcut.parent.mkdir(parents=True, exist_ok=True)
    with _new_link() as (link, file, properties):
        _call(link, _SET_PATH, program)
        _call(link, _SET_ARGUMENTS, subprocess.list2cmdline(arguments))
        _call(link, _SET_ICON_LOCATION, icon, 0)
        # The id that the program sets too, or a pinned game gets a second taskbar button.
        _call(properties, _SET_VALUE, _APP_ID_KEY, ctypes.byref(_Text(_WIDE_TEXT, text=APP_ID)))
        _call(properties, _COMMIT)
        try:
            _call(file, _SAVE, str(shortcut), 1)
        except OSError as error:
            raise OSError(f"{shortcut} could not be written: {error}") from error
    if not is_installed(command):
        raise OSError(f"Windows did not write {shortcut}")
    return shortcut


def remove() -> None:
    _shortcut().unlink(missing_ok=True)


def _shortcut() -> Path:
    roaming = os.environ.get("APPDATA") or platformdirs.user_data_dir(roaming=True)
    return Path(roaming, "Microsoft", "Windows", "Start Menu", "Programs", "Yatzy.lnk")


def _target() -> Path:
    """Read from the shortcut's list of shell items, since its plain path may be in ANSI only."""
    items, path = ctypes.c_void_p(), ctypes.create_unicode_buffer(_LONGEST_PATH)
    with _new_link() as (link, file, _properties):
        _call(file, _LOAD, str(_shortcut()), 0)
        _call(link, _GET_ID_LIST, ctypes.byref(items))
        if items:
            ctypes.windll.shell32.SHGetPathFromIDListEx(items, path, len(path), 0)
            ctypes.windll.shell32.ILFree(items)
    return Path(path.value)


@contextmanager
def _new_link() -> Iterator[tuple[ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p]]:
    """An empty shortcut, as its IShellLinkW, IPersistFile and IPropertyStore."""
    com = ctypes.OleDLL("ole32")  # turns a failure into OSError
    link, file, properties = ctypes.c_void_p(), ctypes.c_void_p(), ctypes.c_void_p()
    with ExitStack() as undo:
        com.CoInitialize(None)
        undo.callback(ctypes.WinDLL("ole32").CoUninitialize)
        com.CoCreateInstance(_SHELL_LINK_CLASS, None, _IN_PROCESS, _SHELL_LINK, ctypes.byref(link))
        undo.callback(_call, link, _RELEASE)
        for interface, pointer in ((_PERSIST_FILE, file), (_PROPERTY_STORE, properties)):
            _call(link, _QUERY_INTERFACE, interface, ctypes.byref(pointer))
            undo.callback(_call, pointer, _RELEASE)
        yield link, file, properties


def _call(interface: ctypes.c_void_p, method: int, *arguments: object) -> None:
    """Call a COM object's method, by its place in the table. A failure raises OSError."""
    table = ctypes.cast(interface, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p)))[0]
    words = [ctypes.c_void_p] * (1 + len(arguments))  # this type also takes text and numbers
    ctypes.WINFUNCTYPE(ctypes.HRESULT, *words)(table[method])(interface, *arguments)
