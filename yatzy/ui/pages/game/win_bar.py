"""The win chances under the sheet."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from yatzy.model.coach import Coach
from yatzy.model.game_model import GameModel
from yatzy.ui import theme
from yatzy.ui.text.language import percent, tr
from yatzy.ui.widgets.drawing import LEFT, draw_box, draw_text, painting, text_width
from yatzy.ui.widgets.labels import Label, tooltip


class WinBar(Label):
    """Shows each player's chance of winning as a share of one bar, if the player wants it."""

    def __init__(self, model: GameModel, coach: Coach, parent: QWidget) -> None:
        super().__init__(name="winChances", wrap=False)
        self.setParent(parent)
        self._model, self._coach = model, coach
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(theme.em(2))
        self._shares: list[tuple[str, float]] = []
        model.changed.connect(self._refresh)
        coach.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.setVisible(self._coach.shows_win_chances)
        if self._model.is_rolling:  # new chances would give the faces away
            return
        self._shares = list(self._coach.win_chances.items())
        told = ", ".join(f"{name} {percent(share)}" for name, share in self._shares)
        self.setText(tr("Win chances") + f": {told}")
        self.setToolTip(tooltip(self.text()))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, em = theme.colours(), theme.em()
        small, bold = theme.font(em * 0.88), theme.font(em * 0.88, bold=True)
        with painting(self) as painter:
            draw_box(painter, QRectF(0, em * 1.45, self.width(), em / 2), em / 4, c.line)
            left, pitch = 0.0, self.width() / max(1, len(self._shares))
            for seat, (name, share) in enumerate(self._shares):
                width = self.width() * share
                part = QRectF(left, em * 1.45, max(0, width - 2), em / 2)
                draw_box(painter, part, em / 4, c.series[seat])
                left += width
                figure = percent(share) + " "
                room = QRectF(seat * pitch, 0, pitch - 4, em * 1.3)
                draw_text(painter, room, figure, bold, c.series[seat], LEFT)
                room.adjust(text_width(figure, bold), 0, 0, 0)
                draw_text(painter, room, name, small, c.ink, LEFT)
