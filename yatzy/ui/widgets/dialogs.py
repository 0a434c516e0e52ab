"""Questions and messages in dialogs."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLayout, QTextBrowser, QWidget

from yatzy.ui import theme
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.labels import Label, named
from yatzy.ui.widgets.layouts import STRETCH, Card, Part, SnugScroll, column, row

Answer = tuple[str, Callable[[], object]]  # a button's text, and what it does

_open: set[QDialog] = set()  # keeps alive those that have no window to belong to


class Dialog(QDialog):
    """A title, some parts and a row of answers. Shown with `open`, so no event loop is nested."""

    def __init__(self, parent: QWidget | None, title: str) -> None:
        super().__init__(parent.window() if parent else None)
        _open.add(self)
        self.finished.connect(lambda: _open.discard(self))
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def lay_out(self, *parts: Part, answers: tuple[Answer, ...] = (), cancel: str = "") -> None:
        """The first of the answers is the main one. The safe way out has the focus."""
        self.way_out = Button(cancel or tr("Cancel"), self.reject, "" if answers else "main")
        self.answers = [
            Button(text, self.closing(action), "" if place else "main")
            for place, (text, action) in enumerate(answers)
        ]
        buttons = row(STRETCH, self.way_out, *reversed(self.answers), gap=8)
        title = Label(self.windowTitle(), "heading")
        layout = column(title, *parts, buttons, margin=theme.MARGIN)
        self.setLayout(layout)
        widest = self.screen().availableGeometry().width() - 40
        width = max(min(theme.em(32), widest), layout.totalMinimumSize().width())
        self.setMinimumSize(width, layout.totalHeightForWidth(width))
        self.resize(self.minimumSize())
        self.way_out.setFocus()

    def lay_out_scrolling(self, parts: QLayout, answers: tuple[Answer, ...]) -> None:
        """For parts that large text or many players make higher than a small screen."""
        scroll = SnugScroll(parts)
        scroll.setMinimumWidth(parts.minimumSize().width() + theme.MARGIN)
        self.lay_out(scroll, answers=answers)
        around = self.height() - scroll.sizeHint().height()
        needed = around + parts.totalHeightForWidth(self.width() - 2 * theme.MARGIN)
        self.setMinimumHeight(min(needed, self.screen().availableSize().height() - 60))
        self.resize(self.minimumSize())
        self.answers[0].setDefault(True)

    def closing(self, action: Callable[[], object]) -> Callable[[], None]:
        """For a button that answers the dialog."""

        def close_and_act() -> None:
            self.accept()
            action()

        return close_and_act


def ask(parent: QWidget | None, title: str, text: str, *answers: Answer) -> Dialog:
    """A question; without answers, a message."""
    dialog = Dialog(parent, title)
    message = Label(text, name="message")
    dialog.setAccessibleDescription(text)
    dialog.lay_out(message, answers=answers, cancel="" if answers else tr("OK"))
    dialog.open()
    return dialog


def show_list(parent: QWidget, title: str, text: str, entries: Iterable[str]) -> None:
    """A message above a list of any length, which scrolls and can be copied."""
    dialog = Dialog(parent, title)
    listing = named(QTextBrowser(), "details", title)
    listing.setPlainText("\n\n".join(entries))
    listing.setMinimumHeight(min(theme.em(15), parent.window().height() // 3))
    dialog.setAccessibleDescription(text)
    message = [Label(text, name="message")] if text else []
    dialog.lay_out(*message, Card(listing, margin=8), cancel=tr("OK"))
    dialog.open()
