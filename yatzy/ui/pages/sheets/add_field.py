"""The list of fields that can be added to a sheet."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from yatzy.model.library.sheet_draft import SheetDraft
from yatzy.model.library.sheet_edits import OWN_FIELD, common_fields
from yatzy.rules import Field
from yatzy.ui import theme
from yatzy.ui.pages.sheets.lines import LineButton
from yatzy.ui.text import names
from yatzy.ui.text.language import tr
from yatzy.ui.text.sheets import own_field_name
from yatzy.ui.widgets.dialogs import Dialog
from yatzy.ui.widgets.layouts import STRETCH, Card, Scroll, column


def ask_for_a_field(
    parent: QWidget, draft: SheetDraft, add: Callable[[Field, str], object]
) -> None:
    dialog, buttons = Dialog(parent, tr("Add a field")), []
    for field in common_fields(draft.rules):
        common = partial(add, field, names.row_name(field))
        buttons.append(LineButton(dialog.closing(common), f"add_{field.id}"))
        buttons[-1].show_field(field, replace(draft.rules, layout=(*draft.rules.layout, field)))
    own = partial(add, replace(OWN_FIELD, name=own_field_name()), own_field_name())
    fields = column(*buttons, STRETCH, gap=0)
    scroll = Scroll(fields)
    scroll.setMinimumSize(
        theme.em(32), min(fields.sizeHint().height(), parent.window().height() // 2)
    )
    dialog.lay_out(Card(scroll, margin=6), answers=((tr("A field of our own"), own),))
    dialog.answers[0].setObjectName("ownField")
    (buttons or dialog.answers)[0].setFocus()
    dialog.open()
