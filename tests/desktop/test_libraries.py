from pathlib import Path

import PySide6

from contents import linked_libraries
from deb import GLIBC
from tests.desktop.tools import linux_only, tool
from yatzy.desktop import libraries

QT = Path(PySide6.__file__).parent / "Qt" / "lib"


def from_the_system(*modules):
    linked = {name for module in modules for name in linked_libraries(QT / f"libQt6{module}.so.6")}
    # libgcc comes with libstdc++.
    linked.discard("libgcc_s.so.1")
    return {name for name in linked if not (QT / name).exists() and not GLIBC.fullmatch(name)}


@linux_only
def test_the_lists_hold_all_that_qt_links_to():
    tool("objdump")
    assert from_the_system("Core", "DBus", "Gui", "Widgets") - libraries.BASE.keys() == set()
    assert from_the_system("XcbQpa") - libraries.BASE.keys() - libraries.X11.keys() == set()
    assert from_the_system("WaylandClient") - libraries.BASE.keys() == libraries.WAYLAND.keys()
