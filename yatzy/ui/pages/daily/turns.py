"""Who is still to play a day's game."""

from datetime import date
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from yatzy.model.app_context import AppContext
from yatzy.rules import RuleSet
from yatzy.ui import theme
from yatzy.ui.text.language import labelled, tr
from yatzy.ui.widgets.face_buttons import FaceButton, FaceRow
from yatzy.ui.widgets.labels import Label
from yatzy.ui.widgets.layouts import column


class StillToPlay(QWidget):
    """A face for each, which starts their turn at one click."""

    def __init__(
        self, context: AppContext, names: list[str], day: date, rules: RuleSet, on_felt: bool
    ) -> None:
        super().__init__()
        is_late = day < date.today()
        text = tr("Still to play, late and outside the streak") if is_late else tr("Still to play")
        buttons = []
        for place, name in enumerate(names, 1):
            (face,) = context.library.roster.faces([name])
            start = partial(context.setup.start_daily, name, day, rules.id)
            button = FaceButton(face, labelled(text, name), start, f"turn{place}", theme.em(2.4))
            button.set_caption(name, names)
            button.on_felt = on_felt
            buttons.append(button)
        label = Label(text, "soft", "stillToPlay")
        if on_felt:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(label, FaceRow(buttons, centred=on_felt), gap=2))
