"""Stands in for PyInstaller's own hook, to take only the Qt plugins that the game uses.

Leaving a plugin out here also leaves out the libraries that only it needs.
"""

from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

PLUGINS = {
    # Windows, macOS, X11, Wayland and no display at all
    "qwindows",
    "qcocoa",
    "qxcb",
    "qwayland",
    "qoffscreen",
    # Wayland's windows and their title bars
    "xdg-shell",
    "adwaita",
    "bradient",
    # Dead keys and input methods
    "composeplatforminputcontextplugin",
    "ibusplatforminputcontextplugin",
    # The desktop's dark mode and file dialogs
    "qxdgdesktopportal",
}

hiddenimports, plugins, datas = add_qt6_dependencies(__file__)
binaries = [plugin for plugin in plugins if Path(plugin[0]).stem.removeprefix("lib") in PLUGINS]
