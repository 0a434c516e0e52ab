"""Every action and its keys. The menus, the pages and the instructions all read this list."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from yatzy.ui.text.language import tr


class Action(NamedTuple):
    """What an action is called, and its keys in Qt's portable spelling."""

    text: str  # in a menu, "&" marks its letter
    keys: tuple[str, ...] = ()
    key_label: str = ""  # how the keys are printed, if not as the first one is spelt
    repeats: bool = False  # while a key is held down
    role: QAction.MenuRole = QAction.MenuRole.NoRole


def actions() -> dict[str, Action]:
    """By name, in the current language."""
    return {
        "throw": Action(tr("Throw the dice"), ("Space",), tr("Space", "the key")),
        "hold": Action(tr("Hold or release a die"), tuple("123456"), "1 – 6"),
        "spendSavedThrow": Action(tr("Use a saved throw"), ("S",)),
        "changeField": Action(tr("Go from field to field"), ("Up", "Down"), "↑ ↓", repeats=True),
        "enter": Action(tr("Enter the points"), ("Return", "Enter"), tr("Enter", "the key")),
        "writePoints": Action("", ("F2",)),
        "delete": Action(tr("Delete…"), ("Del", "Backspace")),  # a MacBook has the second only
        "back": Action("", ("Esc",)),
        "open": Action(tr("&Open a game…"), ("Ctrl+O",)),
        "saveAs": Action(tr("&Save the game as a file…"), ("Ctrl+S",)),
        "export": Action(tr("&Export the history as CSV…")),
        "print": Action(tr("&Print or save as PDF…"), ("Ctrl+P",)),
        "quit": Action(tr("&Quit"), ("Ctrl+Q",), role=QAction.MenuRole.QuitRole),
        "newGame": Action(tr("&New game"), ("Ctrl+N",)),
        "rematch": Action(tr("&Rematch"), ("Ctrl+R",)),
        "takeBack": Action(tr("&Take back"), ("Ctrl+Z",)),
        "reprice": Action(tr("&Change what a field pays…")),
        "hint": Action(tr("&Hint"), ("H",)),
        "review": Action(tr("&Luck or skill?"), ("Ctrl+L",)),
        "table": Action(tr("&Our table"), ("Ctrl+T",)),
        "games": Action(tr("All &games"), ("Ctrl+G",)),
        "unfinished": Action("", ("Ctrl+Shift+G",)),
        "practice": Action(tr("L&earn")),
        "board": Action(tr("Analysis &board"), ("Ctrl+Shift+B",)),
        "backUp": Action(tr("&Back up…")),
        "restore": Action(tr("&Restore…")),
        "launcher": Action(tr("Show Yatzy a&mong this computer's apps")),
        "instructions": Action(tr("&Instructions"), ("F1",)),
        "about": Action(tr("&About Yatzy"), role=QAction.MenuRole.AboutRole),
    }


# The actions that the instructions list.
EXPLAINED = ("throw", "hold", "changeField", "enter", "hint", "instructions")


def key_label(name: str) -> str:
    action = actions()[name]
    native = QKeySequence.SequenceFormat.NativeText
    return action.key_label or QKeySequence(action.keys[0]).toString(native)


def with_key(text: str, name: str) -> str:
    """A tooltip such as "Throw the dice (Space)"."""
    return f"{text} ({key_label(name)})"


def is_key_of(event: QKeyEvent, *names: str) -> bool:
    """Whether the key belongs to one of these actions, whatever the modifiers."""
    known = actions()
    keys = (QKeySequence(key) for name in names for key in known[name].keys)
    return any(event.key() == key[0].key() for key in keys)  # type: ignore[index]


def bind(widget: QWidget, name: str, *handlers: Callable[[], object]) -> None:
    """Make an action's keys work while the widget is shown. Each key takes one handler."""
    action = actions()[name]
    for key, handler in zip(action.keys, handlers, strict=True):
        QShortcut(QKeySequence(key), widget, autoRepeat=action.repeats).activated.connect(handler)
