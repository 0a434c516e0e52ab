"""The win chances under the sheet."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from yatzy.advice.accuracy import accuracy
from yatzy.game.face import FacesOf
from yatzy.model.advice.win_chances import WinChancesModel
from yatzy.model.play.game_model import GameModel
from yatzy.ui import theme
from yatzy.ui.text import names
from yatzy.ui.text.language import labelled, percent, tr
from yatzy.ui.widgets.drawing import LEFT, draw_box, draw_text, painting, text_width
from yatzy.ui.widgets.labels import Label, tooltip
from yatzy.ui.widgets.player_badge import elided_name


class WinBar(Label):
    """Shows each player's chance of winning as a share of one bar, if the player wants it."""

    def __init__(
        self, model: GameModel, chances: WinChancesModel, parent: QWidget, faces_of: FacesOf
    ) -> None:
        super().__init__(name="winChances", wrap=False)
        self.setParent(parent)
        self._model, self._chances = model, chances
        self._faces_of = faces_of
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(theme.em(2))
        self._shares: list[tuple[str, float, int]] = []  # with the colour
        self._is_estimate = False
        model.changed.connect(self._refresh)
        chances.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.setVisible(self._chances.are_shown)
        if self._model.is_rolling:  # new chances would give the faces away
            return
        game, chances = self._model.game, self._chances.by_player
        faces = self._faces_of(self._model.match)
        self._shares = [
            (name, chances[name], face.colour)
            for name, face in zip(game.players, faces, strict=True)
            if name in chances
        ]
        told = ", ".join(f"{name} {percent(share)}" for name, share, _ in self._shares)
        self.setText(labelled(tr("Win chances"), told))
        most_open = max(game.sheets[seat].open_count for seat in game.playing)
        self._is_estimate = most_open > accuracy(game.rules).exact_chances
        notes = [names.chances_note(game.rules) * self._is_estimate, names.advice_note(game.rules)]
        self.setAccessibleDescription(" ".join(filter(None, notes)))
        self.setToolTip(tooltip("\n".join(filter(None, [self.text(), *notes]))))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, em = theme.colours(), theme.em()
        small, bold = theme.font(em * 0.88), theme.font(em * 0.88, bold=True)
        with painting(self) as painter:
            draw_box(painter, QRectF(0, em * 1.45, self.width(), em / 2), em / 4, c.line)
            left, pitch = 0.0, self.width() / max(1, len(self._shares))
            for place, (name, share, colour) in enumerate(self._shares):
                width = self.width() * share
                part = QRectF(left, em * 1.45, max(0, width - 2), em / 2)
                draw_box(painter, part, em / 4, c.series[colour])
                left += width
                figure = percent(share) + " "
                figure = "≈" * (self._is_estimate and figure[0].isdigit()) + figure
                room = QRectF(place * pitch, 0, pitch - 4, em * 1.3)
                draw_text(painter, room, figure, bold, c.series[colour], LEFT)
                room.adjust(text_width(figure, bold), 0, 0, 0)
                brief = elided_name(name, self._model.game.players, small, room.width())
                draw_text(painter, room, brief, small, c.ink, LEFT)
