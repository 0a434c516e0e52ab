"""Choosing points on the score pad."""

from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from yatzy.game import Erase, Game, Move
from yatzy.ui import theme
from yatzy.ui.text import names
from yatzy.ui.text.language import tr
from yatzy.ui.widgets.controls import Button
from yatzy.ui.widgets.labels import ElidedLabel, Label
from yatzy.ui.widgets.layouts import column

_PER_ROW = 6


class ValuePicker(QFrame):
    """A pop-up with a button for each value that one field can take."""

    chosen = Signal(object)  # the move

    def __init__(self, parent: QWidget, game: Game, seat: int, field: str) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self._window = parent.window()
        self.setObjectName("valuePicker")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        title = f"{names.field_name(field)} · {game.players[seat]}"
        self.setAccessibleName(title)
        self.setMinimumWidth(theme.em(16))
        layout = column(ElidedLabel(title, "strong"), gap=8, margin=theme.GAP)
        self.setLayout(layout)

        writes = game.writable(seat, field)
        further = tr("As a further Yatzy, with {points} extra:")
        for extra in (False, True):
            offered = [write for write in writes if write.extra == extra]
            if offered and extra:
                layout.addWidget(Label(further.format(points=game.rules.extra_yatzy), "soft"))
            grid = QGridLayout()
            grid.setSpacing(4)
            layout.addLayout(grid)
            for place, write in enumerate(offered):
                button = self._button(f"{write.points}{' ★' if extra else ''}", write)
                grid.addWidget(button, *divmod(place, _PER_ROW))
        if not writes:
            why = tr("At this table the fields are filled from top to bottom.")
            self.setAccessibleDescription(why)
            layout.addWidget(Label(why))
            layout.addWidget(Button(tr("OK"), self.close))
        if field in game.sheets[seat].entries:
            layout.addWidget(self._button(tr("Erase this entry"), Erase(seat, field)))

    def open_at(self, point: QPoint) -> None:
        self.adjustSize()
        room = self._window.geometry()
        x = min(point.x() - self.width() // 2, room.right() - self.width())
        y = min(point.y(), room.bottom() - self.height())
        self.move(max(room.left(), x), max(room.top(), y))
        self.show()
        self.focusNextChild()

    def _button(self, text: str, move: Move) -> Button:
        return Button(text, partial(self._choose, move))

    def _choose(self, move: Move) -> None:
        self.close()
        self.chosen.emit(move)
