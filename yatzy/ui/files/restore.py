"""Choosing a backup, and what restoring it would do."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from yatzy.storage.backup.automatic import AutomaticBackup
from yatzy.ui import theme
from yatzy.ui.text import files as words
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button, TickBox
from yatzy.ui.widgets.dialogs import Dialog
from yatzy.ui.widgets.labels import ElidedLabel, Label, named
from yatzy.ui.widgets.layouts import STRETCH, Part, Scroll, column, row

if TYPE_CHECKING:
    from yatzy.storage.backup.people import Pair
    from yatzy.storage.backup.restoring import Changes

_MOST_PAIRS = 20


def ask_which_backup(
    window: QWidget,
    automatic: Sequence[AutomaticBackup],
    then: Callable[[Path], object],
    choose_file: Callable[[], object],
) -> None:
    dialog = Dialog(window, tr("Restore a backup"))
    offers = [
        Button(words.backup_line(each), dialog.closing(partial(then, each.path)), name=f"backup{n}")
        for n, each in enumerate(automatic, 1)
    ]
    text = tr("Yatzy has made these backups by itself.")
    dialog.setAccessibleDescription(text)
    answers = ((tr("Choose a file…"), choose_file),)
    dialog.lay_out(Label(text), _scrolling(dialog, offers), answers=answers)
    dialog.open()


def ask_to_restore(
    window: QWidget, path: Path, changes: Changes, then: Callable[[list[Pair]], object]
) -> None:
    """`then` gets the pairs that the player has said to be one person each."""
    dialog, text = Dialog(window, tr("Restore this backup?")), words.preview(changes)
    parts: list[Part] = [Label(text, name="message")]
    boxes = {pair: TickBox() for pair in changes.pairs[:_MOST_PAIRS]}
    if boxes:
        parts.append(Label(tr("These will be two players, unless you tick them:"), "strong"))
    for number, (pair, box) in enumerate(boxes.items(), 1):
        label = tr("{one} and {other} are one person").format(
            one=pair.names[0], other=pair.names[1]
        )
        line = row(named(box, f"onePerson{number}", label), Label(label), gap=0)
        line.setStretch(1, 1)
        parts.append(line)

    def restore() -> None:
        then([pair for pair, box in boxes.items() if box.isChecked()])

    dialog.setAccessibleDescription(text)
    answers = ((tr("Restore"), restore),)
    dialog.lay_out(ElidedLabel(path.name, "soft"), _scrolling(dialog, parts), answers=answers)
    dialog.open()


def _scrolling(dialog: Dialog, parts: Sequence[Part]) -> Scroll:
    content = column(*parts, STRETCH, gap=6)
    scroll = Scroll(content)
    scroll.ensurePolished()
    wraps = content.hasHeightForWidth()
    height = content.totalHeightForWidth(theme.em(27)) if wraps else content.sizeHint().height()
    scroll.setFixedHeight(min(height, dialog.screen().size().height() // 2))
    return scroll
